"""Draws a hint's marks: what is known is grey, what is supposed dashed, and what follows bold."""

from collections.abc import Iterable, Sequence
from math import ceil, dist

from puzzlebook._layout.boxes import BLACK, WHITE
from puzzlebook._model.colours import Colour, mix
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle.board import Cell, Edge
from puzzlebook._puzzle.geometry import STUB, Point
from puzzlebook._puzzle.labels import column_name, number_label
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook._render.painting.pen import Label
from puzzlebook._render.painting.placed import PlacedBoard, between

_KNOWN_LINE, _KNOWN_MARK = 0.6, 0.35


def draw_shading(placed: PlacedBoard, step: Step) -> None:
    """The cells that stand out among the shaded ones."""
    palette = placed.pen.palette
    placed.pen.fill(placed.shapes(step.squares), palette.tint)
    marked = (
        placed.shapes(step.squares) if _fails_at_a_square(step) else placed.patches(step.marked)
    )
    placed.pen.fill(marked, mix(palette.tint, palette.accent, 0.2))


def draw_steps(placed: PlacedBoard, step: Step) -> None:
    """The pieces of line, which pass under the clues. Beads tell them from walls."""
    pen, size, accent = placed.pen, placed.size, placed.pen.palette.accent
    pen.stroke(placed.through(step.known.on), 0.2 * size, _KNOWN_LINE)
    tried = placed.through(step.supposed.on + _forced(step).on)
    if placed.look.dashes:
        # Only the middle of each link, which keeps clear of the numbers.
        pen.stroke([[between(a, b, 0.3), between(a, b, 0.7)] for a, b in tried], size / 9, accent)
    else:
        pen.stroke(tried, 0.09 * size, accent, dash=_dash(placed))
    found = _conclusion(step).on
    pen.stroke(placed.through(found), 0.15 * size, accent)
    if placed.board.walls:
        ends = sorted({cell for link in found for cell in link})
        pen.discs(placed.spots(ends), 0.17 * size, accent)


def draw_marks(placed: PlacedBoard, step: Step) -> None:
    """Crosses, numbers and the order of forced steps, which nothing may cover."""
    pen, size, accent = placed.pen, placed.size, placed.pen.palette.accent
    found, forced = _conclusion(step), _forced(step)
    needed = {link for premise in step.premises for link in premise.conclusion.off}
    _crosses(placed, set(step.known.off) - needed, 0.09, 0.05, _KNOWN_MARK)
    _crosses(placed, {*needed, *forced.off, *step.supposed.off} - {*found.on}, 0.11, 0.06, accent)
    _crosses(placed, found.off, 0.14, 0.09, accent)
    _numbers(placed, step.known.placed, "clue-regular", _KNOWN_MARK)
    tried = [*step.supposed.placed[:1], *forced.placed]
    frames = [placed.inset(cell, 0.84) for cell, _ in tried]
    pen.stroke(frames, 0.045 * size, accent, closed=True, dash=_dash(placed))
    _numbers(placed, tried, "clue-regular", BLACK)
    outlined = [cell for cell, _ in found.placed]
    outlined += step.marked if step.supposed and not _fails_at_a_square(step) else ()
    pen.stroke(placed.patches(outlined), 0.08 * size, accent, closed=True)
    _numbers(placed, found.placed, "clue-heavy", BLACK)
    _badges(placed, step)


def _fails_at_a_square(step: Step) -> bool:
    """Between grid points, where an outline would read as lines."""
    return bool(step.supposed and step.squares)


def _conclusion(step: Step) -> Facts:
    """A what-if's diagram shows the attempt that fails, which its conclusion would contradict."""
    return Facts() if step.supposed else step.conclusion


def _forced(step: Step) -> Facts:
    links = tuple(link for premise in step.premises for link in premise.conclusion.on)
    return sum((each.conclusion for each in step.chain), Facts(on=links))


