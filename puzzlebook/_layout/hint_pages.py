"""The pages of hints, and of the lessons that explain each rule of deduction once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.flow import (
    Block,
    Pages,
    chapter,
    chapter_height,
    gap,
    heading_block,
    height_of,
    page_of,
    paginate,
    side_by_side,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.hint_cards import Card, card_block, facing_cards, flowing_card, has_room
from puzzlebook._layout.page_parts import rule, with_buttons
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part, once_per_job
from puzzlebook._layout.rules import kind_name
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._teach.migration import current_hints
from puzzlebook._teach.step_text import StepText, pointer_view

_LEADS = ("hints.first", "hints.hardest", "hints.next")
_PUZZLES_A_PAGE = 3
_PUZZLE_HEIGHT = 16
_LESSON_HEIGHT = 10
"""What a puzzle's hints, and a lesson, would like on paper, in type sizes."""


def lesson_pages(job: Job) -> list[PagePlan]:
    if not _lessons(job):
        return []
    size, height = _small(job), chapter_height(job)
    blocks = [text_block(job.setter.paragraph(_key(job), job.body.width, size))]
    each = _share(job, height, max(1, round(height / (_LESSON_HEIGHT * size))))
    for n, lesson in enumerate(_lessons(job), 1):
        step, words = lesson.hints[0], _words(job, lesson)
        example = "" if words.is_general(step) else f"\n{words.brief(step)}"
        note = f"{kind_name(job, lesson.kind)} · {job.say(f'level.{step.level}')}"
        card = Card(lesson, step, words.name(step), (words.rule(step) + example,), note)
        first, *rest = _full_width(job, card, each, size)
        blocks += [replace(first, anchors=(Anchor("lessons", n),)), *rest]
    pages = chapter(job, job.say("lessons.title"), blocks, Anchor("lessons"))
    return [with_buttons(job, plan) for plan in _chapter_plans(job, "lessons", pages)]


def hint_chapter(job: Job) -> list[PagePlan]:
    """For paper: at least three puzzles to a page, unless the layout counts its hints."""
    hinted, title = _hinted(job), job.say("hints.title")
    if not hinted:
        return []
    if count := job.layout.hints_per_page:
        labelled = [
            (replace(card, title=f"{entry.label} · {card.title}"), None if n else entry)
            for _, entry in hinted
            for n, card in enumerate(_cards(job, entry.puzzle))
        ]
        pages = [under(heading_block(job, title), page) for page in _tiled(job, labelled, count)]
    else:
        pages = _compact_pages(job, hinted, title)
    pages[0][0] = replace(pages[0][0], anchors=(Anchor("hints"),), bookmarks=(Bookmark(title),))
    return _chapter_plans(job, "hints", pages)


def hint_screens(job: Job) -> list[PagePlan]:
    """One hint to a page by default, and never two puzzles, so that a tap spoils nothing else."""
    plans: list[PagePlan] = []
    for part, entry in _hinted(job):
        top = heading_block(job, job.say("hints.for", number=entry.label), aside=part.name)
        back = (job.say("button.puzzle", number=entry.label), Anchor("puzzle", entry.key))
        cards = [(card, None if n else entry) for n, card in enumerate(_cards(job, entry.puzzle))]
        pages = _tiled(job, cards, job.layout.hints_per_page or 1)
        for page in pages:
            plan = page_of("hints", under(top, page), reserve=job.buttons_room)
            plan = replace(plan, anchors=(*plan.anchors, Anchor("hint page", len(plans))))
            onward = (job.say("button.next-hint"), Anchor("hint page", len(plans) + 1))
            if page is pages[-1]:
                onward = (job.say("button.solution"), Anchor("solution", entry.key))
            plans.append(with_buttons(job, plan, [back, onward]))
    if plans:
        anchors, bookmark = (Anchor("hints"), *plans[0].anchors), Bookmark(job.say("hints.title"))
        plans[0] = replace(plans[0], anchors=anchors, bookmarks=(bookmark,))
    return plans


