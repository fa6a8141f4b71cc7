"""How to play each kind, with a worked example."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook.layout.boards import place, reading_need
from puzzlebook.layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook.layout.flow import Block, leaf_of, paginate
from puzzlebook.layout.furniture import heading_block, rule
from puzzlebook.layout.plan import Anchor, Folios, Job, Leaf, Part
from puzzlebook.layout.typesetter import Paragraph
from puzzlebook.layout.wording import by_kind, how_to_play, kind_name
from puzzlebook.model.puzzle import Puzzle

_WIDE = 42
"""From this many type sizes, a page has room for the example beside the words."""


def how_to_blocks(job: Job) -> list[Block]:
    """For the front of a book."""
    kinds = by_kind(entry.puzzle for entry in job.entries)
    height = job.body.height - job.scale.buttons_room - job.scale.heading_room
    blocks = [heading_block(job, job.say("how-to.title"), Anchor("how-to"))]
    for puzzles in kinds.values():
        blocks += _explained(job, _name(job, puzzles), puzzles, height, compact=True)
    return blocks


def opener_leaves(job: Job, part: Part) -> list[Leaf]:
    """A paperback's section opens on the right with its title, its rules and their example."""
    scale, body = job.scale, job.body
    title = job.setter.fitted(part.name, (body.width, body.height / 5), 3.2 * scale.text, "heavy")
    first, last = part.entries[0].label, part.entries[-1].label
    span = job.say("button.puzzle", number=first)
    if len(part.entries) > 1:
        span = job.say("contents.range", first=first, last=last)
    drop = body.height / 9

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        yield from title.at(room.less(top=drop))
        yield job.setter.line(
            span, room.less(bottom=1.6 * scale.space), scale.subheading, grey=QUIET
        )
        yield rule(room, room.bottom, line=1.5)

    top = Block(drop + title.height + 2 * scale.space + scale.subheading, draw)
    kinds = by_kind(entry.puzzle for entry in part.entries)
    blocks = [top]
    for puzzles in kinds.values():
        name = job.say("how-to.title") if len(kinds) == 1 else _name(job, puzzles)
        blocks += _explained(job, name, puzzles, body.height - top.height - 2 * scale.space)
    opener, *rest = [leaf_of("opener", page, part.name) for page in paginate(blocks, body.height)]
    anchors, bookmarks = (Anchor("part", part.key),), (Bookmark(part.name),)
    return [replace(opener, anchors=anchors, bookmarks=bookmarks, on_right=True), *rest]


def _name(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """The title of the one section that has these puzzles and no others, or the kind's name."""
    kind, grid = puzzles[0].kind, puzzles[0].board.grid
    for section in job.book.sections:
        if len(section.puzzles) == len(puzzles) and list(by_kind(section.puzzles)) == [
            (kind, grid)
        ]:
            name = section.title
            break
    else:
        name = kind_name(job, kind)
    plain = name == kind_name(job, kind)
    return job.say("how-to.hex", kind=name) if grid == "hex" and plain else name


def _explained(
    job: Job, name: str, puzzles: Sequence[Puzzle], height: float, *, compact: bool = False
) -> list[Block]:
    scale, width = job.scale, job.body.width
    kind = (puzzles[0].kind, puzzles[0].board.grid)
    example = next(iter(by_kind(job.book.examples).get(kind, ())), None)
    beside = compact and example is not None and width >= _WIDE * scale.text
    text_width = 0.42 * width if beside else min(width, 38 * scale.text)
    title = job.setter.fitted(name, (text_width, 3 * scale.subheading), scale.subheading, "bold")
    text = job.setter.fitted(
        how_to_play(job, puzzles), (text_width, 0.7 * height), scale.text, balanced=False
    )
    words = _words(title, text, scale.space)
    if example is None:
        return [words]
    if beside:
        return [_side_by_side(words, _example(job, example, 0.54 * width, height), 0.46 * width)]
    gap = 0.9 * scale.space
    pair = _example(job, example, width, height - words.height - gap)
    if compact:
        # Smaller boards are worth it where they let two kinds share a page.
        half = (height - 2 * words.space) / 2 + words.space / 2 - words.height - gap
        smaller = _example(job, example, width, half)
        pair = smaller if smaller.height <= half + 0.01 else pair
    together = words.height + gap + pair.height <= height + 0.01
    return [replace(words, keep=together), replace(pair, space=gap)]


def _words(title: Paragraph, text: Paragraph, space: float) -> Block:
    top = title.height + 0.5 * space

    def draw(room: Rect, _: Folios) -> list[Box]:
        return [*title.at(room), *text.at(room.less(top=top))]

    return Block(top + text.height, draw, 1.4 * space)


def _side_by_side(words: Block, pair: Block, indent: float) -> Block:
    def draw(room: Rect, folios: Folios) -> list[Box]:
        boards = room.less(left=indent)._replace(height=pair.height)
        return [*words.draw(room, folios), *pair.draw(boards, folios)]

    return Block(max(words.height, pair.height), draw, 1.3 * words.space)


def _example(job: Job, example: Puzzle, width: float, height: float) -> Block:
    """The puzzle, an arrow and its solution, as large as fits but never too small to read."""
    scale, need = job.scale, reading_need(job.layout, example)
    between = 1.2 * scale.space + scale.text
    side = (width - between) / 2
    cell = min(side / need.across, max(need.wanted, min(height / need.down, 3 * need.wanted)))

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        pair = room.centred(2 * need.across * cell + between, room.height)
        left = pair._replace(width=need.across * cell)
        yield place(example, "puzzle", left, cell)
        yield job.setter.label("→", pair.centred(between, room.height), scale.text)
        yield place(example, "solution", left._replace(x=left.right + between), cell)

    return Block(need.down * cell, draw)
