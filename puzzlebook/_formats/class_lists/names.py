"""Whether a text is somebody's name."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from puzzlebook._formats.class_lists.class_list import LONGEST_NAME, tidied
from puzzlebook._formats.garbling import WORD, garbled_at, is_jumbled
from puzzlebook._messages import quoted

SAVE_AGAIN = "save the list as CSV UTF-8, or name the workbook itself in `pupils`"

_PUNCTUATION = frozenset(" '’‘`´\"“”-‐‑–.,()/&*_·・＝、，（）׳״\u200c\u200d")
_FIRST_EMOJI, _REPLACEMENT = "\u2600", "\ufffd"
_NUMBERING = re.compile(r"^(?:\d{1,3}(?:[.)] ?| )|[-*•] )(?=[^\W\d])")
_ADDRESS = re.compile(r" <[^<>@ ]+@[^<>@ ]+>$")
_NOBODY = frozenset({"N/A", "TBC", "TBD", "TBA", "TRUE", "FALSE", "NULL"})
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\xad]")
# Letters, and at most one short number, as in `Pupil 7` or `Sam L (4b)`.
_SHAPE = re.compile(r"(?=\D*[^\W\d_])[^\d@:=]+(?:(?<=\D\D)\d{1,3}\w?\)?)?")
# In a code page these are more often a wrong letter than a part of the name, as in `Mar’a`.
_STRAY_MARK = re.compile(r"(?<!\bO)(?<=\w)[‘’´](?![A-ZÀ-Þ])|(?<=\w)[“”·](?=[^\Wl])|[a-z]‘")
_ENOUGH_LETTERS = 4
"""To tell one alphabet from the others that have letters in the same places."""


def as_printed(cells: Iterable[str]) -> str:
    return _ADDRESS.sub("", _NUMBERING.sub("", tidied(_UNSEEN.sub("", " ".join(cells)))))


def is_wordy(cell: str) -> bool:
    """Not a number, a date, an address or a code. A name in the wrong encoding is wordy too."""
    return _SHAPE.fullmatch(as_printed([cell[: 2 * LONGEST_NAME]])) is not None


def mostly(truths: Iterable[object]) -> bool:
    found = list(map(bool, truths))
    return 2 * sum(found) > len(found)


def name_fault(name: str) -> str | None:
    if not name:
        return "this row has no name"
    if len(name) > LONGEST_NAME:
        return f"the name {quoted(name)} is over the limit of {LONGEST_NAME} characters"
    if re.search(r"#[A-Z/0]+[!?]|#N/A", name):
        return f"{name} is a spreadsheet's error, not a name"
    if is_garbled(name):
        return f"{quoted(name)} is not a name; if its letters are wrong, {SAVE_AGAIN}"
    is_spelt = is_wordy(name) and all(c.isdecimal() or _belongs(c) for c in name)
    if not is_spelt or name.upper() in _NOBODY:
        return f"{quoted(name)} is not a name"
    return None


def is_garbled(name: str) -> bool:
    """Whether it has the signs of a wrong encoding, or of letters lost in saving."""
    if "?" in name or not all(c.isascii() or c.isdecimal() or _belongs(c) for c in name):
        return True
    if re.search(r"[ÃÂ][^\0-\x7f]|[a-z][–“”][a-z]", name):
        return True
    return any(map(is_jumbled, re.findall(WORD, name)))


def doubtful_names(names: Sequence[str], code_page: str) -> list[str]:
    """Those that could be names, but not surely in the letters that the code page gave them."""
    accented = [name for name in names if not name.isascii()] if code_page else []
    letters = "".join(c for name in accented for c in name if not c.isascii())
    is_western = code_page in ("cp1252", "mac-roman") or max(letters, default="") <= "ÿ"
    if len(letters) < _ENOUGH_LETTERS and not is_western:
        return accented
    # Chinese that is read as Korean comes out in both scripts.
    if re.search("[\u4e00-\u9fff]", letters) and re.search("[\uac00-\ud7af]", letters):
        return accented
    return [
        name
        for name in accented
        if garbled_at(name, code_page == "cp1252") is not None
        or _STRAY_MARK.search(name)
        or any(map(_has_a_stray_small_letter, name.split() * (not name.islower())))
    ]


def _has_a_stray_small_letter(word: str) -> bool:
    """An accented one that starts it, or stands before a capital, as in `çngel` and `OíNeil`."""
    return any(
        not letter.isascii() and letter.islower() and letter != "ß" and (not at or after.isupper())
        for at, (letter, after) in enumerate(pairwise(word))
    )


def _belongs(character: str) -> bool:
    sort = unicodedata.category(character)
    is_emoji = sort == "So" and character >= _FIRST_EMOJI and character != _REPLACEMENT
    return sort[0] in "LM" or character in _PUNCTUATION or character == "\u3000" or is_emoji
