"""The rules of each kind in the book's words, and how to play with a worked example.

Full rules speak of their own section's puzzles. A later section points to them if they are true
and complete for it too, and otherwise has its own.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.blocks import Anchor, Block, abreast, stack, together
from puzzlebook._layout.boards.footprints import board_block, reading_footprint
from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.pages.paging import Game, Paging, PrintedSection, game_of, once_per_paging
from puzzlebook._layout.text.typesetter import in_lines, in_sentences
from puzzlebook._phrases import say
from puzzlebook._puzzle.pictures import with_pictures
from puzzlebook._puzzle.puzzle import Puzzle

EXAMPLES = ((2.2, True), (1.7, True), (1.35, True), (1.5, False), (1.1, False), (1.0, True))
"""Ways to show an example, from the roomiest: its zoom, and whether it is also shown unsolved."""
_NARROWEST_TEXT = 13
_WIDEST_TEXT = 38
"""In multiples of the type size."""


class FullRules(NamedTuple):
    """How to play one game, as one section prints it."""

    anchor: Anchor
    section: PrintedSection
    first: Puzzle
    text: str
    example: Puzzle | None


@once_per_paging
def full_rules(paging: Paging) -> dict[PrintedSection, dict[Game, FullRules]]:
    """The rules that hold for each game of each section, wherever they are printed."""
    found: dict[PrintedSection, dict[Game, FullRules]] = {each: {} for each in paging.sections}
    printed: list[tuple[FullRules, object, set[str]]] = []
    for section in paging.sections:
        for game, puzzles in section.games.items():
            rule = kind_named(game[0]).full_rule(puzzles, paging.book.phrases)
            several = [paging.say("how-to.several")] * any(map(has_several, puzzles))
            example = example_for(paging, puzzles[0])
            extras = _extras(paging, puzzles, example, "how-to.message")
            # A word on walls, links or boxes is also true where there are none.
            claims = (game, rule, several)
            same = (each for each, made, more in printed if made == claims and more >= {*extras})
            if not (rules := next(same, None)):
                text = in_sentences(rule, *extras, *several)
                rules = FullRules(Anchor("rules", len(printed)), section, puzzles[0], text, example)
                printed.append((rules, claims, {*extras}))
            found[section][game] = rules
    return found


def rules_for(paging: Paging, section: PrintedSection, puzzle: Puzzle) -> FullRules:
    return full_rules(paging)[section][game_of(puzzle)]


def has_several(puzzle: Puzzle) -> bool:
    return (puzzle.solution_count or 1) > 1


def rule_of(paging: Paging, puzzles: Sequence[Puzzle], example: Puzzle | None = None) -> str:
    """The short rule for puzzles of one game, with any walls, links or message."""
    rule = kind_named(puzzles[0].kind).short_rule(puzzles, paging.book.phrases)
    message = "rules.message" if all(puzzle.message for puzzle in puzzles) else "how-to.message"
    return in_sentences(rule, *_extras(paging, puzzles, example, message))


def _extras(
    paging: Paging, puzzles: Sequence[Puzzle], example: Puzzle | None, message: str
) -> list[str]:
    """A sentence for each thing to be seen in the puzzles, or in the example beside their rule."""
    shown = [*puzzles, example] if example else puzzles
    present = {
        "rules.walls": any(p.board.walls and p.traits.look.grid == "cells" for p in shown),
        "rules.links": any(puzzle.links for puzzle in shown),
        message: any(puzzle.message for puzzle in shown),
    }
    return [paging.say(key) for key, is_present in present.items() if is_present]


def own_rule(paging: Paging, puzzle: Puzzle) -> str:
    return kind_named(puzzle.kind).own_rule(puzzle, paging.book.phrases)


@once_per_paging
def has_one_rule(paging: Paging, game: Game) -> bool:
    """True if the rule for this game leaves none of the book's puzzles anything to add."""
    return len({own_rule(paging, puzzle) for puzzle in paging.games[game]}) == 1


