"""Chooses a puzzle's hint from the steps of its solve.

It is a step that is open when the obvious moves run out: those of the levels below the puzzle's,
or on an easy puzzle those of the plainest rules. Of several, it leaves the least work.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, islice, takewhile
from math import dist

from puzzlebook._kinds.registry import solver_of
from puzzlebook._links.trial import fewest
from puzzlebook._puzzle.board import Edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Facts, Step

NEAR = 1.5
"""In cells. Places closer than this are taken in at one look."""
_COMPARED = 8
_IDEAS_COMPARED = 16
"""One idea often holds in many places at once."""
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
    by_idea = any(map(_is_hard, steps)) and _rests_on_an_idea(steps[wanted[0]])
    compared = _IDEAS_COMPARED if by_idea else _COMPARED
    choices: list[tuple[Step, Step]] = []
    for n, first in enumerate(wanted):
        # A cross that forces nothing leaves the board looking the same, and the solver as stuck.
        if choices and any(map(is_move, [*steps[wanted[0] : first], *dict(choices).values()])):
            break
        made = steps[:first]
        open_now = (
            at
            for at in wanted[n:]
            if is_open(puzzle, made, steps[first:at], steps[at])
            or (by_idea and _needs_no_marks(puzzle, steps[at]))
        )
        choices += [_with_move(puzzle, made, steps[at:]) for at in islice(open_now, compared)]
    if not choices:
        return ()
    if by_idea:
        # The score counts such steps as cheap, and so cannot tell which of them frees the most.
        left = [
            (not is_move(move), _left_when_stuck_again(puzzle, move), _is_hard(look))
            for look, move in choices
        ]
        choices = [pair for pair, each in zip(choices, left, strict=True) if each == min(left)]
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
    step, real, made = steps[at], real_rules(puzzle), facts_of(steps[:at])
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
    real, places = real_rules(puzzle), set(step.cells if step.squares else step.cells[:1])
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
    """The steps that are not obvious. On a hard puzzle, most medium ones are."""
    hard = [at for at, step in enumerate(steps) if _is_hard(step)]
    if not hard:
        return [at for at, step in enumerate(steps) if step.level == "medium"]
    return [at for at, step in enumerate(steps) if _stops_a_good_solver(step)] or hard


def _is_hard(step: Step) -> bool:
    return step.level not in ("easy", "medium")


def _stops_a_good_solver(step: Step) -> bool:
    return _rests_on_an_idea(step) or (_is_hard(step) and not _is_seen_at_a_glance(step))


def _rests_on_an_idea(step: Step) -> bool:
    """A medium step that starts from a general truth, which no mark on the board shows."""
    return step.level == "medium" and any(not (p.conclusion or p.cells) for p in step.premises)


def _needs_no_marks(puzzle: Puzzle, step: Step) -> bool:
    return _rests_on_an_idea(step) and solver_of(puzzle).follows(puzzle, Facts(), step)


def _is_seen_at_a_glance(step: Step) -> bool:
    """A what-if that goes wrong at once, right beside the try."""
    if step.chain or not (step.supposed and step.marked and step.reason):
        return False
    wrong = [*step.marked, *(cell for some in step.reason.cells for cell in some)]
    return all(any(dist(cell, tried) < NEAR for tried in step.supposed.cells) for cell in wrong)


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
    score = solver_of(puzzle).grade(_given(puzzle, move.conclusion)).score
    return not is_move(move), score * (1 + _COST_OF_A_PART * len(list(look.unfolded())))


def _left_when_stuck_again(puzzle: Puzzle, move: Step) -> int:
    """How much of the answer is missing after this move and the obvious ones that it frees."""
    steps = solver_of(puzzle).steps(_given(puzzle, move.conclusion))
    left = facts_of(list(dropwhile(lambda step: not _stops_a_good_solver(step), steps)))
    return len(left.on) + len(left.placed)


def _given(puzzle: Puzzle, found: Facts) -> Puzzle:
    clues, links = {**puzzle.clues, **dict(found.placed)}, puzzle.links.union(found.on)
    return replace(puzzle, clues=clues, links=links)


def real_rules(puzzle: Puzzle) -> set[str]:
    """Those that are more than bookkeeping."""
    return {rule.name for rule in solver_of(puzzle).rules if not rule.trivial}
