"""The order of a section's puzzles."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from puzzlebook._generate.request import Request
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._model.grouping import grouped, in_turn
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS, Level
from puzzlebook._spec.plan import Order, Part, Version


@dataclass(eq=False)
class Slot:
    """One place in a section, with the puzzle that holds it for now."""

    part: Part
    puzzle: Puzzle
    request: Request | None
    """None for a puzzle from a file."""
    name: str | None = None


def ranked(version: Version, slots: Sequence[Slot], *, alike: bool) -> list[Slot]:
    """In printed order. With `alike`, every variant has the same sizes and levels in one place."""

    def hardness(slot: Slot) -> tuple[int, int, str, float]:
        return difficulty(slot.puzzle, slot.request.recipe if alike and slot.request else None)

    def in_order(some: Sequence[Slot], order: Order) -> list[Slot]:
        if order == "none":
            return list(some)
        if order == "solutions":
            return sorted(some, key=_cells_a_solution)
        kinds = grouped(some, lambda slot: slot.puzzle.kind).values()
        rising = [sorted(each, key=hardness) for each in kinds]
        if order == "alternate":
            return in_turn(rising)
        # Scores of different kinds cannot be compared, but places within each kind can.
        place = {
            slot: (level, (rank + 0.5) / len(peers))
            for each in rising
            for level, peers in grouped(each, lambda slot: level_rank(slot.puzzle)).items()
            for rank, slot in enumerate(peers)
        }
        return sorted(place, key=place.__getitem__)

    if version.days:
        return _by_day(version, slots, in_order)
    if not version.is_mix or version.order not in ("alternate", "none"):
        return in_order(slots, version.order)
    default: Order = "difficulty" if version.order == "alternate" else "none"
    parts = [
        in_order(each, each[0].part.order or default)
        for each in grouped(slots, lambda slot: slot.part).values()
    ]
    return in_turn(parts) if version.order == "alternate" else list(chain(*parts))


def _by_day(
    version: Version, slots: Sequence[Slot], in_order: Callable[[Sequence[Slot], Order], list[Slot]]
) -> list[Slot]:
    """Each day has its part and level, so an order only ranks the puzzles that share those."""

    def day(slot: Slot) -> tuple[int, Level | None]:
        return slot.part.address.part, slot.puzzle.level if slot.part.day_levels else None

    waiting = {
        day(some[0]): iter(in_order(some, some[0].part.order or version.order))
        for some in grouped(slots, day).values()
    }
    return [next(waiting[each]) for each in version.days]


def difficulty(puzzle: Puzzle, recipe: AnyRecipe | None) -> tuple[int, int, str, float]:
    """What to sort by. With a recipe, its size counts before the score."""
    size = (len(recipe.board.cells), recipe.key) if recipe else (0, "")
    return level_rank(puzzle), *size, puzzle.score or 0


def level_rank(puzzle: Puzzle) -> int:
    return LEVELS.index(puzzle.level or "search")


def _cells_a_solution(slot: Slot) -> float:
    return len(slot.puzzle.board.cells) / (slot.puzzle.solution_count or 1)
