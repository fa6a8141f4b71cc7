"""The small things that many pages share: headings, level marks, buttons and page numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from puzzlebook._layout.boxes import BLACK, QUIET, Box, Link, Panel, Rect, Text
from puzzlebook._layout.plan import Anchor, Job, PageNumbers, PagePlan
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


def _buttons(job: Job, wanted: Sequence[Button], room: Rect, numbers: PageNumbers) -> Iterator[Box]:
    """On a screen, links along the foot of `room` to those anchors that this file has."""
    present = [(label, numbers[anchor]) for label, anchor in wanted if anchor in numbers]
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


def with_buttons(job: Job, plan: PagePlan, wanted: Sequence[Button] = ()) -> PagePlan:
    """The plan with a way back to the contents, and to whatever else is `wanted`."""
    back = [] if plan.role == "contents" else [(job.say("contents.title"), CONTENTS)]
    every = [button for button in (*back, *wanted) if button[1] not in plan.anchors]

    def draw(room: Rect, numbers: PageNumbers) -> list[Box]:
        return [*plan.draw(room, numbers), *_buttons(job, every, room, numbers)]

    return replace(plan, draw=draw)


def page_number(job: Job, number: int, *, on_left: bool) -> Text:
    foot = job.scale.page(number, job.pages).less(bottom=0.25 * job.scale.small)
    return job.setter.line(
        str(number), foot, job.scale.small, "bold", "left" if on_left else "right"
    )
