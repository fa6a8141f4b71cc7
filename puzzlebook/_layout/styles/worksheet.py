"""Sheets to hand out, each with a line for the name, and the teacher's key to them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import ceil

from puzzlebook._layout.boards import Footprint, reading_footprint
from puzzlebook._layout.boxes import Bookmark, Box, Panel, Rect
from puzzlebook._layout.flow import (
    Block,
    chapter_height,
    heading_block,
    height_of,
    page_of,
    paginate,
    under,
)
from puzzlebook._layout.page_parts import heading, rule
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, PageSizes, Part
from puzzlebook._layout.puzzle_pages import puzzle_pages
from puzzlebook._layout.scale import CAP_HEIGHT, Scale
from puzzlebook._layout.sequence import help_pages, inserted
from puzzlebook._layout.solution_pages import (
    captioned_tiling,
    require_legible,
    solution,
    solution_pages,
)
from puzzlebook._layout.styles import Style
from puzzlebook._layout.tiling import Arrangement, Batch, Spot, Tiling
from puzzlebook._layout.typesetter import Paragraph
from puzzlebook._model.values import MM

_MOST_ON_A_SHEET = 12
_MOST_IN_A_ROW = 4
_SCHOOL_WEEK = 5


class Worksheet(Style):
    spares_ink = handed_out = True
    key_text = 7
    solutions_title = "sheet.key"

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        """A teacher hands out the sheets, and keeps the hints with the key."""
        return [
            *inserted(job, job.book.front_pages, inserts),
            *(page for part in job.parts for page in puzzle_pages(job, part)),
            *([] if job.layout.solutions == "separate" else help_pages(job)),
            *(_key(job) if job.layout.solutions_at_back else []),
            *inserted(job, job.book.back_pages, inserts),
        ]

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return _key(job) + help_pages(job)

    def top_room(self, scale: Scale, rules: float) -> float:
        return scale.heading_room + 3.6 * scale.space + rules + 1.6 * scale.space

    def puzzle_top(self, job: Job, part: Part, rules: Paragraph, room: Rect) -> Iterator[Box]:
        scale = job.scale
        yield from _marked_heading(job, job.book.title, part.title, part.mark, room)
        yield from _name_and_date(job, room._replace(height=scale.heading_room + 2.2 * scale.space))
        yield from rules.at(room.less(top=scale.heading_room + 3.8 * scale.space))

    def puzzle_batches(self, job: Job, tiling: Tiling, needs: list[Footprint]) -> list[Batch]:
        # One sheet for a day is worth a little of each cell's width.
        modest = [need._replace(wanted=need.least + 1 * MM) for need in needs]
        if (
            len(needs) <= _MOST_ON_A_SHEET
            and len(one := tiling.comfortably(modest, len(needs))) == 1
        ):
            return one
        return tiling.comfortably(needs, _MOST_ON_A_SHEET)

    def solution_top(self, job: Job, name: str, room: Rect) -> Iterable[Box]:
        return _marked_heading(job, job.book.title, job.say(self.solutions_title), name, room)


def _marked_heading(job: Job, title: str, aside: str, mark: str, room: Rect) -> Iterator[Box]:
    """With the variant's mark in a frame at the right, to sort a pile of sheets by."""
    scale = job.scale
    if mark:
        width = min(room.width / 3, job.setter.width(mark, scale.text, "bold") + 1.4 * scale.space)
        frame = Rect(room.right - width, room.y, width, CAP_HEIGHT * scale.heading + 4)
        yield Panel(frame.less(0.5, 0.5, 0.5), 3, line=1)
        yield job.setter.label(mark, frame.less(left=3, right=3), scale.text, "bold")
        room = room.less(right=width + scale.space)
    yield from heading(job, title, room, aside)


