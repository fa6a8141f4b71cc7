"""Lays out the front of a cover, in each of the designs that a theme can name."""

import re
from collections.abc import Iterator
from pathlib import Path

from puzzlebook._layout.blocks import Block
from puzzlebook._layout.boards.art import art_within
from puzzlebook._layout.boxes import BLACK, WHITE, Art, Box, Panel, Picture, Rect
from puzzlebook._layout.covers.parade import parade
from puzzlebook._layout.covers.side import Side, badge_text, pattern, spaced, volume_text
from puzzlebook._layout.covers.volumes import volume_art
from puzzlebook._layout.text.typesetter import Paragraph, dotted
from puzzlebook._model.colours import Colour, contrast, mix, readable_on
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle.steps import LEVELS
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
        if design != "label" or book.cover_image:
            yield from _art(side, side.room, side.whole)
    elif design == "label" and not book.for_children:
        yield from _label(side)
    else:
        room = side.room
        if room.width > 1.2 * room.height:
            words, art = room.less(right=0.49 * room.width), room.less(left=0.56 * room.width)
            side = side._replace(room=words, beside=art)
        designs = {"poster": _poster, "showcase": _showcase}
        yield from (_for_children if book.for_children else designs[design])(side)


def foot_line(side: Side) -> float:
    """The height at which the author's name stands in the designs without a label."""
    return side.room.bottom - 0.55 * side.size(_FACT)


def _poster(side: Side) -> Iterator[Box]:
    """The title, a row of facts, the art, and the author at the foot."""
    book, room, unit, ink = side.paging.book, side.room, side.unit, side.colours.ink
    bold = side.setter(_FACT, "bold", ink)
    volume = side.words(bold, volume_text(side.paging), 0.45 * room.width, 9)
    author = _author(side, room.width - volume.width - 3 * unit * bool(volume.lines), ink)
    foot = max(author.height, volume.height)
    subtitle = _subtitle(side, room.width, "regular", mix(ink, side.colours.ground, 0.16))
    facts = 2 * side.size(_FACT)
    most = room.height - foot - subtitle.height - 2 * facts - 12 * unit
    words = spaced("left", (_title(side, room.width, most, ink, 17), 1.8 * unit), (subtitle, 0))
    yield from words.draw(room, {})
    rest = room.less(top=words.height)
    row = list(_facts_row(side, rest.less(top=3 * unit).top(facts)))
    yield from row
    rest = rest.less(top=max((box.frame.bottom for box in row), default=rest.y) - rest.y)
    if book.cover_image:
        # A picture runs off the foot of the page, so the names go above it.
        names = rest.less(top=3 * unit * bool(foot)).top(foot)
        art = rest.less(top=names.bottom - rest.y + 3.5 * unit)
    else:
        names = room.foot(foot)
        art = rest.less(top=4.5 * unit, bottom=foot + 4.5 * unit if foot else 0)
    yield from author.midway(names)
    yield from volume.midway(names, "right")
    yield from _art(side, art, side.whole.less(top=art.y - side.whole.y))


def _facts_row(side: Side, row: Rect) -> Iterator[Box]:
    """The badge as a pill with the levels beside it, or under it where the row is too short."""
    setter, colours, size = side.paging.setter, side.colours, side.size(_FACT)
    badge, levels = badge_text(side.paging), _levels(side)
    number, words = _split_count(badge)
    # The pill's ends, the space in it and the gap after it.
    pill = setter(1.5, "heavy").width(number) + setter(1, "bold").width(words) + 1.7
    needed = (pill + 0.7) * bool(badge) + setter(1, "bold").width(levels)
    side_by_side = max(0.88 * size, side.paging.layout.min_text) * needed <= row.width
    size = min(size, row.width / needed) if side_by_side and needed else size
    if badge:
        frame = row._replace(width=min(row.width, pill * size))
        yield _badge_ground(side, frame, frame.height / 2)
        bold = setter(size, "bold", readable_on(colours.highlight, colours.ground, colours.ink))
        inside = frame.less(0.7 * size, 0, 0.7 * size - 0.1)
        if pill * size > row.width:
            text = bold.fitted(badge, inside.width, 0.85 * inside.height)
            yield from text.midway(inside, "centre")
        elif number:
            inside = inside.less(bottom=inside.height / 2 - 0.48 * size)
            yield setter(1.5 * size, "heavy", bold.colour).line(number, inside)
            yield bold.line(words, inside.less(bottom=0.12 * size), "right")
        else:
            yield bold.label(words, inside)
        row = row.less(left=frame.width + 0.69 * size) if side_by_side else row.moved(0, row.height)
    text = setter(size, "bold", colours.ink).fitted(levels, row.width + 0.2, row.height)
    yield from text.midway(row)


