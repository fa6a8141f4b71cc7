"""The pages of hints and lessons. Each deduction is a card: a diagram with its sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.boards import Footprint, place_hint, reading_footprint
from puzzlebook._layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook._layout.flow import (
    Block,
    chapter,
    chapter_height,
    heading_block,
    height_of,
    page_of,
    paginate,
    under,
)
from puzzlebook._layout.page_parts import rule, with_buttons
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part
from puzzlebook._layout.rules import kind_name
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook._model.board import Cell
from puzzlebook._model.steps import LEVELS, Step

_DIAGRAM_SHARE = 0.46
_NARROWEST_TEXT = 9
"""In multiples of the type size."""
_LEAST_SIDE = 3
_NEARLY_ALL = 0.7
_LOCAL_RULES = (
    *("two-exits", "no-loop", "early-finish", "in-order"),
    *("dead-end", "needed-exit", "short-trial", "walled-off"),
    *("forced-exit", "no-ring", "taut-run"),
)
"""The other rules may reason from any clue on the board."""


class Excerpt(NamedTuple):
    rows: range
    cols: range

    @property
    def places(self) -> tuple[Cell, ...]:
        """Holes included."""
        return tuple((row, col) for row in self.rows for col in self.cols)


@dataclass(frozen=True)
class Card:
    puzzle: Puzzle
    step: Step
    excerpt: Excerpt | None
    need: Footprint
    lead: str
    note: str
    """Said quietly before and after the sentence."""


def hint_leaves(job: Job) -> list[PagePlan]:
    return hint_screens(job) if job.on_screen else hint_chapter(job)


def _hinted(job: Job) -> list[tuple[Part, Entry]]:
    return [(part, entry) for part in job.parts for entry in part.entries if entry.puzzle.hints]


def hint_chapter(job: Job) -> list[PagePlan]:
    blocks = [block for part, entry in _hinted(job) for block in _hints_of(job, part, entry)]
    return _under_key(job, Anchor("hints"), blocks) if blocks else []


def hint_screens(job: Job) -> list[PagePlan]:
    if not _hinted(job):
        return []
    first, *rest = [leaf for part, entry in _hinted(job) for leaf in _screens(job, part, entry)]
    bookmarks = (Bookmark(job.say("hints.title")),)
    return [replace(first, anchors=(Anchor("hints"), *first.anchors), bookmarks=bookmarks), *rest]


def lesson_pages(job: Job) -> list[PagePlan]:
    lessons = [lesson for lesson in job.book.lessons if lesson.hints]
    if not lessons:
        return []
    kinds = list(dict.fromkeys(lesson.kind for lesson in lessons))
    lessons.sort(key=lambda lesson: (kinds.index(lesson.kind), LEVELS.index(lesson.hints[0].level)))
    cards = []
    for lesson in lessons:
        step = lesson.hints[0]
        note = f"{kind_name(job, lesson.kind)} · {job.say(f'level.{step.level}')}"
        cards.append(replace(card_for(job, lesson, step), note=note))
    blocks = card_rows(job, cards, chapter_height(job))
    return [with_buttons(job, leaf) for leaf in _under_key(job, Anchor("lessons"), blocks)]


lesson_leaves = lesson_pages


def _under_key(job: Job, anchor: Anchor, blocks: list[Block]) -> list[PagePlan]:
    """A chapter that opens with a key to the diagrams' marks."""
    title, room = job.say(f"{anchor.what}.title"), (job.body.width, job.body.height / 3)
    key = job.setter.fitted(job.say("hints.key"), room, job.scale.small, balanced=False)
    pages = chapter(job, title, [Block(key.height, lambda room, _: key.at(room)), *blocks], anchor)
    first, *rest = [page_of(anchor.what, page, title, job.buttons_room) for page in pages]
    return [replace(first, on_right=True), *rest]


def _screens(job: Job, part: Part, entry: Entry) -> list[PagePlan]:
    """A page to each puzzle, so that a tap spoils no other."""
    top = heading_block(job, job.say("hints.for", number=entry.label), aside=part.name)
    height = chapter_height(job)
    cards = _hint_cards(job, entry.puzzle)
    each = (height - 1.4 * job.scale.space * (len(cards) - 1)) / len(cards)
    links = [
        (job.say("button.puzzle", number=entry.label), Anchor("puzzle", entry.key)),
        (job.say("button.solution"), Anchor("solution", entry.key)),
    ]
    leaves = []
    for page in paginate([screen_card(job, card, each, height) for card in cards], height):
        leaf = page_of("hints", under(top, page), reserve=job.buttons_room)
        leaves.append(with_buttons(job, leaf, links))
    return [replace(leaves[0], anchors=(Anchor("hint", entry.key),)), *leaves[1:]]


