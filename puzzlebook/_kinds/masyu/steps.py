"""A Masyu's solve as steps that can be shown, each with its reason."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist

from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.masyu.engine import position as engine
from puzzlebook._kinds.masyu.engine.position import MOVE_MASK, RULE_SHIFT, SOURCE_SHIFT, UNBOUNDED
from puzzlebook._kinds.masyu.engine.solver import SHORT_ROUNDS
from puzzlebook._kinds.masyu.posing import LoopTables, posed
from puzzlebook._kinds.masyu.solve import RULES, count, grade
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._links.trial import fewest
from puzzlebook._model.board import Cell
from puzzlebook._model.steps import Facts, Reason, Step

_NUMBERS = {rule.name: number for number, rule in RULES.items()}
_BOOKKEEPING = sum(1 << number for number, rule in RULES.items() if rule.trivial)
_ROUNDS = {engine.SHORT_WHAT_IF: SHORT_ROUNDS, engine.LONG_WHAT_IF: UNBOUNDED}
_WHAT_IFS_COMPARED = 6
_AMPLE_GAIN = 12

_Use = tuple[int, int]
"""A cell, and a rule that fires there."""


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    """One step at a time, since the first of a wave can take away the reason for the second."""
    tables = posed(puzzle)
    found: list[Step] = []
    last = (0, 0)
    while (rule := tables.solver.next_wave()) >= 0:
        found.append(_next_step(tables, rule, last))
        tables.mark(found[-1].conclusion)
        last = last if RULES[rule].trivial else found[-1].cells[0]
    return tuple(found)


def follows(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    if step.rule not in _NUMBERS:
        return False
    tables, rule = posed(puzzle), _NUMBERS[step.rule]
    position, solver = tables.position, tables.solver
    tables.mark(known)
    position.settle_by(_BOOKKEEPING)
    if position.fault >= 0:
        return False
    due = [move for move in tables.moves(step.conclusion) if not position.is_made(move)]
    if rule in _ROUNDS:
        return all(solver.refute(move ^ 1, _ROUNDS[rule]) >= 0 for move in due)
    solver.find_wave(rule)
    reached = tables.moves(tables.facts(found & MOVE_MASK for found in _wave(tables)))
    return set(due) <= set(reached)


def _wave(tables: LoopTables) -> list[int]:
    return [tables.solver.wave[i] for i in range(tables.solver.wave_size)]


def _next_step(tables: LoopTables, rule: int, last: Cell) -> Step:
    """The wave's smallest hard step, its easy step nearest to the last, or all its bookkeeping."""
    wave = _wave(tables)
    moves = [found & MOVE_MASK for found in wave]
    if rule >= engine.PARITY:
        # A hard step that leaves the solver just as stuck is a poor one to show.
        gains = {move: min(_gain(tables, move), _AMPLE_GAIN) for move in moves}
        moves = [move for move in moves if gains[move] == max(gains.values())]
    if rule in _ROUNDS:
        what_ifs = (_what_if(tables, rule, move) for move in moves[:_WHAT_IFS_COMPARED])
        return min(what_ifs, key=lambda step: len(step.chain))
    if rule == engine.PARITY:
        return min((_parity(tables, move) for move in moves), key=lambda step: len(step.cells))
    sources = [found >> SOURCE_SHIFT for found in wave]
    if RULES[rule].trivial:
        return _step(tables, rule, sources, moves)
    nearest = min(sources, key=lambda source: dist(tables.cell(source), last))
    own = [move for move, source in zip(moves, sources, strict=True) if source == nearest]
    return _local(tables, rule, nearest, own)


def _gain(tables: LoopTables, move: int) -> int:
    """How many links the local rules decide once a move is made."""
    position = tables.position
    height, spent = position.height, position.spent
    position.make(move)
    position.settle(UNBOUNDED)
    position.undo(height)
    return position.spent - spent


def _step(tables: LoopTables, rule: int, places: Sequence[int], moves: Sequence[int]) -> Step:
    cells = tuple(map(tables.cell, dict.fromkeys(places)))
    return Step(RULES[rule].name, RULES[rule].level, cells, tables.facts(moves))


def _reason(tables: LoopTables, key: str, *groups: Sequence[int]) -> Reason:
    return Reason(key, tuple(tuple(map(tables.cell, group)) for group in groups))


