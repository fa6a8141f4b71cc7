"""Lays out covers, and a paperback's title page, copyright page and dividers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boards import place, reading_footprint
from puzzlebook._layout.boxes import (
    BLACK,
    QUIET,
    RIBBON,
    WHITE,
    Barcode,
    Box,
    Page,
    Panel,
    Picture,
    Rect,
    Weight,
)
from puzzlebook._layout.model import COVER_BLEED
from puzzlebook._layout.plan import Job, PageNumbers, PagePlan
from puzzlebook._layout.rules import rule_of
from puzzlebook._layout.typesetter import printable
from puzzlebook._model.isbn import ean13, isbn_fault
from puzzlebook._model.values import INCH, MM
from puzzlebook.errors import InputError

GROUND = 0.1
_SAFE = 0.6 * INCH
_USUAL_WIDTH = 5.2 * INCH
"""On a wider back, the type grows."""
_BAR = 0.38 * MM
_BARS = 95
_CANDIDATES = 4


def cover_leaf(job: Job) -> PagePlan:
    return PagePlan("cover", partial(_cover, job), numbered=False)


def title_leaf(job: Job) -> PagePlan:
    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        yield from title_words(job, room.less(top=room.height / 9, bottom=0.42 * room.height))
        side = 0.45 * min(room.width, 0.8 * room.height)
        yield from watermark(job, Rect(room.x, room.bottom - side, side, side))

    return PagePlan("title", draw, numbered=False)


def copyright_leaf(job: Job) -> PagePlan:
    book = job.book
    notice = job.say("copyright.notice", holder=book.author or book.title)
    isbn = isbn_line(job)
    name = "\n".join(filter(None, (book.title, book.subtitle)))
    text = "\n\n".join(filter(None, (name, book.copyright or notice, isbn, book.web_url)))

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        words = job.setter.fitted(text, (room.width, room.height), job.scale.small, balanced=False)
        return words.at(room.less(top=room.height - words.height))

    return PagePlan("copyright", draw, numbered=False)


def isbn_line(job: Job) -> str:
    """The user may have typed the word ISBN already."""
    isbn = job.book.isbn.strip()
    return job.say("copyright.isbn", isbn=isbn) if isbn[:1].isdigit() else isbn


def divider_leaf(job: Job, title: str) -> PagePlan:
    """A right-hand page that keeps what follows out of sight of the last puzzles."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        words = job.setter.fitted(
            title, (room.width, room.height / 5), 3.2 * job.scale.text, "heavy"
        )
        yield from words.at(room.less(top=room.height / 9))
        side = min(room.width, 0.62 * room.height)
        yield from watermark(job, room.less(top=room.height - side))

    return PagePlan("divider", draw, on_right=True)


