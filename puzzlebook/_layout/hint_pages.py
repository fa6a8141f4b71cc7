"""The pages of hints, and of the rules of deduction."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.chapters import chapter, chapter_height, heading_block, under
from puzzlebook._layout.flow import Block, height_of, leaf_of, paginate
from puzzlebook._layout.hint_cards import Card, card_for, card_rows, screen_card, shrunk
from puzzlebook._layout.page_parts import rule, with_buttons
from puzzlebook._layout.plan import Anchor, Entry, Folios, Job, Leaf, Part
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook._layout.wording import kind_name
from puzzlebook._model.steps import LEVELS


def hint_leaves(job: Job) -> list[Leaf]:
    hinted = [(part, entry) for part in job.parts for entry in part.entries if entry.puzzle.hints]
    if not hinted:
        return []
    if not job.on_screen:
        blocks = [block for part, entry in hinted for block in _hints_of(job, part, entry)]
        return _under_key(job, Anchor("hints"), blocks)
    first, *rest = [leaf for part, entry in hinted for leaf in _screens(job, part, entry)]
    bookmarks = (Bookmark(job.say("hints.title")),)
    return [replace(first, anchors=(Anchor("hints"), *first.anchors), bookmarks=bookmarks), *rest]


def lesson_leaves(job: Job) -> list[Leaf]:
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


def _under_key(job: Job, anchor: Anchor, blocks: list[Block]) -> list[Leaf]:
    """A chapter that opens with a key to the diagrams' marks."""
    title, room = job.say(f"{anchor.what}.title"), (job.body.width, job.body.height / 3)
    key = job.setter.fitted(job.say("hints.key"), room, job.scale.small, balanced=False)
    pages = chapter(job, title, [Block(key.height, lambda room, _: key.at(room)), *blocks], anchor)
    first, *rest = [leaf_of(anchor.what, page, title, job.buttons_room) for page in pages]
    return [replace(first, on_right=True), *rest]


def _screens(job: Job, part: Part, entry: Entry) -> list[Leaf]:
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
        leaf = leaf_of("hints", under(top, page), reserve=job.buttons_room)
        leaves.append(with_buttons(job, leaf, links))
    return [replace(leaves[0], anchors=(Anchor("hint", entry.key),)), *leaves[1:]]


def _hints_of(job: Job, part: Part, entry: Entry) -> list[Block]:
    scale = job.scale
    label = " · ".join(filter(None, (entry.label, part.name if part.mark else "")))

    def draw(room: Rect, _: Folios) -> Iterator[Box]:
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
