"""The pages of solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boards import place, reading_footprint
from puzzlebook._layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook._layout.fit import solution_tiling, solutions_height
from puzzlebook._layout.page_parts import with_buttons
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part
from puzzlebook._layout.tiling import Arrangement, Spot, Tiling
from puzzlebook.errors import InputError


def solution_pages(job: Job) -> list[PagePlan]:
    if job.book.variants > 1 or job.style.handed_out:
        plans = [plan for part in job.parts for plan in _tiled(job, [part], part.mark_first)]
    else:
        plans = _tiled(job, job.parts, "")
    bookmarks = (Bookmark(job.say(job.style.solutions_title)), *plans[0].bookmarks)
    anchors = (Anchor("solutions"), *plans[0].anchors)
    return [replace(plans[0], anchors=anchors, bookmarks=bookmarks), *plans[1:]]


def captioned_tiling(job: Job, entries: Sequence[Entry], height: float) -> Tiling:
    scale, width = job.scale, job.setter.width
    number = width(
        max((e.label for e in entries), key=len), job.style.solution_number_size(scale), "heavy"
    )
    notes = max(width(f"{_one_of(job, e)} {e.puzzle.id}", scale.tiny) for e in entries)
    caption = number + notes + (scale.space if any(_one_of(job, e) for e in entries) else 4)
    return solution_tiling(scale, job.body.width, height, caption)


def require_legible(
    job: Job, tiling: Tiling, arrangement: Arrangement, entries: Sequence[Entry]
) -> None:
    for entry in entries:
        need = reading_footprint(job.layout, entry.puzzle)
        if not tiling.holds(arrangement, need):
            counts = range((job.layout.solutions_per_page or 1) - 1, 0, -1)
            most = next((n for n in counts if tiling.holds(tiling.arrange(n, [need]), need)), 0)
            remedy = f"set `solutions_per_page` to {most} or less" if most else "use a smaller size"
            raise InputError(
                f"the solution of puzzle {entry.label} would be too small to read in "
                f"{job.layout.name}: {remedy}"
            )


def solution(job: Job, entry: Entry, spot: Spot) -> Iterator[Box]:
    """The board under its number, how many solutions there are, and its id."""
    scale, line, stage = job.scale, job.setter.line, spot.stage
    row = Rect(stage.x, stage.y - 0.45 * scale.space, stage.width, 0)
    number = line(entry.label, row, job.style.solution_number_size(scale), "heavy")
    yield number
    row = row.less(left=number.width + 2)
    code = line(entry.puzzle.id, row, scale.tiny, "regular", "right", QUIET)
    yield code
    if note := _one_of(job, entry):
        yield line(note, row.less(left=0.3 * scale.space, right=code.width + 2), scale.tiny)
    yield place(entry.puzzle, "solution", stage, spot.cell)


def _one_of(job: Job, entry: Entry) -> str:
    puzzle = entry.puzzle
    if (puzzle.solution_count or 1) == 1:
        return ""
    key = "solutions.one-of" if puzzle.count_exact else "solutions.one-of-at-least"
    return job.say(key, count=puzzle.solution_count)


def _tiled(job: Job, parts: Sequence[Part], name: str) -> list[PagePlan]:
    layout, scale = job.layout, job.scale
    entries = [entry for part in parts for entry in part.entries]
    opens = {part.entries[0].key: Bookmark(part.name, 1) for part in parts}
    # A paperback's running head already says what the page is.
    top = 0 if job.style.running_head and not name else scale.heading_room
    height = solutions_height(scale, job.body, top, layout.solutions_per_page or 1)
    tiling = captioned_tiling(job, entries, height)
    plans = []
    needs = [reading_footprint(layout, entry.puzzle) for entry in entries]
    count = layout.solutions_per_page
    batches = (
        tiling.evenly(needs, count) if count else job.style.solution_batches(job, tiling, needs)
    )
    for start, stop, arrangement in batches:
        some = entries[start:stop]
        require_legible(job, tiling, arrangement, some)
        plan = PagePlan(
            "solutions",
            partial(_draw_page, job, tiling, arrangement, some, name, top),
            tuple(Anchor("solution", entry.key) for entry in some),
            tuple(opens[entry.key] for entry in some if entry.key in opens),
            job.say(job.style.solutions_title),
        )
        back = "button.puzzle" if len(some) < 3 else "button.back"
        wanted = [(job.say(back, number=e.label), Anchor("puzzle", e.key)) for e in some]
        plans.append(with_buttons(job, plan, wanted))
    return plans


def _draw_page(
    job: Job,
    tiling: Tiling,
    arrangement: Arrangement,
    entries: Sequence[Entry],
    name: str,
    top: float,
    room: Rect,
    _numbers: PageNumbers,
) -> Iterator[Box]:
    if top:
        yield from job.style.solution_top(job, name, room)
    needs = [reading_footprint(job.layout, entry.puzzle) for entry in entries]
    area = Rect(room.x, room.y + top, room.width, tiling.height)
    for entry, spot in zip(entries, tiling.spots(area, arrangement, needs), strict=True):
        yield from solution(job, entry, spot)
