"""A small puzzle solved in a few pictures, each of which shows one idea."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from puzzlebook._kinds.registry import kind_named, solver_of
from puzzlebook._kinds.samples import small_recipe, unique_puzzles
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle, answer_links
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook._teach.hints import crosses_needed, facts_of, is_move, is_open

FEWEST_PICTURES, MOST_PICTURES = 4, 6
_SEED = "walkthroughs"
_SIDES = (4, 5, 6)
_COMPARED = 24
_MOST_MOVES, _MOST_NUMBERS = 4, 2
"""In one picture."""


def walkthroughs(kind: str, grid: Grid, fill: bool, boards: Sequence[Puzzle] = ()) -> list[Puzzle]:
    """A few, the clearest first, from the boards or else from new ones of the smallest size.

    Each has a step for each picture, and the last completes it.
    """
    for some in chain([boards], _new_boards(kind, grid)):
        solved = [_pictured(replace(puzzle, kind=kind, fill=fill)) for puzzle in some]
        if found := [each for each in solved if len(each.steps) >= FEWEST_PICTURES]:
            return sorted(found, key=_merit, reverse=True)
    return []


def _new_boards(kind: str, grid: Grid) -> Iterator[Iterable[Puzzle]]:
    for side in _SIDES:
        recipe = replace(small_recipe(kind, side, "easy"), grid=grid)
        if side >= recipe.traits.smallest_side:
            yield islice(unique_puzzles(recipe, _SEED), _COMPARED)


def _pictured(puzzle: Puzzle) -> Puzzle:
    """Without steps if the rules do not finish it."""
    own = kind_named(puzzle.kind).solver.walkthrough
    pictures = list(own(puzzle) if own else _pictures(puzzle))
    shown = facts_of(pictures)
    links = answer_links(puzzle, puzzle.solution or ())
    is_whole = {*shown.on, *puzzle.links} == links or shown.placed
    steps = [replace(step, known=facts_of(pictures[:n])) for n, step in enumerate(pictures)]
    return replace(puzzle, steps=tuple(steps) if is_whole else ())


def _pictures(puzzle: Puzzle) -> Iterator[Step]:
    left = list(solver_of(puzzle).steps(puzzle))
    made: list[Step] = []
    shown: list[Step] = []
    for _ in range(MOST_PICTURES - 1):
        first = next(filter(is_move, left), None)
        if first is None:
            return
        made += [left.pop(0) for _ in range(left.index(first))]
        crosses = [each for each in crosses_needed(puzzle, made, first) if each not in shown]
        alike = [first] if crosses else _alike(puzzle, made, left, shown)
        if len(alike) == sum(map(is_move, left)):
            break
        made, left, shown = made + alike, [s for s in left if s not in alike], shown + crosses
        yield _picture(puzzle, alike, crosses)
    rest = facts_of(left)
    yield Step("last", "easy", (), Facts(on=rest.on, placed=rest.placed))


def _alike(
    puzzle: Puzzle, made: Sequence[Step], left: Sequence[Step], shown: Sequence[Step]
) -> list[Step]:
    """The next move, and all others that its sentence explains as the board stands."""
    first, *later = left
    alike, seen = [first], [*filter(is_move, made), *shown]
    for n, step in enumerate(later):
        has_room = len(alike) < (_MOST_NUMBERS if first.conclusion.placed else _MOST_MOVES)
        if has_room and is_move(step) and _idea(puzzle, step) == _idea(puzzle, first):
            skipped = [each for each in later[:n] if each not in alike]
            follows = solver_of(puzzle).follows(puzzle, facts_of(seen + alike), step)
            alike += [step] * (follows and is_open(puzzle, seen + alike, skipped, step))
    return alike


def _picture(puzzle: Puzzle, moves: Sequence[Step], crosses: Sequence[Step]) -> Step:
    first, found = moves[0], facts_of(moves)
    return replace(
        first,
        # The sentence for numbers is about the first of them.
        cells=first.cells if found.placed else tuple(move.cells[0] for move in moves),
        squares=tuple(square for step in (*crosses, *moves) for square in step.squares),
        conclusion=Facts(found.on, facts_of(crosses).off, found.placed),
        reason=first.reason and replace(first.reason, key=_idea(puzzle, first)),
        premises=tuple(crosses),
        marked=(),
    )


def _idea(puzzle: Puzzle, step: Step) -> str:
    key = step.reason.key if step.reason else step.rule
    if key != "two-exits":
        return key
    row, ways = step.cells[0][0], puzzle.graph.neighbours(step.cells[0])
    is_corner = len(ways) == 2 and sum(cell[0] == row for cell in ways) == 1
    return "corner" if is_corner and puzzle.board.grid == "square" else key


def _merit(puzzle: Puzzle) -> float:
    """Many ideas, one to a picture and none twice, and little left for the last."""
    *pictures, last = puzzle.steps
    ideas = [tuple(_idea(puzzle, part) for part in each.premises or [each]) for each in pictures]
    faults = len(ideas) - len(set(ideas)) + sum(len(idea) - 1 for idea in ideas)
    faults += len(puzzle.steps) % 2 + 2 * bool(puzzle.board.walls)
    leap = len(last.conclusion) / len(facts_of(puzzle.steps))
    return len(set(ideas)) - faults - 8 * max(0, leap - 0.25)
