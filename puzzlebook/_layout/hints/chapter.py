"""The pages of hints, and of the lessons that explain each rule of deduction once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.hints.cards import Card, card_block, facing_cards, flowing_card, has_room
from puzzlebook._layout.pages.flow import (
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
from puzzlebook._layout.pages.furniture import rule, with_buttons
from puzzlebook._layout.pages.paging import (
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    Paging,
    PrintedSection,
    once_per_paging,
)
from puzzlebook._layout.pages.rules import kind_name
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._teach.migration import current_hints
from puzzlebook._teach.step_text import StepText, pointer_view

_LEADS = ("hints.first", "hints.hardest", "hints.next")
_PUZZLES_A_PAGE = 3
_PUZZLE_HEIGHT = 16
_LESSON_HEIGHT = 10
"""What a puzzle's hints, and a lesson, would like on paper, in type sizes."""


def lesson_pages(paging: Paging) -> list[PagePlan]:
    if not _lessons(paging):
        return []
    size, height = _small(paging), chapter_height(paging)
    blocks = [text_block(paging.setter.paragraph(_key(paging), paging.body.width, size))]
    each = _share(paging, height, max(1, round(height / (_LESSON_HEIGHT * size))))
    for n, lesson in enumerate(_lessons(paging), 1):
        step, words = lesson.hints[0], _words(paging, lesson)
        example = "" if words.is_general(step) else f"\n{words.brief(step)}"
        note = f"{kind_name(paging, lesson.kind)} · {paging.say(f'level.{step.level}')}"
        card = Card(lesson, step, words.name(step), (words.rule(step) + example,), note)
        first, *rest = _full_width(paging, card, each, size)
        blocks += [replace(first, anchors=(Anchor("lessons", n),)), *rest]
    pages = chapter(paging, paging.say("lessons.title"), blocks, Anchor("lessons"))
    return [with_buttons(paging, plan) for plan in _chapter_plans(paging, "lessons", pages)]


def hint_chapter(paging: Paging) -> list[PagePlan]:
    """For paper: at least three puzzles to a page, unless the layout counts its hints."""
    hinted, title = _hinted(paging), paging.say("hints.title")
    if not hinted:
        return []
    if count := paging.layout.hints_per_page:
        labelled = [
            (replace(card, title=f"{entry.label} · {card.title}"), None if n else entry)
            for _, entry in hinted
            for n, card in enumerate(_cards(paging, entry.puzzle))
        ]
        pages = [
            under(heading_block(paging, title), page) for page in _tiled(paging, labelled, count)
        ]
    else:
        pages = _compact_pages(paging, hinted, title)
    pages[0][0] = replace(pages[0][0], anchors=(Anchor("hints"),), bookmarks=(Bookmark(title),))
    return _chapter_plans(paging, "hints", pages)


def hint_screens(paging: Paging) -> list[PagePlan]:
    """One hint to a page by default, and never two puzzles, so that a tap spoils nothing else."""
    plans: list[PagePlan] = []
    for section, entry in _hinted(paging):
        top = heading_block(paging, paging.say("hints.for", number=entry.label), aside=section.name)
        back = (paging.say("button.puzzle", number=entry.label), Anchor("puzzle", entry.key))
        cards = [
            (card, None if n else entry) for n, card in enumerate(_cards(paging, entry.puzzle))
        ]
        pages = _tiled(paging, cards, paging.layout.hints_per_page or 1)
        for page in pages:
            plan = page_of("hints", under(top, page), reserve=paging.buttons_room)
            plan = replace(plan, anchors=(*plan.anchors, Anchor("hint page", len(plans))))
            onward = (paging.say("button.next-hint"), Anchor("hint page", len(plans) + 1))
            if page is pages[-1]:
                onward = (paging.say("button.solution"), Anchor("solution", entry.key))
            plans.append(with_buttons(paging, plan, [back, onward]))
    if plans:
        anchors, bookmark = (
            (Anchor("hints"), *plans[0].anchors),
            Bookmark(paging.say("hints.title")),
        )
        plans[0] = replace(plans[0], anchors=anchors, bookmarks=(bookmark,))
    return plans


