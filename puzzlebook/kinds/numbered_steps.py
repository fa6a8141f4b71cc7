"""The solve of a Hidato or Numbrix, told one number at a time."""

from puzzlebook.engine.arrays import to_list
from puzzlebook.engine.numbers import rules as engine
from puzzlebook.engine.numbers.evidence import cells_for, makes_move, needed_cells
from puzzlebook.kinds.numbered_grading import RULES, Chooser
from puzzlebook.kinds.numbered_posing import Posed, posed, posed_in_standard_form
from puzzlebook.model.puzzle import Puzzle
from puzzlebook.model.steps import FREE_CHOICE, Facts, Step

_RULE_INDEX = {rule.name: i for i, rule in enumerate(RULES)}


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    # The standard form, so that free choices are those that the grade was given for.
    problem = posed_in_standard_form(puzzle)
    rules, chooser = problem.started(), Chooser(problem)
    told: list[Step] = []
    cell = 0
    while rules.left:
        rule = rules.find_cheapest()
        if rule >= 0:
            cell, number = _nearest_move(rules, cell)
            told.append(_step(problem, rule, cell, number))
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
    for place, number in step.conclusion.placed:
        if not makes_move(rules, rule, index[place], number):
            return False
        shown = {index[cell] for cell, _ in step.supposed.placed} | {index[place]}
        if rule >= engine.SHORT_TRIAL and not shown.issuperset(cells_for(rules, rule, number)):
            return False
    return True


def _nearest_move(rules: engine.Rules, last_cell: int) -> tuple[int, int]:
    """A person carries on near the number just written."""
    moves, distance = rules.moves, rules.tables.distances(last_cell)
    found = [(moves.cells[i], moves.numbers[i]) for i in range(moves.count)]
    return min(found, key=lambda move: (distance[move[0]], move[1]))


def _step(problem: Posed, rule: int, cell: int, number: int) -> Step:
    rules, places = problem.solvers.rules, problem.solvers.cells
    printed = problem.number(number)
    tried = cells_for(rules, rule, number) if rule >= engine.SHORT_TRIAL else []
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
        return needed_cells(rules, rule, cell, number)
    if rule == engine.ONE_NUMBER:
        return []
    if rule == engine.CORNERED_CELL:
        around = [solvers.index[c] for c in problem.puzzle.board.neighbours(solvers.cells[cell])]
        return [i for i in around if not written[i] or _lacks_a_side(written, written[i])]
    ends = _nearest_written(written, number)
    if rule in (engine.GIVEN_LINK, engine.LAST_FREE_CELL):
        return [i for i in ends if abs(written[i] - number) == 1]
    return ends


def _lacks_a_side(written: list[int], number: int) -> bool:
    return any(
        0 < side <= len(written) and side not in written for side in (number - 1, number + 1)
    )


def _nearest_written(written: list[int], number: int) -> list[int]:
    """The cells of the written numbers on either side of the gap that holds this one."""
    below = max((n for n in written if n < number), default=0)
    above = min((n for n in written if n > number), default=0)
    return [written.index(n) for n in (below, above) if n]
