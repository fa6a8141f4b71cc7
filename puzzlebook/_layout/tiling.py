"""Shares a page among boards: how many go on it, and where each stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from puzzlebook._layout.boards import Footprint
from puzzlebook._layout.boxes import Rect


class Arrangement(NamedTuple):
    columns: int
    rows: int


class Batch(NamedTuple):
    """The boards of one page, as a slice of all."""

    start: int
    stop: int
    arrangement: Arrangement


class Spot(NamedTuple):
    """A board's place. Its captions go above and below `stage`, and span it."""

    stage: Rect
    cell: float


def _cells(needs: Sequence[Footprint], width: float, height: float) -> list[float]:
    """Ragged boards of about one size share one width of cell. Others fill their room."""
    cells = [need.cell(width, height) for need in needs]
    shared = min((cell for need, cell in zip(needs, cells, strict=True) if need.ragged), default=0)
    return [
        shared if need.ragged and need.least <= shared and cell < 1.8 * shared else cell
        for need, cell in zip(needs, cells, strict=True)
    ]


@dataclass(frozen=True)
class Tiling:
    width: float
    height: float
    gap: float
    above: float
    below: float
    """The room for captions over and under each board."""
    narrowest: float
    """The width that the captions need."""

    def room(self, arrangement: Arrangement) -> tuple[float, float]:
        """For each board, without its captions."""
        columns, rows = arrangement
        height = (self.height + self.gap) / rows - self.gap - self.above - self.below
        return (self.width + self.gap) / columns - self.gap, height

    def arrange(self, count: int, needs: Sequence[Footprint]) -> Arrangement:
        """The columns and rows for so many boards that leave the tightest of `needs` largest."""
        options = [Arrangement(columns, ceil(count / columns)) for columns in range(1, count + 1)]
        wide_enough = [option for option in options if self.room(option)[0] >= self.narrowest]
        ease = {option: self._ease(option, needs) for option in wide_enough or options[:1]}
        best = max(ease, key=ease.__getitem__)
        # Two abreast leave a tall page half empty, so they are stacked unless that costs much.
        stacked = options[0]
        if count == 2 and self.height > self.width and ease[stacked] >= max(1, 0.7 * ease[best]):
            return stacked
        return best

    def holds(self, arrangement: Arrangement, need: Footprint) -> bool:
        return need.cell(*self.room(arrangement)) >= need.least - 1e-6

    def evenly(self, needs: Sequence[Footprint], count: int) -> list[Batch]:
        """The same number on every page."""
        return [
            Batch(
                start,
                min(start + count, len(needs)),
                self.arrange(count, needs[start : start + count]),
            )
            for start in range(0, len(needs), count)
        ]

    def comfortably(self, needs: Sequence[Footprint], most: int) -> list[Batch]:
        """On each page as many as leave every cell the width it would like."""
        batches: list[Batch] = []
        start = 0
        while start < len(needs):
            next_few = needs[start : start + most]
            count = self.capacity(next_few, ends=start + most >= len(needs))
            batches.append(self._batch(needs, start, start + count))
            start += count
        return batches[:-2] + self._shared(needs, batches[-2:])

    def capacity(self, needs: Sequence[Footprint], *, ends: bool = False) -> int:
        """How many of the first boards suit one page. Only the last page may have gaps."""
        for count in range(len(needs), 1, -1):
            distinct = list(dict.fromkeys(needs[:count]))
            arrangement = self.arrange(count, distinct)
            whole = arrangement.columns * arrangement.rows == count
            if (whole or (ends and count == len(needs))) and self._ease(arrangement, distinct) >= 1:
                return count
        return 1

    def spots(
        self, area: Rect, arrangement: Arrangement, needs: Sequence[Footprint]
    ) -> Iterator[Spot]:
        """Rows share the spare height; columns keep their edges in line; a short row is centred."""
        columns, rows = arrangement
        width, height = self.room(arrangement)
        cells = _cells(needs, width, height)
        widest = max(need.across * cell for need, cell in zip(needs, cells, strict=True))
        tallest = max(need.down * cell for need, cell in zip(needs, cells, strict=True))
        # Captions have no corner to hold on to on a ragged board, so they keep to fixed columns.
        square = height if any(need.ragged for need in needs) else 0
        stage_width = min(width, max(widest, square, self.narrowest))
        spare_x, spare_y = (width - stage_width) * columns, (height - tallest) * rows
        # Columns reach the margins, unless that would leave them far apart.
        shares = columns - 1 if spare_x < 2 * self.gap * (columns - 1) else columns + 1
        pitch_x = stage_width + self.gap + spare_x / shares
        pitch_y = tallest + self.above + self.below + self.gap + spare_y / (rows + 1)
        top = area.y + self.above + spare_y / (rows + 1) * 0.8
        for n, (need, cell) in enumerate(zip(needs, cells, strict=True)):
            row, column = divmod(n, columns)
            in_row = min(columns, len(cells) - row * columns)
            middle = area.middle[0] + (column - (in_row - 1) / 2) * pitch_x
            own_width = min(width, max(need.across * cell, self.narrowest))
            side = stage_width if need.ragged else own_width
            yield Spot(Rect(middle - side / 2, top + row * pitch_y, side, need.down * cell), cell)

    def _ease(self, arrangement: Arrangement, needs: Sequence[Footprint]) -> float:
        width, height = self.room(arrangement)
        return min(need.cell(width, height) / need.wanted for need in needs)

    def _batch(self, needs: Sequence[Footprint], start: int, stop: int) -> Batch:
        return Batch(start, stop, self.arrange(stop - start, needs[start:stop]))

    def _shared(self, needs: Sequence[Footprint], last: list[Batch]) -> list[Batch]:
        """The last two pages, evened out so that no board is stranded."""
        if len(last) < 2 or 2 * (last[1].stop - last[1].start) >= last[0].stop - last[0].start:
            return last
        start, stop = last[0].start, last[1].stop
        middle = start + self.capacity(needs[start : start + (stop - start) // 2 + 2])
        if stop - middle == 1:
            middle -= 1
        shared = [self._batch(needs, start, middle), self._batch(needs, middle, stop)]
        suits = all(self._ease(b.arrangement, needs[b.start : b.stop]) >= 1 for b in shared)
        return shared if suits else last
