"""One deduction as a card: a small diagram with its sentence beside or below it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.boards import Need, place_hint, reading_need
from puzzlebook._layout.boxes import QUIET, Box, Rect
from puzzlebook._layout.excerpts import Excerpt, excerpt_for
from puzzlebook._layout.flow import Block
from puzzlebook._layout.plan import Folios, Job
from puzzlebook._model.steps import Step

_DIAGRAM_SHARE = 0.46
_NARROWEST_TEXT = 9
"""In multiples of the type size."""


@dataclass(frozen=True)
class Card:
    puzzle: Puzzle
    step: Step
    excerpt: Excerpt | None
    need: Need
    lead: str
    note: str
    """Said quietly before and after the sentence."""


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
    need = reading_need(job.layout, puzzle, excerpt.places if excerpt else None)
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


def _draw_abreast(blocks: Sequence[Block], gap: float, room: Rect, folios: Folios) -> Iterator[Box]:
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
        paragraph(card.lead, width, quiet, grey=QUIET),
        paragraph(name, width, size, "bold"),
        paragraph(why, width, size),
        paragraph(card.note, width, quiet, grey=QUIET),
    )
    paragraphs = [words for words in parts if words.lines]

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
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

    def draw(room: Rect, folios: Folios) -> Iterator[Box]:
        yield _diagram(card, room._replace(width=slot), cell)
        yield from words.draw(room.less(left=indent), folios)

    return Block(max(words.height, card.need.down * cell), draw, 1.4 * job.scale.space)


def _above(job: Job, card: Card, width: float, height: float, cell: float, size: float) -> Block:
    words = _words(job, card, width, size)
    gap = 0.8 * job.scale.space
    cell = min(cell, card.need.cell(width, height - gap - words.height))

    def draw(room: Rect, folios: Folios) -> Iterator[Box]:
        yield _diagram(card, room, cell)
        yield from words.draw(room.less(top=room.height - words.height), folios)

    return Block(card.need.down * cell + gap + words.height, draw, 1.4 * job.scale.space)