def _hints_of(job: Job, part: Part, entry: Entry) -> list[Block]:
    scale = job.scale
    label = " · ".join(filter(None, (entry.label, part.name if part.mark else "")))

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        number = job.setter.line(label, room.less(right=room.width / 4), scale.subheading, "heavy")
        yield number
        yield rule(room.less(left=number.width + 0.6 * scale.space), room.middle[1], 0.6)

    height = CAP_HEIGHT * scale.subheading
    top = Block(height, draw, 1.2 * scale.space, (Anchor("hint", entry.key),), keep=True)
    cards = _hint_cards(job, entry.puzzle)
    room = chapter_height(job) - height - scale.space
    usual = card_rows(job, cards, room)
    # Smaller diagrams are better than a page left half empty.
    half = (room - height - 2 * scale.space) / 2
    each = (half - 1.4 * scale.space * (len(cards) - 1)) / len(cards)
    drafts = (usual, card_rows(job, [shrunk(card, each) for card in cards], room))
    chosen = next((draft for draft in drafts if height_of(draft) <= half + 0.01), usual)
    blocks = []
    # Hints too tall for one page repeat their number.
    for n, page in enumerate(paginate(chosen, room)):
        rows = [replace(page[0], space=0.6 * scale.space), *page[1:]]
        blocks.append(replace(top, anchors=()) if n else top)
        blocks += [replace(row, keep=row is not rows[-1]) for row in rows]
    return blocks


def _hint_cards(job: Job, puzzle: Puzzle) -> list[Card]:
    return [
        card_for(job, puzzle, step, job.say("hints.hardest" if n else "hints.first"))
        for n, step in enumerate(puzzle.hints)
    ]


def shrunk(card: Card, height: float) -> Card:
    """With a diagram no taller than that, if it can still be read."""
    need = card.need
    most = max(1.1 * need.least, height / need.down)
    return replace(card, need=need._replace(wanted=min(need.wanted, most), most=most))


def card_for(job: Job, puzzle: Puzzle, step: Step, lead: str = "") -> Card:
    excerpt = excerpt_for(puzzle, step)
    note = ""
    if excerpt:
        rows, cols = (f"{span.start + 1}–{span.stop}" for span in excerpt)
        note = job.say("hints.where", rows=rows, columns=cols)
    need = reading_footprint(job.layout, puzzle, excerpt.places if excerpt else None)
    return Card(puzzle, step, excerpt, need, lead, note)


def _sentences(job: Job, step: Step) -> list[str]:
    """The rule's name, and why it holds here."""
    return [job.say(f"rule.{step.rule}.{key}", number=step.number) for key in ("name", "why")]


def _text_width(job: Job, card: Card, size: float) -> float:
    """The least that reads well and splits no word."""
    longest = max(" ".join(_sentences(job, card.step)).split(), key=len, default="")
    return max(_NARROWEST_TEXT * size, job.setter.width(longest, size, "bold") + 1)


def card_rows(job: Job, cards: Sequence[Card], height: float) -> list[Block]:
    """Two abreast where the page is wide enough for both."""
    gap, size = 1.4 * job.scale.space, job.scale.small
    half = (job.body.width - gap) / 2
    rows: list[Block] = []
    waiting: Block | None = None
    for card in cards:
        slot = max(_DIAGRAM_SHARE * half, card.need.across * card.need.least)
        if half - slot - job.scale.space < _text_width(job, card, size):
            rows.append(_small(job, card, job.body.width, height, size))
            waiting = None
        elif waiting:
            pair = (waiting, _small(job, card, half, height, size))
            draw = partial(_draw_abreast, pair, gap)
            rows[-1] = Block(max(block.height for block in pair), draw, waiting.space)
            waiting = None
        else:
            waiting = _small(job, card, half, height, size)
            rows.append(replace(waiting, draw=partial(_draw_abreast, (waiting,), gap)))
    return rows


