"""A puzzle's whole solve as a class is shown it: a picture and a reason for each step."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebook._kinds.registry import solver_of
from puzzlebook._puzzle.puzzle import Puzzle, answer_links
from puzzlebook._puzzle.steps import FREE_CHOICE, Facts, Step
from puzzlebook._teach.hints import as_hint, facts_of, is_move, real_rules


def shown_steps(puzzle: Puzzle) -> tuple[Step, ...]:
    """Each with the board as it stands. An easy cross is told with the move that needs it."""
    real, entered = real_rules(puzzle), puzzle.traits.entered
    steps = _to_its_solution(puzzle, solver_of(puzzle).steps(puzzle))
    hints = (
        as_hint(puzzle, steps, at)
        for at, step in enumerate(steps)
        if is_move(step) or (step.conclusion and step.level != "easy" and step.rule in real)
    )
    return tuple(replace(h, known=replace(h.known, off=entered(h.known).off)) for h in hints)


def _to_its_solution(puzzle: Puzzle, steps: Sequence[Step]) -> list[Step]:
    """Where a free choice leaves the solution that is printed, one step gives the rest of that."""
    links = answer_links(puzzle, puzzle.solution or ())
    numbers = {(cell, n) for line in puzzle.solution or () for n, cell in enumerate(line, 1)}
    for at, step in enumerate(steps):
        found = step.conclusion
        agrees = links >= {*found.on} and links.isdisjoint(found.off) and numbers >= {*found.placed}
        if step.rule == FREE_CHOICE and not agrees:
            made = facts_of(steps[:at])
            rest = Facts(on=tuple(sorted(links - {*made.on, *puzzle.links})))
            if puzzle.traits.written:
                left = numbers - {*made.placed, *puzzle.clues.items()}
                rest = Facts(placed=tuple(sorted(left)))
            return [*steps[:at], Step(FREE_CHOICE, "easy", (), rest)]
    return list(steps)
