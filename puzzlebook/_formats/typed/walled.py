"""Reads grids that show their walls: boxes with two sorts of border, and the boards of `solve`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product

from puzzlebook._formats.typed.marks import Marks
from puzzlebook._formats.typed.tables import UNCLEAR_WALLS
from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._kinds.registry import KINDS
from puzzlebook._puzzle.board import Board, Cell, Edge, cell_name, corners_of, edge

HEADING = re.compile(
    r"(?P<indent> *)(?P<title>.*): (?P<kind>[a-z]+) (?P<cols>[0-9]{1,3})[×x](?P<rows>[0-9]{1,3})"
    r"(?P<hex> hex)?(?P<loose>, cells may stay empty)?(?P<labels>, with labels)?"
    r"(?P<diagonal>, with diagonal walls)?"
    r"(?:, given links(?P<links>(?: r[0-9]{1,3}c[0-9]{1,3}-r[0-9]{1,3}c[0-9]{1,3})+))? *"
)
"""What `solve` prints above a board."""
_STRONG, _THIN, _DOTTED = "═║━┃#=‖H", "─│-|", "┄┆┈┊╌╎:.·"
_SORTS = {sign: sort for sort in (_STRONG, _THIN, _DOTTED, " ") for sign in sort}
_POST = re.compile(r"(?![─━│┃┄┆┈┊╌╎═║])[+\u2500-\u257f]")
_BAR = re.compile(r"[|│┃║‖┆┊╎:]")
_RULE = re.compile(r"[─━═┄┈╌]|---|===")
_INK = re.compile(r"[-+|%░·•.\u2500-\u257f ]")
_MEANS_WALLS = re.compile(r"\+\.{2,}\+| : |[═━=#]{2}[+\u2500-\u257f][─-]{2}|[─-]{2}\W[═━=#]{2}")
"""What no plain table has: typed dots for a border, or a rule that changes its stroke."""
_ON_BORDERS = re.compile("[║┃╚╔╠╝╩╗╣╦╬]")

Walled = tuple[Marks, Board]


class OutOfLineError(MalformedError):
    def __init__(self, line: int) -> None:
        """The line is counted from the drawing's first, which is 0."""
        super().__init__("the borders in this row do not line up with those of the other rows")
        self.line = line


def has_two_strokes(lines: Sequence[str]) -> bool:
    """True if borders that run the same way are of two sorts."""
    text = "\n".join(lines)
    ways = (("[═━]|==|[+]#+[+]", "[─-]", "[┄┈╌]|[+][.]+[+]"), ("[║┃‖]", "[│|]", "[┆┊╎:]"))
    return any(sum(bool(re.search(sort, text)) for sort in way) > 1 for way in ways)