def _hinted(job: Job) -> list[tuple[Part, Entry]]:
    return [(part, entry) for part in job.parts for entry in part.entries if entry.puzzle.hints]


@once_per_job
def _lessons(job: Job) -> list[Puzzle]:
    """By kind, and from easy to hard."""
    lessons = [lesson for lesson in job.book.lessons if lesson.hints]
    kinds = list(dict.fromkeys(lesson.kind for lesson in lessons))
    return sorted(lessons, key=lambda p: (kinds.index(p.kind), LEVELS.index(p.hints[0].level)))


def _key(job: Job) -> str:
    return f"{job.say('hints.key')} {job.say('hints.cells')}"


def _chapter_plans(job: Job, role: str, pages: Pages) -> list[PagePlan]:
    first, *rest = [
        page_of(role, page, job.say(f"{role}.title"), job.buttons_room) for page in pages
    ]
    return [replace(first, on_right=True), *rest]


def _words(job: Job, puzzle: Puzzle) -> StepText:
    return StepText(puzzle, job.book.phrases, job.book.language)


def _cards(job: Job, puzzle: Puzzle) -> list[Card]:
    # A message's letters would lie under the known lines.
    puzzle = replace(puzzle, letters=())
    words, hints = _words(job, puzzle), current_hints(puzzle)
    taught = {lesson.hints[0].rule: n for n, lesson in enumerate(_lessons(job), 1)}
    cards = []
    for n, step in enumerate(hints):
        lead = job.say(_LEADS[min(n, 2)])
        note = f"{lead} · {n + 1}/{len(hints)}"
        lesson = Anchor("lessons", taught[step.rule]) if step.rule in taught else None
        if step.pointer:
            shown, texts = pointer_view(puzzle, step), [words.pointer(step)]
        else:
            shown, texts = step, [words.full(step), words.brief(step)]
        title = words.name(step)
        cards.append(Card(puzzle, shown, title, tuple(dict.fromkeys(texts)), note, lesson))
    return cards


def _small(job: Job) -> float:
    return max(job.layout.min_text, 0.78 * job.scale.text) if not job.on_screen else job.scale.small


def _share(job: Job, height: float, count: int) -> float:
    """The height of each of so many rows."""
    return (height - job.scale.space * (count - 1)) / count


def _full_width(job: Job, card: Card, height: float, size: float) -> list[Block]:
    block, page = card_block(job, card, job.body.width, height, size), chapter_height(job)
    first, *rest = [block] if block.height <= page + 0.01 else flowing_card(job, card, page, size)
    return [replace(first, space=job.scale.space), *rest]


def _abreast(job: Job, cards: Sequence[Card], height: float, size: float) -> Block | None:
    """One or two cards in a row, each in half of it. None if that is too narrow."""
    between = 1.2 * job.scale.space
    half = (job.body.width - between) / 2
    if not all(has_room(job, card, half, size) for card in cards):
        return None
    left, right, *_ = [*(card_block(job, card, half, height, size) for card in cards), gap()]
    row = side_by_side(left, right, half + between, between)
    return replace(row, space=job.scale.space) if row.height <= chapter_height(job) else None


def _tiled(job: Job, cards: Sequence[tuple[Card, Entry | None]], count: int) -> Pages:
    """At most `count` cards to a page. A card with an entry is the one that its puzzle links to."""
    height, size = chapter_height(job), job.scale.text if count < 3 else _small(job)
    across = 2 if count > 3 and not job.on_screen else 1
    pages: Pages = []
    for start in range(0, len(cards), count):
        some, blocks = cards[start : start + count], []
        each = _share(job, height, ceil((len(some) if job.on_screen else count) / across))
        for at in range(0, len(some), across):
            row, entries = zip(*some[at : at + across], strict=True)
            pair = _abreast(job, row, each, size) if across == 2 else None
            if pair:
                blocks.append(replace(pair, anchors=_anchors(entries)))
                continue
            for card, entry in some[at : at + across]:
                first, *rest = _full_width(job, card, each, size)
                blocks += [replace(first, anchors=_anchors([entry])), *rest]
        pages += paginate(blocks, height)
    return pages


