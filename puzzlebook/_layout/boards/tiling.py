"""Shares pages among boards on one steady grid: how many go on a page, and where each stands."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from puzzlebook._layout.boards.footprints import Footprint
from puzzlebook._layout.boxes import Rect

_MOST_ACROSS = 6
_SPANS_SAVE = 0.8
"""Large boards take several slots only if that leaves at most this share of the pages."""
_FILLED, _HALF_EMPTY = 0.8, 0.7
"""Shares of a slot's height: under the first more rows are tried, under the second fewer boards."""
_TIGHT = 1 / 3
_WIDE_RANGE = 4

Span = tuple[int, int]
"""Columns and rows of slots."""


class Arrangement(NamedTuple):
    columns: int
    rows: int
    beside: bool = False
    """Captions stand beside their boards, not above them."""


class Insets(NamedTuple):
    """What captions take from a slot."""

    left: float
    top: float
    bottom: float
    narrowest: float = 0
    """The least width for captions above a board."""
    widest: float = 0
    """The width that they were measured for, beyond which they gain nothing."""
    full: bool = False
    """Something above the captions needs the whole width of the slot."""


class Spot(NamedTuple):
    """A board's place, from the top left of the page's area for boards."""

    frame: Rect
    """Holds the board and its captions."""
    stage: Rect
    """As tall as the board, which stands in its middle."""
    cell: float
    beside: bool = False
    row: int = 0
    sunk: float = 0
    """How far the board stands below its usual place under the caption."""
    edge: float = 0
    """The part of the stage, at its top and left, that holds coordinates."""
    is_cramped: bool = False
    """Its cells are narrower than they may be."""

    def moved(self, right: float, down: float) -> "Spot":
        return Spot(self.frame.moved(right, down), self.stage.moved(right, down), *self[2:])

    def alone(self, width: float, sunk: float) -> "Spot":
        """The place with captions as wide as the page, and the board lowered by `sunk`."""
        frame, stage = (r._replace(x=0, width=width) for r in (self.frame, self.stage))
        return self._replace(frame=frame, stage=stage.moved(0, sunk), sunk=sunk)


class Tiled(NamedTuple):
    pages: list[list[Spot]]
    """In the order in which the boards were given."""
    lead: float = 0
    """The height kept free on the first page, which may be all of it."""

    @property
    def is_cramped(self) -> bool:
        return any(spot.is_cramped for page in self.pages for spot in page)


class _Draft(NamedTuple):
    cost: float
    """The number of pages, or more if the grid is broken by large boards."""
    grid: Arrangement
    spans: dict[Footprint, Span]