def _draw_abreast(
    blocks: Sequence[Block], gap: float, room: Rect, folios: PageNumbers
) -> Iterator[Box]:
    width = (room.width - gap) / 2
    for n, block in enumerate(blocks):
        yield from block.draw(Rect(room.x + n * (width + gap), room.y, width, block.height), folios)


def _small(job: Job, card: Card, width: float, height: float, size: float) -> Block:
    need = card.need
    slot = min(_DIAGRAM_SHARE * width, 14 * size)
    third = (height - 2.8 * job.scale.space) / 3
    tallest = min(1.1 * slot, max(third, need.down * need.wanted))
    cell = max(need.least, min(1.6 * need.wanted, need.cell(slot, tallest)))
    slot = max(slot, need.across * cell)
    if width - slot - job.scale.space >= _text_width(job, card, size):
        return _beside(job, card, width, slot, min(cell, height / need.down), size)
    return _above(job, card, width, height, need.wanted, size)


def screen_card(job: Job, card: Card, height: float, most_height: float) -> Block:
    """As large as its share of a screen allows, or larger if it could not be read."""
    need, width, size = card.need, job.body.width, job.scale.text
    slot = min(0.56 * width, width - job.scale.space - _text_width(job, card, size))
    beside = need.cell(slot, height)
    words = _words(job, card, width, size).height + 0.8 * job.scale.space
    above = need.cell(width, height - words)
    if beside >= max(need.least, above / 1.25):
        return _beside(job, card, width, slot, beside, size)
    return _above(job, card, width, most_height, max(above, need.least), size)


def _words(job: Job, card: Card, width: float, size: float) -> Block:
    (name, why), paragraph = _sentences(job, card.step), job.setter.paragraph
    quiet = max(job.scale.tiny, 0.85 * size)
    parts = (
        paragraph(card.lead, width, quiet, "regular", QUIET),
        paragraph(name, width, size, "bold"),
        paragraph(why, width, size),
        paragraph(card.note, width, quiet, "regular", QUIET),
    )
    paragraphs = [words for words in parts if words.lines]

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        for words in paragraphs:
            yield from words.at(room)
            room = room.less(top=words.height + 0.5 * size)

    return Block(sum(words.height + 0.5 * size for words in paragraphs) - 0.5 * size, draw)


def _diagram(card: Card, room: Rect, cell: float) -> Box:
    window = card.excerpt.places if card.excerpt else None
    return place_hint(
        card.puzzle, card.step, room._replace(height=card.need.down * cell), cell, window
    )


def _beside(job: Job, card: Card, width: float, slot: float, cell: float, size: float) -> Block:
    indent = slot + job.scale.space
    words = _words(job, card, width - indent, size)

    def draw(room: Rect, folios: PageNumbers) -> Iterator[Box]:
        yield _diagram(card, room._replace(width=slot), cell)
        yield from words.draw(room.less(left=indent), folios)

    return Block(max(words.height, card.need.down * cell), draw, 1.4 * job.scale.space)


def _above(job: Job, card: Card, width: float, height: float, cell: float, size: float) -> Block:
    words = _words(job, card, width, size)
    gap = 0.8 * job.scale.space
    cell = min(cell, card.need.cell(width, height - gap - words.height))

    def draw(room: Rect, folios: PageNumbers) -> Iterator[Box]:
        yield _diagram(card, room, cell)
        yield from words.draw(room.less(top=room.height - words.height), folios)

    return Block(card.need.down * cell + gap + words.height, draw, 1.4 * job.scale.space)


def excerpt_for(puzzle: Puzzle, step: Step) -> Excerpt | None:
    """All that the step touches and the cells next to it, or None for the whole board."""
    board = puzzle.board
    if step.rule not in _LOCAL_RULES:
        return None
    touched = set(step.cells)
    for facts in (step.known, step.supposed, step.conclusion):
        touched.update(cell for edge in facts.on + facts.off for cell in edge)
        touched.update(cell for cell, _ in facts.placed + facts.barred)
    if not touched:
        return None
    rows, cols = zip(*touched, strict=True)
    excerpt = Excerpt(_span(rows, board.rows), _span(cols, board.cols))
    shown = sum(place in board.index for place in excerpt.places)
    return None if shown > _NEARLY_ALL * len(board.cells) else excerpt


def _span(places: tuple[int, ...], side: int) -> range:
    start = max(0, min(min(places) - 1, side - _LEAST_SIDE))
    return range(start, min(side, max(max(places) + 2, _LEAST_SIDE)))
