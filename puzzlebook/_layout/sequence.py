"""The order that every book keeps, and the pages that its author supplies."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, as_chapter, stack
from puzzlebook._layout.boxes import Box, Insert, Rect
from puzzlebook._layout.covers.title_pages import dedication_pages
from puzzlebook._layout.hints.lists import hint_lists
from puzzlebook._layout.hints.walkthroughs import walkthrough_pages
from puzzlebook._layout.pages.activities import activity_pages, has_activities, stars_page
from puzzlebook._layout.pages.contents import contents_pages
from puzzlebook._layout.pages.furniture import Button, running_band, with_buttons
from puzzlebook._layout.pages.openers import LONGEST_LINE, prose_blocks
from puzzlebook._layout.pages.paging import PageSizes, Paging, PrintedSection
from puzzlebook._model.prose import Prose

_CHAPTERS: Final = ("lessons", "hints", "solutions")


def paper_pages(
    paging: Paging,
    inserts: PageSizes,
    section_pages: Callable[[Paging, PrintedSection], list[PagePlan]],
    solutions: Callable[[Paging], list[PagePlan]],
) -> list[PagePlan]:
    """All that follows the title pages, in a style with page numbers."""
    pages = activity_pages if has_activities(paging) else section_pages
    sections = [page for section in paging.sections for page in pages(paging, section)]
    back = hint_lists(paging) + (solutions(paging) if paging.layout.solutions_at_back else [])
    return [*dedication_pages(paging), *with_contents(paging, inserts, sections, back)]


def with_contents(
    paging: Paging, inserts: PageSizes, sections: Sequence[PagePlan], back: Sequence[PagePlan]
) -> list[PagePlan]:
    """Puts the contents, the author's own pages and the walkthroughs around the other pages.

    The contents stand before the first page that they list.
    """
    front, last = own_pages(paging, inserts)
    # A child has the worked examples, and meets no lettered boards unless there are hints.
    is_taught = paging.layout.hints or not paging.book.for_children
    taught = walkthrough_pages(paging) if is_taught else []
    if has_activities(paging) and paging.traits.page_numbers:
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
    if paging.traits.on_screen:
        before = hints = solutions = []
    pages = contents_pages(paging, _rows(front) + before, hints + solutions + _rows(last))
    contents = [with_buttons(paging, page, buttons) for page in pages]
    return [*front[:listed], *contents, *front[listed:], *sections, *back, *last]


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
                _insert(paging, source, n, s, first + n) for n, s in enumerate(inserts[source])
            ]
    return front, back


def _rows(pages: Sequence[PagePlan]) -> list[Button]:
    return [(page.head, a) for page in pages for a in page.anchors if a.what == "prose"]


def _prose_pages(paging: Paging, prose: Prose, anchor: Anchor) -> list[PagePlan]:
    width = min(paging.body.width, LONGEST_LINE * paging.scale.text)
    whole = paging.body.height - paging.buttons_room
    title, (first, *rest) = prose_blocks(paging, prose, width, whole, to_foot=True)

    def page(block: Block) -> PagePlan:
        plan = PagePlan("prose", lambda room, n: block.draw(room.centred(width, room.height), n))
        return with_buttons(paging, plan._replace(head=title))

    pages = [page(first), *(page(stack(running_band(paging, title), each)) for each in rest)]
    return as_chapter(pages, anchor, title, on_right=True)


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
