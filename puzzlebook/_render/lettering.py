"""Text that is placed in one process and set in another.

ReportLab numbers a font's glyphs in the order in which a file first uses them. So a pen only
leaves a note of each text in its operators, and the file's own canvas turns the notes into glyphs.
"""

from functools import lru_cache

from puzzlebook._layout.boxes import Weight
from puzzlebook._render.canvas import BookCanvas
from puzzlebook._render.fonts import WEIGHTS, Fonts

_BRACKET = "\0"
"""On both sides of a note. No text that can be printed holds it."""


def note(text: str, weight: Weight, size: float) -> str:
    """Stands for the operators that choose the text's fonts and show it."""
    return f"{_BRACKET}{WEIGHTS.index(weight)} {size:.3f} {text}{_BRACKET}"


class Lettering:
    def __init__(self, canvas: BookCanvas, fonts: Fonts) -> None:
        self._canvas, self._fonts = canvas, fonts
        self._remembered = lru_cache(8192)(self._set)

    def finished(self, operators: str) -> str:
        parts = operators.split(_BRACKET)
        parts[1::2] = map(self._remembered, parts[1::2])
        return "".join(parts)

    def _set(self, noted: str) -> str:
        weight, size, text = noted.split(" ", 2)
        return " ".join(
            f"{font} {float(size):g} Tf <{glyphs.hex()}> Tj"
            for face, run in self._fonts.runs(text, WEIGHTS[int(weight)])
            for font, glyphs in self._canvas.encoded(run, face)
        )
