"""Grids drawn as ruled boxes or written as nested lists, made plain rows of fields."""

import re
from itertools import groupby

from puzzlebook._kinds.reading import MalformedError

Lines = list[tuple[int, str]]
"""Each with its number in the file."""

_BARS = "|│┃║┆┊"
_TO_PLAIN_BARS = str.maketrans(_BARS, "|" * len(_BARS))
_RULE = re.compile(r"(?=.*(?:[-=_─━═]{3}|[+─━═]))[-+|=_: \u2500-\u257f]+")
_GAP_IN_A_RULE = re.compile(r"[+\u250c-\u254b] {2,}[+\u250c-\u254b]")
UNCLEAR_WALLS = (
    "this box has borders of two sorts, which may be walls; "
    "draw walls and the whole outer border in one sort, and every other border in another, "
    "and line them up from row to row"
)
_LIST_START = re.compile(r"\s*+(?:\w++\s*+=\s*+)?\[\s*+\[")
_INNER_LIST = re.compile(r"\[([^\[\]]*+)\](\s*+,?\s*+\])?")
_NOTHING = re.compile(r"\b(?:null|None|nil)\b")


def holds_lists(text: str) -> bool:
    return _LIST_START.match(text) is not None


def unnested(text: str) -> Lines:
    """A line for each innermost list, and a blank one where a list of them ends."""
    lines, number, position = [], 1, 0
    for row in _INNER_LIST.finditer(text):
        number += text.count("\n", position, row.start())
        position = row.start()
        fields = _NOTHING.sub(".", " ".join(row[1].split())).removesuffix(",")
        lines += [(number, fields), (number, "")] if row[2] else [(number, fields)]
    if text.count("[") != text.count("]"):
        raise MalformedError("a bracket of these lists is not closed", number - 1)
    return lines


def unboxed(lines: Lines) -> Lines:
    """Each box's rows, one to a line and without its rules. Other lines stay as they are."""
    plain: Lines = []
    for in_box, run in groupby(lines, lambda line: _is_rule(line[1]) or _has_bars(line[1])):
        some = list(run)
        is_box = in_box and any(_has_bars(text) and not _is_rule(text) for _, text in some)
        if is_box:
            plain += _rows_of_box(some)
        else:
            # Without bars, a line of dashes may be a row of blanks. One with corners cannot.
            plain += [line for line in some if not (in_box and re.search("[+=─━═]", line[1]))]
    return plain


def _has_bars(text: str) -> bool:
    return any(bar in text for bar in _BARS)


def _is_rule(text: str) -> bool:
    """Between bars, `-` and `__` are blanks; a longer run of dashes is a rule."""
    if not _RULE.fullmatch(text := text.strip()):
        return False
    return not (_has_bars(text) and re.fullmatch(r"[_|\s]*", text))


def _rows_of_box(box: Lines) -> Lines:
    inner_bars = set()
    for number, text in box:
        inner_bars |= set() if _is_rule(text) else set(text.strip()[1:-1]) & set(_BARS)
        if len(inner_bars) > 1 or (_is_rule(text) and _GAP_IN_A_RULE.search(text)):
            raise MalformedError(UNCLEAR_WALLS, number - 1)
    ruled = groupby(box, lambda line: _is_rule(line[1]))
    bands = [
        [(number, text.translate(_TO_PLAIN_BARS)) for number, text in band]
        for is_rule, band in ruled
        if not is_rule
    ]
    # Tall cells have their marks on one line of each band, and bars alone on the others.
    filled = [[line for line in band if line[1].strip("| \t")] for band in bands]
    is_tall = len(bands) > 1 and len(set(map(len, bands))) == 1 and max(map(len, filled)) == 1
    if is_tall:
        return [(marked or band)[0] for marked, band in zip(filled, bands, strict=True)]
    return [line for band in bands for line in band]
