"""The hints: two lists of a line for each puzzle, or on a screen a page for each line."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal

from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, gap, height_of, stack
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.pages.furniture import heading, puzzle_button, with_buttons
from puzzlebook._layout.pages.paging import Entry, Paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._layout.text.typesetter import in_sentences
from puzzlebook._teach.hint_text import HintText
from puzzlebook._teach.hints import printed_hints

_List = Literal["look", "step"]
_LISTS: tuple[_List, _List] = ("look", "step")
_TITLES = {"look": "hints.first", "step": "hints.hardest"}
_NARROWEST_COLUMN = 16.5
"""In type sizes."""


def hint_lists(paging: Paging) -> list[PagePlan]:
    """Each list starts a page, so that reading one hint does not show the other."""
    if not (paging.layout.hints and any(entry.puzzle.hints for entry in paging.entries)):
        return []
    pages = [page for which in _LISTS for page in _list_pages(paging, which)]
    return blocks.as_chapter(pages, Anchor("hints"), paging.say("hints.title"), on_right=True)


def hint_screens(paging: Paging) -> list[PagePlan]:
    """Never two puzzles on a page, so that a tap spoils nothing else."""
    pages = [_LISTS] if (paging.layout.hints_per_page or 1) > 1 else [_LISTS[:1], _LISTS[1:]]
    plans = [
        _screen(paging, section.name, entry, lists)
        for section in paging.answered
        for entry in section.entries
        if paging.layout.hints and entry.puzzle.hints
        for lists in pages
    ]
    return blocks.as_chapter(plans, Anchor("hints"), paging.say("hints.title"))


def _line(paging: Paging, entry: Entry, which: _List) -> str:
    look, move = printed_hints(entry.puzzle)
    told = HintText(entry.puzzle, paging.book.phrases, paging.book.language)
    return told.where_to_look(look) if which == "look" else told.one_step(move)


def _screen(paging: Paging, section: str, entry: Entry, lists: Sequence[_List]) -> PagePlan:
    scale, width = paging.scale, paging.body.width
    top = heading(paging, paging.say("hints.for", number=entry.label), aside=section)
    page = [top, gap(0.12 * paging.body.height / len(lists))]
    quiet = paging.setter(scale.text, "bold", paging.palette.quiet)
    large = paging.prose.sized(scale.heading)
    for which in lists:
        name = quiet.paragraph(paging.say(_TITLES[which]), width).block(2 * scale.space)
        line = large.fitted(_line(paging, entry, which), width, 0.2 * paging.body.height)
        page += [name._replace(anchors=(Anchor(which, entry.key),)), line.block(scale.space)]
    onward = (paging.say("button.next-hint"), Anchor("step", entry.key))
    if "step" in lists:
        onward = (paging.say("button.solution"), Anchor("solution", entry.key))
    buttons = [puzzle_button(paging, entry), onward]
    return with_buttons(paging, blocks.page_of("hints", page), buttons)


def _list_pages(paging: Paging, which: _List) -> Iterator[PagePlan]:
    scale, width, name = paging.scale, paging.body.width, paging.say(_TITLES[which])
    between = 1.2 * scale.space
    count = max(1, int((width + between) / (_NARROWEST_COLUMN * scale.small + between)))
    column = (width + between) / count - between
    rows = list(_rows(paging, which, column))
    intro = paging.say(f"hints.{which}-intro", title=paging.say(_TITLES["step"]))
    if which == "look":
        intro = in_sentences(intro, paging.say("hints.cells"))
    above = heading(paging, paging.say("hints.title"))
    title = paging.setter(scale.subheading, "title").paragraph(name, width).block()
    words = paging.prose.paragraph(intro, width).block(0.5 * scale.space)
    top = stack(above, title._replace(bookmarks=(Bookmark(name, 1),)), words, gap(scale.space))
    while rows:
        height = paging.body.height - top.height
        columns = _columns(rows[: paging.layout.hints_per_page], count, height)
        rows = rows[sum(map(len, columns)) :]
        block = blocks.abreast([stack(*each) for each in columns], [column] * count, between)
        yield blocks.page_of("hints", [top, block], name)
        top = stack(*([] if paging.traits.running_head else [above]), title, gap(scale.space))


def _rows(paging: Paging, which: _List, width: float) -> Iterator[Block]:
    """Where numbers repeat between copies, each copy's first row has its name above it."""
    size = paging.scale.small
    bold, accented = paging.bold.sized(size), paging.setter(size, "bold", paging.palette.accent)
    digits = bold.width("8" * max(len(entry.label) for entry in paging.entries))
    indent = digits + 0.65 * size

    def row(entry: Entry) -> Block:
        words = paging.prose.sized(size).paragraph(_line(paging, entry, which), width - indent)

        def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
            number = Rect(room.x, room.y, digits + 0.01, CAP_HEIGHT * size)
            yield accented.line(entry.label, number, "right")
            yield from words.at(room.less(left=indent))

        return Block(words.height, draw, 0.85 * size, (Anchor(which, entry.key),))

    for section in paging.answered:
        rows = [row(entry) for entry in section.entries if entry.puzzle.hints]
        if rows and section.mark:
            rows[0] = stack(bold.paragraph(section.mark_first, width).block(1.6 * size), rows[0])
        yield from rows


def _columns(rows: Sequence[Block], count: int, height: float) -> list[list[Block]]:
    """As many of the rows as a page takes. On the last page, the columns end level."""

    def filled(height: float) -> list[list[Block]]:
        columns: list[list[Block]] = [[]]
        for row in rows:
            if columns[-1] and height_of([*columns[-1], row]) > height + 0.01:
                if len(columns) == count:
                    break
                columns.append([])
            columns[-1].append(row)
        return columns

    full = filled(height)
    held = sum(map(len, full))
    if held < len(rows):
        return full
    heights = (height_of(rows[:n]) for n in range(ceil(held / count), len(full[0])))
    return next((each for each in map(filled, heights) if sum(map(len, each)) == held), full)
