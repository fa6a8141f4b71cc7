"""A worksheet's key: a row of solutions for each sheet."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from math import ceil

from puzzlebook._layout.boards import Need, reading_need
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.chapters import chapter_height, heading_block, under
from puzzlebook._layout.flow import Block, height_of, leaf_of, paginate
from puzzlebook._layout.page_parts import rule
from puzzlebook._layout.plan import Anchor, Entry, Folios, Job, Leaf, Part
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook._layout.solution_pages import captioned_tiling, require_legible, solution
from puzzlebook._layout.tiling import Arrangement, Spot, Tiling

_MOST_IN_A_ROW = 4
_SCHOOL_WEEK = 5


def key_leaves(job: Job) -> list[Leaf]:
    """A pupil's or a day's rows start a page, unless they are very few."""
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
    return [leaf_of("solutions", under(top, page)) for page in pages]


def _rows(job: Job, part: Part, height: float) -> Iterator[Block]:
    """Every row is named, so that none loses its variant's mark at a page break."""
    scale = job.scale
    name = CAP_HEIGHT * scale.text + 0.55 * scale.space
    tiling = captioned_tiling(job, part.entries, height - name)
    needs = [reading_need(job.layout, entry.puzzle) for entry in part.entries]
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


def _holds(tiling: Tiling, columns: int, needs: Sequence[Need]) -> bool:
    width = tiling.room(Arrangement(columns, 1))[0]
    return width >= max(tiling.narrowest, *(need.across * need.least for need in needs))


def _draw_row(
    job: Job, part: Part, entries: Sequence[Entry], spots: Sequence[Spot], room: Rect, _: Folios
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
