"""The rules, marks and look of Numberlink."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from string import ascii_lowercase, ascii_uppercase

from puzzlebook._kinds.additions import Addition
from puzzlebook._kinds.addresses import Run, address_clues, skipped
from puzzlebook._kinds.checker import DRAWABLE, every_cell, every_clue
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.reading import (
    CROSS,
    NUMBER,
    MalformedError,
    Reading,
    number_in,
    places_by_value,
    read_numbers,
    unknown_mark,
)
from puzzlebook._messages import quoted
from puzzlebook._model.values import Keys, Range
from puzzlebook._puzzle.board import Board, Cell, Solution, cell_name, edge
from puzzlebook._puzzle.marks import LineMark, Mark, RingMark
from puzzlebook._puzzle.pictures import phrases_for
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.structure import (
    clear_distance,
    colour_surplus,
    cut_off,
    dead_ends,
    is_taut,
    surplus_between,
)
from puzzlebook._puzzle.traits import Pairs

_PZPRV3_LETTERS = {letter: n for n, letter in enumerate(ascii_uppercase + ascii_lowercase, 1)}
# An address has the first of these flags, and a file one of the others.
_FILL_BY_FLAG = {"e": False, "allowempty": False, "dontpassallcell": False, "passallcell": True}


class NumberlinkOptions(Keys):
    pairs: Range | None = None
    """Numberlink: give a number of pairs, or a range. Unless set, it suits size and level."""


def _pairs_joined(puzzle: Puzzle, answer: Answer) -> str | None:
    for line in answer.lines:
        if [cell for cell in line if cell in puzzle.clues] != [line[0], line[-1]]:
            return "has a line that does not run from one end to another"
        if puzzle.clues[line[0]] != puzzle.clues[line[-1]]:
            return "joins different pairs"
    return None


class Numberlink(Kind):
    name = "numberlink"
    aliases = ("arukone", "flow")
    options = NumberlinkOptions
    constraints = (*DRAWABLE, every_clue, every_cell, _pairs_joined)
    covers = "lines"
    pictured = "pairs"
    puzzlink_names = ("numlin", "numberlink", "arukone")
    generator_name = "generate:NumberlinkGenerator"

    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        if not puzzle.clues:
            raise MalformedError("a Numberlink needs at least one pair")
        for pair, ends in places_by_value(puzzle).items():
            name = quoted(names[pair - 1]) if names else pair
            if len(ends) == 1:
                raise MalformedError(f"{name} is a lone end: a pair needs two", ends[0][0])
            if len(ends) > 2:
                raise MalformedError(f"{name} has {len(ends)} ends: a pair needs two", ends[2][0])

    def additions(self, puzzle: Puzzle, answer: Answer) -> Iterator[Addition]:
        """A line that touches itself can cut across, and leave its detour to a new pair."""
        for line in answer.lines:
            place = {cell: at for at, cell in enumerate(line)}
            for at, cell in enumerate(line):
                detour = line[at + 1 : max(place.get(c, 0) for c in puzzle.board.neighbours(cell))]
                if detour[2:] and detour[-1] not in puzzle.board.neighbours(detour[0]):
                    yield Addition(edge(detour[0], detour[-1]))
        yield from super().additions(puzzle, answer)

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        board, clues = puzzle.board, puzzle.clues
        by_pair = sorted(clues, key=lambda cell: (clues[cell], cell))
        pairs = list(zip(by_pair[::2], by_pair[1::2], strict=True))
        for a, b in pairs:
            if clear_distance(puzzle.board, puzzle.clues, a, b) is None:
                yield cut_off(a, b)
        yield from _crossings(board, pairs)
        if not puzzle.fill:
            return
        for cell in dead_ends(board):
            if cell not in clues:
                yield f"{cell_name(cell)} is a dead end that no line can pass through"
        surplus = colour_surplus(board)
        if surplus is not None and (made := surplus_between(clues)) != surplus:
            yield (
                "the checkerboard count fails: with the top left cell dark, lines between "
                f"these ends cover {_balance(made)}, but the board has {_balance(surplus)}"
            )

    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        names: dict[int, int] = {}
        return [[(place, names.setdefault(pair, len(names) + 1)) for place, pair in clues]]

    def unusable_cells(self, board: Board) -> dict[Cell, str]:
        by_door: dict[Cell, list[Cell]] = {}
        alone = {}
        for cell in dead_ends(board):
            if doors := board.neighbours(cell):
                by_door.setdefault(doors[0], []).append(cell)
            else:
                alone[cell] = "is a separate part"
        third = [cell for ends in by_door.values() for cell in ends[2:]]
        return alone | dict.fromkeys(third, "is a third dead end off one cell")

    def claims(self, marks: Sequence[str]) -> bool:
        numbers = Counter(number_in(mark) for mark in marks if NUMBER.fullmatch(mark))
        letters = sum(mark.isalpha() and not CROSS.fullmatch(mark) for mark in marks)
        paired = sum(uses > 1 for uses in numbers.values())
        return (_is_lettered(marks) and letters >= numbers.total()) or 2 * paired > len(numbers)

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        if not _is_lettered(list(marks.values())):
            return read_numbers(marks)
        for cell, mark in marks.items():
            if not (len(mark) == 1 and mark.isalpha()) and not NUMBER.fullmatch(mark):
                raise unknown_mark(mark, cell, "a letter, a blank (. _ 0) or a hole (#)")
        letters = tuple(dict.fromkeys(marks.values()))
        clues = {cell: letters.index(mark) + 1 for cell, mark in marks.items()}
        return Reading(clues, frozenset(), letters)

    def read_values(self, values: Sequence[int | str]) -> Mapping[int | str, int]:
        if all(isinstance(value, int) and 0 < value < 10_000 for value in values):
            return {}
        return {value: n for n, value in enumerate(dict.fromkeys(values), 1)}

    def read_puzzlink(self, cells: str, board: Board) -> dict[Cell, int]:
        return address_clues(cells, board, r"[0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}", _run)

    def read_pzprv3(self, mark: str) -> int | None:
        return _PZPRV3_LETTERS.get(mark) or super().read_pzprv3(mark)

    def under_puzzlink_rules(self, puzzle: Puzzle, name: str, flag: str) -> Puzzle | None:
        """An arukone says whether it fills its board. A numlin need not, but most do."""
        if flag:
            return replace(puzzle, fill=_FILL_BY_FLAG[flag]) if flag in _FILL_BY_FLAG else None
        return replace(puzzle, fill_assumed=name != "arukone")

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        return [RingMark(cell, str(pair)) for cell, pair in sorted(puzzle.clues.items())]

    def answer_marks(self, puzzle: Puzzle, answer: Solution) -> list[Mark]:
        return [LineMark(line, "series") for line in answer]

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        fills, phrases = {puzzle.fill for puzzle in puzzles}, phrases_for(puzzles[0], phrases)
        if len(fills) > 1:
            return f"{phrases['how-to.pairs']} {phrases['how-to.no-fill']}"
        return super().short_rule(puzzles, phrases) if True in fills else phrases["rules.no-fill"]

    def own_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        return "" if puzzle.fill else phrases["puzzle.no-fill"]

    @property
    def split_phrases(self) -> Mapping[str, str]:
        return {"how-to.pairs": "how-to.numberlink"}

    def brief_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        phrases = phrases_for(puzzle, phrases)
        return phrases["kind.numberlink.brief" if puzzle.fill else "rules.brief-no-fill"]

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        fills, phrases = {puzzle.fill for puzzle in puzzles}, phrases_for(puzzles[0], phrases)
        sentences = [super().full_rule(puzzles, phrases)]
        if False in fills:
            filling = "how-to.no-fill" if True in fills else "puzzle.no-fill"
            sentences = [phrases["how-to.pairs"], phrases[filling]]
        # The rules of deduction above easy, and so the hints, rest on this.
        if all(p.solution_count == 1 and _are_taut(p.board, p.solution or ()) for p in puzzles):
            sentences.append(phrases["how-to.taut"])
        return " ".join(sentences)


def _run(sign: str) -> Run:
    """A number is one hexadecimal digit, or two after - or three after +. g to z skip 1 to 20."""
    if sign == ".":
        raise MalformedError("the address has a '?' clue, which names no pair")
    return skipped(sign, "g") if sign >= "g" else [int(sign.lstrip("-+"), 16)]


@lru_cache(maxsize=4096)
def _are_taut(board: Board, lines: Solution) -> bool:
    """Kept, as a book's rules are worded many times while its pages are fitted."""
    return all(is_taut(board, line) for line in lines)


