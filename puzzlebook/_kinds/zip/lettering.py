"""Sets a text in walls: on lines that fit, with each letter as wide as there is room for."""

from collections.abc import Iterable, Sequence

from puzzlebook._kinds.zip.alphabet import NARROW, NARROW_HEIGHT, WIDE, WIDE_HEIGHT, Glyph
from puzzlebook._kinds.zip.figures import Stroke

LARGEST_SIDE = 20
_WIDENED = (frozenset(WIDE), frozenset("MWABDOPQR0689KXZ"), frozenset("MWB8"), frozenset("MW"))
"""The letters to draw wide, as room runs short. Those that gain most are the last to give way."""
_CLEAR = 2
"""The cells between letters that stand well apart, and so need few gaps."""
_LONG_WORD = 5
_VOWELS = frozenset("AEIOUY")
_ONE_SOUND = frozenset({"CH", "CK", "PH", "SH", "TH"})

_Line = list[Glyph]


def least_size(text: str) -> tuple[int, int]:
    """The rows and columns for a text on the fewest lines, with a cell round each letter."""
    return _size(_set(_broken(text, LARGEST_SIDE, 1)), NARROW_HEIGHT, 1)


def fits(text: str, rows: int, cols: int) -> bool:
    least_rows, least_cols = _size(_set(_broken(text, cols, 1)), NARROW_HEIGHT, 1)
    return least_rows <= rows and least_cols <= cols


def usual_size(text: str) -> tuple[int, int]:
    """With room for tall, wide letters that stand well apart, as far as a board can have it."""
    lines = _lines(text, LARGEST_SIDE, LARGEST_SIDE)
    rows, cols = _size(lines, WIDE_HEIGHT, _CLEAR)
    if rows > LARGEST_SIDE:
        rows = _size(lines, NARROW_HEIGHT, _CLEAR)[0]
    return min(rows, LARGEST_SIDE), min(cols, LARGEST_SIDE)


def strokes_of(text: str, rows: int, cols: int) -> list[Stroke]:
    """The text in the middle of a board that it `fits`, as large as it can be."""
    lines = _lines(text, rows, cols)
    line_room = (rows - 1) // len(lines) - 1
    scale = min((cols - 1 - len(line)) // sum(map(_width, line)) for line in lines)
    scale = max(1, min(scale, line_room // WIDE_HEIGHT))
    height = min(line_room // 2 * 2, WIDE_HEIGHT * scale)
    strokes = []
    for line, top in zip(lines, _centred([height] * len(lines), rows), strict=True):
        lefts = _centred([scale * _width(glyph) for glyph in line], cols)
        for glyph, left in zip(line, lefts, strict=True):
            units = max(y for stroke in glyph for y, _ in stroke)
            strokes += [
                [(top + _stretched(y, units, height), left + scale * x) for y, x in stroke]
                for stroke in glyph
            ]
    return strokes


def _lines(text: str, rows: int, cols: int) -> list[_Line]:
    """A long word is broken sooner than crowded, if the lines can still be tall."""
    words = _broken(text, cols, _CLEAR)
    if _size(_set(words), WIDE_HEIGHT, 1)[0] > rows:
        words = _broken(text, cols, 1)
    for widened in _WIDENED:
        lines = _set(words, widened)
        tall_rows, clear_cols = _size(lines, WIDE_HEIGHT, 1)[0], _size(lines, 0, _CLEAR)[1]
        if tall_rows <= rows and clear_cols <= cols:
            return lines
    return _set(words)


def _broken(text: str, cols: int, gap: int) -> list[str]:
    """One word to a line, and one that is too wide on several."""
    return [piece for word in text.split() for piece in _pieces(word, cols, gap)]


def _pieces(word: str, cols: int, gap: int) -> list[str]:
    def is_narrow(piece: str) -> bool:
        return _size(_set([piece]), 0, gap if len(word) >= _LONG_WORD else 1)[1] <= cols

    heads = [at for at in range(2, len(word) - 1) if is_narrow(word[:at])]
    if is_narrow(word) or not heads:
        return [word]
    last = [at for at in heads if is_narrow(word[at:])]
    at = min(last or heads[-2:], key=lambda at: (_awkwardness(word, at), -at))
    return [word[:at], *_pieces(word[at:], cols, gap)]


def _awkwardness(word: str, at: int) -> int:
    """Least for a break near the middle, before the consonant that opens a syllable."""
    sound = 2 if word[at : at + 2] in _ONE_SOUND else 1
    opens = word[at] not in _VOWELS and word[at + sound : at + sound + 1] in _VOWELS
    splits_a_sound = word[at - 1 : at + 1] in _ONE_SOUND
    return abs(len(word) - 2 * at) + 4 * (splits_a_sound or not opens)


def _set(words: Iterable[str], widened: frozenset[str] = frozenset()) -> list[_Line]:
    return [[(WIDE if letter in widened else NARROW)[letter] for letter in word] for word in words]


def _size(lines: Sequence[_Line], height: int, gap: int) -> tuple[int, int]:
    """With a cell of margin all round."""
    widest = max(sum(_width(glyph) + gap for glyph in line) for line in lines)
    return (height + gap) * len(lines) - gap + 2, widest - gap + 2


def _width(glyph: Glyph) -> int:
    return max(x for stroke in glyph for _, x in stroke)


def _stretched(y: int, units: int, height: int) -> int:
    """Rounded towards the nearer end, so that a letter's two halves stay alike."""
    return y * height // units if 2 * y <= units else height - _stretched(units - y, units, height)


def _centred(lengths: list[int], room: int) -> list[int]:
    """Where each of a row of things starts, with gaps of one or two between them."""
    spare, gaps = room - sum(lengths), len(lengths) - 1
    gap = 2 if spare >= 2 * gaps + 2 and (spare - 2 * gaps) % 2 <= (spare - gaps) % 2 else 1
    first = (spare - gap * gaps) // 2
    return [first + sum(lengths[:i]) + gap * i for i in range(len(lengths))]
