"""The order that every book keeps, and the pages that its author supplies."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from puzzlebook._layout.boxes import Box, Insert, Rect
from puzzlebook._layout.contents import Row, contents_pages
from puzzlebook._layout.flow import Block, running_band, stack
from puzzlebook._layout.hint_pages import hint_chapter, lesson_pages
from puzzlebook._layout.openers import column_block
from puzzlebook._layout.page_parts import with_buttons
from puzzlebook._layout.plan import Anchor, Job, PageNumbers, PagePlan, PageSizes
from puzzlebook._layout.prose import set_prose
from puzzlebook._model.prose import Prose

_LONGEST_LINE = 40
"""Of prose, in multiples of the type size."""


def with_contents(
    job: Job, inserts: PageSizes, parts: Sequence[PagePlan], back: Sequence[PagePlan]
) -> list[PagePlan]:
    """Puts the contents and the author's own pages around the parts and the help behind them.

    The contents stand before the first page that they list.
    """
    front, last = own_pages(job, inserts)
    listed = next((n for n, page in enumerate(front) if _rows([page])), len(front))
    present = {anchor for page in back for anchor in page.anchors}
    chapters = (Anchor("lessons"), Anchor("hints"), Anchor("solutions"))
    after = [(job.say(f"{anchor.what}.title"), anchor) for anchor in chapters if anchor in present]
    # A screen has buttons for these, but none to the first hint, which it would spoil.
    buttons = [row for row in after if row[1].what != "hints"]
    pages = contents_pages(job, _rows(front), [*([] if job.on_screen else after), *_rows(last)])
    first, *rest = [with_buttons(job, page, buttons) for page in pages]
    contents = [replace(first, on_right=True), *rest]
    return [*front[:listed], *contents, *front[listed:], *parts, *back, *last]


def help_pages(job: Job, hints: Callable[[Job], list[PagePlan]] = hint_chapter) -> list[PagePlan]:
    """The rules of deduction, and then the hints."""
    return lesson_pages(job) + hints(job) if job.layout.hints else []


def own_pages(job: Job, inserts: PageSizes) -> tuple[list[PagePlan], list[PagePlan]]:
    """The pages of `front_pages` and of `back_pages`."""
    front: list[PagePlan] = []
    back: list[PagePlan] = []
    for key, source in enumerate((*job.book.front_pages, *job.book.back_pages)):
        pages = front if key < len(job.book.front_pages) else back
        if isinstance(source, Prose):
            pages += _prose_pages(job, source, Anchor("prose", key))
        else:
            first = len(front) + len(back)
            pages += [
                _insert(job, source, n, size, first + n) for n, size in enumerate(inserts[source])
            ]
    return front, back


def _rows(pages: Sequence[PagePlan]) -> list[Row]:
    return [(page.head, a) for page in pages for a in page.anchors if a.what == "prose"]


def _prose_pages(job: Job, prose: Prose, anchor: Anchor) -> list[PagePlan]:
    body = job.body
    width = min(body.width, _LONGEST_LINE * job.scale.text)
    whole = body.height - job.buttons_room
    height = whole - running_band(job, "").height
    column = set_prose(job.setter, prose, (width, height), job.scale.text)
    first, *rest = (column_block(job, piece) for piece in column.split(height, whole, to_foot=True))

    def page(block: Block) -> PagePlan:
        plan = PagePlan("prose", lambda room, n: block.draw(room.centred(width, room.height), n))
        return with_buttons(job, replace(plan, head=column.title))

    opening = replace(page(first).opening(anchor, column.title), on_right=True)
    return [opening, *(page(stack(running_band(job, column.title), each)) for each in rest)]


def _insert(job: Job, path: Path, index: int, size: tuple[float, float], key: int) -> PagePlan:
    """A page made for this layout stays as it is; any other is scaled to fit within the margins."""
    layout, anchor = job.layout, Anchor("insert", key)

    def draw(room: Rect, numbers: PageNumbers) -> list[Box]:
        whole = Rect(0, 0, *layout.page_size)
        for frame in (whole.less(*layout.bleeds(numbers[anchor])), whole):
            if abs(size[0] - frame.width) < 2 and abs(size[1] - frame.height) < 2:
                return [Insert(frame.centred(*size), path, index)]
        zoom = min(room.width / size[0], room.height / size[1])
        return [Insert(room.centred(size[0] * zoom, size[1] * zoom), path, index)]

    return PagePlan("insert", draw, (anchor,), numbered=False)
