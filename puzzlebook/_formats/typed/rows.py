"""Tells the rows of typed grids from the titles, sizes, comments and blank lines around them.

A row is made of marks. Other text is a title, and ends a grid. A row with a slip, or with other
text beside it, stays a row, so that it is refused and not passed over.
"""

import csv
import re
import unicodedata
from dataclasses import dataclass, replace

from puzzlebook._kinds.reading import BLANK, CROSS, HOLE, NUMBER

_SYMBOL = r"[^\W_]|[*@]|[^\x00-\x7f]"
_MARK = re.compile("|".join([*(each.pattern for each in (BLANK, HOLE, CROSS, NUMBER)), _SYMBOL]))
_PACKED = re.compile(rf"(?:{_SYMBOL}|[._\-#])+")
_WORD = re.compile(r"[^\W\d_]{3,}[\w.\-#]*|\d+[x×]\d+|#\d{1,2}")
_SIZE = re.compile(r"(\d{1,2})(?:[\s,;x×]+(\d{1,2}))?[\s,;]*(?:(?:#[^\W\d]|# +\w\w|//).*)?")
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]+)?[eE]\+0[0-3]")
_COMMENT = re.compile(r"(?<=[\s,;|])#(?![0-9]|[A-Z/0]+[!?])|//")
"""Not a title's number, nor a spreadsheet's error such as #REF!."""
_MOST_COMMENT_SIGNS = 4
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
    height: int = 0
    """Of the grid that it starts, where a size above it says so."""
    has_comment: bool = False
    has_text: bool = False
    """True if other text stands before or after its marks."""

    @property
    def is_word(self) -> bool:
        """True if it could as well be a title, such as `Easy`."""
        is_slight = len(self.marks) < 3 or not any(self.marks) or self.marks[0].startswith("#")
        if self.has_comment and is_slight:
            return True
        return self.packed and _WORD.fullmatch("".join(self.marks)) is not None


def passages(lines: list[tuple[int, str]]) -> list[list[Row]]:
    """Runs of rows with no title or size among them. Each is one grid, or several."""
    split = [_without_comment(n, text) for n, text in lines if not text.startswith("sep=")]
    tabbed = any(_is_tabbed(row) for row in split)
    for row in split:
        row.marks = row.marks if tabbed or row.text.strip() else []
    found: list[list[Row]] = [[]]
    gap, title, sized, height = 0, "", False, 0
    for index, row in enumerate(split):
        text = row.text.strip()
        if not row.marks:
            gap += 1
        elif (stated := _stated_height(split, index)) or (sized and row.marks == ["0", "0"]):
            found.append([])
            # One number alone may as well be the width, or the puzzle's number.
            sized, height = True, 0 if text.strip('",; \t').isdigit() else stated
        elif (is_row := _is_row(split, index)) or _holds_row(split, index):
            found[-1].append(replace(row, gap=gap, title=title, height=height, has_text=not is_row))
            gap, title, height = 0, "", 0
        else:
            title = title or text.strip("#/,;\"' \t")
            gap += _COMMENT_GAP
            if not text.startswith(("#", "//")):
                found.append([])
    return [rows for rows in found if any(any(row.marks) for row in rows)]


def _without_comment(number: int, typed: str) -> Row:
    """`#` is also a hole, so a comment starts at the last one that has only marks before it."""
    whole = _split(number, typed)
    starts = [found.start() for found in _COMMENT.finditer(whole.text)][-_MOST_COMMENT_SIGNS:]
    for start in reversed(starts) if starts and not _is_all_marks(whole) else ():
        before = whole.text[:start]
        # A tab before the comment parts fields only where other tabs do.
        if before.strip() and "\t" not in before.rstrip():
            before = before.rstrip()
        if _is_all_marks(row := _split(number, before)):
            return replace(row, text=whole.text, has_comment=True)
    return whole


def _split(number: int, typed: str) -> Row:
    # Full-width digits and no-break spaces become plain ones, and emoji lose their selector.
    text = re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", typed))
    bare = text.strip()
    if re.fullmatch(r' *"[^"]*" *', text):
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


def _is_tabbed(row: Row) -> bool:
    """In a file with such a row, a line of tabs alone is a row of blanks."""
    has_fields = "\t" in row.text.strip() or row.text.count("\t") == len(row.marks) - 1 > 1
    return has_fields and any(row.marks) and _is_all_marks(row)


def _is_all_marks(row: Row) -> bool:
    if row.packed:
        return _PACKED.fullmatch("".join(row.marks)) is not None
    return bool(row.marks) and all(map(_MARK.fullmatch, set(row.marks)))


def _stated_height(rows: list[Row], index: int) -> int:
    """Of a width and a height, in either order, that the rows below it have. Otherwise 0."""
    if not (size := _SIZE.fullmatch(rows[index].text.strip().strip('"'))):
        return 0
    sides = int(size[1]), int(size[2] or size[1])
    for width, height in (sides, sides[::-1]):
        below = [row for row in rows[index + 1 : index + 4 * height + 4] if row.marks][:height]
        fitting = sum(len(row.marks) == width and _is_all_marks(row) for row in below)
        if 0 < height == fitting and not _is_like(rows[index], rows[index + 1]):
            return 0 if index and _is_like(rows[index], rows[index - 1]) else height
    return 0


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


def _holds_row(rows: list[Row], index: int) -> bool:
    """True if it starts or ends with a row like one beside it, and so is no title."""
    row = rows[index]
    if row.packed or row.text.lstrip().startswith(("#", "//")):
        return False
    words = row.text.split()
    for other in rows[max(index - 1, 0) : index + 2]:
        width = len(other.marks)
        if width < 3 or other.is_word or not _is_all_marks(other):
            continue
        if other.packed:
            ends = [list(words[0]), list(words[-1])]
        else:
            cut = words if other.text.split()[:width] == other.marks else row.marks
            ends = [cut[:width], cut[-width:]]
        # A dash or a letter is as likely part of a title, as in `Set A - 1`.
        blanks = {".", *filter(BLANK.fullmatch, other.marks)} - {""}
        for marks in ends:
            is_numbers = not other.packed and all(map(NUMBER.fullmatch, marks))
            is_rule = other.packed and len(set(marks)) == 1 and marks[0] != "."
            is_telling = is_numbers or (not blanks.isdisjoint(marks) and not is_rule)
            if is_telling and _is_like(other, replace(other, marks=marks)):
                return True
    return False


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
