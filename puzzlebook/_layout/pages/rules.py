"""The rules of each kind in the book's words, and how to play with a worked example."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards.footprints import place, reading_footprint
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.pages.flow import Block, line_blocks, side_by_side, stack, text_block
from puzzlebook._layout.pages.paging import (
    Game,
    PageNumbers,
    Paging,
    PrintedSection,
    game_of,
    once_per_paging,
)
from puzzlebook._phrases import say
from puzzlebook._puzzle.puzzle import Puzzle

EXAMPLES = ((2.2, True), (1.7, True), (1.35, True), (1.5, False), (1.1, False), (1.0, True))
"""Ways to show an example, from the roomiest: its zoom, and whether it is also shown unsolved."""
_NARROWEST_TEXT = 13
_WIDEST_TEXT = 38
"""In multiples of the type size."""


def rule_of(paging: Paging, puzzles: Sequence[Puzzle]) -> str:
    """The short rule for puzzles of one sort, with any walls, links or message."""
    rule = kind_named(puzzles[0].kind).short_rule(puzzles, paging.book.phrases)
    everywhere = all(puzzle.message for puzzle in puzzles)
    message = "rules.message" if everywhere else "how-to.message"
    return _joined([rule, *_extras(paging, puzzles, message)])


def own_rule(paging: Paging, puzzle: Puzzle) -> str:
    return kind_named(puzzle.kind).own_rule(puzzle, paging.book.phrases)


@once_per_paging
def has_one_rule(paging: Paging, game: Game) -> bool:
    """True if the rule for this sort leaves none of the book's puzzles anything to add."""
    return len({own_rule(paging, puzzle) for puzzle in paging.games[game][1]}) == 1


