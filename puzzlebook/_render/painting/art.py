"""Paints a watermark: a solved puzzle as broad lines in the cover's colours."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import ceil

from puzzlebook._kinds.registry import marks_of
from puzzlebook._layout.boxes import BEAD, BLACK, WHITE, Diagram
from puzzlebook._model.colours import Colour, along, readable_on
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Cell, Line
from puzzlebook._puzzle.geometry import Point
from puzzlebook._puzzle.marks import DiscMark, GapMark, LineMark, Mark, RingMark
from puzzlebook._render.painting.painter import gradient_for, line_colours, marked_lines
from puzzlebook._render.painting.pen import Pen

_SLANTED_WIDTH = 0.3
"""Slanted lines lie closer together than straight ones."""
_FEWEST_STEPS_IN_A_COLOUR = 4

_Places = Mapping[Cell, Point]


def paint_art(pen: Pen, diagram: Diagram, phrases: Mapping[str, str]) -> None:
    puzzle, frame = diagram.puzzle, diagram.frame
    lines = marked_lines(marks_of(puzzle, phrases, solved=True), "accent", "tint", "series")
    # Art shows a clue on its line, and a line through grid points passes none.
    is_bare = diagram.art.clues == "none" or puzzle.traits.on_points
    clues = [] if is_bare else marks_of(puzzle, phrases)
    edge = frame if diagram.art.repeats else frame.less(*[-diagram.cell] * 4)
    xs, ys = (edge.x, edge.right, edge.right, edge.x), (edge.y, edge.y, edge.bottom, edge.bottom)
    with pen.within([list(zip(xs, ys, strict=True))]):
        for places in _copies(diagram):
            _clues(pen, diagram, clues, places, *_lines(pen, diagram, lines, places))


def _copies(diagram: Diagram) -> Iterator[_Places]:
    """Where the cells fall. A pattern's copies are turned and mirrored, so that no two match."""
    board, size, frame = diagram.puzzle.board, diagram.cell, diagram.frame
    graph = diagram.puzzle.graph
    # Grid points are drawn in to the room that the cells would take.
    centres = ((place, geometry.centre(board.grid, place)) for place in graph.cells)
    narrower, lower = board.cols / graph.cols, board.rows / graph.rows
    middles = {place: (x * narrower, y * lower) for place, (x, y) in centres}
    left, top = diagram.origin
    if not diagram.art.repeats:
        wide, high = (size * share for share in diagram.art.stretch)
        yield {cell: (left + x * wide, top + y * high) for cell, (x, y) in middles.items()}
        return
    # Rows of hexagons are closer, and interlock only if there is an even number of them.
    is_square = board.grid == "square"
    pitch = geometry.centre(board.grid, (2, 0))[1] - geometry.centre(board.grid, (0, 0))[1]
    across, down = board.cols, board.rows * pitch / 2
    columns = range(-ceil((left - frame.x) / size / across) - 1, ceil(frame.width / size / across))
    rows = range(-ceil((top - frame.y) / size / down) - 1, ceil(frame.height / size / down))
    for i, j in product(columns, rows):
        corner = (left + i * across * size, top + j * down * size)
        if corner[0] + (across + 1) * size < frame.x or corner[0] - size > frame.right:
            continue
        if corner[1] + (down + 1) * size < frame.y or corner[1] - size > frame.bottom:
            continue
        turn = (3 * i + 5 * j) % 8 if is_square else 0
        places = {}
        for cell, middle in middles.items():
            x, y = middle[::-1] if turn & 4 and across == down else middle
            x, y = (across - x if turn & 1 else x), (down - y if turn & 2 else y)
            places[cell] = (corner[0] + x * size, corner[1] + y * size)
        yield places


def _lines(
    pen: Pen, diagram: Diagram, lines: Sequence[Line], places: _Places
) -> tuple[float, dict[Cell, Colour]]:
    """Draws them, and gives their width and the colour in each cell."""
    art, board, size = diagram.art, diagram.puzzle.board, diagram.cell
    slants = board.grid == "square" and any(
        a[0] != b[0] and a[1] != b[1] for line in lines for a, b in pairwise(line)
    )
    most = _SLANTED_WIDTH if slants else 1 if board.grid == "square" else 0.48
    width, palette = min(art.width, most) * size, art.colours
    if len(lines) > 1:
        count = max(len(palette), min(len(lines), 7)) if art.clues == "inset" else len(palette)
        chosen = line_colours(board, tuple(lines), count) if len(palette) > 1 else [0] * len(lines)
        shades = [along(palette, n / max(1, count - 1)) for n in chosen]
        parts = list(zip(lines, shades, strict=True))
    elif art.clues == "beads":
        stretches = _stretches(lines[0], diagram.puzzle.clues)
        parts = [(part, palette[n % len(palette)]) for n, part in enumerate(stretches)]
    else:
        line = lines[0]
        blend = gradient_for(line, palette)
        pen.blend([places[cell] for cell in line], width, blend, size / 4)
        return width, {cell: along(blend, n / len(line)) for n, cell in enumerate(line)}
    for part, colour in parts:
        pen.stroke([[places[cell] for cell in part]], width, colour)
    return width, {cell: colour for part, colour in parts for cell in part}


def _stretches(line: Line, clues: Mapping[Cell, int]) -> Iterator[Line]:
    """The line, cut at clues."""
    start = 0
    for n, cell in enumerate(line[:-1]):
        if cell in clues and n - start >= _FEWEST_STEPS_IN_A_COLOUR:
            yield line[start : n + 1]
            start = n
    yield line[start:]


def _clues(
    pen: Pen,
    diagram: Diagram,
    marks: Sequence[Mark],
    places: _Places,
    width: float,
    colours: Mapping[Cell, Colour],
) -> None:
    art, size = diagram.art, diagram.cell
    beads = art.clues == "beads"
    radius = BEAD * size if beads else 0.29 * size
    type_size = (1.12 if beads else 1.22) * radius
    for mark in marks:
        if isinstance(mark, LineMark | GapMark):
            continue
        at, colour = places[mark.cell], colours.get(mark.cell, art.colours[0])
        if isinstance(mark, DiscMark) or (isinstance(mark, RingMark) and not mark.text):
            pen.discs([at], max(radius, width / 2) if beads else width / 2 + 0.03 * size, colour)
            fill = BLACK if isinstance(mark, DiscMark) else WHITE
            pen.discs([at], 0.72 * radius if beads else 0.9 * radius, fill)
        elif type_size >= pen.limits.text:
            pen.discs([at], radius if beads else max(width / 2, radius + 0.05 * size), colour)
            pen.discs([] if beads else [at], radius, art.ground)
            ink = readable_on(colour, WHITE, art.numbers) if beads else art.numbers
            pen.labels([(at, mark.text)], type_size, 1.5 * radius, "clue-heavy", ink)
