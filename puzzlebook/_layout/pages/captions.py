"""The words around a board: its number, name and level, notes, blanks and page references."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from textwrap import wrap

from puzzlebook._kinds.message import letters_of
from puzzlebook._layout.boards.tiling import Insets, Spot
from puzzlebook._layout.boxes import Box, QrCode, Rect, Sticker
from puzzlebook._layout.pages.flow import Block, gap, stack, text_block
from puzzlebook._layout.pages.furniture import dots_width, level_dots, rule
from puzzlebook._layout.pages.paging import PageNumbers, Paging, once_per_paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT, Scale
from puzzlebook._model.bidi import starts_right_to_left
from puzzlebook._model.typefaces import Weight
from puzzlebook._model.values import MM
from puzzlebook._puzzle.steps import Level

_QR_MODULE = 0.45 * MM
_QR_CLEARANCE = 4 * _QR_MODULE + 2
_BLANK, _LEAST_BLANK = 1.75, 1.4
"""From one blank to the next, in multiples of the type size. They close up to fit one row."""
_BLANKS_BESIDE = 7
"""Blanks go in a side column that is as wide as this many."""


@dataclass(frozen=True)
class Caption:
    number: str
    size: float
    """Of the number."""
    title: str = ""
    level: Level | None = None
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
    url: str = ""
    """For a QR code."""
    date: str = ""

    @property
    def weight(self) -> Weight:
        """A number with words is a heading."""
        return "heavy" if self.number.isdigit() else "title"


def plain_insets(scale: Scale, size: float, web_url: str, *, references: bool) -> Insets:
    """What captions above and below take where each is one line, whatever the font."""
    top, narrowest = CAP_HEIGHT * size, 1.7 * size + 4 * scale.small
    if web_url:
        top = max(top, _qr_side(web_url))
        narrowest += _qr_side(web_url) + _QR_CLEARANCE
    bottom = 0.95 * scale.tiny + 0.6 * scale.space if references else 0
    return Insets(0, top + _head_gap(scale, size), bottom, narrowest)


def insets_for(
    paging: Paging, captions: Iterable[Caption], *, beside: bool = True
) -> Callable[[float, float, bool], Insets | None]:
    """Measures the room that the largest of these captions needs in a slot, for a Tiling."""
    every = list(captions)
    number = "8" * max(len(caption.number) for caption in every)
    url = every[0].url and address(every[0].url, "z" * 11)
    level: Level | None = "expert" if any(caption.level for caption in every) else None
    date = max((c.date for c in every), key=lambda text: paging.setter.width(text, 1))
    distinct = frozenset(replace(c, number=number, url=url, level=level, date=date) for c in every)
    return partial(_insets, paging, distinct, beside)


def draw_caption(
    paging: Paging, caption: Caption, spot: Spot, numbers: PageNumbers
) -> Iterator[Box]:
    frame, stage = spot.frame, spot.stage
    if spot.beside:
        column = Rect(frame.x, stage.y, paging.style.side_width(paging.scale), stage.height)
        upper, lower = _side(paging, caption, column.width)
        yield from upper.draw(column, numbers)
        top = max(upper.height + paging.scale.space, stage.height - lower.height)
        yield from lower.draw(column.less(top=top), numbers)
        # The foot keeps to the board's width, unless it would take more lines there.
        wide = frame.less(left=_side_inset(paging))
        foot, roomy = (
            _foot(paging, _under_side(paging, caption), each.width) for each in (stage, wide)
        )
        if foot.height > roomy.height:
            foot, stage = roomy, stage._replace(x=wide.x, width=wide.width)
    else:
        head = _head(paging, caption, stage.width)
        yield from head.draw(
            stage._replace(y=stage.y - spot.sunk - head.height, height=head.height), numbers
        )
        foot = _foot(paging, caption, stage.width)
    yield from foot.draw(stage._replace(y=stage.bottom, height=foot.height), numbers)


def small_print(paging: Paging, caption: Caption, width: float) -> Block:
    """The foot and any code, for a page that has a head of its own."""
    if not caption.url:
        return _foot(paging, caption, width)
    side = _qr_side(caption.url)
    code = Block(side, lambda r, _: [QrCode(Rect(r.right - side, r.y, side, side), caption.url)])
    return stack(_foot(paging, caption, width), replace(code, space=_QR_CLEARANCE))


def address(web_url: str, puzzle_id: str) -> str:
    return f"{web_url.partition('#')[0]}#{puzzle_id}"


@once_per_paging
def _insets(
    paging: Paging,
    captions: frozenset[Caption],
    may_be_beside: bool,
    width: float,
    height: float,
    beside: bool,
) -> Insets | None:
    if beside:
        left, column = _side_inset(paging), paging.style.side_width(paging.scale)
        if not may_be_beside or width < 2.2 * left:
            return None
        sides = [_side(paging, caption, column) for caption in captions]
        if max(a.height + paging.scale.space + b.height for a, b in sides) > height:
            return None
        feet = (_foot(paging, _under_side(paging, caption), width - left) for caption in captions)
        return Insets(left, 0, max(foot.height for foot in feet))
    narrowest = max(_narrowest(paging, caption) for caption in captions)
    width = max(width, min(narrowest, paging.body.width))
    return Insets(
        0,
        max(_head(paging, caption, width).height for caption in captions),
        max(_foot(paging, caption, width).height for caption in captions),
        narrowest,
        max(_natural_width(paging, caption) for caption in captions),
    )


def _ends(paging: Paging, caption: Caption) -> tuple[float, float]:
    """The widths that the number takes at the left of the head, and dots and code at the right."""
    left = (
        paging.setter.width(caption.number, caption.size, caption.weight) + 0.6 * paging.scale.space
    )
    right = dots_width(paging) if caption.level else 0
    return left, right + (_qr_side(caption.url) + _QR_CLEARANCE if caption.url else 0)


def _narrowest(paging: Paging, caption: Caption) -> float:
    width, scale = paging.setter.width, paging.scale
    title = min(width(caption.title, scale.text, "bold") + scale.space, 7 * scale.text)
    references = (width(text, scale.tiny) + 1 for text in caption.references)
    return max([sum(_ends(paging, caption)) + (title if caption.title else 0), *references])


def _natural_width(paging: Paging, caption: Caption) -> float:
    """The width at which no line breaks."""
    width, scale = paging.setter.width, paging.scale
    references = width(" · ".join(caption.references), scale.tiny)
    return 1 + max(
        sum(_ends(paging, caption)) + width(caption.title, scale.text, "bold") + scale.space,
        width(caption.rule, scale.text),
        width(caption.task, scale.text, "bold"),
        width(caption.note, scale.small) + references + scale.space,
        width(caption.message, scale.text, "bold"),
        width(caption.date, scale.text),
        len(caption.blanks) * _BLANK * scale.text,
    )


def _head(paging: Paging, caption: Caption, width: float) -> Block:
    """Number, title, level and code in a row, with the space down to the board."""
    scale, setter, palette = paging.scale, paging.setter, paging.palette
    left, right = _ends(paging, caption)
    title = paging.paragraph(
        caption.title,
        max(width - left - right - 0.5 * scale.space, 3 * scale.text),
        scale.text,
        "bold",
    )
    rise = title.height - (0.95 - CAP_HEIGHT) * scale.text
    code = _qr_side(caption.url) if caption.url else 0
    below = _head_gap(scale, caption.size)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        row = room.less(bottom=below)
        if caption.url:
            yield QrCode(Rect(row.right - code, row.bottom - code, code, code), caption.url)
            row = row.less(right=code + _QR_CLEARANCE)
        yield setter.line(caption.number, row, caption.size, caption.weight, "left", palette.accent)
        yield from title.at(Rect(row.x + left, row.bottom - rise, row.width - left, rise))
        if caption.level:
            yield from level_dots(paging, caption.level, row.right - dots_width(paging), row.bottom)
            used = left + max((line.width + scale.space for line in title.lines), default=0)
            rest = row.less(left=used, right=dots_width(paging) + 0.55 * scale.small)
            name = paging.say(f"level.{caption.level}")
            if setter.width(name, scale.small) <= rest.width:
                yield setter.line(name, rest, scale.small, "regular", "right", palette.quiet)

    row = Block(max(CAP_HEIGHT * caption.size, rise, code) + below, draw, 0.7 * scale.space)
    return stack(_date(paging, caption, width), row) if caption.date else replace(row, space=0)


def _date(paging: Paging, caption: Caption, width: float, space: float = 0) -> Block:
    size = max(paging.scale.small, 0.5 * caption.size)
    return text_block(paging.setter.fitted(caption.date, (width, 5 * size), size), space)


def _head_gap(scale: Scale, size: float) -> float:
    return 0.25 * size + 0.2 * scale.space


def _foot(paging: Paging, caption: Caption, width: float) -> Block:
    """What stands under the board, with the space up to it."""
    return _shared_foot(
        paging, replace(caption, number="", title="", level=None, url="", date=""), width
    )


@once_per_paging
def _shared_foot(paging: Paging, caption: Caption, width: float) -> Block:
    scale, setter, quiet = paging.scale, paging.setter, paging.palette.quiet
    space = 0.6 * scale.space
    rule_lines = paging.paragraph(caption.rule, width, scale.text, balanced=True)
    task = paging.paragraph(caption.task, width, scale.text, "bold", balanced=True)
    note = paging.paragraph(caption.note, width, scale.small)
    joined = " · ".join(caption.references)
    apart = setter.width(joined, scale.tiny) > width
    references = paging.paragraph(
        "\n".join(caption.references) if apart else joined, width, scale.tiny, "regular", quiet
    )
    small_print = [text_block(note, space, "centre" if caption.rule else "left")]
    small_print.append(text_block(references, space, "right"))
    spare = width - setter.width(caption.note, scale.small) - setter.width(joined, scale.tiny)
    if note.lines and references.lines and spare >= scale.space and not caption.rule:
        drop = CAP_HEIGHT * (note.size - references.size)
        small_print[1] = replace(small_print[1], space=drop - note.height)
    message = paging.paragraph(caption.message, width, scale.text, "bold", balanced=True)
    return stack(
        gap(),
        _blanks(paging, caption.blanks, width, 0.5),
        text_block(message, 1.3 * space, "centre"),
        text_block(task, 1.3 * space, "centre"),
        text_block(rule_lines, 1.7 * space, "centre"),
        _reward(paging, caption),
        *small_print,
    )


def _side(paging: Paging, caption: Caption, width: float) -> tuple[Block, Block]:
    """A column beside the board: what hangs from its top, and what stands at its foot."""
    scale, paragraph, palette = paging.scale, paging.paragraph, paging.palette
    size, level = max(caption.size, 2.3 * scale.text), caption.level
    number = paging.setter.fitted(
        caption.number, (width, 2.2 * size), size, caption.weight, palette.accent
    )
    lines = caption.title.replace(" · ", "\n")
    title = paging.setter.fitted(lines, (width, paging.body.height), scale.text, "bold")
    upper = [text_block(number), text_block(title, 0.5 * scale.space)]
    upper.insert(1, _date(paging, replace(caption, size=0), width, 0.5 * scale.space))
    if level:
        name = paragraph(paging.say(f"level.{level}"), width, scale.small, "regular", palette.quiet)
        height = 0.62 * scale.small
        dots = Block(height, lambda room, _: level_dots(paging, level, room.x, room.y + height))
        upper += [text_block(name, 0.4 * scale.space), replace(dots, space=0.35 * scale.space)]
    upper.append(text_block(paragraph(caption.task, width, scale.text, "bold"), scale.space))
    upper.append(text_block(paragraph(caption.rule, width, scale.text), 2 * scale.space))
    upper.append(text_block(paragraph(caption.note, width, scale.small), scale.space))
    if _has_wide_side(paging):
        upper.append(text_block(paragraph(caption.message, width, scale.text, "bold"), scale.space))
        upper.append(_blanks(paging, caption.blanks, width, 0))
    lower = [_reward(paging, caption)]
    if caption.url:
        side = _qr_side(caption.url)
        lower.append(Block(side, lambda r, _: [QrCode(Rect(r.x, r.y, side, side), caption.url)]))
    references = "\n".join(caption.references)
    lower.append(
        text_block(
            paragraph(references, width, scale.tiny, "regular", palette.quiet), _QR_CLEARANCE
        )
    )
    return stack(*upper), stack(*lower)


def _reward(paging: Paging, caption: Caption) -> Block:
    side = 1.7 * paging.scale.text

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        yield Sticker(room._replace(width=side), "star", outline=True)
        row = room.less(left=1.2 * side, bottom=0.25 * side)
        yield paging.setter.running_head(
            paging.say("child.done"), row, paging.scale.small, "regular", "left", paging.palette.ink
        )

    return Block(side, draw, 0.4 * paging.scale.space) if caption.reward else gap()


def _side_inset(paging: Paging) -> float:
    return paging.style.side_width(paging.scale) + paging.scale.space


def _has_wide_side(paging: Paging) -> bool:
    return paging.style.side_width(paging.scale) >= _BLANKS_BESIDE * _BLANK * paging.scale.text


def _under_side(paging: Paging, caption: Caption) -> Caption:
    """What is left for the foot when the rest stands beside the board."""
    if _has_wide_side(paging):
        return Caption("", 0)
    return Caption("", 0, message=caption.message, blanks=caption.blanks)


def _blanks(paging: Paging, message: str, width: float, share: float) -> Block:
    """A short line for each letter, in words. `share` of a row's spare width goes at its left."""
    blanks = " ".join("_" * len(letters_of(word)) for word in message.split())
    pitch, usual = width / max(1, len(blanks)), _BLANK * paging.scale.text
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

    return Block(len(rows) * 1.15 * usual + 0.2 * usual, draw) if rows else gap()


@lru_cache(maxsize=8)
def _qr_side_of(longest: str) -> float:
    import segno

    return len(segno.make_qr(longest, error="m").matrix) * _QR_MODULE


def _qr_side(url: str) -> float:
    """Room for the code of any puzzle's address, with modules that a phone can read."""
    return _qr_side_of(address(url, "z" * 11))
