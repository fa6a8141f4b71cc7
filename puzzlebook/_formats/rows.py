"""Telling the rows of typed grids from the titles, comments and blank lines around them."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass

from puzzlebook._kinds.reading import BLANK, CROSS, HOLE, NUMBER

_MARK = re.compile("|".join(f"(?:{p.pattern})" for p in (BLANK, HOLE, CROSS, NUMBER)) + r"|[^\W_]")
_PACKED = re.compile(r"(?:[^\W_]|[._·•\-#█■])+")
_WORD = re.compile(r"[^\W\d_]{3,}[\w.\-#]*|\d+[x×]\d+|#\d{1,2}")
_RULER = re.compile(r"(?=.*(?:---|===))(?=.*[+|=])[-+|=: ]+|sep=.")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+0[0-3]")
_COMMENT_GAP = 100


@dataclass
class Row:
    line: int
    text: str
    marks: list[str]
    packed: bool = False
    """One character a cell, with nothing between."""
    gap: int = 0
    """The blank lines above it. A comment counts as many."""
    title: str = ""


def passages(lines: list[str]) -> list[list[Row]]:
    """Runs of rows with no other text among them. Each is one grid, or several."""
    split = [_split(number, text) for number, text in enumerate(lines, 1)]
    found: list[list[Row]] = [[]]
    gap, title = 0, ""
    for index, row in enumerate(split):
        text = row.text.strip()
        if _RULER.fullmatch(text):
            continue
        if not row.marks or (not text and "\t" not in _beside(split, index).text.strip(" ")):
            gap += 1
        elif _is_row(split, index):
            row.gap, row.title = gap, title
            found[-1].append(row)
            gap, title = 0, ""
        else:
            title = title or text.strip("#/,;\"' \t")
            gap += _COMMENT_GAP
            if not text.startswith(("#", "//")):
                found.append([])
    return [rows for rows in found if any(any(row.marks) for row in rows)]


def _split(number: int, typed: str) -> Row:
    # Full-width digits and no-break spaces become plain ones.
    text = unicodedata.normalize("NFKC", typed)
    bare = text.strip()
    if (
        len(bare) > 1
        and bare[0] == bare[-1] == '"'
        and '"' not in bare[1:-1]
        and bare == text.strip(" ")
    ):
        text = bare = bare[1:-1]
    if separator := next((mark for mark in ";,|" if mark in bare), None):
        return Row(number, text, _fields(bare.strip("|"), separator))
    if "\t" in text and all(_MARK.fullmatch(mark) for mark in _fields(text, "\t")):
        return Row(number, text, _fields(text, "\t"))
    marks = [mark.strip("\"'") for mark in bare.split()]
    if len(marks) == 1:
        return Row(number, text, list(marks[0]), packed=True)
    return Row(number, text, marks)


def _fields(text: str, separator: str) -> list[str]:
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        fields = text.split(separator)
    return [_plain(mark.strip().removeprefix("=").strip("\"'").strip()) for mark in fields]


def _plain(mark: str) -> str:
    """A spreadsheet's column may be formatted to show 15 as 1.5E+01."""
    return f"{float(mark):g}" if _EXPONENT.fullmatch(mark) else mark


def _beside(rows: list[Row], index: int) -> Row:
    """The nearest line with anything on it, below for choice."""
    near = [*rows[index + 1 : index + 4], *reversed(rows[max(0, index - 3) : index])]
    return next((row for row in near if row.text.strip()), rows[index])


def _looks_like_row(row: Row) -> bool:
    if row.packed:
        return _PACKED.fullmatch("".join(row.marks)) is not None
    return bool(row.marks) and all(map(_MARK.fullmatch, set(row.marks)))


def _is_row(rows: list[Row], index: int) -> bool:
    row = rows[index]
    if _looks_like_row(row):
        return not (row.packed and _is_one_word_title(rows, index))
    # A mistyped row must be refused, not passed over as a title.
    sound = sum(bool(mark and _MARK.fullmatch(mark)) for mark in row.marks)
    above, below = (
        0 <= i < len(rows) and _looks_like_row(rows[i]) and len(rows[i].marks) == len(row.marks)
        for i in (index - 1, index + 1)
    )
    wordy = re.search(r"[^\W\d_]{3}", row.text) is not None
    if not wordy:
        return above or below
    if row.packed or row.text.lstrip().startswith(("# ", "//")):
        return False
    one_slip = sum(map(bool, row.marks)) == sound + 1 and len(row.marks) > 2
    return one_slip and (above or below) and (sound > 0 or not row.marks[0])


def _is_one_word_title(rows: list[Row], index: int) -> bool:
    """`Easy` could be a row of a letter grid, but then its letters would have partners."""
    word = "".join(rows[index].marks)
    grid = _beside(rows, index)
    if grid is not rows[index] and not grid.packed and _looks_like_row(grid):
        return True
    under_a_row = index > 0 and rows[index - 1].packed and len(rows[index - 1].marks) == len(word)
    if under_a_row or not _WORD.fullmatch(word):
        return False
    same_width = len(word) == len(grid.marks)
    if not word[0].isalpha():
        return not same_width
    if same_width and re.search(r"[._\-#]", word):
        return False
    near = rows[max(0, index - 50) : index] + rows[index + 1 : index + 51]
    uses = Counter(word)
    for row in near:
        if len(row.marks) == len(grid.marks) and (
            not _WORD.fullmatch(row.text.strip()) or len(row.marks) == len(word)
        ):
            uses.update(row.marks)
    lone = sum(uses[letter] % 2 for letter in set(word))
    return 2 * lone > len(set(word)) or (not same_width and word[1:].islower())