def _name_and_date(job: Job, row: Rect) -> Iterator[Box]:
    split = 0.62 * row.width
    fields = {"name": row._replace(width=split - job.scale.space), "date": row.less(left=split)}
    for key, field in fields.items():
        label = job.setter.line(
            job.say(f"sheet.{key}"), field.less(right=field.width / 2), job.scale.text
        )
        yield label
        yield rule(field.less(left=label.width + 0.5 * job.scale.space), row.bottom + 1)


def _key(job: Job) -> list[PagePlan]:
    """A pupil's or a day's rows start a page, unless they are very few."""
    if job.layout.solutions_per_page:
        return solution_pages(job)
    top = heading_block(job, job.book.title, job.say("sheet.key"))
    height = chapter_height(job)
    by_pupil = job.book.collate == "pupil"
    piles: list[list[Block]] = []
    for _, parts in groupby(job.parts, lambda part: part.mark if by_pupil else part.title):
        rows = [row for part in parts for row in _rows(job, part, height)]
        if piles and height_of(rows) < height / 2:
            piles[-1] += rows
        else:
            piles.append(rows)
    pages = [page for pile in piles for page in paginate(pile, height)]
    return [page_of("solutions", under(top, page)) for page in pages]


def _rows(job: Job, part: Part, height: float) -> Iterator[Block]:
    """Every row is named, so that none loses its variant's mark at a page break."""
    scale = job.scale
    name = CAP_HEIGHT * scale.text + 0.55 * scale.space
    tiling = captioned_tiling(job, part.entries, height - name)
    needs = [reading_footprint(job.layout, entry.puzzle) for entry in part.entries]
    columns = next((n for n in range(_MOST_IN_A_ROW, 1, -1) if _holds(tiling, n, needs)), 1)
    # Four are two and two, not three and one.
    if len(needs) > columns:
        columns = ceil(len(needs) / ceil(len(needs) / columns))
    require_legible(job, tiling, Arrangement(columns, 1), part.entries)
    width, tallest = tiling.room(Arrangement(columns, 1))
    around = name + tiling.above
    gap = 0.85 * scale.space
    usual = (height + gap) / _SCHOOL_WEEK - gap - around
    if len(needs) > columns:
        # A week cannot fit a page anyway, so the cells need not be at their least.
        usual = max(usual, *(need.down * need.wanted for need in needs))
    for start in range(0, len(needs), columns):
        some, entries = needs[start : start + columns], part.entries[start : start + columns]
        cells = [min(n.cell(width, tallest), max(n.least, usual / n.down)) for n in some]
        spots = [
            Spot(Rect(n * (width + tiling.gap), name + tiling.above, side, need.down * cell), cell)
            for n, (need, cell) in enumerate(zip(some, cells, strict=True))
            for side in [min(width, max(tiling.narrowest, need.across * cell))]
        ]
        yield Block(
            around + max(spot.stage.height for spot in spots),
            partial(_draw_row, job, part, entries, spots),
            gap,
            tuple(Anchor("solution", entry.key) for entry in entries),
            () if start else (Bookmark(part.name),),
        )


def _holds(tiling: Tiling, columns: int, needs: Sequence[Footprint]) -> bool:
    width = tiling.room(Arrangement(columns, 1))[0]
    return width >= max(tiling.narrowest, *(need.across * need.least for need in needs))


def _draw_row(
    job: Job,
    part: Part,
    entries: Sequence[Entry],
    spots: Sequence[Spot],
    room: Rect,
    _: PageNumbers,
) -> Iterator[Box]:
    scale = job.scale
    row = room._replace(height=CAP_HEIGHT * scale.text)
    name = job.setter.line(part.mark_first, row.less(right=2 * scale.space), scale.text, "bold")
    yield name
    yield rule(row.less(left=name.width + 0.6 * scale.space), row.middle[1], 0.5)
    for entry, (stage, cell) in zip(entries, spots, strict=True):
        yield from solution(
            job, entry, Spot(stage._replace(x=room.x + stage.x, y=room.y + stage.y), cell)
        )


STYLE = Worksheet()