def _showcase(side: Side) -> Iterator[Box]:
    """The art, the title under it, and a round badge beside the smaller words."""
    paging, room, unit, ink = side.paging, side.room, side.unit, side.colours.ink
    badge = badge_text(paging)
    longest = max(map(paging.setter(1, "heavy").width, badge.split()), default=0)
    least = paging.layout.min_text * max(5, min(9, longest / 0.69))
    across = max(min(18 * unit, 0.36 * room.width), least) if badge else 0
    subtitle = _subtitle(side, room.width, "regular", ink)
    small = _names(side, room.width - (across + 2 * unit if badge else 0), ink)
    foot = max(across, small.height)
    title = _title(side, room.width, room.height - subtitle.height - foot - 6 * unit, ink, 15)
    large = spaced("left", (title, 1.6 * unit), (subtitle, 0))
    words = room.foot(foot + 2 * unit + large.height)
    art = room.less(bottom=words.height + 4.5 * unit)
    yield from _art(side, art, side.whole.top(art.bottom - side.whole.y))
    yield from large.draw(words, {})
    yield from small.draw(room.foot(small.height), {})
    yield from _round_badge(side, badge, across) if badge else ()


def _for_children(side: Side) -> Iterator[Box]:
    """The title in the middle, the art under it, and a badge beside the names."""
    room, unit, badge = side.room, side.unit, badge_text(side.paging)
    across = max(min(15 * unit, 0.36 * room.width), 7 * side.paging.layout.min_text) if badge else 0
    small = _names(side, room.width - across - 2 * unit, side.colours.strong)
    foot = max(across, small.height)
    subtitle = _subtitle(side, room.width, "bold", side.colours.ink)
    most = room.height - subtitle.height - foot - 6 * unit
    title = _title(side, room.width, most, side.colours.strong, 15)
    large = spaced("centre", (title, 2 * unit), (subtitle, 0))
    yield from large.draw(room, {})
    art = room.less(top=large.height + 4 * unit, bottom=foot + 3 * unit)
    yield from _art(side, art, art)
    yield from small.draw(room.foot(foot).centred(room.width, small.height), {})
    yield from _round_badge(side, badge, across) if badge else ()


def _names(side: Side, width: float, volume_ink: Colour) -> Block:
    """The levels, the volume and the author, for beside a round badge."""
    texts = (_levels(side), side.colours.strong), (volume_text(side.paging), volume_ink)
    facts = (side.words(side.setter(_FACT, "heavy", ink), text, width, 5, 9) for text, ink in texts)
    author = _author(side, width, side.colours.ink)
    return spaced("left", *((each, 1.3 * side.unit) for each in facts), (author, 0))


def _round_badge(side: Side, badge: str, across: float) -> Iterator[Box]:
    """In the lower right corner."""
    frame = side.room.less(side.room.width - across, side.room.height - across)
    yield _badge_ground(side, frame, across / 2)
    heavy = side.setter(0, "heavy", readable_on(side.colours.highlight, WHITE, side.colours.ink))
    number, words = _split_count(badge)
    size, height = (0.19, 0.3) if number else (0.26, 0.64)
    large = heavy.sized(0.42 * across).fitted(number, 0.74 * across, across)
    small = heavy.sized(size * across).fitted(words, 0.7 * across, height * across)
    both = spaced("centre", (large, -0.04 * large.size), (small, 0))
    yield from both.draw(frame.centred(across, both.height), {})


def _levels(side: Side) -> str:
    present = {puzzle.level for puzzle in side.paging.book.puzzles}
    names = [side.paging.say(f"level.{level}") for level in LEVELS if level in present]
    if len(names) < 2:
        return "".join(names)
    return side.paging.say("cover.levels", first=names[0], last=names[-1])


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
    inner = frame.inset(1.3 * unit)
    yield Panel(inner, 0.3 * unit, None, BLACK if plain else side.colours.highlight, 0.16 * unit)


