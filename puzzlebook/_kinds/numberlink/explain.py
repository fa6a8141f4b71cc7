"""A Numberlink's solve as steps that can be shown."""

from collections.abc import Iterable, Iterator

from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.numberlink.counting import count
from puzzlebook._kinds.numberlink.engine import local
from puzzlebook._kinds.numberlink.engine.marks import FIELDS, LINE, LOOSE, TIGHT
from puzzlebook._kinds.numberlink.engine.solver import PairSolver
from puzzlebook._kinds.numberlink.grading import CHOICE, NUMBERS, RULES, grade, pose, waves
from puzzlebook._kinds.numberlink.posing import PairTables, tables_for
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.steps import FREE_CHOICE, Facts, Step

_BOOKKEEPING = sum(number for number, rule in RULES.items() if rule.trivial)
_ABOUT_A_LINK = local.WRONG_JOIN | local.NO_LOOP | local.ENDS_MEET
_ABOUT_DIAGONALS = local.CORNER_DIAGONAL | local.BLOCKED_DIAGONAL


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    tables = tables_for(puzzle.board)
    solver = tables.solver
    return tuple(step for wave in waves(puzzle, solver) for step in _split(tables, wave.rule))


def follows(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    if step.rule not in NUMBERS:
        return False
    tables, rule = tables_for(puzzle.board), NUMBERS[step.rule]
    solver = tables.solver
    pose(puzzle, solver)
    for move in _moves(tables, known):
        solver.marks.make(move)
    solver.local.settle(_BOOKKEEPING, local.UNBOUNDED)
    return solver.marks.fault < 0 and all(
        _concludes(solver, rule, move) for move in _moves(tables, step.conclusion)
    )


def _concludes(solver: PairSolver, rule: int, move: int) -> bool:
    link, on = divmod(move, 2)
    if not solver.marks.is_open(link):
        return solver.marks.is_on(link) == bool(on)
    if rule & local.WHAT_IFS:
        return solver.refute(move ^ 1, rule, local.UNBOUNDED) >= 0
    usable = solver.marks.taut or rule & local.EASY_RULES
    return bool(usable and solver.find_wave(rule) and solver.in_wave[move])


def _split(tables: PairTables, number: int) -> Iterator[Step]:
    """The solver's wave as steps: one for each cell looked at, or for each link."""
    solver, cells = tables.solver, tables.board.cells
    if number == CHOICE:
        move = solver.wave[0]
        yield Step(FREE_CHOICE, "easy", tables.edges[move // 2], _facts(tables, [move]))
        return
    rule = RULES[number]
    by_link = number & (local.WHAT_IFS | _ABOUT_A_LINK | local.NO_U_TURN)
    groups: dict[tuple[int, int], list[int]] = {}
    for i in range(solver.wave_size):
        groups.setdefault((solver.where[i], i if by_link else 0), []).append(solver.wave[i])
    for (cell, _), moves in groups.items():
        looked_at = sorted({cell, *_also_looked_at(tables, number, cell, moves[0] // 2)})
        supposed = [moves[0] ^ 1] if number & local.WHAT_IFS else []
        yield Step(
            rule.name,
            rule.level,
            tuple(cells[i] for i in looked_at),
            _facts(tables, moves),
            _facts(tables, supposed),
        )


def _also_looked_at(tables: PairTables, rule: int, cell: int, link: int) -> Iterable[int]:
    graph, state = tables.graph, tables.solver.marks.state
    other = graph.low[link] + graph.high[link] - cell
    if rule & _ABOUT_A_LINK:
        return [other]
    if rule == local.NO_U_TURN:
        line = state[other * FIELDS + LINE]
        return [near for near in tables.board.table[cell] if state[near * FIELDS + LINE] == line]
    return _diagonals(tables, cell) if rule & _ABOUT_DIAGONALS else []


def _diagonals(tables: PairTables, start: int) -> Iterator[int]:
    """The cells inward from each bend that the start's own links allow but its diagonal forbids."""
    pieces, state = tables.pieces, tables.solver.marks.state
    inside_of = {
        (pieces.bend_cell[bend], pieces.bend_piece[bend]): (inside, pieces.bend_room[bend])
        for inside in range(tables.graph.size)
        for bend in range(pieces.first_bend[inside], pieces.first_bend[inside + 1])
    }
    waiting, seen = [(start, -1)], {start}
    while waiting:
        cell, room = waiting.pop()
        barred = state[cell * FIELDS + LOOSE] & ~state[cell * FIELDS + TIGHT] & room
        for piece in range(pieces.count):
            inward = inside_of.get((cell, piece))
            if barred >> piece & 1 and inward and inward[0] not in seen:
                seen.add(inward[0])
                waiting.append(inward)
                yield inward[0]


def _facts(tables: PairTables, moves: list[int]) -> Facts:
    return Facts(
        on=tuple(tables.edges[move // 2] for move in moves if move % 2),
        off=tuple(tables.edges[move // 2] for move in moves if not move % 2),
    )


def _moves(tables: PairTables, facts: Facts) -> list[int]:
    link_of = tables.link_of
    return [2 * link_of[step] + 1 for step in facts.on] + [2 * link_of[step] for step in facts.off]


SOLVER = Solver(tuple(RULES.values()), count, grade, steps, follows)
