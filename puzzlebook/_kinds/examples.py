"""Small puzzles that a book shows rather than sets: worked examples, lessons and the watermark."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from puzzlebook._kinds import family
from puzzlebook._kinds.hints import as_hint
from puzzlebook._kinds.recipe import Recipe
from puzzlebook._kinds.solving import counted, graded
from puzzlebook._model.board import Grid
from puzzlebook._model.names import Kind, Level
from puzzlebook._model.puzzle import Puzzle

_SEED = "examples"
_CANDIDATES = 150
_EXAMPLES_COMPARED = 10
_LESSON_SIDES = (5, 6, 7, 8)
_LESSON_BOARDS_A_SIDE = 20
_LESSONS_COMPARED = 4
_WATERMARKS_COMPARED = 8


@cache
def example(kind: Kind, grid: Grid) -> Puzzle:
    """A unique, easy puzzle that shows what its kind is about."""
    side = 5 if kind in ("gated", "numberlink") else 4
    walls = (2, 2) if kind == "zip" else None
    pairs = (3, 4) if (kind, grid) == ("numberlink", "square") else None
    recipe = _small(kind, side, "easy")
    recipe = replace(recipe, grid=grid, walls=walls, pairs=pairs, gate_every=(4, 4))
    draws = _unique_draws(recipe, _SEED)
    if kind == "gated":
        return min(draws, key=_gated_awkwardness)
    return min(islice(draws, _EXAMPLES_COMPARED), key=lambda p: (_ends_touch(p), len(p.clues)))


@cache
def lesson(kind: Kind, rule_name: str) -> Puzzle | None:
    """A small puzzle whose one hint shows a rule with little else in view."""
    level = next(rule.level for rule in family(kind).rules if rule.name == rule_name)
    # Gated and Zip share their rules, and a Zip is the plainer board to learn on.
    source: Kind = "zip" if kind == "gated" else kind
    found = islice(_lessons(source, level, rule_name), _LESSONS_COMPARED)
    plainest = min(found, key=_clutter, default=None)
    return plainest and replace(plainest, kind=kind)


def lesson_in(puzzle: Puzzle, rule_name: str) -> Puzzle | None:
    """The puzzle with its first use of a rule as its one hint. Some are too rare for `lesson`."""
    steps = family(puzzle.kind).steps(puzzle)
    at = next((i for i, step in enumerate(steps) if step.rule == rule_name), None)
    return None if at is None else replace(puzzle, hints=(as_hint(puzzle, steps, at),))


def watermark(seed: str) -> Puzzle:
    """The most winding of a few Zips."""
    recipe = replace(_small("zip", 7, "medium"), symmetry="auto")
    return max(islice(_unique_draws(recipe, f"cover {seed}"), _WATERMARKS_COMPARED), key=_turns)


def _ends_touch(puzzle: Puzzle) -> bool:
    """Two black discs side by side read as one blot, and hide a wall between them."""
    return any(line[-1] in puzzle.board.around(line[0]) for line in puzzle.solution or ())


def _gated_awkwardness(puzzle: Puzzle) -> int:
    """Least for about four gaps of four, in a compact shape with a notch or two."""
    size = 2 * abs(len(puzzle.board.cells) - 17)
    return size + abs(len(puzzle.board.holes) - 3) + 3 * _ends_touch(puzzle)


def _small(kind: Kind, side: int, level: Level) -> Recipe:
    return Recipe(
        kind=kind, rows=side, cols=side, level=level, effort="quick", symmetry="none", walls=(0, 0)
    )


def _unique_draws(recipe: Recipe, seed: str, candidates: int = _CANDIDATES) -> Iterator[Puzzle]:
    for candidate in range(candidates):
        puzzle = family(recipe.kind).draw(recipe, recipe.stream(seed, candidate))
        if puzzle is not None and puzzle.solution_count is None:
            puzzle = graded(counted(puzzle, 2))
        if puzzle is not None and puzzle.solution_count == 1 and puzzle.count_exact:
            yield puzzle


def _clutter(taught: Puzzle) -> int:
    return len(taught.hints[0].known) + len(taught.hints[0].cells)


def _lessons(kind: Kind, level: Level, rule_name: str) -> Iterator[Puzzle]:
    """The rule's first use in each of many boards, until a size of board has shown any."""
    for side in _LESSON_SIDES:
        recipe = _small(kind, side, level)
        if level not in family(kind).levels(recipe):
            continue
        shown = False
        for puzzle in _unique_draws(recipe, _SEED, _LESSON_BOARDS_A_SIDE):
            if taught := lesson_in(puzzle, rule_name):
                shown = True
                yield taught
        if shown:
            return


def _turns(puzzle: Puzzle) -> int:
    line = puzzle.solution[0] if puzzle.solution else ()
    return sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(line, line[2:], strict=False))
