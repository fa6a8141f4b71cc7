"""The small things that many pages share: headings, level marks, buttons and page numbers."""

from collections.abc import Iterator, Sequence
from math import ceil

from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, gap
from puzzlebook._layout.boxes import Box, Link, Panel, Rect, Text, rule
from puzzlebook._layout.pages.paging import Entry, Paging, once_per_paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT, TAP, buttons_across
from puzzlebook._model.colours import Colour
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level

Button = tuple[str, Anchor]
CONTENTS = Anchor("contents")
_DOT, _DOT_PITCH = 0.6, 0.88
_SCREEN_HEADER = 0.102
"""The top share of a screen, in which a tap may open the tablet's own menu."""


def heading(paging: Paging, title: str, aside: str = "") -> Block:
    """`aside` stands quietly at the right, and is a running head."""
    scale, quiet = paging.scale, paging.quiet._replace(weight="bold")

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        row = room.top(CAP_HEIGHT * scale.heading)
        wanted = min(quiet.width(aside) + scale.space, row.width / 3) if aside else 0
        yield (line := paging.title(scale.heading).line(title, row.less(right=wanted)))
        if not paging.traits.on_screen:
            yield rule(row, row.bottom + 0.23 * scale.heading + 0.2 * scale.space, line.colour, 1)
        if aside:
            yield quiet.running_head(aside, row.less(left=line.width + scale.space), "right")

    header = _SCREEN_HEADER * paging.layout.page_size[1] - paging.body.y
    return Block(max(scale.heading_room, header * paging.traits.on_screen), draw)


def chapter_height(paging: Paging) -> float:
    """The room for blocks between the heading and the buttons."""
    return paging.body.height - paging.buttons_room - heading(paging, "").height


def running_head(paging: Paging, title: str, room: Rect, *, on_left: bool = True) -> Text:
    setter, row = paging.quiet._replace(weight="prose-italic"), room.top(0.8 * paging.scale.small)
    return setter.running_head(title, row, "left" if on_left else "right")


def running_band(paging: Paging, title: str) -> Block:
    """A running head for a page that continues a chapter, if the style has none of its own."""
    band = Block(paging.scale.band, lambda room, _: [running_head(paging, title, room)])
    return gap() if paging.traits.running_head else band


def height_under_band(paging: Paging) -> float:
    return paging.body.height - paging.buttons_room - running_band(paging, "").height


def page_foot(paging: Paging, number: int) -> Rect:
    """A room whose foot is the page number's baseline."""
    return paging.scale.page(number, paging.pages).less(bottom=0.25 * paging.scale.small)


def page_number(paging: Paging, number: int, *, on_left: bool) -> Text:
    setter = paging.setter(paging.scale.small, "bold")
    return setter.line(str(number), page_foot(paging, number), "left" if on_left else "right")


def dots_width(paging: Paging) -> float:
    return (_DOT + _DOT_PITCH * (len(DEDUCTION_LEVELS) - 1)) * paging.scale.small + 1


def level_dots(
    paging: Paging, level: Level, left: float, baseline: float, colour: Colour | None = None
) -> Iterator[Box]:
    """A dot for each level, filled up to this one."""
    size, colour = paging.scale.small, paging.palette.accent if colour is None else colour
    side = _DOT * size
    for n in range(len(DEDUCTION_LEVELS)):
        dot = Rect(left + 0.5 + n * _DOT_PITCH * size, baseline - side, side, side)
        yield Panel(dot, side / 2, colour if n <= LEVELS.index(level) else None, colour)


def puzzle_button(paging: Paging, entry: Entry, phrase: str = "button.puzzle") -> Button:
    return paging.say(phrase, number=entry.label), Anchor("puzzle", entry.key)


def with_buttons(
    paging: Paging, plan: PagePlan, wanted: Sequence[Button] = (), home: Button | None = None
) -> PagePlan:
    """On a screen, with a way back to the contents or `home`, and to whatever else is `wanted`."""
    back = [] if plan.role == "contents" else [home or (paging.say("contents.title"), CONTENTS)]
    every = [button for button in (*back, *wanted) if button[1] not in plan.anchors]

    def draw(room: Rect, numbers: PageNumbers) -> list[Box]:
        return [*plan.draw(room, numbers), *button_rows(paging, every, room, numbers)]

    return plan._replace(draw=draw) if paging.traits.on_screen else plan


def button_rows(
    paging: Paging, wanted: Sequence[Button], room: Rect, numbers: PageNumbers
) -> Iterator[Box]:
    """Links along the foot of `room` to those anchors that this file has."""
    present = [(label, numbers[anchor]) for label, anchor in wanted if anchor in numbers]
    buttons = _buttons(paging, tuple(label for label, _ in present), room) if present else ()
    for (_, page), (frame, outline, label) in zip(present, buttons, strict=True):
        yield from (outline, label, Link(frame, page))


@once_per_paging
def _buttons(paging: Paging, labels: tuple[str, ...], room: Rect) -> list[tuple[Rect, Panel, Text]]:
    setter, between = paging.setter(0.95 * paging.scale.text, "bold"), 0.6 * paging.scale.space
    rows = ceil(len(labels) / buttons_across(room.width))
    in_row, buttons = ceil(len(labels) / rows), []
    for row in range(rows):
        some = labels[row * in_row : (row + 1) * in_row]
        lengths = [paging.bold.width(label) + paging.scale.space for label in some]
        widths = _button_widths(lengths, room.width - between * (len(some) - 1), room.width / 3)
        x = room.middle[0] - (sum(widths) + between * (len(some) - 1)) / 2
        y = room.bottom - TAP - (rows - 1 - row) * (TAP + between)
        for label, width in zip(some, widths, strict=True):
            frame = Rect(x, y, width, TAP)
            outline = Panel(frame.less(0.4, 1.5, 0.4, 1.5), TAP / 2 - 1.5)
            buttons.append((frame, outline, setter.label(label, frame.less(left=4, right=4))))
            x += width + between
    return buttons


def _button_widths(lengths: list[float], total: float, widest: float) -> list[float]:
    """Equal if every label fits so; otherwise shared out by the labels' lengths."""
    equal = total / len(lengths)
    if max(lengths) <= equal:
        return [min(equal, max(widest, *lengths))] * len(lengths)
    beyond = [max(0, length - TAP) for length in lengths]
    return [TAP + (total - TAP * len(lengths)) * extra / sum(beyond) for extra in beyond]
