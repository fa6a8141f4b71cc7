"""The room that a page leaves for boards, and whether a size fits: known before generating."""

from functools import lru_cache

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards import Footprint, legible_cell
from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.model import Layout
from puzzlebook._layout.scale import CAP_HEIGHT, LEADING, Scale
from puzzlebook._layout.tiling import Tiling
from puzzlebook._model.board import Grid
from puzzlebook._model.geometry import extent
from puzzlebook._model.values import MM, Size

_RULE_LINES = 3
_QR_MODULE = 0.45 * MM
QR_CLEARANCE = 4 * _QR_MODULE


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
    tiling = puzzle_tiling(scale, body, layout.page_style.top_room(scale, rules), web_url)
    size = Size(cols, rows)
    return misfit(layout, tiling, kind, grid, size) or _crowded_solutions(
        scale, body, kind, grid, size
    )


def misfit(layout: Layout, tiling: Tiling, kind: str, grid: Grid, size: Size) -> str | None:
    per_page = layout.per_page or 1

    def need(size: Size) -> Footprint:
        least = max(layout.least_cell(kind), _legible(layout, kind, size))
        return Footprint(*extent(grid, size.rows, size.cols), least, least)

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
    need = Footprint(*extent(grid, size.rows, size.cols), least, least)
    top = 0 if layout.page_style.running_head else scale.heading_room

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


def solutions_height(scale: Scale, body: Rect, top: float, count: int) -> float:
    """On a screen each solution has a button, beside that for the contents."""
    links = 0 if scale.layout.solutions == "separate" else 1 + count
    return body.height - top - scale.buttons_room(body.width, links)


def solution_tiling(scale: Scale, width: float, height: float, caption: float = 0) -> Tiling:
    """Until the `caption` is measured, a number and an id of the usual width stand for it."""
    number = scale.layout.page_style.solution_number_size(scale)
    above = CAP_HEIGHT * number + 0.45 * scale.space
    narrowest = caption or 1.1 * number + 5.7 * scale.tiny + 4
    return Tiling(width, height, 1.4 * scale.space, above, 0, narrowest)


def puzzle_tiling(scale: Scale, body: Rect, top: float, web_url: str) -> Tiling:
    layout = scale.layout
    number = layout.page_style.number_size(scale)
    above = CAP_HEIGHT * number + 0.3 * number + 0.2 * scale.space
    narrowest = 8.5 * scale.small
    if web_url:
        above = max(above, qr_side(web_url) + QR_CLEARANCE + 2)
        narrowest += qr_side(web_url) + QR_CLEARANCE
    names_pages = layout.page_style.page_numbers and (layout.hints or layout.solutions_at_back)
    below = scale.tiny + 0.6 * scale.space if names_pages else 0
    if names_pages:
        narrowest = max(narrowest, (15 if layout.hints else 9) * scale.tiny)
    links = 1 + (layout.per_page or 1) * (2 if layout.hints else 1)
    height = body.height - top - scale.buttons_room(body.width, links)
    return Tiling(body.width, height, 2 * scale.space, above, below, narrowest)


@lru_cache(maxsize=8)
def qr_side(web_url: str) -> float:
    """Room for the code of any puzzle's address, with modules that a phone can read."""
    import segno

    return len(segno.make_qr(address(web_url, "z" * 11), error="m").matrix) * _QR_MODULE


def address(web_url: str, puzzle_id: str) -> str:
    return f"{web_url.partition('#')[0]}#{puzzle_id}"