def ruled_box(lines: Sequence[str]) -> Walled | None:
    """A border like the outer one is a wall. None for anything but a box that has walls."""
    rows = _flush(lines)
    means_walls = bool(_POST.match(rows[0])) and any(map(_MEANS_WALLS.search, rows))
    last_y, last_x = len(rows) - 1, len(rows[0]) - 1
    ys = sorted({0, last_y, *(y for y, r in enumerate(rows) if _POST.search(r) or _RULE.search(r))})
    xs = sorted({0, last_x}.union(*map(_borders_in, rows)))
    if min(len(xs), len(ys)) < 2 or any(b - a < 2 for at in (xs, ys) for a, b in pairwise(at)):
        if means_walls:
            posts = {found.start() for found in _POST.finditer(rows[0])}
            strays = (y for y, row in enumerate(rows) if _borders_in(row) - posts)
            raise OutOfLineError(next(strays, 0))
        return None
    bands, columns = list(pairwise(ys)), list(pairwise(xs))
    across = [[_SORTS.get(rows[y][(a + b) // 2], "?") for a, b in columns] for y in ys]
    down = [[_SORTS.get(rows[(a + b) // 2][x], "?") for a, b in bands] for x in xs]
    sorts = {sort for line in across + down for sort in line}
    texts = {
        (r, c): " ".join(row[left + 1 : right] for row in rows[top + 1 : bottom]).split()
        for (r, (top, bottom)), (c, (left, right)) in product(enumerate(bands), enumerate(columns))
    }
    if "?" in sorts or any(words[1:] for words in texts.values()):
        if means_walls:
            raise MalformedError(
                "this box has an unknown sign on a border, or two marks in a cell; "
                "draw borders with | and -, or with : and ."
            )
        return None
    # Borders that are each of one sort throughout, as under a table's head, only rule it.
    if not means_walls and all(len(set(line)) == 1 for line in across[1:-1] + down[1:-1]):
        return None
    walls = {((r - 1, c), (r, c)) for r, c in _walls_in(across)}
    walls |= {((r, c - 1), (r, c)) for c, r in _walls_in(down)}
    marks = {cell: "".join(words) for cell, words in texts.items()}
    return marks, Board(len(bands), len(columns), walls=frozenset(walls))


def _borders_in(row: str) -> set[int]:
    return {found.start() for sign in (_POST, _BAR) for found in sign.finditer(row)}


def _walls_in(borders: Sequence[Sequence[str]]) -> list[tuple[int, int]]:
    """Of the borders that run one way."""
    outer = {*borders[0], *borders[-1]} - {" "}
    if len(outer) != 1 or (borders[2:] and all(set(line) == outer for line in borders[1:-1])):
        raise MalformedError(UNCLEAR_WALLS)
    inner = enumerate(borders[1:-1], 1)
    return [(n, at) for n, line in inner for at, sort in enumerate(line) if sort in outer]


def lines_under(heading: re.Match[str], lines: Sequence[str], at: int) -> list[str]:
    """Those of the board below it. None if the heading is only the title of a typed grid."""
    height = 2 * int(heading["rows"]) + 1 - 2 * bool(heading["hex"])
    drawn = [line[len(heading["indent"]) :] for line in lines[at + 1 : at + 1 + height]]
    between = drawn[1::2] if heading["hex"] else drawn[::2]
    is_grid = any(re.search(r"[^\W\d_]{4}|[┼╤╟]|^[|+]", line) for line in drawn)
    is_grid |= any(re.search(r"[^\W_Xox]", line) for line in between)
    return drawn if heading["kind"] in KINDS and len(drawn) == height and not is_grid else []


def headed_board(heading: re.Match[str], lines: list[str]) -> Walled:
    kind, rows, cols = KINDS[heading["kind"]], int(heading["rows"]), int(heading["cols"])
    check_size(rows, cols, kind.largest_read)
    if heading["labels"]:
        raise MalformedError("this board shows labels for its numbers; use `solve --json`")
    if heading["diagonal"]:
        raise MalformedError("this board does not show its diagonal walls; use `solve --json`")
    board = Board(rows, cols, "hex" if heading["hex"] else "square")
    if max(len(line.rstrip()) for line in lines) > (6 if kind.written else 4) * (cols + 1) + 1:
        raise MalformedError(f"the board below is wider than the {cols} cells that this line gives")
    if kind.on_points:
        return _between_points(lines, board)
    return _printed([""] * bool(heading["hex"]) + lines, board, kind.written)


def given_links(heading: re.Match[str], board: Board) -> frozenset[Edge]:
    typed = re.findall(r"r(\d+)c(\d+)", heading["links"] or "")
    ends = [(int(row) - 1, int(col) - 1) for row, col in typed]
    links = frozenset(map(edge, ends[::2], ends[1::2]))
    if any(a not in board.index or b not in board.neighbours(a) for a, b in links):
        raise MalformedError("a given link here joins no two neighbours")
    return links


def framed_board(lines: Sequence[str]) -> Walled | None:
    """A board of squares from `solve`, without its heading."""
    rows = _flush(lines)
    written = any("[" in row for row in rows)
    width = 6 if written else 4
    if len(rows) % 2 == 0 or len(rows[0]) % width != 1 or not re.fullmatch("[ ═╔╗╦]+", rows[0]):
        return None
    sides = "".join(row[::width] for row in rows[1::2])
    middles = "".join(row[width // 2 :: width] for row in rows[1::2])
    between = "".join(rows[::2])
    is_ruled = re.search(r"[\w│|.]", sides) or re.search(r"[\w─.-]", between)
    if is_ruled or not re.search("[·╭╮╰╯│─[]", middles + "[" * written):
        return None
    return _printed(rows, Board(len(rows) // 2, len(rows[0]) // width), written)


def _printed(lines: Sequence[str], board: Board, written: bool) -> Walled:
    """Every cell shows something, so a place that is empty is a hole."""
    half = 3 if written else 2
    is_ascii = all(map(str.isascii, lines))
    is_square = board.grid == "square"
    # People edit these boards, and a space too many would move a wall or a clue out of sight.
    for y, line in enumerate(lines):
        if is_square and any(found.start() % (2 * half) for found in _ON_BORDERS.finditer(line)):
            raise OutOfLineError(y)
    is_unsolved = any(re.search("[·.]", line) for line in lines)

    def middle(cell: Cell) -> tuple[int, int]:
        return 2 * cell[0] + 1, half * (2 * cell[1] + 1 + (board.grid == "hex" and cell[0] % 2))

    def mark(cell: Cell) -> str:
        y, x = middle(cell)
        text = lines[y][x - half + 1 : x + half]
        if not text.strip():
            return "#"
        if written:
            given = "".join(re.findall(r"\[(.*)\]", text))
            if not given and re.search(r"[\[\]\d]" if is_unsolved else r"[\[\]]", text):
                raise MalformedError(
                    f"put the number at {cell_name(cell)} in brackets, as in [7], "
                    "in line with its column"
                )
            return given or "."
        is_bend = is_ascii and board.grid == "hex" and _INK.sub("", text) == "o"
        return "." if is_bend else _INK.sub("", text) or "."

    def is_wall(link: Edge) -> bool:
        (y1, x1), (y2, x2) = map(middle, link)
        # A thin stroke across the way is no part of an answer, so someone typed it as a wall.
        across = "|│" if y1 == y2 else "-─" * is_square
        return _at(lines, (y1 + y2) // 2, x1 + round((x2 - x1) * 0.51)) in _STRONG + across

    links = {edge(a, b) for a in board.cells for b in board.neighbours(a)}
    walls = frozenset(filter(is_wall, links))
    return {cell: mark(cell) for cell in board.cells}, replace(board, walls=walls)


def _between_points(lines: Sequence[str], board: Board) -> Walled:
    def mark(cell: Cell) -> str:
        if any(_at(lines, 2 * row, 4 * col + 2) == " " for row, col in corners_of(cell)):
            return "#"
        return _at(lines, 2 * cell[0] + 1, 4 * cell[1] + 4).strip() or "."

    return {cell: mark(cell) for cell in board.cells}, board


def _at(lines: Sequence[str], y: int, x: int) -> str:
    return lines[y][x : x + 1] or " "


def _flush(lines: Sequence[str]) -> list[str]:
    """All as long, and without their indent."""
    width = max(len(line.rstrip()) for line in lines)
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    return [line.rstrip().ljust(width)[indent:] for line in lines]
