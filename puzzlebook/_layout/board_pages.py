"""Pages of captioned boards: the puzzles, and their solutions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from puzzlebook._layout.boards import Footprint, place, puzzle_footprint, reading_footprint
from puzzlebook._layout.boxes import Bookmark, Box, Rect, View
from puzzlebook._layout.captions import Caption, address, draw_caption, insets_for
from puzzlebook._layout.fit import misfit, plain_tiling
from puzzlebook._layout.flow import Block, gap, heading_block
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part, sort_of
from puzzlebook._layout.rules import has_one_rule, kind_name, notes_for, rule_of
from puzzlebook._layout.tiling import Spot, Tiled, Tiling
from puzzlebook._model.values import Size
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

Placed = Sequence[tuple[Entry, Spot]]
"""The boards of one page."""
Captioner = Callable[[Entry, PageNumbers], Caption]

_WIDEST_NUMBERS: PageNumbers = defaultdict(lambda: 888)


def puzzle_caption(
    job: Job, part: Part, entry: Entry, numbers: PageNumbers, *, under_rule: bool = False
) -> Caption:
    """Says what is particular to a puzzle, and on numbered pages where to turn for help.

    With `under_rule`, its page has the rule for puzzles of its sort.
    """
    layout, puzzle = job.layout, entry.puzzle
    wanted = {
        "rules": (job.rules_anchor(puzzle), part.is_mixed),
        "hint": (Anchor("hint", entry.key), layout.hints and puzzle.hints),
        "solution": (Anchor("solution", entry.key), layout.solutions_at_back),
    }
    references = [
        job.say(f"reference.{what}", page=numbers[anchor])
        for what, (anchor, present) in wanted.items()
        if present and job.style.page_numbers
    ]
    kind = kind_name(job, puzzle.kind) if part.is_mixed else ""
    return Caption(
        entry.label,
        job.style.number_size(job.scale),
        " · ".join(filter(None, (puzzle.name, kind))),
        puzzle.level if layout.show_level else None,
        note=notes_for(job, puzzle, ruled=under_rule and has_one_rule(job, sort_of(puzzle))),
        blanks=puzzle.message or "",
        references=(*references, *([puzzle.id] if layout.ids else [])),
        url=job.book.web_url and address(job.book.web_url, puzzle.id),
    )


def with_rule(job: Job, caption: Caption, puzzle: Puzzle) -> Caption:
    """The caption with the puzzle's whole short rule."""
    return replace(caption, rule=rule_of(job, [puzzle]), note=notes_for(job, puzzle, ruled=True))


def solution_caption(job: Job, entry: Entry, _: PageNumbers) -> Caption:
    puzzle = entry.puzzle
    key = "solutions.one-of" if puzzle.count_exact else "solutions.one-of-at-least"
    return Caption(
        entry.label,
        job.scale.subheading,
        note=job.say(key, count=puzzle.solution_count) if (puzzle.solution_count or 1) > 1 else "",
        message=puzzle.message or "",
        references=(puzzle.id,) if job.layout.ids else (),
    )


def tiling_for(
    job: Job, entries: Sequence[Entry], caption: Captioner, height: float, *, beside: bool = True
) -> Tiling:
    insets = insets_for(job, (caption(entry, _WIDEST_NUMBERS) for entry in entries), beside=beside)
    return Tiling(job.body.width, height, 2 * job.scale.space, insets)


def footprints(job: Job, entries: Sequence[Entry]) -> list[Footprint]:
    return [puzzle_footprint(job.layout, entry.puzzle) for entry in entries]


def tile_puzzles(job: Job, part: Part, tiling: Tiling, most: int, lead: float = 0) -> Tiled:
    """The layout's `per_page` to a page, or else as many as suit it, up to `most`."""
    boards, count = footprints(job, part.entries), job.layout.per_page
    return tiling.evenly(boards, count, lead) if count else tiling.comfortably(boards, most, lead)


def too_small(job: Job, part: Part, tiled: Tiled) -> Entry | None:
    """The first puzzle whose cells are narrower than they may be."""
    boards = footprints(job, part.entries)
    spots = (each for page in tiled.pages for each in page)
    return next((part.entries[n] for n, spot in spots if spot.cell < boards[n].least - 1e-6), None)


