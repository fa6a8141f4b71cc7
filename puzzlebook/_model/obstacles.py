"""Simple proofs that a board or a puzzle has no answer. Finding none proves nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import cast

from puzzlebook._model.board import Board, Cell
from puzzlebook._model.names import WRITTEN_KINDS
from puzzlebook._model.puzzle import Puzzle
from puzzlebook._model.structure import (
    as_graph,
    colour,
    colour_surplus,
    dead_ends,
    parts,
    surplus_between,
)


def cell_name(cell: Cell) -> str:
    """As people count, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def board_obstacle(board: Board) -> str | None:
    """Why no one line can pass through every cell."""
    return next(_board_obstacles(board), None)


def puzzle_obstacle(puzzle: Puzzle) -> str | None:
    """Why the puzzle has no solution."""
    if crowded := next(_crowded_links(puzzle), None):
        return crowded
    if puzzle.kind == "numberlink":
        return next(_pair_obstacles(puzzle), None)
    reasons = _number_obstacles(puzzle) if puzzle.kind in WRITTEN_KINDS else _end_obstacles(puzzle)
    return board_obstacle(puzzle.board) or next(reasons, None)


def _names(cells: Iterable[Cell]) -> str:
    return "; ".join(map(cell_name, cells))


def _board_obstacles(board: Board) -> Iterator[str]:
    if len(pieces := parts(board)) > 1:
        yield (
            f"the board falls into {len(pieces)} separate parts "
            f"({cell_name(pieces[1][0])} is not connected to {cell_name(pieces[0][0])})"
        )
    if len(ends := dead_ends(board)) > 2:
        yield f"the board has {len(ends)} dead ends ({_names(ends[:4])}), and a line has two ends"
    surplus = colour_surplus(board) or 0
    if abs(surplus) > 1:
        more = (len(board.cells) + abs(surplus)) // 2
        yield (
            f"coloured like a checkerboard, the board has {more} cells of one colour and "
            f"{more - abs(surplus)} of the other, but a line takes the colours in turn"
        )
    if colour_surplus(board) is not None and len(board.cells) > 1:
        yield from _end_colours(ends, surplus, "the dead ends force")
    yield from _cut_cells(board)


def _end_colours(ends: list[Cell], surplus: int, cause: str) -> Iterator[str]:
    """A line's two end colours add up to twice the surplus."""
    if abs(2 * surplus - sum(map(colour, ends))) <= 2 - len(ends):
        return
    due = "on the colour that has one cell more" if surplus else "on opposite colours"
    yield (
        f"coloured like a checkerboard, the board needs the line to start and end {due}, "
        f"but {cause} otherwise ({_names(ends)})"
    )


def _cut_cells(board: Board) -> Iterator[str]:
    import networkx as nx

    blocks = cast(list[set[Cell]], list(nx.biconnected_components(as_graph(board))))
    uses = Counter(cell for block in blocks for cell in block)
    for cell in board.cells:
        if uses[cell] > 2:
            yield f"{uses[cell]} parts meet only at {cell_name(cell)}, and a line passes it once"
    doors = ([cell for cell in block if uses[cell] > 1] for block in blocks)
    pockets = sorted(found[0] for found in doors if len(found) == 1)
    if len(pockets) > 2:
        yield (
            f"{len(pockets)} parts of the board have a single way in ({_names(pockets[:4])}), "
            "so each would need one of the line's two ends"
        )


def _crowded_links(puzzle: Puzzle) -> Iterator[str]:
    for cell, count in sorted(Counter(cell for link in puzzle.links for cell in link).items()):
        if count > 2:
            yield f"{count} given links meet at {cell_name(cell)}, and a line has room for two"


def _end_obstacles(puzzle: Puzzle) -> Iterator[str]:
    order = sorted(puzzle.clues, key=puzzle.clues.__getitem__)
    ends = [order[0], order[-1]]
    for cell in dead_ends(puzzle.board):
        if cell not in ends:
            yield f"{cell_name(cell)} is a dead end, but the line neither starts nor ends there"
    if (surplus := colour_surplus(puzzle.board)) is not None:
        yield from _end_colours(ends, surplus, "its start and end lie")
    for a, b in pairwise(order):
        if _distance(puzzle, a, b) is None:
            yield _cut_off(a, b)