class Tiling(NamedTuple):
    width: float
    height: float
    gap: float
    insets: Callable[[float, float, bool], Insets | None]
    """For a slot's width and height and `beside`; None if captions cannot stand so."""
    edge: float = 0
    """Kept above each board and to its left, for coordinates."""

    def slot(self, grid: Arrangement, span: Span = (1, 1)) -> tuple[float, float]:
        return (
            span[0] * (self.width + self.gap) / grid.columns - self.gap,
            span[1] * (self.height + self.gap) / grid.rows - self.gap,
        )

    def cell(self, board: Footprint, grid: Arrangement, span: Span = (1, 1)) -> float:
        """The width of cell that a board gets, or 0 if its captions have no room."""
        width, height = self.slot(grid, span)
        insets = self.insets(width, height, grid.beside)
        if insets is None or (width < insets.narrowest and span[0] < grid.columns):
            return 0
        width, height = width - self.edge, height - self.edge
        return max(0, board.cell(width - insets.left, height - insets.top - insets.bottom))

    def best_cell(self, count: int, board: Footprint) -> float:
        """The widest cell that a page of so many such boards can have."""
        return max(self.cell(board, grid) for grid in _grids(count))

    def holds(self, count: int, board: Footprint) -> bool:
        return self.best_cell(count, board) >= board.least - 1e-6

    def evenly(self, boards: Sequence[Footprint], count: int, lead: float = 0) -> Tiled:
        """Puts `count` boards on each page. `lead` is kept free at the top of the first."""
        distinct = set(boards)
        grids = _grids(count)
        fits = [g for g in grids if all(self.cell(b, g) >= b.least - 1e-6 for b in distinct)]
        if not fits and len(boards) > count:
            # Wide and tall boards may each need a grid of their own.
            starts = range(0, len(boards), count)
            runs = [self.evenly(boards[n : n + count], count, lead * (n == 0)) for n in starts]
            return Tiled([page for run in runs for page in run.pages], runs[0].lead)
        grid = max(fits or grids, key=lambda grid: self._merit(grid, distinct))
        return self._placed(boards, grid, dict.fromkeys(_shared(boards), (1, 1)), count, lead)

    def comfortably(self, boards: Sequence[Footprint], most: int, lead: float = 0) -> Tiled:
        """Takes the fewest pages that leave each cell the width it would like.

        Where that would leave pages half empty, cells give up some width for another row, or
        else a page takes fewer and larger boards.
        """
        roomy = self._drafts(boards, most, lead, 1)
        if not roomy:
            return self.evenly(boards, 1, lead)
        best = roomy[0]
        if len(boards) > best.grid.columns * best.grid.rows and self._filled(best) < _FILLED:
            tight = self._drafts(boards, most, lead, _TIGHT)
            denser = [draft for draft in tight if draft.cost < best.cost]
            denser.sort(key=lambda draft: self._merit(draft.grid, set(boards)), reverse=True)
            best = next((d for d in denser + roomy if self._filled(d) >= _HALF_EMPTY), best)
        return self._placed(boards, best.grid, best.spans, most, lead)

    def _drafts(
        self, boards: Sequence[Footprint], most: int, lead: float, share: float
    ) -> list[_Draft]:
        """The grids, best first, that give cells this `share` of the extra width they want."""
        shared, distinct, wanted = _shared(boards), set(boards), {}
        for board in set(shared):
            alone = self.best_cell(1, board)
            liked = board.least + share * (board.wanted - board.least)
            wanted[board] = min(liked, max(board.least, 0.95 * alone), alone)
        drafts = []
        for grid in _whole_grids(most):
            spans = {board: self._span(board, grid, cell) for board, cell in wanted.items()}
            fitting = {board: span for board, span in spans.items() if span}
            if len(fitting) == len(spans) and _spans_are_clear(fitting):
                slots = _slots([fitting[b] for b in shared], grid, most, self._skipped(grid, lead))
                pages = 1 + max(slots)[0]
                cost = pages if set(fitting.values()) == {(1, 1)} else pages / _SPANS_SAVE
                drafts.append(_Draft(cost, grid, fitting))
        return sorted(drafts, key=lambda d: (-d.cost, self._merit(d.grid, distinct)), reverse=True)

    def _filled(self, draft: _Draft) -> float:
        """The share of a slot's height that the tallest board and its captions take."""
        width, height = self.slot(draft.grid)
        insets = self.insets(width, height, draft.grid.beside) or Insets(0, 0, 0)
        single = (board for board, span in draft.spans.items() if span == (1, 1))
        tallest = max(board.down * self.cell(board, draft.grid) for board in single)
        return (insets.top + self.edge + tallest + insets.bottom) / height

    def _merit(self, grid: Arrangement, boards: set[Footprint]) -> tuple[float, int, bool]:
        """Large cells first, then few slots, then captions beside a stack of boards."""
        ease = min(self.cell(board, grid) / board.wanted for board in boards)
        return round(ease, 2), -grid.columns * grid.rows, grid.beside == (grid.rows > 1)

    def _span(self, board: Footprint, grid: Arrangement, wanted: float) -> Span | None:
        return next((s for s in _spans(grid) if self.cell(board, grid, s) >= wanted - 1e-6), None)

    def _skipped(self, grid: Arrangement, lead: float) -> int:
        """How many rows `lead` takes."""
        pitch = (self.height + self.gap) / grid.rows
        return min(grid.rows, ceil((lead + self.gap) / pitch)) if lead else 0

    def _placed(
        self,
        boards: Sequence[Footprint],
        grid: Arrangement,
        spans: dict[Footprint, Span],
        most: int,
        lead: float,
    ) -> Tiled:
        shared, skipped, cells = _shared(boards), self._skipped(grid, lead), {}
        widest: dict[Span, float] = {}
        for own, common in set(zip(boards, shared, strict=True)):
            room = self.cell(own, grid, spans[common])
            cells[own] = max(self.cell(common, grid, spans[common]), min(own.least, room))
            widest[spans[common]] = max(widest.get(spans[common], 0), own.across * cells[own])

        @cache
        def spot(board: Footprint, span: Span, column: int, row: int) -> Spot:
            cell = cells[board]
            widths = widest[span] + self.edge, board.across * cell + self.edge
            frame, stage = self._frame(grid, span, (column, row), *widths)
            stage, is_cramped = stage.top(board.down * cell + self.edge), cell < board.least - 1e-6
            return Spot(frame, stage, cell, grid.beside, row, 0, self.edge, is_cramped)

        taken = [spans[board] for board in shared]
        slots = list(_slots(taken, grid, most, skipped))
        pages: list[list[Spot]] = [[] for _ in range(slots[-1][0] + 1)]
        for board, span, (page, column, row) in zip(boards, taken, slots, strict=True):
            pages[page].append(spot(board, span, column, row))
        return Tiled(pages, self.slot(grid, (1, skipped))[1] if skipped else 0)

    def _frame(
        self, grid: Arrangement, span: Span, at: tuple[int, int], widest: float, own: float
    ) -> tuple[Rect, Rect]:
        """A slot's frame, which suits the `widest` board, and the stage for one of `own` width."""
        column, row = at
        width, height = self.slot(grid, span)
        insets = self.insets(width, height, grid.beside) or Insets(0, 0, 0)
        x = column * (self.width + self.gap) / grid.columns
        frame = Rect(x, row * (self.height + self.gap) / grid.rows, width, height)
        if grid.beside:
            spare = width - insets.left - widest
            right = max(0, spare / 2 - self.gap)
            return frame, frame.less(width - widest - right, insets.top, right)
        spare = 0 if insets.full else max(0, width - max(widest, insets.narrowest, insets.widest))
        # Columns reach the margins, unless that would leave them far apart.
        others = grid.columns - span[0]
        share = column / others if others and spare < self.gap else 0.5
        frame = frame.less(left=share * spare, right=(1 - share) * spare)
        # In columns, a narrow board keeps to its number. Alone, it stands in the middle.
        needed = max(own, insets.narrowest, insets.widest) if others else frame.width
        return frame, frame.less(top=insets.top)._replace(width=min(needed, frame.width))


