"""The solutions: at the back of a book, or as a worksheet's key."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from puzzlebook.errors import InputError
from puzzlebook.layout.boards import Need, place, reading_need
from puzzlebook.layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook.layout.flow import Block, height_of, leaf_of, paginate
from puzzlebook.layout.furniture import buttons_room, heading, with_buttons
from puzzlebook.layout.plan import Anchor, Entry, Folios, Job, Leaf, Part
from puzzlebook.layout.puzzle_pages import worksheet_heading
from puzzlebook.layout.scale import CAP_HEIGHT
from puzzlebook.layout.tiling import Arrangement, Spot, Tiling

_MOST_ON_A_SCREEN = 4
_MOST_IN_A_ROW = 4


def solution_leaves(job: Job) -> list[Leaf]:
    if job.layout.style == "worksheet" and not job.layout.solutions_per_page:
        leaves = _key(job)
    elif job.book.variants > 1 or job.layout.style == "worksheet":
        leaves = [leaf for part in job.parts for leaf in _tiled(job, [part], part.name)]
    else:
        leaves = _tiled(job, job.parts, "")
    bookmarks = (Bookmark(_title(job)), *leaves[0].bookmarks)
    anchors = (Anchor("solutions"), *leaves[0].anchors)
    return [replace(leaves[0], anchors=anchors, bookmarks=bookmarks), *leaves[1:]]


def _title(job: Job) -> str:
    return job.say("sheet.key" if job.layout.style == "worksheet" else "solutions.title")


def _tiling(job: Job, entries: Sequence[Entry], height: float) -> Tiling:
    scale = job.scale
    above = CAP_HEIGHT * scale.text + 0.5 * scale.space
    several = any(_one_of(job, entry) for entry in entries)
    below = scale.tiny + 0.4 * scale.space if several else 0
    digits = max(len(entry.label) for entry in entries)
    narrowest = 6.2 * scale.tiny + (0.55 * digits + 0.5) * scale.text
    if several:
        longest = max(job.setter.width(_one_of(job, entry), scale.tiny) for entry in entries)
        narrowest = max(narrowest, longest)
    return Tiling(job.body.width, height, 1.4 * scale.space, above, below, narrowest)


def _tiled(job: Job, parts: Sequence[Part], name: str) -> list[Leaf]:
    layout, scale = job.layout, job.scale
    entries = [entry for part in parts for entry in part.entries]
    opens = {part.entries[0].key: Bookmark(part.name, 1) for part in parts}
    needs = [reading_need(layout, entry.puzzle) for entry in entries]
    most = layout.solutions_per_page or (_MOST_ON_A_SCREEN if job.on_screen else job.most_solutions)
    # A paperback's running head already says what the page is.
    top = 0 if layout.for_press and not name else scale.heading_room
    height = job.body.height - top - buttons_room(scale, job.body.width, min(most + 1, 37))
    if job.on_screen and not layout.solutions_per_page:
        height = job.body.height - top - buttons_room(scale, job.body.width, 1)
        most = next(
            n
            for n in range(most, 0, -1)
            if buttons_room(scale, job.body.width, n + 1) == scale.buttons_room
        )
    tiling = _tiling(job, entries, height)
    batches = (tiling.evenly if layout.solutions_per_page else tiling.suiting)(needs, most)
    leaves = []
    for start, stop, arrangement in batches:
        some = entries[start:stop]
        _require_legible(job, tiling, arrangement, some)
        leaf = Leaf(
            "solutions",
            partial(_draw_page, job, tiling, arrangement, some, name, top),
            tuple(Anchor("solution", entry.key) for entry in some),
            tuple(opens[entry.key] for entry in some if entry.key in opens),
            _title(job),
        )
        back = "button.puzzle" if len(some) < 3 else "button.back"
        links = [(job.say(back, number=entry.label), Anchor("puzzle", entry.key)) for entry in some]
        leaves.append(with_buttons(job, leaf, links))
    return leaves


def _require_legible(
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
        yield from worksheet_heading(job, job.book.title, _title(job), name, room)
    elif top:
        alone = job.on_screen and job.layout.solutions == "separate"
        yield from heading(job, _title(job), room, name or (job.book.title if alone else ""))
    needs = [reading_need(job.layout, entry.puzzle) for entry in entries]
    area = Rect(room.x, room.y + top, room.width, tiling.height)
    for entry, spot in zip(entries, tiling.spots(area, arrangement, needs), strict=True):
        yield from _solution(job, entry, spot)


def _solution(job: Job, entry: Entry, spot: Spot) -> Iterator[Box]:
    scale, line, stage = job.scale, job.setter.line, spot.stage
    row = Rect(stage.x, stage.y - 0.5 * scale.space, stage.width, 0)
    number = line(entry.label, row, scale.text, "heavy")
    yield number
    yield line(
        entry.puzzle.id, row.less(left=number.width + 2), scale.tiny, align="right", grey=QUIET
    )
    yield place(entry.puzzle, "solution", stage, spot.cell)
    if note := _one_of(job, entry):
        foot = stage._replace(height=stage.height + 0.4 * scale.space + 0.75 * scale.tiny)
        yield line(note, foot, scale.tiny, align="centre", grey=QUIET)


def _one_of(job: Job, entry: Entry) -> str:
    puzzle = entry.puzzle
    if (puzzle.solution_count or 1) == 1:
        return ""
    key = "solutions.one-of" if puzzle.count_exact else "solutions.one-of-at-least"
    return job.say(key, count=puzzle.solution_count)


def _key(job: Job) -> list[Leaf]:
    """A row for each sheet. A pupil's or a day's rows start a page, unless they are very few."""
    top = Block(
        job.scale.heading_room - job.scale.space,
        lambda room, _: heading(job, job.book.title, room, _title(job)),
    )
    height = job.body.height - job.scale.heading_room
    by_pupil = job.book.collate == "pupil"
    piles: list[list[Block]] = []
    for _, parts in groupby(job.parts, lambda part: part.mark if by_pupil else part.title):
        rows = [row for part in parts for row in _key_rows(job, part, height)]
        if piles and height_of(rows) < height / 2:
            piles[-1] += rows
        else:
            piles.append(rows)
    return [leaf_of("solutions", [top, *page]) for pile in piles for page in paginate(pile, height)]


def _key_rows(job: Job, part: Part, height: float) -> Iterator[Block]:
    scale = job.scale
    title = CAP_HEIGHT * scale.text + 0.6 * scale.space
    tiling = _tiling(job, part.entries, height - title)
    needs = [reading_need(job.layout, entry.puzzle) for entry in part.entries]
    columns = next((n for n in range(_MOST_IN_A_ROW, 1, -1) if _row_suits(tiling, n, needs)), 1)
    arrangement = Arrangement(columns, 1)
    _require_legible(job, tiling, arrangement, part.entries)
    width, tallest = tiling.room(arrangement)

    def draw(entries: Sequence[Entry], cells: list[float], room: Rect, _: Folios) -> Iterator[Box]:
        yield job.setter.line(
            part.name, room._replace(height=CAP_HEIGHT * scale.text), scale.text, "bold"
        )
        stage = room.less(top=title + tiling.above, bottom=tiling.below)
        side = min(
            width,
            max(
                tiling.narrowest,
                *(
                    c * reading_need(job.layout, e.puzzle).across
                    for e, c in zip(entries, cells, strict=True)
                ),
            ),
        )
        for n, (entry, cell) in enumerate(zip(entries, cells, strict=True)):
            x = room.x + n * (width + tiling.gap)
            yield from _solution(job, entry, Spot(stage._replace(x=x, width=side), cell))

    for start in range(0, len(needs), columns):
        some, entries = needs[start : start + columns], part.entries[start : start + columns]
        # Five rows, a school week, fill a page.
        fifth = (height + scale.space) / 5 - scale.space - title - tiling.above - tiling.below
        cells = [min(n.cell(width, tallest), max(n.wanted, fifth / n.down)) for n in some]
        boards = max(need.down * cell for need, cell in zip(some, cells, strict=True))
        yield Block(
            title + tiling.above + boards + tiling.below,
            partial(draw, entries, cells),
            scale.space,
            tuple(Anchor("solution", entry.key) for entry in entries),
            () if start else (Bookmark(part.name, 1),),
        )


def _row_suits(tiling: Tiling, columns: int, needs: Sequence[Need]) -> bool:
    width = tiling.room(Arrangement(columns, 1))[0]
    return width >= max(tiling.narrowest, *(need.across * need.least for need in needs))