def _number_obstacles(puzzle: Puzzle) -> Iterator[str]:
    board, clues = puzzle.board, puzzle.clues
    surplus = colour_surplus(board)
    for a, b in pairwise(sorted(clues, key=clues.__getitem__)):
        steps, distance = clues[b] - clues[a], _distance(puzzle, a, b)
        if distance is None:
            yield _cut_off(a, b)
        elif distance > steps:
            yield f"{clues[a]} and {clues[b]} are {distance} steps apart, and may be only {steps}"
        elif surplus is not None and (steps - distance) % 2:
            parity = "odd" if distance % 2 else "even"
            yield f"from {clues[a]} to {clues[b]} takes an {parity} number of steps, not {steps}"
    for cell, number in clues.items():
        if surplus and (colour(cell) == surplus) != (number % 2 == 1):
            yield (
                "coloured like a checkerboard, the board needs the odd numbers on the colour "
                f"that has one cell more, and {number} is on the wrong one"
            )
    for cell in dead_ends(board):
        if clues.get(cell, 1) not in (1, len(board.cells)):
            yield f"{clues[cell]} is in a dead end, where only the first or last number can stand"


def _pair_obstacles(puzzle: Puzzle) -> Iterator[str]:
    board, clues = puzzle.board, puzzle.clues
    by_pair = sorted(clues, key=lambda cell: (clues[cell], cell))
    pairs = list(zip(by_pair[::2], by_pair[1::2], strict=True))
    for a, b in pairs:
        if _distance(puzzle, a, b) is None:
            yield _cut_off(a, b)
    yield from _crossings(board, pairs)
    if not puzzle.fill:
        return
    for cell in dead_ends(board):
        if cell not in clues:
            yield f"{cell_name(cell)} is a dead end that no line can pass through"
    surplus = colour_surplus(board)
    if surplus is not None and (made := surplus_between(clues)) != surplus:
        yield (
            "the checkerboard count fails: with the top left cell dark, lines between these ends "
            f"cover {_balance(made)}, but the board has {_balance(surplus)}"
        )


def _balance(surplus: int) -> str:
    if not surplus:
        return "as many dark cells as light"
    more, fewer = ("dark", "light") if surplus > 0 else ("light", "dark")
    return f"{abs(surplus)} more {more} than {fewer}"


def _crossings(board: Board, pairs: list[tuple[Cell, Cell]]) -> Iterator[str]:
    """Two pairs whose ends alternate around the rim."""
    last_row, last_col = board.rows - 1, board.cols - 1
    if not (last_row and last_col):
        return
    rim = [(0, c) for c in range(last_col)] + [(r, last_col) for r in range(last_row)]
    rim += [(last_row, c) for c in range(last_col, 0, -1)] + [
        (r, 0) for r in range(last_row, 0, -1)
    ]
    place = {cell: i for i, cell in enumerate(rim)}
    spans = [sorted((place[a], place[b])) for a, b in pairs if a in place and b in place]
    for (a, b), (c, d) in combinations(sorted(spans), 2):
        if c < b < d:
            yield f"the lines from {cell_name(rim[a])} and from {cell_name(rim[c])} must cross"


def _cut_off(a: Cell, b: Cell) -> str:
    return f"no way leads from {cell_name(a)} to {cell_name(b)} without passing another clue"


def _distance(puzzle: Puzzle, start: Cell, goal: Cell) -> int | None:
    """The fewest steps through cells without a clue."""
    seen, front = {start}, [start]
    for steps in range(1, len(puzzle.board.cells)):
        reached = {other for cell in front for other in puzzle.board.neighbours(cell)} - seen
        if goal in reached:
            return steps
        seen |= reached
        front = [cell for cell in reached if cell not in puzzle.clues]
    return None
