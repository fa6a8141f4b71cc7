"""The rules, marks and look of gated paths and Zip."""

from collections.abc import Iterator, Mapping, Sequence, Sized
from itertools import pairwise
from typing import Any

from puzzlebook._kinds.checker import DRAWABLE, every_cell, every_clue, one_line
from puzzlebook._kinds.path_kind import PathKind, with_no_diagonals
from puzzlebook._kinds.reading import (
    CROSS,
    NUMBER,
    MalformedError,
    Reading,
    check_numbers,
    number_in,
    read_numbers,
)
from puzzlebook._kinds.zip.lettering import usual_size
from puzzlebook._kinds.zip.options import ClueRows, GatedOptions, WallText, ZipOptions
from puzzlebook._model.values import Size
from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Board, Cell, Grid, cell_name
from puzzlebook._puzzle.marks import Mark, RingMark
from puzzlebook._puzzle.pictures import picture_name
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.structure import (
    clear_distance,
    colour_surplus,
    cut_off,
    dead_ends,
    end_colour_obstacles,
)


def _in_order(puzzle: Puzzle, answer: Answer) -> str | None:
    clues, (line,) = puzzle.clues, answer.lines
    if [clues[cell] for cell in line if cell in clues] != sorted(clues.values()):
        return "passes the numbers out of order"
    if line[0] not in clues or line[-1] not in clues:
        return "does not run from the first number to the last"
    return None


class _Ordered(PathKind):
    constraints = (*DRAWABLE, every_clue, every_cell, one_line, _in_order)
    finishing_keys = ("message",)
    pictured = "ends"

    def last_number(self, board: Board, clues: Sized) -> int:
        return len(clues)

    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        check_numbers(puzzle, len(puzzle.clues))
        if len(puzzle.clues) < 2:
            raise MalformedError(f"a {self.name} puzzle needs a first and a last number")

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        order = sorted(puzzle.clues, key=puzzle.clues.__getitem__)
        ends = [order[0], order[-1]]
        for cell in dead_ends(puzzle.board):
            if cell not in ends:
                yield f"{cell_name(cell)} is a dead end, but the line neither starts nor ends there"
        if (surplus := colour_surplus(puzzle.board)) is not None:
            yield from end_colour_obstacles(ends, surplus, "its start and end lie")
        for a, b in pairwise(order):
            if clear_distance(puzzle.board, puzzle.clues, a, b) is None:
                yield cut_off(a, b)

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        ends = {cell: mark.upper() for cell, mark in marks.items() if mark in ("S", "s", "E", "e")}
        numbers = read_numbers({cell: mark for cell, mark in marks.items() if cell not in ends})
        return numbers._replace(clues=_with_start_and_end(numbers.clues, ends)) if ends else numbers

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        last, label = len(puzzle.clues), _gate_label if puzzle.pictures else self._label
        return [
            RingMark(cell, label(n, last, phrases), "accent" if n in (1, last) else "ink")
            for cell, n in sorted(puzzle.clues.items())
        ]

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        return self._pictured_rule(puzzles, phrases) or super().short_rule(puzzles, phrases)

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        return self._pictured_rule(puzzles, phrases) or super().full_rule(puzzles, phrases)

    def own_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        if not puzzle.pictures:
            return ""
        return say(phrases, "rules.first-picture", start=picture_name(puzzle.pictures[0], phrases))

    def _pictured_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        if not puzzles[0].pictures:
            return ""
        key, starts = "rules.pictured-line", {self.own_rule(each, phrases) for each in puzzles}
        rule = with_no_diagonals(self, phrases[key], key, puzzles[0].board.grid, phrases)
        return f"{starts.pop()} {rule}" if len(starts) == 1 else rule

    def same_game(self, grid: Grid) -> tuple[str, ...]:
        """They differ only in what their clues are called."""
        return Gated.name, Zip.name

    def _label(self, value: int, last: int, phrases: Mapping[str, str]) -> str:
        return str(value)


class Gated(_Ordered):
    name = "gated"
    options = GatedOptions
    generator_name = "gated:GatedGenerator"
    default_side = 10
    several_solutions = True
    for_one_solution = f"`method: composed` or {PathKind.for_one_solution}"

    def claims(self, marks: Sequence[str]) -> bool:
        numbers = [number_in(mark) for mark in marks if NUMBER.fullmatch(mark)]
        letters = [mark.upper() for mark in marks if mark.isalpha() and not CROSS.fullmatch(mark)]
        return sorted(letters) == ["E", "S"] and len(set(numbers)) == len(numbers)

    def _label(self, value: int, last: int, phrases: Mapping[str, str]) -> str:
        return _gate_label(value, last, phrases)


class Zip(_Ordered):
    name = "zip"
    options = ZipOptions
    generator_name = "zip:ZipGenerator"

    def default_size(self, options: Mapping[str, Any]) -> Size:
        motif = options.get("motif")
        if isinstance(motif, ClueRows):
            return Size(motif.cols, motif.rows)
        rows, cols = usual_size(motif.text) if isinstance(motif, WallText) else (0, 0)
        return Size(max(cols, self.default_side), max(rows, self.default_side))


def _gate_label(value: int, last: int, phrases: Mapping[str, str]) -> str:
    """The two ends have names, and the gates between are numbered from 1."""
    return {1: phrases["mark.start"], last: phrases["mark.end"]}.get(value, str(value - 1))


def _with_start_and_end(gates: dict[Cell, int], ends: dict[Cell, str]) -> dict[Cell, int]:
    """As a gated board is printed: S, then gates from 1, then E."""
    if sorted(ends.values()) != ["E", "S"]:
        raise MalformedError("a grid needs one S and one E, or neither", max(ends)[0])
    for due, (gate, cell) in enumerate(sorted((gate, cell) for cell, gate in gates.items()), 1):
        if gate != due:
            fault = "is repeated" if 0 < gate < due else f"is out of range: there is no {due}"
            raise MalformedError(f"the gate {gate} {fault}", cell[0])
    clues = {cell: gate + 1 for cell, gate in gates.items()}
    return clues | {cell: 1 if end == "S" else len(gates) + 2 for cell, end in ends.items()}