def _hinted(paging: Paging) -> list[tuple[PrintedSection, Entry]]:
    return [
        (section, entry)
        for section in paging.sections
        for entry in section.entries
        if entry.puzzle.hints
    ]


@once_per_paging
def _lessons(paging: Paging) -> list[Puzzle]:
    """By kind, and from easy to hard."""
    lessons = [lesson for lesson in paging.book.lessons if lesson.hints]
    kinds = list(dict.fromkeys(lesson.kind for lesson in lessons))
    return sorted(lessons, key=lambda p: (kinds.index(p.kind), LEVELS.index(p.hints[0].level)))


def _key(paging: Paging) -> str:
    return f"{paging.say('hints.key')} {paging.say('hints.cells')}"


def _chapter_plans(paging: Paging, role: str, pages: Pages) -> list[PagePlan]:
    first, *rest = [
        page_of(role, page, paging.say(f"{role}.title"), paging.buttons_room) for page in pages
    ]
    return [replace(first, on_right=True), *rest]


def _words(paging: Paging, puzzle: Puzzle) -> StepText:
    return StepText(puzzle, paging.book.phrases, paging.book.language)


def _cards(paging: Paging, puzzle: Puzzle) -> list[Card]:
    # A message's letters would lie under the known lines.
    puzzle = replace(puzzle, letters=())
    words, hints = _words(paging, puzzle), current_hints(puzzle)
    taught = {lesson.hints[0].rule: n for n, lesson in enumerate(_lessons(paging), 1)}
    cards = []
    for n, step in enumerate(hints):
        lead = paging.say(_LEADS[min(n, 2)])
        note = f"{lead} · {n + 1}/{len(hints)}"
        lesson = Anchor("lessons", taught[step.rule]) if step.rule in taught else None
        if step.pointer:
            shown, texts = pointer_view(puzzle, step), [words.pointer(step)]
        else:
            shown, texts = step, [words.full(step), words.brief(step)]
        title = words.name(step)
        cards.append(Card(puzzle, shown, title, tuple(dict.fromkeys(texts)), note, lesson))
    return cards


def _small(paging: Paging) -> float:
    return (
        max(paging.layout.min_text, 0.78 * paging.scale.text)
        if not paging.on_screen
        else paging.scale.small
    )


def _share(paging: Paging, height: float, count: int) -> float:
    """The height of each of so many rows."""
    return (height - paging.scale.space * (count - 1)) / count


def _full_width(paging: Paging, card: Card, height: float, size: float) -> list[Block]:
    block, page = card_block(paging, card, paging.body.width, height, size), chapter_height(paging)
    first, *rest = (
        [block] if block.height <= page + 0.01 else flowing_card(paging, card, page, size)
    )
    return [replace(first, space=paging.scale.space), *rest]


def _abreast(paging: Paging, cards: Sequence[Card], height: float, size: float) -> Block | None:
    """One or two cards in a row, each in half of it. None if that is too narrow."""
    between = 1.2 * paging.scale.space
    half = (paging.body.width - between) / 2
    if not all(has_room(paging, card, half, size) for card in cards):
        return None
    left, right, *_ = [*(card_block(paging, card, half, height, size) for card in cards), gap()]
    row = side_by_side(left, right, half + between, between)
    return replace(row, space=paging.scale.space) if row.height <= chapter_height(paging) else None


def _tiled(paging: Paging, cards: Sequence[tuple[Card, Entry | None]], count: int) -> Pages:
    """At most `count` cards to a page. A card with an entry is the one that its puzzle links to."""
    height, size = chapter_height(paging), paging.scale.text if count < 3 else _small(paging)
    across = 2 if count > 3 and not paging.on_screen else 1
    pages: Pages = []
    for start in range(0, len(cards), count):
        some, blocks = cards[start : start + count], []
        each = _share(paging, height, ceil((len(some) if paging.on_screen else count) / across))
        for at in range(0, len(some), across):
            row, entries = zip(*some[at : at + across], strict=True)
            pair = _abreast(paging, row, each, size) if across == 2 else None
            if pair:
                blocks.append(replace(pair, anchors=_anchors(entries)))
                continue
            for card, entry in some[at : at + across]:
                first, *rest = _full_width(paging, card, each, size)
                blocks += [replace(first, anchors=_anchors([entry])), *rest]
        pages += paginate(blocks, height)
    return pages


