"""A hidden message: its letters stand in cells, and spell it in the order of the answer."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, isqrt
from typing import Annotated

from pydantic import AfterValidator, Field

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._messages import quoted
from puzzlebook._model.values import Keys, Many, Text
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle

# A letter needs a cell of its own and one before the next, and clues take their share.
_CELLS_A_LETTER = 2.5
_DRIFT = 5
"""How many free cells a letter may stand from where even spacing would put it."""
_COST_OF_A_STEP = 1000
_COST_OF_NEIGHBOURS = 30
_JITTER = 8
_TRIES = 8


def _single_spaced(text: str) -> str:
    if not text:
        raise ValueError("is empty")
    return " ".join(text.split())


_Message = Annotated[Text, Field(max_length=400), AfterValidator(_single_spaced)]


class MessageOptions(Keys):
    message: Many[_Message] = ()
    """The answer passes this text's letters in order. The texts in a list take turns."""


def letters_of(text: str) -> list[str]:
    """What each takes a cell: every character but the spaces, with any accents that it carries."""
    from uniseg.graphemecluster import grapheme_clusters

    return [letter for word in text.split() for letter in grapheme_clusters(word)]


def cells_needed(messages: Sequence[str]) -> int:
    return ceil(_CELLS_A_LETTER * max((len(letters_of(text)) for text in messages), default=0))


def check_messages(messages: Sequence[str], cells: int, share_used: float = 1) -> None:
    """Refuse a message too long for a board of so many cells, of which only a share may be used."""
    for text in messages:
        needed = cells_needed([text])
        if needed > cells * share_used:
            side = isqrt(ceil(needed / share_used) - 1) + 1
            raise RecipeError(
                "message",
                f"{quoted(text)} has {len(letters_of(text))} letters, and this board has room for "
                f"{int(cells * share_used / _CELLS_A_LETTER)}; "
                f"shorten it, or use as many cells as {side}×{side} has",
            )


def with_message(puzzle: Puzzle, messages: Sequence[str], place: int) -> Puzzle:
    """The puzzle with the message whose turn it is, if there are any. Its answer is one line."""
    if not messages:
        return puzzle
    if puzzle.solution is None or puzzle.solution_count != 1 or not puzzle.count_exact:
        raise RecipeError("message", "needs boards with one solution; set `max_solutions: 1`")
    text = messages[place % len(messages)]
    letters = letters_of(text)
    free = [
        (step, cell) for step, cell in enumerate(puzzle.solution[0]) if cell not in puzzle.clues
    ]
    if len(free) < len(letters):
        cause = (
            f"{quoted(text)} has {len(letters)} letters, but a board has {len(free)} empty cells"
        )
        raise RecipeError("message", f"{cause}; shorten it, or use a larger `size`")
    rng = Rng(int(puzzle.id[-8:], 16), 0, 0)
    for _ in range(_TRIES):
        cells = _scatter(puzzle, free, len(letters), rng)
        # Letters that read in order down the page would make the puzzle needless.
        if cells != sorted(cells):
            break
    placed = tuple((*cell, letter) for cell, letter in zip(cells, letters, strict=True))
    return replace(puzzle, message=text, letters=placed)


def _scatter(puzzle: Puzzle, free: Sequence[tuple[int, Cell]], count: int, rng: Rng) -> list[Cell]:
    """Cells spread along the whole line, with as few as can be beside the one before.

    A guessed word whose letters touch would show where the line runs.
    """

    def cost_of_pair(before: int, after: int) -> int:
        if free[after][0] == free[before][0] + 1:
            return _COST_OF_A_STEP
        return _COST_OF_NEIGHBOURS * (free[after][1] in puzzle.board.around(free[before][1]))

    # For each free cell that the latest letter may take: the least cost, and the choices so far.
    best: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for letter in range(count):
        even = (2 * letter + 1) * len(free) // (2 * count)
        onward = []
        for at in range(max(0, even - _DRIFT), min(len(free), even + _DRIFT + 1)):
            ways = [
                (cost + (cost_of_pair(chosen[-1], at) if chosen else 0), chosen)
                for cost, chosen in best
                if not chosen or chosen[-1] < at
            ]
            if ways:
                cost, chosen = min(ways)
                onward.append((cost + abs(at - even) + rng.below(_JITTER), (*chosen, at)))
        best = onward
    return [free[at][1] for at in min(best)[1]]
