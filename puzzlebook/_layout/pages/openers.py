"""The pages that open a section, with its introduction and new rules, and the solutions."""

from collections.abc import Iterator, Sequence

from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, height_of, page_of
from puzzlebook._layout.boards.art import watermark
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.pages import furniture
from puzzlebook._layout.pages.paging import Paging, PrintedSection, once_per_paging
from puzzlebook._layout.pages.rules import EXAMPLES, FullRules, full_rules, game_name, how_to_play
from puzzlebook._layout.settings.scale import LINE_HEIGHT
from puzzlebook._layout.text.typesetter import Paragraph, TextError, dotted
from puzzlebook._model.prose import Prose
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._puzzle.turning import turned

LONGEST_LINE = 40
"""Of prose, in multiples of the type size."""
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
    width, height = paging.body.width, furniture.height_under_band(paging)
    known = _known_rules(paging, section)
    top = [*_title(paging, section.name, section.index, number), summary(paging, section, width)]

    def drafts() -> Iterator[blocks.Pages]:
        # Chapters all open alike. Any other opener gives up its art to save a page.
        for above in [top] if numbered else [top, top[2:]]:
            intro = introduction(paging, section, width, height_of(above))
            for way in EXAMPLES:
                rules = how_to_play(paging, section, width, *way)
                yield blocks.paginate([*above, *intro, *rules, *known], height)

    first, *rest = blocks.shortest(drafts())
    if len(first) == len(top) and not rest and filler:
        filled = [*first, filler[0].spaced(2 * paging.scale.space), *filler[1:]]
        first = filled if height_of(filled) <= height else first
    rest = [blocks.under(furniture.running_band(paging, section.name), page) for page in rest]
    pages = [page_of("opener", page, section.name) for page in (first, *rest)]
    return blocks.as_chapter(pages, section.anchor, section.name, on_right=True)


def opened(
    paging: Paging, section: PrintedSection, pages: list[PagePlan], *, numbered: bool = True
) -> list[PagePlan]:
    """A section's pages, in a style that gives it an opener only for an introduction."""
    if paging.book.sections[section.index].intro:
        return opener_pages(paging, section, numbered=numbered) + pages
    return blocks.as_chapter(pages, section.anchor, section.name)


def _known_rules(paging: Paging, section: PrintedSection) -> list[Block]:
    """On numbered pages, where to find the rules that an earlier section gave."""

    def line(rules: FullRules, space: float) -> Block:
        def words(page: int) -> Paragraph:
            text = dotted(game_name(paging, rules.first), paging.say("reference.rules", page=page))
            return paging.quiet.paragraph(text, paging.body.width)

        return Block(words(888).height, lambda room, n: words(n[rules.anchor]).at(room), space)

    every = full_rules(paging)[section].values() if paging.traits.page_numbers else ()
    known = (rules for rules in every if rules.section is not section)
    return [line(rules, (0.4 if n else 2) * paging.scale.space) for n, rules in enumerate(known)]


def divider(paging: Paging, title: str, anchor: Anchor) -> PagePlan:
    """A right-hand page that keeps what follows out of sight of the last puzzles."""
    page = page_of("divider", _title(paging, title, len(paging.book.sections), ""))
    return page._replace(anchors=(anchor,), on_right=True)


def introduction(paging: Paging, section: PrintedSection, width: float, used: float) -> list[Block]:
    """The section's `intro`, a block for each page. `used` is the height above it on the first."""
    intro, space = paging.book.sections[section.index].intro, 2 * paging.scale.space
    if not intro:
        return []
    first = furniture.height_under_band(paging) - used - space
    _, pieces = prose_blocks(paging, intro, width, first)
    return [piece.spaced(space) for piece in pieces if piece.height]


def prose_blocks(
    paging: Paging, prose: Prose, width: float, first: float, *, to_foot: bool = False
) -> tuple[str, list[Block]]:
    """Its title, and a block for each page. `first` and `to_foot` are as in `Column.split`."""
    from puzzlebook._layout.text.prose import set_prose

    width, height = (
        min(width, LONGEST_LINE * paging.scale.text),
        furniture.height_under_band(paging),
    )
    column = set_prose(paging.prose, prose, width, height)
    pieces = column.split(height, first, to_foot=to_foot)
    return column.title, [piece.block(paging.palette.accent) for piece in pieces]


def summary(paging: Paging, section: PrintedSection, width: float) -> Block:
    """The section's levels and its range of numbers."""
    scale, entries = paging.scale, section.entries
    found = {entry.puzzle.level for entry in entries} if paging.layout.show_level else set()
    levels = [level for level in LEVELS if level in found]
    names = dict.fromkeys(paging.say(f"level.{level}") for level in levels[:1] + levels[-1:])
    span = paging.say("contents.range", first=entries[0].label, last=entries[-1].label)
    if paging.book.is_sample or len(entries) == 1:
        span = ", ".join(paging.say("button.puzzle", number=entry.label) for entry in entries)
    indent = furniture.dots_width(paging) + 0.7 * scale.space if len(levels) == 1 else 0
    text = dotted(" – ".join(names), span)
    words = paging.quiet.sized(scale.text).paragraph(text, width - indent)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        if indent:
            yield from furniture.level_dots(paging, levels[0], room.x, room.y + 0.68 * scale.text)
        yield from words.at(room.less(left=indent))

    return Block(words.height, draw, 0.9 * scale.space)


def art(paging: Paging, turns: int, side: float) -> Block:
    """The cover's line in a square. Each section shows it another way up."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        return watermark(_turned(paging, turns % 4), paging.palette, room._replace(width=side))

    return Block(side, draw)


@once_per_paging
def _turned(paging: Paging, turns: int) -> tuple[Puzzle, ...]:
    if not turns:
        return paging.book.watermarks[:1]
    return tuple(turned(p) if p.board.grid == "square" else p for p in _turned(paging, turns - 1))


def _title(paging: Paging, title: str, turns: int, over: str) -> list[Block]:
    """The title starts at one height in every opener."""
    scale, body = paging.scale, paging.body
    picture = art(paging, turns, _ART * body.height * (0.75 if paging.traits.on_screen else 1))
    capitals = paging.setter(scale.text, "regular", paging.palette.quiet, 0.16 * over.isascii())
    label = capitals.paragraph(over.upper(), body.width).block()
    label = label if over else blocks.gap(LINE_HEIGHT * scale.text)
    try:
        large = paging.title(min(3 * scale.text, body.width / 9))
        words = large.fitted(title, body.width, body.height / 5)
    except TextError:
        words = paging.title(scale.text).paragraph(title, body.width)
    return [picture, label.spaced(2 * scale.space), *words.line_blocks(0.7 * scale.space)]
