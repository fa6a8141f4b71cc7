"""Puzzles from other programs: puzz.link addresses, pzprv3 files, and Tatham's game IDs."""

import re
from urllib.parse import unquote

from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.reading import MalformedError, check_size, unknown_mark
from puzzlebook._kinds.registry import KINDS
from puzzlebook._messages import listed, quoted
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.puzzle import Puzzle

_ADDRESS = re.compile(r"(?i)https?://\S+|(?:[\w.-]++/)++p(?:\.html)?\?\S+")
_SETTINGS = re.compile(r"(?:\w++=\w*+&)*+")
_PARTS = re.compile(
    r"(?P<name>[a-z_-]+?)(?:_edit|_play)?/(?P<variant>v:[^/]*/)?(?:(?P<flag>[a-zA-Z]\w*+)/)?"
    r"(?P<cols>\d{1,9})/(?P<rows>\d{1,9})/(?P<cells>[^/&#]*)"
)
_GAME_ID = re.compile(r"(\d{1,2}x\d{1,2}(?:[a-zA-Z]\w*+)?):([\w-]++)")
_PZPRV3 = re.compile(r"\s*+pzprv3(?:\.\d++)?\s*+(?:/|$)")
_FLAG = re.compile(r"[a-z_]+")


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None or holds_puzzle(text)


def holds_puzzle(text: str) -> bool:
    """False for an ordinary address, which beside a grid only says where that came from."""
    if len(text.split()) != 1:
        return False
    parts = _PARTS.match(text)
    is_query = "?" in text and _ADDRESS.fullmatch(text)
    return bool(is_query or _game_id(text) or (parts and parts["name"] in _kinds()))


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
    kind, board = _kind(parts["name"]), _board(int(parts["rows"]), int(parts["cols"]))
    if parts["variant"]:
        raise MalformedError(
            "`v:` marks a puzzle with variant rules, which the address does not hold; "
            f"remove {quoted(parts['variant'])} to solve it by the usual rules"
        )
    clues = kind.read_puzzlink(parts["cells"], board)
    puzzle = _posed(parts["name"], parts["flag"] or "", board, clues)
    check_clues(puzzle)
    return puzzle


def is_pzprv3(line: str) -> bool:
    return _PZPRV3.match(line) is not None


def from_pzprv3(lines: list[str]) -> Puzzle:
    """A header, the kind, the height, the width, perhaps a flag, and the clues.

    What follows is someone's marks.
    """
    filled = [(index, line.split()) for index, line in enumerate(lines) if line.strip()]
    header = [words[0] for _, words in filled[1:4]]
    if len(header) < 3 or not all(re.fullmatch(r"[0-9]{1,9}", side) for side in header[1:]):
        raise MalformedError("after `pzprv3` come the kind, the height and the width, a line each")
    kind, board = _kind(header[0]), _board(int(header[1]), int(header[2]))
    flag_line, words = filled[4] if filled[4:] else (0, [])
    # On a board one cell wide, a single letter is a clue.
    flag = " ".join(words) if _FLAG.fullmatch(" ".join(words)) else ""
    flag = "" if len(flag) == board.cols == 1 else flag
    rows = filled[4 + bool(flag) :][: board.rows]
    if len(rows) < board.rows:
        cause = f"the file ends after {len(rows)} of its {board.rows} rows"
        raise MalformedError(cause, filled[-1][0])
    clues = {}
    for row, (index, marks) in enumerate(rows):
        if len(marks) != board.cols:
            raise MalformedError(f"this row has {len(marks)} cells, not {board.cols}", index)
        for col, mark in enumerate(marks):
            if (clue := kind.read_pzprv3(mark)) is not None:
                clues[row, col] = clue
            elif mark == "-":
                raise MalformedError(f"column {col + 1} has a '?' clue, which has no value", index)
            elif mark != ".":
                raise MalformedError(str(unknown_mark(mark, (row, col), "a clue or a .")), index)
    try:
        puzzle = _posed(header[0], flag, board, clues)
    except MalformedError as error:
        raise MalformedError(str(error), flag_line) from None
    try:
        check_clues(puzzle)
    except MalformedError as error:
        raise MalformedError(str(error), rows[error.row or 0][0]) from None
    return puzzle


def _game_id(text: str) -> re.Match[str] | None:
    """On its own, or as the last part of the address of a game."""
    return _GAME_ID.fullmatch(unquote(text).rpartition("#")[2])


def _from_game_id(params: str, description: str) -> Puzzle:
    for kind in KINDS.values():
        if puzzle := kind.read_game_id(params, description):
            check_clues(puzzle)
            return puzzle
    raise MalformedError("this game ID is not that of a puzzle that puzzlebook knows")


def _kind(name: str) -> Kind:
    if name not in _kinds():
        known = listed(_kinds(), "and")
        raise MalformedError(f"this is a {quoted(name)} puzzle; the kinds read are {known}")
    return _kinds()[name]


def _kinds() -> dict[str, Kind]:
    return {name: kind for kind in KINDS.values() for name in kind.puzzlink_names}


def _board(rows: int, cols: int) -> Board:
    check_size(rows, cols)
    return Board(rows, cols)


def _posed(name: str, flag: str, board: Board, clues: dict[Cell, int]) -> Puzzle:
    kind = _kind(name)
    plain = Puzzle(kind=kind.name, board=board, clues=clues)
    if puzzle := kind.under_puzzlink_rules(plain, name, flag):
        return puzzle
    raise MalformedError(f"the flag {quoted(flag)} is not known, and may change the rules")
