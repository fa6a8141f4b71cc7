"""Lays out the front of a cover, in each of the designs that a theme can name."""

import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from puzzlebook._formats.pictures import PictureError, picture_facts
from puzzlebook._layout.boards.art import art_within
from puzzlebook._layout.boxes import BLACK, WHITE, Art, Box, Panel, Picture, Rect
from puzzlebook._layout.covers.parade import parade
from puzzlebook._layout.covers.side import (
    Side,
    badge_text,
    levels_text,
    pattern,
    volume_text,
)
from puzzlebook._layout.covers.volumes import volume_art
from puzzlebook._layout.text.typesetter import Align, Paragraph
from puzzlebook._model.colours import Colour, contrast, mix, readable_on
from puzzlebook._model.typefaces import Weight
from puzzlebook.errors import InputError, Problem

_FACT = 3.7
"""The size of the count, levels and volume: six pixels in a thumbnail 160 high."""
_LEAST_CONTRAST, _LEAST_SEEN = 1.5, 0.05
_LEAST_ART, _LEAST_PICTURE = 14, 16


def front_boxes(side: Side, sheet: Rect) -> Iterator[Box]:
    """`sheet` is the whole cover, which a design may run over. The front's boxes come last."""
    book = side.paging.book
    cover, design = book.cover, book.theme.cover
    if design == "label":
        yield from pattern(side, sheet)
    if cover.front:
        yield Picture(side.whole, cover.front, True, not cover.text, side.colours.ground)
        if cover.text:
            yield from _band(side)
    elif not cover.text:
        yield from (
            _art(side, side.room, side.whole) if design != "label" or book.cover_image else ()
        )
    elif design == "label" and not book.for_children:
        yield from _label(side)
    else:
        room = side.room
        if room.width > 1.2 * room.height:
            words, art = room.less(right=0.49 * room.width), room.less(left=0.56 * room.width)
            side = replace(side, room=words, beside=art)
        designs = {"poster": _poster, "showcase": _showcase}
        yield from (_for_children if book.for_children else designs[design])(side)


def foot_line(side: Side) -> float:
    """The height at which the author's name stands in the designs without a label."""
    return side.room.bottom - 0.55 * side.size(_FACT)


def _poster(side: Side) -> Iterator[Box]:
    """The title, a row of facts, the art, and the author at the foot."""
    book, room, unit, ink = side.paging.book, side.room, side.unit, side.colours.ink
    volume = side.words(volume_text(side.paging), 0.45 * room.width, [9 * unit], _FACT, "bold", ink)
    beside = _width(volume) + 3 * unit * bool(volume.lines)
    author = _author(side, room.width - beside, ink)
    foot = max(author.height, volume.height)
    subtitle = _subtitle(side, room.width, "regular", mix(ink, side.colours.ground, 0.16))
    facts = 2 * side.size(_FACT)
    title = _title(side, room.width, room.height - foot - subtitle.height - 2 * facts - 12 * unit)
    rest = yield from _stacked([(title, 1.8 * unit), (subtitle, 0)], room, "left")
    row = list(_facts_row(side, rest.less(top=3 * unit)._replace(height=facts)))
    yield from row
    rest = rest.less(top=max((box.frame.bottom for box in row), default=rest.y) - rest.y)
    if book.cover_image:
        # A picture runs off the foot of the page, so the names go above it.
        names = rest.less(top=3 * unit * bool(foot))._replace(height=foot)
        art = rest.less(top=names.bottom - rest.y + 3.5 * unit)
    else:
        names = room.less(top=room.height - foot)
        art = rest.less(top=4.5 * unit, bottom=foot + 4.5 * unit if foot else 0)
    yield from author.at(names.centred(names.width, author.height))
    yield from volume.at(names.centred(names.width, volume.height), "right")
    yield from _art(side, art, side.whole.less(top=art.y - side.whole.y))


