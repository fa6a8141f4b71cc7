"""Numberlink addresses of puzz.link and pzv.jp. The whole puzzle is in the address."""

import re
from urllib.parse import unquote

from puzzlebook._formats.wellformed import MalformedError, check_clues, check_size
from puzzlebook._messages import quoted
from puzzlebook._model.board import Board, Cell
from puzzlebook._model.puzzle import Puzzle

_ADDRESS = re.compile(
    r"(?i)https?://\S+|(?:[\w.-]++/)++p(?:\.html)?\?\S+|(?:numlin|numberlink)/\d+/\d+/\S*"
)
_PARTS = re.compile(
    r"(?:numlin|numberlink)(?:_edit|_play)?/(?:v:[^/]*/)?(\d{1,9})/(\d{1,9})/([^/&#]*)"
)
# A number is one hexadecimal digit, or two after - or three after +. g to z skip 1 to 20 cells.
_ITEM = re.compile(r"(?P<number>[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3})|(?P<skip>[g-z])|.")


def is_address(text: str) -> bool:
    return _ADDRESS.fullmatch(text) is not None


def from_address(address: str) -> Puzzle:
    query = unquote(address).split("?")[-1]
    if not (parts := _PARTS.match(query)):
        if other := re.match(r"(?!numlin|numberlink)([a-z_-]+)/\d", query):
            raise MalformedError(
                f"this address holds a {quoted(other[1])} puzzle; only numlin is read"
            )
        raise MalformedError(
            "nothing is downloaded: an address must hold its puzzle, as in "
            "https://puzz.link/p?numlin/WIDTH/HEIGHT/CELLS"
        )
    cols, rows = int(parts[1]), int(parts[2])
    check_size(rows, cols)
    puzzle = Puzzle(kind="numberlink", board=Board(rows, cols), clues=_clues(parts[3], rows, cols))
    check_clues(puzzle)
    return puzzle


def _clues(cells: str, rows: int, cols: int) -> dict[Cell, int]:
    clues = {}
    place = 0
    for item in _ITEM.finditer(cells):
        if item[0] == ".":
            raise MalformedError("the address has a '?' clue, which names no pair")
        if item.lastgroup is None:
            raise MalformedError(f"the address has {quoted(item[0])} where a cell should be")
        if place >= rows * cols:
            raise MalformedError(f"the address has more cells than its {cols}×{rows} board")
        if item.lastgroup == "skip":
            place += ord(item[0]) - ord("f")
        else:
            clues[divmod(place, cols)] = int(item[0].lstrip("-+"), 16)
            place += 1
    return clues
