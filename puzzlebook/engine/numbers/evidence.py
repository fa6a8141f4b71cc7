"""Checking a single move, and finding the cells that it rests on."""

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook.engine.numbers.rules import (
    LONG_TRIAL,
    ONE_NUMBER,
    SHORT_TRIAL,
    Rules,
)


def makes_move(rules: Rules, rule: i64, cell: i64, number: i64) -> bool:
    """Whether the rule puts the number in the cell, from the numbers written."""
    moves = rules.moves
    if rule >= SHORT_TRIAL:
        board = rules.view_for(rule)
        moves.count = 0
        rules.add_tried(board, number, rule == LONG_TRIAL)
    else:
        rules.find(rule)
        if rule == ONE_NUMBER:
            # The list leaves out a cell's only number when that is also the number's only cell.
            return _numbers_for(rules, rule, cell) == [number]
    return any(moves.cells[i] == cell and moves.numbers[i] == number for i in range(moves.count))


def cells_for(rules: Rules, rule: i64, number: i64) -> list[int]:
    """Where the number can stand, in the rule's view."""
    board = rules.view_for(rule)
    return [int(cell) for cell in range(board.size) if board.allows(cell, number)]


def _numbers_for(rules: Rules, rule: i64, cell: i64) -> list[int]:
    board = rules.view_for(rule)
    return [int(number) for number in range(1, board.size + 1) if board.allows(cell, number)]


def needed_cells(rules: Rules, rule: i64, cell: i64, number: i64) -> list[int]:
    """For a move by a hard rule: cells at which it must reason, of which none can be spared."""
    distance = rules.tables.distances(cell)
    nearest_first = sorted([(int(distance[i]), int(i)) for i in range(len(distance))])
    cells = vec[i64]([other for _, other in nearest_first])
    needed: list[int] = []
    _spare(rules, rule, cell, number, cells, needed)
    if rule >= SHORT_TRIAL:
        board = rules.view_for(rule)
        for other in cells_for(rules, rule, number):
            if rules.trials.fails(board, other, number, rule == LONG_TRIAL):
                needed.append(rules.trials.scratch.trouble)
    _ignore_all(rules, cells, 0)
    return needed


def _spare(
    rules: Rules, rule: i64, cell: i64, number: i64, cells: vec[i64], needed: list[int]
) -> None:
    """Ignore as many of the cells as the move can do without, by halves, the furthest first."""
    _ignore_all(rules, cells, 1)
    if makes_move(rules, rule, cell, number):
        return
    _ignore_all(rules, cells, 0)
    if len(cells) == 1:
        needed.append(cells[0])
        return
    half = len(cells) // 2
    _spare(rules, rule, cell, number, cells[half:], needed)
    _spare(rules, rule, cell, number, cells[:half], needed)


def _ignore_all(rules: Rules, cells: vec[i64], ignored: i64) -> None:
    for cell in cells:
        rules.ignore(cell, ignored)
