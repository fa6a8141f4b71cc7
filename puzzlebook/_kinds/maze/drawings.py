"""Reads a maze that is drawn in characters: posts and walls, or blocks."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from puzzlebook._kinds.maze.survey import END, END_MARKS, START
from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._puzzle.board import Board, Cell, edge

_ENDS = "".join(END_MARKS)
_ACROSS, _DOWN, _BLOCKS = "-─━═", "|│┃║", "#█■"
_POSTS = re.compile(rf"(?![{_ACROSS}{_DOWN}])[+\u2500-\u257f]")
_LINES = re.compile(rf"[-+| .\u2500-\u257f{_ENDS}]*")
_BLOCKED = re.compile(rf"[{_BLOCKS} .{_ENDS}]*")
_OPEN = f" .{_ENDS}"

Read = tuple[Board, dict[Cell, int]]


def drawn_maze(lines: Sequence[str], *, named: bool) -> Read | None:
    """Unless it was `named` a maze, only one with two openings is taken for one."""
    width = max(len(line.rstrip()) for line in lines)
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    rows = [line.rstrip().ljust(width)[indent:] for line in lines]
    if len(rows) < 3:
        return None
    if _POSTS.search(rows[0]) and all(map(_LINES.fullmatch, rows)):
        ys = [y for y, row in enumerate(rows) if _has_wall(row, _ACROSS)]
        xs = [x for x, col in enumerate(zip(*rows, strict=True)) if _has_wall(col, _DOWN)]
        return _between(rows, xs, ys, named)
    is_spaced = all(not row[1::2].strip() for row in rows)
    if is_spaced or not all(map(_BLOCKED.fullmatch, rows)):
        return None
    # Blocks are often doubled, to come out square.
    if all(_blocks(row[::2]) == _blocks(row[1::2]) for row in rows):
        rows = ["".join(map(max, row[::2], row[1::2])) for row in rows]
    has_posts = all(all(_blocks(row[::2])) for row in rows[::2])
    has_cells = not any(any(_blocks(row[1::2])) for row in rows[1::2])
    if has_posts and has_cells and len(rows) % 2 and len(rows[0]) % 2:
        is_plain = named or not any("." in row for row in rows)
        xs, ys = list(range(0, len(rows[0]), 2)), list(range(0, len(rows), 2))
        return _between(rows, xs, ys, named) if is_plain else None
    return _among_blocks(rows) if named and any(" " in row for row in rows) else None


def _has_wall(signs: Sequence[str], walls: str) -> bool:
    return any(sign in walls or _POSTS.match(sign) for sign in signs)


def _blocks(row: str) -> list[bool]:
    return [sign in _BLOCKS for sign in row]


def _between(rows: Sequence[str], xs: Sequence[int], ys: Sequence[int], named: bool) -> Read | None:
    """The walls stand in these columns and lines of the text."""
    if min(len(xs), len(ys)) < 2 or any(b - a < 2 for at in (xs, ys) for a, b in pairwise(at)):
        return None
    board = Board(len(ys) - 1, len(xs) - 1)
    if named:
        check_size(board.rows, board.cols)
    walls, gaps = set(), []
    for row, col in board.cells:
        y, x = (ys[row] + ys[row + 1]) // 2, (xs[col] + xs[col + 1]) // 2
        signs = rows[ys[row]][x], rows[y][xs[col]], rows[y][xs[col + 1]], rows[ys[row + 1]][x]
        for place, sign in zip(board.around((row, col)), signs, strict=True):
            if place in board.index and sign not in _OPEN:
                walls.add(edge((row, col), place))
            elif place not in board.index and sign in _OPEN:
                gaps.append((row, col))
    if not named and len(gaps) != 2:
        return None
    signed = _found(rows, _ENDS).items()
    marked = {(bisect_left(ys[1:-1], y), bisect_left(xs[1:-1], x)): s for (y, x), s in signed}
    return Board(board.rows, board.cols, walls=frozenset(walls)), _ends(marked, gaps)


def _among_blocks(rows: Sequence[str]) -> Read:
    height, width = len(rows), len(rows[0])
    check_size(height, width)
    board = Board(height, width, holes=frozenset(_found(rows, _BLOCKS)))
    gaps = [(y, x) for y, x in board.cells if y in (0, height - 1) or x in (0, width - 1)]
    return board, _ends(_found(rows, _ENDS), gaps)


def _found(rows: Sequence[str], signs: str) -> dict[Cell, str]:
    return {(y, x): s for y, row in enumerate(rows) for x, s in enumerate(row) if s in signs}


def _ends(marked: dict[Cell, str], gaps: Sequence[Cell]) -> dict[Cell, int]:
    """Openings stand for the ends that no letter marks, and the first is the start."""
    clues = {cell: END_MARKS[sign] for cell, sign in marked.items()}
    missing = [end for end in (START, END) if end not in clues.values()]
    spare = [gap for gap in dict.fromkeys(gaps) if gap not in clues]
    if missing and len(spare) != len(missing):
        raise MalformedError(
            f"a maze needs two openings in its outline, and this has {len(gaps)}; "
            "or mark its start with S and its end with E"
        )
    return clues | dict(zip(spare, missing, strict=False))
