"""YAML as plain data in which every scalar is the text that was typed, with each key's line."""

import re
from dataclasses import dataclass, field
from itertools import filterfalse
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from yaml.constructor import ConstructorError, SafeConstructor

from puzzlebook import _limits as limits
from puzzlebook._formats.scanner import Loader
from puzzlebook._formats.text import read_text
from puzzlebook._messages import quoted
from puzzlebook.errors import InputError, Problem

KeyPath = tuple[str | int, ...]

_TEXT_KEYS = frozenset(
    {"title", "subtitle", "author", "copyright", "blurb", "dedication", "seed"}
    | {"name", "intro", "message", "badge", "labels", "pupils", "description", "text"}
)


class Place(NamedTuple):
    file: str
    line: int | None = None
    key: KeyPath = ()
    """From the top of the file."""


@dataclass(frozen=True)
class Places:
    """Where each key and list item was written."""

    known: dict[KeyPath, Place] = field(default_factory=dict)

    def problem(self, key: str | KeyPath, message: str) -> Problem:
        """Placed at the key or, where that was left out, at whatever holds it."""
        path = (key,) if isinstance(key, str) else key
        for end in range(len(path), -1, -1):
            if place := self.known.get(path[:end]):
                return Problem(message, place.file, place.line, (*place.key, *path[end:]))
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


def parse_document(text: str, name: str, tokens: list[yaml.Token] | None = None) -> Document:
    """What is read is added to `tokens`, whose marks say where everything stands."""
    try:
        return _Reader(text, name, tokens).document()
    except yaml.YAMLError as error:
        from puzzlebook._formats.syntax import syntax_problems

        lines = [line.rstrip() for line in text.split("\n")]
        raise InputError(*syntax_problems(error, lines, name)) from None


class _Reader(Loader):
    """Makes nodes, and then plain values of them.

    Nodes are counted as they are made, so that a limit stops the reading before its cost is paid.
    """

    def __init__(self, text: str, name: str, taken: list[yaml.Token] | None) -> None:
        super().__init__(text)
        self.name, self._text, self._taken = name, text, taken
        self._places: dict[KeyPath, Place] = {}
        self._problems: list[Problem] = []
        self._unused: dict[yaml.Node, str] = {}
        """The anchor of each node that no alias refers to."""
        self._sizes: dict[yaml.Node | None, int] = {}
        self._values = self._aliases = self._depth = 0

    def document(self) -> Document:
        roots: list[Any] = []
        while self.check_node():
            roots += filterfalse(_is_blank, [self.get_node()])
        if not roots:
            raise InputError(Problem("the file is empty", self.name, 1))
        if len(roots) > 1:
            raise self._error(roots[1], "a second document starts here; remove the `---` above")
        data = self._value(roots[0], (), roots[0])
        return Document(data, Places(self._places), tuple(self._problems))

    def get_token(self) -> Any:
        token: Any = super().get_token()
        if self._taken is not None:
            self._taken.append(token)
        return token

    def compose_node(self, parent: Any, index: Any) -> Any:
        event: Any = self.peek_event()  # type: ignore[no-untyped-call]
        before = self._values
        if isinstance(event, yaml.AliasEvent):
            if (size := self._sizes.get(self.anchors.get(event.anchor))) is None:
                cause = f"*{event.anchor} refers to no complete &{event.anchor} above it"
                raise self._error(event, f"{cause}; if it is text, put it in quotes")
            self._aliases, self._values = self._aliases + 1, before + size
            self._unused.pop(self.anchors[event.anchor], None)
        elif event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            raise self._error(event, "`!` starts a YAML tag here; put the value in quotes")
        else:
            self._values += not (isinstance(parent, yaml.MappingNode) and index is None)
            # YAML lets an anchor's name be used again, which PyYAML would refuse.
            self.anchors.pop(event.anchor, None)
        for count, limit, what in (
            (self._aliases, limits.ALIASES, "aliases"),
            (self._values, limits.VALUES, "values, counting what aliases stand for"),
            (self._depth, limits.NESTING, "levels of nesting"),
        ):
            if count > limit:
                raise self._error(event, f"over the limit of {limit:,} {what}")
        self._depth += 1
        node: Any = super().compose_node(parent, index)
        self._depth -= 1
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            length = len(node.value) if isinstance(node, yaml.ScalarNode) else 0
            self._sizes[node] = self._values - before + length // 100
            self._unused[node] = event.anchor
        return node

    def compose_mapping_node(self, anchor: Any) -> Any:
        node = super().compose_mapping_node(anchor)
        lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "a key must be a plain word; put the value in quotes")
            if key.value in lines:
                also = f"it is also on line {lines[key.value]}"
                self._note(key, f"the key {quoted(key.value)} is repeated; {also}")
            lines[key.value] = key.start_mark.line + 1
            key.tag = "tag:yaml.org,2002:merge" if key.value == "<<" else key.tag
        try:
            SafeConstructor().flatten_mapping(node)
        except ConstructorError:
            raise self._error(node, "`<<` takes keys with values, or an alias of them") from None
        return node

    def _value(self, node: Any, path: KeyPath, placed_at: Any) -> Any:
        if len(path) > limits.NESTING:
            raise self._error(node, f"over the limit of {limits.NESTING} levels of nesting")
        self._places[path] = Place(self.name, placed_at.start_mark.line + 1, path)
        if isinstance(node, yaml.MappingNode):
            return self._keys(node, path)
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node, path)
        items: list[Any] = []
        for child in node.value:
            item = self._value(child, (*path, len(items)), child)
            items += [] if _is_blank(child) else [item]
        return items

    def _scalar(self, node: Any, path: KeyPath) -> str | None:
        text: str = node.value
        key = next((part for part in reversed(path) if isinstance(part, str)), "")
        is_text = key in _TEXT_KEYS or path[:-1] == ("phrases",)
        if is_text and (anchor := self._unused.pop(node, None)):
            cause = f"`&{anchor}` is a YAML anchor, and would be lost; put the text in quotes"
            self._note(node, cause)
        if node.style:
            return text
        if not is_text:
            return None if text in ("null", "~") else text
        if re.match(r" *#\d", self._after(node)):
            cause = f"`#` starts a comment and would cut the {key} short; put it in quotes"
            self._note(node, cause)
        return text

    def _keys(self, node: Any, path: KeyPath) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, child in node.value:
            value = self._value(child, (*path, key.value), key)
            if not _is_blank(child):
                values[key.value] = value
            elif not self._after(key).lstrip().startswith(":"):
                advice = "so put a list in [ ] and other values in quotes"
                cause = f"{quoted(key.value)} stands alone; inside {{ }} a comma ends a value"
                self._note(key, f"{cause}, {advice}")
        return values

    def _after(self, node: Any) -> str:
        """The start of what follows it on its line."""
        return self._text[node.end_mark.index : node.end_mark.index + 200].partition("\n")[0]

    def _error(self, at: Any, cause: str) -> InputError:
        return InputError(Problem(cause, self.name, at.start_mark.line + 1))

    def _note(self, at: Any, cause: str) -> None:
        self._problems += self._error(at, cause).problems


def _is_blank(node: Any) -> bool:
    return isinstance(node, yaml.ScalarNode) and not (node.value or node.style)