def _label(side: Side) -> Iterator[Box]:
    """All the words, centred on a panel."""
    paging, room, unit = side.paging, side.room, side.unit
    paper, ink = label_colours(side)
    strong = readable_on(paper, side.colours.highlight, ink)
    across = min(room.width, max(52 * unit, 0.88 * room.width), 80 * unit)
    width = across - 8 * unit
    bold = side.setter(0.9 * _FACT, "bold", strong)
    volume = side.capitals(bold, volume_text(paging), width, 5, 9)
    fact = side.setter(0.95 * _FACT, "title-regular", ink)
    badge = side.words(fact, badge_text(paging), width, 5, 9)
    levels = side.words(fact, _levels(side), width, 5, 9)
    subtitle, author = _subtitle(side, width, "italic", ink), _author(side, width, ink)
    lower = spaced("centre", (badge, 1.1 * unit), (levels, 3.6 * unit), (author, 0))
    rule = 6.4 * unit if lower.height else 0
    fixed = rule + lower.height + 11.5 * unit
    most = room.height - fixed - volume.height - subtitle.height - 6 * unit
    title = _title(side, width, most, ink, 10.5)
    upper = spaced("centre", (volume, 3.2 * unit), (title, 2.8 * unit), (subtitle, 0))
    height = upper.height + fixed
    image = paging.book.cover_image
    plate = min(room.height - height, 0.9 * width) if image else 0
    top = room.y + 0.45 * (room.height - height - plate)
    frame = Rect(room.middle[0] - across / 2, top, across, height + plate)
    yield from label_panels(side, frame)
    inside = frame.less(4 * unit, 6 * unit, 4 * unit)
    if image:
        yield _picture(image, paper, inside._replace(y=top + 4 * unit, height=plate - unit))
    yield from upper.draw(inside.less(top=plate), {})
    rest = inside.less(top=plate + upper.height)
    if rule:
        line = Rect(rest.middle[0] - 4 * unit, rest.y + 0.46 * rule, 8 * unit, 0)
        yield Panel(line, stroke=strong, line=0.2 * unit)
    yield from lower.draw(rest.less(top=rule), {})


def _band(side: Side) -> Iterator[Box]:
    """All the words on a band across one end, so that most of a picture stays in view."""
    paging, room, unit = side.paging, side.room, side.unit
    paper, ink = label_colours(side)
    strong = readable_on(paper, side.colours.highlight, ink)
    facts = dotted(badge_text(paging), _levels(side), volume_text(paging))
    small = [
        (_subtitle(side, room.width, "regular", ink), 1.8 * unit),
        (side.words(side.setter(_FACT, "bold", strong), facts, room.width, 4, 13), 2 * unit),
        (_author(side, room.width, ink), 0),
    ]
    title = _title(side, room.width, room.height - spaced("centre", *small).height, ink, 10.5)
    words = spaced("centre", (title, 1.6 * unit), *small)
    if paging.book.cover.band == "bottom":
        room = room.foot(words.height)
        band = side.whole.less(top=room.y - side.whole.y - 4 * unit)
    else:
        band = side.whole.top(room.y - side.whole.y + words.height + 3 * unit)
    yield Panel(band, fill=paper, stroke=None)
    yield from words.draw(room, {})


def _picture(path: Path, ground: Colour, room: Rect, to_edges: Rect | None = None) -> Picture:
    """A logo is shown whole, and on the cover's own ground unless nearly all of it would vanish."""
    from puzzlebook._formats.pictures import PictureError, picture_facts

    try:
        facts = picture_facts(path)
    except PictureError as error:
        raise InputError(Problem(f"this file {error}", str(path))) from None
    seen = sum(contrast(colour, ground) >= _LEAST_CONTRAST for colour in facts.figure)
    ground = readable_on(ground) if seen < _LEAST_SEEN * len(facts.figure) else ground
    if to_edges and not facts.is_transparent:
        return Picture(to_edges, path, crop=True, ground=ground)
    return Picture(room, path, ground=ground)


def _art(side: Side, room: Rect, to_edges: Rect) -> Iterator[Box]:
    book, colours = side.paging.book, side.colours
    room = side.beside or room
    if book.cover_image:
        bleeds = side.paging.traits.wrap_cover and not side.beside
        yield _picture(book.cover_image, colours.ground, room, to_edges if bleeds else None)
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


def _title(side: Side, width: float, most: float, ink: Colour, largest: float) -> Paragraph:
    """On one line if it is large enough so, and never taller than `most`."""
    text = side.paging.book.title
    on_one_line = _on_one_line(side, text, "title", width)
    units = min(largest, on_one_line if on_one_line >= 0.52 * largest else 0.7 * largest)
    most = most / side.unit - (_LEAST_PICTURE if side.paging.book.cover_image else 0)
    setter = side.setter(units, "title", ink)
    return setter.with_headroom(side.words(setter, text, width, min(most, 24), min(most, 33)))


def _subtitle(side: Side, width: float, weight: Weight, ink: Colour) -> Paragraph:
    text = side.paging.book.subtitle
    units = min(3.5, max(3, _on_one_line(side, text, weight, width)))
    return side.words(side.setter(units, weight, ink), text, width, 8.5, 14, 26)


def _on_one_line(side: Side, text: str, weight: Weight, width: float) -> float:
    """The size, in units, at which it fills the width."""
    return 0.995 * width / (side.paging.setter(1, weight).width(text) or 1) / side.unit


def _author(side: Side, width: float, ink: Colour) -> Paragraph:
    setter = side.setter(2.9, "bold", ink)
    return side.capitals(setter, side.paging.book.author, width, 3.5, 7, 14, 24)
