"""The rules of each kind in the book's words, and how to play with a worked example."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards import place, reading_footprint
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.flow import Block, Pages, chapter, chapter_height, height_of
from puzzlebook._layout.plan import Anchor, Job, PageNumbers
from puzzlebook._layout.typesetter import Paragraph
from puzzlebook._model.board import Grid

ZOOMS = (3, 2.5, 2.1, 1.8, 1.6, 1.45, 1.3, 1.2, 1.1)
_WIDE = 33
"""From this many type sizes, a page has room for the example beside the words."""


def rule_of(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """A sentence for puzzles of one kind and grid, and another for any walls or links."""
    rule = kind_named(puzzles[0].kind).short_rule(puzzles, job.book.phrases)
    return " ".join([rule, *_extras(job, puzzles)])


def rules_of(job: Job, puzzles: Iterable[Puzzle]) -> str:
    """The same for any puzzles: with several kinds, a named line for each."""
    groups = by_kind(puzzles)
    if len(groups) == 1:
        return rule_of(job, *groups.values())
    named = (f"{kind_name(job, kind)}: {rule_of(job, some)}" for (kind, _), some in groups.items())
    return "\n".join(dict.fromkeys(named))


def how_to_play(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """The rules in full, for puzzles of one kind and grid."""
    rule = kind_named(puzzles[0].kind).full_rule(puzzles, job.book.phrases)
    sentences = [rule, *_extras(job, puzzles)]
    if any((puzzle.solution_count or 1) > 1 for puzzle in puzzles):
        sentences.append(job.say("how-to.several"))
    return " ".join(sentences)


def kind_name(job: Job, kind: str) -> str:
    return job.say(f"kind.{kind}.name")


def by_kind(puzzles: Iterable[Puzzle]) -> dict[tuple[str, Grid], list[Puzzle]]:
    groups: dict[tuple[str, Grid], list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault((puzzle.kind, puzzle.board.grid), []).append(puzzle)
    return groups


def _extras(job: Job, puzzles: Sequence[Puzzle]) -> list[str]:
    present = {
        "rules.walls": any(puzzle.board.walls for puzzle in puzzles),
        "rules.links": any(puzzle.links for puzzle in puzzles),
    }
    return [job.say(key) for key, is_present in present.items() if is_present]


def how_to_pages(job: Job, spare: float) -> Pages:
    """For the front of a book. The examples shrink to save a page, or to fit a `spare` height."""
    kinds = by_kind(entry.puzzle for entry in job.entries).values()
    beside = job.body.width >= _WIDE * job.scale.text

    def draft(zoom: float) -> Pages:
        blocks = [
            block
            for puzzles in kinds
            for block in explained(job, rules_name(job, puzzles), puzzles, zoom, beside=beside)
        ]
        return chapter(job, job.say("how-to.title"), blocks, Anchor("how-to"))

    drafts = [draft(zoom) for zoom in ZOOMS]
    fitting = [pages for pages in drafts if len(pages) == 1 and height_of(pages[0]) <= spare]
    # Of those as short, the one whose spare room comes last.
    return min(fitting or drafts, key=lambda pages: (len(pages), [-len(page) for page in pages]))


def rules_name(job: Job, puzzles: Sequence[Puzzle]) -> str:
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


def explained(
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

    def draw(room: Rect, _: PageNumbers) -> list[Box]:
        return [*title.at(room), *text.at(room.less(top=top))]

    return Block(top + text.height, draw, 1.4 * space)


def _side_by_side(words: Block, pair: Block, indent: float) -> Block:
    def draw(room: Rect, numbers: PageNumbers) -> list[Box]:
        boards = room.less(left=indent)._replace(height=pair.height)
        return [*words.draw(room, numbers), *pair.draw(boards, numbers)]

    return Block(max(words.height, pair.height), draw, 1.3 * words.space)


def _example(job: Job, example: Puzzle, width: float, zoom: float) -> Block:
    """The puzzle, an arrow and its solution, at up to `zoom` times a solution's usual size."""
    scale, need = job.scale, reading_footprint(job.layout, example)
    between = 1.2 * scale.space + scale.text
    side = (width - between) / 2
    cell = min(need.cell(side, chapter_height(job)), zoom * need.wanted)

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        pair = room.centred(2 * need.across * cell + between, room.height)
        left = pair._replace(width=need.across * cell)
        yield place(example, "puzzle", left, cell)
        yield job.setter.label("→", pair.centred(between, room.height), scale.text)
        yield place(example, "solution", left._replace(x=left.right + between), cell)

    return Block(need.down * cell, draw)
