"""The old names of `Fonts.placeholder` and `BookCanvas.draw`."""

from puzzlebook._layout.boxes import Weight
from puzzlebook._render.canvas import PLACEHOLDER, BookCanvas
from puzzlebook._render.fonts import Fonts


def note(text: str, weight: Weight, size: float) -> str:
    return f"{PLACEHOLDER}{weight} {size:.3f} {text}{PLACEHOLDER}"


class Lettering:
    def __init__(self, canvas: BookCanvas, fonts: Fonts) -> None:
        self._canvas = canvas

    def finished(self, operators: str) -> str:
        parts = operators.split(PLACEHOLDER)
        parts[1::2] = map(self._canvas.encode, parts[1::2])
        return "".join(parts)
