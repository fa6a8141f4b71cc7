"""Where each key, item and value of a spec stands in its text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import yaml

from puzzlebook._formats.document import Document, KeyPath, parse_document

MERGE = "<<"


@dataclass(eq=False)
class Node:
    kind: Literal["blank", "scalar", "alias", "list", "map"]
    start: int
    """With its anchor, if it has one."""
    end: int
    body: int = 0
    """Where it starts without its anchor."""
    text: str = ""
    style: str = ""
    """A scalar's quote, `|` or `>`; a collection's opening bracket; or `:` for a pair in [ ]."""
    anchor: str = ""
    anchor_at: int = 0
    target: "Node | None" = None
    entries: list["Entry"] = field(default_factory=list)

    @property
    def real(self) -> "Node":
        return self.target or self

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "map") and not self.style

    @property
    def items(self) -> list["Entry"]:
        """The entries that the reader counts."""
        return [entry for entry in self.entries if entry.value.real.kind != "blank"]

    def holds(self, other: "Node") -> bool:
        return self.start <= other.start and other.end <= self.end

    def walk(self) -> Iterator["Entry"]:
        for entry in self.entries:
            yield entry
            yield from entry.value.walk()

    def own(self, key: str) -> "Entry | None":
        """The key as it is written in this very map, with or without a value."""
        return next((e for e in reversed(self.entries + self.items) if e.key == key), None)

    def by_key(self) -> dict[str, "Entry"]:
        """Each key that has a value, here or in a map that is merged in."""
        return self.merged() | {entry.key: entry for entry in self.items if entry.key != MERGE}

    def merged(self) -> dict[str, "Entry"]:
        found: dict[str, Entry] = {}
        for merge in (entry.value.real for entry in self.items if entry.key == MERGE):
            for source in [e.value for e in merge.items[::-1]] if merge.kind == "list" else [merge]:
                found |= source.real.by_key()
        return found

    def data(self) -> Any:
        """What a copy of it must hold."""
        node = self.real
        if node.kind == "map":
            return {key: entry.value.data() for key, entry in node.by_key().items()}
        if node.kind == "list":
            return [entry.value.data() for entry in node.items]
        return None if not node.style and node.text in ("null", "~") else node.text


@dataclass(eq=False)
class Entry:
    """A key with its value, or a list item."""

    parent: Node
    key: str
    start: int
    mark: int
    """Just after the colon or the dash."""
    value: Node
    comma: int | None = None


class Tree(NamedTuple):
    text: str
    document: Document
    root: Node

    def aliases(self) -> list[Entry]:
        return [entry for entry in self.root.walk() if entry.value.target]

    def anchored(self) -> list[Node]:
        return [entry.value for entry in self.root.walk() if entry.value.anchor]

    def find(self, path: KeyPath) -> tuple[Node, str]:
        """A value that the spec has, and any anchor through which it comes to that path."""
        node, anchor = self.root, ""
        for part in path:
            if isinstance(part, str) or node.kind == "list":
                entry = node.by_key()[part] if isinstance(part, str) else node.items[part]
                anchor = anchor if entry.parent is node else entry.parent.anchor
                node = entry.value.real
                anchor = node.anchor if entry.value.target else anchor
        return node, anchor


@lru_cache(maxsize=4)
def read_tree(text: str) -> Tree:
    """Cached, since the text that one edit has checked is the next one's start. Change nothing."""
    tokens: list[Any] = []
    document = parse_document(text, "the spec", tokens)
    return Tree(text, document, _Builder(text, tokens).root())


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    """Before the line break."""
    return found if (found := text.find("\n", at)) >= 0 else len(text)


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


class _Builder:
    """Follows tokens that the reader has already found sound."""

    def __init__(self, text: str, tokens: list[Any]) -> None:
        self.text, self.tokens = text, tokens[::-1]
        self.anchors: dict[str, Node] = {}

    def root(self) -> Node:
        between = (yaml.StreamStartToken, yaml.DirectiveToken, yaml.DocumentStartToken)
        while self._take(*between, yaml.DocumentEndToken):
            pass
        return self._node(0)

    def _take(self, *kinds: type) -> Any:
        return self.tokens.pop() if self.tokens and isinstance(self.tokens[-1], kinds) else None

    def _node(self, at: int, after_key: bool = False) -> Node:
        node = Node("blank", at, at, at)
        starts = []
        while token := self._take(yaml.AnchorToken, yaml.TagToken):
            starts.append(token.start_mark.index)
            node.end = token.end_mark.index
            if isinstance(token, yaml.AnchorToken):
                node.anchor, node.anchor_at = token.value, token.start_mark.index
                self.anchors[token.value] = node
        body = self.tokens[-1].start_mark.index
        if token := self._take(yaml.AliasToken):
            node.kind, node.end = "alias", token.end_mark.index
            node.target = self.anchors[token.value]
        elif token := self._take(yaml.ScalarToken):
            node.kind, node.text, node.style = "scalar", token.value, token.style or ""
            node.end = self._end_of_scalar(body, token)
        elif token := self._take(yaml.FlowSequenceStartToken, yaml.FlowMappingStartToken):
            self._flow(node, token.id)
        elif self._take(yaml.BlockMappingStartToken):
            node.kind = "map"
            while not self._take(yaml.BlockEndToken):
                self._pair(node)
        elif self._take(yaml.BlockSequenceStartToken):
            self._dashes(node)
            self._take(yaml.BlockEndToken)
        elif after_key and isinstance(self.tokens[-1], yaml.BlockEntryToken):
            self._dashes(node)
        else:
            body = node.end
        node.start, node.body = min([*starts, body]), body
        return node

    def _end_of_scalar(self, start: int, token: Any) -> int:
        """Without the blank lines below, unless they are part of its text."""
        end: int = token.end_mark.index
        if token.style not in ("|", ">"):
            return end
        typed = self.text[start:end]
        if "+" in typed.split()[0]:
            return start + len(typed.removesuffix("\n"))
        return line_end(self.text, start + len(typed.rstrip()))

    def _dashes(self, node: Node) -> None:
        node.kind = "list"
        while dash := self._take(yaml.BlockEntryToken):
            value = self._node(mark := dash.end_mark.index)
            node.entries.append(Entry(node, "", dash.start_mark.index, mark, value))
            node.end = value.end

    def _pair(self, node: Node) -> None:
        start = self.tokens[-1].start_mark.index
        self._take(yaml.KeyToken)
        key = self._node(start)
        colon = self._take(yaml.ValueToken)
        mark = colon.end_mark.index if colon else key.end
        value = self._node(mark, after_key=True) if colon else Node("blank", mark, mark, mark)
        node.entries.append(Entry(node, key.real.text, start, mark, value))
        node.end = value.end

    def _flow(self, node: Node, bracket: str) -> None:
        node.kind, node.style = "list" if bracket == "[" else "map", bracket
        while not (last := self._take(yaml.FlowSequenceEndToken, yaml.FlowMappingEndToken)):
            start = self.tokens[-1].start_mark.index
            if comma := self._take(yaml.FlowEntryToken):
                node.entries[-1].comma = comma.start_mark.index
            elif node.kind == "map":
                self._pair(node)
            elif isinstance(self.tokens[-1], yaml.KeyToken):
                self._pair(pair := Node("map", start, start, start, style=":"))
                node.entries.append(Entry(node, "", start, start, pair))
            else:
                node.entries.append(Entry(node, "", start, start, self._node(start)))
        node.end = last.end_mark.index
