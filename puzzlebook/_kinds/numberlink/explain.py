"""A Numberlink's solve as steps that can be shown."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.numberlink.counting import count
from puzzlebook._kinds.numberlink.engine import local
from puzzlebook._kinds.numberlink.engine.marks import AIMED, FIELDS, LINE, LOOSE, ON, OPEN, TIGHT
from puzzlebook._kinds.numberlink.engine.solver import PairSolver
from puzzlebook._kinds.numberlink.grading import CHOICE, NUMBERS, RULES, grade, pose, waves
from puzzlebook._kinds.numberlink.posing import PairTables, tables_for
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._links.trial import fewest
from puzzlebook._model.steps import FREE_CHOICE, Facts, Reason, Step

_BOOKKEEPING = sum(number for number, rule in RULES.items() if rule.trivial)
_ABOUT_A_LINK = local.WRONG_JOIN | local.NO_LOOP | local.ENDS_MEET
_ABOUT_DIAGONALS = local.CORNER_DIAGONAL | local.BLOCKED_DIAGONAL
_KEYS = {
    local.NO_BRANCH: "full",
    local.WRONG_JOIN: "other-pair",
    local.NO_LOOP: "loop",
    local.ENDS_MEET: "same-pair",
    local.CORNER_DIAGONAL: "diagonal",
    local.BLOCKED_DIAGONAL: "blocked-diagonal",
}


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    tables = tables_for(puzzle.board)
    solver = tables.solver
    return tuple(
        step for wave in waves(puzzle, solver) for step in _split(puzzle, tables, wave.rule)
    )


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


def _split(puzzle: Puzzle, tables: PairTables, number: int) -> list[Step]:
    """The solver's wave as steps, the plainest first: one for each cell looked at, or each link."""
    solver = tables.solver
    if number == CHOICE:
        move = solver.wave[0]
        return [Step(FREE_CHOICE, "easy", tables.edges[move // 2], _facts(tables, [move]))]
    found = [(solver.where[i], solver.wave[i]) for i in range(solver.wave_size)]
    if number & local.WHAT_IFS:
        told = [_what_if(puzzle, tables, number, move) for _, move in found]
        return sorted(told, key=lambda step: len(step.chain))
    by_link = number & (_ABOUT_A_LINK | local.NO_U_TURN)
    groups: dict[tuple[int, int], list[int]] = {}
    for cell, move in found:
        groups.setdefault((cell, move if by_link else 0), []).append(move)
    told = [_local_step(puzzle, tables, number, cell, moves) for (cell, _), moves in groups.items()]
    if RULES[number].level == "easy":
        return told
    return sorted(told, key=lambda step: (not step.conclusion.on, len(step.cells)))


def _local_step(
    puzzle: Puzzle, tables: PairTables, number: int, cell: int, moves: list[int]
) -> Step:
    cells, rule = tables.board.cells, RULES[number]
    others = list(_also_looked_at(tables, number, cell, moves[0] // 2))
    across = tables.graph.low[moves[0] // 2] + tables.graph.high[moves[0] // 2] - cell
    here, there, rest = (cells[cell],), (cells[across],), tuple(cells[i] for i in others)
    if number == local.FORCED_EXIT:
        reason = Reason("two-exits" if len(moves) == 2 else "one-exit", (here,))
    elif number & _ABOUT_DIAGONALS:
        reason = Reason(_KEYS[number] if others else "sharp-bend", (here, rest))
    elif number == local.NO_U_TURN:
        reason = Reason("u-turn", (here, there, tuple(c for c in rest if (c,) != there)))
    else:
        reason = Reason(_KEYS[number], (here, there), _pairs(puzzle, tables, (cell, across)))
    return Step(rule.name, rule.level, here + rest, _facts(tables, moves), reason=reason)


def _pairs(puzzle: Puzzle, tables: PairTables, cells: Iterable[int]) -> tuple[int, ...]:
    """The pairs to which the cells belong, for those that are joined to an end."""
    state, index = tables.solver.marks.state, tables.board.index
    pair_of = {state[index[end] * FIELDS + LINE]: pair for end, pair in puzzle.clues.items()}
    lines = (state[cell * FIELDS + LINE] for cell in cells)
    return tuple(pair_of[line] for line in lines if line < 0)


class _Trial:
    """A wrong move in the solver, which is followed one forced step at a time and then undone."""

    def __init__(self, tables: PairTables, what_if: int, move: int) -> None:
        self.solver, self.marks, self.move = tables.solver, tables.solver.marks, move
        self.is_long = what_if == local.LONG_WHAT_IF and self.marks.taut
        self.height = self.marks.height

    def __enter__(self) -> "_Trial":
        self.marks.forget_changes()
        self.marks.tracing = self.is_long
        self.make([self.move])
        return self

    def __exit__(self, *_: object) -> None:
        self.marks.undo(self.height)
        self.marks.tracing = self.marks.taut

    def moves(self, rule: int, cell: int) -> list[int]:
        found = self.solver.local
        found.move_count = 0
        found.look(cell, rule)
        return [found.moves[i] for i in range(found.move_count)]

    def make(self, moves: list[int]) -> None:
        for move in moves:
            if self.marks.fault < 0:
                self.marks.make(move)
        self.solver.local.settle(_BOOKKEEPING, local.UNBOUNDED)

    def follow(self) -> list[tuple[int, int]]:
        """Each rule and cell that forces a step, round by round, until the marks are at fault."""
        usable = local.LOCAL_RULES if self.is_long else local.EASY_RULES
        rules = [rule for rule in RULES if rule & usable & ~_BOOKKEEPING]
        state, cells = self.marks.state, range(self.marks.graph.size)
        forced: list[tuple[int, int]] = []
        while self.marks.fault < 0:
            undecided = [cell for cell in cells if state[cell * FIELDS + OPEN]]
            wave = [(rule, cell) for rule in rules for cell in undecided if self.moves(rule, cell)]
            assert wave, "the engine found that this move fails"
            self.fails_after(wave)
            forced += wave
        return forced

    def fails_after(self, forced: list[tuple[int, int]]) -> bool:
        for rule, cell in forced:
            if self.marks.fault < 0:
                self.make(self.moves(rule, cell))
        return self.marks.fault >= 0


def _what_if(puzzle: Puzzle, tables: PairTables, number: int, move: int) -> Step:
    marks, cells, rule = tables.solver.marks, tables.board.cells, RULES[number]
    trial = _Trial(tables, number, move ^ 1)

    def fails(some: list[tuple[int, int]]) -> bool:
        with trial:
            return trial.fails_after(some)

    with trial:
        all_forced = trial.follow()
    needed = fewest(all_forced, fails)
    undecided = [link for link in range(len(tables.edges)) if marks.is_open(link)]
    chain = []
    with trial:
        for used, cell in needed:
            moves = trial.moves(used, cell)
            chain.append(_local_step(puzzle, tables, used, cell, moves))
            trial.make(moves)
        stuck, reason = cells[marks.fault], _fault(puzzle, tables, marks.fault)
        crosses = [2 * link for link in undecided if not (marks.is_open(link) or marks.is_on(link))]
    supposed = _facts(tables, [move ^ 1])
    looked_at = tuple(dict.fromkeys([stuck, *(step.cells[0] for step in chain)]))
    told = {*supposed.off, *(link for s in chain for link in s.conclusion.off + s.conclusion.on)}
    others = (link for link in _facts(tables, crosses).off if link not in told)
    trivial = Facts(off=tuple(link for link in others if set(link) & set(looked_at)))
    chain += [Step(RULES[local.NO_BRANCH].name, "easy", (), trivial)] if trivial else []
    step = Step(rule.name, rule.level, looked_at, _facts(tables, [move]), supposed, reason=reason)
    return replace(step, chain=tuple(chain), marked=(stuck,))


def _fault(puzzle: Puzzle, tables: PairTables, cell: int) -> Reason:
    """What is wrong at the cell where the marks are at fault."""
    state, cells, at = tables.solver.marks.state, tables.board.cells, cell * FIELDS
    around = [tables.graph.neighbour[cell * SLOTS + i] for i in range(tables.graph.degree[cell])]
    joined = [other for way, other in enumerate(around) if state[at + ON] >> way & 1]
    apart = [
        c for way, c in enumerate(around) if not (state[at + ON] | state[at + OPEN]) >> way & 1
    ]
    here, is_end = (cells[cell],), cells[cell] in puzzle.clues
    pairs = tuple(sorted(set(_pairs(puzzle, tables, [cell, *joined]))))
    if len(joined) > (1 if is_end else 2):
        return Reason("branch", (here,))
    if len(pairs) > 1:
        return Reason("pairs-meet", (here,), pairs)
    if not state[at + LOOSE]:
        return Reason("no-way-on" if joined or is_end else "dead-end", (here,))
    beside = [other for other in apart if state[other * FIELDS + LINE] == state[at + LINE]]
    if beside and tables.solver.marks.taut:
        return Reason("alongside", (here, (cells[beside[0]],)))
    if not state[at + LOOSE] & state[at + AIMED] or not state[at + TIGHT] & state[at + LOOSE]:
        inward = tuple(cells[i] for i in _diagonals(tables, cell))
        if inward:
            return Reason("bad-bend", (here, inward))
        return Reason("doubles-back", (here,))
    return Reason("closed", (here,))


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
