"""Whether a board fits a layout, which can be known before it is generated."""

from puzzlebook._layout.boards.footprints import Outline, legible_cell, widest_text
from puzzlebook._layout.boards.tiling import Insets, Tiling
from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.pages.captions import plain_insets
from puzzlebook._layout.pages.paging import style_of
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._model.values import MM

_SIDE_LINES = 11
"""The height of a plain caption beside a board, in multiples of the type size."""


def check_fit(
    layout: Layout, board: Outline, *, count: int = 1, web_url: str = "", for_children: bool = False
) -> str | None:
    """Why such boards do not fit, or None. Their `count` may widen a paperback's gutter."""
    scale, style = Scale(layout), layout.page_style
    body = scale.body(1, count // (layout.per_page or 1))
    tiling = plain_tiling(scale, body, web_url)
    has_activities = for_children and style.page_numbers and (layout.per_page or 1) == 1
    offered = _childs_tiling(scale, body) if has_activities else None

    def fault(board: Outline) -> str | None:
        return misfit(layout, tiling, board, offered) or _crowded_solutions(scale, body, board)

    is_wide = board.grid == "square" and board.cols > board.rows
    turned = board._replace(rows=board.cols, cols=board.rows)
    may_turn = style.on_screen and is_wide and not board.upright
    return None if may_turn and not fault(turned) else fault(board)


def plain_tiling(scale: Scale, body: Rect, web_url: str) -> Tiling:
    """The room for puzzles whose captions are short, whatever the font."""
    style, is_numbered = style_of(scale.layout), scale.layout.page_style.page_numbers
    above = plain_insets(scale, style.number_size(scale), web_url, references=is_numbered)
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
    edge, bare = scale.coordinates if is_lettered else 0, Insets(0, 0, 0)
    return Tiling(body.width - 4, body.height - head - foot, 0, lambda *_: bare, edge)


def misfit(
    layout: Layout, tiling: Tiling, board: Outline, offered: Tiling | None = None
) -> str | None:
    """`offered` is an estimate of the room, which chooses the advice but refuses nothing."""
    per_page, usual = layout.per_page or 1, layout.least_cell(board.kind, board.level)

    def fits(board: Outline, room: Tiling = tiling) -> bool:
        return room.holds(per_page, board.footprint(max(usual, _legible(layout, board))))

    if fits(board):
        return None
    sides = range(max(board.rows, board.cols), 1, -1)
    smaller = (board._replace(rows=min(board.rows, n), cols=min(board.cols, n)) for n in sides)
    largest = next((each for each in smaller if fits(each) and fits(each, offered or tiling)), None)
    article = "an" if board.cols in (8, 11, 18) else "a"
    named = f"{_size(board)} {'hex ' * (board.grid == 'hex')}{board.kind}"
    least = max(usual, _legible(layout, board))
    remedies = ["`per_page`"] * (per_page > 1) + ["`min_cell`"] * (least == usual)
    advice = "a child's page has room for" if offered else "the largest size that fits is"
    return (
        f"{article} {named} board does not fit {layout.name} with cells of {least / MM:.3g} mm"
        + (" for its labels" if least > usual and board.labels else "")
        + (f" at {board.level}" if usual > layout.least_cell(board.kind) else "")
        + (f" and {per_page} to a page: " if per_page > 1 else ": ")
        + (f"{advice} {_size(largest)}" if largest else "no size fits")
        + (f" (or lower the layout's {' or '.join(remedies)})" if remedies else "")
    )


def _crowded_solutions(scale: Scale, body: Rect, board: Outline) -> str | None:
    layout, count = scale.layout, scale.layout.solutions_per_page
    if count is None or layout.solutions == "none":
        return None
    if not layout.solutions_at_back:
        scale = Scale(layout.for_solutions())
    top = 0 if layout.page_style.running_head else scale.heading_room
    above = plain_insets(scale, scale.subheading, "", references=layout.ids)
    above = above._replace(narrowest=above.narrowest - (0 if layout.ids else 3 * scale.small))

    def fits(count: int) -> bool:
        height = body.height - top - scale.solution_buttons_room(body.width, count)
        gap = 1.4 * scale.space
        tiling = Tiling(body.width, height, gap, lambda _w, _h, beside: None if beside else above)
        return tiling.holds(count, board.footprint(_legible(scale.layout, board)))

    if fits(count):
        return None
    most = next(filter(fits, range(count, 1, -1)), 1)
    return (
        f"{count} solutions of {_size(board)} to a page would be too small to read in "
        f"{layout.name}: set `solutions_per_page` to {most} or less"
    )


def _legible(layout: Layout, board: Outline) -> float:
    return legible_cell(layout, widest_text(board.kind, board.rows * board.cols, board.labels))


def _size(board: Outline) -> str:
    return f"{board.cols}x{board.rows}"