def byline(puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
    return say(phrases, "puzzle.by", name=puzzle.by) if puzzle.by else ""


def notes_for(paging: Paging, puzzle: Puzzle, *, ruled: bool) -> str:
    """What a puzzle says of itself. With `ruled`, a rule on its page has given its own."""
    several = paging.say("puzzle.several") if (puzzle.solution_count or 1) > 1 else ""
    rule = "" if ruled else own_rule(paging, puzzle)
    return "\n".join(filter(None, (rule, several, byline(puzzle, paging.book.phrases))))


def kind_name(paging: Paging, kind: str) -> str:
    return paging.say(f"kind.{kind}.name")


def game_name(paging: Paging, puzzle: Puzzle) -> str:
    """The kind's name, and its grid if that is not of squares."""
    name = kind_name(paging, puzzle.kind)
    return paging.say("how-to.hex", kind=name) if puzzle.board.grid == "hex" else name


def by_game(puzzles: Iterable[Puzzle]) -> dict[Game, list[Puzzle]]:
    groups: dict[Game, list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault(game_of(puzzle), []).append(puzzle)
    return groups


def example_for(paging: Paging, puzzle: Puzzle) -> Puzzle | None:
    """One of its kind and grid, which counts as the largest puzzle of its sort begins to."""
    labels = max((each.labels for each in paging.games[game_of(puzzle)][1]), key=len)
    alike = (each for each in paging.book.examples if game_of(each)[:2] == game_of(puzzle)[:2])
    alike = (each for each in alike if bool(each.pictures) == bool(puzzle.pictures))
    return next((each for each in alike if each.labels == labels[: len(each.board.cells)]), None)


def how_to_play(
    paging: Paging, section: PrintedSection, width: float, zoom: float, unsolved: bool
) -> list[Block]:
    """The full rules of the games that first appear in this section, each with its example."""
    new = [puzzles for first, puzzles in paging.games.values() if first == section.key]
    if not new:
        return []
    scale = paging.scale
    title = paging.paragraph(
        paging.say("how-to.title"), width, scale.subheading, "title", paging.palette.accent
    )
    blocks = [replace(text_block(title, 2.2 * scale.space), keep=True)]
    examples = [example_for(paging, puzzles[0]) for puzzles in new]
    pictures = [_example(paging, e, width, zoom, unsolved) if e else (None, 0) for e in examples]
    # The examples make a column beside the words if the page is wide enough, or else go below.
    indent = max(used for _, used in pictures) + 1.5 * scale.space
    beside = width - indent >= (_NARROWEST_TEXT + 6 * unsolved) * scale.text
    for puzzles, (picture, _) in zip(new, pictures, strict=True):
        first, *rest = _explained(paging, puzzles, picture, width, indent * beside)
        mark = Bookmark(game_name(paging, puzzles[0]), 1)
        space = (1.7 if blocks[1:] else 0.9) * scale.space
        anchors = (paging.rules_anchor(puzzles[0]),)
        blocks += [replace(first, space=space, anchors=anchors, bookmarks=(mark,)), *rest]
    return blocks


def _explained(
    paging: Paging, puzzles: Sequence[Puzzle], example: Block | None, width: float, indent: float
) -> list[Block]:
    if example is None:
        return _words(paging, puzzles, width)
    if (
        indent
        and (words := stack(*_words(paging, puzzles, width - indent))).height
        < paging.body.height / 2
    ):
        return [side_by_side(example, words, indent)]
    *lines, last = _words(paging, puzzles, width)
    return [*lines, replace(last, keep=True), replace(example, space=paging.scale.space)]


def _words(paging: Paging, puzzles: Sequence[Puzzle], width: float) -> list[Block]:
    scale, paragraph = paging.scale, paging.paragraph
    sentences = [kind_named(puzzles[0].kind).full_rule(puzzles, paging.book.phrases)]
    sentences += _extras(paging, puzzles, "how-to.message")
    if any((puzzle.solution_count or 1) > 1 for puzzle in puzzles):
        sentences.append(paging.say("how-to.several"))
    width = min(width, _WIDEST_TEXT * scale.text)
    name = text_block(paragraph(game_name(paging, puzzles[0]), width, scale.text, "bold"))
    lines = line_blocks(
        paragraph(_joined(sentences), width, scale.text, "prose"), 0.45 * scale.space
    )
    return [*(replace(block, keep=True) for block in [name, *lines[:-1]]), *lines[-1:]]


def _example(
    paging: Paging, example: Puzzle, room_width: float, zoom: float, unsolved: bool
) -> tuple[Block, float]:
    """The solved example, after the puzzle and an arrow if `unsolved`, and the width it takes."""
    scale, board = paging.scale, reading_footprint(paging.layout, example)
    between = 0.8 * scale.space + scale.text
    side = (room_width - between) / 2
    if side < board.across * board.least:
        unsolved = False
    cell = board.cell(side if unsolved else room_width, paging.body.height / 2)
    cell = min(cell, zoom * board.wanted)
    width = board.across * cell

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        frame = Rect(room.x, room.y, width, board.down * cell)
        if unsolved:
            yield place(example, "puzzle", frame, cell)
            middle = frame._replace(x=frame.right, width=between)
            yield paging.setter.label("←" if paging.right_to_left else "→", middle, scale.text)
            frame = frame._replace(x=middle.right)
        yield place(example, "solution", frame, cell)

    return Block(board.down * cell, draw), 2 * width + between if unsolved else width


def _joined(sentences: Iterable[str]) -> str:
    """A Japanese full stop has its own space."""
    return " ".join(sentences).replace("。 ", "。")


def _extras(paging: Paging, puzzles: Sequence[Puzzle], message: str) -> list[str]:
    present = {
        "rules.walls": any(p.board.walls and p.traits.look.grid == "cells" for p in puzzles),
        "rules.links": any(puzzle.links for puzzle in puzzles),
        message: any(puzzle.message for puzzle in puzzles),
    }
    return [paging.say(key) for key, is_present in present.items() if is_present]
