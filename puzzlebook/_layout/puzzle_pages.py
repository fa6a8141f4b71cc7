"""The pages that hold the puzzles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzlebook._layout.boards import Need, place, puzzle_need
from puzzlebook._layout.boxes import QUIET, Bookmark, Box, QrCode, Rect
from puzzlebook._layout.fit import misfit
from puzzlebook._layout.page_parts import (
    Button,
    heading,
    level_mark,
    marked_heading,
    rule,
    with_buttons,
)
from puzzlebook._layout.plan import Anchor, Entry, Folios, Job, Leaf, Part
from puzzlebook._layout.room import (
    QR_CLEARANCE,
    address,
    number_size,
    puzzle_tiling,
    qr_side,
    top_room,
)
from puzzlebook._layout.scale import CAP_HEIGHT, LEADING
from puzzlebook._layout.tiling import Arrangement, Batch, Spot, Tiling
from puzzlebook._layout.typesetter import Paragraph
from puzzlebook._layout.wording import kind_name, rule_of, rules_of
from puzzlebook._model.values import MM, Size
from puzzlebook.errors import InputError

_MOST_ON_A_WORKSHEET = 12


@dataclass(frozen=True)
class _Setting:
    """What the pages of one part share."""

    part: Part
    tiling: Tiling
    rules: Paragraph
    mixed: bool
    """Its puzzles are of several kinds."""


def puzzle_leaves(job: Job, part: Part) -> list[Leaf]:
    puzzles = [entry.puzzle for entry in part.entries]
    rules = _rules(job, part.entries)
    tiling = _tiling(job, rules)
    setting = _Setting(part, tiling, rules, len({puzzle.kind for puzzle in puzzles}) > 1)
    needs = [puzzle_need(job.layout, puzzle) for puzzle in puzzles]
    leaves = []
    for start, stop, arrangement in _batches(job, tiling, needs):
        entries = part.entries[start:stop]
        for entry, need in zip(entries, needs[start:stop], strict=True):
            if not tiling.holds(arrangement, need):
                raise InputError(_misfit(job, tiling, entry))
        draw = partial(_draw, job, setting, entries, arrangement)
        anchors = tuple(Anchor("puzzle", entry.key) for entry in entries)
        leaf = Leaf("puzzles", draw, anchors, head=part.name)
        leaves.append(with_buttons(job, leaf, _buttons(job, entries)))
    anchors = (*leaves[0].anchors, Anchor("part", part.key))
    return [replace(leaves[0], anchors=anchors, bookmarks=(Bookmark(part.name),)), *leaves[1:]]


def _rules(job: Job, entries: Sequence[Entry]) -> Paragraph:
    text = rules_of(job, (entry.puzzle for entry in entries))
    room = (job.body.width, job.body.height / 3)
    return job.setter.fitted(text, room, job.scale.text, balanced=False)


def _tiling(job: Job, rules: Paragraph) -> Tiling:
    return puzzle_tiling(job.scale, job.body, top_room(job.scale, rules.height), job.book.web_url)


def _batches(job: Job, tiling: Tiling, needs: list[Need]) -> list[Batch]:
    if count := job.layout.per_page or job.on_screen:
        return tiling.evenly(needs, int(count))
    if job.layout.style == "worksheet":
        # One sheet for a day is worth a little of each cell's width.
        modest = [need._replace(wanted=need.least + 1 * MM) for need in needs]
        if (
            len(needs) <= _MOST_ON_A_WORKSHEET
            and len(one := tiling.suiting(modest, len(needs))) == 1
        ):
            return one
        return tiling.suiting(needs, _MOST_ON_A_WORKSHEET)
    # A section's pages look alike if its small boards do not crowd in where they could.
    capacity = {need: tiling.capacity([need] * job.most_puzzles) for need in set(needs)}
    return tiling.suiting(needs, sorted(capacity[need] for need in needs)[len(needs) // 4])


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
    folios: Folios,
) -> Iterator[Box]:
    # The page was planned with room for all the section's rules, and needs only its own.
    rules = _rules(job, entries)
    if rules.height <= setting.rules.height:
        setting = replace(setting, rules=rules, tiling=_tiling(job, rules))
    tiling = setting.tiling
    needs = [puzzle_need(job.layout, entry.puzzle) for entry in entries]
    yield from _top(job, setting, room)
    area = room.less(top=top_room(job.scale, setting.rules.height))._replace(height=tiling.height)
    if job.on_screen and arrangement == (1, 1):
        yield from _alone_on_screen(job, setting, entries[0], needs[0], area)
        return
    for entry, spot in zip(entries, tiling.spots(area, arrangement, needs), strict=True):
        yield from _numbered_board(job, setting, entry, spot)
        yield from _page_references(job, entry, spot.stage, folios)


def _top(job: Job, setting: _Setting, room: Rect) -> Iterator[Box]:
    scale, rules = job.scale, setting.rules
    if job.layout.style == "sheet":
        yield from heading(job, setting.part.title, room, setting.part.mark)
        yield from rules.at(room.less(top=scale.heading_room - 0.5 * scale.space))
    elif job.layout.style == "worksheet":
        yield from marked_heading(job, job.book.title, setting.part.title, setting.part.mark, room)
        yield from _name_and_date(job, room._replace(height=scale.heading_room + 2.2 * scale.space))
        yield from rules.at(room.less(top=scale.heading_room + 3.8 * scale.space))


def _name_and_date(job: Job, row: Rect) -> Iterator[Box]:
    split = 0.62 * row.width
    fields = {"name": row._replace(width=split - job.scale.space), "date": row.less(left=split)}
    for key, field in fields.items():
        label = job.setter.line(
            job.say(f"sheet.{key}"), field.less(right=field.width / 2), job.scale.text
        )
        yield label
        yield rule(field.less(left=label.width + 0.5 * job.scale.space), row.bottom + 1)


def _alone_on_screen(
    job: Job, setting: _Setting, entry: Entry, need: Need, area: Rect
) -> Iterator[Box]:
    """The number stays in one place from page to page. The rule gives way to a tall board."""
    scale, above = job.scale, setting.tiling.above
    rules = job.setter.paragraph(
        rule_of(job, [entry.puzzle]), area.width, scale.text, balanced=True
    )
    below = scale.space * 1.3 + max(rules.height, (LEADING + 0.95) * scale.text)
    shown = need.cell(area.width, area.height - above - below) >= need.least
    free = area.height - above - (below if shown else 0)
    cell = need.cell(area.width, free)
    height = max(need.down * cell, min(area.width, free))
    usual_spare = area.height - above - height - scale.space * 1.3 - 3 * LEADING * scale.text
    top = area.y + above + max(0, min(usual_spare / 2, free - height))
    width = area.width if need.down * cell < free - 1 else max(need.across * cell, 0.8 * area.width)
    stage = Rect(area.middle[0] - width / 2, top, width, height)
    yield from _numbered_board(job, setting, entry, Spot(stage, cell))
    if shown:
        yield from rules.at(area._replace(y=stage.bottom + 1.3 * scale.space), "centre")


def _numbered_board(job: Job, setting: _Setting, entry: Entry, spot: Spot) -> Iterator[Box]:
    scale, stage, size = job.scale, spot.stage, number_size(job.scale)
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


def _page_references(job: Job, entry: Entry, stage: Rect, folios: Folios) -> Iterator[Box]:
    if job.layout.style not in ("sheet", "paperback"):
        return
    references = [
        job.say(f"reference.{what}", page=folios[Anchor(what, entry.key)])
        for what in ("hint", "solution")
        if Anchor(what, entry.key) in folios
    ]
    row = stage._replace(height=stage.height + 0.6 * job.scale.space + 0.75 * job.scale.tiny)
    if job.setter.width(" · ".join(references), job.scale.tiny) > row.width:
        references = references[-1:]
    if references:
        yield job.setter.line(
            " · ".join(references), row, job.scale.tiny, "regular", "right", QUIET
        )
