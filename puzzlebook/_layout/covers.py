"""The cover, and a paperback's title page, copyright page and dividers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boards import place
from puzzlebook._layout.boxes import BLACK, QUIET, RIBBON, WHITE, Box, Picture, Rect
from puzzlebook._layout.plan import Folios, Job, Leaf


def cover_leaf(job: Job) -> Leaf:
    return Leaf("cover", partial(_cover, job), numbered=False)


def title_leaf(job: Job) -> Leaf:
    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        yield from title_words(job, room.less(top=room.height / 9, bottom=0.42 * room.height))
        side = 0.45 * min(room.width, 0.8 * room.height)
        yield from watermark(job, Rect(room.x, room.bottom - side, side, side))

    return Leaf("title", draw, numbered=False)


def copyright_leaf(job: Job) -> Leaf:
    book = job.book
    notice = job.say("copyright.notice", holder=book.author or book.title)
    isbn = isbn_line(job)
    name = "\n".join(filter(None, (book.title, book.subtitle)))
    text = "\n\n".join(filter(None, (name, book.copyright or notice, isbn, book.web_url)))

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        words = job.setter.fitted(text, (room.width, room.height), job.scale.small, balanced=False)
        return words.at(room.less(top=room.height - words.height))

    return Leaf("copyright", draw, numbered=False)


def isbn_line(job: Job) -> str:
    """The user may have typed the word ISBN already."""
    isbn = job.book.isbn.strip()
    return job.say("copyright.isbn", isbn=isbn) if isbn[:1].isdigit() else isbn


def divider_leaf(job: Job, title: str) -> Leaf:
    """A right-hand page that keeps what follows out of sight of the last puzzles."""

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        words = job.setter.fitted(
            title, (room.width, room.height / 5), 3.2 * job.scale.text, "heavy"
        )
        yield from words.at(room.less(top=room.height / 9))
        side = min(room.width, 0.62 * room.height)
        yield from watermark(job, room.less(top=room.height - side))

    return Leaf("divider", draw, on_right=True)


def back_leaf(job: Job) -> Leaf:
    """The outside back of a booklet, where its folding leaves a page to spare."""

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        text = job.book.blurb or job.book.title
        words = job.setter.fitted(
            text, (0.8 * room.width, 0.45 * room.height), job.scale.subheading
        )
        side = 0.3 * min(room.width, room.height)
        group = room.centred(room.width, side + 2 * job.scale.space + words.height)
        yield from watermark(job, group._replace(height=side))
        yield from words.at(group.less(top=group.height - words.height), "centre")

    return Leaf("back", draw, numbered=False)


def title_words(job: Job, room: Rect, *, on_dark: bool = False) -> Iterator[Box]:
    """Title, subtitle and author from the top of `room`, each as large as its share allows."""
    book, fitted = job.book, job.setter.fitted
    ink, quiet = (WHITE, WHITE) if on_dark else (BLACK, QUIET)
    first = fitted(book.title, (room.width, 0.75 * room.height), room.width / 5.2, "heavy").size
    second = max(job.scale.text, min(room.width / 17, room.height / 8, 0.6 * first))
    subtitle = fitted(book.subtitle, (room.width, 0.25 * room.height), second, grey=ink)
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


def _cover(job: Job, _body: Rect, _folios: Folios) -> Iterator[Box]:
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
