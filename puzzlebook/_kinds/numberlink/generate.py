"""Generates a Numberlink: the best of several unique ones, by their pairs and their pacing."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Effort, Generator, Recipe, RecipeError
from puzzlebook._kinds.numberlink.kind import NumberlinkOptions
from puzzlebook._kinds.partners import check_symmetry, choose_partners, partner_choices
from puzzlebook._kinds.samples import plainest, tried_levels
from puzzlebook._model.values import Range
from puzzlebook._puzzle.board import Board, Grid, cell_name
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook._puzzle.structure import colour, colour_surplus, dead_ends, parts

_SIDES = range(4, 16)
_PAIRS_PER_THOUSAND_CELLS = {"easy": 82, "medium": 62, "hard": 55, "expert": 55}
_SMALLEST_WITHOUT_DOMINOES = 7
_NO_SYMMETRY = ("auto", "none")
"""Most composed boards have none, and a symmetric one takes several times as long."""

_STARTS_FOR_A_COUNT = 3
"""On a shape, or within a range of pairs, so many failures add a pair."""
_TINY = 20
"""A board of at most this many cells has so few puzzles that quick ones may be of any style."""
_SMALLEST = {
    "square": ((0, 0), (25, 4), (36, 4), (49, 6)),
    "hex": ((0, 0), (20, 4), (36, 6), (64, 8)),
}
"""For each level, the cells and the shorter side of the least plain board that readily has it."""


class _Plan(NamedTuple):
    starts: int
    """Fresh answers to try."""
    finds: int
    """Unique puzzles to choose among."""
    saving: Range
    """How many pairs fewer than usual to try for."""
    turns: int
    """The budget of a proof."""


_PLANS: dict[Effort, _Plan] = {
    "quick": _Plan(starts=20, finds=1, saving=(0, 0), turns=80),
    "normal": _Plan(starts=20, finds=4, saving=(0, 2), turns=100),
    "thorough": _Plan(starts=90, finds=24, saving=(1, 2), turns=150),
}


_Recipe = Recipe[NumberlinkOptions]


class NumberlinkGenerator(Generator[NumberlinkOptions]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        size = f"{recipe.cols}×{recipe.rows}"
        short, long = sorted((recipe.rows, recipe.cols))
        if long not in _SIDES or (short not in _SIDES and recipe.shape is None):
            key = "size" if recipe.shape is None else "shape"
            raise RecipeError(key, f"a numberlink board is 4×4 to 15×15, not {size}")
        check_symmetry(recipe)
        if (domino := _domino(recipe.board)) and not _allows_dominoes(recipe):
            raise RecipeError(
                "shape",
                f"the part at {domino} has only two cells, and only an easy numberlink may have "
                "neighbouring ends; add a cell to it or remove it",
            )
        fewest, most = _possible_pairs(recipe)
        low, high = _pair_range(recipe)
        if recipe.options.pairs and low > high:
            raise RecipeError("pairs", f"this {size} board takes {fewest} to {most} pairs")
        axes = [] if recipe.symmetry in _NO_SYMMETRY else partner_choices(recipe)[0]
        if axes and low == high and not any(_can_be_symmetric(recipe.board, a, low) for a in axes):
            raise RecipeError(
                "pairs",
                f"the ends of {low} pairs that fill this {size} board cannot have "
                f"{recipe.symmetry} symmetry; use one pair more or fewer",
            )
        return recipe

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        if recipe.shape or recipe.options.pairs or recipe.symmetry not in _NO_SYMMETRY:
            # Size says little of a shape, a symmetry or many pairs.
            plain = replace(recipe, shape=None, symmetry="none").with_options(pairs=None)
            return tried_levels(recipe, self.levels(plain))
        cells, side = len(recipe.board.cells), min(recipe.rows, recipe.cols)
        needs = zip(DEDUCTION_LEVELS, _SMALLEST[recipe.grid], strict=True)
        return tuple(level for level, (area, width) in needs if cells >= area and side >= width)

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        from puzzlebook._kinds.numberlink.composer import Found, PairComposer

        plan, level = _PLANS[recipe.effort], recipe.level or "easy"
        partners = None if recipe.symmetry in _NO_SYMMETRY else choose_partners(recipe, rng)
        composer = PairComposer(recipe.board, LEVELS.index(level), rng, partners)
        fewest, most = _pair_range(recipe)
        if fewest > most:
            return None
        any_style = composer.size <= _TINY and recipe.effort == "quick" and rng.below(3) > 0
        if recipe.options.pairs:
            pairs = fewest = rng.between(fewest, most)
        else:
            pairs = min(_usual_pairs(recipe) + any_style * rng.below(2), most)
            fewest = max(fewest, min(pairs, 3), pairs - rng.between(*plan.saving))
        composer.choose_style(plain=any_style)
        is_free = recipe.options.pairs or recipe.shape
        found: list[Found] = []
        for start in range(1, plan.starts + 1):
            # Where the checkerboard count allows no symmetry, it does with one pair more.
            wanted = pairs + (not _can_be_symmetric(recipe.board, partners, pairs))
            least = 2 if _needs_dominoes(recipe, wanted) and _allows_dominoes(recipe) else 3
            started = composer.start(wanted, least) and composer.lines.count <= most
            # Mending a board that has a second routing costs more than starting afresh.
            unique = started and composer.reach_level() and composer.is_unique(plan.turns)
            if unique and (made := composer.found()).grade.level == level:
                found.append(made)
                pairs = max(composer.lines.count - 1, fewest)
                if len(found) == plan.finds:
                    break
            elif not found and (not started or (is_free and start % _STARTS_FOR_A_COUNT == 0)):
                pairs = min(pairs + 1, most)
        if not found:
            return None
        best = max(found, key=Found.merit) if found[1:] else found[0]
        ends = {line[at]: pair for pair, line in enumerate(best.lines, 1) for at in (0, -1)}
        return recipe.proved(dict(sorted(ends.items())), best.lines, best.grade)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        recipe = replace(self.small_recipe(kind, 5, "easy"), grid=grid)
        return plainest(recipe.with_options(pairs=(3, 4) if grid == "square" else None))

    def plainer(self, recipe: _Recipe) -> _Recipe:
        """Its `auto` already means no symmetry."""
        return recipe


def _can_be_symmetric(board: Board, partners: list[int] | None, pairs: int) -> bool:
    """False if an odd number of ends must lie on a colour whose cells all come in partners."""
    surplus = colour_surplus(board) if partners else None
    if partners is None or surplus is None:
        return True
    colours = list(map(colour, board.cells))
    if colours[0] != colours[partners[0]]:
        return True
    fixed = {colours[cell] for cell, partner in enumerate(partners) if cell == partner}
    return len(fixed) == 2 or (pairs + surplus) % 2 == 0


def _allows_dominoes(recipe: _Recipe) -> bool:
    """Whether a pair's ends may be neighbours."""
    return recipe.level == "easy" or min(recipe.rows, recipe.cols) < _SMALLEST_WITHOUT_DOMINOES


