"""A dated book on a screen: a calendar for each month, and the ways to it.

The cover leads to the years, the contents to their months, and a calendar to its days and to the
twelve nearest months.
"""

from calendar import monthrange
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil

from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, as_chapter, gap
from puzzlebook._layout.boxes import BLACK, WHITE, Bookmark, Box, Link, Panel, Rect
from puzzlebook._layout.pages.furniture import Button, with_buttons
from puzzlebook._layout.pages.paging import Entry, Paging, once_per_paging
from puzzlebook._layout.pages.rules import kind_name
from puzzlebook._layout.settings.scale import CAP_HEIGHT, TAP
from puzzlebook._layout.text.typesetter import dotted
from puzzlebook._model.grouping import grouped
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS

_MOST_TABS = 14
"""Two rows of months, which hold a year wherever it starts."""
_TAB_ROW = TAP + 3


@dataclass(frozen=True, eq=False)
class Month:
    first: date
    """Its first day, whether or not that has a puzzle."""
    mark: str
    """Names the pupil or the variant."""
    entries: tuple[Entry, ...]

    @property
    def anchor(self) -> Anchor:
        return Anchor("month", self.entries[0].key)


@once_per_paging
def months_of(paging: Paging) -> dict[int, Month]:
    """By the key of each dated puzzle."""
    found: dict[tuple[date, str], list[Entry]] = {}
    for section in paging.sections:
        for entry in section.entries:
            if day := entry.puzzle.date:
                found.setdefault((day.replace(day=1), section.mark), []).append(entry)
    months = [Month(*key, tuple(entries)) for key, entries in found.items()]
    return {entry.key: month for month in months for entry in month.entries}


@once_per_paging
def years_of(paging: Paging) -> dict[Button, list[Month]]:
    """Each year's name and place in the contents, with its months."""
    months = dict.fromkeys(months_of(paging).values())
    found = grouped(months, lambda month: dotted(str(month.first.year), month.mark))
    return {(name, Anchor("year", n)): found[name] for n, name in enumerate(found)}


def month_title(paging: Paging, month: Month) -> str:
    return dotted(paging.date_names.month_and_year(month.first), month.mark)


def month_button(paging: Paging, month: Month) -> Button:
    return paging.date_names.month(month.first), month.anchor