def _grids(count: int) -> list[Arrangement]:
    """The arrangements that have room for so many."""
    grids = [Arrangement(columns, ceil(count / columns)) for columns in range(1, count + 1)]
    return [*grids, Arrangement(1, count, beside=True)]


def _whole_grids(most: int) -> list[Arrangement]:
    """The arrangements of up to so many slots."""
    across = range(1, min(most, _MOST_ACROSS) + 1)
    grids = [Arrangement(c, r) for c in across for r in range(1, most // c + 1)]
    return grids + [grid._replace(beside=True) for grid in grids if grid.columns == 1]


@cache
def _spans(grid: Arrangement) -> list[Span]:
    """The smallest first."""
    spans = [(c + 1, r + 1) for r in range(grid.rows) for c in range(grid.columns)]
    return sorted(spans, key=lambda span: span[0] * span[1])


def _shared(boards: Sequence[Footprint]) -> list[Footprint]:
    """For each board, a footprint that covers all those that must have its width of cell."""
    irregular = {(b.group, b.across, b.down) for b in boards if b.ragged}

    def sort(board: Footprint) -> tuple[float, ...]:
        size = (board.group, board.across, board.down)
        return (board.group,) if size in irregular else size

    covering: dict[tuple[float, ...], Footprint] = {}
    for board in dict.fromkeys(boards):
        covering[sort(board)] = board.joined(covering.get(sort(board), board))
    common = {board: covering[sort(board)] for board in set(boards)}
    return [common[board] for board in boards]


def _spans_are_clear(spans: dict[Footprint, Span]) -> bool:
    """True if any boards that take several slots are plainly larger than all that take one.

    Sizes that range widely may have no such step, and must not all get the largest one's slot.
    """
    sides = [(span == (1, 1), max(b.across, b.down) * b.least) for b, span in spans.items()]
    small = [side for single, side in sides if single]
    if small and max(side for _, side in sides) > _WIDE_RANGE * min(small):
        return True
    return bool(small) and all(single or side >= 1.4 * max(small) for single, side in sides)


def _slots(
    spans: Sequence[Span], grid: Arrangement, most: int, skipped: int
) -> Iterator[tuple[int, int, int]]:
    """The page, column and row of each board, in reading order."""
    page = column = count = 0
    row = below = skipped
    for across, down in spans:
        if column + across > grid.columns:
            column, row = 0, below
        if row + down > grid.rows or count == most:
            page, column, row, below, count = page + 1, 0, 0, 0, 0
        yield page, column, row
        column, below, count = column + across, max(below, row + down), count + 1
