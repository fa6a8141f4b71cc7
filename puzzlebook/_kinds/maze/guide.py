"""A maze's hint and walkthrough, chosen from the steps of its solve."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, Facts, Reason, Step


def hint(steps: Sequence[Step]) -> Step | None:
    """The fork that misleads most, and a cell to aim for that is halfway along."""
    sure = list(takewhile(lambda step: step.rule != FREE_CHOICE, steps))
    forks = [(step, step.reason) for step in sure if step.reason and step.conclusion.off]
    if not forks:
        return None
    worst, reason = max(forks, key=lambda fork: fork[1].counts)
    links = [link for step in sure for link in step.conclusion.on]
    halfway = links[len(links) // 2][0]
    return replace(worst, reason=Reason("maze-hint", (*reason.cells, (halfway,))))


def walkthrough(puzzle: Puzzle, steps: Sequence[Step]) -> list[Step]:
    """Up to the first fork, past two forks with their wrong turns shaded, and on to the end.

    There is none unless the first wrong turn is long enough to look like a way.
    """
    forks = [at for at, step in enumerate(steps) if step.conclusion.off]
    if len(forks) < 2 or forks[0] == 0 or len(_wrong_cells(puzzle, steps[forks[0]])) < 3:
        return []

    def drawn(start: int, stop: int | None) -> Facts:
        return Facts(tuple(link for step in steps[start:stop] for link in step.conclusion.on))

    def past(at: int, stop: int, key: str) -> Step:
        fork = steps[at]
        shaded = _wrong_cells(puzzle, fork)
        return replace(fork, cells=shaded, conclusion=drawn(at, stop), reason=Reason(key))

    first, second = forks[:2]
    return [
        replace(steps[0], cells=(), conclusion=drawn(0, first)),
        past(first, second, "maze-dead-end"),
        past(second, second + 1, "maze-again"),
        Step("last", "easy", (), drawn(second + 1, None)),
    ]


def _wrong_cells(puzzle: Puzzle, fork: Step) -> tuple[Cell, ...]:
    cells = [cell for cell in Facts(fork.conclusion.off).cells if cell not in fork.cells]
    for cell in cells:
        cells += [b for b in puzzle.board.neighbours(cell) if b not in (*cells, *fork.cells)]
    return tuple(cells)
