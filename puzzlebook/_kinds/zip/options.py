"""The section keys of gated paths and Zip. The text under each is its description."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import PlainValidator, WithJsonSchema

from puzzlebook._kinds.message import MessageOptions
from puzzlebook._kinds.zip.alphabet import LETTERS
from puzzlebook._kinds.zip.figures import NAMES
from puzzlebook._model.values import ANY_CASE, Range, RangeOrAuto, Share, folded
from puzzlebook._puzzle.board import Cell


class GatedOptions(MessageOptions):
    method: Annotated[Literal["walk", "composed"], ANY_CASE] = "walk"
    """Gated: a random walk makes the board, or it is composed, symmetric and with one solution."""
    gate_every: Range | None = None
    """Gated: gates are this many steps apart, such as 4 or [3, 7]. Unless set, it is mostly 5."""
    holes: Share = 0.0
    """Gated: this share of the cells, up to 0.5, is blocked before the walk starts."""


@dataclass(frozen=True)
class WallText:
    text: str


@dataclass(frozen=True)
class ClueRows:
    rows: int
    cols: int
    cells: tuple[Cell, ...]


def _motif(value: Any) -> str | WallText | ClueRows:
    if isinstance(value, str) and folded(value) in _MOTIF_NAMES:
        return str(folded(value))
    if isinstance(value, dict) and value.keys() == {"text"}:
        return _wall_text(value["text"])
    if isinstance(value, dict) and value.keys() == {"clues"}:
        return _clue_rows(value["clues"])
    figures = ", ".join(sorted(NAMES))
    raise ValueError(
        f'should be auto, none, {{text: "50"}}, {{clues: ROWS}}, or one of these: {figures}'
    )


def _wall_text(value: Any) -> WallText:
    typed = str(value) if isinstance(value, str | int) else ""
    if not typed.strip():
        raise ValueError('should have letters or digits as its text, such as {text: "50"}')
    for letter in "".join(typed.split()):
        if letter.upper() not in LETTERS:
            raise ValueError(f"has {letter!r} in its text; walls can draw only A to Z and 0 to 9")
    return WallText(" ".join(typed.upper().split()))


def _clue_rows(value: Any) -> ClueRows:
    lines = re.split(r"[\n/,]", value) if isinstance(value, str) else value
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise ValueError("should have rows of # and . as its clues")
    rows = [marks for line in lines if (marks := "".join(line.split()))]
    for number, row in enumerate(rows, 1):
        if stray := row.replace("#", "").replace(".", ""):
            raise ValueError(f"has {stray[0]!r} in row {number}; use # for a number and . for none")
        if len(row) != len(rows[0]):
            cause = f"has {len(row)} marks in row {number} and {len(rows[0])} in row 1"
            raise ValueError(f"{cause}; fill the rows out with .")
    cells = tuple((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#")
    if len(cells) < 2:
        raise ValueError("needs a # for the first number and one for the last, at least")
    return ClueRows(len(rows), len(rows[0]), cells)


def _only_key(key: str, *types: str) -> dict[str, Any]:
    keys = {"properties": {key: {"type": list(types)}}, "required": [key]}
    return {"type": "object", **keys, "additionalProperties": False}


_MOTIF_NAMES = ("auto", "none", *NAMES)
_MOTIF_FORMS = [
    {"enum": list(_MOTIF_NAMES)},
    _only_key("text", "string", "integer"),
    _only_key("clues", "string", "array"),
]
Motif = Annotated[
    str | WallText | ClueRows, PlainValidator(_motif), WithJsonSchema({"anyOf": _MOTIF_FORMS})
]


class ZipOptions(MessageOptions):
    motif: Motif = "auto"
    """Zip: the numbers or walls make a figure, such as spiral or {text: "50"}, or none."""
    walls: RangeOrAuto = None
    """Zip: give a number of walls, or a range. `auto` puts some on harder boards."""
