"""Where a word may be hyphenated, by the dictionaries that come with pyphen.

pyphen's own reader merges the two levels of the German one, which gives Forts-chritt, and takes
ten times as long to load the others. A missing hyphen does less harm than a wrong one, so in
doubt a word stays whole.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

_DICTIONARIES = {
    "en": ("en_GB", "en_US"),
    "en-US": ("en_US",),
    "fr": ("fr",),
    "es": ("es",),
    "it": ("it_IT",),
    "pt": ("pt_PT", "pt_BR"),
    "nl": ("nl_NL",),
}
"""Where a language has two, a break must be right by both. German has a way of its own."""
_FEWEST_LETTERS = 3
"""On each side of a hyphen, also within a part of a compound."""
_LONGEST_WORD = 100
_GERMAN_ENDINGS = ("", "e", "n", "s", "t", "en", "er", "es", "em", "ern")


@lru_cache(maxsize=4096)
def hyphen_places(word: str, language: str, *, guess: bool = False) -> tuple[int, ...]:
    """The offsets before which a word of letters may break, in order.

    `guess` gives the likely ones instead, for a word that has to break somewhere.
    """
    small = word.lower()
    if len(small) != len(word) or len(word) > _LONGEST_WORD:
        return ()
    if language == "de":
        found = [set(_german().syllables.places(small) if guess else _in_compound(small))]
    else:
        names = (_DICTIONARIES.get(language) or _plain_dictionary(language))[: 1 if guess else None]
        found = [set(_syllables(name).places(small)) for name in names]
    places = (n for n in range(len(word)) if found and all(n in each for each in found))
    return tuple(n for n in places if _has_room(n, word))


def _has_room(place: int, word: str) -> bool:
    return _FEWEST_LETTERS <= place <= len(word) - _FEWEST_LETTERS


def _in_compound(word: str) -> Iterator[int]:
    """Breaks a German word at its seams, and between the syllables of each part that is known.

    A part that is not known may be a compound itself, which syllables would break as Pfa-drätsel.
    """
    seams, syllables, parts = _german()
    places = [n for n in seams.places(word) if 2 <= n <= len(word) - 2]
    between = [n for n in syllables.places(word) if _has_room(n, word)]
    if not places and _is_known(word):
        yield from between
        return
    readings = [n for n in range(2, len(word) - 1) if word[:n] in parts and _is_known(word[n:])]
    if not places and len(readings) == 1 and readings[0] in between:
        places = readings
    # The list's entries match any start of a word, so Stifts- would also take the s of Spur.
    for seam, other in product(places, {*readings} - {*places}):
        if abs(seam - other) <= _FEWEST_LETTERS and not {seam, other} <= {*between}:
            return
    if any(after - before == 1 for before, after in pairwise(places)):
        return  # Two entries of the list disagree.
    for start, end in pairwise([0, *places, len(word)]) if places else ():
        yield from (start + n for n in _in_compound(word[start:end]))
        # A prefix of two letters stays with what follows it.
        if end - start >= _FEWEST_LETTERS and end < len(word):
            yield end


def _is_known(word: str) -> bool:
    parts = _german().parts
    return any(word.removesuffix(ending) in parts for ending in _GERMAN_ENDINGS)


class _Patterns:
    """One level of a dictionary: letters, with an odd digit where they may break.

    With `longest_only`, no shorter match counts at a letter, so a pattern can overrule another.
    """

    def __init__(self, lines: str, *, longest_only: bool = False) -> None:
        self._longest_only = longest_only
        typed = re.findall(r"^[^\sA-Z#%]\S*", lines, re.MULTILINE)
        letters = re.sub(r"\d", "", "\n".join(typed)).split("\n")
        self._patterns = dict(zip(letters, typed, strict=True))
        self._sorted = sorted(self._patterns)

    def places(self, word: str) -> Iterable[int]:
        text, start = f".{word}.", 0
        votes = [0] * (len(text) + 1)
        for end in range(1, len(text) + 1):
            while not self._starts_a_pattern(text[start:end]):
                start += 1
            for first in range(start, start + 1 if self._longest_only else end):
                pattern = self._patterns.get(text[first:end], "")
                for n, digit in enumerate(re.finditer(r"\d", pattern)):
                    place = first + digit.start() - n
                    votes[place] = max(votes[place], int(digit[0]))
        return [n for n in range(1, len(word)) if votes[n + 1] % 2]

    def _starts_a_pattern(self, letters: str) -> bool:
        n = bisect_left(self._sorted, letters)
        return n < len(self._sorted) and self._sorted[n].startswith(letters)


class _German(NamedTuple):
    seams: _Patterns
    syllables: _Patterns
    parts: frozenset[str]
    """Of all the compounds that the dictionary lists."""


@cache
def _german() -> _German:
    seams, _, syllables = _read("de_DE").partition("\nNEXTLEVEL")
    parts = frozenset(re.findall(r"[^\W\d]{2,}", re.sub("#.*", "", seams)))
    return _German(
        _Patterns(seams, longest_only=True), _Patterns(syllables, longest_only=True), parts
    )


@cache
def _syllables(dictionary: str) -> _Patterns:
    return _Patterns(_read(dictionary))


@cache
def _plain_dictionary(language: str) -> tuple[str, ...]:
    """None if it has two levels or changes letters at a break: its hyphens could be wrong."""
    from pyphen import language_fallback

    name = language_fallback(language)
    is_plain = name and not re.search(r"(?m)^NEXTLEVEL|^[^%#\n]*/.*=", _read(name))
    return (name,) if is_plain else ()


def _read(dictionary: str) -> str:
    from pyphen import LANGUAGES

    data: bytes = LANGUAGES[dictionary].read_bytes()
    encoding, _, lines = data.partition(b"\n")
    return lines.decode(encoding.decode().strip())