def back_leaf(job: Job) -> PagePlan:
    """The outside back of a booklet, where its folding leaves a page to spare."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        text = job.book.blurb or job.book.title
        words = job.setter.fitted(
            text, (0.8 * room.width, 0.45 * room.height), job.scale.subheading
        )
        side = 0.3 * min(room.width, room.height)
        group = room.centred(room.width, side + 2 * job.scale.space + words.height)
        yield from watermark(job, group._replace(height=side))
        yield from words.at(group.less(top=group.height - words.height), "centre")

    return PagePlan("back", draw, numbered=False)


def title_words(job: Job, room: Rect, *, on_dark: bool = False) -> Iterator[Box]:
    """Title, subtitle and author from the top of `room`, each as large as its share allows."""
    book, fitted = job.book, job.setter.fitted
    ink, quiet = (WHITE, WHITE) if on_dark else (BLACK, QUIET)
    first = fitted(book.title, (room.width, 0.75 * room.height), room.width / 5.2, "heavy").size
    second = max(job.scale.text, min(room.width / 17, room.height / 8, 0.6 * first))
    subtitle = fitted(book.subtitle, (room.width, 0.25 * room.height), second, "regular", ink)
    author = fitted(book.author, (room.width, 0.14 * room.height), 0.85 * second, "bold", quiet)
    rest = sum(words.height + 0.8 * second for words in (subtitle, author) if words.lines)
    title = fitted(book.title, (room.width, room.height - rest), first, "heavy", ink)
    for words in (title, subtitle, author):
        yield from words.at(room)
        room = room.less(top=words.height + 0.8 * second if words.lines else 0)


def watermark(job: Job, room: Rect, *, on_dark: bool = False) -> Iterator[Box]:
    """The ribbon fills `room`, so that it lines up with the words."""
    if puzzle := job.book.watermark:
        whole = place(puzzle, "watermark", room, 1).frame
        slack = 1 - RIBBON
        cell = min(room.width / (whole.width - slack), room.height / (whole.height - slack))
        diagram = place(puzzle, "watermark", room, cell)
        yield replace(diagram, frame=diagram.frame.less(*[slack * cell / 2] * 4), on_dark=on_dark)


def _cover(job: Job, _body: Rect, _numbers: PageNumbers) -> Iterator[Box]:
    room = job.scale.page(1, job.pages)
    side = min(room.width, 0.66 * room.height)
    art = room.less(top=room.height - side)
    # Where the page is squat, words and picture keep one left edge and sit in its middle.
    column = room.centred(max(side, 0.8 * room.width), room.height)
    top = 0.04 * room.height
    yield from title_words(job, column.less(top=top, bottom=side + 0.03 * room.height))
    if job.book.cover_image:
        yield Picture(art.centred(column.width, side), job.book.cover_image)
    else:
        yield from watermark(job, art)


def wrap_cover(job: Job, pages: int) -> Page:
    layout = job.layout
    whole = Rect(0, 0, *layout.cover_size(pages))
    back = Rect(COVER_BLEED, COVER_BLEED, *layout.trim)
    spine = back._replace(x=back.right, width=layout.spine(pages))
    boxes = (
        Panel(whole, fill=GROUND, stroke=None),
        *_back(job, back.less(_SAFE, _SAFE, _SAFE, _SAFE)),
        *_barcode(job, Rect(*layout.barcode_area)),
        *_spine(job, spine, pages),
        *_front(job, back._replace(x=spine.right)),
    )
    return Page("wrap", boxes)


def _front(job: Job, front: Rect) -> Iterator[Box]:
    room = front.less(_SAFE, _SAFE, _SAFE, _SAFE)
    side = min(room.width, 0.64 * room.height)
    art = room.less(top=room.height - side)
    column = room.centred(max(side, 0.8 * room.width), room.height)
    yield from title_words(
        job, column.less(top=0.02 * room.height, bottom=side + 0.3 * INCH), on_dark=True
    )
    if job.book.cover_image:
        bled = front.less(top=art.y - front.y, right=-COVER_BLEED, bottom=-COVER_BLEED)
        yield Picture(bled, job.book.cover_image, crop=True)
    else:
        yield from watermark(job, art, on_dark=True)


def _back(job: Job, room: Rect) -> Iterator[Box]:
    """The blurb, and under it a puzzle to try if there is room."""
    scale, book = job.scale, job.book
    room = room._replace(height=job.layout.barcode_area[1] - 0.3 * INCH - room.y).less(
        top=0.02 * room.height
    )
    zoom = max(1, room.width / _USUAL_WIDTH)
    title = job.setter.fitted(
        book.title, (room.width, room.height / 6), zoom * scale.heading, "heavy", WHITE
    )
    yield from title.at(room)
    room = room.less(top=title.height + 1.2 * scale.space)
    text = book.blurb or book.subtitle
    blurb = job.setter.fitted(
        text, (room.width, room.height), zoom * scale.subheading, "regular", WHITE, balanced=False
    )
    if blurb.lines and blurb.lines[-1].text.endswith("…") and not text.rstrip().endswith("…"):
        raise InputError(f"`blurb` is too long for the back cover of {job.layout.name}")
    yield from blurb.at(room)
    yield from _sample(job, room.less(top=blurb.height + 2.5 * scale.space), zoom * scale.text)


def _sample(job: Job, room: Rect, size: float) -> Iterator[Box]:
    """Of the sections' first few puzzles, the one that best fills its card, and its rule."""
    early = [entry.puzzle for part in job.parts for entry in part.entries[:_CANDIDATES]]
    puzzle = max(early, key=lambda p: len(p.board.cells) / (p.board.rows * p.board.cols))
    need, pad = reading_footprint(job.layout, puzzle), 1.2 * job.scale.space
    rule = job.setter.paragraph(
        rule_of(job, [puzzle]), 0.8 * room.width, size, "regular", WHITE, balanced=True
    )
    room = room.less(bottom=pad + rule.height)
    cell = need.cell(0.7 * room.width - 2 * pad, room.height - 2 * pad)
    if cell >= need.wanted:
        diagram = place(puzzle, "puzzle", room, cell)
        card = diagram.frame.less(-pad, -pad, -pad, -pad)
        yield Panel(card, pad / 2, WHITE, None)
        yield diagram
        yield from rule.at(room._replace(y=card.bottom + pad), "centre")


