"""The rules, marks and look of Hidato and Numbrix."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from functools import cached_property
from itertools import pairwise
from types import MappingProxyType
from typing import Any

from puzzlebook._kinds.additions import Addition
from puzzlebook._kinds.checker import DRAWABLE, every_cell, every_clue, one_line
from puzzlebook._kinds.generator import Generator
from puzzlebook._kinds.hidato.labels import NumberedOptions, telling_labels, what_to_count
from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.path_kind import PathKind, with_no_diagonals
from puzzlebook._kinds.reading import Reading, check_numbers, read_numbers
from puzzlebook._model.values import MM
from puzzlebook._puzzle.board import Board, Cell, Grid, Solution
from puzzlebook._puzzle.labels import number_label
from puzzlebook._puzzle.marks import LineMark, Mark, RingMark, TextMark
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook._puzzle.structure import clear_distance, colour, colour_surplus, cut_off, dead_ends
from puzzlebook._puzzle.traits import Look


def _givens_kept(puzzle: Puzzle, answer: Answer) -> str | None:
    misplaced = any(answer.values[cell] != n for cell, n in puzzle.clues.items())
    return "disagrees with a given number" if misplaced else None


class _Numbered(PathKind):
    written = True
    child_options = MappingProxyType({"givens": 0.5})
    constraints = (*DRAWABLE, every_clue, every_cell, one_line, _givens_kept)
    look = Look(dashes=True, least_cell=7.5 * MM, reading_cell=5.2 * MM)
    options = NumberedOptions
    finishing_keys = ("count_by", "labels", "message")
    smallest_side = 2

    @cached_property
    def solver(self) -> Solver:
        from puzzlebook._kinds.hidato.explain import SOLVER

        return SOLVER

    @cached_property
    def generator(self) -> Generator[Any]:
        from puzzlebook._kinds.hidato.generate import NumberedGenerator

        return NumberedGenerator()

    def last_number(self, board: Board, clues: Sized) -> int:
        return len(board.cells)

    def values(self, lines: Solution) -> Mapping[Cell, int]:
        return {cell: n for line in lines for n, cell in enumerate(line, 1)}

    def widest_text(self, cells: int) -> int:
        return max(2, len(str(cells)))

    def entered(self, facts: Facts) -> Facts:
        return Facts(placed=facts.placed, barred=facts.barred)

    def is_local(self, step: Step) -> bool:
        """Above easy, numbers reason from one another across the whole board."""
        return step.level == "easy"

    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        cells = len(puzzle.board.cells)
        check_numbers(puzzle, cells, f"the board has {cells} cells")

    def additions(self, puzzle: Puzzle, answer: Answer) -> Iterator[Addition]:
        return (Addition((c,), n) for c, n in answer.values.items() if c not in puzzle.clues)

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        board, clues = puzzle.board, puzzle.clues
        surplus = colour_surplus(board)
        for a, b in pairwise(sorted(clues, key=clues.__getitem__)):
            low, high, distance = clues[a], clues[b], clear_distance(board, clues, a, b)
            steps = high - low
            if distance is None:
                yield cut_off(a, b)
            elif distance > steps:
                yield f"{low} and {high} are {distance} steps apart, and may be only {steps}"
            elif surplus is not None and (steps - distance) % 2:
                parity = "odd" if distance % 2 else "even"
                yield f"from {low} to {high} takes an {parity} number of steps, not {steps}"
        for cell, number in clues.items():
            if surplus and (colour(cell) == surplus) != (number % 2 == 1):
                yield (
                    "coloured like a checkerboard, the board needs the odd numbers on the colour "
                    f"that has one cell more, and {number} is on the wrong one"
                )
        for cell in dead_ends(board):
            if (number := clues.get(cell, 1)) not in (1, len(board.cells)):
                yield f"{number} is in a dead end, where only the first or last number can stand"

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        return read_numbers(marks)

    def read_game_id(self, params: str, description: str) -> Puzzle | None:
        from puzzlebook._kinds.hidato.ascent import read_ascent

        return read_ascent(self.name, self.diagonals, params, description)

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        ends = (1, len(puzzle.board.cells))
        labelled = ((cell, n, number_label(puzzle, n)) for cell, n in sorted(puzzle.clues.items()))
        return [
            RingMark(cell, label, "accent") if n in ends else TextMark(cell, label)
            for cell, n, label in labelled
        ]

    def answer_marks(self, puzzle: Puzzle, answer: Solution) -> list[Mark]:
        blanks = [(n, cell) for n, cell in enumerate(answer[0], 1) if cell not in puzzle.clues]
        numbers = (TextMark(cell, number_label(puzzle, n), "tint") for n, cell in blanks)
        return [LineMark(answer[0], "tint"), *numbers]

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        return self._labelled_rule(puzzles, phrases) or super().short_rule(puzzles, phrases)

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        return self._labelled_rule(puzzles, phrases) or super().full_rule(puzzles, phrases)

    def own_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        return what_to_count(puzzle.labels, phrases) if puzzle.labels else ""

    def counting(self, puzzle: Puzzle) -> tuple[str, ...]:
        return telling_labels(puzzle.labels)

    def same_game(self, grid: Grid) -> tuple[str, ...]:
        return (Hidato.name, Numbrix.name) if grid == "hex" else (self.name,)

    def _labelled_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        """What to count and how, or nothing for plain numbers."""
        labels = max((puzzle.labels for puzzle in puzzles), key=len)
        if not labels:
            return ""
        grid = puzzles[0].board.grid
        key = f"labels.{self.plays_like(grid)}"
        rule = with_no_diagonals(self, phrases[key], key, grid, phrases)
        return f"{what_to_count(labels, phrases)} {rule}"


class Numbrix(_Numbered):
    name = "numbrix"


class Hidato(_Numbered):
    name = "hidato"
    aliases = ("hidoku",)
    diagonals = True

    def plays_like(self, grid: Grid) -> str:
        """Hexagons never meet at a corner alone."""
        return Numbrix.name if grid == "hex" else self.name
