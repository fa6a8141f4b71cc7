"""The room that headings, captions, codes and buttons leave for a page's boards."""

from functools import lru_cache

from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.scale import CAP_HEIGHT, Scale
from puzzlebook._layout.tiling import Tiling
from puzzlebook._model.values import MM

_QR_MODULE = 0.45 * MM
QR_CLEARANCE = 4 * _QR_MODULE


def solutions_height(scale: Scale, body: Rect, top: float, count: int) -> float:
    """On a screen each solution has a button, beside that for the contents."""
    links = 0 if scale.layout.solutions == "separate" else 1 + count
    return body.height - top - scale.buttons_room(body.width, links)


def solution_number_size(scale: Scale) -> float:
    return scale.subheading if scale.layout.style == "screen" else scale.text


def solution_tiling(scale: Scale, width: float, height: float, caption: float = 0) -> Tiling:
    """Until the `caption` is measured, a number and an id of the usual width stand for it."""
    number = solution_number_size(scale)
    above = CAP_HEIGHT * number + 0.45 * scale.space
    narrowest = caption or 1.1 * number + 5.7 * scale.tiny + 4
    return Tiling(width, height, 1.4 * scale.space, above, 0, narrowest)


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
