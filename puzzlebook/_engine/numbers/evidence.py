"""Checking a single move, and finding the cells that it rests on."""

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.numbers.rules import LONG_TRIAL, ONE_NUMBER, SHORT_TRIAL, Rules


def makes_move(rules: Rules, rule: i64, cell: i64, number: i64) -> bool:
    """Whether the rule puts the number in the cell, from the numbers written."""
    board, moves = rules.view_for(rule), rules.moves
    if board.number_in[cell] != 0:
        return False
    if rule == ONE_NUMBER:
        # Its list leaves out a cell's only number when that is also the number's only cell.
        return [int(n) for n in range(1, board.size + 1) if board.allows(cell, n)] == [number]
    if rule >= SHORT_TRIAL:
        moves.count = 0
        rules.add_tried(board, number, rule == LONG_TRIAL)
    else:
        rules.find(rule)
    return any(moves.cells[i] == cell and moves.numbers[i] == number for i in range(moves.count))


def makes_move_within(rules: Rules, rule: i64, cell: i64, number: i64, cells: set[int]) -> bool:
    """The same for a hard rule that may reason at the given cells only."""
    others = from_list([other for other in range(len(rules.written)) if int(other) not in cells])
    rules.ignore(others, 1)
    made = makes_move(rules, rule, cell, number)
    rules.ignore(others, 0)
    return made


def cells_for(rules: Rules, rule: i64, number: i64) -> list[int]:
    """Where the number can stand, in the rule's view."""
    board = rules.view_for(rule)
    return [int(cell) for cell in range(board.size) if board.allows(cell, number)]


def needed_cells(rules: Rules, rule: i64, cell: i64, number: i64) -> list[int]:
    """For a move by a hard rule: the cells at which it must reason, and where its trials fail."""
    distance = rules.tables.distances(cell)
    nearest_first = sorted([(int(distance[i]), int(i)) for i in range(len(distance))])
    cells = from_list([other for _, other in nearest_first])
    needed = _spare(rules, rule, cell, number, cells)
    if rule >= SHORT_TRIAL:
        for other in cells_for(rules, rule, number):
            if rules.trials.fails(rules.view_for(rule), other, number, rule == LONG_TRIAL):
                needed.append(rules.trials.scratch.trouble)
    rules.ignore(cells, 0)
    return needed


def _spare(rules: Rules, rule: i64, cell: i64, number: i64, cells: vec[i64]) -> list[int]:
    """Ignore the cells that the move can do without, the last first, and return the rest."""
    rules.ignore(cells, 1)
    if makes_move(rules, rule, cell, number):
        return []
    rules.ignore(cells, 0)
    if len(cells) == 1:
        return [cells[0]]
    half = len(cells) // 2
    far = _spare(rules, rule, cell, number, cells[half:])
    return _spare(rules, rule, cell, number, cells[:half]) + far