def _is_lettered(marks: Sequence[str]) -> bool:
    letters = [mark for mark in marks if len(mark) == 1 and mark.isalpha()]
    numbered = any(map(NUMBER.fullmatch, marks))
    return bool(letters) and not (numbered and all(map(CROSS.fullmatch, letters)))


def _balance(surplus: int) -> str:
    if not surplus:
        return "as many dark cells as light"
    more, fewer = ("dark", "light") if surplus > 0 else ("light", "dark")
    return f"{abs(surplus)} more {more} than {fewer}"


def _crossings(board: Board, pairs: list[tuple[Cell, Cell]]) -> Iterator[str]:
    """Two pairs whose ends alternate around the rim."""
    last_row, last_col = board.rows - 1, board.cols - 1
    if not (last_row and last_col):
        return
    half = [(0, c) for c in range(last_col)] + [(r, last_col) for r in range(last_row)]
    rim = half + [(last_row - r, last_col - c) for r, c in half]
    place = {cell: i for i, cell in enumerate(rim)}
    spans = [sorted((place[a], place[b])) for a, b in pairs if a in place and b in place]
    for (a, b), (c, d) in combinations(sorted(spans), 2):
        if c < b < d:
            yield f"the lines from {cell_name(rim[a])} and from {cell_name(rim[c])} must cross"