def placed_puzzles(job: Job, part: Part, tiling: Tiling, tiled: Tiled) -> list[Placed]:
    """Each page's puzzles, or an InputError for one that does not fit."""
    if entry := too_small(job, part, tiled):
        puzzle, board = entry.puzzle, entry.puzzle.board
        size = Size(board.cols, board.rows)
        reason = misfit(job.layout, tiling, puzzle.kind, board.grid, size, puzzle.labels)
        crowded = (
            f"it does not fit {job.layout.name} beside the others on its page: lower `per_page`"
        )
        plain = plain_tiling(job.scale, job.body, job.book.web_url)
        if reason and plain.holds(job.layout.per_page or 1, puzzle_footprint(job.layout, puzzle)):
            reason += "; the section's title, rules, names and blanks take some of the room"
        raise InputError(f"puzzle {entry.label}: {reason or crowded}")
    return [[(part.entries[n], spot) for n, spot in page] for page in tiled.pages]


def board_page(
    job: Job, view: View, placed: Placed, caption: Captioner, top: Block | None = None
) -> PagePlan:
    """A page of puzzles or of solutions, under `top`."""
    above = top or gap()

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from above.draw(room._replace(height=above.height), numbers)
        for entry, spot in placed:
            here = spot.moved(room.x, room.y + above.height)
            yield from draw_caption(job, caption(entry, numbers), here, numbers)
            yield place(entry.puzzle, view, here.stage, here.cell)

    what: Literal["puzzle", "solution"] = "puzzle" if view == "puzzle" else "solution"
    anchors = (*above.anchors, *(Anchor(what, entry.key) for entry, _ in placed))
    return PagePlan(f"{what}s", draw, anchors, above.bookmarks)


def solution_pages(job: Job, reserve: float = 0) -> list[PagePlan]:
    """The solutions on one grid, each variant's apart, clear of `reserve` at the foot."""
    title = job.say(job.style.solutions_title)
    runs = [[part] for part in job.parts] if job.book.variants > 1 else [job.parts]
    pages = []
    for parts in runs:
        name = parts[0].mark_first if len(runs) > 1 else ""
        # A running head already says what the page is.
        top = gap() if job.style.running_head and not name else heading_block(job, title, name)
        for placed in _placed_solutions(job, parts, job.body.height - top.height - reserve):
            pages.append(board_page(job, "solution", placed, partial(solution_caption, job), top))
    return as_solutions(job, pages)


def as_solutions(job: Job, plans: Sequence[PagePlan]) -> list[PagePlan]:
    """Makes pages the chapter of solutions, with a bookmark for it and for each of its parts."""
    title = job.say(job.style.solutions_title)
    opens = {Anchor("solution", p.entries[0].key): Bookmark(p.name, 1) for p in job.parts}
    first, *rest = [
        replace(plan, head=title, bookmarks=tuple(opens[a] for a in plan.anchors if a in opens))
        for plan in plans
    ]
    return [first.opening(Anchor("solutions"), title), *rest]


def _placed_solutions(job: Job, parts: Sequence[Part], height: float) -> list[Placed]:
    entries = [entry for part in parts for entry in part.entries]
    boards = [
        reading_footprint(job.layout, entry.puzzle)._replace(group=part.key)
        for part in parts
        for entry in part.entries
    ]
    captions = (solution_caption(job, entry, _WIDEST_NUMBERS) for entry in entries)
    tiling = Tiling(
        job.body.width, height, 1.4 * job.scale.space, insets_for(job, captions, beside=False)
    )
    count = job.layout.solutions_per_page or job.style.solutions_per_page
    tiled = (
        tiling.evenly(boards, count) if count else tiling.comfortably(boards, job.most_solutions)
    )
    for n, spot in (each for page in tiled.pages for each in page):
        if spot.cell < boards[n].least - 1e-6:
            fewer = range((count or 1) - 1, 0, -1)
            most = next((each for each in fewer if tiling.holds(each, boards[n])), 0)
            remedy = f"set `solutions_per_page` to {most} or less" if most else "use a smaller size"
            raise InputError(
                f"the solution of puzzle {entries[n].label} would be too small to read in "
                f"{job.layout.name}: {remedy}"
            )
    return [[(entries[n], spot) for n, spot in page] for page in tiled.pages]


def solution_in_place(job: Job, entry: Entry, spot: Spot) -> PagePlan:
    """A page with one solution, just where its puzzle stood."""

    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        number = job.say("solutions.for", number=entry.label)
        size = job.style.number_size(job.scale)
        return replace(solution_caption(job, entry, numbers), number=number, size=size)

    return board_page(job, "solution", [(entry, spot)], caption)