def _anchors(entries: Sequence[Entry | None]) -> tuple[Anchor, ...]:
    return tuple(Anchor("hint", entry.key) for entry in entries if entry)


def _compact_pages(
    paging: Paging, hinted: Sequence[tuple[PrintedSection, Entry]], title: str
) -> Pages:
    top, height = heading_block(paging, title), chapter_height(paging)
    # Under a running head, only the first page has the heading.
    later = height + top.height * paging.style.running_head
    count = max(_PUZZLES_A_PAGE, round(later / (_PUZZLE_HEIGHT * _small(paging))))
    key = "" if _lessons(paging) else _key(paging)
    pages: Pages = [
        [text_block(paging.setter.paragraph(key, paging.body.width, _small(paging)))] if key else []
    ]
    quiet, thin = paging.palette.quiet, paging.layout.min_line
    line = Block(0, lambda room, _: [rule(room, room.y, quiet, thin)], paging.scale.space / 2)
    for section, entry in hinted:
        room = height if len(pages) == 1 else later
        each = _share(paging, room, count)
        blocks = _compact(
            paging, section, entry, each, _share(paging, room, _PUZZLES_A_PAGE) - each + 0.01
        )
        # A little less room may keep it from leaving the foot of a page empty.
        left = room - height_of(pages[-1]) - paging.scale.space
        if 0.75 * each < left < height_of(blocks):
            shorter = _compact(paging, section, entry, left, 0.01)
            blocks = shorter if height_of(shorter) <= left + 0.01 else blocks
        if height_of([*pages[-1], line, *blocks]) <= room + 0.01:
            pages[-1] += [line, *blocks] if pages[-1] else blocks
        else:
            pages = [*filter(None, pages), *paginate(blocks, height)]
    bare = paging.style.running_head
    return [page if n and bare else under(top, page) for n, page in enumerate(pages)]


def _compact(
    paging: Paging, section: PrintedSection, entry: Entry, height: float, slack: float
) -> list[Block]:
    """A puzzle's number and where to look, above its other hints, in a height or a little more."""
    size, hints = _small(paging), entry.puzzle.hints
    cards = _cards(paging, entry.puzzle)
    # The order says which hint is which. A spec's own words for that are printed all the same.
    if hints[0].pointer and not any(map(_words(paging, entry.puzzle).is_reworded, _LEADS)):
        cards = [replace(card, note="") for card in cards]
    pointer = cards.pop(0).texts[0] if hints[0].pointer else ""
    top = _puzzle_heading(paging, section, entry, pointer)
    room, below = height - top.height - 0.5 * size, 0.5 * size
    each = _share(paging, room, len(cards)) if len(cards) > 1 else room

    def drafts() -> Iterator[list[Block]]:
        if len(cards) == 2:
            yield from ([row] for row in [facing_cards(paging, cards, room, size)] if row)
            yield from ([row] for row in [_abreast(paging, cards, room, size)] if row)
        yield [block for card in cards for block in _full_width(paging, card, each, size)]

    rows = next((draft for draft in drafts() if height_of(draft) <= room + slack), None)
    rows = rows or min(drafts(), key=height_of)
    return [top, *(replace(row, space=below) for row in rows[:1]), *rows[1:]]


def _puzzle_heading(paging: Paging, section: PrintedSection, entry: Entry, pointer: str) -> Block:
    """The puzzle's number, and beside it where to look."""
    scale, size, width = paging.scale, _small(paging), paging.body.width
    label = " · ".join(filter(None, (entry.label, section.mark_first if section.mark else "")))
    indent = min(0.45 * width, paging.setter.width(label, scale.text, "heavy") + size)
    height = CAP_HEIGHT * scale.text

    def number(room: Rect, _: PageNumbers) -> Iterator[Box]:
        yield paging.setter.running_head(
            label, room, scale.text, "heavy", "left", paging.palette.accent
        )

    words = text_block(paging.setter.paragraph(pointer, width - indent, size))
    level = stack(gap(height - CAP_HEIGHT * size), words)
    row = side_by_side(Block(height, number), level, indent, 0.9 * size)
    return replace(row, space=scale.space / 2, anchors=(Anchor("hint", entry.key),), keep=True)
