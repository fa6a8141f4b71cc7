"""The rules of each kind in the book's words, and how to play with a worked example."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards import place, reading_footprint
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.flow import Block, line_blocks, side_by_side, stack, text_block
from puzzlebook._layout.plan import Job, PageNumbers, Part, Sort, once_per_job, sort_of
from puzzlebook._puzzle.puzzle import Puzzle

EXAMPLES = ((2.2, True), (1.7, True), (1.35, True), (1.5, False), (1.1, False), (1.0, True))
"""Ways to show an example, from the roomiest: its zoom, and whether it is also shown unsolved."""
_NARROWEST_TEXT = 13
_WIDEST_TEXT = 38
"""In multiples of the type size."""


def rule_of(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """The short rule for puzzles of one sort, with any walls, links or message."""
    rule = kind_named(puzzles[0].kind).short_rule(puzzles, job.book.phrases)
    everywhere = all(puzzle.message for puzzle in puzzles)
    message = "rules.message" if everywhere else "how-to.message"
    return _joined([rule, *_extras(job, puzzles, message)])


def own_rule(job: Job, puzzle: Puzzle) -> str:
    return kind_named(puzzle.kind).own_rule(puzzle, job.book.phrases)


@once_per_job
def has_one_rule(job: Job, sort: Sort) -> bool:
    """True if the rule for this sort leaves none of the book's puzzles anything to add."""
    return len({own_rule(job, puzzle) for puzzle in job.sorts[sort][1]}) == 1


def notes_for(job: Job, puzzle: Puzzle, *, ruled: bool) -> str:
    """What a puzzle says of itself. With `ruled`, a rule on its page has given its own."""
    several = job.say("puzzle.several") if (puzzle.solution_count or 1) > 1 else ""
    return "\n".join(filter(None, ("" if ruled else own_rule(job, puzzle), several)))


def kind_name(job: Job, kind: str) -> str:
    return job.say(f"kind.{kind}.name")


def sort_name(job: Job, puzzle: Puzzle) -> str:
    """The kind's name, and its grid if that is not of squares."""
    name = kind_name(job, puzzle.kind)
    return job.say("how-to.hex", kind=name) if puzzle.board.grid == "hex" else name


def by_sort(puzzles: Iterable[Puzzle]) -> dict[Sort, list[Puzzle]]:
    groups: dict[Sort, list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault(sort_of(puzzle), []).append(puzzle)
    return groups


def example_for(job: Job, puzzle: Puzzle) -> Puzzle | None:
    """One of its kind and grid, which counts as the largest puzzle of its sort begins to."""
    labels = max((each.labels for each in job.sorts[sort_of(puzzle)][1]), key=len)
    alike = (each for each in job.book.examples if sort_of(each)[:2] == sort_of(puzzle)[:2])
    return next((each for each in alike if each.labels == labels[: len(each.board.cells)]), None)


def how_to_play(job: Job, part: Part, width: float, zoom: float, unsolved: bool) -> list[Block]:
    """The full rules of the sorts that first appear in this part, each with its example."""
    new = [puzzles for first, puzzles in job.sorts.values() if first == part.key]
    if not new:
        return []
    scale = job.scale
    title = job.paragraph(
        job.say("how-to.title"), width, scale.subheading, "title", job.palette.accent
    )
    blocks = [replace(text_block(title, 2.2 * scale.space), keep=True)]
    examples = [example_for(job, puzzles[0]) for puzzles in new]
    pictures = [_example(job, e, width, zoom, unsolved) if e else (None, 0) for e in examples]
    # The examples make a column beside the words if the page is wide enough, or else go below.
    indent = max(used for _, used in pictures) + 1.5 * scale.space
    beside = width - indent >= (_NARROWEST_TEXT + 6 * unsolved) * scale.text
    for puzzles, (picture, _) in zip(new, pictures, strict=True):
        first, *rest = _explained(job, puzzles, picture, width, indent * beside)
        mark = Bookmark(sort_name(job, puzzles[0]), 1)
        space = (1.7 if blocks[1:] else 0.9) * scale.space
        anchors = (job.rules_anchor(puzzles[0]),)
        blocks += [replace(first, space=space, anchors=anchors, bookmarks=(mark,)), *rest]
    return blocks


def _explained(
    job: Job, puzzles: Sequence[Puzzle], example: Block | None, width: float, indent: float
) -> list[Block]:
    if example is None:
        return _words(job, puzzles, width)
    if (
        indent
        and (words := stack(*_words(job, puzzles, width - indent))).height < job.body.height / 2
    ):
        return [side_by_side(example, words, indent)]
    *lines, last = _words(job, puzzles, width)
    return [*lines, replace(last, keep=True), replace(example, space=job.scale.space)]


def _words(job: Job, puzzles: Sequence[Puzzle], width: float) -> list[Block]:
    scale, paragraph = job.scale, job.paragraph
    sentences = [kind_named(puzzles[0].kind).full_rule(puzzles, job.book.phrases)]
    sentences += _extras(job, puzzles, "how-to.message")
    if any((puzzle.solution_count or 1) > 1 for puzzle in puzzles):
        sentences.append(job.say("how-to.several"))
    width = min(width, _WIDEST_TEXT * scale.text)
    name = text_block(paragraph(sort_name(job, puzzles[0]), width, scale.text, "bold"))
    lines = line_blocks(
        paragraph(_joined(sentences), width, scale.text, "prose"), 0.45 * scale.space
    )
    return [*(replace(block, keep=True) for block in [name, *lines[:-1]]), *lines[-1:]]


def _example(
    job: Job, example: Puzzle, room_width: float, zoom: float, unsolved: bool
) -> tuple[Block, float]:
    """The solved example, after the puzzle and an arrow if `unsolved`, and the width it takes."""
    scale, board = job.scale, reading_footprint(job.layout, example)
    between = 0.8 * scale.space + scale.text
    side = (room_width - between) / 2
    if side < board.across * board.least:
        unsolved = False
    cell = board.cell(side if unsolved else room_width, job.body.height / 2)
    cell = min(cell, zoom * board.wanted)
    width = board.across * cell

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        frame = Rect(room.x, room.y, width, board.down * cell)
        if unsolved:
            yield place(example, "puzzle", frame, cell)
            middle = frame._replace(x=frame.right, width=between)
            yield job.setter.label("←" if job.right_to_left else "→", middle, scale.text)
            frame = frame._replace(x=middle.right)
        yield place(example, "solution", frame, cell)

    return Block(board.down * cell, draw), 2 * width + between if unsolved else width


def _joined(sentences: Iterable[str]) -> str:
    """A Japanese full stop has its own space."""
    return " ".join(sentences).replace("。 ", "。")


def _extras(job: Job, puzzles: Sequence[Puzzle], message: str) -> list[str]:
    present = {
        "rules.walls": any(p.board.walls and p.traits.look.grid == "cells" for p in puzzles),
        "rules.links": any(puzzle.links for puzzle in puzzles),
        message: any(puzzle.message for puzzle in puzzles),
    }
    return [job.say(key) for key, is_present in present.items() if is_present]
