"""How to solve: for each kind a small puzzle in a few pictures, and then its harder ideas."""

from collections.abc import Iterator

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import Anchor, Block, PagePlan, abreast, height_of, stack
from puzzlebook._layout.boards.footprints import board_block, reading_footprint
from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.hints.steps import unbroken
from puzzlebook._layout.pages.furniture import chapter_height, heading, with_buttons
from puzzlebook._layout.pages.paging import Paging, once_per_paging
from puzzlebook._layout.pages.rules import game_name
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._layout.text.typesetter import in_sentences
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step
from puzzlebook._teach.hint_text import HintText
from puzzlebook._teach.lesson_text import lesson_text

_NARROWEST_PICTURE, _NARROWEST_TEXT, _WIDEST_TEXT = 11, 16, 42
_CELL = 2.5
"""These are in type sizes."""
_PICTURE_SHARES = (1, 0.75)
"""Of a column's width. The smaller is taken where it saves a page, as in large print."""
_IDEA_SHARES = (0.28, 0.22, 0.17)
"""Of the page's height, for an idea's picture. A smaller one is taken if that saves a page."""


def walkthrough_pages(paging: Paging) -> list[PagePlan]:
    if not (paging.layout.has_walkthroughs and paging.book.walkthroughs):
        return []
    title, height = paging.say("lessons.title"), chapter_height(paging)
    pages: blocks.Pages = []
    for puzzle in paging.book.walkthroughs:
        solves = (_walkthrough(paging, puzzle, share) for share in _PICTURE_SHARES)
        drafts = (each + _ideas(paging, puzzle.kind, n) for each in solves for n in _IDEA_SHARES)
        first_page, *others = blocks.shortest(blocks.paginate(each, height) for each in drafts)
        # A kind shares a page only if all of it fits there.
        if pages and not others and height_of(pages[-1] + first_page) <= height:
            pages[-1] += first_page
        else:
            pages += [first_page, *others]
    top, bare = heading(paging, title), paging.traits.running_head
    pages = [page if n and bare else blocks.under(top, page) for n, page in enumerate(pages)]
    plans = [with_buttons(paging, blocks.page_of("lessons", page, title)) for page in pages]
    return blocks.as_chapter(plans, Anchor("lessons"), title, on_right=True)


def _walkthrough(paging: Paging, puzzle: Puzzle, share: float) -> list[Block]:
    scale, width, name = paging.scale, paging.body.width, game_name(paging, puzzle)
    game = paging.games.get((puzzle.kind, puzzle.board.grid, ()), [puzzle])
    rule = kind_named(puzzle.kind).full_rule(game, paging.book.phrases)
    text = in_sentences(rule, paging.say("lessons.small"))
    words = paging.prose.paragraph(text, min(width, _WIDEST_TEXT * scale.text))
    title = paging.title(scale.subheading).paragraph(name, width).block(2 * scale.space)
    top = title._replace(bookmarks=(Bookmark(name, 1),), keep=True)
    return [top, *words.line_blocks(0.5 * scale.space), *_pictures(paging, puzzle, share)]


def _pictures(paging: Paging, puzzle: Puzzle, share: float) -> Iterator[Block]:
    """In rows that are all full, where the page is wide enough to choose."""
    scale, steps, between = paging.scale, puzzle.steps, 1.2 * paging.scale.space
    board = reading_footprint(paging.layout, puzzle)
    least = max(_NARROWEST_PICTURE * scale.small, board.across * board.least + scale.coordinates)
    most = max(1, min(4, int((paging.body.width + between) / (least + between))))
    across = next((n for n in range(most, 1, -1) if len(steps) % n == 0), most)
    width = (paging.body.width + between) / across - between
    indent = scale.coordinates + 0.2 * scale.small
    last = f"walk.{puzzle.kind}.last"

    def picture(n: int, step: Step) -> Block:
        if n < len(steps):
            text = HintText(puzzle, paging.book.phrases, paging.book.language).picture_text(step)
        else:
            text = paging.say(last if last in paging.book.phrases else "walk.last")
        words = paging.prose.sized(scale.small).paragraph(text, width - indent).block()
        heavy = paging.setter(scale.small, "heavy", paging.palette.accent)
        number = Block(CAP_HEIGHT * scale.small, lambda room, _: [heavy.line(str(n), room)])
        caption = abreast([number, words], [indent]).spaced(0.7 * scale.small)
        return stack(_diagram(paging, puzzle, step, share * width)[0], caption)

    pictures = [picture(n, step) for n, step in enumerate(steps, 1)]
    for start in range(0, len(pictures), across):
        row = abreast(pictures[start : start + across], [width] * across, between)
        yield row.spaced(1.4 * scale.space)


@once_per_paging
def _ideas(paging: Paging, kind: str, share: float) -> list[Block]:
    scale, width = paging.scale, paging.body.width
    lessons = [lesson for lesson in paging.book.lessons if lesson.kind == kind]
    if not lessons:
        return []
    name = paging.bold.paragraph(paging.say("lessons.harder"), width)
    key = paging.say("hints.key") if any(lesson.hints[0].supposed for lesson in lessons) else ""
    words = paging.prose.sized(scale.small).paragraph(key, width)
    top = stack(name.block(1.5 * scale.space), words.block(0.4 * scale.space))
    ideas = [top._replace(keep=True)]
    most = min(share * chapter_height(paging), 0.42 * width)
    diagrams = [_diagram(paging, lesson, lesson.hints[0], most) for lesson in lessons]
    indent = max(used for _, used in diagrams) + scale.space
    for lesson, (diagram, _) in zip(lessons, diagrams, strict=True):
        ideas += _idea(paging, lesson, diagram, indent)
    return ideas


def _idea(paging: Paging, lesson: Puzzle, diagram: Block, indent: float) -> list[Block]:
    """Its picture, with its words at the side if there is room."""
    scale, width = paging.scale, paging.body.width
    is_beside = width - indent >= _NARROWEST_TEXT * scale.small
    measure = min(width - indent * is_beside, _WIDEST_TEXT * scale.small)
    name, *texts = lesson_text(lesson, paging.book.phrases, paging.book.language)
    words = [paging.bold.sized(scale.small).paragraph(name, measure).block(scale.space)]
    for text in map(unbroken, texts):
        lines = paging.prose.sized(scale.small).paragraph(text, measure)
        words += lines.line_blocks(0.5 * scale.small)
    if not is_beside or height_of(words) > 0.8 * chapter_height(paging):
        return blocks.together([words[0], diagram.spaced(0.5 * scale.small), *words[1:]])
    return [abreast([diagram, stack(*words)], [indent]).spaced(1.2 * scale.space)]


def _diagram(paging: Paging, puzzle: Puzzle, step: Step, most: float) -> tuple[Block, float]:
    """A step on its board, and the width that it takes: `most`, unless it could not be read."""
    board, edge = reading_footprint(paging.layout, puzzle), paging.scale.coordinates
    # The numbers of forced steps stand between the cells, and need room there.
    least = board.least * (1.3 if step.chain else 1)
    least = min(least, board.cell(paging.body.width - edge, 0.7 * chapter_height(paging)))
    cell = max(least, min((most - edge) / board.across, _CELL * paging.scale.text))
    return board_block(puzzle, "hint", cell, edge, step), board.across * cell + edge
