"""Paints a board as a puzzle, a solution or a hint, from its kind's marks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist

from puzzlebook._kinds.registry import marks_of
from puzzlebook._layout.boards.stickers import stickers_of
from puzzlebook._layout.boxes import BLACK, WHITE, Diagram
from puzzlebook._model.colours import Colour, along, contrast, mix
from puzzlebook._model.grouping import grouped
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Board, Cell, Solution, edge
from puzzlebook._puzzle.geometry import Point
from puzzlebook._puzzle.marks import DiscMark, GapMark, LineMark, Mark, RingMark, TextMark
from puzzlebook._render.painting.deductions import (
    draw_coordinates,
    draw_marks,
    draw_shading,
    draw_steps,
)
from puzzlebook._render.painting.labels import label_width
from puzzlebook._render.painting.pen import Pen
from puzzlebook._render.painting.placed import SQUARE, PlacedBoard, between, stamped
from puzzlebook._render.painting.stickers import paint_sticker

_FAINT_GRID, _HATCH = 0.62, 0.3
_WIDEST_TEXT, _LETTER_BOX, _LETTER_BOX_BY_A_NUMBER = 0.84, 0.37, 0.28
"""As shares of the cell."""
_COLOURING_STEPS = 2_000
_DIAMOND = ((-1, 0), (0, -1), (1, 0), (0, 1))


def paint(pen: Pen, diagram: Diagram, phrases: Mapping[str, str]) -> None:
    placed = PlacedBoard(pen, diagram)
    marks = marks_of(diagram.puzzle, phrases, solved=diagram.view == "solution")
    with pen.moved(*diagram.origin):
        _cells(placed)
        end_colours = _answer(placed, marks)
        _BORDERS[placed.look.grid](placed, marks)
        if diagram.step:
            draw_steps(placed, diagram.step)
        _given_links(placed)
        _circles(placed, marks)
        _rings(placed, marks, end_colours)
        _texts(placed, marks)
    for sticker in stickers_of(diagram, phrases):
        paint_sticker(pen, sticker)
    with pen.moved(*diagram.origin):
        if diagram.puzzle.letters:
            _letters(placed, marks)
        if diagram.step:
            draw_marks(placed, diagram.step)
        if diagram.coordinates:
            draw_coordinates(placed)


def marked_lines(marks: Sequence[Mark], *roles: str) -> Solution:
    """The lines in some roles. A loop ends with its first cell again."""
    return tuple(mark.run for mark in marks if isinstance(mark, LineMark) and mark.role in roles)


def gradient_for(line: Sequence[object], colours: Sequence[Colour]) -> Sequence[Colour]:
    """A loop's colours run there and back, so that no join shows."""
    return (*colours, *colours[-2::-1]) if line[0] == line[-1] else colours


def line_colours(board: Board, lines: Solution, count: int) -> list[int]:
    """One of `count` colours for each line: unlike its neighbours', and otherwise the rarest."""
    owner = {cell: n for n, line in enumerate(lines) for cell in line}
    beside = [
        {owner.get(other, n) for cell in line for other in board.around(cell)} - {n}
        for n, line in enumerate(lines)
    ]
    chosen: dict[int, int] = {}
    steps = 0

    def taken(n: int) -> set[int]:
        return {chosen[other] for other in beside[n] if other in chosen}

    untried: list[tuple[int, list[int]]] = []
    while left := [n for n in range(len(lines)) if n not in chosen]:
        n = max(left, key=lambda n: (len(taken(n)), len(beside[n]), len(lines[n])))
        rarest = sorted(range(count), key=Counter(chosen.values()).__getitem__)
        free = [colour for colour in rarest if colour not in taken(n)]
        steps += 1
        # Four colours always do, but past the budget two neighbours share one.
        while not free and untried and steps < _COLOURING_STEPS:
            n, free = untried.pop()
            del chosen[n]
        chosen[n] = (free or rarest)[0]
        untried.append((n, free[1:]))
    return [chosen[n] for n in range(len(lines))]