def year_blocks(paging: Paging) -> list[Block]:
    """For the contents: each year, and under it a tile for each month. A year is never parted."""
    scale, names = paging.scale, paging.date_names
    head = CAP_HEIGHT * scale.heading + 0.8 * scale.space
    pitch = max(_TAB_ROW, paging.body.height / 8) if len(years_of(paging)) == 1 else _TAB_ROW

    def draw(name: str, months: list[Month], room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield paging.quiet.sized(scale.heading).line(name, room.top(CAP_HEIGHT * scale.heading))
        for n, month in enumerate(months):
            frame, tile = _cell(room.less(top=head), 3, pitch, n)
            yield Panel(tile, 5)
            yield paging.bold.sized(scale.subheading).label(names.month(month.first), tile)
            yield Link(frame, numbers[month.anchor])

    return [
        Block(head + ceil(len(some) / 3) * pitch, partial(draw, name, some), scale.space, (anchor,))
        for (name, anchor), some in years_of(paging).items()
    ]


def calendar_page(paging: Paging, month: Month) -> PagePlan:
    scale, names = paging.scale, paging.date_names
    days = {entry.puzzle.date: entry for entry in month.entries}
    lead, length = names.column(month.first), monthrange(month.first.year, month.first.month)[1]
    every = [each for each in dict.fromkeys(months_of(paging).values()) if each.mark == month.mark]
    start = max(0, min(every.index(month) - 5, len(every) - 12))
    near = every if len(every) <= _MOST_TABS else every[start : start + 12]
    tabs = _tabs(paging, near, month) if near[1:] else gap()

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        room = room.less(bottom=paging.buttons_room)
        size = min(2.8 * scale.text, room.width / 9)
        title = room.top(CAP_HEIGHT * size)
        yield from _title(paging, month, title, size)
        week = room._replace(y=title.bottom + 0.035 * room.height, height=1.7 * scale.small)
        labels = names.week("abbreviated")
        if max(map(paging.quiet.width, labels)) > room.width / 7 - 3:
            labels = names.week("narrow")
        for n, label in enumerate(labels):
            yield paging.quiet.label(label, _cell(week, 7, week.height, n)[1])
        # Room for six weeks keeps the days and the tabs still from month to month.
        grid = room.less(top=week.bottom - room.y, bottom=tabs.height + 0.4 * scale.space)
        pitch = min(grid.height / 6, 1.25 * room.width / 7)
        for n in range(length):
            frame, tile = _cell(grid, 7, pitch, lead + n)
            entry = days.get(month.first.replace(day=n + 1))
            yield from _day(paging, str(n + 1), entry, tile)
            if entry:
                yield Link(frame, numbers[Anchor("puzzle", entry.key)])
        yield from tabs.draw(room.foot(tabs.height), numbers)

    (plan,) = as_chapter([PagePlan("calendar", draw)], month.anchor, month_title(paging, month))
    return with_buttons(paging, plan)


def outlined(paging: Paging, page: PagePlan) -> PagePlan:
    """A page with a bookmark for each day's puzzle, or each month's first solution, on it."""
    months, marks = months_of(paging), [each for each in page.bookmarks if not each.depth]
    for what, key in page.anchors:
        if what == "puzzle" and (day := paging.entries[key].puzzle.date):
            marks.append(Bookmark(paging.date_names.full(day), 1))
        elif what == "solution" and key in months and months[key].anchor.key == key:
            marks.append(Bookmark(month_title(paging, months[key]), 1))
    return page._replace(bookmarks=tuple(marks)) if months else page


def _cell(room: Rect, columns: int, height: float, place: int) -> tuple[Rect, Rect]:
    """A place in a grid: all of it, to be tapped, and the tile that shows."""
    row, column = divmod(place, columns)
    width = room.width / columns
    frame = Rect(room.x + column * width, room.y + row * height, width, height)
    gutter = min(0.09 * width, 5)
    # The outer tiles stand flush with the margins.
    left = 0.4 + gutter * column / columns
    right = 0.4 + gutter * (columns - 1 - column) / columns
    return frame, frame.less(left, gutter / 2, right, gutter / 2)


def _title(paging: Paging, month: Month, row: Rect, size: float) -> Iterator[Box]:
    """The month stands out from the year, where the language puts it first."""
    whole = paging.date_names.month_and_year(month.first)
    name = month_button(paging, month)[0]
    name, rest = (name, whole[len(name) :]) if whole.startswith(f"{name} ") else (whole, "")
    yield (first := paging.title(size).line(name, row))
    if rest := dotted(rest.strip(), month.mark):
        yield paging.quiet.sized(size).running_head(rest, row.less(left=first.width + 0.28 * size))


def _day(paging: Paging, number: str, entry: Entry | None, tile: Rect) -> Iterator[Box]:
    """Its number, over a dot for each level and, where there is room, its kind."""
    scale, palette = paging.scale, paging.palette
    size = max(scale.text, min(0.4 * tile.width, 0.36 * tile.height, 1.5 * scale.text))
    is_named = _names_fit(paging, round(tile.width), round(tile.height))
    top = tile.top((0.56 if is_named else 0.76) * tile.height)
    if entry is None:
        yield paging.quiet.sized(size).label(number, top)
        return
    yield Panel(tile, 0.13 * tile.width)
    yield paging.bold.sized(size).label(number, top)
    if paging.layout.show_level and entry.puzzle.level:
        count, dot = min(LEVELS.index(entry.puzzle.level) + 1, len(DEDUCTION_LEVELS)), 0.27 * size
        left, y = tile.middle[0] - (1.5 * count - 0.5) * dot / 2, top.middle[1] + 0.62 * size
        for n in range(count):
            yield Panel(Rect(left + 1.5 * n * dot, y, dot, dot), dot / 2, palette.accent, None)
    if is_named:
        name, foot = kind_name(paging, entry.puzzle.kind), tile.less(bottom=0.13 * tile.height)
        yield paging.quiet.sized(scale.tiny).line(name, foot, "centre")


@once_per_paging
def _names_fit(paging: Paging, width: int, height: int) -> bool:
    """True if there are several kinds, and a day has room for the name of any."""
    size, kinds = paging.scale.tiny, {kind for kind, *_ in paging.games}
    widest = max(paging.setter(size).width(kind_name(paging, kind)) for kind in kinds)
    return len(kinds) > 1 and widest <= width - 3 and height >= 5.5 * size


def _tabs(paging: Paging, months: Sequence[Month], current: Month) -> Block:
    """Links to the other months, by number where their short names are too long."""
    columns = max(6, ceil(len(months) / 2))
    labels = [paging.date_names.month(month.first, "abbreviated") for month in months]
    size = 0.95 * paging.scale.text
    fitting = size * (paging.body.width / columns - 7)
    size = min(size, *(fitting / paging.setter(size, "bold").width(label) for label in labels))
    if size < paging.layout.min_text:
        labels, size = [str(month.first.month) for month in months], paging.scale.text

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        for n, (month, label) in enumerate(zip(months, labels, strict=True)):
            frame, tile = _cell(room, columns, _TAB_ROW, n)
            fill = paging.palette.accent if month is current else None
            yield Panel(tile, min(tile[2:]) / 2, fill, BLACK if fill is None else fill)
            yield paging.setter(size, "bold", BLACK if fill is None else WHITE).label(label, tile)
            if month is not current:
                yield Link(frame, numbers[month.anchor])

    return Block(ceil(len(months) / columns) * _TAB_ROW, draw)
