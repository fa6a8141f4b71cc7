"""Puzzles from other programs: puzz.link addresses, pzprv3 files, and Tatham's game IDs."""

import re
from urllib.parse import unquote

from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.reading import (
    NUMBER,
    MalformedError,
    check_clues,
    check_size,
    number_in,
    unknown_mark,
)
from puzzlebook._kinds.registry import KINDS
from puzzlebook._messages import listed, quoted
from puzzlebook._model.board import Board, Cell

_ADDRESS = re.compile(r"(?i)https?://\S+|(?:[\w.-]++/)++p(?:\.html)?\?\S+")
_SETTINGS = re.compile(r"(?:\w++=\w*+&)*+")
_PARTS = re.compile(r"([a-z_-]+?)(?:_edit|_play)?/(?:v:[^/]*/)?(\d{1,9})/(\d{1,9})/([^/&#]*)")
_GAME_ID = re.compile(r"(\d{1,2}x\d{1,2}[a-zA-Z]*+):([\w-]++)")
_PZPRV3 = re.compile(r"\s*+pzprv3(?:\.\d)?[^\S\n]*+[/\n]")


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None or holds_puzzle(text)


def holds_puzzle(text: str) -> bool:
    """False for an ordinary address, which beside a grid only says where that came from."""
    if len(text.split()) != 1:
        return False
    parts = _PARTS.match(text)
    is_query = "?" in text and _ADDRESS.fullmatch(text) is not None
    return is_query or _game_id(text) is not None or (parts is not None and parts[1] in _kinds())


def from_address(address: str) -> Puzzle:
    if game_id := _game_id(address):
        return _from_game_id(*game_id.groups())
    query = _SETTINGS.sub("", unquote(address).split("?", 1)[-1], count=1)
    if is_pzprv3(query):
        return from_pzprv3(re.sub("[_+]", " ", query).split("/"))
    if not (parts := _PARTS.match(query)):
        raise MalformedError(
            "nothing is downloaded: an address must hold its puzzle, as in "
            f"https://puzz.link/p?{next(iter(_kinds()))}/WIDTH/HEIGHT/CELLS"
        )
    kind, board = _kind(parts[1]), _board(rows=int(parts[3]), cols=int(parts[2]))
    return _puzzle(kind, board, kind.read_puzzlink(parts[4], board))


def is_pzprv3(text: str) -> bool:
    return _PZPRV3.match(text) is not None


def from_pzprv3(lines: list[str]) -> Puzzle:
    """A header, the kind, the height, the width and the clues. What follows is someone's marks."""
    filled = [(index, line.split()) for index, line in enumerate(lines) if line.strip()]
    header = [words[0] for _, words in filled[1:4]]
    if len(header) < 3 or not all(re.fullmatch(r"[0-9]{1,9}", side) for side in header[1:]):
        raise MalformedError("after `pzprv3` come the kind, the height and the width, a line each")
    kind, board = _kind(header[0]), _board(int(header[1]), int(header[2]))
    rows = filled[4 : 4 + board.rows]
    if len(rows) < board.rows:
        raise MalformedError(
            f"the file ends after {len(rows)} of its {board.rows} rows", filled[-1][0]
        )
    clues = {}
    for row, (index, marks) in enumerate(rows):
        if len(marks) != board.cols:
            raise MalformedError(f"this row has {len(marks)} cells, not {board.cols}", index)
        for col, mark in enumerate(marks):
            if NUMBER.fullmatch(mark):
                clues[row, col] = number_in(mark)
            elif mark != ".":
                raise MalformedError(str(unknown_mark(mark, (row, col), "a number or a .")), index)
    try:
        return _puzzle(kind, board, clues)
    except MalformedError as error:
        raise MalformedError(str(error), rows[error.row or 0][0]) from None


def _game_id(text: str) -> re.Match[str] | None:
    """On its own, or as the last part of the address of a game."""
    return _GAME_ID.fullmatch(unquote(text).rpartition("#")[2])


def _from_game_id(params: str, description: str) -> Puzzle:
    for kind in KINDS.values():
        if puzzle := kind.read_game_id(params, description):
            check_clues(puzzle)
            return puzzle
    raise MalformedError("this game ID is not that of a puzzle that puzzlebook knows")


def _kinds() -> dict[str, Kind]:
    return {name: kind for kind in KINDS.values() for name in kind.puzzlink_names}


def _kind(name: str) -> Kind:
    if name not in _kinds():
        raise MalformedError(
            f"this is a {quoted(name)} puzzle; the kinds read are {listed(_kinds(), 'and')}"
        )
    return _kinds()[name]


def _board(rows: int, cols: int) -> Board:
    check_size(rows, cols)
    return Board(rows, cols)


def _puzzle(kind: Kind, board: Board, clues: dict[Cell, int]) -> Puzzle:
    puzzle = Puzzle(kind=kind.name, board=board, clues=clues, fill_assumed=kind.covers == "lines")
    check_clues(puzzle)
    return puzzle
