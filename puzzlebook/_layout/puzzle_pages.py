"""The pages that hold the puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzlebook._layout.boards import place, puzzle_footprint
from puzzlebook._layout.boxes import QUIET, Bookmark, Box, QrCode, Rect
from puzzlebook._layout.fit import QR_CLEARANCE, address, misfit, puzzle_tiling, qr_side
from puzzlebook._layout.page_parts import (
    Button,
    level_mark,
    with_buttons,
)
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part
from puzzlebook._layout.rules import kind_name, rules_of
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook._layout.tiling import Arrangement, Spot, Tiling
from puzzlebook._layout.typesetter import Paragraph
from puzzlebook._model.values import Size
from puzzlebook.errors import InputError


@dataclass(frozen=True)
class _Setting:
    """What the pages of one part share."""

    part: Part
    tiling: Tiling
    rules: Paragraph
    mixed: bool
    """Its puzzles are of several kinds."""


def puzzle_pages(job: Job, part: Part) -> list[PagePlan]:
    puzzles = [entry.puzzle for entry in part.entries]
    rules = _rules(job, part.entries)
    tiling = _tiling(job, rules)
    setting = _Setting(part, tiling, rules, len({puzzle.kind for puzzle in puzzles}) > 1)
    needs = [puzzle_footprint(job.layout, puzzle) for puzzle in puzzles]
    plans = []
    count = job.layout.per_page
    batches = tiling.evenly(needs, count) if count else job.style.puzzle_batches(job, tiling, needs)
    for start, stop, arrangement in batches:
        entries = part.entries[start:stop]
        for entry, need in zip(entries, needs[start:stop], strict=True):
            if not tiling.holds(arrangement, need):
                raise InputError(_misfit(job, tiling, entry))
        draw = partial(_draw, job, setting, entries, arrangement)
        anchors = tuple(Anchor("puzzle", entry.key) for entry in entries)
        plan = PagePlan("puzzles", draw, anchors, head=part.name)
        plans.append(with_buttons(job, plan, _buttons(job, entries)))
    anchors = (*plans[0].anchors, Anchor("part", part.key))
    return [replace(plans[0], anchors=anchors, bookmarks=(Bookmark(part.name),)), *plans[1:]]


def _rules(job: Job, entries: Sequence[Entry]) -> Paragraph:
    text = rules_of(job, (entry.puzzle for entry in entries))
    room = (job.body.width, job.body.height / 3)
    return job.setter.fitted(text, room, job.scale.text, balanced=False)


def _tiling(job: Job, rules: Paragraph) -> Tiling:
    return puzzle_tiling(
        job.scale, job.body, job.style.top_room(job.scale, rules.height), job.book.web_url
    )


def _misfit(job: Job, tiling: Tiling, entry: Entry) -> str:
    board = entry.puzzle.board
    reason = misfit(job.layout, tiling, entry.puzzle.kind, board.grid, Size(board.cols, board.rows))
    crowded = f"it does not fit {job.layout.name} beside the others on its page: lower `per_page`"
    return f"puzzle {entry.label}: {reason or crowded}"


def _buttons(job: Job, entries: Sequence[Entry]) -> list[Button]:
    return [
        (
            job.say(f"button.{what}") + (f" {entry.label}" if entries[1:] else ""),
            Anchor(what, entry.key),
        )
        for entry in entries
        for what in ("hint", "solution")
    ]


def _draw(
    job: Job,
    setting: _Setting,
    entries: Sequence[Entry],
    arrangement: Arrangement,
    room: Rect,
    numbers: PageNumbers,
) -> Iterator[Box]:
    # The page was planned with room for all the section's rules, and needs only its own.
    rules = _rules(job, entries)
    if rules.height <= setting.rules.height:
        setting = replace(setting, rules=rules, tiling=_tiling(job, rules))
    tiling = setting.tiling
    needs = [puzzle_footprint(job.layout, entry.puzzle) for entry in entries]
    yield from job.style.puzzle_top(job, setting.part, setting.rules, room)
    area = room.less(top=job.style.top_room(job.scale, setting.rules.height))._replace(
        height=tiling.height
    )
    if arrangement == (1, 1) and (alone := job.style.alone(job, tiling, entries[0], area)):
        yield from _numbered_board(job, setting, entries[0], alone[0])
        yield from alone[1]
        return
    for entry, spot in zip(entries, tiling.spots(area, arrangement, needs), strict=True):
        yield from _numbered_board(job, setting, entry, spot)
        yield from _page_references(job, entry, spot.stage, numbers)


def _numbered_board(job: Job, setting: _Setting, entry: Entry, spot: Spot) -> Iterator[Box]:
    scale, stage, size = job.scale, spot.stage, job.style.number_size(job.scale)
    row = Rect(stage.x, stage.y - 0.3 * size - 0.2 * scale.space, stage.width, 0)
    if job.book.web_url:
        side = qr_side(job.book.web_url)
        frame = Rect(stage.right - side, stage.y - setting.tiling.above, side, side)
        yield QrCode(frame, address(job.book.web_url, entry.puzzle.id))
        row = row.less(right=side + QR_CLEARANCE + 2)
    number = job.setter.line(entry.label, row.less(right=4 * scale.small), size, "heavy")
    yield number
    row = row.less(left=number.width + 0.6 * scale.space)
    # A screen has no heading to name the section.
    name = setting.part.name if job.on_screen else ""
    name = kind_name(job, entry.puzzle.kind) if setting.mixed else name
    two_lines = CAP_HEIGHT * size > 1.8 * scale.small
    if name and two_lines:
        upper = row._replace(y=row.y - 1.3 * scale.small)
        yield job.setter.line(name, upper, scale.small, "bold", "right")
    elif name and row.width > 7 * scale.small:
        label = job.setter.line(name, row.less(right=4 * scale.small), scale.small)
        yield label
        row = row.less(left=label.width + 0.6 * scale.space)
    yield from level_mark(job, entry.puzzle.level, row)
    yield place(entry.puzzle, "puzzle", stage, spot.cell)


def _page_references(job: Job, entry: Entry, stage: Rect, numbers: PageNumbers) -> Iterator[Box]:
    if not job.style.page_numbers:
        return
    references = [
        job.say(f"reference.{what}", page=numbers[Anchor(what, entry.key)])
        for what in ("hint", "solution")
        if Anchor(what, entry.key) in numbers
    ]
    row = stage._replace(height=stage.height + 0.6 * job.scale.space + 0.75 * job.scale.tiny)
    if job.setter.width(" · ".join(references), job.scale.tiny) > row.width:
        references = references[-1:]
    if references:
        yield job.setter.line(
            " · ".join(references), row, job.scale.tiny, "regular", "right", QUIET
        )