def _facts_row(side: Side, row: Rect) -> Iterator[Box]:
    """The badge as a pill with the levels beside it, or under it where the row is too short."""
    setter, colours, size = side.paging.setter, side.colours, side.size(_FACT)
    badge, levels = badge_text(side.paging), levels_text(side.paging)
    number, words = _split_count(badge)
    # The pill's ends, the space in it and the gap after it.
    pill = setter.width(number, 1.5, "heavy") + setter.width(words, 1, "bold") + 1.7
    needed = (pill + 0.7) * bool(badge) + setter.width(levels, 1, "bold")
    side_by_side = max(0.88 * size, side.paging.layout.min_text) * needed <= row.width
    size = min(size, row.width / needed) if side_by_side and needed else size
    if badge:
        frame = row._replace(width=min(row.width, pill * size))
        yield _badge_ground(side, frame, frame.height / 2)
        ink = readable_on(colours.highlight, colours.ground, colours.ink)
        inside = frame.less(0.7 * size, 0, 0.7 * size - 0.1)
        if pill * size > row.width:
            text = setter.fitted(badge, (inside.width, 0.85 * inside.height), size, "bold", ink)
            yield from text.at(inside.centred(inside.width, text.height), "centre")
        elif number:
            inside = inside.less(bottom=inside.height / 2 - 0.48 * size)
            yield setter.line(number, inside, 1.5 * size, "heavy", "left", ink)
            yield setter.line(words, inside.less(bottom=0.12 * size), size, "bold", "right", ink)
        else:
            yield replace(setter.label(words, inside, size, "bold"), colour=ink)
        row = (
            row.less(left=frame.width + 0.69 * size) if side_by_side else row._replace(y=row.bottom)
        )
    if levels:
        text = setter.fitted(levels, (row.width + 0.2, row.height), size, "bold", colours.ink)
        yield from text.at(row.centred(row.width, text.height))


def _showcase(side: Side) -> Iterator[Box]:
    """The art, the title under it, and a round badge beside the smaller words."""
    paging, room, unit, ink = side.paging, side.room, side.unit, side.colours.ink
    badge = badge_text(paging)
    longest = max((paging.setter.width(word, 1, "heavy") for word in badge.split()), default=0)
    least = paging.layout.min_text * max(5, min(9, longest / 0.69))
    across = max(min(18 * unit, 0.36 * room.width), least) if badge else 0
    width = room.width - (across + 2 * unit if badge else 0)
    subtitle = _subtitle(side, room.width, "regular", ink)
    strong = readable_on(side.colours.ground, side.colours.highlight, ink)
    small = [
        (side.words(text, width, [5 * unit, 9 * unit], _FACT, "heavy", colour), 1.3 * unit)
        for text, colour in ((levels_text(paging), strong), (volume_text(paging), ink))
    ]
    small.append((_author(side, width, ink), 0))
    foot = max(across, _height(small))
    title = _title(side, room.width, room.height - subtitle.height - foot - 6 * unit, largest=15)
    large = [(title, 1.6 * unit), (subtitle, 0)]
    words = room.less(top=room.height - foot - 2 * unit - _height(large))
    art = room.less(bottom=words.height + 4.5 * unit)
    yield from _art(side, art, side.whole._replace(height=art.bottom - side.whole.y))
    yield from _stacked(large, words, "left")
    yield from _stacked(small, room.less(top=room.height - _height(small)), "left")
    if badge:
        yield from _round_badge(side, badge, room.less(room.width - across, room.height - across))


def _for_children(side: Side) -> Iterator[Box]:
    """The title in the middle, the art under it, and a badge beside the names."""
    paging, room, unit, colours = side.paging, side.room, side.unit, side.colours
    badge = badge_text(paging)
    across = max(min(15 * unit, 0.36 * room.width), 7 * paging.layout.min_text) if badge else 0
    width = room.width - across - 2 * unit
    strong = readable_on(colours.ground, colours.highlight, colours.ink)
    small = [
        (side.words(text, width, [5 * unit, 9 * unit], _FACT, "heavy", strong), 1.3 * unit)
        for text in (levels_text(paging), volume_text(paging))
    ]
    small.append((_author(side, width, colours.ink), 0))
    foot = max(across, _height(small))
    subtitle = _subtitle(side, room.width, "bold", colours.ink)
    most = room.height - subtitle.height - foot - 6 * unit
    title = _title(side, room.width, most, strong, largest=15)
    rest = yield from _stacked([(title, 2 * unit), (subtitle, 0)], room, "centre")
    art = rest.less(top=4 * unit, bottom=foot + 3 * unit)
    yield from _art(side, art, art)
    row = room.less(top=room.height - foot)
    yield from _stacked(small, row.centred(row.width, _height(small)), "left")
    if badge:
        yield from _round_badge(side, badge, room.less(room.width - across, room.height - across))


