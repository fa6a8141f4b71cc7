"""Fits one deduction into a given room, as a card: a diagram with its words beside or below it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from puzzlebook._layout.boards.footprints import place, reading_footprint
from puzzlebook._layout.boxes import Box, Link, Rect
from puzzlebook._layout.pages.flow import Block, line_blocks, side_by_side, stack, text_block
from puzzlebook._layout.pages.paging import Anchor, PageNumbers, Paging
from puzzlebook._layout.settings.scale import TAP
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step

COORDINATES = 1.5
"""The room for the letters above a diagram and the numbers to its left, in least type sizes."""
_DIAGRAM_SHARE = 0.3
_LEADING = 1.22
_NARROWEST_TEXT = 12
"""In type sizes."""


@dataclass(frozen=True)
class Card:
    puzzle: Puzzle
    step: Step
    """What the diagram shows."""
    title: str
    texts: tuple[str, ...]
    """The same words at different lengths, the fullest first."""
    note: str = ""
    """Said quietly below."""
    lesson: Anchor | None = None
    """Where its rule is explained."""


class Excerpt(NamedTuple):
    rows: range
    cols: range

    @property
    def places(self) -> tuple[Cell, ...]:
        """Holes included."""
        return tuple((row, col) for row in self.rows for col in self.cols)


class _View(NamedTuple):
    """A diagram's part of the board, its width of cell, and its size with the coordinates."""

    window: tuple[Cell, ...] | None
    cell: float
    width: float
    height: float
    is_clear: bool
    """False if it had to be larger than its room, or smaller than is comfortable."""


def excerpts(puzzle: Puzzle, step: Step) -> Iterator[Excerpt]:
    """Ever smaller parts of the board, from all of it down to the cells that the step touches."""
    rows, cols = range(puzzle.board.rows), range(puzzle.board.cols)
    yield Excerpt(rows, cols)
    if not puzzle.traits.is_local(step):
        return
    touched = [cell for each in step.unfolded() for cell in _touched(each)]
    if not touched:
        return
    (top, *_, bottom), (left, *_, right) = (sorted(2 * side) for side in zip(*touched, strict=True))
    while True:
        margins = [top - rows[0], rows[-1] - bottom, left - cols[0], cols[-1] - right]
        if max(margins) <= 1:
            return
        side = margins.index(max(margins))
        rows = rows[1:] if side == 0 else rows[:-1] if side == 1 else rows
        cols = cols[1:] if side == 2 else cols[:-1] if side == 3 else cols
        yield Excerpt(rows, cols)


def _touched(step: Step) -> list[Cell]:
    """Bookkeeping crosses are left out: they lie beside these cells."""
    if not step.reason:
        return []
    named = [cell for some in step.reason.cells for cell in some]
    return [*step.cells, *step.squares, *named, *step.supposed.cells, *step.conclusion.cells]


def card_block(paging: Paging, card: Card, width: float, height: float, size: float) -> Block:
    """The card in the clearest form that fits the room, or else in its shortest form."""
    drafts = []
    for text in card.texts:
        forms = [_above(paging, card, text, width, height, size)]
        forms += _beside(paging, card, text, width, height, size)
        fitting = [(v, b) for v, b in forms if v.is_clear and b.height <= height + 0.01]
        if fitting:
            view, block = max(fitting, key=lambda form: (not form[0].window, form[0].cell))
            if not view.window or text is card.texts[-1]:
                return block
        drafts += forms
    fitting = [(view, block) for view, block in drafts if block.height <= height + 0.01]
    if fitting:
        return max(fitting, key=lambda form: form[0].cell)[1]
    return min((block for _, block in drafts), key=lambda block: block.height)


def facing_cards(paging: Paging, cards: Sequence[Card], height: float, size: float) -> Block | None:
    """Two cards as diagram, both texts, diagram. None if the page is too narrow for that."""
    width, between = paging.body.width, 0.9 * size
    least_text = max(_text_width(paging, card, size) for card in cards)
    side = min(_DIAGRAM_SHARE * width, (width - least_text) / 2 - between)
    views = [_view(paging, card, side, height) for card in cards]
    middle = width - sum(view.width + between for view in views)
    if middle < least_text:
        return None
    titled = [
        replace(card, title=paging.say(key, title=card.title))
        for card, key in zip(cards, ("hints.left", "hints.right"), strict=True)
    ]
    for length in (0, -1):
        first, second = (_words(paging, card, card.texts[length], middle, size) for card in titled)
        words = stack(first, replace(second, space=0.9 * size))
        if words.height <= height:
            break
    if words.height > height:
        # The diagrams may as well use the height that the words take.
        taller = [
            _view(paging, c, v.width, words.height) for c, v in zip(cards, views, strict=True)
        ]
        views = [max(pair, key=lambda view: view.cell) for pair in zip(views, taller, strict=True)]
    left, right = (_diagram(paging, card, view) for card, view in zip(cards, views, strict=True))
    indent = views[0].width + between
    return side_by_side(
        left, side_by_side(words, right, middle + between, between), indent, between
    )