def _anchors(entries: Sequence[Entry | None]) -> tuple[Anchor, ...]:
    return tuple(Anchor("hint", entry.key) for entry in entries if entry)


def _compact_pages(job: Job, hinted: Sequence[tuple[Part, Entry]], title: str) -> Pages:
    top, height = heading_block(job, title), chapter_height(job)
    # Under a running head, only the first page has the heading.
    later = height + top.height * job.style.running_head
    count = max(_PUZZLES_A_PAGE, round(later / (_PUZZLE_HEIGHT * _small(job))))
    key = "" if _lessons(job) else _key(job)
    pages: Pages = [
        [text_block(job.setter.paragraph(key, job.body.width, _small(job)))] if key else []
    ]
    quiet, thin = job.palette.quiet, job.layout.min_line
    line = Block(0, lambda room, _: [rule(room, room.y, quiet, thin)], job.scale.space / 2)
    for part, entry in hinted:
        room = height if len(pages) == 1 else later
        each = _share(job, room, count)
        blocks = _compact(job, part, entry, each, _share(job, room, _PUZZLES_A_PAGE) - each + 0.01)
        # A little less room may keep it from leaving the foot of a page empty.
        left = room - height_of(pages[-1]) - job.scale.space
        if 0.75 * each < left < height_of(blocks):
            shorter = _compact(job, part, entry, left, 0.01)
            blocks = shorter if height_of(shorter) <= left + 0.01 else blocks
        if height_of([*pages[-1], line, *blocks]) <= room + 0.01:
            pages[-1] += [line, *blocks] if pages[-1] else blocks
        else:
            pages = [*filter(None, pages), *paginate(blocks, height)]
    bare = job.style.running_head
    return [page if n and bare else under(top, page) for n, page in enumerate(pages)]


def _compact(job: Job, part: Part, entry: Entry, height: float, slack: float) -> list[Block]:
    """A puzzle's number and where to look, above its other hints, in a height or a little more."""
    size, hints = _small(job), entry.puzzle.hints
    cards = _cards(job, entry.puzzle)
    # The order says which hint is which. A spec's own words for that are printed all the same.
    if hints[0].pointer and not any(map(_words(job, entry.puzzle).is_reworded, _LEADS)):
        cards = [replace(card, note="") for card in cards]
    pointer = cards.pop(0).texts[0] if hints[0].pointer else ""
    top = _puzzle_heading(job, part, entry, pointer)
    room, below = height - top.height - 0.5 * size, 0.5 * size
    each = _share(job, room, len(cards)) if len(cards) > 1 else room

    def drafts() -> Iterator[list[Block]]:
        if len(cards) == 2:
            yield from ([row] for row in [facing_cards(job, cards, room, size)] if row)
            yield from ([row] for row in [_abreast(job, cards, room, size)] if row)
        yield [block for card in cards for block in _full_width(job, card, each, size)]

    rows = next((draft for draft in drafts() if height_of(draft) <= room + slack), None)
    rows = rows or min(drafts(), key=height_of)
    return [top, *(replace(row, space=below) for row in rows[:1]), *rows[1:]]


def _puzzle_heading(job: Job, part: Part, entry: Entry, pointer: str) -> Block:
    """The puzzle's number, and beside it where to look."""
    scale, size, width = job.scale, _small(job), job.body.width
    label = " · ".join(filter(None, (entry.label, part.mark_first if part.mark else "")))
    indent = min(0.45 * width, job.setter.width(label, scale.text, "heavy") + size)
    height = CAP_HEIGHT * scale.text

    def number(room: Rect, _: PageNumbers) -> Iterator[Box]:
        yield job.setter.running_head(label, room, scale.text, "heavy", "left", job.palette.accent)

    words = text_block(job.setter.paragraph(pointer, width - indent, size))
    level = stack(gap(height - CAP_HEIGHT * size), words)
    row = side_by_side(Block(height, number), level, indent, 0.9 * size)
    return replace(row, space=scale.space / 2, anchors=(Anchor("hint", entry.key),), keep=True)