def _round_badge(side: Side, badge: str, frame: Rect) -> Iterator[Box]:
    colours, setter, across = side.colours, side.paging.setter, frame.width
    yield _badge_ground(side, frame, across / 2)
    ink = readable_on(colours.highlight, WHITE, colours.ink)
    number, words = _split_count(badge)
    large = setter.fitted(number, (0.74 * across, across), 0.42 * across, "heavy", ink)
    room = (0.7 * across, (0.3 if number else 0.64) * across)
    small = setter.fitted(words, room, (0.19 if number else 0.26) * across, "heavy", ink)
    stack = [(large, -0.04 * large.size), (small, 0)]
    yield from _stacked(stack, frame.centred(across, _height(stack)), "centre")


def _badge_ground(side: Side, frame: Rect, radius: float) -> Panel:
    edge = BLACK if side.colours.plain else None
    return Panel(frame, radius, side.colours.highlight, edge, 0.35 * side.unit)


def _split_count(badge: str) -> tuple[str, str]:
    """A number that starts a short badge, and the rest."""
    found = re.fullmatch(r"(\d{1,5}\+?)\s+(.{1,24})", badge)
    return (found[1], found[2]) if found else ("", badge)


def label_colours(side: Side) -> tuple[Colour, Colour]:
    """The paper and the ink of a panel with text on it."""
    colours = side.colours
    if side.paging.book.theme.cover == "label" and not colours.plain:
        return colours.ink, colours.ground
    return colours.ground, colours.ink


def label_panels(side: Side, frame: Rect) -> Iterator[Panel]:
    unit, plain = side.unit, side.colours.plain
    yield Panel(frame, 0.6 * unit, label_colours(side)[0], BLACK if plain else None, 0.3 * unit)
    inner = frame.less(*[1.3 * unit] * 4)
    yield Panel(inner, 0.3 * unit, None, BLACK if plain else side.colours.highlight, 0.16 * unit)


def _label(side: Side) -> Iterator[Box]:
    """All the words, centred on a panel."""
    paging, room, unit = side.paging, side.room, side.unit
    paper, ink = label_colours(side)
    strong = readable_on(paper, side.colours.highlight, ink)
    across = min(room.width, max(52 * unit, 0.88 * room.width), 80 * unit)
    width = across - 8 * unit
    lines = [5 * unit, 9 * unit]
    volume = side.words(
        volume_text(paging), width, lines, 0.9 * _FACT, "bold", strong, capitals=True
    )
    facts = [
        (side.words(text, width, lines, 0.95 * _FACT, "title-regular", ink), gap)
        for text, gap in ((badge_text(paging), 1.1 * unit), (levels_text(paging), 0))
    ]
    subtitle, author = _subtitle(side, width, "italic", ink), _author(side, width, ink)
    lower = [facts[0], (facts[1][0], 3.6 * unit), (author, 0)]
    rule = 6.4 * unit if _height(lower) else 0
    fixed = rule + _height(lower) + 11.5 * unit
    most = room.height - fixed - volume.height - subtitle.height - 6 * unit
    title = _title(side, width, most, ink, largest=10.5)
    upper = [(volume, 3.2 * unit), (title, 2.8 * unit), (subtitle, 0)]
    height = _height(upper) + fixed
    image = paging.book.cover_image
    plate = min(room.height - height, 0.9 * width) if image else 0
    top = room.y + 0.45 * (room.height - height - plate)
    frame = Rect(room.middle[0] - across / 2, top, across, height + plate)
    yield from label_panels(side, frame)
    inside = frame.less(4 * unit, 6 * unit, 4 * unit)
    if image:
        place = inside._replace(y=top + 4 * unit, height=plate - unit)
        yield Picture(place, image, ground=_ground_for(image, paper))
    rest = yield from _stacked(upper, inside.less(top=plate), "centre")
    if rule:
        line = Rect(rest.middle[0] - 4 * unit, rest.y + 0.46 * rule, 8 * unit, 0)
        yield Panel(line, stroke=strong, line=0.2 * unit)
    yield from _stacked(lower, rest.less(top=rule), "centre")