def _cells(placed: PlacedBoard) -> None:
    pen, diagram, palette = placed.pen, placed.diagram, placed.pen.palette
    outline, thin = geometry.outline(placed.board), min(1.0, 0.021 * placed.size)
    if diagram.colour and placed.look.grid == "walls":
        pen.fill(placed.placed(outline.loops), mix(diagram.colour, WHITE, 0.84), even_odd=True)
    if diagram.shaded:
        pen.fill(placed.patches(sorted(diagram.shaded)), palette.shade or palette.tint)
    if diagram.step:
        draw_shading(placed, diagram.step)
    holes = placed.shapes(geometry.enclosed_holes(placed.board)) if placed.board.holes else []
    # Dots alone hardly show a shape, and a dark hole would hide a line along its side.
    is_dotted = placed.look.grid == "dots"
    is_bare = diagram.view != "solution" and not (diagram.step or diagram.shaded)
    if is_dotted and is_bare and placed.board.holes and not palette.little_ink:
        pen.fill(placed.shapes(placed.board.cells), palette.tint)
    elif holes and (is_dotted or palette.little_ink or palette.theme.holes == "hatched"):
        with pen.within(holes):
            pitch = max(3.2, placed.size / 7)
            pen.stroke(_hatching(holes, pitch), max(thin, pitch / 5), _HATCH)
    else:
        pen.fill(holes, palette.hole)
    if placed.look.grid == "cells":
        grid = _FAINT_GRID if diagram.view == "solution" else palette.grid
        pen.stroke(placed.placed(outline.inner), thin, grid, sharp=True)


def _hatching(shapes: Sequence[Sequence[Point]], pitch: float) -> list[list[Point]]:
    """Rising diagonals across the shapes' bounds."""
    xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    lines = []
    for n in range(1, int((right - left + bottom - top) / pitch) + 1):
        total = left + top + n * pitch
        ends = (max(left, total - bottom), min(right, total - top))
        lines.append([(x, total - x) for x in ends])
    return lines


