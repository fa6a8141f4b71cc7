"""Whether a board fits a layout, which can be known before it is generated."""

from collections.abc import Sequence

from puzzlebook._layout.boards.footprints import Footprint, least_cell, legible_cell, widest_text
from puzzlebook._layout.boards.tiling import Insets, Tiling
from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.pages.captions import plain_insets
from puzzlebook._layout.pages.paging import style_of
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._model.values import MM, Size
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.geometry import extent
from puzzlebook._puzzle.steps import Level
from puzzlebook._puzzle.traits import traits_of

_SIDE_LINES = 11
"""The height of a plain caption beside a board, in multiples of the type size."""


def check_fit(
    layout: Layout,
    kind: str,
    grid: Grid,
    rows: int,
    cols: int,
    *,
    count: int = 1,
    web_url: str = "",
    upright: bool = False,
    labels: Sequence[str] = (),
    level: Level | None = None,
    pictured: bool = False,
    for_children: bool = False,
) -> str | None:
    """Why such boards do not fit, or None. Their `count` may widen a paperback's gutter."""
    scale, style = Scale(layout), layout.page_style
    body = scale.body(1, count // (layout.per_page or 1))
    tiling = plain_tiling(scale, body, web_url)
    has_activities = for_children and style.page_numbers and (layout.per_page or 1) == 1
    offered = _childs_tiling(scale, body) if has_activities else None

    def fault(size: Size) -> str | None:
        cause = misfit(layout, tiling, kind, grid, size, labels, level, pictured, offered)
        return cause or _crowded_solutions(scale, body, kind, grid, size, labels, pictured)

    turns = style.turns_boards and grid == "square" and not upright and cols > rows
    return None if turns and not fault(Size(rows, cols)) else fault(Size(cols, rows))


def plain_tiling(scale: Scale, body: Rect, web_url: str) -> Tiling:
    """The room for puzzles whose captions are short, whatever the font."""
    style = style_of(scale.layout)
    above = plain_insets(scale, style.number_size(scale), web_url, references=style.page_numbers)
    beside = Insets(style.side_width(scale) + scale.space, 0, 0)

    def insets(width: float, height: float, is_beside: bool) -> Insets | None:
        room = width >= 2.2 * beside.left and height >= _SIDE_LINES * scale.text + above.top
        return above if not is_beside else beside if room else None

    height = body.height - style.puzzle_page_room(scale, body.width)
    edge = scale.coordinates if scale.layout.coordinates else 0
    return Tiling(body.width, height, 2 * scale.space, insets, edge)


def _childs_tiling(scale: Scale, body: Rect) -> Tiling:
    """The room between a child's heading and the worked example, in a usual font."""
    head = (3.1 + 3) * scale.text + 2.2 * scale.space
    foot = scale.text + 1.35 * body.height / 9 + 2.5 * scale.space + 2 * scale.tiny
    layout = scale.layout
    is_lettered = layout.hints if layout.coordinates is None else layout.coordinates
    return Tiling(
        body.width - 4,
        body.height - head - foot,
        0,
        lambda _w, _h, beside: None if beside else Insets(0, 0, 0),
        scale.coordinates if is_lettered else 0,
    )


def misfit(
    layout: Layout,
    tiling: Tiling,
    kind: str,
    grid: Grid,
    size: Size,
    labels: Sequence[str],
    level: Level | None,
    pictured: bool,
    offered: Tiling | None = None,
) -> str | None:
    """`offered` is an estimate of the room, which chooses the advice but refuses nothing."""
    per_page = layout.per_page or 1

    def footprint(size: Size) -> Footprint:
        least = least_cell(layout, kind, widest_text(kind, size.rows * size.cols, labels), level)
        return _footprint(kind, grid, size, least, pictured)

    def fits(size: Size, room: Tiling = tiling) -> bool:
        return room.holds(per_page, footprint(size))

    if fits(size):
        return None
    smaller = [Size(min(size.cols, n), min(size.rows, n)) for n in range(max(size), 1, -1)]
    largest = next((each for each in smaller if fits(each) and fits(each, offered or tiling)), None)
    article = "an" if size.cols in (8, 11, 18) else "a"
    board = f"{_as_typed(size)} {'hex ' * (grid == 'hex')}{kind}"
    least = footprint(size).least
    by_text = least > layout.least_cell(kind, level)
    remedies = ["`per_page`"] * (per_page > 1) + ["`min_cell`"] * (not by_text)
    advice = "a child's page has room for" if offered else "the largest size that fits is"
    return (
        f"{article} {board} board does not fit {layout.name} with cells of {least / MM:.3g} mm"
        + (" for its labels" if by_text and labels else "")
        + (f" at {level}" if layout.least_cell(kind, level) > layout.least_cell(kind) else "")
        + (f" and {per_page} to a page: " if per_page > 1 else ": ")
        + (f"{advice} {_as_typed(largest)}" if largest else "no size fits")
        + (f" (or lower the layout's {' or '.join(remedies)})" if remedies else "")
    )


def _footprint(kind: str, grid: Grid, size: Size, cell: float, pictured: bool) -> Footprint:
    across, down = extent(grid, size.rows, size.cols)
    more = 2 * traits_of(kind).look.overhang(max(size), pictured=pictured)
    return Footprint(across + more, down + more, cell, cell)


def _crowded_solutions(
    scale: Scale,
    body: Rect,
    kind: str,
    grid: Grid,
    size: Size,
    labels: Sequence[str],
    pictured: bool,
) -> str | None:
    layout, count = scale.layout, scale.layout.solutions_per_page
    if count is None or layout.solutions == "none":
        return None
    if not layout.solutions_at_back:
        scale = Scale(layout.for_solutions())
    least = legible_cell(scale.layout, widest_text(kind, size.rows * size.cols, labels))
    board = _footprint(kind, grid, size, least, pictured)
    top = 0 if layout.page_style.running_head else scale.heading_room
    above = plain_insets(scale, scale.subheading, "", references=layout.ids)
    above = above._replace(narrowest=above.narrowest - (0 if layout.ids else 3 * scale.small))

    def fits(count: int) -> bool:
        height = body.height - top - scale.solution_buttons_room(body.width, count)
        gap = 1.4 * scale.space
        tiling = Tiling(body.width, height, gap, lambda _w, _h, beside: None if beside else above)
        return tiling.holds(count, board)

    if fits(count):
        return None
    most = next(filter(fits, range(count, 1, -1)), 1)
    return (
        f"{count} solutions of {_as_typed(size)} to a page would be too small to read in "
        f"{layout.name}: set `solutions_per_page` to {most} or less"
    )


def _as_typed(size: Size) -> str:
    return f"{size.cols}x{size.rows}"
