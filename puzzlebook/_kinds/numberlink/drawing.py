"""Draws a Numberlink: the best of several sound ones, by their pairs and their pacing."""

from dataclasses import dataclass, replace
from functools import lru_cache

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.numberlink import limits
from puzzlebook._kinds.numberlink.composer import PairComposer
from puzzlebook._kinds.numberlink.engine import scorer
from puzzlebook._kinds.numberlink.grading import deductions, grade_of, pacing
from puzzlebook._kinds.numberlink.posing import lines_of, numbered_in_order
from puzzlebook._kinds.recipe import Effort, Range, Recipe
from puzzlebook._model.names import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook._model.puzzle import Puzzle

_MERIT_OF_A_PAIR = 3.0
_TINY = 20
"""A board of at most this many cells has so few puzzles that quick ones may be of any style."""
_SMALLEST = {
    "square": ((0, 0), (25, 4), (36, 4), (49, 6)),
    "hex": ((0, 0), (20, 4), (36, 6), (64, 8)),
}
"""For each level, the cells and the shorter side of the least plain board that readily has it."""


@dataclass(frozen=True)
class _Plan:
    starts: int
    """Fresh answers to try."""
    finds: int
    """Sound puzzles to choose among."""
    saving: Range
    """How many pairs fewer than usual to try for."""
    proof_turns: int


_PLANS: dict[Effort, _Plan] = {
    "quick": _Plan(starts=8, finds=1, saving=(0, 0), proof_turns=80),
    "normal": _Plan(starts=8, finds=4, saving=(0, 2), proof_turns=100),
    "thorough": _Plan(starts=40, finds=24, saving=(1, 2), proof_turns=150),
}


def draw(recipe: Recipe, rng: Rng) -> Puzzle | None:
    plan = _PLANS[recipe.effort]
    composer = PairComposer(recipe.board, LEVELS.index(recipe.level or "easy"), rng)
    fewest, most = limits.pair_range(recipe)
    any_style = composer.size <= _TINY and recipe.effort == "quick" and rng.below(3) > 0
    if recipe.pairs:
        pairs = fewest = rng.between(fewest, most)
    else:
        pairs = min(limits.usual_pairs(recipe) + any_style * rng.below(2), most)
        fewest = max(fewest, min(pairs, 3), pairs - rng.between(*plan.saving))
    weights = [0 if any_style else weight for weight in _weights(composer.size, rng)]
    found: list[tuple[float, Puzzle]] = []
    for start in range(plan.starts):
        dominoes = limits.needs_dominoes(recipe, pairs)
        least = 2 if dominoes and limits.allows_dominoes(recipe) else 3
        started = composer.start(pairs, least, weights) and composer.lines.count <= most
        if started and composer.repair(plan.proof_turns) and (rated := _rate(composer)):
            found.append(rated)
            pairs = max(composer.lines.count - 1, fewest)
            if len(found) == plan.finds:
                break
        elif not found and (recipe.pairs or not started or (recipe.shape and start % 2)):
            pairs = min(pairs + 1, most)
    return max(found, key=lambda rated: rated[0])[1] if found else None


def ready_levels(recipe: Recipe) -> tuple[Level, ...]:
    if recipe.shape or recipe.pairs:
        return _tried_levels(replace(recipe, level=None, effort="quick"))
    cells, side = len(recipe.board.cells), min(recipe.rows, recipe.cols)
    needs = zip(DEDUCTION_LEVELS, _SMALLEST[recipe.grid], strict=True)
    return tuple(level for level, (area, width) in needs if cells >= area and side >= width)


@lru_cache(maxsize=64)
def _tried_levels(recipe: Recipe) -> tuple[Level, ...]:
    """Size says little of a narrow shape or of many pairs, so try each level that it allows."""
    plain = ready_levels(replace(recipe, shape=None, pairs=None))
    trials = [replace(recipe, level=level) for level in plain]
    made = [level for level, trial in zip(plain, trials, strict=True) if _is_readily_made(trial)]
    return tuple(made) or plain[:1]


def _is_readily_made(recipe: Recipe) -> bool:
    """Two of three candidates must succeed, since one may be luck."""
    fewest, most = limits.pair_range(recipe)
    if fewest > most:
        return False
    made = (draw(recipe, recipe.stream("", candidate)) is not None for candidate in range(3))
    first, second = next(made), next(made)
    return first if first == second else next(made)


def _weights(cells: int, rng: Rng) -> list[int]:
    """Weights that give the look of published boards, varied from one puzzle to the next.

    A large board needs its ends further apart than theirs, or its proof would take seconds.
    """
    weights = {
        scorer.SPAN: max(3, cells // 28),
        scorer.RIM_END: -8 - cells // 40,
        scorer.CLOSE_ENDS: rng.between(1, 7),
        scorer.SHORT_LINE: -3,
        scorer.STRAIGHT_LINE: -16,
        scorer.BEND: -rng.between(0, 4),
    }
    return [weights[term] for term in sorted(weights)]


def _rate(composer: PairComposer) -> tuple[float, Puzzle] | None:
    """The composer's puzzle, graded as any other would be, and its merit."""
    tables = composer.tables
    tables.solver.marks.reset(composer.ends, True, True)
    solve = list(deductions(tables.solver))
    grade = grade_of(solve, tables.solver.marks.open_count())
    if grade.level != LEVELS[composer.level]:
        return None
    ends = zip(tables.board.cells, composer.ends, strict=True)
    clues = numbered_in_order({cell: pair for cell, pair in ends if pair})
    puzzle = Puzzle(kind="numberlink", board=tables.board, clues=clues)
    return pacing(solve) - _MERIT_OF_A_PAIR * (len(clues) // 2), replace(
        puzzle,
        solution=lines_of(puzzle, tables.steps_of(composer.lines.routing())),
        solution_count=1,
        count_exact=True,
        level=grade.level,
        score=grade.score,
    )
