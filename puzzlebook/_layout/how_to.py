"""How to play each kind, with a worked example."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.boards import place, reading_need
from puzzlebook._layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook._layout.chapters import Pages, chapter, chapter_height, shortest
from puzzlebook._layout.flow import Block, height_of, leaf_of, paginate
from puzzlebook._layout.page_parts import rule
from puzzlebook._layout.plan import Anchor, Folios, Job, Leaf, Part
from puzzlebook._layout.typesetter import Paragraph
from puzzlebook._layout.wording import by_kind, how_to_play, kind_name

_ZOOMS = (3, 2.5, 2.1, 1.8, 1.6, 1.45, 1.3, 1.2, 1.1)
_WIDE = 33
"""From this many type sizes, a page has room for the example beside the words."""


def how_to_pages(job: Job, spare: float) -> Pages:
    """For the front of a book. The examples shrink to save a page, or to fit a `spare` height."""
    kinds = by_kind(entry.puzzle for entry in job.entries).values()
    beside = job.body.width >= _WIDE * job.scale.text

    def draft(zoom: float) -> Pages:
        blocks = [
            block
            for puzzles in kinds
            for block in _explained(job, _name(job, puzzles), puzzles, zoom, beside=beside)
        ]
        return chapter(job, job.say("how-to.title"), blocks, Anchor("how-to"))

    drafts = [draft(zoom) for zoom in _ZOOMS]
    fitting = [pages for pages in drafts if len(pages) == 1 and height_of(pages[0]) <= spare]
    # Of those as short, the one whose spare room comes last.
    return min(fitting or drafts, key=lambda pages: (len(pages), [-len(page) for page in pages]))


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

    def draft(zoom: float) -> Pages:
        blocks = [top]
        for puzzles in kinds.values():
            name = job.say("how-to.title") if len(kinds) == 1 else _name(job, puzzles)
            blocks += _explained(job, name, puzzles, zoom, beside=False)
        return paginate(blocks, body.height)

    opener, *rest = [leaf_of("opener", page, part.name) for page in shortest(map(draft, _ZOOMS))]
    anchors, bookmarks = (Anchor("part", part.key),), (Bookmark(part.name),)
    return [replace(opener, anchors=anchors, bookmarks=bookmarks, on_right=True), *rest]


def _name(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """The title of the one section that has these puzzles and no others, or the kind's name."""
    kind, grid = puzzles[0].kind, puzzles[0].board.grid
    titles = (
        section.title
        for section in job.book.sections
        if len(section.puzzles) == len(puzzles)
        and by_kind(section.puzzles).keys() == {(kind, grid)}
    )
    name = next(titles, kind_name(job, kind))
    plain = name == kind_name(job, kind)
    return job.say("how-to.hex", kind=name) if grid == "hex" and plain else name


def _explained(
    job: Job, name: str, puzzles: Sequence[Puzzle], zoom: float, *, beside: bool
) -> list[Block]:
    scale, width = job.scale, job.body.width
    kind = (puzzles[0].kind, puzzles[0].board.grid)
    example = next(iter(by_kind(job.book.examples).get(kind, ())), None)
    text_width = 0.44 * width if beside and example else min(width, 38 * scale.text)
    title = job.setter.fitted(name, (text_width, 3 * scale.subheading), scale.subheading, "bold")
    room = (text_width, 0.75 * chapter_height(job))
    text = job.setter.fitted(how_to_play(job, puzzles), room, scale.text, balanced=False)
    words = _words(title, text, scale.space)
    if example is None:
        return [words]
    if beside:
        return [_side_by_side(words, _example(job, example, 0.52 * width, zoom), 0.48 * width)]
    pair = _example(job, example, width, zoom)
    return [replace(words, keep=True), replace(pair, space=0.8 * scale.space)]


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


def _example(job: Job, example: Puzzle, width: float, zoom: float) -> Block:
    """The puzzle, an arrow and its solution, at up to `zoom` times a solution's usual size."""
    scale, need = job.scale, reading_need(job.layout, example)
    between = 1.2 * scale.space + scale.text
    side = (width - between) / 2
    cell = min(need.cell(side, chapter_height(job)), zoom * need.wanted)

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
        pair = room.centred(2 * need.across * cell + between, room.height)
        left = pair._replace(width=need.across * cell)
        yield place(example, "puzzle", left, cell)
        yield job.setter.label("→", pair.centred(between, room.height), scale.text)
        yield place(example, "solution", left._replace(x=left.right + between), cell)

    return Block(need.down * cell, draw)
