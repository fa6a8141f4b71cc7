"""What places and values are called in print."""

import re
from string import ascii_uppercase

from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle


def column_name(col: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    rest, last = divmod(col, len(ascii_uppercase))
    return (column_name(rest - 1) if rest else "") + ascii_uppercase[last]


def grid_name(cell: Cell) -> str:
    return f"{column_name(cell[1])}{cell[0] + 1}"


def printed_label(label: str) -> str:
    """Records keep the hyphen that people type for a number below zero. Pages set a minus sign."""
    return "\N{MINUS SIGN}" + label[1:] if label[:1] == "-" and label[1:2].isdigit() else label


def in_a_sentence(label: str) -> str:
    """With the fraction slash, since 1 1/4 in running text reads like 11/4."""
    return re.sub(r"(?<=\d)/(?=\d)", "\N{FRACTION SLASH}", label)


def number_label(puzzle: Puzzle, number: int) -> str:
    """What a board prints for a number that is written in a cell."""
    is_labelled = 0 < number <= len(puzzle.labels)
    return printed_label(puzzle.labels[number - 1]) if is_labelled else str(number)
