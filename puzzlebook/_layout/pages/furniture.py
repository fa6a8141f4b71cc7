"""The small things that many pages share: headings, level marks, buttons and page numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from puzzlebook._layout.boxes import BLACK, Box, Link, Panel, Rect, Text
from puzzlebook._layout.pages.paging import Anchor, PageNumbers, PagePlan, Paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT, TAP, buttons_across
from puzzlebook._model.colours import Colour
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level

Button = tuple[str, Anchor]
CONTENTS = Anchor("contents")
_DOT, _DOT_PITCH = 0.6, 0.88


def heading(paging: Paging, title: str, room: Rect, aside: str = "") -> Iterator[Box]:
    """At the top of `room`. `aside` stands quietly at the right, and is a running head."""
    scale, setter, palette = paging.scale, paging.setter, paging.palette
    row = room._replace(height=CAP_HEIGHT * scale.heading)
    wanted = setter.width(aside, scale.small, "bold") + scale.space if aside else 0
    free = row.less(right=min(wanted, row.width / 3))
    yield (line := setter.line(title, free, scale.heading, "title", "left", palette.accent))
    if not paging.on_screen:
        yield rule(row, row.bottom + 0.23 * scale.heading + 0.2 * scale.space, palette.accent, 1)
    if aside:
        rest = row.less(left=line.width + scale.space)
        yield setter.running_head(aside, rest, scale.small, "bold", "right", palette.quiet)


def rule(room: Rect, y: float, colour: Colour = BLACK, line: float = 0.75) -> Panel:
    return Panel(Rect(room.x, y, room.width, 0), stroke=colour, line=line)


def dots_width(paging: Paging) -> float:
    return (_DOT + _DOT_PITCH * (len(DEDUCTION_LEVELS) - 1)) * paging.scale.small + 1


def level_dots(paging: Paging, level: Level, left: float, baseline: float) -> Iterator[Box]:
    """A dot for each level, filled up to this one."""
    size, accent = paging.scale.small, paging.palette.accent
    for n in range(len(DEDUCTION_LEVELS)):
        dot = Rect(
            left + 0.5 + n * _DOT_PITCH * size, baseline - _DOT * size, _DOT * size, _DOT * size
        )
        yield Panel(dot, dot.width / 2, accent if n <= LEVELS.index(level) else None, accent)


def button_rows(
    paging: Paging, wanted: Sequence[Button], room: Rect, numbers: PageNumbers
) -> Iterator[Box]:
    """On a screen, links along the foot of `room` to those anchors that this file has."""
    present = [(label, numbers[anchor]) for label, anchor in wanted if anchor in numbers]
    if not (paging.on_screen and present):
        return
    scale, gap = paging.scale, 0.6 * paging.scale.space
    rows = ceil(len(present) / buttons_across(room.width))
    in_row = ceil(len(present) / rows)
    for row in range(rows):
        some = present[row * in_row : (row + 1) * in_row]
        lengths = [
            paging.setter.width(label, scale.text, "bold") + scale.space for label, _ in some
        ]
        widths = _button_widths(lengths, room.width - gap * (len(some) - 1), room.width / 3)
        x = room.middle[0] - (sum(widths) + gap * (len(some) - 1)) / 2
        y = room.bottom - TAP - (rows - 1 - row) * (TAP + gap)
        for (label, page), width in zip(some, widths, strict=True):
            frame = Rect(x, y, width, TAP)
            yield Panel(frame.less(0.4, 1.5, 0.4, 1.5), TAP / 2 - 1.5)
            yield paging.setter.label(label, frame.less(left=4, right=4), 0.95 * scale.text, "bold")
            yield Link(frame, page)
            x += width + gap


def _button_widths(lengths: list[float], total: float, widest: float) -> list[float]:
    """Equal if every label fits so; otherwise shared out by the labels' lengths."""
    equal = total / len(lengths)
    if max(lengths) <= equal:
        return [min(equal, max(widest, *lengths))] * len(lengths)
    beyond = [max(0, length - TAP) for length in lengths]
    return [TAP + (total - TAP * len(lengths)) * extra / sum(beyond) for extra in beyond]


def with_buttons(
    paging: Paging, plan: PagePlan, wanted: Sequence[Button] = (), home: Button | None = None
) -> PagePlan:
    """The plan with a way back to the contents or `home`, and to whatever else is `wanted`."""
    back = [] if plan.role == "contents" else [home or (paging.say("contents.title"), CONTENTS)]
    every = [button for button in (*back, *wanted) if button[1] not in plan.anchors]

    def draw(room: Rect, numbers: PageNumbers) -> list[Box]:
        return [*plan.draw(room, numbers), *button_rows(paging, every, room, numbers)]

    return replace(plan, draw=draw)


def page_number(paging: Paging, number: int, *, on_left: bool) -> Text:
    foot = paging.scale.page(number, paging.pages).less(bottom=0.25 * paging.scale.small)
    return paging.setter.line(
        str(number), foot, paging.scale.small, "bold", "left" if on_left else "right"
    )
