"""Breaks a paragraph into lines, by Unicode's rules and the language's hyphenation patterns."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

SOFT_HYPHEN = "\u00ad"

_DICTIONARIES = {"en": "en_GB", "de": "de_DE", "it": "it_IT", "pt": "pt_PT", "nl": "nl_NL"}
_DICTIONARIES |= {"fr": "fr", "es": "es"}
_LONG_WORD = re.compile(r"[^\W\d_]{6,60}")
_RAGGED_SHARE = 0.1
"""A word is hyphenated only if its line would otherwise fall short by more than this."""
_MOST_HYPHENS_IN_A_ROW = 2
_JAPANESE_PHRASE = re.compile("[0-9ァ-ヺー々\u4e00-\u9fff]+[ぁ-ゖ]*|[ぁ-ゖ]+")
"""A word in kanji or katakana, with the endings and particles that follow it in hiragana."""
_LONGEST_PHRASE = 7
_NARROWEST = 0.1
"""No character is taken to be narrower, in ems. It bounds the work on an endless word."""

# uniseg takes 0.1 ms a character. So the plain cases are found here, and it sees the rest with
# all plain letters made alike, which lets its answers be remembered.
_LETTERS = re.compile("[A-Za-zÀ-ÖØ-öø-ɏΑ-Ρα-ωА-яء-ي]")
_HEBREW, _DIGITS = re.compile("[א-ת]"), re.compile("[1-9]")
_IDEOGRAPHS = re.compile("(?![ぃぅぇぉっゃゅょゎィゥェォッャュョヮ])[あ-んア-ン\u4e00-\u9fff]")
_PLAIN_BREAK = re.compile(
    "(?<=[aא0.,;:!?)”’–—] )(?=[(“‘]?[aא0字])|(?<=a-)(?=a)|(?<=[字、。])(?=字)"
)
_SHORT_WORD = re.compile(r"(?<!\S)\S{1,16}(?!\S)")
"""A line may end at a slash in a long address, but not in and/or."""
_UNBREAKABLE = re.compile("[(“‘]?[aא0]+(?:['’]a+)?(?:-|[.,;:!?)”’]* ?)|字[、。]?")


class Line(NamedTuple):
    start: int
    end: int
    """Before any space at the break."""
    hyphen: bool = False
    """Whether a hyphen is to be added."""


@dataclass(frozen=True)
class Breaker:
    """All widths are in ems."""

    text: str
    measure: Callable[[int, int], float]
    """The width of the text between two offsets."""
    hyphen_width: float
    language: str | None = None
    """Without it, no word is hyphenated."""
    is_title: bool = False
    """In Japanese, it breaks only between phrases."""

    @cached_property
    def stops(self) -> list[int]:
        """The offsets at which a new line may start, and the text's end."""
        pattern = _IDEOGRAPHS.sub(
            "字", _LETTERS.sub("a", _DIGITS.sub("0", _HEBREW.sub("א", self.text)))
        )
        if "/" in pattern or "⁄" in pattern:
            pattern = re.sub("(?<=0) (?=0{1,9}[/⁄]0)", "0", pattern)  # 1 1/4 is one number.
            pattern = _SHORT_WORD.sub(lambda word: word[0].replace("/", "a"), pattern)
        plain = [0, *(found.start() for found in _PLAIN_BREAK.finditer(pattern)), len(pattern)]
        stops = [start + n for start, end in pairwise(plain) for n in _stops(pattern[start:end])]
        phrases = _JAPANESE_PHRASE.finditer(self.text) if self.is_title else ()
        short = (phrase for phrase in phrases if len(phrase[0]) <= _LONGEST_PHRASE)
        within = {n for phrase in short for n in range(phrase.start() + 1, phrase.end())}
        return [stop for stop in stops if stop not in within]

    @cached_property
    def widest_word(self) -> float:
        words = pairwise([0, *self.stops])
        return max((self.width(self._line(start, stop)) for start, stop in words), default=0)

    def width(self, line: Line) -> float:
        return self.measure(line.start, line.end) + self.hyphen_width * line.hyphen

    def lines(self, width: float) -> list[Line]:
        """As full as they can be. A word is split without a hyphen only if no line can hold it."""
        lines: list[Line] = []
        start = hyphens = 0
        while start < len(self.text):
            stop = self._last_stop(start, width)
            line = self._line(start, stop)
            may_hyphenate = hyphens < _MOST_HYPHENS_IN_A_ROW or stop == start
            if may_hyphenate and (longer := self._hyphenated(line, stop, width)):
                line, stop = longer, longer.end
            elif stop == start:
                stop = self._forced_stop(start, width)
                line = self._line(start, stop)
            lines.append(line)
            start, hyphens = stop, (hyphens + 1) * line.hyphen
        return lines

    def without_lone_word(self, lines: list[Line]) -> list[Line]:
        """A short last word takes the one before it along."""
        if len(lines) < 2 or lines[-2].hyphen:
            return lines
        before, last = lines[-2:]
        n = bisect_left(self.stops, last.start)
        if n == 0 or n != len(self.stops) - 2 or self.stops[n - 1] <= before.start:
            return lines
        stop = self.stops[n - 1]
        kept, longer = self._line(before.start, stop), Line(stop, last.end)
        return [*lines[:-2], kept, longer] if self.width(longer) < 0.6 * self.width(kept) else lines

    def balanced(self, lines: list[Line]) -> list[Line]:
        """As many lines, as even as they can be."""
        while 1 < len(lines) < 6:
            width = 0.99 * max(map(self.width, lines))
            if width < self.widest_word or len(narrower := self.lines(width)) > len(lines):
                break
            lines = narrower
        return lines

    def _line(self, start: int, stop: int) -> Line:
        last = self.text[stop - 1] if stop > start else ""
        return Line(start, stop - (last == " "), last == SOFT_HYPHEN and stop < len(self.text))

    def _last_stop(self, start: int, width: float) -> int:
        """The last stop that fits, or `start`."""
        stops, reach = self.stops, start + width / _NARROWEST + 2
        first = n = bisect_right(stops, start)
        at, used = start, 0.0
        # The words' own widths are remembered, and nearly add up to the line's.
        while n < len(stops) and stops[n] <= reach and used <= width:
            used += self.measure(at, stops[n])
            at, n = stops[n], n + 1
        if n > first and used > width + 1:
            n -= 1
        while n > first and self.width(self._line(start, stops[n - 1])) > width + 1e-6:
            n -= 1
        return stops[n - 1] if n > first else start

    def _hyphenated(self, line: Line, stop: int, width: float) -> Line | None:
        """The line with the start of the next word, if it needs that and can hold it."""
        if self.language not in _DICTIONARIES or not (word := _LONG_WORD.match(self.text, stop)):
            return None
        if stop > line.start:
            is_last = self.stops[bisect_right(self.stops, stop)] == len(self.text)
            is_name = word[0][0].isupper() and self.language != "de"
            is_address = re.match(r"[./@]\w", self.text[word.end() : word.end() + 2])
            if is_last or is_name or is_address or self.text[stop - 1] != " ":
                return None
            if width - self.width(line) < max(2, _RAGGED_SHARE * width):
                return None
        places = reversed(_hyphenator(self.language).positions(word[0]))
        # Some patterns also change the spelling, as in Dutch. Those places are passed over.
        longer = (Line(line.start, stop + n, True) for n in places if not n.data)
        return next((each for each in longer if self.width(each) <= width), None)

    def _forced_stop(self, start: int, width: float) -> int:
        """Splits a word where the line is full, but never before an accent or a Japanese stop."""
        ends = list(self._letter_ends(start, start + int(width / _NARROWEST) + 1))
        fitting = bisect_left(ends, True, key=lambda end: self.measure(start, end) > width + 1e-6)
        stop = ends[max(0, fitting - 1)]
        return stop + (self.text[stop : stop + 1] == " ")

    def _letter_ends(self, start: int, reach: int) -> Iterator[int]:
        end = min(reach, self.stops[bisect_right(self.stops, start)])
        yield from (n for n in range(start + 1, end) if _may_start(self.text[n]))
        yield end


def _may_start(character: str) -> bool:
    return unicodedata.category(character)[0] != "M" and character not in "、。」』）！？"


@lru_cache(maxsize=8192)
def _stops(pattern: str) -> tuple[int, ...]:
    if not pattern or _UNBREAKABLE.fullmatch(pattern):
        return (len(pattern),) * bool(pattern)
    from uniseg.linebreak import line_break_boundaries

    return tuple(line_break_boundaries(pattern))


@cache
def _hyphenator(language: str) -> Any:
    from pyphen import Pyphen

    return Pyphen(lang=_DICTIONARIES[language], left=3, right=3)
