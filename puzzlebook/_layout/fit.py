"""Whether a board fits a layout, which can be known before it is generated."""

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards import Need, legible_cell
from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.model import Layout
from puzzlebook._layout.room import puzzle_tiling, solution_tiling, solutions_height, top_room
from puzzlebook._layout.scale import LEADING, Scale
from puzzlebook._layout.tiling import Tiling
from puzzlebook._model.board import Grid
from puzzlebook._model.geometry import extent
from puzzlebook._model.values import MM, Size

_RULE_LINES = 3


def check_fit(
    layout: Layout,
    kind: str,
    grid: Grid,
    rows: int,
    cols: int,
    *,
    count: int = 1,
    web_url: str = "",
) -> str | None:
    """Why such boards do not fit, or None. Their `count` may widen a paperback's gutter."""
    scale = Scale(layout)
    per_page = layout.per_page or 1
    body = scale.body(1, count // per_page)
    rules = _RULE_LINES * LEADING * scale.text
    tiling = puzzle_tiling(scale, body, top_room(scale, rules), web_url)
    size = Size(cols, rows)
    return misfit(layout, tiling, kind, grid, size) or _crowded_solutions(
        scale, body, kind, grid, size
    )


def misfit(layout: Layout, tiling: Tiling, kind: str, grid: Grid, size: Size) -> str | None:
    per_page = layout.per_page or 1

    def need(size: Size) -> Need:
        least = max(layout.least_cell(kind), _legible(layout, kind, size))
        return Need(*extent(grid, size.rows, size.cols), least, least)

    def fits(size: Size) -> bool:
        return tiling.holds(tiling.arrange(per_page, [need(size)]), need(size))

    if fits(size):
        return None
    smaller = [Size(min(size.cols, n), min(size.rows, n)) for n in range(max(size), 2, -1)]
    largest = next(filter(fits, smaller), None)
    article = "an" if size.cols in (8, 11, 18) else "a"
    board = f"{_as_typed(size)} {'hex ' * (grid == 'hex')}{kind}"
    remedies = ["`per_page`"] if per_page > 1 else []
    if layout.least_cell(kind) >= need(size).least:
        remedies.append("`min_cell`")
    return (
        f"{article} {board} board does not fit {layout.name} with "
        f"cells of {need(size).least / MM:.3g} mm{f' and {per_page} to a page' * (per_page > 1)}: "
        + (f"the largest size that fits is {_as_typed(largest)}" if largest else "no size fits")
        + (f" (or lower the layout's {' or '.join(remedies)})" if remedies else "")
    )


def _crowded_solutions(scale: Scale, body: Rect, kind: str, grid: Grid, size: Size) -> str | None:
    layout, count = scale.layout, scale.layout.solutions_per_page
    if count is None or layout.solutions == "none":
        return None
    least = _legible(layout, kind, size)
    need = Need(*extent(grid, size.rows, size.cols), least, least)
    top = 0 if layout.for_press else scale.heading_room

    def fits(count: int) -> bool:
        tiling = solution_tiling(scale, body.width, solutions_height(scale, body, top, count))
        return tiling.holds(tiling.arrange(count, [need]), need)

    if fits(count):
        return None
    most = next(filter(fits, range(count, 1, -1)), 1)
    return (
        f"{count} solutions of {_as_typed(size)} to a page would be too small to read in "
        f"{layout.name}: set `solutions_per_page` to {most} or less"
    )


def _legible(layout: Layout, kind: str, size: Size) -> float:
    return legible_cell(layout, size.rows * size.cols if kind_named(kind).written else 1)


def _as_typed(size: Size) -> str:
    return f"{size.cols}x{size.rows}"
