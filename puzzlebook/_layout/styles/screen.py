"""A tablet's book: a puzzle to a page, with buttons in place of page numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from puzzlebook._layout.board_pages import (
    Captioner,
    Placed,
    as_solutions,
    board_page,
    footprints,
    placed_puzzles,
    puzzle_caption,
    solution_in_place,
    solution_pages,
    tiling_for,
    too_small,
    with_rule,
)
from puzzlebook._layout.boards import puzzle_footprint
from puzzlebook._layout.captions import Caption
from puzzlebook._layout.contents import number_grid
from puzzlebook._layout.covers import cover_page, dedication_pages
from puzzlebook._layout.fit import plain_tiling
from puzzlebook._layout.hint_pages import hint_screens
from puzzlebook._layout.openers import opener_pages
from puzzlebook._layout.page_parts import Button, with_buttons
from puzzlebook._layout.plan import (
    Anchor,
    Entry,
    Job,
    PageNumbers,
    PagePlan,
    PageSizes,
    Part,
)
from puzzlebook._layout.rules import kind_name
from puzzlebook._layout.scale import Scale
from puzzlebook._layout.sequence import help_pages, with_contents
from puzzlebook._layout.styles import Style
from puzzlebook._layout.tiling import Spot
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.turning import turned


class Screen(Style):
    on_screen = turns_boards = True
    solutions_per_page = 1

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        pages, puzzles = [], []
        for part in job.parts:
            first = part.entries[0]
            start = (job.say("button.puzzle", number=first.label), Anchor("puzzle", first.key))
            opener = opener_pages(job, part, filler=number_grid(job, part))
            pages += [with_buttons(job, page, [start]) for page in opener]
            caption, tiled = _tiled(job, part)
            for placed in tiled:
                page = board_page(job, "puzzle", placed, caption)
                pages.append(with_buttons(job, page, _buttons(job, [e for e, _ in placed])))
            puzzles += tiled
        back = help_pages(job, hint_screens)
        back += _solutions(job, puzzles) if job.layout.solutions_at_back else []
        return [cover_page(job), *dedication_pages(job), *with_contents(job, inserts, pages, back)]

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return _solutions(job, [placed for part in job.parts for placed in _tiled(job, part)[1]])

    def posed(self, job: Job, puzzle: Puzzle) -> Puzzle:
        """Turns a wide board upright where that gives larger cells."""
        board = puzzle_footprint(job.layout, puzzle)
        if board.across <= board.down or puzzle.upright or puzzle.board.grid != "square":
            return puzzle
        tiling = plain_tiling(job.scale, job.body, job.book.web_url)
        cell = partial(tiling.best_cell, job.layout.per_page or 1)
        larger = cell(board._replace(across=board.down, down=board.across)) > cell(board) + 0.01
        return turned(puzzle) if larger else puzzle

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        each = 1 + bool(scale.layout.hints)
        return scale.buttons_room(width, 1 + each * (scale.layout.per_page or 1))

    def number_size(self, scale: Scale) -> float:
        alone = (scale.layout.per_page or 1) == 1
        return 2.4 * scale.text if alone else super().number_size(scale)


def _tiled(job: Job, part: Part) -> tuple[Captioner, list[Placed]]:
    """Each puzzle has its short rule below it, unless that leaves a board too little room."""
    count = job.layout.per_page or 1
    height = job.body.height - STYLE.puzzle_page_room(job.scale, job.body.width)
    # A screen has no running head, so a short title stands by each number.
    short = job.setter.width(part.name, job.scale.text, "bold") < 0.4 * job.body.width / count

    def caption(entry: Entry, numbers: PageNumbers, *, ruled: bool) -> Caption:
        plain, puzzle = puzzle_caption(job, part, entry, numbers), entry.puzzle
        title = plain.title or (part.name if short else kind_name(job, puzzle.kind))
        return replace(with_rule(job, plain, puzzle) if ruled else plain, title=title)

    for ruled in (True, False) if count == 1 else (False,):
        captioner = partial(caption, ruled=ruled)
        tiling = tiling_for(job, part.entries, captioner, height, beside=count > 1)
        tiled = tiling.evenly(footprints(job, part.entries), count)
        if not too_small(job, part, tiled):
            break
    pages = placed_puzzles(job, part, tiling, tiled)
    if count > 1:
        return captioner, pages
    # Every heading stays still as the pages turn. A short board sinks a little towards the middle.
    insets = tiling.insets(tiling.width, height, False)
    floor = height - (insets.bottom if insets else 0)

    def alone(spot: Spot) -> Spot:
        return spot.alone(
            tiling.width, min(0.45 * (floor - spot.stage.bottom), 3 * job.scale.space)
        )

    return captioner, [[(entry, alone(spot))] for ((entry, spot),) in pages]


def _buttons(job: Job, entries: Sequence[Entry]) -> list[Button]:
    def button(what: str, entry: Entry, anchor: Anchor, *, numbered: bool) -> Button:
        return job.say(f"button.{what}") + f" {entry.label}" * numbered, anchor

    sorts = {job.rules_anchor(entry.puzzle): entry for entry in reversed(entries)}
    rules = [
        button("rules", sorts[each], each, numbered=len(sorts) > 1) for each in reversed(sorts)
    ]
    others = [
        button(what, entry, Anchor(what, entry.key), numbered=len(entries) > 1)
        for entry in entries
        for what in (("hint", "solution") if job.layout.hints else ("solution",))
    ]
    # The rules are not worth another row of buttons.
    width = job.body.width
    wanted = job.scale.buttons_room(width, 1 + len(rules) + len(others))
    return rules + others if wanted <= STYLE.puzzle_page_room(job.scale, width) else others


def _solutions(job: Job, puzzles: Sequence[Placed]) -> list[PagePlan]:
    """By default each stands just where its puzzle did."""
    count = job.layout.solutions_per_page or 1
    if count == 1 and (job.layout.per_page or 1) == 1:
        plans = as_solutions(job, [solution_in_place(job, *placed[0]) for placed in puzzles])
    else:
        plans = solution_pages(job, job.scale.solution_buttons_room(job.body.width, count))
    back = "button.puzzle" if count < 3 else "button.back"
    pages = []
    for plan in plans:
        keys = [anchor.key for anchor in plan.anchors if anchor.what == "solution"]
        links = [(job.say(back, number=job.entries[k].label), Anchor("puzzle", k)) for k in keys]
        onward = (job.say("button.next"), Anchor("puzzle", keys[-1] + 1))
        pages.append(with_buttons(job, plan, [*links, onward]))
    return pages


STYLE = Screen()
