"""The solve of a Hidato or Numbrix, told one number at a time."""

from collections import Counter

from puzzlebook._engine.arrays import to_list
from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.numbered.engine import rules as engine
from puzzlebook._kinds.numbered.engine.rules import (
    cells_for,
    makes_move,
    makes_move_within,
    needed_cells,
)
from puzzlebook._kinds.numbered.solve import (
    RULES,
    Chooser,
    Posed,
    count,
    grade,
    level_with_choices,
    posed,
    posed_in_standard_form,
)
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.steps import FREE_CHOICE, Facts, Step

_Move = tuple[int, int]
_RULE_INDEX = {rule.name: i for i, rule in enumerate(RULES)}
_COMPARED_MOVES = 5


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    # The standard form, so that free choices are those that the grade was given for.
    problem = posed_in_standard_form(puzzle)
    level = level_with_choices(problem)
    rules, chooser = problem.started(), Chooser(problem)
    told: list[Step] = []
    cell = 0
    while rules.left:
        rule = rules.find_cheapest()
        if rule >= 0 and engine.level_of(rule) <= level:
            (cell, number), step = _plainest_move(problem, rule, cell)
            told.append(step)
        elif (move := chooser.choose()) and chooser.free:
            cell, number = move
            place = problem.solvers.cells[cell]
            conclusion = Facts(placed=((place, problem.number(number)),))
            told.append(Step(FREE_CHOICE, "easy", (place,), conclusion))
        else:
            break
        rules.write(cell, number)
    return tuple(told)


def follows(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    if step.rule not in _RULE_INDEX:
        return False
    rules, index = posed(puzzle).started(known.placed), puzzle.board.index
    rule = _RULE_INDEX[step.rule]
    shaded = {index[place] for place in step.cells}
    dashed = {index[place] for place, _ in step.supposed.placed}
    return all(
        _is_shown(rules, rule, (index[place], number), shaded, dashed)
        for place, number in step.conclusion.placed
    )


def _is_shown(
    rules: engine.Rules, rule: int, move: _Move, shaded: set[int], dashed: set[int]
) -> bool:
    """Whether the rule makes the move in the way that the step's sentence and diagram say."""
    cell, number = move
    if rule >= engine.SHORT_WHAT_IF and set(cells_for(rules, rule, number)) - dashed != {cell}:
        return False
    if rule >= engine.TWO_SIDES:
        return makes_move_within(rules, rule, cell, number, shaded)
    counts_from_shaded = rule != engine.CORNERED_CELL
    if counts_from_shaded and not all(rules.written[i] for i in shaded - {cell}):
        return False
    return makes_move(rules, rule, cell, number)


def _plainest_move(problem: Posed, rule: int, last_cell: int) -> tuple[_Move, Step]:
    """A person carries on near the number just written, by the argument with the fewest cells."""
    rules = problem.solvers.rules
    moves, distance = rules.moves, rules.tables.distances(last_cell)
    found = [(moves.cells[i], moves.numbers[i]) for i in range(moves.count)]
    found.sort(key=lambda move: (distance[move[0]], move[1]))
    compared = found[: _COMPARED_MOVES if rule >= engine.TWO_SIDES else 1]
    told = [(move, _step(problem, rule, *move)) for move in compared]
    return min(told, key=lambda pair: len(pair[1].cells))


def _step(problem: Posed, rule: int, cell: int, number: int) -> Step:
    rules, places = problem.solvers.rules, problem.solvers.cells
    printed = problem.number(number)
    tried = cells_for(rules, rule, number) if rule >= engine.SHORT_WHAT_IF else []
    looked_at = {cell, *tried, *_looked_at(problem, rule, cell, number)}
    return Step(
        RULES[rule].name,
        RULES[rule].level,
        tuple(sorted(places[i] for i in looked_at)),
        Facts(placed=((places[cell], printed),)),
        supposed=Facts(placed=tuple((places[i], printed) for i in tried if i != cell)),
    )


def _looked_at(problem: Posed, rule: int, cell: int, number: int) -> list[int]:
    solvers = problem.solvers
    rules, written = solvers.rules, to_list(solvers.rules.written)
    if rule >= engine.TWO_SIDES:
        needed = needed_cells(rules, rule, cell, number)
        return needed + _paired_with(rules, needed) if rule == engine.PAIR else needed
    if rule == engine.ONE_NUMBER:
        return []
    if rule == engine.CORNERED_CELL:
        around = [solvers.index[c] for c in problem.puzzle.board.neighbours(solvers.cells[cell])]
        return [i for i in around if not written[i] or _lacks_a_side(written, written[i])]
    ends = _nearest_written(written, number)
    if rule in (engine.GIVEN_LINK, engine.LAST_FREE_CELL):
        return [i for i in ends if abs(written[i] - number) == 1]
    return ends


def _paired_with(rules: engine.Rules, cells: list[int]) -> list[int]:
    """Both cells of each pair that holds one of these, though the move may need only one."""
    numbers = range(1, len(rules.written) + 1)
    homes = Counter(tuple(cells_for(rules, engine.CORRIDOR, number)) for number in numbers)
    pairs = [home for home, count in homes.items() if len(home) == count == 2]
    return [cell for pair in pairs if not set(pair).isdisjoint(cells) for cell in pair]


def _lacks_a_side(written: list[int], number: int) -> bool:
    return any(
        0 < side <= len(written) and side not in written for side in (number - 1, number + 1)
    )


def _nearest_written(written: list[int], number: int) -> list[int]:
    """The cells of the written numbers on either side of the gap that holds this one."""
    below = max((n for n in written if n < number), default=0)
    above = min((n for n in written if n > number), default=0)
    return [written.index(n) for n in (below, above) if n]


SOLVER = Solver(RULES, count, grade, steps, follows)
