"""The words around a board: its number, name and level, notes, blanks and page references.

They stand in a head above the board and a foot below it, or else in a column at its side.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from puzzlebook._kinds.message import letters_of
from puzzlebook._layout.blocks import Block, PageNumbers, gap, stack
from puzzlebook._layout.boards.tiling import Insets, Spot
from puzzlebook._layout.boxes import Box, QrCode, Rect, Sticker, rule
from puzzlebook._layout.pages.furniture import dots_width, level_dots
from puzzlebook._layout.pages.paging import Paging, once_per_paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT, LINE_HEIGHT, Scale
from puzzlebook._layout.text.typesetter import Paragraph, Typesetter, dotted
from puzzlebook._model.bidi import starts_right_to_left
from puzzlebook._model.grouping import grouped
from puzzlebook._model.typefaces import Weight
from puzzlebook._model.values import MM
from puzzlebook._puzzle.steps import Level

_QR_MODULE = 0.45 * MM
_QR_CLEARANCE = 4 * _QR_MODULE + 2
_LONGEST_ID = "z" * 11
_BLANK, _LEAST_BLANK = 1.75, 1.4
"""From one blank to the next, in multiples of the type size. They close up to fit one row."""
_BLANKS_BESIDE = 7
"""Blanks go in a side column that is as wide as this many."""


class Head(NamedTuple):
    number: str
    size: float
    """Of the number."""
    title: str = ""
    level: Level | None = None
    url: str = ""
    """For a QR code."""
    date: str = ""


class Foot(NamedTuple):
    task: str = ""
    reward: bool = False
    """Whether it has a star to colour on finishing."""
    rule: str = ""
    note: str = ""
    """A line each for its own rule, and for having several solutions."""
    message: str = ""
    blanks: str = ""
    """A message, of which only the lengths of the words show."""
    references: tuple[str, ...] = ()


class Caption(NamedTuple):
    head: Head
    foot: Foot

    def titled(self, title: str) -> "Caption":
        return Caption(self.head._replace(title=title), self.foot)


def address(web_url: str, puzzle_id: str) -> str:
    return web_url and f"{web_url.partition('#')[0]}#{puzzle_id}"


def plain_insets(scale: Scale, size: float, web_url: str, *, references: bool) -> Insets:
    """What captions above and below take where each is one line, whatever the font."""
    top = max(CAP_HEIGHT * size, _qr_side(web_url)) + _head_gap(scale, size)
    bottom = LINE_HEIGHT * scale.tiny + 0.6 * scale.space if references else 0
    return Insets(0, top, bottom, 1.7 * size + 4 * scale.small + _qr_room(web_url))


def insets_for(
    paging: Paging, captions: Iterable[Caption], *, beside: bool = True
) -> Callable[[float, float, bool], Insets | None]:
    """Measures the room that the largest of these captions needs in a slot, for a Tiling."""
    every = list(captions)
    heads = [head for head, _ in every]
    number, url = "8" * max(len(head.number) for head in heads), address(heads[0].url, _LONGEST_ID)
    level: Level | None = "expert" if any(head.level for head in heads) else None
    date = max(dict.fromkeys(head.date for head in heads), key=paging.text.width)
    distinct = {Caption(Head(number, h.size, h.title, level, url, date), f) for h, f in every}
    if paging.layout.ids:
        # An id, which is the last reference, makes each caption differ. The widest stands for all.
        alike = grouped(distinct, lambda c: (c.head, c.foot[:-1], c.foot.references[:-1]))
        width = _references(paging).width
        distinct = {
            max(some, key=lambda c: width(c.foot.references[-1])) for some in alike.values()
        }
    return _insets(paging, frozenset(distinct), beside)


@once_per_paging
def _insets(
    paging: Paging, captions: frozenset[Caption], may_be_beside: bool
) -> Callable[[float, float, bool], Insets | None]:
    heads, feet = {each.head for each in captions}, {each.foot for each in captions}
    narrowest, widest = map(max, zip(*(_widths(paging, *each) for each in captions), strict=True))
    left = _side_width(paging) + paging.scale.space

    @cache
    def above(width: float) -> Insets:
        top = max(_head(paging, head, width).height for head in heads)
        bottom = max(_foot(paging, foot, width).height for foot in feet)
        return Insets(0, top, bottom, narrowest, widest)

    @cache
    def side_height() -> float:
        sides = (_side(paging, *caption) for caption in captions)
        return max(upper.height + paging.scale.space + lower.height for upper, lower in sides)

    def insets(width: float, height: float, beside: bool) -> Insets | None:
        if not beside:
            return above(max(width, min(narrowest, paging.body.width)))
        if not may_be_beside or width < 2.2 * left or side_height() > height:
            return None
        return Insets(left, 0, max(_under_side(paging, foot, width - left).height for foot in feet))

    return insets


def _widths(paging: Paging, head: Head, foot: Foot) -> tuple[float, float]:
    """The least width for a caption above and below its board, and that at which no line breaks."""
    scale, bold, tiny = paging.scale, paging.bold.width, _references(paging).width
    ends, title = sum(_ends(paging, head)), bold(head.title) + scale.space
    least = ends + (min(title, 7 * scale.text) if head.title else 0)
    small = paging.small.width(foot.note) + tiny(dotted(*foot.references)) + scale.space
    lines = [*map(paging.text.width, (foot.rule, head.date)), bold(foot.task), bold(foot.message)]
    widest = 1 + max(ends + title, small, len(foot.blanks) * _BLANK * scale.text, *lines)
    return max([least, *(tiny(text) + 1 for text in foot.references)]), widest


def draw_caption(paging: Paging, caption: Caption, spot: Spot) -> Iterator[Box]:
    frame, stage = spot.frame, spot.stage
    if spot.beside:
        column = Rect(frame.x, stage.y, _side_width(paging), stage.height)
        upper, lower = _side(paging, *caption)
        yield from upper.draw(column, {})
        top = max(upper.height + paging.scale.space, stage.height - lower.height)
        yield from lower.draw(column.less(top=top), {})
        # The foot keeps to the board's width, unless it would take more lines there.
        wide = frame.less(left=column.width + paging.scale.space)
        foot, roomy = (_under_side(paging, caption.foot, each.width) for each in (stage, wide))
        if foot.height > roomy.height:
            foot, stage = roomy, stage._replace(x=wide.x, width=wide.width)
    else:
        head = _head(paging, caption.head, stage.width)
        yield from head.draw(stage.moved(0, -spot.sunk - head.height).top(head.height), {})
        foot = _foot(paging, caption.foot, stage.width)
    yield from foot.draw(Rect(stage.x, stage.bottom, stage.width, foot.height), {})


def small_print(paging: Paging, foot: Foot, url: str, width: float) -> Block:
    """The foot and any code, for a page that has a head of its own."""
    words = _foot(paging, foot, width)
    return stack(words, _qr_block(url, 1).spaced(_QR_CLEARANCE)) if url else words


def _number(paging: Paging, head: Head) -> Typesetter:
    """A number with words is a heading."""
    weight: Weight = "heavy" if head.number.isdigit() else "title"
    return paging.setter(head.size, weight, paging.palette.accent)


def _references(paging: Paging) -> Typesetter:
    return paging.quiet.sized(paging.scale.tiny)


def _ends(paging: Paging, head: Head) -> tuple[float, float]:
    """The widths that the number takes at the left of the head, and dots and code at the right."""
    left = _number(paging, head).width(head.number) + 0.6 * paging.scale.space
    return left, (dots_width(paging) if head.level else 0) + _qr_room(head.url)


def _head(paging: Paging, head: Head, width: float) -> Block:
    """Number, title, level and code in a row, with the space down to the board."""
    scale, (left, right) = paging.scale, _ends(paging, head)
    between = max(width - left - right - 0.5 * scale.space, 3 * scale.text)
    title = paging.bold.paragraph(head.title, between)
    rise = title.height - (LINE_HEIGHT - CAP_HEIGHT) * scale.text
    code, below = _qr_side(head.url), _head_gap(scale, head.size)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        if head.url:
            yield QrCode(Rect(room.right - code, room.bottom - below - code, code, code), head.url)
        row = room.less(right=_qr_room(head.url), bottom=below)
        yield _number(paging, head).line(head.number, row)
        yield from title.at(Rect(row.x + left, row.bottom - rise, row.width - left, rise))
        if head.level:
            yield from level_dots(paging, head.level, row.right - dots_width(paging), row.bottom)
            used = left + (title.width + scale.space if title.lines else 0)
            rest = row.less(left=used, right=dots_width(paging) + 0.55 * scale.small)
            if paging.quiet.width(name := paging.say(f"level.{head.level}")) <= rest.width:
                yield paging.quiet.line(name, rest, "right")

    row = Block(max(CAP_HEIGHT * head.size, rise, code) + below, draw)
    if not head.date:
        return row
    date = _date(paging, head.date, width, max(scale.small, 0.5 * head.size))
    return stack(date.block(), row.spaced(0.7 * scale.space))


def _date(paging: Paging, date: str, width: float, size: float) -> Paragraph:
    return paging.setter(size).fitted(date, width, 5 * size)


def _head_gap(scale: Scale, size: float) -> float:
    return 0.25 * size + 0.2 * scale.space


@once_per_paging
def _foot(paging: Paging, foot: Foot, width: float) -> Block:
    """What stands under the board, with the space up to it."""
    space, tiny, joined = 0.6 * paging.scale.space, _references(paging), dotted(*foot.references)
    note = paging.small.paragraph(foot.note, width)
    spare = width - tiny.width(joined)
    references = tiny.paragraph("\n".join(foot.references) if spare < 0 else joined, width)
    drop = space
    if note.lines and not foot.rule and spare - paging.small.width(foot.note) >= paging.scale.space:
        drop = CAP_HEIGHT * (note.size - references.size) - note.height  # They share a line.

    def centred(setter: Typesetter, text: str, above: float) -> Block:
        return setter.paragraph(text, width, balanced=True).block(above, "centre")

    return stack(
        gap(),
        *_blanks(paging, foot.blanks, width, 0.5),
        centred(paging.bold, foot.message, 1.3 * space),
        centred(paging.bold, foot.task, 1.3 * space),
        centred(paging.text, foot.rule, 1.7 * space),
        *_reward(paging, foot),
        note.block(space, "centre" if foot.rule else "left"),
        references.block(drop, "right"),
    )


def _side(paging: Paging, head: Head, foot: Foot) -> tuple[Block, Block]:
    """A column beside the board: what hangs from its top, and what stands at its foot."""
    scale, space, width = paging.scale, paging.scale.space, _side_width(paging)
    size, level = max(head.size, 2.3 * scale.text), head.level
    title = paging.bold.fitted(head.title.replace(" · ", "\n"), width, paging.body.height)
    upper = [
        _number(paging, head).sized(size).fitted(head.number, width, 2.2 * size).block(),
        _date(paging, head.date, width, scale.small).block(0.5 * space),
        title.block(0.5 * space),
    ]
    if level:
        upper.append(paging.quiet.paragraph(paging.say(f"level.{level}"), width).block(0.4 * space))
        dots = Block(0.62 * scale.small, lambda r, _: level_dots(paging, level, r.x, r.bottom))
        upper.append(dots.spaced(0.35 * space))
    upper.append(paging.bold.paragraph(foot.task, width).block(space))
    upper.append(paging.text.paragraph(foot.rule, width).block(2 * space))
    upper.append(paging.small.paragraph(foot.note, width).block(space))
    if _has_wide_side(paging):
        upper.append(paging.bold.paragraph(foot.message, width).block(space))
        upper += _blanks(paging, foot.blanks, width, 0)
    references = _references(paging).paragraph("\n".join(foot.references), width)
    code = [_qr_block(head.url, 0)] if head.url else []
    lower = [*(_reward(paging, foot) or [gap()]), *code, references.block(_QR_CLEARANCE)]
    return stack(*upper), stack(*lower)


def _side_width(paging: Paging) -> float:
    return paging.style.side_width(paging.scale)


def _has_wide_side(paging: Paging) -> bool:
    return _side_width(paging) >= _BLANKS_BESIDE * _BLANK * paging.scale.text


def _under_side(paging: Paging, foot: Foot, width: float) -> Block:
    """What is left for the foot when the rest stands beside the board."""
    left = Foot() if _has_wide_side(paging) else Foot(message=foot.message, blanks=foot.blanks)
    return _foot(paging, left, width)


def _reward(paging: Paging, foot: Foot) -> list[Block]:
    side = 1.7 * paging.scale.text

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        yield Sticker(room._replace(width=side), "star", outline=True)
        row = room.less(left=1.2 * side, bottom=0.25 * side)
        yield paging.small.running_head(paging.say("child.done"), row)

    return [Block(side, draw, 0.4 * paging.scale.space)] if foot.reward else []


def _blanks(paging: Paging, message: str, width: float, share: float) -> list[Block]:
    """A short line for each letter, in words. `share` of a row's spare width goes at its left."""
    blanks = " ".join("_" * len(letters_of(word)) for word in message.split())
    if not blanks:
        return []
    pitch, usual = width / len(blanks), _BLANK * paging.scale.text
    if not _LEAST_BLANK * paging.scale.text <= pitch < usual:
        pitch = usual
    rows = wrap(blanks, max(1, int(width / pitch + 0.25)))
    if starts_right_to_left(message) != paging.right_to_left:
        # The blanks follow the message, and the page will be mirrored or not as the book is.
        longest = 0 if share else max(map(len, rows), default=0)
        rows = [row[::-1].rjust(longest) for row in rows]

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        for n, row in enumerate(rows, 1):
            left = room.x + share * (room.width - (len(row) - 0.25) * pitch)
            for place, mark in enumerate(row):
                if mark != " ":
                    blank = Rect(left + place * pitch, 0, 0.75 * pitch, 0)
                    yield rule(blank, room.y + (1.15 * n - 0.25) * usual, line=1)

    return [Block(len(rows) * 1.15 * usual + 0.2 * usual, draw)]


def _qr_block(url: str, share: float) -> Block:
    """`share` of the spare width goes at its left."""
    side = _qr_side(url)
    return Block(
        side, lambda r, _: [QrCode(Rect(r.x + share * (r.width - side), r.y, side, side), url)]
    )


def _qr_room(url: str) -> float:
    return _qr_side(url) + _QR_CLEARANCE if url else 0


def _qr_side(url: str) -> float:
    """Room for the code of any puzzle's address, with modules that a phone can read."""
    return _modules(address(url, _LONGEST_ID)) * _QR_MODULE if url else 0


@cache
def _modules(url: str) -> int:
    import segno

    return len(segno.make_qr(url, error="m").matrix)
