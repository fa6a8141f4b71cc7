"""Blocks of known height, and pages of them. Boxes are placed once all page numbers are known."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from puzzlebook._layout.boxes import BLACK, Bookmark, Box, Rect, rule
from puzzlebook._model.colours import Colour

_Chapter = Literal["contents", "lessons", "hints", "solutions"]
_Part = Literal["prose", "insert", "section", "year", "month", "rules"]
_OfPuzzle = Literal["puzzle", "look", "step", "solution"]


class Anchor(NamedTuple):
    """Something that other pages point to."""

    what: _Chapter | _Part | _OfPuzzle
    key: int = 0


PageNumbers = Mapping[Anchor, int]
"""The page on which each anchor of this file lies."""
Draw = Callable[[Rect, PageNumbers], Iterable[Box]]


class Block(NamedTuple):
    height: float
    draw: Draw
    space: float = 0
    """Above it, unless it starts a page."""
    anchors: tuple[Anchor, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    keep: bool = False
    """It stays on the page of the block after it."""
    opens_page: bool = False

    def spaced(self, space: float) -> "Block":
        return Block(self.height, self.draw, space, *self[3:])


Pages = list[list[Block]]


class PagePlan(NamedTuple):
    role: str
    draw: Draw
    anchors: tuple[Anchor, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    head: str = ""
    """What the page belongs to, for its running head."""
    numbered: bool = True
    on_right: bool = False
    """In a paperback, it must be a right-hand page."""


BLANK = PagePlan("blank", lambda _room, _numbers: (), numbered=False)


def page_of(role: str, blocks: Sequence[Block], head: str = "") -> PagePlan:
    whole = stack(*blocks)
    return PagePlan(role, whole.draw, whole.anchors, whole.bookmarks, head)


def as_chapter(
    pages: Sequence[PagePlan], anchor: Anchor, title: str, *, on_right: bool = False
) -> list[PagePlan]:
    """The pages, with the anchor and a bookmark on the first."""
    if not pages:
        return []
    first, *rest = pages
    anchors, marks = (anchor, *first.anchors), (Bookmark(title), *first.bookmarks)
    return [first._replace(anchors=anchors, bookmarks=marks, on_right=on_right), *rest]


def gap(height: float = 0) -> Block:
    """A block that draws nothing."""
    return Block(height, lambda _room, _numbers: ())


def rule_block(space: float, colour: Colour = BLACK, line: float = 0.75) -> Block:
    return Block(0, lambda room, _: [rule(room, room.y, colour, line)], space)


def height_of(blocks: Sequence[Block]) -> float:
    return sum([block.space + block.height for block in blocks]) - blocks[0].space if blocks else 0


def stack(*blocks: Block) -> Block:
    """Joins blocks into one, each below the last."""

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        y = room.y - blocks[0].space
        for block in blocks:
            y += block.space
            yield from block.draw(Rect(room.x, y, room.width, block.height), numbers)
            y += block.height

    return _joined(blocks, height_of(blocks), draw, blocks[0].space)


def abreast(blocks: Sequence[Block], widths: Sequence[float], between: float = 0) -> Block:
    """Joins blocks into one, side by side. If the last has no width, it takes what is left."""

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        for n, block in enumerate(blocks):
            width = widths[n] if n < len(widths) else room.width
            yield from block.draw(Rect(room.x, room.y, width, block.height), numbers)
            room = room.less(left=width + between)

    return _joined(blocks, max(block.height for block in blocks), draw, 0)


def _joined(blocks: Sequence[Block], height: float, draw: Draw, space: float) -> Block:
    anchors = [anchor for block in blocks for anchor in block.anchors]
    bookmarks = [bookmark for block in blocks for bookmark in block.bookmarks]
    return Block(height, draw, space, tuple(anchors), tuple(bookmarks))


def under(top: Block, page: Sequence[Block]) -> list[Block]:
    """A heading's height includes the space below it."""
    return [top, page[0].spaced(0), *page[1:]]


def together(blocks: Sequence[Block]) -> list[Block]:
    """They stay on one page, if a page can hold them."""
    return [*(block._replace(keep=True) for block in blocks[:-1]), *blocks[-1:]]


def paginate(blocks: Sequence[Block], height: float) -> Pages:
    pages: Pages = []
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


def shortest(drafts: Iterable[Pages]) -> Pages:
    """The first of the drafts with the fewest pages. None is made after one of a single page."""
    made = []
    for draft in drafts:
        made.append(draft)
        if len(draft) == 1:
            break
    return min(made, key=len)
