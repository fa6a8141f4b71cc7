"""Breaks a paragraph into lines, by Unicode's rules and the language's hyphenation patterns.

uniseg is slow to load, and takes 0.1 ms a character. So the plain cases are found here, and it
sees the rest with all plain letters made alike, which lets its answers be remembered.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzlebook._layout.text.hyphens import hyphen_places

SOFT_HYPHEN = "\u00ad"

_LONG_WORD = r"[^\W\d_]{6,}"
_ADDRESS = r"\w[./@_]\w|://"
"""A hyphen would pass for a part of it."""
_ALPHABETS = "[A-Za-zÀ-ÖØ-öø-ɏ\u0300-\u052f\u1e00-\u1fff]{2}"
"""Letters of the scripts that mark a break with a hyphen."""
_RAGGED_SHARE = 0.1
"""A word is hyphenated only if its line would otherwise fall short by more than this."""
_MOST_HYPHENS_IN_A_ROW = 2
_JAPANESE_PHRASE = "[0-9ァ-ヺー々\u4e00-\u9fff]+[ぁ-ゖ]*|[ぁ-ゖ]+"
"""A word in kanji or katakana, with the endings and particles that follow it in hiragana."""
_LONGEST_PHRASE = 7
_NARROWEST = 0.1
"""No character is taken to be narrower, in ems. It bounds the work on an endless word."""
_MOST_TO_AN_EM = 3
"""A text with more characters than this to each em is not first tried on one line."""
_FARTHEST = 200
"""No word is read for more characters than this, to either side."""

_ALIKE = {
    "a": "AZ az ÀÖ Øö øɏ ΑΡ αω Ая ءي ·· ×× ©© && ←← →→",
    "א": "את",
    "0": "19",
    "字": "あん アン \u4e00\u9fff",
}
"""The first and last of each range of characters that lines treat as they do the key."""
_SMALL_KANA = "ぃぅぇぉっゃゅょゎィゥェォッャュョヮ"
_PLAIN_BREAK = (
    "(?<=[aא0.,;:!?)”’–—] )(?=[(“‘¿¡„]?[aא0字]|– )|(?<=a-|[a0]–)(?=a)|(?<=[字、。])(?=字)"
)
_UNBREAKABLE = (
    "[(“‘¿¡„]?[aא0]+(?:['’][a0]+|–\u2060[a0]+)*(?:[-–]|(?:\u00a0[;:!?])?[.,;:!?)”’]* ?)"
    "|字[、。]?|– "
)
_SHORT_WORD = r"(?<!\S)\S{1,16}(?!\S)"
"""A line may end at a slash in a long address, but not in and/or."""


class Line(NamedTuple):
    start: int
    end: int
    """Before any space at the break."""
    hyphen: bool = False
    """Whether a hyphen is to be added."""


@dataclass
class Breaker:
    """All widths are in ems."""

    text: str
    measure: Callable[[int, int], float]
    """The width of the text between two offsets."""
    hyphen_width: float
    language: str | None = None
    """Without it, as for code, no hyphen is added."""
    is_title: bool = False
    """In Japanese, it breaks only between phrases."""
    is_running: bool = False
    """Words are hyphenated to even out the lines, and not just where no line can hold them."""

    @cached_property
    def stops(self) -> list[int]:
        """The offsets at which a new line may start, and the text's end."""
        pattern = "".join(map(_alike, self.text))
        if "/" in pattern or "⁄" in pattern:
            pattern = re.sub("(?<=0) (?=0{1,9}[/⁄]0)", "0", pattern)  # 1 1/4 is one number.
            pattern = re.sub(_SHORT_WORD, lambda word: word[0].replace("/", "a"), pattern)
        plain = [0, *(found.start() for found in re.finditer(_PLAIN_BREAK, pattern)), len(pattern)]
        stops = [start + n for start, end in pairwise(plain) for n in _stops(pattern[start:end])]
        is_japanese_title = self.is_title and "字" in pattern
        phrases = re.finditer(_JAPANESE_PHRASE, self.text) if is_japanese_title else ()
        short = (phrase for phrase in phrases if len(phrase[0]) <= _LONGEST_PHRASE)
        within = {n for phrase in short for n in range(phrase.start() + 1, phrase.end())}
        return [stop for stop in stops if stop not in within]

    @cached_property
    def _word_width(self) -> Callable[[int, int], float]:
        return cache(self.measure)

    @cached_property
    def widest_word(self) -> float:
        words = pairwise([0, *self.stops])
        return max((self.width(self._line(start, stop)) for start, stop in words), default=0)

    def width(self, line: Line) -> float:
        return self.measure(line.start, line.end) + self.hyphen_width * line.hyphen

    def lines(self, width: float) -> list[Line]:
        """As full as they can be. A word that no line can hold is always split."""
        whole = Line(0, len(self.text))
        if 0 < whole.end <= _MOST_TO_AN_EM * width and self.width(whole) <= width:
            return [whole]
        lines: list[Line] = []
        start = hyphens = 0
        while start < len(self.text):
            stop = self._last_stop(start, width)
            line = self._line(start, stop)
            if stop == start:
                line = self._split(start, width)
                stop = line.end + (self.text[line.end : line.end + 1] == " ")
            elif hyphens < _MOST_HYPHENS_IN_A_ROW and (longer := self._filled(line, stop, width)):
                line, stop = longer, longer.end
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
            used += self._word_width(at, stops[n])
            at, n = stops[n], n + 1
        if n > first and used > width + 1:
            n -= 1
        while n > first and self.width(self._line(start, stops[n - 1])) > width + 1e-6:
            n -= 1
        return stops[n - 1] if n > first else start

    def _filled(self, line: Line, stop: int, width: float) -> Line | None:
        """The line with the start of the next word, if it needs that and can hold it."""
        if not self.is_running or self.text[stop - 1] != " " or stop == len(self.text):
            return None
        end = self.stops[bisect_right(self.stops, stop)]
        if end == len(self.text) or width - self.width(line) < max(2, _RAGGED_SHARE * width):
            return None
        word = re.search(_LONG_WORD, self.text[stop:end])
        is_name = word and word[0][0].isupper() and self.language != "de"
        return None if is_name else self._hyphenated(line.start, stop, width)

    def _split(self, start: int, width: float) -> Line:
        """The start of a word that is wider than a line: to a syllable, or else to a letter."""
        for guess in (False, True):
            if line := self._hyphenated(start, start, width, guess):
                return line
        ends = list(self._letter_ends(start, start + int(width / _NARROWEST) + 1))
        may_hyphenate = self._word_at(start) is not None

        def cut(end: int) -> Line:
            is_within = end != self.stops[bisect_left(self.stops, end)]
            pair = self.text[end - 1 : end + 1]
            has_hyphen = may_hyphenate and is_within and re.match(_ALPHABETS, pair)
            return Line(start, end - (self.text[end - 1] == " "), bool(has_hyphen))

        fitting = bisect_left(ends, True, key=lambda end: self.width(cut(end)) > width + 1e-6)
        return cut(ends[fitting - 1]) if fitting else cut(ends[0])._replace(hyphen=False)

    def _hyphenated(self, start: int, at: int, width: float, guess: bool = False) -> Line | None:
        """The longest line that fits and ends at a syllable of the word at an offset."""
        if not self.language or not (span := self._word_at(at)):
            return None
        ends = [
            word.start() + n
            for word in re.compile(_LONG_WORD).finditer(self.text, *span)
            for n in hyphen_places(word[0], self.language, guess=guess)
        ]
        lines = (Line(start, end, True) for end in reversed(ends) if end > at)
        return next((line for line in lines if self.width(line) <= width + 1e-6), None)

    def _word_at(self, at: int) -> tuple[int, int] | None:
        """The whole word with its punctuation, also from its middle, if it may have a hyphen."""
        n = bisect_right(self.stops, at)
        start, end = self.stops[n - 1] if n else 0, self.stops[n]
        first, last = max(0, at - _FARTHEST), at + _FARTHEST
        before, after = self.text[first:at].rpartition(" ")[2], self.text[at:last].partition(" ")[0]
        if not self.language or re.search(_ADDRESS, before + after):
            return None
        return max(start, first), min(end, last)

    def _letter_ends(self, start: int, reach: int) -> Iterator[int]:
        end = min(reach, self.stops[bisect_right(self.stops, start)])
        yield from (n for n in range(start + 1, end) if _may_start(self.text[n]))
        yield end


def _may_start(character: str) -> bool:
    """No line starts with an accent or a Japanese stop."""
    return unicodedata.category(character)[0] != "M" and character not in "、。」』）！？"


@cache
def _alike(character: str) -> str:
    ranges = ((key, ends) for key, every in _ALIKE.items() for ends in every.split())
    keys = (key for key, ends in ranges if ends[0] <= character <= ends[1])
    return character if character in _SMALL_KANA else next(keys, character)


@lru_cache(maxsize=8192)
def _stops(pattern: str) -> tuple[int, ...]:
    if not pattern or re.fullmatch(_UNBREAKABLE, pattern):
        return (len(pattern),) * bool(pattern)
    from uniseg.linebreak import line_break_boundaries

    return tuple(line_break_boundaries(pattern))
