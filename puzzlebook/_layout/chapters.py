"""Flowing pages under a heading: contents, how to play, hints."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.flow import Block, paginate
from puzzlebook._layout.page_parts import heading
from puzzlebook._layout.plan import Anchor, Job
from puzzlebook._layout.scale import CAP_HEIGHT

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
    return [under(opening, first), *(p if job.layout.for_press else under(top, p) for p in rest)]


def under(top: Block, page: Sequence[Block]) -> list[Block]:
    """A heading's height includes the space below it."""
    return [top, replace(page[0], space=0), *page[1:]]


def shortest(drafts: Iterable[Pages]) -> Pages:
    """Of drafts in order of liking, the first with the fewest pages."""
    return min(drafts, key=len)


def _heading_height(job: Job) -> float:
    height = CAP_HEIGHT * job.scale.heading + 1.6 * job.scale.space
    header = _SCREEN_HEADER * job.layout.page_size[1] - job.body.y
    return max(height, header) if job.on_screen else height