def _spine(job: Job, spine: Rect, pages: int) -> Iterator[Box]:
    printer, book = job.layout.printer, job.book
    if printer is None or pages < printer.spine_text_from:
        return
    room = spine.width - 2 * printer.spine_clearance
    row = Rect(spine.y + _SAFE, 0, spine.height - 2 * _SAFE, 0)
    size = _size_within(job, book.title, "heavy", room, 2 * job.scale.text)
    if size < job.layout.min_text:
        return
    lines = []
    small = _size_within(job, book.author, "bold", room, max(job.layout.min_text, 0.75 * size))
    if book.author and small >= job.layout.min_text:
        end = row.less(left=0.65 * row.width)
        lines.append(job.setter.line(book.author, end, small, "bold", "right", WHITE))
        row = row.less(right=lines[0].width + 2 * size)
    lines.append(job.setter.line(book.title, row, size, "heavy", "left", WHITE))
    for line in lines:
        middle = sum(job.metrics.reach(line.text, line.weight)) / 2 * line.size
        yield replace(line, x=spine.middle[0] - middle, y=line.x, downward=True)


def _size_within(job: Job, text: str, weight: Weight, height: float, most: float) -> float:
    """By its ink, as a thin spine has no room for accents and descenders that are not there."""
    bottom, top = job.metrics.reach(printable(text) + "…", weight)
    return min(most, (height - 0.2) / (top - bottom))


def _barcode(job: Job, area: Rect) -> Iterator[Box]:
    """White for the printer's own barcode, unless the book has an ISBN."""
    isbn = job.book.isbn
    # The digits must keep the printer's distance from the trimmed edge, like any text.
    edge = COVER_BLEED + job.layout.trim[1] - job.layout.min_margin
    lift = max(0, area.bottom - edge) if isbn else 0
    yield Panel(area.less(-2, -2 - lift, -2, -2), fill=WHITE, stroke=None)
    if not isbn:
        return
    area = area._replace(y=area.y - lift)
    if fault := isbn_fault(isbn):
        raise InputError(f"isbn: {fault}")
    digits, size = ean13(isbn), 9
    bars = area.centred(_BARS * _BAR, area.height).less(top=18, bottom=16)
    yield job.setter.line(isbn_line(job), area._replace(height=13).less(4, 0, 4), 8, align="centre")
    yield Barcode(bars, digits)
    for n, digit in enumerate(digits):
        # The first digit stands before the bars, and the rest in two groups of six under them.
        start = -9 if n == 0 else 7 * n + (-4 if n < 7 else 1)
        cell = Rect(bars.x + start * _BAR, bars.bottom + size, 7 * _BAR, 0)
        yield job.setter.line(digit, cell, size, align="centre")
