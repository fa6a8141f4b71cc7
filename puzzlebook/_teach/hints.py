"""Chooses a puzzle's hint from the steps of its solve."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, takewhile

from puzzlebook._kinds.registry import solver_of
from puzzlebook._links.trial import fewest
from puzzlebook._puzzle.board import Edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Facts, Rule, Step

_COMPARED = 8
_COST_OF_A_PART = 0.01
"""Each forced step that a solver must follow counts as this share of the work that is left."""


def hints_for(puzzle: Puzzle) -> tuple[Step, ...]:
    """Where to look, and the move that comes of it. Both are true of every solution."""
    solver = solver_of(puzzle)
    if solver.hint:
        own = solver.hint(puzzle)
        return (replace(own, pointer=True), own) if own else ()
    steps = list(takewhile(lambda step: step.rule != FREE_CHOICE, solver.steps(puzzle)))
    moves = [at for at, step in enumerate(steps) if is_move(step)]
    wanted = _sticking_points(steps) or _least_obvious(puzzle, steps) or moves
    choices: list[tuple[Step, Step]] = []
    for n, first in enumerate(wanted):
        # A cross that forces nothing leaves the board looking the same, and the solver as stuck.
        if choices and any(map(is_move, [*steps[wanted[0] : first], *dict(choices).values()])):
            break
        made = steps[:first]
        open_now = (at for at in wanted[n:] if is_open(puzzle, made, steps[first:at], steps[at]))
        choices += [_with_move(puzzle, made, steps[at:]) for at in islice(open_now, _COMPARED)]
    if not choices:
        return ()
    look, move = min(choices, key=lambda pair: _work_left(puzzle, *pair))
    return replace(look, pointer=True), move


def printed_hints(puzzle: Puzzle) -> tuple[Step, Step]:
    """Where to look, and the move. Hints without a pointer end in their key step, which is both."""
    first, *rest = puzzle.hints
    return (first, rest[0]) if first.pointer and rest else (puzzle.hints[-1], puzzle.hints[-1])


def is_open(puzzle: Puzzle, made: Sequence[Step], skipped: Sequence[Step], step: Step) -> bool:
    """True if the step can be made out of turn, and for the reason that it gives."""
    if not skipped:
        return True
    looked_at = {cell for part in step.unfolded() for cell in (*part.cells, *part.marked)}
    later = facts_of(skipped)
    changed = Facts(on=later.on, placed=later.placed).cells
    return looked_at.isdisjoint(changed) and solver_of(puzzle).follows(puzzle, facts_of(made), step)


def is_move(step: Step) -> bool:
    """True if it adds to the answer, and does not only rule something out."""
    return bool(step.conclusion.on or step.conclusion.placed)


def as_hint(puzzle: Puzzle, steps: Sequence[Step], at: int) -> Step:
    """One step, with the board as it stands. An easy step also says why its crosses hold."""
    step, real = steps[at], _real_rules(puzzle)
    made = facts_of(steps[:at])
    lines = Counter(cell for link in (*made.on, *puzzle.links) for cell in link)
    in_view = {cell for part in step.unfolded() for cell in part.cells[:1] + part.marked}

    def is_shown(link: Edge, rule: str) -> bool:
        """Bookkeeping, and a cross beside a finished cell, only add clutter out of view."""
        is_live = max(lines[link[0]], lines[link[1]]) < 2
        return (is_live and rule in real) if in_view.isdisjoint(link) else (is_live or rule in real)

    crosses = tuple(e for s in steps[:at] for e in s.conclusion.off if is_shown(e, s.rule))
    premises = step.premises or tuple(crosses_needed(puzzle, steps[:at], step))
    return replace(step, known=replace(made, off=crosses), premises=premises)


def crosses_needed(puzzle: Puzzle, made: Sequence[Step], step: Step) -> list[Step]:
    """The earlier steps that ruled out exits of the place that an easy step looks at."""
    if step.level != "easy" or not step.conclusion.on:
        return []
    real, places = _real_rules(puzzle), set(step.cells if step.squares else step.cells[:1])
    crossing = [each for each in made if each.rule in real and not each.conclusion.on]
    near = [s for s in crossing if s.level == "easy" and places.intersection(s.conclusion.cells)]
    if not near:
        return []
    others = facts_of([each for each in made if each.conclusion.on])
    others += facts_of([each for each in crossing if each not in near])
    follows = solver_of(puzzle).follows
    return fewest(near, lambda some: follows(puzzle, others + facts_of(some), step))


def facts_of(steps: Sequence[Step]) -> Facts:
    return sum((step.conclusion for step in steps), Facts())


def _sticking_points(steps: Sequence[Step]) -> list[int]:
    """The steps that are not obvious. To someone who takes on a hard puzzle, medium ones are."""
    hard = [at for at, step in enumerate(steps) if LEVELS.index(step.level) >= LEVELS.index("hard")]
    return hard or [at for at, step in enumerate(steps) if step.level == "medium"]


def _least_obvious(puzzle: Puzzle, steps: Sequence[Step]) -> list[int]:
    """The costliest moves of an easy solve."""
    solver = solver_of(puzzle)
    cost = {rule.name: rule.cost for rule in solver.rules}
    moves = {at: step for at, step in enumerate(steps) if is_move(step)}
    cheapest = min((cost[step.rule] for step in moves.values()), default=0)
    costs = {
        at: (bool(crosses_needed(puzzle, steps[:at], step)), cost[step.rule])
        for at, step in moves.items()
        # Anybody sees the lines that the plainest rule draws on the empty board.
        if step.conclusion.placed
        or cost[step.rule] > cheapest
        or not solver.follows(puzzle, Facts(), step)
    }
    highest = max(costs.values(), default=None)
    return [at for at, each in costs.items() if each == highest]


def _with_move(puzzle: Puzzle, made: Sequence[Step], onward: Sequence[Step]) -> tuple[Step, Step]:
    """The first of the steps. If it only rules something out, the move is the line it forces."""
    look = as_hint(puzzle, [*made, onward[0]], len(made))
    if is_move(look):
        return look, look
    crossed, follows = [*made, onward[0]], solver_of(puzzle).follows
    for step in onward[1 : 1 + _COMPARED]:
        # What is easier than the step was not open before it, and so comes of it.
        is_easier = LEVELS.index(step.level) < LEVELS.index(look.level)
        if not (is_easier and follows(puzzle, facts_of(crossed), step)):
            continue
        if is_move(step):
            move = as_hint(puzzle, [*crossed, step], len(crossed))
            return look, replace(move, premises=(Step(look.rule, look.level, (), look.conclusion),))
        crossed.append(step)
    return look, look


def _work_left(puzzle: Puzzle, look: Step, move: Step) -> tuple[bool, float]:
    """The score of the puzzle with this move given."""
    found = move.conclusion
    clues, links = {**puzzle.clues, **dict(found.placed)}, puzzle.links.union(found.on)
    score = solver_of(puzzle).grade(replace(puzzle, clues=clues, links=links)).score
    return not is_move(move), score * (1 + _COST_OF_A_PART * len(list(look.unfolded())))


def _real_rules(puzzle: Puzzle) -> dict[str, Rule]:
    return {rule.name: rule for rule in solver_of(puzzle).rules if not rule.trivial}