def _badges(placed: PlacedBoard, step: Step) -> None:
    """A what-if runs from ? through its numbered steps to !."""
    numbered = enumerate((each for each in step.chain if each.reason), 1)
    wanted = [(str(n), _spots(placed, each.conclusion, each.cells)) for n, each in numbered]
    if step.supposed:
        wanted.insert(0, ("?", _spots(placed, step.supposed, ())))
        wanted += [("!", _spots(placed, Facts(), (cell,))) for cell in step.marked[:1]]
    pen = placed.pen
    size = max(pen.limits.text, 0.3 * placed.size)
    radius = 0.56 * size
    badges: list[Label] = []

    def overlap(spot: Point) -> float:
        return sum(max(0, 2.1 * radius - dist(spot, other)) for other, _ in badges)

    for text, spots in wanted:
        badges.append((min(spots, key=overlap), text))
    pen.discs([spot for spot, _ in badges], radius, pen.palette.accent, WHITE, 0.5)
    pen.labels(badges, size, 1.7 * radius, "clue", WHITE)


def _spots(placed: PlacedBoard, facts: Facts, cells: Sequence[Cell]) -> list[Point]:
    """Where a step's badge may stand, the best first: on its line, by its cross, at a corner."""
    if facts.on and not placed.look.dashes:
        shared = set(facts.on[0]).intersection(*facts.on[1:]) if facts.on[1:] else set()
        bare = placed.spots(p for p in shared if placed.on_points or p not in placed.puzzle.clues)
        return bare + placed.middles(facts.on)
    if facts.off:
        (x1, y1), (x2, y2) = placed.spots(facts.off[0])
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        return [(x + (y2 - y1) * way, y + (x2 - x1) * way) for way in (-0.42, 0.42)]
    cell = facts.placed[0][0] if facts.placed else cells[0]
    corners = sorted(placed.patches([cell])[0], key=lambda corner: (round(corner[1]), -corner[0]))
    return [between(placed.spots([cell])[0], corner, 0.86) for corner in corners]


def draw_coordinates(placed: PlacedBoard) -> None:
    """Letters above the columns and numbers beside the rows, by which sentences name places."""
    pen, frame, cells = placed.pen, placed.diagram.frame, placed.board.cells
    size, (x, y) = max(pen.limits.text, placed.diagram.coordinates), placed.diagram.origin
    # On hexagons a column zigzags. Over its middle, a letter is the nearest for all its cells.
    xs = {col: (placed.centre((0, col))[0] + placed.centre((1, col))[0]) / 2 for _, col in cells}
    ys = {row: placed.centre((row, col))[1] for row, col in cells}
    # Cells narrower than the type have a name at every second or third.
    every = ceil(1.3 * size / placed.size)
    # Dots keep more room around them than their letters need.
    nearer = (placed.puzzle.overhang - STUB) * placed.size if placed.on_points else 0
    left, top = frame.x - x + nearer + 0.65 * size, frame.y - y + nearer + 0.6 * size
    labels = [((x, top), column_name(c)) for c, x in xs.items() if c % every == 0]
    labels += [((left, y), str(r + 1)) for r, y in ys.items() if r % every == 0]
    pen.labels(labels, size, 1.2 * size, "clue-regular", pen.palette.quiet)


def _dash(placed: PlacedBoard) -> tuple[float, float]:
    return 0.13 * placed.size, 0.08 * placed.size


def _crosses(
    placed: PlacedBoard, links: Iterable[Edge], reach: float, width: float, colour: Colour
) -> None:
    """Edged with white, to show against the grid and between two rings."""
    arms = placed.crosses(links, reach)
    placed.pen.stroke(arms, (width + 0.09) * placed.size, WHITE)
    placed.pen.stroke(arms, width * placed.size, colour)


def _numbers(
    placed: PlacedBoard, numbers: Iterable[tuple[Cell, int]], weight: Weight, colour: Colour
) -> None:
    labels = [
        (placed.centre(cell), number_label(placed.puzzle, number))
        for cell, number in numbers
        if cell not in placed.puzzle.clues
    ]
    placed.pen.labels(labels, placed.type_size, 0.78 * placed.size, weight, colour)
