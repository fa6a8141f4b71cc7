"""The pages that open a section, with its introduction and new rules, and the solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook._layout.boxes import Box, Rect, Text
from puzzlebook._layout.columns import Column
from puzzlebook._layout.covers import watermark
from puzzlebook._layout.flow import (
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
from puzzlebook._layout.page_parts import dots_width, level_dots
from puzzlebook._layout.plan import Anchor, Job, PageNumbers, PagePlan, Part
from puzzlebook._layout.prose import set_prose
from puzzlebook._layout.rules import EXAMPLES, by_sort, how_to_play, sort_name
from puzzlebook._layout.typesetter import Paragraph, TextError
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._puzzle.turning import turned

_ART = 0.25
"""The share of the page's height."""


def opener_pages(
    job: Job, part: Part, *, numbered: bool = True, filler: Sequence[Block] = ()
) -> list[PagePlan]:
    """Art, title and summary, then the introduction and the rules that are new.

    With neither, the page takes `filler` if that fits.
    """
    is_chapter = numbered and len(job.book.sections) > 1
    number = job.say("opener.chapter", number=part.section + 1) if is_chapter else ""
    width, known, band = job.body.width, _known_rules(job, part), running_band(job, part.name)
    top = [*_title(job, part.name, part.section, number), *summary(job, part, width)]

    def drafts() -> Iterator[Pages]:
        # Chapters all open alike. Any other opener gives up its art to save a page.
        for blocks in [top] if numbered else [top, top[2:]]:
            intro = introduction(job, part, width, height_of(blocks))
            for way in EXAMPLES:
                rules = how_to_play(job, part, width, *way)
                yield paginate([*blocks, *intro, *rules, *known], _page_height(job))

    first, *rest = shortest(drafts())
    if len(first) == len(top) and not rest and filler:
        filled = [*first, replace(filler[0], space=2 * job.scale.space), *filler[1:]]
        first = filled if height_of(filled) <= _page_height(job) else first
    opener, *more = [
        page_of("opener", page, part.name, stretch=False)
        for page in (first, *(under(band, page) for page in rest))
    ]
    return [replace(opener.opening(Anchor("part", part.key), part.name), on_right=True), *more]


def _page_height(job: Job) -> float:
    return job.body.height - job.buttons_room - running_band(job, "").height


def _known_rules(job: Job, part: Part) -> list[Block]:
    """On numbered pages, where to find the rules that an earlier section gave."""
    scale, width = job.scale, job.body.width

    def words(puzzle: Puzzle, page: int) -> Paragraph:
        text = f"{sort_name(job, puzzle)} · {job.say('reference.rules', page=page)}"
        return job.paragraph(text, width, scale.small, "regular", job.palette.quiet)

    def line(puzzle: Puzzle, space: float) -> Block:
        anchor = job.rules_anchor(puzzle)
        return Block(words(puzzle, 888).height, lambda r, n: words(puzzle, n[anchor]).at(r), space)

    sorts = by_sort(entry.puzzle for entry in part.entries) if job.style.page_numbers else {}
    known = [some[0] for sort, some in sorts.items() if job.sorts[sort][0] != part.key]
    return [line(puzzle, (0.4 if n else 2) * scale.space) for n, puzzle in enumerate(known)]


def divider(job: Job, title: str, anchor: Anchor) -> PagePlan:
    """A right-hand page that keeps what follows out of sight of the last puzzles."""
    page = page_of("divider", _title(job, title, len(job.book.sections), ""), stretch=False)
    return replace(page, anchors=(anchor,), on_right=True)


def introduction(job: Job, part: Part, width: float, used: float) -> list[Block]:
    """The section's `intro`, a block for each page. `used` is the height above it on the first."""
    intro, space = job.book.sections[part.section].intro, 2 * job.scale.space
    if not intro:
        return []
    width, height = min(width, 40 * job.scale.text), _page_height(job)
    column = set_prose(job.setter, intro, (width, height), job.scale.text)
    pieces = column.split(height, height - used - space)
    return [column_block(job, piece, space) for piece in pieces if piece.height]


def column_block(job: Job, column: Column, space: float = 0) -> Block:
    """Prose as a block, with its headings in the colour of all others."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        for box in column.at(room):
            if isinstance(box, Text) and box.weight == "title":
                yield replace(box, colour=job.palette.accent)
            else:
                yield box

    opens_page = any(row.opens_page for row in column.rows)
    return Block(column.height, draw, space, opens_page=opens_page)


def summary(job: Job, part: Part, width: float) -> list[Block]:
    """The part's levels and its range of numbers."""
    scale, entries = job.scale, part.entries
    found = {entry.puzzle.level for entry in entries} if job.layout.show_level else set()
    levels = [level for level in LEVELS if level in found]
    names = dict.fromkeys(job.say(f"level.{level}") for level in levels[:1] + levels[-1:])
    span = job.say("button.puzzle", number=entries[0].label)
    if entries[1:]:
        span = job.say("contents.range", first=entries[0].label, last=entries[-1].label)
    text = " · ".join(filter(None, (" – ".join(names), span)))
    indent = dots_width(job) + 0.7 * scale.space if len(levels) == 1 else 0
    words = job.paragraph(text, width - indent, scale.text, "regular", job.palette.quiet)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        if indent:
            yield from level_dots(job, levels[0], room.x, room.y + 0.68 * scale.text)
        yield from words.at(room.less(left=indent))

    return [Block(words.height, draw, 0.9 * scale.space)]


def art(job: Job, turns: int, side: float) -> Block:
    """The cover's line in a square. Each section shows it another way up."""
    lines = job.book.watermarks[:1]
    for _ in range(turns % 4):
        lines = tuple(turned(each) if each.board.grid == "square" else each for each in lines)
    dressed = replace(job, book=replace(job.book, watermarks=lines))
    return Block(side, lambda room, _: watermark(dressed, room._replace(width=side)))


def _title(job: Job, title: str, turns: int, over: str) -> list[Block]:
    """The title starts at one height in every opener."""
    scale, body = job.scale, job.body
    picture = art(job, turns, _ART * body.height * (0.75 if job.on_screen else 1))
    line = job.paragraph(
        over.upper(),
        body.width,
        scale.text,
        "regular",
        job.palette.quiet,
        tracking=0.16 * over.isascii(),
    )
    label = text_block(line) if over else gap(0.95 * scale.text)
    size = min(3 * scale.text, body.width / 9)
    room = (body.width, body.height / 5)
    try:
        words = job.setter.fitted(title, room, size, "title", job.palette.accent)
    except TextError:
        words = job.paragraph(title, body.width, scale.text, "title", job.palette.accent)
    return [picture, replace(label, space=2 * scale.space), *line_blocks(words, 0.7 * scale.space)]
