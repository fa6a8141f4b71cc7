"""Chooses a puzzle's hints from the steps of its solve."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from puzzlebook._kinds.registry import solver_of
from puzzlebook._links.trial import fewest
from puzzlebook._puzzle.board import Edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Facts, Rule, Step


def hints_from(puzzle: Puzzle, solve: Sequence[Step]) -> tuple[Step, ...]:
    """Where to look, that step in full, and the next hard one. All are true of every solution."""
    steps = list(takewhile(lambda step: step.rule != FREE_CHOICE, solve))
    chosen = _hard_steps(steps) or _least_obvious(puzzle, steps)
    hints = [as_hint(puzzle, steps, at) for at in chosen]
    return (replace(hints[0], pointer=True), *hints) if hints else ()


def rules_needed(puzzle: Puzzle, solve: Sequence[Step] = ()) -> set[str]:
    """The rules that its solve uses, without the trivial ones. Passing the solve saves time."""
    solve = solve or solver_of(puzzle).steps(puzzle)
    return {step.rule for step in solve} & _real_rules(puzzle).keys()


def as_hint(puzzle: Puzzle, steps: Sequence[Step], at: int) -> Step:
    """One step, with the board as it stands. An easy step also says why its crosses hold."""
    step, real = steps[at], _real_rules(puzzle)
    made = _sum(steps[:at])
    lines = Counter(cell for link in (*made.on, *puzzle.links) for cell in link)
    in_view = {cell for each in step.unfolded() for cell in each.cells[:1] + each.marked}

    def is_shown(link: Edge, rule: str) -> bool:
        """Bookkeeping, and a cross beside a finished cell, only add clutter out of view."""
        is_open = max(lines[link[0]], lines[link[1]]) < 2
        return (is_open and rule in real) if in_view.isdisjoint(link) else (is_open or rule in real)

    crosses = tuple(e for s in steps[:at] for e in s.conclusion.off if is_shown(e, s.rule))
    premises = step.premises or tuple(_crosses_needed(puzzle, steps, at))
    return replace(step, known=replace(made, off=crosses), premises=premises)


def _hard_steps(steps: Sequence[Step]) -> list[int]:
    """The first step above easy, and the next of the highest level at which a solver sticks."""
    hard = [at for at, step in enumerate(steps) if step.level != "easy"]
    if not hard:
        return []
    first = hard[0]
    top = max((steps[at].level for at in hard), key=LEVELS.index)
    later = [at for at in hard[1:] if steps[at].level == top]
    if steps[first].level != top:
        return [first, later[0]]
    # A step soon after the first, by the same rule, is often the same thought again.
    rule, soon = steps[first].rule, first + len(steps) // 8
    return [first, *([at for at in later if at > soon or steps[at].rule != rule] or later)[:1]]


def _is_routine(step: Step) -> bool:
    return step.level == "easy" and bool(step.conclusion.on or step.conclusion.placed)


def _least_obvious(puzzle: Puzzle, steps: Sequence[Step]) -> list[int]:
    """For an easy solve: one of its costliest steps, and another well after it."""
    solver, real = solver_of(puzzle), _real_rules(puzzle)
    moves = [at for at, step in enumerate(steps) if step.rule in real and _is_routine(step)]
    cheapest = min((real[steps[at].rule].cost for at in moves), default=0)
    costs = {
        at: (bool(_crosses_needed(puzzle, steps, at)), real[steps[at].rule].cost)
        for at in moves
        # Anybody sees the lines that the plainest rule draws on the empty board.
        if steps[at].conclusion.placed
        or real[steps[at].rule].cost > cheapest
        or not solver.follows(puzzle, Facts(), steps[at])
    }
    highest = max(costs.values(), default=None)
    top = [at for at, cost in costs.items() if cost == highest]
    if not top:
        return []
    # Where all steps are alike, the first ones need no help.
    first = top[len(top) // 3 if len(top) == len(costs) else 0]
    return [first, *[at for at in top if at > first + len(steps) // 4][:1]]


def _crosses_needed(puzzle: Puzzle, steps: Sequence[Step], at: int) -> list[Step]:
    """The earlier steps that ruled out exits of the cell that an easy step looks at."""
    step, real = steps[at], _real_rules(puzzle)
    if step.level != "easy" or not step.conclusion.on:
        return []
    crossing = [each for each in steps[:at] if each.rule in real and not each.conclusion.on]
    near = [each for each in crossing if step.cells[0] in each.conclusion.cells]
    if not near:
        return []
    others = _sum([each for each in steps[:at] if each.conclusion.on])
    others += _sum([each for each in crossing if each not in near or each.level != "easy"])
    follows = solver_of(puzzle).follows
    easy = [each for each in near if each.level == "easy"]
    return fewest(easy, lambda some: follows(puzzle, others + _sum(some), step))


def _real_rules(puzzle: Puzzle) -> dict[str, Rule]:
    return {rule.name: rule for rule in solver_of(puzzle).rules if not rule.trivial}


def _sum(steps: Sequence[Step]) -> Facts:
    return sum((step.conclusion for step in steps), Facts())