def _band(side: Side) -> Iterator[Box]:
    """All the words on a band across one end, so that most of a picture stays in view."""
    paging, room, unit = side.paging, side.room, side.unit
    paper, ink = label_colours(side)
    strong = readable_on(paper, side.colours.highlight, ink)
    facts = " · ".join(filter(None, (badge_text(paging), levels_text(paging), volume_text(paging))))
    small = [
        (_subtitle(side, room.width, "regular", ink), 1.8 * unit),
        (side.words(facts, room.width, [4 * unit, 13 * unit], _FACT, "bold", strong), 2 * unit),
        (_author(side, room.width, ink), 0),
    ]
    title = _title(side, room.width, room.height - _height(small), ink, largest=10.5)
    stack = [(title, 1.6 * unit), *small]
    if paging.book.cover.band == "bottom":
        room = room.less(top=room.height - _height(stack))
        band = side.whole.less(top=room.y - side.whole.y - 4 * unit)
    else:
        band = side.whole._replace(height=room.y - side.whole.y + _height(stack) + 3 * unit)
    yield Panel(band, fill=paper, stroke=None)
    yield from _stacked(stack, room, "centre")


def _ground_for(logo: Path, ground: Colour) -> Colour:
    """The cover's own, unless nearly all of the logo would vanish on it."""
    try:
        figure = picture_facts(logo).figure
    except PictureError as error:
        raise InputError(Problem(f"this file {error}", str(logo))) from None
    seen = sum(contrast(colour, ground) >= _LEAST_CONTRAST for colour in figure)
    return readable_on(ground) if seen < _LEAST_SEEN * len(figure) else ground


def _art(side: Side, room: Rect, to_edges: Rect) -> Iterator[Box]:
    book, colours = side.paging.book, side.colours
    room = side.beside or room
    if book.cover_image:
        ground = _ground_for(book.cover_image, colours.ground)
        bleeds = side.paging.layout.page_style.wrap_cover and not side.beside
        # A logo is shown whole.
        bleeds = bleeds and not picture_facts(book.cover_image).is_transparent
        yield Picture(to_edges if bleeds else room, book.cover_image, bleeds, ground=ground)
    elif room.height >= _LEAST_ART * side.unit and book.for_children:
        yield from parade(side, room)
    elif room.height >= _LEAST_ART * side.unit:
        art = Art(colours.art, colours.ground, 0.68, "inset", colours.ink)
        if book.theme.cover == "showcase":
            art = art._replace(width=0.5, clues="beads")
        elif colours.plain:
            # White discs would seem to break a grey line.
            art = art._replace(ground=BLACK, numbers=WHITE)
        art = volume_art(art, book)
        yield from art_within(book.watermarks, room, art)


def _title(
    side: Side, width: float, most: float, ink: Colour | None = None, largest: float = 17
) -> Paragraph:
    """On one line if it is large enough so, and never taller than `most`."""
    text, unit = side.paging.book.title, side.unit
    on_one_line = 0.995 * width / (side.paging.setter.width(text, 1, "title") or 1) / unit
    units = min(largest, on_one_line if on_one_line >= 0.52 * largest else 0.7 * largest)
    most -= _LEAST_PICTURE * unit if side.paging.book.cover_image else 0
    heights = [min(most, each * unit) for each in (24, 33)]
    colour = side.colours.ink if ink is None else ink
    title = side.words(text, width, heights, units, "title", colour)
    return side.paging.setter.with_headroom(title, "title")


def _subtitle(side: Side, width: float, weight: Weight, ink: Colour) -> Paragraph:
    heights = [each * side.unit for each in (8.5, 14, 26)]
    text = side.paging.book.subtitle
    on_one_line = 0.995 * width / (side.paging.setter.width(text, 1, weight) or 1) / side.unit
    return side.words(text, width, heights, min(3.5, max(3, on_one_line)), weight, ink)


def _author(side: Side, width: float, ink: Colour) -> Paragraph:
    heights = [each * side.unit for each in (3.5, 7, 14, 24)]
    return side.words(side.paging.book.author, width, heights, 2.9, "bold", ink, capitals=True)


def _stacked(
    stack: Sequence[tuple[Paragraph, float]], room: Rect, align: Align
) -> Generator[Box, None, Rect]:
    """Sets each paragraph with its gap under it, and returns the room below the last."""
    rest = room
    for words, gap in stack:
        if words.lines:
            yield from words.at(room, align)
            rest, room = room.less(top=words.height), room.less(top=words.height + gap)
    return rest


def _height(stack: Sequence[tuple[Paragraph, float]]) -> float:
    filled = [(words, gap) for words, gap in stack if words.lines]
    return sum(words.height + gap for words, gap in filled) - (filled[-1][1] if filled else 0)


def _width(words: Paragraph) -> float:
    return max((line.width for line in words.lines), default=0)
