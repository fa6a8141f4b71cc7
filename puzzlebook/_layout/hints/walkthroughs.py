"""How to solve: for each kind a small puzzle in a few pictures, and then its harder ideas."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards.footprints import lettered, reading_footprint
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.pages.flow import (
    Block,
    Pages,
    chapter_height,
    heading_block,
    height_of,
    line_blocks,
    page_of,
    paginate,
    shortest,
    side_by_side,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.pages.furniture import with_buttons
from puzzlebook._layout.pages.paging import Anchor, PageNumbers, PagePlan, Paging
from puzzlebook._layout.pages.rules import game_name
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step
from puzzlebook._teach.hint_text import picture_text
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
    pages: Pages = []
    for puzzle in paging.book.walkthroughs:
        ideas = [_ideas(paging, puzzle.kind, share) for share in _IDEA_SHARES]
        solves = (_walkthrough(paging, puzzle, share) for share in _PICTURE_SHARES)
        drafts = ([*solved, *each] for solved in solves for each in ideas)
        first_page, *others = shortest(paginate(blocks, height) for blocks in drafts)
        # A kind shares a page only if all of it fits there.
        if pages and not others and height_of(pages[-1] + first_page) <= height:
            pages[-1] += first_page
        else:
            pages += [first_page, *others]
    top, bare = heading_block(paging, title), paging.style.running_head
    first, *rest = [
        page_of("lessons", page if n and bare else under(top, page), title, stretch=False)
        for n, page in enumerate(pages)
    ]
    first = replace(first.opening(Anchor("lessons"), title), on_right=True)
    return [with_buttons(paging, plan) for plan in (first, *rest)]


def _walkthrough(paging: Paging, puzzle: Puzzle, share: float) -> list[Block]:
    scale, width, name = paging.scale, paging.body.width, game_name(paging, puzzle)
    game = paging.games.get((puzzle.kind, puzzle.board.grid, ()), (0, [puzzle]))[1]
    rule = kind_named(puzzle.kind).full_rule(game, paging.book.phrases)
    text = f"{rule} {paging.say('lessons.small')}".replace("。 ", "。")
    words = paging.paragraph(text, min(width, _WIDEST_TEXT * scale.text), scale.text, "prose")
    title = paging.paragraph(name, width, scale.subheading, "title", paging.palette.accent)
    top = replace(text_block(title, 2 * scale.space), bookmarks=(Bookmark(name, 1),), keep=True)
    return [top, *line_blocks(words, 0.5 * scale.space), *_pictures(paging, puzzle, share)]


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
            text = picture_text(puzzle, step, paging.book.phrases)
        else:
            text = paging.say(last if last in paging.book.phrases else "walk.last")
        words = paging.paragraph(text, width - indent, scale.small, "prose")

        def caption(room: Rect, _: PageNumbers) -> Iterator[Box]:
            row, accent = room._replace(height=CAP_HEIGHT * scale.small), paging.palette.accent
            yield paging.setter.line(str(n), row, scale.small, "heavy", "left", accent)
            yield from words.at(room.less(left=indent))

        diagram, _ = _diagram(paging, puzzle, step, share * width)
        return stack(diagram, Block(words.height, caption, 0.7 * scale.small))

    pictures = [picture(n, step) for n, step in enumerate(steps, 1)]
    for start in range(0, len(pictures), across):
        yield replace(
            _abreast(pictures[start : start + across], width, between), space=1.4 * scale.space
        )


def _ideas(paging: Paging, kind: str, share: float) -> list[Block]:
    scale, width = paging.scale, paging.body.width
    lessons = [lesson for lesson in paging.book.lessons if lesson.kind == kind]
    if not lessons:
        return []
    name = paging.paragraph(paging.say("lessons.harder"), width, scale.text, "bold")
    top = [text_block(name, 1.5 * scale.space)]
    if any(lesson.hints[0].supposed for lesson in lessons):
        key = paging.paragraph(paging.say("hints.key"), width, scale.small, "prose")
        top.append(text_block(key, 0.4 * scale.space))
    most = min(share * chapter_height(paging), 0.42 * width)
    diagrams = [_diagram(paging, lesson, lesson.hints[0], most) for lesson in lessons]
    indent = max(used for _, used in diagrams) + scale.space
    ideas = [
        block
        for lesson, (diagram, _) in zip(lessons, diagrams, strict=True)
        for block in _idea(paging, lesson, diagram, indent)
    ]
    return [replace(stack(*top), keep=True), *ideas]


def _idea(paging: Paging, lesson: Puzzle, diagram: Block, indent: float) -> list[Block]:
    """Its picture, with its words at the side if there is room."""
    scale, width = paging.scale, paging.body.width
    is_beside = width - indent >= _NARROWEST_TEXT * scale.small
    measure = min(width - indent * is_beside, _WIDEST_TEXT * scale.small)
    name, *texts = lesson_text(lesson, paging.book.phrases, paging.book.language)
    words = [text_block(paging.paragraph(name, measure, scale.small, "bold"), scale.space)]
    for text in texts:
        # No line ends inside the name of a step, such as B2–C2.
        unbroken = text.replace("–", "–\N{WORD JOINER}").replace("。 ", "。")
        paragraph = paging.paragraph(unbroken, measure, scale.small, "prose")
        words += line_blocks(paragraph, 0.5 * scale.small)
    if not is_beside or height_of(words) > 0.8 * chapter_height(paging):
        words.insert(1, replace(diagram, space=0.5 * scale.small))
        return [*(replace(block, keep=True) for block in words[:-1]), words[-1]]
    return [replace(side_by_side(diagram, stack(*words), indent), space=1.2 * scale.space)]


def _diagram(paging: Paging, puzzle: Puzzle, step: Step, most: float) -> tuple[Block, float]:
    """A step on its board, and the width that it takes: `most`, unless it could not be read."""
    board, edge = reading_footprint(paging.layout, puzzle), paging.scale.coordinates
    # The numbers of forced steps stand between the cells, and need room there.
    least = board.least * (1.3 if step.chain else 1)
    least = min(least, board.cell(paging.body.width - edge, 0.7 * chapter_height(paging)))
    cell = max(least, min((most - edge) / board.across, _CELL * paging.scale.text))
    width, height = board.across * cell + edge, board.down * cell + edge

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        placed = lettered(puzzle, "hint", Rect(room.x, room.y, width, height), cell, edge)
        yield replace(placed, step=step, shaded=step.shaded)

    return Block(height, draw), width


def _abreast(blocks: Sequence[Block], width: float, between: float) -> Block:
    first, *rest = blocks
    if not rest:
        return first
    return side_by_side(first, _abreast(rest, width, between), width + between, between)