def _outline_and_walls(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """A wall is more than twice as thick as the outline."""
    pen, board = placed.pen, placed.board
    width = min(2.4, max(1.1, 0.052 * placed.size))
    border = placed.placed(geometry.outline(board).loops)
    pen.stroke(border, width, placed.diagram.colour or BLACK, closed=True)
    sides = filter(None, (geometry.shared_side(board.grid, wall) for wall in sorted(board.walls)))
    pen.stroke(placed.placed(sides), min(8, max(2.4, 0.15 * placed.size)), BLACK)


def _walls_alike(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """The outline is one more wall, but for its gaps."""
    board, cells = placed.board, placed.board.index
    gaps = [mark for mark in marks if isinstance(mark, GapMark)]
    walls = {edge(a, b) for a in cells for b in board.around(a) if b not in cells}
    walls.update(wall for wall in board.walls if wall[0] in cells)
    lines = geometry.wall_lines(board.grid, walls - {gap.link for gap in gaps})
    width = min(3.6, 0.04 * placed.size + 0.3 * placed.size**0.4)
    # A colour is weaker than black.
    width *= 1.45 if placed.diagram.colour else 1
    placed.pen.stroke(placed.placed(lines), width, placed.diagram.colour or BLACK)
    for gap in gaps:
        if not gap.picture:
            _outside(placed, gap)


def _outside(placed: PlacedBoard, gap: GapMark) -> None:
    """An arrow that fills the room beyond a gap."""
    room = placed.puzzle.overhang
    ends = [geometry.beyond(placed.board.grid, *gap[:2], share * room) for share in (0.25, 0.95)]
    (x, y), (tail_x, tail_y) = placed.placed([ends if gap.role == "in" else ends[::-1]])[0]
    dx, dy = tail_x - x, tail_y - y
    half = ((0.55, 0.42), (0.55, 0.15), (1, 0.15))
    outline = [(0, 0), *half, *((back, -aside) for back, aside in reversed(half))]
    arrow = [(x + back * dx - aside * dy, y + back * dy + aside * dx) for back, aside in outline]
    placed.pen.fill([arrow], placed.pen.palette.accent)


def _dots(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """A cross stands between two that face each other across a gap, and so cannot be joined."""
    pen, graph = placed.pen, placed.puzzle.graph
    pen.discs(placed.spots(graph.cells), max(0.9, 0.06 * placed.size), BLACK)
    pen.stroke(placed.crosses(graph.walls, 0.1), max(0.75, 0.04 * placed.size), BLACK)


_BORDERS = {"cells": _outline_and_walls, "walls": _walls_alike, "dots": _dots}


def _answer(placed: PlacedBoard, marks: Sequence[Mark]) -> dict[Cell, Colour]:
    """Draws the lines, and gives the colour at each end of those in a series."""
    pen, size, palette = placed.pen, placed.size, placed.pen.palette
    slender = palette.theme.answers == "line" or palette.little_ink
    # A line along the sides of cells must leave room for their numbers.
    width = (0.17 if placed.on_points else 0.27 if slender else 0.38) * size
    if placed.look.grid == "walls" and placed.board.grid == "square":
        # Among many thin walls only a broad line stands out. A hexagon's side is too narrow.
        width *= 1.4
    gaps = {mark.cell: placed.middles([mark.link]) for mark in marks if isinstance(mark, GapMark)}
    for run in marked_lines(marks, "accent"):
        line = [*gaps.get(run[0], ()), *placed.spots(run), *gaps.get(run[-1], ())]
        pen.blend(line, width, gradient_for(line, palette.answer), size)
    for line in placed.through(marked_lines(marks, "tint")):
        if placed.puzzle.labels:
            # Dashes would touch wide labels, and read as minus signs.
            pen.stroke([line], 0.4 * size, palette.tint)
        else:
            _between_numbers(placed, line)
    if not (series := marked_lines(marks, "series")):
        return {}
    chosen = [palette.series[n] for n in line_colours(placed.board, series, len(palette.series))]
    for line, colour in zip(placed.through(series), chosen, strict=True):
        pen.stroke([line], width, colour)
    if not palette.is_colour:
        return {}
    return {line[n]: colour for line, colour in zip(series, chosen, strict=True) for n in (0, -1)}


def _between_numbers(placed: PlacedBoard, line: Sequence[Point]) -> None:
    """A dash for each step, as a whole line would strike the numbers through."""
    dashes: dict[float, list[list[Point]]] = {}
    for n, (a, b) in enumerate(pairwise(line)):
        gap = 0.42 * placed.size / dist(a, b)
        dash = [between(a, b, gap), between(a, b, 1 - gap)]
        dashes.setdefault(round(n / len(line), 1), []).append(dash)
    for share, some in dashes.items():
        placed.pen.stroke(some, 0.13 * placed.size, along(placed.pen.palette.answer, share))


def _given_links(placed: PlacedBoard) -> None:
    """A diamond astride the side that the line must cross."""
    reach = min(8, max(2.4, 0.14 * placed.size))
    placed.pen.fill(stamped(_DIAMOND, reach, placed.middles(sorted(placed.puzzle.links))), BLACK)


def _circles(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """Circles without text are white or black in every theme, as that is their meaning."""
    white = [placed.centre(m.cell) for m in marks if isinstance(m, RingMark) and not m.text]
    black = [placed.centre(m.cell) for m in marks if isinstance(m, DiscMark)]
    radius, ring = 0.31 * placed.size, min(2.2, 0.055 * placed.size)
    placed.pen.discs(white, radius, WHITE, BLACK, ring)
    placed.pen.discs(black, radius, BLACK, BLACK, ring)


def _rings(placed: PlacedBoard, marks: Sequence[Mark], fills: Mapping[Cell, Colour]) -> None:
    """An end has a heavy ring and a pale fill, so that a pen's line shows over it."""
    pen, palette, size = placed.pen, placed.pen.palette, placed.type_size
    rings = [m for m in marks if isinstance(m, RingMark) and m.text and not m.picture]
    if not rings:
        return
    widest = max(label_width(pen.fonts, mark.text, "clue") for mark in rings)
    least = min(0.45 * placed.size, (0.76 if placed.diagram.step else 0.8) * size)
    thin = min(1.6, 0.036 * placed.size)
    largest = max(least, (0.42 if placed.diagram.step else 0.43) * placed.size)
    tall = any("/" in mark.text for mark in rings)
    radius = largest if tall else min(largest, max(least, 0.5 * widest * size))
    # Words need the corners of the cell too.
    boxed = widest * max(pen.limits.text, 0.75 * size) > 1.9 * radius and widest > 2.4
    on_discs = palette.theme.clues == "discs" and not palette.little_ink
    groups: dict[tuple[bool, Colour], list[RingMark]] = {}
    for mark in rings:
        is_end = mark.role == "accent"
        fill = fills.get(mark.cell, palette.tint if is_end or on_discs else WHITE)
        groups.setdefault((is_end, fill), []).append(mark)
    for (is_end, fill), group in groups.items():
        width = max(1.6, 2.1 * thin) if is_end else thin
        rim = palette.accent if is_end or not (on_discs or group[0].cell in fills) else fill
        if on_discs and not is_end and not palette.is_colour:
            rim = mix(fill, BLACK, 0.35)
        labels = [(placed.centre(mark.cell), mark.text) for mark in group]
        if boxed:
            boxes = [placed.inset(mark.cell, 0.88) for mark in group]
            pen.fill(boxes, fill)
            # A heavier edge would look like four walls.
            pen.stroke(boxes, thin, rim, closed=True)
        else:
            pen.discs([point for point, _ in labels], radius, fill, rim, width)
        room = 0.76 * placed.size if boxed else 1.58 * radius - width / 2
        ink = BLACK if contrast(BLACK, fill) > 4.5 else WHITE
        weight: Weight = "clue-heavy" if is_end else "clue"
        pen.labels(labels, (0.9 if tall else 1) * size, room, weight, ink)


def _texts(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """A board's texts share one size, unless a few long ones would make all of them small."""
    texts = [mark for mark in marks if isinstance(mark, TextMark)]
    if not texts:
        return
    pen, solved, room = placed.pen, placed.diagram.view == "solution", _WIDEST_TEXT * placed.size
    given: Weight = "clue-heavy" if solved else "clue"
    usual = (0.92 if solved else 1) * placed.type_size
    longest = max((mark.text for mark in texts), key=len)
    size = min(usual, max(0.6 * usual, 1.05 * room / label_width(pen.fonts, longest, given)))
    for role, some in grouped(texts, lambda mark: mark.role).items():
        labels = [(placed.centre(mark.cell), mark.text) for mark in some]
        pen.labels(labels, size, room, given if role == "ink" else "clue-regular", BLACK)


def _letters(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """A message's characters stand in small boxes off the middle, where no clue ever does.

    So none passes for a clue or a label, whatever it looks like.
    """
    pen, size = placed.pen, placed.size
    shown = {(row, col): text for row, col, text in placed.puzzle.letters}
    taken = {mark.cell for mark in marks if isinstance(mark, RingMark | DiscMark | TextMark)}
    share = _LETTER_BOX if taken.isdisjoint(shown) else _LETTER_BOX_BY_A_NUMBER
    side = max(share * size, 1.15 * pen.limits.text)
    if placed.diagram.view == "solution" and side > (share + 0.03) * size:
        # Boxes would hide a small solution's numbers, and its message is printed in words.
        shown = {cell: text for cell, text in shown.items() if cell not in taken}
    half = side / 2
    left = up = 0.46 * size - half
    if placed.board.grid == "hex":
        left, up = 0, 0.54 * size - 1.58 * half
    centres = ((placed.centre(cell), text) for cell, text in shown.items())
    labels = [((x - left, y - up), text) for (x, y), text in centres]
    boxes = stamped(SQUARE, half, [point for point, _ in labels])
    pen.fill(boxes, WHITE)
    pen.stroke(boxes, min(1.0, 0.021 * size), BLACK, closed=True)
    pen.labels(labels, 0.8 * side, 0.86 * side, "clue", BLACK)
