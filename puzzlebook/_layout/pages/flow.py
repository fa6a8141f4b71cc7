"""Pours blocks of known height into pages, and into chapters under a heading."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.pages.furniture import heading
from puzzlebook._layout.pages.paging import Anchor, Draw, PageNumbers, PagePlan, Paging
from puzzlebook._layout.text.typesetter import Align, Paragraph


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
    opens_page: bool = False


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.space + block.height for block in blocks) - blocks[0].space if blocks else 0


def gap(height: float = 0) -> Block:
    """A block that draws nothing."""
    return Block(height, lambda _room, _numbers: ())


def text_block(words: Paragraph, space: float = 0, align: Align = "left") -> Block:
    """A paragraph that stays whole. An empty one takes no space."""
    return Block(words.height, lambda room, _: words.at(room, align), space if words.lines else 0)


def line_blocks(words: Paragraph, space: float = 0) -> list[Block]:
    """A paragraph that a page break may part."""
    between = (words.leading - 0.95) * words.size
    return [
        text_block(replace(words, lines=(line,)), between if n else space)
        for n, line in enumerate(words.lines)
    ]


def stack(*blocks: Block) -> Block:
    """Joins blocks into one, each below the last."""

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        y = room.y - blocks[0].space
        for block in blocks:
            y += block.space
            yield from block.draw(Rect(room.x, y, room.width, block.height), numbers)
            y += block.height

    anchors = tuple(anchor for block in blocks for anchor in block.anchors)
    bookmarks = tuple(bookmark for block in blocks for bookmark in block.bookmarks)
    return Block(height_of(blocks), draw, blocks[0].space, anchors, bookmarks)


def side_by_side(left: Block, right: Block, indent: float, between: float = 0) -> Block:
    """Joins two blocks into one. The right one starts at `indent`, `between` after the left."""

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from left.draw(Rect(room.x, room.y, indent - between, left.height), numbers)
        yield from right.draw(room.less(left=indent)._replace(height=right.height), numbers)

    anchors, bookmarks = left.anchors + right.anchors, left.bookmarks + right.bookmarks
    return Block(max(left.height, right.height), draw, 0, anchors, bookmarks)


def paginate(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = []
    for run in _runs(blocks, height):
        if pages and not run[0].opens_page and height_of(pages[-1] + run) <= height + 0.01:
            pages[-1] += run
        else:
            pages.append(run)
    # A last page with next to nothing on it takes from the one before.
    while len(pages) > 1 and height_of(pages[-1]) < 0.22 * height and not pages[-1][0].opens_page:
        *rest, moved = _runs(pages[-2], height)
        kept = [block for run in rest for block in run]
        if height_of(kept) <= height_of(moved + pages[-1]):
            break
        pages[-2:] = [kept, moved + pages[-1]]
    return pages


def page_of(
    role: str, blocks: Sequence[Block], head: str = "", reserve: float = 0, *, stretch: bool = True
) -> PagePlan:
    """A page of blocks, which keep out of `reserve` at its foot and may `stretch` towards it."""
    whole = stack(*blocks)
    return PagePlan(
        role,
        partial(_draw, blocks, reserve) if stretch else whole.draw,
        whole.anchors,
        whole.bookmarks,
        head,
    )


def _runs(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    """The blocks in groups that a page break must not part, if a page can hold them."""
    runs: list[list[Block]] = []
    for block in blocks:
        is_kept = runs and runs[-1][-1].keep and not block.opens_page
        if is_kept and height_of([*runs[-1], block]) <= height + 0.01:
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def _draw(
    blocks: Sequence[Block], reserve: float, room: Rect, numbers: PageNumbers
) -> Iterable[Box]:
    """Spaces grow, up to double, to fill the page."""
    spaces = sum(block.space for block in blocks[1:])
    spare = room.height - reserve - height_of(blocks)
    stretch = 1 + max(0, min(1, spare / spaces)) if spaces else 1
    return stack(*(replace(b, space=b.space * stretch) for b in blocks)).draw(room, numbers)


Pages = list[list[Block]]

_SCREEN_HEADER = 0.102
"""The top share of a screen, in which a tap may open the tablet's own menu."""


def heading_block(paging: Paging, title: str, aside: str = "") -> Block:
    return Block(_heading_height(paging), lambda room, _: heading(paging, title, room, aside))


def running_band(paging: Paging, title: str) -> Block:
    """A running head for a page that continues a chapter, if the style has none of its own."""
    scale = paging.scale

    def draw(room: Rect, _: PageNumbers) -> list[Box]:
        row, quiet = room._replace(height=0.8 * scale.small), paging.palette.quiet
        return [paging.setter.running_head(title, row, scale.small, "prose-italic", "left", quiet)]

    return gap() if paging.style.running_head else Block(scale.small + 1.3 * scale.space, draw)


def chapter_height(paging: Paging) -> float:
    """The room for blocks between the heading and the buttons."""
    return paging.body.height - paging.buttons_room - _heading_height(paging)


def chapter(
    paging: Paging,
    title: str,
    blocks: Sequence[Block],
    anchor: Anchor,
    *,
    always_headed: bool = False,
) -> Pages:
    """The heading is repeated on every page, unless a running head may do that."""
    top = heading_block(paging, title)
    opening = replace(top, anchors=(anchor,), bookmarks=(Bookmark(title),))
    first, *rest = paginate(blocks, chapter_height(paging))
    bare = paging.style.running_head and not always_headed
    return [under(opening, first), *(p if bare else under(top, p) for p in rest)]


def shortest(drafts: Iterable[Pages]) -> Pages:
    """The first of the drafts with the fewest pages. None is made after one of a single page."""
    made = []
    for draft in drafts:
        made.append(draft)
        if len(draft) == 1:
            break
    return min(made, key=len)


def under(top: Block, page: Sequence[Block]) -> list[Block]:
    """A heading's height includes the space below it."""
    return [top, replace(page[0], space=0), *page[1:]]


def _heading_height(paging: Paging) -> float:
    height = paging.scale.heading_room
    header = _SCREEN_HEADER * paging.layout.page_size[1] - paging.body.y
    return max(height, header) if paging.on_screen else height
