"""The pages that open a section, with its introduction and new rules, and the solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook._layout.boards.art import watermark
from puzzlebook._layout.boxes import Box, Rect, Text
from puzzlebook._layout.pages.flow import (
    Block,
    Pages,
    gap,
    height_of,
    line_blocks,
    page_of,
    paginate,
    running_band,
    shortest,
    text_block,
    under,
)
from puzzlebook._layout.pages.furniture import dots_width, level_dots
from puzzlebook._layout.pages.paging import Anchor, PageNumbers, PagePlan, Paging, PrintedSection
from puzzlebook._layout.pages.rules import EXAMPLES, by_game, game_name, how_to_play
from puzzlebook._layout.text.columns import Column
from puzzlebook._layout.text.prose import set_prose
from puzzlebook._layout.text.typesetter import Paragraph, TextError
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._puzzle.turning import turned

_ART = 0.25
"""The share of the page's height."""


def opener_pages(
    paging: Paging, section: PrintedSection, *, numbered: bool = True, filler: Sequence[Block] = ()
) -> list[PagePlan]:
    """Art, title and summary, then the introduction and the rules that are new.

    With neither, the page takes `filler` if that fits.
    """
    is_chapter = numbered and len(paging.book.sections) > 1
    number = paging.say("opener.chapter", number=section.index + 1) if is_chapter else ""
    width, known, band = (
        paging.body.width,
        _known_rules(paging, section),
        running_band(paging, section.name),
    )
    top = [*_title(paging, section.name, section.index, number), *summary(paging, section, width)]

    def drafts() -> Iterator[Pages]:
        # Chapters all open alike. Any other opener gives up its art to save a page.
        for blocks in [top] if numbered else [top, top[2:]]:
            intro = introduction(paging, section, width, height_of(blocks))
            for way in EXAMPLES:
                rules = how_to_play(paging, section, width, *way)
                yield paginate([*blocks, *intro, *rules, *known], _page_height(paging))

    first, *rest = shortest(drafts())
    if len(first) == len(top) and not rest and filler:
        filled = [*first, replace(filler[0], space=2 * paging.scale.space), *filler[1:]]
        first = filled if height_of(filled) <= _page_height(paging) else first
    opener, *more = [
        page_of("opener", page, section.name, stretch=False)
        for page in (first, *(under(band, page) for page in rest))
    ]
    return [
        replace(opener.opening(Anchor("section", section.key), section.name), on_right=True),
        *more,
    ]


def _page_height(paging: Paging) -> float:
    return paging.body.height - paging.buttons_room - running_band(paging, "").height


def _known_rules(paging: Paging, section: PrintedSection) -> list[Block]:
    """On numbered pages, where to find the rules that an earlier section gave."""
    scale, width = paging.scale, paging.body.width

    def words(puzzle: Puzzle, page: int) -> Paragraph:
        text = f"{game_name(paging, puzzle)} · {paging.say('reference.rules', page=page)}"
        return paging.paragraph(text, width, scale.small, "regular", paging.palette.quiet)

    def line(puzzle: Puzzle, space: float) -> Block:
        anchor = paging.rules_anchor(puzzle)
        return Block(words(puzzle, 888).height, lambda r, n: words(puzzle, n[anchor]).at(r), space)

    games = by_game(entry.puzzle for entry in section.entries) if paging.style.page_numbers else {}
    known = [some[0] for game, some in games.items() if paging.games[game][0] != section.key]
    return [line(puzzle, (0.4 if n else 2) * scale.space) for n, puzzle in enumerate(known)]


def divider(paging: Paging, title: str, anchor: Anchor) -> PagePlan:
    """A right-hand page that keeps what follows out of sight of the last puzzles."""
    page = page_of("divider", _title(paging, title, len(paging.book.sections), ""), stretch=False)
    return replace(page, anchors=(anchor,), on_right=True)


def introduction(paging: Paging, section: PrintedSection, width: float, used: float) -> list[Block]:
    """The section's `intro`, a block for each page. `used` is the height above it on the first."""
    intro, space = paging.book.sections[section.index].intro, 2 * paging.scale.space
    if not intro:
        return []
    width, height = min(width, 40 * paging.scale.text), _page_height(paging)
    column = set_prose(paging.setter, intro, (width, height), paging.scale.text)
    pieces = column.split(height, height - used - space)
    return [column_block(paging, piece, space) for piece in pieces if piece.height]


def column_block(paging: Paging, column: Column, space: float = 0) -> Block:
    """Prose as a block, with its headings in the colour of all others."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        for box in column.at(room):
            if isinstance(box, Text) and box.weight == "title":
                yield replace(box, colour=paging.palette.accent)
            else:
                yield box

    opens_page = any(row.opens_page for row in column.rows)
    return Block(column.height, draw, space, opens_page=opens_page)


def summary(paging: Paging, section: PrintedSection, width: float) -> list[Block]:
    """The part's levels and its range of numbers."""
    scale, entries = paging.scale, section.entries
    found = {entry.puzzle.level for entry in entries} if paging.layout.show_level else set()
    levels = [level for level in LEVELS if level in found]
    names = dict.fromkeys(paging.say(f"level.{level}") for level in levels[:1] + levels[-1:])
    span = paging.say("button.puzzle", number=entries[0].label)
    if entries[1:]:
        span = paging.say("contents.range", first=entries[0].label, last=entries[-1].label)
    if paging.book.is_sample:
        span = ", ".join(paging.say("button.puzzle", number=entry.label) for entry in entries)
    text = " · ".join(filter(None, (" – ".join(names), span)))
    indent = dots_width(paging) + 0.7 * scale.space if len(levels) == 1 else 0
    words = paging.paragraph(text, width - indent, scale.text, "regular", paging.palette.quiet)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        if indent:
            yield from level_dots(paging, levels[0], room.x, room.y + 0.68 * scale.text)
        yield from words.at(room.less(left=indent))

    return [Block(words.height, draw, 0.9 * scale.space)]


def art(paging: Paging, turns: int, side: float) -> Block:
    """The cover's line in a square. Each section shows it another way up."""
    lines = paging.book.watermarks[:1]
    for _ in range(turns % 4):
        lines = tuple(turned(each) if each.board.grid == "square" else each for each in lines)
    return Block(side, lambda room, _: watermark(lines, paging.palette, room._replace(width=side)))


def _title(paging: Paging, title: str, turns: int, over: str) -> list[Block]:
    """The title starts at one height in every opener."""
    scale, body = paging.scale, paging.body
    picture = art(paging, turns, _ART * body.height * (0.75 if paging.on_screen else 1))
    line = paging.paragraph(
        over.upper(),
        body.width,
        scale.text,
        "regular",
        paging.palette.quiet,
        tracking=0.16 * over.isascii(),
    )
    label = text_block(line) if over else gap(0.95 * scale.text)
    size = min(3 * scale.text, body.width / 9)
    room = (body.width, body.height / 5)
    try:
        words = paging.setter.fitted(title, room, size, "title", paging.palette.accent)
    except TextError:
        words = paging.paragraph(title, body.width, scale.text, "title", paging.palette.accent)
    return [picture, replace(label, space=2 * scale.space), *line_blocks(words, 0.7 * scale.space)]