def _local(tables: LoopTables, rule: int, source: int, moves: Sequence[int]) -> Step:
    """A rule's use at one cell. Its sentence names that cell, and then any others that matter."""
    # Each move's direction. For a black circle's shut side, that of the leg opposite.
    ways = [tables.position.step[move >> 1 & 3] for move in moves]
    legs = sorted({way if move & 1 else -way for way, move in zip(ways, moves, strict=True)})
    others: list[list[int]] = []
    if rule == engine.BLACK_BLOCKED:
        others = [[source + 2 * leg for leg in legs]]
    elif rule == engine.BLACK_PAIR:
        others = [[source - leg for leg in legs]]
    elif rule in (engine.WHITE_TURN, engine.WHITE_ROW):
        others = [[source - ways[0]], [source + ways[0]]]
    elif rule == engine.EARLY_LOOP:
        others = [[source + ways[0]]]
    named = [] if rule == engine.BLACK_BLOCKED else [place for group in others for place in group]
    step = _step(tables, rule, [source, *named], moves)
    if RULES[rule].trivial:
        return step
    return replace(step, reason=_reason(tables, step.rule, [source], *others))


def _parity(tables: LoopTables, move: int) -> Step:
    """Shades the smaller of the two areas that only this open link joins."""
    position = tables.position
    a = move >> 3
    b = a + position.step[move >> 1 & 3]
    area, outside = min((_area(tables, a, b), b), (_area(tables, b, a), a), key=lambda x: len(x[0]))
    ends = sum(map(position.is_loose_end, area))
    reason = _reason(tables, "loop-odd-ends" if move & 1 else "loop-even-ends", area[:1], [outside])
    step = _step(tables, engine.PARITY, area, [move])
    return replace(step, reason=replace(reason, counts=(ends,)))


def _area(tables: LoopTables, start: int, barred: int) -> list[int]:
    position, area, seen = tables.position, [start], {start, barred}
    for place in area:
        for way in range(4):
            other = place + position.step[way]
            if position.open(place) >> way & 1 and other not in seen:
                seen.add(other)
                area.append(other)
    return area


def _what_if(tables: LoopTables, rule: int, move: int) -> Step:
    """With only those forced steps that the contradiction needs."""
    position = tables.position
    height = position.height

    def suppose() -> None:
        position.undo(height)
        position.make(move ^ 1)

    def fails(uses: Sequence[_Use]) -> bool:
        suppose()
        for source, used in uses:
            _make(tables, _found_at(tables, source, used))
        return position.fault >= 0

    suppose()
    sources = _sources_until_fault(tables)
    suppose()
    uses = fewest([use for source in sources for use in _exhaust(tables, source)], fails)
    suppose()
    chain = []
    for source, used in uses:
        found = _found_at(tables, source, used)
        _make(tables, found)
        # A circle whose own demands clash is the contradiction, and not a step towards it.
        if position.fault != source or position.closed_early:
            chain.append(_local(tables, used, source, [each & MOVE_MASK for each in found]))
    fault, key = position.fault, _fault_key(tables)
    position.undo(height)
    return replace(
        _step(tables, rule, [move >> 3, (move >> 3) + position.step[move >> 1 & 3]], [move]),
        supposed=tables.facts([move ^ 1]),
        reason=_reason(tables, key, [fault]),
        chain=tuple(chain),
        marked=(tables.cell(fault),),
    )


def _sources_until_fault(tables: LoopTables) -> list[int]:
    position = tables.position
    sources: list[int] = []
    while position.settle(1):
        found = (position.found[i] for i in range(position.found_count))
        sources += dict.fromkeys(each >> SOURCE_SHIFT for each in found)
    return sources


def _exhaust(tables: LoopTables, source: int) -> Iterator[_Use]:
    """Apply the rules at one cell, cheapest first, until they stall or meet a fault."""
    while found := _found_at(tables, source, None):
        rule = min(each >> RULE_SHIFT & 15 for each in found)
        _make(tables, _found_at(tables, source, rule))
        yield source, rule


def _found_at(tables: LoopTables, source: int, rule: int | None) -> list[int]:
    position = tables.position
    position.found_count = 0
    if position.fault < 0:
        position.look(source)
    found = (position.found[i] for i in range(position.found_count))
    return [each for each in found if rule in (None, each >> RULE_SHIFT & 15)]


def _make(tables: LoopTables, found: Sequence[int]) -> None:
    for each in found:
        if tables.position.fault < 0:
            tables.position.make(each)


def _fault_key(tables: LoopTables) -> str:
    position = tables.position
    if position.closed_early:
        return "loop-too-small"
    if int(position.on(position.fault)).bit_count() > 2:
        return "loop-branches"
    return ("loop-stuck", "white-broken", "black-broken")[position.circle(position.fault)]


SOLVER = Solver(tuple(RULES.values()), count, grade, steps, follows)
