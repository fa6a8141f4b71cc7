"""The pages of solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boards import Need, place, reading_need
from puzzlebook._layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook._layout.page_parts import heading, marked_heading, with_buttons
from puzzlebook._layout.plan import Anchor, Entry, Folios, Job, Leaf, Part
from puzzlebook._layout.room import solution_number_size, solution_tiling, solutions_height
from puzzlebook._layout.scale import buttons_across
from puzzlebook._layout.tiling import Arrangement, Batch, Spot, Tiling
from puzzlebook.errors import InputError

_MOST_ON_A_SCREEN = 4


def solution_leaves(job: Job) -> list[Leaf]:
    if job.book.variants > 1 or job.layout.style == "worksheet":
        leaves = [leaf for part in job.parts for leaf in _tiled(job, [part], part.mark_first)]
    else:
        leaves = _tiled(job, job.parts, "")
    bookmarks = (Bookmark(_title(job)), *leaves[0].bookmarks)
    anchors = (Anchor("solutions"), *leaves[0].anchors)
    return [replace(leaves[0], anchors=anchors, bookmarks=bookmarks), *leaves[1:]]


def captioned_tiling(job: Job, entries: Sequence[Entry], height: float) -> Tiling:
    scale, width = job.scale, job.setter.width
    number = width(max((e.label for e in entries), key=len), solution_number_size(scale), "heavy")
    notes = max(width(f"{_one_of(job, e)} {e.puzzle.id}", scale.tiny) for e in entries)
    caption = number + notes + (scale.space if any(_one_of(job, e) for e in entries) else 4)
    return solution_tiling(scale, job.body.width, height, caption)


def require_legible(
    job: Job, tiling: Tiling, arrangement: Arrangement, entries: Sequence[Entry]
) -> None:
    for entry in entries:
        need = reading_need(job.layout, entry.puzzle)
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
    number = line(entry.label, row, solution_number_size(scale), "heavy")
    yield number
    row = row.less(left=number.width + 2)
    code = line(entry.puzzle.id, row, scale.tiny, "regular", "right", QUIET)
    yield code
    if note := _one_of(job, entry):
        yield line(note, row.less(left=0.3 * scale.space, right=code.width + 2), scale.tiny)
    yield place(entry.puzzle, "solution", stage, spot.cell)


def _title(job: Job) -> str:
    return job.say("sheet.key" if job.layout.style == "worksheet" else "solutions.title")


def _one_of(job: Job, entry: Entry) -> str:
    puzzle = entry.puzzle
    if (puzzle.solution_count or 1) == 1:
        return ""
    key = "solutions.one-of" if puzzle.count_exact else "solutions.one-of-at-least"
    return job.say(key, count=puzzle.solution_count)


def _tiled(job: Job, parts: Sequence[Part], name: str) -> list[Leaf]:
    layout, scale = job.layout, job.scale
    entries = [entry for part in parts for entry in part.entries]
    opens = {part.entries[0].key: Bookmark(part.name, 1) for part in parts}
    # A paperback's running head already says what the page is.
    top = 0 if layout.for_press and not name else scale.heading_room
    height = solutions_height(scale, job.body, top, layout.solutions_per_page or 1)
    tiling = captioned_tiling(job, entries, height)
    leaves = []
    for start, stop, arrangement in _batches(job, tiling, entries):
        some = entries[start:stop]
        require_legible(job, tiling, arrangement, some)
        leaf = Leaf(
            "solutions",
            partial(_draw_page, job, tiling, arrangement, some, name, top),
            tuple(Anchor("solution", entry.key) for entry in some),
            tuple(opens[entry.key] for entry in some if entry.key in opens),
            _title(job),
        )
        back = "button.puzzle" if len(some) < 3 else "button.back"
        wanted = [(job.say(back, number=e.label), Anchor("puzzle", e.key)) for e in some]
        leaves.append(with_buttons(job, leaf, wanted))
    return leaves


def _batches(job: Job, tiling: Tiling, entries: Sequence[Entry]) -> list[Batch]:
    needs = [reading_need(job.layout, entry.puzzle) for entry in entries]
    if job.layout.solutions_per_page:
        return tiling.evenly(needs, job.layout.solutions_per_page)
    if not job.on_screen:
        return tiling.suiting(needs, job.most_solutions)

    def modest(need: Need) -> Need:
        """On a small screen, two to a page are worth smaller cells."""
        halved = need.cell(*tiling.room(tiling.arrange(2, [need])))
        return need._replace(wanted=min(need.wanted, max(1.1 * need.least, halved - 0.01)))

    # Each has a button, in one row with that for the contents.
    most = min(_MOST_ON_A_SCREEN, buttons_across(job.body.width) - 1)
    return tiling.suiting([modest(need) for need in needs], max(1, most))


def _draw_page(
    job: Job,
    tiling: Tiling,
    arrangement: Arrangement,
    entries: Sequence[Entry],
    name: str,
    top: float,
    room: Rect,
    _folios: Folios,
) -> Iterator[Box]:
    if job.layout.style == "worksheet":
        yield from marked_heading(job, job.book.title, _title(job), name, room)
    elif top:
        alone = job.on_screen and job.layout.solutions == "separate"
        yield from heading(job, _title(job), room, name or (job.book.title if alone else ""))
    needs = [reading_need(job.layout, entry.puzzle) for entry in entries]
    area = Rect(room.x, room.y + top, room.width, tiling.height)
    for entry, spot in zip(entries, tiling.spots(area, arrangement, needs), strict=True):
        yield from solution(job, entry, spot)
