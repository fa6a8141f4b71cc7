"""Small puzzles that a book shows rather than sets: worked examples and lessons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

from puzzlebook._kinds.registry import kind_named, solver_of
from puzzlebook._kinds.samples import EXAMPLE_SEED, ends_touch, small_recipe, unique_puzzles
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level, Step
from puzzlebook._teach.hints import as_hint

_EXAMPLE_SIZES = ((4, 4), (3, 3), (2, 3))
_EXAMPLES_COMPARED = 10
_LESSON_SIDES = (5, 6, 7, 8)
_LESSON_BOARDS_A_SIDE = 20
_LESSONS_COMPARED = 6
_CLUTTER_OF_A_HARD_PART = 20
_LONGEST_CHAIN = 6
"""A picture of more forced steps cannot be followed."""


@cache
def example(kind: str, grid: Grid) -> Puzzle:
    return kind_named(kind).generator.example(kind, grid)


def plain_examples(kind: str, grid: Grid, most_cells: int) -> list[Puzzle]:
    """A few examples without walls or holes, the best first, on the largest small board allowed."""
    fitting = (size for size in _EXAMPLE_SIZES if size[0] * size[1] <= most_cells)
    rows, cols = next(fitting, _EXAMPLE_SIZES[-1])
    recipe = small_recipe(kind, cols, "easy")
    recipe = replace(recipe, rows=max(rows, recipe.traits.smallest_side), grid=grid)
    found = islice(unique_puzzles(recipe, EXAMPLE_SEED), _EXAMPLES_COMPARED)
    ranked = sorted(found, key=lambda puzzle: (ends_touch(puzzle), len(puzzle.clues)))
    return [replace(puzzle, kind=kind) for puzzle in ranked]


@cache
def lesson(kind: str, rule_name: str) -> Puzzle | None:
    """A small puzzle whose one hint shows a rule with little else in view."""
    level = next(rule.level for rule in kind_named(kind).solver.rules if rule.name == rule_name)
    found = islice(_lessons(kind, level, rule_name), _LESSONS_COMPARED)
    best = min(found, key=lambda taught: _clutter(taught.hints[0]), default=None)
    if best is None or sum(bool(step.reason) for step in best.hints[0].chain) > _LONGEST_CHAIN:
        return None
    return replace(best, kind=kind)


def _clutter(step: Step) -> int:
    # A hard step within a what-if has places of its own, which one picture cannot also shade.
    hard = sum(each.level != "easy" for each in step.chain) if step.supposed else 0
    return _CLUTTER_OF_A_HARD_PART * hard + sum(3 + len(each.cells) for each in step.unfolded())


def _lessons(kind: str, level: Level, rule_name: str) -> Iterator[Puzzle]:
    """The rule's plainest use in each of many boards, until a size of board has shown any."""
    for side in _LESSON_SIDES:
        recipe = small_recipe(kind, side, level)
        if level not in recipe.generator.levels(recipe):
            continue
        shown = False
        for puzzle in unique_puzzles(recipe, EXAMPLE_SEED, _LESSON_BOARDS_A_SIDE):
            steps = solver_of(puzzle).steps(puzzle)
            uses = [(_clutter(step), n) for n, step in enumerate(steps) if step.rule == rule_name]
            if uses:
                shown, (_, at) = True, min(uses)
                yield replace(puzzle, hints=(as_hint(puzzle, steps, at),))
        if shown:
            return
