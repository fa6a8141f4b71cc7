"""Whether a board fits a layout, which can be known before it is generated."""

from functools import lru_cache
from typing import NamedTuple

from puzzlebook.layout.boards import Need, legible_cell
from puzzlebook.layout.boxes import Rect
from puzzlebook.layout.scale import CAP_HEIGHT, LEADING, Scale
from puzzlebook.layout.tiling import Tiling
from puzzlebook.model.board import Grid
from puzzlebook.model.geometry import extent
from puzzlebook.model.names import WRITTEN_KINDS, Kind
from puzzlebook.spec.layout import Layout
from puzzlebook.spec.lengths import MM

_QR_MODULE = 0.45 * MM
QR_CLEARANCE = 4 * _QR_MODULE
_RULE_LINES = 3


class Size(NamedTuple):
    cols: int
    rows: int

    def __str__(self) -> str:
        return f"{self.cols}x{self.rows}"


def check_fit(
    layout: Layout,
    kind: Kind,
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
    return misfit(layout, tiling, kind, grid, Size(cols, rows))


def misfit(layout: Layout, tiling: Tiling, kind: Kind, grid: Grid, size: Size) -> str | None:
    per_page = layout.per_page or 1

    def need(size: Size) -> Need:
        highest = size.rows * size.cols if kind in WRITTEN_KINDS else 1
        least = max(layout.least_cell(kind), legible_cell(layout, highest))
        return Need(*extent(grid, size.rows, size.cols), least, least)

    def fits(size: Size) -> bool:
        return tiling.holds(tiling.arrange(per_page, [need(size)]), need(size))

    if fits(size):
        return None
    smaller = [Size(min(size.cols, n), min(size.rows, n)) for n in range(max(size), 2, -1)]
    largest = next(filter(fits, smaller), None)
    remedies = ["`per_page`"] if per_page > 1 else []
    if layout.least_cell(kind) >= need(size).least:
        remedies.append("`min_cell`")
    return (
        f"a {size} {'hex ' if grid == 'hex' else ''}{kind} board does not fit {layout.name} with "
        f"cells of {need(size).least / MM:.3g} mm{f' and {per_page} to a page' * (per_page > 1)}: "
        + (f"the largest size that fits is {largest}" if largest else "no size fits")
        + (f" (or lower the layout's {' or '.join(remedies)})" if remedies else "")
    )


def top_room(scale: Scale, rules: float) -> float:
    """What stands above the puzzles on a page, given the height of its rules."""
    if scale.layout.style == "sheet":
        return scale.heading_room + rules + scale.space
    if scale.layout.style == "worksheet":
        return scale.heading_room + 3.6 * scale.space + rules + 1.6 * scale.space
    return 0


def number_size(scale: Scale) -> float:
    alone = scale.layout.style == "screen" and (scale.layout.per_page or 1) == 1
    return 2.7 * scale.text if alone else scale.text + 0.6 * scale.space


def puzzle_tiling(scale: Scale, body: Rect, top: float, web_url: str) -> Tiling:
    layout = scale.layout
    above = CAP_HEIGHT * number_size(scale) + 0.3 * number_size(scale) + 0.2 * scale.space
    narrowest = 8.5 * scale.small
    if web_url:
        above = max(above, qr_side(web_url) + QR_CLEARANCE + 2)
        narrowest += qr_side(web_url) + QR_CLEARANCE
    names_pages = layout.style in ("sheet", "paperback") and (
        layout.hints or (layout.solutions or "back") == "back"
    )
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
