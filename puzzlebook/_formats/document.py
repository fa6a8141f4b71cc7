"""YAML as plain data in which every scalar is the text that was typed, with each key's line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from puzzlebook import _limits as limits
from puzzlebook._formats.syntax import syntax_problems
from puzzlebook._formats.text import read_text
from puzzlebook._messages import quoted
from puzzlebook.errors import InputError, Problem

KeyPath = tuple[str | int, ...]
Place = tuple[str, int | None]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TEXT_KEYS = frozenset({"title", "subtitle", "author", "copyright", "blurb", "seed"})
_SHAPE_ROW = re.compile(r"\s*- +([#.][#. ]*)")
_SHAPE_KEY = re.compile(r"([ -]*+)shape:(?: ++([#.][#./, ]++)| ++#.*)?")
_BARE_ROW = re.compile(r"( ++)[#.][#. ]++")
# Text pasted from a web page has no-break spaces where YAML needs plain ones.
_ODD_SPACES = re.compile(r"^[ \xa0-]*+(?:\w++:[ \xa0]*+)?")


@dataclass(frozen=True)
class Places:
    """Where each key and list item was written."""

    known: dict[KeyPath, Place] = field(default_factory=dict)

    def problem(self, path: KeyPath, message: str) -> Problem:
        """Placed at the key or, where that was left out, at whatever holds it."""
        for end in range(len(path), -1, -1):
            if place := self.known.get(path[:end]):
                return Problem(message, *place)
        return Problem(message)

    def under(self, *path: str | int) -> "Places":
        depth = len(path)
        return Places({key[depth:]: at for key, at in self.known.items() if key[:depth] == path})


@dataclass(frozen=True)
class Document:
    data: Any
    """Of dict, list, str, and None for `null`. A key without a value is left out."""
    places: Places
    problems: tuple[Problem, ...] = ()
    """Faults that did not stop the reading."""


def read_document(path: Path) -> Document:
    return parse_document(read_text(path, limits.SPEC_BYTES), str(path))


def parse_document(text: str, name: str) -> Document:
    lines = [line.rstrip() for line in text.split("\n")]
    if "\xa0" in text:
        lines = [_ODD_SPACES.sub(_plain_spaces, line) for line in lines]
    lines = list(map(_with_shape_kept, lines, [*lines[1:], ""]))
    try:
        return _Reader(lines, name).document()
    except yaml.YAMLError as error:
        raise InputError(*syntax_problems(error, lines, name)) from None


def _plain_spaces(start: re.Match[str]) -> str:
    return start[0].replace("\xa0", " ")


def _with_shape_kept(line: str, below: str) -> str:
    """YAML would take a shape's rows for comments, and the board would be a plain square."""
    if not (key := _SHAPE_KEY.fullmatch(line)):
        return line
    if key[2]:
        return f"{key[1]}shape: '{key[2]}'"
    row = _BARE_ROW.fullmatch(below)
    return f"{key[1]}shape: |" if row and len(row[1]) > len(key[1]) else line


