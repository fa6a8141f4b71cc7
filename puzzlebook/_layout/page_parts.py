"""The small things that many pages share: headings, level marks, buttons and page numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from puzzlebook._layout.boxes import BLACK, QUIET, Box, Link, Panel, Rect
from puzzlebook._layout.plan import Anchor, Folios, Job, Leaf
from puzzlebook._layout.scale import CAP_HEIGHT, TAP, buttons_across
from puzzlebook._model.steps import DEDUCTION_LEVELS, LEVELS, Level

Button = tuple[str, Anchor]
CONTENTS = Anchor("contents")


def heading(job: Job, title: str, room: Rect, aside: str = "") -> Iterator[Box]:
    """At the top of `room`, with `aside` quietly at the right."""
    scale = job.scale
    row = room._replace(height=CAP_HEIGHT * scale.heading)
    wanted = job.setter.width(aside, scale.small, "bold") + scale.space if aside else 0
    line = job.setter.line(
        title, row.less(right=min(wanted, row.width / 3)), scale.heading, "heavy"
    )
    yield line
    if aside:
        rest = row.less(left=line.width + scale.space)
        yield job.setter.line(aside, rest, scale.small, "bold", "right", QUIET)


def marked_heading(job: Job, title: str, aside: str, mark: str, room: Rect) -> Iterator[Box]:
    """With the variant's mark in a frame at the right, to sort a pile of sheets by."""
    scale = job.scale
    if mark:
        width = min(room.width / 3, job.setter.width(mark, scale.text, "bold") + 1.4 * scale.space)
        frame = Rect(room.right - width, room.y, width, CAP_HEIGHT * scale.heading + 4)
        yield Panel(frame.less(0.5, 0.5, 0.5), 3, line=1)
        yield job.setter.label(mark, frame.less(left=3, right=3), scale.text, "bold")
        room = room.less(right=width + scale.space)
    yield from heading(job, title, room, aside)


def rule(room: Rect, y: float, grey: float = BLACK, line: float = 0.75) -> Panel:
    return Panel(Rect(room.x, y, room.width, 0), stroke=grey, line=line)


def level_mark(job: Job, level: Level | None, row: Rect) -> list[Box]:
    """Dots at the right of `row`, standing on its foot, and the level's name if there is room."""
    if level is None:
        return []
    size = job.scale.small
    dot, pitch = 0.62 * size, 0.86 * size
    left = row.right - dot - 0.4 - pitch * (len(DEDUCTION_LEVELS) - 1)
    boxes: list[Box] = [
        Panel(
            Rect(left + n * pitch, row.bottom - dot - 0.02 * size, dot, dot),
            dot / 2,
            BLACK if n <= LEVELS.index(level) else None,
        )
        for n in range(len(DEDUCTION_LEVELS))
    ]
    name, rest = job.say(f"level.{level}"), row._replace(width=left - row.x - 0.55 * size)
    if job.setter.width(name, size) <= rest.width:
        boxes.append(job.setter.line(name, rest, size, align="right"))
    return boxes


def _buttons(job: Job, wanted: Sequence[Button], room: Rect, folios: Folios) -> Iterator[Box]:
    """On a screen, links along the foot of `room` to those anchors that this file has."""
    present = [(label, folios[anchor]) for label, anchor in wanted if anchor in folios]
    if not (job.on_screen and present):
        return
    scale, gap = job.scale, 0.6 * job.scale.space
    rows = ceil(len(present) / buttons_across(room.width))
    in_row = ceil(len(present) / rows)
    for row in range(rows):
        some = present[row * in_row : (row + 1) * in_row]
        lengths = [job.setter.width(label, scale.text) + scale.space for label, _ in some]
        widths = _button_widths(lengths, room.width - gap * (len(some) - 1), room.width / 3)
        x = room.middle[0] - (sum(widths) + gap * (len(some) - 1)) / 2
        y = room.bottom - TAP - (rows - 1 - row) * (TAP + gap)
        for (label, page), width in zip(some, widths, strict=True):
            frame = Rect(x, y, width, TAP)
            yield Panel(frame.less(0.4, 1.5, 0.4, 1.5), TAP / 2 - 1.5)
            yield job.setter.label(label, frame.less(left=4, right=4), scale.text)
            yield Link(frame, page)
            x += width + gap


def _button_widths(lengths: list[float], total: float, widest: float) -> list[float]:
    """Equal if every label fits so; otherwise shared out by the labels' lengths."""
    equal = total / len(lengths)
    if max(lengths) <= equal:
        return [min(equal, max(widest, *lengths))] * len(lengths)
    beyond = [max(0, length - TAP) for length in lengths]
    return [TAP + (total - TAP * len(lengths)) * extra / sum(beyond) for extra in beyond]


def with_buttons(job: Job, leaf: Leaf, wanted: Sequence[Button] = ()) -> Leaf:
    """The leaf with a way back to the contents, and to whatever else is `wanted`."""
    back = [] if leaf.role == "contents" else [(job.say("contents.title"), CONTENTS)]
    every = [button for button in (*back, *wanted) if button[1] not in leaf.anchors]

    def draw(room: Rect, folios: Folios) -> list[Box]:
        return [*leaf.draw(room, folios), *_buttons(job, every, room, folios)]

    return replace(leaf, draw=draw)


def running_lines(job: Job, leaf: Leaf, number: int) -> Iterator[Box]:
    """The page's number and the book's title or the section's, where the style has them."""
    layout, scale, line = job.layout, job.scale, job.setter.line
    if not leaf.numbered or layout.style not in ("sheet", "paperback"):
        return
    page = scale.page(number, job.pages)
    on_left = number % 2 == 0 and (layout.booklet or layout.for_press)
    foot = page.less(bottom=0.25 * scale.small)
    folio = line(str(number), foot, scale.small, "bold", "left" if on_left else "right")
    yield folio
    if layout.style == "sheet":
        gap = folio.width + scale.space
        room = foot.less(left=gap) if on_left else foot.less(right=gap)
        yield line(
            job.book.title, room, scale.small, "regular", "left" if on_left else "right", QUIET
        )
    elif not leaf.on_right:
        head = page._replace(height=0.8 * scale.small)
        title = job.book.title if on_left else leaf.head or job.book.title
        yield line(title, head, scale.small, "regular", "left" if on_left else "right", QUIET)
        yield rule(page, head.bottom + 0.5 * scale.small, 0.6)
