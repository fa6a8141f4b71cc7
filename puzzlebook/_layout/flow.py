"""Pours blocks of known height into pages, and into chapters under a heading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.page_parts import heading
from puzzlebook._layout.plan import Anchor, Draw, Job, PageNumbers, PagePlan
from puzzlebook._layout.scale import CAP_HEIGHT


@dataclass(frozen=True)
class Block:
    height: float
    draw: Draw
    space: float = 0
    """Above it, unless it starts a page."""
    anchors: tuple[Anchor, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    keep: bool = False
    """It stays on the page of the block after it."""


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.space + block.height for block in blocks) - blocks[0].space if blocks else 0


def paginate(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = []
    for run in _runs(blocks, height):
        if pages and height_of(pages[-1] + run) <= height + 0.01:
            pages[-1] += run
        else:
            pages.append(run)
    # A last page with next to nothing on it takes from the one before.
    while len(pages) > 1 and height_of(pages[-1]) < 0.22 * height:
        *rest, moved = _runs(pages[-2], height)
        kept = [block for run in rest for block in run]
        if height_of(kept) <= height_of(moved + pages[-1]):
            break
        pages[-2:] = [kept, moved + pages[-1]]
    return pages


def page_of(role: str, blocks: Sequence[Block], head: str = "", reserve: float = 0) -> PagePlan:
    """A page of blocks, which keep out of `reserve` at its foot."""
    return PagePlan(
        role,
        partial(_draw, blocks, reserve),
        tuple(anchor for block in blocks for anchor in block.anchors),
        tuple(bookmark for block in blocks for bookmark in block.bookmarks),
        head,
    )


def _runs(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """The blocks in groups that a page break must not part, if a page can hold them."""
    runs: list[list[Block]] = []
    for block in blocks:
        if runs and runs[-1][-1].keep and height_of([*runs[-1], block]) <= height + 0.01:
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def _draw(
    blocks: Sequence[Block], reserve: float, room: Rect, numbers: PageNumbers
) -> Iterator[Box]:
    """Spaces grow, up to double, to fill the page."""
    spaces = sum(block.space for block in blocks[1:])
    spare = room.height - reserve - height_of(blocks)
    stretch = 1 + max(0, min(1, spare / spaces)) if spaces else 1
    y = room.y - blocks[0].space * stretch
    for block in blocks:
        y += block.space * stretch
        yield from block.draw(Rect(room.x, y, room.width, block.height), numbers)
        y += block.height


Pages = list[list[Block]]

_SCREEN_HEADER = 0.102
"""The top share of a screen, in which a tap may open the tablet's own menu."""


def heading_block(job: Job, title: str, aside: str = "") -> Block:
    return Block(
        _heading_height(job),
        lambda room, _: heading(job, title, room, aside),
        job.scale.chapter_space,
    )


def chapter_height(job: Job) -> float:
    """The room for blocks between the heading and the buttons."""
    return job.body.height - job.buttons_room - _heading_height(job)


def chapter(job: Job, title: str, blocks: Sequence[Block], anchor: Anchor) -> Pages:
    """The heading is repeated on every page, unless a running head does that."""
    top = heading_block(job, title)
    opening = replace(top, anchors=(anchor,), bookmarks=(Bookmark(title),))
    first, *rest = paginate(blocks, chapter_height(job))
    return [under(opening, first), *(p if job.style.running_head else under(top, p) for p in rest)]


def under(top: Block, page: Sequence[Block]) -> list[Block]:
    """A heading's height includes the space below it."""
    return [top, replace(page[0], space=0), *page[1:]]


def _heading_height(job: Job) -> float:
    height = CAP_HEIGHT * job.scale.heading + 1.6 * job.scale.space
    header = _SCREEN_HEADER * job.layout.page_size[1] - job.body.y
    return max(height, header) if job.on_screen else height


leaf_of = page_of