class _Reader:
    """Builds values from the parser's events, so that a limit stops it before the cost is paid."""

    def __init__(self, lines: list[str], name: str) -> None:
        self.lines, self.name = lines, name
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), _LOADER)
        self.places: dict[KeyPath, Place] = {}
        self.problems: list[Problem] = []
        self.anchors: dict[str, Any] = {}
        self.values = self.aliases = 0

    def document(self) -> Document:
        data = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent) or _is_blank(event):
                continue
            if data is not None:
                raise self._fatal(event, "a second document starts here; remove the `---` above")
            self.places[()] = self._place(event)
            data = self._value(event, ())
        if data is None:
            raise InputError(Problem("the file is empty", self.name, 1))
        return Document(data, Places(self.places), tuple(self.problems))

    def _value(self, event: Any, path: KeyPath) -> Any:
        self._spend(event, path)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, path)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            raise self._fatal(event, "`!` starts a YAML tag here; put the value in quotes")
        if isinstance(event, yaml.ScalarEvent):
            value: Any = self._scalar(event, path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def _scalar(self, event: Any, path: KeyPath) -> str | None:
        text: str = event.value
        if event.style:
            return text
        # YAML takes an unquoted row of a shape for a comment.
        if path[-2:-1] == ("shape",) and (row := _SHAPE_ROW.fullmatch(self._line(event))):
            return row[1]
        if not path or not (path[-1] in _TEXT_KEYS or path[:-1] == ("phrases",)):
            return None if text in ("null", "~") else text
        if re.match(r" *#\d", self._after(event)):
            cause = f"`#` starts a comment and would cut the {path[-1]} short; put it in quotes"
            self.problems.append(Problem(cause, *self._place(event)))
        return text

    def _list(self, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.places[*path, len(items)] = self._place(event)
            item = self._value(event, (*path, len(items)))
            if item or not _is_blank(event):
                items.append(item)
        return items

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        lines: dict[str, int | None] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._fatal(event, "a key must be a plain word; put the value in quotes")
            key, place = event.value, self._place(event)
            if key in lines:
                cause = f"the key {quoted(key)} is repeated; it is also on line {lines[key]}"
                self.problems.append(Problem(cause, *place))
            lines[key] = place[1]
            self.places[*path, key] = place
            value = self._value(start := next(self.events), (*path, key))
            if key == "<<":
                merged = self._merged(event, value)
            elif not _is_blank(start):
                own[key] = value
            elif not self._after(event).lstrip().startswith(":"):
                cause = (
                    f"{quoted(key)} stands alone; inside {{ }} a comma ends a value, "
                    "so put a list in [ ] and other values in quotes"
                )
                self.problems.append(Problem(cause, *place))
        return merged | own

    def _merged(self, event: Any, value: Any) -> dict[str, Any]:
        parts = value if isinstance(value, list) else [value]
        if not all(isinstance(part, dict) for part in parts):
            raise self._fatal(event, "`<<` takes keys with values, or an alias of them")
        return {key: item for part in reversed(parts) for key, item in part.items()}

    def _alias(self, event: Any, path: KeyPath) -> Any:
        self.aliases += 1
        if self.aliases > limits.ALIASES:
            raise self._fatal(event, f"over the limit of {limits.ALIASES:,} aliases")
        if event.anchor not in self.anchors:
            cause = f"*{event.anchor} refers to no complete &{event.anchor} above it"
            raise self._fatal(event, f"{cause}; if it is text, put it in quotes")
        return self._copy(self.anchors[event.anchor], event, path)

    def _copy(self, value: Any, event: Any, path: KeyPath) -> Any:
        self._spend(event, path, len(value) // 100 if isinstance(value, str) else 0)
        if isinstance(value, list):
            return [self._copy(item, event, (*path, i)) for i, item in enumerate(value)]
        if isinstance(value, dict):
            return {key: self._copy(item, event, (*path, key)) for key, item in value.items()}
        return value

    def _spend(self, event: Any, path: KeyPath, extra: int = 0) -> None:
        self.values += 1 + extra
        if self.values > limits.VALUES:
            cause = f"over the limit of {limits.VALUES:,} values, counting what aliases stand for"
            raise self._fatal(event, cause)
        if len(path) > limits.NESTING:
            raise self._fatal(event, f"nested deeper than the limit of {limits.NESTING} levels")

    def _line(self, event: Any) -> str:
        number: int = event.end_mark.line
        return self.lines[min(number, len(self.lines) - 1)]

    def _after(self, event: Any) -> str:
        """The start of what follows it on its line."""
        return self._line(event)[event.end_mark.column : event.end_mark.column + 200]

    def _place(self, event: Any) -> Place:
        return self.name, event.start_mark.line + 1

    def _fatal(self, event: Any, cause: str) -> InputError:
        return InputError(
            *self.problems[: limits.REPORTED_PROBLEMS], Problem(cause, *self._place(event))
        )


def _is_blank(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not (event.value or event.style or event.tag)
