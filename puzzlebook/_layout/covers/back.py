"""Lays out the back of a cover, its spine and its barcode."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from puzzlebook._layout.boards.footprints import place, reading_footprint
from puzzlebook._layout.boxes import WHITE, Barcode, Box, Panel, Picture, Rect, Ribbon
from puzzlebook._layout.covers.front import foot_line, label_colours, label_panels
from puzzlebook._layout.covers.side import Side, spaced
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._layout.pages.rules import own_rule, rule_of
from puzzlebook._layout.text.prose import fitted_prose, set_prose
from puzzlebook._layout.text.typesetter import TextError, printable
from puzzlebook._model.colours import Colour, readable_on
from puzzlebook._model.isbn import ean13, isbn_fault
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import Weight
from puzzlebook._model.values import MM
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

_BAR = 0.38 * MM
_BARS = 95
_CANDIDATES = 4
_BLURB_SIZES = (2.35, 2.1, 1.85, 1.6)
_LEAST_SAMPLE, _LARGEST_SAMPLE = 21, 36


def back_boxes(side: Side, barcode: Rect | None) -> Iterator[Box]:
    """The title, the blurb and a puzzle to try, all clear of the barcode."""
    paging, unit, room = side.paging, side.unit, side.room
    book = paging.book
    if book.cover.back:
        yield Picture(side.whole, book.cover.back, crop=True, pad=True, ground=side.colours.ground)
        return
    if barcode:
        room = room.top(barcode.y - 3 * unit - room.y)
    paper, ink = label_colours(side)
    on_label = book.theme.cover == "label"
    inside = room.inset(4 * unit) if on_label else room
    strong = ink if on_label else readable_on(paper, side.colours.highlight, ink)
    title = side.words(side.setter(5.2, "title", strong), book.title, inside.width, 11, 18)
    title = paging.text.with_headroom(title)
    boxes: list[Box] = [*title.at(inside, "centre" if on_label else "left")]
    rest = inside.less(top=title.height + 2.6 * unit)
    try:
        blurb, height = _blurb(side, rest, ink)
    except TextError:
        # The title is on the front too, so it gives way to a long blurb.
        boxes, rest = [], inside
        blurb, height = _blurb(side, rest, ink)
    rest = rest.less(top=height + 4 * unit if height else unit)
    sample = list(_sample(side, rest, ink, strong))
    boxes += blurb + sample
    if on_label:
        bottom = max(box.frame.bottom for box in boxes) + 4 * unit
        yield from label_panels(side, room.top(bottom - room.y))
    yield from boxes
    if barcode and not sample:
        corner = Rect(room.x, room.bottom + 2 * unit, barcode.x - 2 * unit - room.x, 0)
        edge = side.whole.bottom - paging.layout.cover_bleed - paging.layout.min_margin
        yield from next((card for _, card in _fitting(side, corner.top(edge - corner.y))), [])


def _blurb(side: Side, room: Rect, ink: Colour) -> tuple[list[Box], float]:
    """As large as leaves room for the sample, or else as large as fits."""
    book = side.paging.book
    prose = book.blurb or Prose(book.subtitle)
    weight: Weight = "prose" if book.theme.cover == "label" else "regular"
    if not prose:
        return [], 0
    for units in _BLURB_SIZES:
        column = set_prose(side.setter(units, weight, ink), prose, *room[2:])
        if column.height <= room.height - (_LEAST_SAMPLE + 4) * side.unit:
            break
    else:
        column = fitted_prose(side.setter(_BLURB_SIZES[2], weight, ink), prose, *room[2:])
    paper = label_colours(side)[0]
    boxes = [b._replace(ground=paper) if isinstance(b, Picture) else b for b in column.at(room)]
    return boxes, column.height


def _sample(side: Side, room: Rect, ink: Colour, strong: Colour) -> Iterator[Box]:
    """A puzzle on a card, with its rule beside it."""
    paging, unit = side.paging, side.unit
    if room.height < _LEAST_SAMPLE * unit:
        return
    room = room.top(min(room.height, _LARGEST_SAMPLE * unit))
    for puzzle, card in _fitting(side, room._replace(width=0.6 * room.width)):
        beside = room.less(left=card[0].frame.width + 3 * unit)._replace(y=card[0].frame.y)
        large, small = side.setter(2.8, "title", strong), side.setter(1.9, "regular", ink)
        heading = side.words(large, paging.say("cover.sample"), beside.width, 3, 8)
        left = room.height - heading.height - 1.2 * unit
        rule = small.fitted(rule_of(paging, [puzzle]), beside.width, left, balanced=False)
        words = spaced("left", (heading, 1.2 * unit), (rule, 0))
        yield from card
        yield from words.draw(beside.less(top=max(0, card[0].frame.height - words.height) / 2), {})
        return


def _fitting(side: Side, room: Rect) -> Iterator[tuple[Puzzle, list[Box]]]:
    """Those of the sections' first puzzles, and then of the examples, that can be read there."""
    paging = side.paging
    early = [entry.puzzle for section in paging.sections for entry in section.entries[:_CANDIDATES]]
    # A card may stand without any rule, and has no room for a list of labels.
    early = sorted((puzzle for puzzle in early if not own_rule(paging, puzzle)), key=_awkwardness)
    examples = [replace(puzzle, labels=()) for puzzle in paging.book.examples]
    pad = min(1.4 * side.unit, 0.06 * room.height)
    for puzzle in (*early, *examples):
        need = reading_footprint(paging.layout, puzzle)
        cell = need.cell(room.width - 2 * pad, room.height - 2 * pad)
        if cell >= (need.least if puzzle in examples else 1.2 * need.wanted):
            board = Rect(room.x + pad, room.y + pad, need.across * cell, need.down * cell)
            card = Panel(board.inset(-pad), 0.8 * pad, WHITE, None)
            yield puzzle, [card, place(puzzle, "puzzle", board, cell)]