def flowing_card(paging: Paging, card: Card, height: float, size: float) -> list[Block]:
    """For a card that no page can hold: its words may run on to the next."""
    width = paging.body.width
    diagram = _diagram(paging, card, _view(paging, card, width, 0.6 * height))
    title = replace(_title(paging, card, width, size), space=0.6 * paging.scale.space, keep=True)
    words = paging.setter.paragraph(card.texts[-1], width, size)
    return [diagram, title, *line_blocks(words, 0.45 * size)]


def has_room(paging: Paging, card: Card, width: float, size: float) -> bool:
    """True if the card's words and its smallest diagram can be read in this width."""
    return _view(paging, card, 0, 0).width <= width >= _text_width(paging, card, size)


def _text_width(paging: Paging, card: Card, size: float) -> float:
    longest = paging.setter.widest_word(f"{card.title} {card.texts[0]}", size, "bold")
    return max(_NARROWEST_TEXT * size, longest + 1)


def _view(paging: Paging, card: Card, width: float, height: float) -> _View:
    """As much of the board as the room shows comfortably."""
    margin = COORDINATES * paging.layout.min_text
    need = reading_footprint(paging.layout, card.puzzle)
    # The numbers of forced lines stand between the cells, and need room there.
    is_crowded = bool(card.step.chain) and not card.puzzle.traits.look.dashes
    clear = (1.5 if is_crowded else 1.1) * need.least
    for n, excerpt in enumerate(excerpts(card.puzzle, card.step)):
        window = excerpt.places if n else None
        across, down = reading_footprint(paging.layout, card.puzzle, window)[:2]
        cell = min((width - margin) / across, (height - margin) / down, need.most)
        if cell >= clear:
            break
    least = need.least
    if is_crowded:
        whole_page = min(
            (paging.body.width - margin) / across, (paging.body.height / 2 - margin) / down
        )
        least = max(least, min(clear, whole_page))
    cell = max(least, min(cell, 1.4 * clear) if window else cell)
    return _View(window, cell, across * cell + margin, down * cell + margin, cell >= clear)


def _diagram(paging: Paging, card: Card, view: _View) -> Block:
    margin = COORDINATES * paging.layout.min_text

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        frame = room.centred(view.width, view.height)
        board = place(card.puzzle, "hint", frame.less(margin, margin), view.cell, view.window)
        yield replace(board, frame=frame, step=card.step, shaded=card.step.shaded)

    return Block(view.height, draw)


def _title(paging: Paging, card: Card, width: float, size: float) -> Block:
    """The rule's name, which leads to its lesson: by a page number, or on a screen by a link."""
    tiny, numbered = paging.scale.tiny, card.lesson and paging.style.page_numbers
    reserved = (
        paging.setter.width(paging.say("hints.page", page=888), tiny) + size if numbered else 0
    )
    title = paging.setter.paragraph(card.title, width - reserved, size, "bold")

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from title.at(room.less(right=reserved))
        page = numbers.get(card.lesson) if card.lesson else None
        if page and numbered:
            row, text = room._replace(height=0.72 * size), paging.say("hints.page", page=page)
            yield paging.setter.line(text, row, tiny, "regular", "right", paging.palette.quiet)
        elif page and paging.on_screen:
            yield Link(room._replace(height=TAP), page)

    return Block(title.height, draw)


def _unbroken(text: str) -> str:
    """No line ends inside the name of a step, such as B2–C2."""
    return text.replace("–", "–\N{WORD JOINER}")


def _words(paging: Paging, card: Card, text: str, width: float, size: float) -> Block:
    paragraph, quiet = paging.setter.paragraph, max(paging.scale.tiny, 0.85 * size)
    return stack(
        _title(paging, card, width, size),
        text_block(replace(paragraph(_unbroken(text), width, size), leading=_LEADING), 0.4 * size),
        text_block(paragraph(card.note, width, quiet, "regular", paging.palette.quiet), 0.5 * size),
    )


def _above(
    paging: Paging, card: Card, text: str, width: float, height: float, size: float
) -> tuple[_View, Block]:
    words, between = _words(paging, card, text, width, size), 0.75 * size
    view = _view(paging, card, width, height - words.height - between)
    return view, stack(_diagram(paging, card, view), replace(words, space=between))


def _beside(
    paging: Paging, card: Card, text: str, width: float, height: float, size: float
) -> list[tuple[_View, Block]]:
    """Nothing if the words would be too narrow."""
    most = min(0.55 * width, width - size - _text_width(paging, card, size))
    view = _view(paging, card, most, height)
    if view.width > most + 0.01:
        return []
    words = _words(paging, card, text, width - view.width - size, size)
    return [(view, side_by_side(_diagram(paging, card, view), words, view.width + size, size))]
