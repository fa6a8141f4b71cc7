"""A board and the marks on it, in a terminal's characters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

import click

from puzzlebook._kinds.additions import Addition
from puzzlebook._kinds.registry import marks_of, shipped_phrases
from puzzlebook._puzzle.board import Cell, Edge, corners_of, edge
from puzzlebook._puzzle.labels import number_label
from puzzlebook._puzzle.marks import DiscMark, GapMark, LineMark, Mark, RingMark, TextMark
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Step

_Spot = tuple[int, int]

# By arms: up 1, right 2, down 4, left 8.
_LINE = "·╵╶╰╷│╭├╴╯─┴╮┤┬┼"
_WALL = "   ╚ ║╔╠ ╝═╩╗╣╦╬"
# Across, down, falling and rising.
_STROKES = {"on": "─│╲╱", "bold": "━┃╲╱", "supposed": "┄┆??", "wall": "║═══", "off": "××××"}
_HUES = ("red", "green", "blue", "yellow", "magenta", "cyan")
_COLOURS = (*_HUES, *(f"bright_{hue}" for hue in _HUES))
_FAINT = "bright_black"
_TO_ASCII = str.maketrans(
    "○●·•╵╶╰╷│╭╴╯─╮├┤┴┬┼╲╱╳━┃┄┆×░–╚║╔╠╝═╩╗╣╦╬",
    "O@.o|-+||+-+-++++++\\/X=H~:x%-###########",
)


def in_ascii(text: str) -> str:
    return text.translate(_TO_ASCII)


def solution_drawing(puzzle: Puzzle, pair_names: Sequence[str] = ()) -> str:
    """With its solution, or with only its given links where it has none."""
    sketch = _Sketch(puzzle, pair_names)
    for link in puzzle.links:
        sketch.stroke(link, "on", "")
    added = marks_of(puzzle, shipped_phrases("en"), solved=True)[len(sketch.marks) :]
    for index, mark in enumerate(added):
        if isinstance(mark, LineMark):
            colour = _COLOURS[index % len(_COLOURS)] if mark.role == "series" else "cyan"
            for a, b in pairwise(mark.run):
                sketch.stroke(edge(a, b), "on", colour)
    sketch.texts = _texts(added)
    return sketch.text()


def draft_drawing(puzzle: Puzzle, pair_names: Sequence[str], added: Sequence[Addition]) -> str:
    """Unsolved, with the added clues shaded and the added walls heavy."""
    sketch = _Sketch(puzzle, pair_names)
    for cells, _, is_wall in added:
        if is_wall:
            sketch.stress_wall(edge(*cells))
        else:
            (sketch.squares if sketch.on_points else sketch.shaded).update(cells)
    return sketch.text()


def step_drawing(puzzle: Puzzle, pair_names: Sequence[str], before: Facts, step: Step) -> str:
    """The part of the board around a step, with the marks made before it."""
    sketch = _Sketch(puzzle, pair_names)
    sketch.shaded = set(step.shaded)
    sketch.squares = set(step.squares)
    # A what-if shows the attempt that fails, which its conclusion would contradict.
    concluded = Facts() if step.supposed else step.conclusion
    tried = sum((each.conclusion for each in step.chain), step.supposed)
    for look, colour, links in (
        ("on", "", (*puzzle.links, *before.on)),
        ("off", _FAINT, before.off),
        ("supposed", "yellow", tried.on),
        ("off", "yellow", tried.off),
        ("bold", "green", concluded.on),
        ("off", "red", concluded.off),
    ):
        for link in links:
            sketch.stroke(link, look, colour)
    for form, placed in (("{}", before.placed), ("{}?", tried.placed), ("*{}*", concluded.placed)):
        sketch.texts |= {cell: form.format(number_label(puzzle, n)) for cell, n in placed}
    for n, forced in enumerate((each for each in step.chain if each.reason), 1):
        # Among numbers, another would read as a clue.
        if forced.conclusion.on and not (sketch.written or sketch.on_points):
            sketch.number(forced.conclusion.on[0], n)
    sketch.failed = set(step.marked if step.supposed else ())
    cells = [cell for each in step.unfolded() for cell in (*each.cells, *each.conclusion.cells)]
    if not puzzle.traits.is_local(step):
        cells += puzzle.board.cells
    return sketch.text(around=cells)


def _texts(marks: Sequence[Mark]) -> dict[Cell, str]:
    return {mark.cell: _text(mark) for mark in marks if not isinstance(mark, LineMark)}


def _text(mark: RingMark | DiscMark | TextMark | GapMark) -> str:
    if isinstance(mark, GapMark):
        return "S" if mark.role == "in" else "E"
    return "●" if isinstance(mark, DiscMark) else mark.text or "○"


class _Sketch:
    """The puzzle's graph. A place is two lines high and holds text; strokes run between places."""

    def __init__(self, puzzle: Puzzle, pair_names: Sequence[str]) -> None:
        self.board, traits = puzzle.graph, puzzle.traits
        self.written, self.on_points = traits.written, traits.on_points
        self.marks = marks_of(replace(puzzle, pictures=()), shipped_phrases("en"))
        form = "[{}]" if self.written else "{}"
        self.clues = {cell: form.format(text) for cell, text in _texts(self.marks).items()}
        if pair_names:
            self.clues = {cell: pair_names[pair - 1] for cell, pair in puzzle.clues.items()}
        if self.on_points:
            # Nothing else would show a hole that has all its corners.
            points, holes = self.board.index.keys(), puzzle.board.holes
            self.clues |= {hole: "#" for hole in holes if points >= {*corners_of(hole)}}
        self.gaps = {mark.link for mark in self.marks if isinstance(mark, GapMark)}
        longest = max(map(len, puzzle.labels or [str(len(self.board.cells))]))
        self.width = max(6, 4 + longest // 2 * 2) if self.written else 4
        self.texts: dict[Cell, str] = {}
        self.shaded: set[Cell] = set()
        self.squares: set[Cell] = set()
        self.failed: set[Cell] = set()
        self.arms: dict[Cell, int] = {}
        self.colours: dict[Cell, str] = {}
        self.glyphs: dict[_Spot, tuple[str, str, bool]] = {}
        if self.board.grid == "hex":
            for wall in self.board.walls:
                self.stroke(wall, "wall", "")
        elif not self.on_points:
            self._square_walls()

    def stroke(self, link: Edge, look: str, colour: str) -> None:
        (y1, x1), (y2, x2) = map(self._middle, link)
        way = 0 if y1 == y2 else 1 if x1 == x2 else 2 if x2 > x1 else 3
        glyph = _STROKES[look][way]
        spot = ((y1 + y2) // 2, x1 + round((x2 - x1) * 0.51))
        if way > 1 and self.glyphs.get(spot, " ")[0] in "╲╱".replace(glyph, "") and look == "on":
            glyph = "╳"
        long = way == 0 and look not in ("wall", "off") and not self.written
        start, length = ((y1, x1 + 1), x2 - x1 - 1) if long else (spot, 1)
        self._write(*start, glyph * length, colour, look == "bold")
        if look in ("on", "bold"):
            for cell, arm in zip(link, ((2, 8), (4, 1), (16, 16), (16, 16))[way], strict=True):
                self.arms[cell] = self.arms.get(cell, 0) | arm
                self.colours[cell] = colour

    def stress_wall(self, wall: Edge) -> None:
        (y1, x1), (y2, x2) = map(self._middle, wall)
        y, x = (y1 + y2) // 2, x1 + round((x2 - x1) * 0.51)
        reach = self.width // 2 - 1 if x1 == x2 else 0
        self._write(y, x - reach, ("┃" if y1 == y2 else "━") * (2 * reach + 1), "yellow", True)

    def number(self, link: Edge, number: int) -> None:
        """Write a forced step's number on its link."""
        (y1, x1), (y2, x2) = map(self._middle, link)
        self._write((y1 + y2) // 2, (x1 + x2) // 2, str(number), "yellow")

    def text(self, around: Sequence[Cell] = ()) -> str:
        """The whole board, or the part around some cells with its rows and columns numbered."""
        rows, cols = range(self.board.rows), range(self.board.cols)
        if around:
            ys, xs = zip(*around, strict=True)
            rows = rows[max(0, min(ys) - 1) : max(ys) + 2]
            cols = cols[max(0, min(xs) - 1) : max(xs) + 2]
        for cell in self.board.cells:
            self._fill(cell)
        if self.on_points:
            self._fill_squares()
        hexagons = self.board.grid == "hex"
        frameless = hexagons or self.on_points
        right = cols.stop * self.width + hexagons * self.width // 2
        across = range(cols.start * self.width, right + 1)
        down = range(2 * rows.start + frameless, 2 * rows.stop + 1 - frameless)
        lines = ["".join(self._styled((y, x)) for x in across).rstrip() for y in down]
        if around:
            # The numbers are those of cells, which may lie between the places.
            between = self.on_points
            lines = [
                (_faint(f"{(y + 1) // 2:>2} ") if y % 2 != between else "   ") + line
                for y, line in zip(down, lines, strict=True)
            ]
            names = "".join(f"{c + 1:^{self.width - 1}} " for c in cols[: len(cols) - between])
            lines.insert(0, _faint(" " * (4 + between * self.width // 2) + names.rstrip()))
        return "\n".join(line.rstrip() for line in lines)

    def _write(self, y: int, x: int, text: str, colour: str, bold: bool = False) -> None:
        self.glyphs |= {(y, place): (glyph, colour, bold) for place, glyph in enumerate(text, x)}

    def _middle(self, cell: Cell) -> _Spot:
        row, col = cell
        half = self.width // 2
        return 2 * row + 1, self.width * col + half + half * (self.board.grid == "hex" and row % 2)

    def _fill(self, cell: Cell) -> None:
        y, x = self._middle(cell)
        arms = self.arms.get(cell, 0)
        bend = _LINE[arms] if arms < 16 and arms.bit_count() != 1 else "•"
        clue = "" if self.on_points else self.clues.get(cell, "")
        text = clue or self.texts.get(cell) or bend
        if cell in self.shaded:
            self._write(y, x + 1 - self.width // 2, "░" * (self.width - 1), "yellow")
        bold = bool(clue) or text.startswith("*")
        colour = "" if self.written else self.colours.get(cell, "")
        # Numbers line up by their last digit, whatever stands around them.
        digits = len(text.strip("[]*?"))
        start = x - digits // 2 - (text[0] in "[*")
        self._write(y, start, text, colour, bold)
        if cell in self.failed:
            self._write(y, start + len(text), "!", "red", True)

    def _fill_squares(self) -> None:
        """Between grid points."""
        for row, col in self.clues.keys() | self.squares:
            y, x = 2 * row + 2, self.width * (col + 1)
            if (row, col) in self.squares:
                self._write(y, x - 1, "░░░", "yellow")
            self._write(y, x, self.clues.get((row, col), ""), "", True)

    def _square_walls(self) -> None:
        arms: Counter[_Spot] = Counter()
        for row, col in product(range(self.board.rows + 1), range(self.board.cols + 1)):
            y, x = 2 * row, self.width * col
            if self._is_barred((row - 1, col), (row, col)):
                self._write(y, x + 1, "═" * (self.width - 1), _FAINT)
                arms.update({(y, x): 2, (y, x + self.width): 8})
            if self._is_barred((row, col - 1), (row, col)):
                self._write(y + 1, x, "║", _FAINT)
                arms.update({(y, x): 4, (y + 2, x): 1})
        for corner, meeting in arms.items():
            self._write(*corner, _WALL[meeting], _FAINT)

    def _is_barred(self, a: Cell, b: Cell) -> bool:
        is_rim = (a in self.board.index) != (b in self.board.index) and (a, b) not in self.gaps
        return is_rim or (a, b) in self.board.walls

    def _styled(self, spot: _Spot) -> str:
        glyph, colour, bold = self.glyphs.get(spot, (" ", "", False))
        if glyph == " " or not (colour or bold):
            return glyph
        return click.style(glyph, fg=colour or None, bold=bold or None)


def _faint(text: str) -> str:
    return click.style(text, fg=_FAINT)
