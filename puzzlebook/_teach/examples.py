"""Small puzzles that a book shows rather than sets: worked examples and lessons."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice

from puzzlebook._kinds.registry import kind_named, solver_of
from puzzlebook._kinds.samples import EXAMPLE_SEED, ends_touch, small_recipe, unique_puzzles
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step
from puzzlebook._teach.hints import as_hint

_EXAMPLE_SIZES = ((4, 4), (3, 3), (2, 3))
_EXAMPLES_COMPARED = 10
_MOST_LESSONS = 3
_LESSON_SIDES = (5, 6, 7, 8)
_LESSON_BOARDS_A_SIDE = 20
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


def ideas_needed(kind: str, puzzles: Iterable[Puzzle], hinted_rules: Iterable[str]) -> list[str]:
    """The few rules above easy that these puzzles and hints lean on most, cheapest first."""
    solver = kind_named(kind).solver
    if solver.walkthrough:
        # It is not solved by deduction, so its harder puzzles need no new idea.
        return []
    used = solver.rules_used or (lambda puzzle: {step.rule for step in solver.steps(puzzle)})
    uses = Counter(chain(hinted_rules, *map(used, puzzles)))
    rules = [rule for rule in solver.rules if rule.name in uses and rule.level != "easy"]
    rules.sort(key=lambda rule: -uses[rule.name] * rule.cost)
    # Each level's weightiest idea comes before any level's second.
    turn = {rule: [r.level for r in rules[:n]].count(rule.level) for n, rule in enumerate(rules)}
    kept = sorted(rules, key=turn.__getitem__)[:_MOST_LESSONS]
    return [rule.name for rule in sorted(kept, key=lambda rule: rule.cost)]


def lesson(kind: str, rule_name: str, boards: Sequence[Puzzle] = ()) -> Puzzle | None:
    """A small puzzle whose one hint shows a rule with little else in view."""
    best = plainest_use(kind, rule_name, boards, _LESSON_BOARDS_A_SIDE)
    is_clear = best and sum(bool(step.reason) for step in best.hints[0].chain) <= _LONGEST_CHAIN
    return best if is_clear else None


def plainest_use(kind: str, rule_name: str, boards: Sequence[Puzzle], tries: int) -> Puzzle | None:
    """On one of the boards, or else on new ones of the smallest size that shows the rule."""
    for some in chain([boards], _new_boards(kind, rule_name, tries)):
        solves = ((puzzle, solver_of(puzzle).steps(puzzle)) for puzzle in some)
        uses = [
            (puzzle, steps, at)
            for puzzle, steps in solves
            for at, step in enumerate(steps)
            if step.rule == rule_name
        ]
        if uses:
            puzzle, steps, at = min(uses, key=lambda use: _clutter(use[1][use[2]]))
            return replace(puzzle, kind=kind, hints=(as_hint(puzzle, steps, at),))
    return None


def _clutter(step: Step) -> int:
    # A hard step within a what-if has places of its own, which one picture cannot also shade.
    hard = sum(each.level != "easy" for each in step.chain) if step.supposed else 0
    return _CLUTTER_OF_A_HARD_PART * hard + sum(3 + len(each.cells) for each in step.unfolded())


def _new_boards(kind: str, rule_name: str, tries: int) -> Iterator[Iterable[Puzzle]]:
    level = next(rule.level for rule in kind_named(kind).solver.rules if rule.name == rule_name)
    for side in _LESSON_SIDES:
        recipe = small_recipe(kind, side, level)
        if level in recipe.generator.levels(recipe):
            yield unique_puzzles(recipe, EXAMPLE_SEED, tries)
