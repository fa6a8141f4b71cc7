"""Addresses of puzz.link and pzv.jp. The whole puzzle is in the address."""

import re
from urllib.parse import unquote

from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.reading import MalformedError, check_clues, check_size
from puzzlebook._kinds.registry import KINDS
from puzzlebook._messages import listed, quoted
from puzzlebook._model.board import Board

_ADDRESS = re.compile(r"(?i)https?://\S+|(?:[\w.-]++/)++p(?:\.html)?\?\S+")
_PARTS = re.compile(r"([a-z_-]+?)(?:_edit|_play)?/(?:v:[^/]*/)?(\d{1,9})/(\d{1,9})/([^/&#]*)")


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None or is_bare_address(text)


def is_bare_address(text: str) -> bool:
    """True for the part of an address that follows its question mark."""
    parts = _PARTS.match(text)
    return parts is not None and parts[1] in _kinds() and len(text.split()) == 1


def from_address(address: str) -> Puzzle:
    if not (parts := _PARTS.match(unquote(address).split("?")[-1])):
        raise MalformedError(
            "nothing is downloaded: an address must hold its puzzle, as in "
            f"https://puzz.link/p?{next(iter(_kinds()))}/WIDTH/HEIGHT/CELLS"
        )
    if (kind := _kinds().get(parts[1])) is None:
        read = listed(each.puzzlink_names[0] for each in KINDS.values() if each.puzzlink_names)
        raise MalformedError(f"this address holds a {quoted(parts[1])} puzzle; only {read} is read")
    board = Board(rows=int(parts[3]), cols=int(parts[2]))
    check_size(board.rows, board.cols)
    puzzle = Puzzle(
        kind=kind.name,
        board=board,
        clues=kind.read_puzzlink(parts[4], board),
        fill_assumed=kind.covers == "lines",
    )
    check_clues(puzzle)
    return puzzle


def _kinds() -> dict[str, Kind]:
    return {name: kind for kind in KINDS.values() for name in kind.puzzlink_names}
