"""Letters and digits as strokes along the borders of cells."""

from puzzlebook._kinds.zip.figures import Stroke

# Each corner is a digit across and a digit down, and a letter is four units high. Pockets are two
# units wide, as a narrower one would be a dead end.
_STROKES = {
    "0": "00 20 24 04 00",
    "1": "00 10 14, 04 24",
    "2": "00 20 22 02 04 24",
    "3": "00 20 24 04, 02 22",
    "4": "00 02 22, 20 24",
    "5": "20 00 02 22 24 04",
    "6": "20 00 04 24 22 02",
    "7": "00 20 24",
    "8": "00 20 24 04 00, 02 22",
    "9": "22 02 00 20 24 04",
    "A": "04 00 20 24, 02 22",
    "B": "00 20 22, 02 32 34 04 00",
    "C": "20 00 04 24",
    "D": "00 20 21 31 33 23 24 04 00",
    "E": "20 00 04 24, 02 22",
    "F": "20 00 04, 02 22",
    "G": "20 00 04 24 22 12",
    "H": "00 04, 20 24, 02 22",
    "I": "00 20, 10 14, 04 24",
    "J": "10 20 24 04 03",
    "K": "00 04, 02 12, 20 21 11 13 23 24",
    "L": "00 04 24",
    "M": "04 00 40 44, 20 23",
    "N": "00 04, 01 21 23 43, 40 44",
    "O": "00 20 24 04 00",
    "P": "04 00 20 22 02",
    "Q": "00 30 34 04 00, 23 24 44",
    "R": "04 00 30 32 02, 22 23 33 34",
    "S": "20 00 02 22 24 04",
    "T": "00 20, 10 14",
    "U": "00 04 24 20",
    "V": "00 02 12 14 34 32 42 40",
    "W": "00 04 44 40, 21 24",
    "X": "00 01 21 20, 11 13, 04 03 23 24",
    "Y": "00 02 22 20, 12 14",
    "Z": "00 30 31 21 22 12 13 03 04 34",
}
_HEIGHT = 4
LARGEST_SIDE = 20
_GLYPHS = {
    letter: [[(int(at[1]), int(at[0])) for at in stroke.split()] for stroke in strokes.split(",")]
    for letter, strokes in _STROKES.items()
}
LETTERS = frozenset(_GLYPHS)


def least_size(text: str) -> tuple[int, int]:
    """The rows and columns for a text with one word on each line, and a cell round each letter."""
    words = text.split()
    return 1 + (_HEIGHT + 1) * len(words), 1 + max(_width(word) + len(word) for word in words)


def usual_size(text: str) -> tuple[int, int]:
    """With room for tall letters two cells apart, which need fewer gaps, if a board can have it."""
    words = text.split()
    rows, cols = least_size(text)
    roomy = rows + 2 * len(words), cols + max(map(len, words)) - 1
    return min(roomy[0], LARGEST_SIDE), min(roomy[1], LARGEST_SIDE)


def strokes_of(text: str, rows: int, cols: int, tall: bool) -> list[Stroke]:
    """The text in the middle of a board of at least its least size, as large as it fits."""
    words = text.split()
    line_room = (rows - 1) // len(words) - 1
    wide = min((cols - 1 - len(word)) // _width(word) for word in words)
    wide = min(wide, line_room // 3)
    height = min(line_room // 2 * 2, (_HEIGHT + 2 * tall) * wide)
    strokes = []
    for word, top in zip(words, _centred([height] * len(words), rows), strict=True):
        lefts = _centred([wide * _width(letter) for letter in word], cols)
        for letter, left in zip(word, lefts, strict=True):
            strokes += [
                [(top + _stretched(y, height), left + wide * x) for y, x in stroke]
                for stroke in _GLYPHS[letter]
            ]
    return strokes


def _width(word: str) -> int:
    return sum(max(x for stroke in _GLYPHS[letter] for _, x in stroke) for letter in word)


def _stretched(y: int, height: int) -> int:
    """Rounded towards the nearer end, so that a letter's two halves stay alike."""
    return y * height // _HEIGHT if 2 * y <= _HEIGHT else height - _stretched(_HEIGHT - y, height)


def _centred(lengths: list[int], room: int) -> list[int]:
    """Where each of a row of things starts, with gaps of one or two between them."""
    spare, gaps = room - sum(lengths), len(lengths) - 1
    gap = 2 if spare >= 2 * gaps + 2 and (spare - 2 * gaps) % 2 <= (spare - gaps) % 2 else 1
    first = (spare - gap * gaps) // 2
    return [first + sum(lengths[:i]) + gap * i for i in range(len(lengths))]
