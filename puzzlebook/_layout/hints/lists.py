"""The hints: two lists of a line for each puzzle, or on a screen a page for each line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Literal

from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.pages.flow import (
    Block,
    gap,
    heading_block,
    height_of,
    page_of,
    side_by_side,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.pages.furniture import with_buttons
from puzzlebook._layout.pages.paging import Anchor, Entry, PageNumbers, PagePlan, Paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._teach.hint_text import one_step, where_to_look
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
    first, *rest = [page for which in _LISTS for page in _list_pages(paging, which)]
    return [
        replace(first.opening(Anchor("hints"), paging.say("hints.title")), on_right=True),
        *rest,
    ]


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
    return (
        [plans[0].opening(Anchor("hints"), paging.say("hints.title")), *plans[1:]] if plans else []
    )


def _line(paging: Paging, entry: Entry, which: _List) -> str:
    look, move = printed_hints(entry.puzzle)
    if which == "look":
        return where_to_look(entry.puzzle, look, paging.book.phrases)
    return one_step(entry.puzzle, move, paging.book.phrases)


def _screen(paging: Paging, section: str, entry: Entry, lists: Sequence[_List]) -> PagePlan:
    scale, width = paging.scale, paging.body.width
    blocks = [gap(0.12 * paging.body.height / len(lists))]
    for which in lists:
        name = paging.paragraph(
            paging.say(_TITLES[which]), width, scale.text, "bold", paging.palette.quiet
        )
        room = (width, 0.2 * paging.body.height)
        line = paging.setter.fitted(_line(paging, entry, which), room, scale.heading, "prose")
        blocks.append(
            replace(text_block(name, 2 * scale.space), anchors=(Anchor(which, entry.key),))
        )
        blocks.append(text_block(line, scale.space))
    top = heading_block(paging, paging.say("hints.for", number=entry.label), aside=section)
    back = (paging.say("button.puzzle", number=entry.label), Anchor("puzzle", entry.key))
    onward = (paging.say("button.next-hint"), Anchor("step", entry.key))
    if "step" in lists:
        onward = (paging.say("button.solution"), Anchor("solution", entry.key))
    page = page_of("hints", under(top, blocks), stretch=False)
    return with_buttons(paging, page, [back, onward])


def _list_pages(paging: Paging, which: _List) -> Iterator[PagePlan]:
    scale, width, name = paging.scale, paging.body.width, paging.say(_TITLES[which])
    between = 1.2 * scale.space
    count = max(1, int((width + between) / (_NARROWEST_COLUMN * scale.small + between)))
    column = (width + between) / count - between
    rows = list(_rows(paging, which, column))
    intro = paging.say(f"hints.{which}-intro", title=paging.say(_TITLES["step"]))
    if which == "look":
        intro = f"{intro} {paging.say('hints.cells')}".replace("。 ", "。")
    heading = heading_block(paging, paging.say("hints.title"))
    title = text_block(paging.paragraph(name, width, scale.subheading, "title"))
    words = text_block(paging.paragraph(intro, width, scale.text, "prose"), 0.5 * scale.space)
    top = stack(heading, replace(title, bookmarks=(Bookmark(name, 1),)), words, gap(scale.space))
    while rows:
        columns = _columns(
            rows, count, paging.body.height - top.height, paging.layout.hints_per_page
        )
        rows = rows[sum(map(len, columns)) :]
        block = stack(*columns[-1])
        for left in reversed(columns[:-1]):
            block = side_by_side(stack(*left), block, column + between, between)
        yield page_of("hints", under(top, [block]), name, stretch=False)
        top = stack(*([] if paging.style.running_head else [heading]), title, gap(scale.space))


def _rows(paging: Paging, which: _List, width: float) -> Iterator[Block]:
    """Where numbers repeat between copies, each copy's first row has its name above it."""
    size, setter, accent = paging.scale.small, paging.setter, paging.palette.accent
    digits = setter.width("8" * max(len(entry.label) for entry in paging.entries), size, "bold")
    indent = digits + 0.65 * size

    def row(entry: Entry) -> Block:
        words = paging.paragraph(_line(paging, entry, which), width - indent, size, "prose")

        def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
            number = Rect(room.x, room.y, digits + 0.01, CAP_HEIGHT * size)
            yield setter.line(entry.label, number, size, "bold", "right", accent)
            yield from words.at(room.less(left=indent))

        return Block(words.height, draw, 0.85 * size, (Anchor(which, entry.key),))

    for section in paging.answered:
        rows = [row(entry) for entry in section.entries if entry.puzzle.hints]
        if rows and section.mark:
            name = paging.paragraph(section.mark_first, width, size, "bold")
            rows[0] = stack(text_block(name, 1.6 * size), rows[0])
        yield from rows


def _columns(
    rows: Sequence[Block], count: int, height: float, most: int | None
) -> list[list[Block]]:
    """As many of the rows as a page takes. On the last page, the columns end level."""

    def filled(height: float) -> list[list[Block]]:
        columns: list[list[Block]] = [[]]
        for row in rows[:most]:
            if columns[-1] and height_of([*columns[-1], row]) > height + 0.01:
                if len(columns) == count:
                    break
                columns.append([])
            columns[-1].append(row)
        return columns

    full = filled(height)
    held = sum(map(len, full))
    if held < len(rows[:most]):
        return full
    heights = (height_of(rows[:n]) for n in range(ceil(held / count), len(full[0])))
    return next((each for each in map(filled, heights) if sum(map(len, each)) == held), full)
