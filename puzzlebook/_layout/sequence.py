"""The order that every book keeps, and the pages that its author supplies."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Final

from puzzlebook._layout.boxes import Box, Insert, Rect
from puzzlebook._layout.hints.lists import hint_lists
from puzzlebook._layout.hints.walkthroughs import walkthrough_pages
from puzzlebook._layout.pages.activities import has_activities, stars_page
from puzzlebook._layout.pages.contents import Row, contents_pages
from puzzlebook._layout.pages.flow import Block, running_band, stack
from puzzlebook._layout.pages.furniture import with_buttons
from puzzlebook._layout.pages.openers import column_block
from puzzlebook._layout.pages.paging import Anchor, PageNumbers, PagePlan, PageSizes, Paging
from puzzlebook._layout.text.prose import set_prose
from puzzlebook._model.prose import Prose

_CHAPTERS: Final = ("lessons", "hints", "solutions")
_LONGEST_LINE = 40
"""Of prose, in multiples of the type size."""


def with_contents(
    paging: Paging, inserts: PageSizes, sections: Sequence[PagePlan], back: Sequence[PagePlan]
) -> list[PagePlan]:
    """Puts the contents, the author's own pages and the walkthroughs around the other pages.

    The contents stand before the first page that they list.
    """
    front, last = own_pages(paging, inserts)
    # A child has the worked examples, and meets no lettered boards unless there are hints.
    taught = (
        walkthrough_pages(paging) if paging.layout.hints or not paging.book.for_children else []
    )
    if has_activities(paging) and paging.style.page_numbers:
        return [*front, *sections, stars_page(paging), *taught, *back, *last]
    listed = next((n for n, page in enumerate(front) if _rows([page])), len(front))
    front += taught
    present = {anchor for page in (*front, *back) for anchor in page.anchors}
    before, hints, solutions = (
        [(paging.say(f"{what}.title"), Anchor(what))] * (Anchor(what) in present)
        for what in _CHAPTERS
    )
    # A screen has buttons for these, but none to the first hint, which it would spoil.
    buttons = before + solutions
    if paging.on_screen:
        before = hints = solutions = []
    pages = contents_pages(paging, _rows(front) + before, hints + solutions + _rows(last))
    first, *rest = [with_buttons(paging, page, buttons) for page in pages]
    contents = [replace(first, on_right=True), *rest]
    return [*front[:listed], *contents, *front[listed:], *sections, *back, *last]


def help_pages(paging: Paging) -> list[PagePlan]:
    """The walkthroughs and the hints, for a style that has both only at the back."""
    return walkthrough_pages(paging) + hint_lists(paging)


def own_pages(paging: Paging, inserts: PageSizes) -> tuple[list[PagePlan], list[PagePlan]]:
    """The pages of `front_pages` and of `back_pages`."""
    front: list[PagePlan] = []
    back: list[PagePlan] = []
    for key, source in enumerate((*paging.book.front_pages, *paging.book.back_pages)):
        pages = front if key < len(paging.book.front_pages) else back
        if isinstance(source, Prose):
            pages += _prose_pages(paging, source, Anchor("prose", key))
        else:
            first = len(front) + len(back)
            pages += [
                _insert(paging, source, n, size, first + n)
                for n, size in enumerate(inserts[source])
            ]
    return front, back


def _rows(pages: Sequence[PagePlan]) -> list[Row]:
    return [(page.head, a) for page in pages for a in page.anchors if a.what == "prose"]


def _prose_pages(paging: Paging, prose: Prose, anchor: Anchor) -> list[PagePlan]:
    body = paging.body
    width = min(body.width, _LONGEST_LINE * paging.scale.text)
    whole = body.height - paging.buttons_room
    height = whole - running_band(paging, "").height
    column = set_prose(paging.setter, prose, (width, height), paging.scale.text)
    first, *rest = (
        column_block(paging, piece) for piece in column.split(height, whole, to_foot=True)
    )

    def page(block: Block) -> PagePlan:
        plan = PagePlan("prose", lambda room, n: block.draw(room.centred(width, room.height), n))
        return with_buttons(paging, replace(plan, head=column.title))

    opening = replace(page(first).opening(anchor, column.title), on_right=True)
    return [opening, *(page(stack(running_band(paging, column.title), each)) for each in rest)]


def _insert(
    paging: Paging, path: Path, index: int, size: tuple[float, float], key: int
) -> PagePlan:
    """A page made for this layout stays as it is; any other is scaled to fit within the margins."""
    layout, anchor = paging.layout, Anchor("insert", key)

    def draw(room: Rect, numbers: PageNumbers) -> list[Box]:
        whole = Rect(0, 0, *layout.page_size)
        for frame in (whole.less(*layout.bleeds(numbers[anchor])), whole):
            if abs(size[0] - frame.width) < 2 and abs(size[1] - frame.height) < 2:
                return [Insert(frame.centred(*size), path, index)]
        zoom = min(room.width / size[0], room.height / size[1])
        return [Insert(room.centred(size[0] * zoom, size[1] * zoom), path, index)]

    return PagePlan("insert", draw, (anchor,), numbered=False)