def byline(puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
    return say(phrases, "puzzle.by", name=puzzle.by) if puzzle.by else ""


def notes_for(paging: Paging, puzzle: Puzzle, *, ruled: bool) -> str:
    """What a puzzle says of itself. With `ruled`, a rule on its page has given its own."""
    several = paging.say("puzzle.several") if has_several(puzzle) else ""
    rule = "" if ruled else own_rule(paging, puzzle)
    return in_lines(rule, several, byline(puzzle, paging.book.phrases))


def kind_name(paging: Paging, kind: str) -> str:
    return paging.say(f"kind.{kind}.name")


def game_name(paging: Paging, puzzle: Puzzle) -> str:
    """The kind's name, and its grid if that is not of squares."""
    name = kind_name(paging, puzzle.kind)
    return paging.say("how-to.hex", kind=name) if puzzle.board.grid == "hex" else name


def example_for(paging: Paging, puzzle: Puzzle) -> Puzzle | None:
    """Its game's example, with its own pictures, as a rule may name one of them."""
    example = _example_of(paging, game_of(puzzle))
    return example and with_pictures(example, puzzle.pictures)


@once_per_paging
def _example_of(paging: Paging, game: Game) -> Puzzle | None:
    """One of its kind and grid, which counts as the game's largest puzzle begins to."""
    puzzles = paging.games[game]
    labels = max((each.labels for each in puzzles), key=len)
    alike = (each for each in paging.book.examples if game_of(each)[:2] == game[:2])
    alike = (each for each in alike if bool(each.pictures) == bool(puzzles[0].pictures))
    return next((each for each in alike if each.labels == labels[: len(each.board.cells)]), None)


def worked_example(
    paging: Paging, example: Puzzle, cell: float, between: float, *, unsolved: bool
) -> tuple[Block, float]:
    """The solved example, after the puzzle and an arrow if `unsolved`, and the width it takes."""
    solved = board_block(example, "solution", cell)
    width = reading_footprint(paging.layout, example).across * cell
    if not unsolved:
        return solved, width
    sign = "←" if paging.right_to_left else "→"
    arrow = Block(solved.height, lambda room, _: [paging.text.label(sign, room)])
    pair = abreast([board_block(example, "puzzle", cell), arrow, solved], [width, between])
    return pair, 2 * width + between


def how_to_play(
    paging: Paging, section: PrintedSection, width: float, zoom: float, unsolved: bool
) -> list[Block]:
    """The full rules that this section prints, each with its example."""
    new = [each for each in full_rules(paging)[section].values() if each.section is section]
    if not new:
        return []
    scale = paging.scale
    title = paging.title(scale.subheading).paragraph(paging.say("how-to.title"), width)
    blocks = [title.block(2.2 * scale.space)._replace(keep=True)]
    pictures = [_example(paging, each.example, width, zoom, unsolved) for each in new]
    # The examples make a column beside the words if the page is wide enough, or else go below.
    indent = max(used for _, used in pictures) + 1.5 * scale.space
    beside = width - indent >= (_NARROWEST_TEXT + 6 * unsolved) * scale.text
    for rules, (picture, _) in zip(new, pictures, strict=True):
        first, *rest = _explained(paging, rules, picture, width, indent * beside)
        mark = Bookmark(game_name(paging, rules.first), 1)
        space = (1.7 if blocks[1:] else 0.9) * scale.space
        blocks += [first._replace(space=space, anchors=(rules.anchor,), bookmarks=(mark,)), *rest]
    return blocks


def _explained(
    paging: Paging, rules: FullRules, example: Block | None, width: float, indent: float
) -> list[Block]:
    def words(room: float) -> list[Block]:
        room = min(room, _WIDEST_TEXT * paging.scale.text)
        name = paging.bold.paragraph(game_name(paging, rules.first), room).block()
        return [
            name,
            *paging.prose.paragraph(rules.text, room).line_blocks(0.45 * paging.scale.space),
        ]

    if example is None:
        return together(words(width))
    if indent and (beside := stack(*words(width - indent))).height < paging.body.height / 2:
        return [abreast([example, beside], [indent])]
    return together([*words(width), example.spaced(paging.scale.space)])


def _example(
    paging: Paging, example: Puzzle | None, width: float, zoom: float, unsolved: bool
) -> tuple[Block | None, float]:
    if not example:
        return None, 0
    board = reading_footprint(paging.layout, example)
    between = 0.8 * paging.scale.space + paging.scale.text
    side = (width - between) / 2
    unsolved = unsolved and side >= board.across * board.least
    cell = min(board.cell(side if unsolved else width, paging.body.height / 2), zoom * board.wanted)
    return worked_example(paging, example, cell, between, unsolved=unsolved)
