"""Tells the rows of typed grids from the titles, sizes, comments and blank lines around them."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from itertools import islice

from puzzlebook._kinds.reading import BLANK, CROSS, HOLE, NUMBER

_SYMBOL = r"[^\W_]|[*@]|[^\x00-\x7f]"
_MARK = re.compile("|".join([*(each.pattern for each in (BLANK, HOLE, CROSS, NUMBER)), _SYMBOL]))
_PACKED = re.compile(rf"(?:{_SYMBOL}|[._\-#])+")
_WORD = re.compile(r"[^\W\d_]{3,}[\w.\-#]*|\d+[x×]\d+|#\d{1,2}")
_SIZE = re.compile(r"(\d{1,2})(?:[\s,;x×]+(\d{1,2}))?[\s,;]*")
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

    @property
    def is_word(self) -> bool:
        """True if it could as well be a title, such as `Easy`."""
        return self.packed and _WORD.fullmatch("".join(self.marks)) is not None


def passages(lines: list[tuple[int, str]]) -> list[list[Row]]:
    """Runs of rows with no title or size among them. Each is one grid, or several."""
    split = [_split(number, text) for number, text in lines if not text.startswith("sep=")]
    tabbed = any("\t" in row.text.strip() and _is_all_marks(row) for row in split)
    for row in split:
        row.marks = row.marks if tabbed or row.text.strip() else []
    found: list[list[Row]] = [[]]
    gap, title, sized = 0, "", False
    for index, row in enumerate(split):
        text = row.text.strip()
        if not row.marks:
            gap += 1
        elif _is_size(split, index) or (sized and row.marks == ["0", "0"]):
            found.append([])
            sized = True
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
    # Full-width digits and no-break spaces become plain ones, and emoji lose their selector.
    text = re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", typed))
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


def _is_all_marks(row: Row) -> bool:
    if row.packed:
        return _PACKED.fullmatch("".join(row.marks)) is not None
    return bool(row.marks) and all(map(_MARK.fullmatch, set(row.marks)))


def _is_size(rows: list[Row], index: int) -> bool:
    """True for a width and a height, in either order, that the rows below it have."""
    if not (size := _SIZE.fullmatch(rows[index].text.strip().strip('"'))):
        return False
    sides = int(size[1]), int(size[2] or size[1])
    for width, height in (sides, sides[::-1]):
        below = islice(
            (row for row in rows[index + 1 : index + 4 * height + 4] if row.marks), height
        )
        fitting = sum(len(row.marks) == width and _is_all_marks(row) for row in below)
        if 0 < height == fitting and not _is_like(rows[index], rows[index + 1]):
            return not (index and _is_like(rows[index], rows[index - 1]))
    return False


def _is_like(row: Row, other: Row) -> bool:
    same_form = len(other.marks) == len(row.marks) and other.packed == row.packed
    return same_form and _is_all_marks(other)


def _is_row(rows: list[Row], index: int) -> bool:
    row = rows[index]
    beside = [rows[i] for i in (index - 1, index + 1) if 0 <= i < len(rows)]
    touches = any(_is_like(row, other) for other in beside)
    if _is_all_marks(row):
        return not row.is_word or touches or _is_in_spaced_grid(rows, index)
    # A mistyped row must be refused, not passed over as a title.
    if not re.search(r"[^\W\d_]{3}", row.text):
        return touches
    if row.packed or row.text.lstrip().startswith(("# ", "//")):
        return False
    sound = sum(bool(mark and _MARK.fullmatch(mark)) for mark in row.marks)
    one_slip = sum(map(bool, row.marks)) == sound + 1 and len(row.marks) > 2
    return one_slip and touches and (sound > 0 or not row.marks[0])


def _is_in_spaced_grid(rows: list[Row], index: int) -> bool:
    """True if the nearest row like it also has no other row right beside it."""
    for way in (-1, 1):
        places = [i for i in range(index + way, index + 6 * way, way) if 0 <= i < len(rows)]
        near = next((i for i in places if rows[i].marks), None)
        if near is not None and _is_like(rows[index], rows[near]):
            beyond = near + way
            if not (0 <= beyond < len(rows) and _is_like(rows[near], rows[beyond])):
                return True
    return False