def _awkwardness(puzzle: Puzzle) -> tuple[bool, bool, int]:
    """A sample should need no words but its rule, and have cells large enough for a pen."""
    needs_words = bool(puzzle.letters or puzzle.solution_count != 1)
    return needs_words, bool(puzzle.board.holes), max(puzzle.board.rows, puzzle.board.cols, 6)


def joining_line(front: Side, barcode: Rect) -> Iterator[Box]:
    """A line that winds in at the foot of the back, and crosses the spine to the front."""
    book, colours, width = front.paging.book, front.colours, 2.6 * front.unit
    if book.theme.cover == "label" or book.cover.front or book.cover.back or book.cover_image:
        return
    low, high, pitch = foot_line(front), barcode.y + width / 2, 1.55 * width
    points, x = [(0.0, low)], 2.4 * width
    while x + pitch + width < barcode.x - front.unit:
        points += [(x, low), (x, high), (x + pitch, high), (x + pitch, low)]
        x += 2 * pitch
    points.append((front.room.x - 0.5 * width - 1.6 * front.unit, low))
    frame = Rect(0, high - width / 2, points[-1][0] + width / 2, low - high + width)
    points = [(x, y - frame.y) for x, y in points]
    if book.theme.cover == "poster":
        yield Ribbon(frame, tuple(points), width, colours.art[::-1])
        return
    cuts = [*range(0, len(points) - 1, 4), len(points) - 1]
    for n, (start, end) in enumerate(pairwise(cuts)):
        colour = colours.art[(len(cuts) - 2 - n) % len(colours.art)]
        yield Ribbon(frame, tuple(points[start : end + 1]), width, (colour,))


def spine_boxes(front: Side, spine: Rect, pages: int) -> Iterator[Box]:
    """The title and volume, then the author, as far as the spine has room for each whole."""
    paging, ink = front.paging, front.colours.ink
    printer, book, least = paging.layout.printer, paging.book, paging.layout.min_text
    if printer is None or pages < printer.spine_text_from:
        return
    thickness = spine.width - 2 * printer.spine_clearance
    row = Rect(front.room.y, 0, foot_line(front) - 4 * front.unit - front.room.y, 0)
    title = f"{book.title} · {book.volume}" if book.volume else book.title
    size = _size_within(paging, title, "title", (row.width, thickness), 3.6 * front.unit)
    if size < least:
        return
    lines = []
    spare = row.width - paging.title(max(least, 0.7 * size)).width(title) - 2 * size
    small = _size_within(paging, book.author, "bold", (spare, thickness), max(least, 0.7 * size))
    if book.author and small >= least:
        lines.append(paging.setter(small, "bold", ink).line(book.author, row, "right"))
        row = row.less(right=lines[0].width + 1.9 * size)
    lines.append(paging.setter(size, "title", ink).line(title, row))
    for line in lines:
        middle = sum(paging.metrics.reach(line.text, line.weight)) / 2 * line.size
        yield line._replace(x=spine.middle[0] - middle, y=line.x, downward=True)


def _size_within(
    paging: Paging, text: str, weight: Weight, room: tuple[float, float], most: float
) -> float:
    """By its ink, as a thin spine has no room for accents and descenders that are not there."""
    bottom, top = paging.metrics.reach(printable(text) + "x", weight)
    length = paging.setter(1, weight).width(text) or 1
    return min(most, (room[1] - 0.2) / (top - bottom), room[0] / length)


def isbn_line(paging: Paging) -> str:
    """The user may have typed the word ISBN already."""
    isbn = paging.book.isbn.strip()
    return paging.say("copyright.isbn", isbn=isbn) if isbn[:1].isdigit() else isbn


def barcode_boxes(paging: Paging, area: Rect) -> Iterator[Box]:
    """White for the printer's own barcode, unless the book has an ISBN."""
    isbn = paging.book.isbn
    # The digits must keep the printer's distance from the trimmed edge, like any text.
    edge = paging.layout.cover_bleed + paging.layout.cover_side[1] - paging.layout.min_margin
    lift = max(0, area.bottom - edge) if isbn else 0
    yield Panel(area.less(-2, -2 - lift, -2, -2), 3, WHITE, None)
    if not isbn:
        return
    area = area.moved(0, -lift)
    if fault := isbn_fault(isbn):
        raise InputError(f"isbn: {fault}")
    digits, size = ean13(isbn), 9
    bars = area.centred(_BARS * _BAR, area.height).less(top=18, bottom=16)
    yield paging.setter(8).line(isbn_line(paging), area.top(13).less(4, 0, 4), "centre")
    yield Barcode(bars, digits)
    for n, digit in enumerate(digits):
        # The first digit stands before the bars, and the rest in two groups of six under them.
        start = -9 if n == 0 else 7 * n + (-4 if n < 7 else 1)
        cell = Rect(bars.x + start * _BAR, bars.bottom + size, 7 * _BAR, 0)
        yield paging.setter(size).line(digit, cell, "centre")