def _needs_dominoes(recipe: _Recipe, pairs: int) -> bool:
    crowded = 7 * pairs > 2 * len(recipe.board.cells)
    return crowded or _fewest_pairs(recipe.board) > pairs or bool(_domino(recipe.board))


def _usual_pairs(recipe: _Recipe) -> int:
    """At hard and expert: 6 on 8×8, 8 on 10×10 and 15 on 15×15."""
    rate = _PAIRS_PER_THOUSAND_CELLS[recipe.level or "easy"]
    pairs = (rate * len(recipe.board.cells) + 2900) // 1000
    fewest, most = _possible_pairs(recipe)
    return min(max(pairs, fewest), most)


def _pair_range(recipe: _Recipe) -> Range:
    """The counts that the board can take, and that were asked for if any were."""
    fewest, most = _possible_pairs(recipe)
    low, high = recipe.options.pairs or (fewest, most)
    return max(low, fewest), min(high, most)


def _possible_pairs(recipe: _Recipe) -> Range:
    cells = len(recipe.board.cells)
    return _fewest_pairs(recipe.board), cells // (2 if _allows_dominoes(recipe) else 3)


@lru_cache(maxsize=16)
def _fewest_pairs(board: Board) -> int:
    """Each dead end is an end, and a line covers at most one cell more of either colour."""
    fewest = max((len(dead_ends(board)) + 1) // 2, abs(colour_surplus(board) or 0))
    return max(fewest, len(parts(board)) if board.holes else 2)


@lru_cache(maxsize=16)
def _domino(board: Board) -> str | None:
    """The place of a part with just two cells."""
    ends = dead_ends(board)
    lone = [cell for cell in ends if all(other in ends for other in board.neighbours(cell))]
    return cell_name(lone[0]) if lone else None
