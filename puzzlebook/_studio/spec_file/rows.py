"""A list's items or a map's keys as pieces of text, each with its own comments."""

import re
from typing import NamedTuple

from puzzlebook._studio.spec_file.tree import Entry, Node, column, line_end, line_start

_REST_OF_LINE = re.compile(r",?[^\S\n]*(?:#.*)?")
# An item that is commented out is no comment on the next one.
_COMMENT_ABOVE = re.compile(r"[^\S\n]*#(?!\s*- |\s{2,}[\w-]+:).*\n")
_COMMENT_BELOW = re.compile(r"(?:[^\S\n]*\n)*([^\S\n]*)#.*\n")


class _Row(NamedTuple):
    text: str
    after: str = ""
    """What follows the place of its comma."""


class Rows:
    """Change it, and then take the spec's whole new `text()`.

    Rows are whole lines where each entry has lines to itself, and otherwise the bare entries.
    """

    def __init__(self, text: str, node: Node) -> None:
        self.node, entries = node, node.entries
        self.indent = column(text, entries[0].start)
        self.are_lines = node.is_block or all(_has_its_lines(text, entry) for entry in entries)
        self._last_comma = entries[-1].comma is not None
        self._rows: list[_Row] = []
        spans: list[tuple[int, int]] = []
        for entry in entries:
            start, cut, end = entry.start, entry.value.end, entry.value.end
            if self.are_lines:
                start = _top(text, entry, spans[-1][1] if spans else 0)
                end = _bottom(text, entry)
            spans.append((start, end))
            has_comma = self.are_lines and entry.comma is not None
            self._rows.append(_Row(text[start:cut], text[cut + has_comma : end]))
        self._before, self._after = text[: spans[0][0]], text[spans[-1][1] :]
        self._gaps = [text[spans[n - 1][1] : spans[n][0]] for n in range(1, len(spans))]
        # In `- key: value` the first row shares its line with the dash.
        self._dash = ""
        if self.are_lines and column(text, spans[0][0]):
            self._dash = self._before[line_start(text, spans[0][0]) :]
            self._before = self._before.removesuffix(self._dash)
            self._rows[0] = _Row(" " * self.indent + self._rows[0].text, self._rows[0].after)

    def insert(self, index: int, typed: str) -> None:
        if self.are_lines:
            near = self._gaps[max(0, min(index, len(self._gaps)) - 1)] if self._gaps else ""
            gap = "\n" if self.node.kind == "list" and near.startswith("\n") else ""
            self._put(index, _Row(" " * self.indent + typed, "\n"), gap)
        else:
            self._put(index, _Row(typed), ", ")

    def move(self, index: int, to: int) -> None:
        if any("#" in gap for gap in self._gaps):
            self._put(to, *self.remove(index))
        else:
            self._rows.insert(to, self._rows.pop(index))

    def text(self) -> str:
        parts = []
        for count, (row, gap) in enumerate(zip(self._rows, [*self._gaps, ""], strict=False), 1):
            has_comma = self._last_comma or count < len(self._rows)
            comma = "," * (has_comma and self.are_lines and not self.node.is_block)
            parts.append(row.text + comma + row.after + gap)
        rows = "".join(parts)
        if self._dash:
            # The dash goes to the first line that is not a comment.
            first = re.search(r"(?m)^[^\S\n]*(?=[^#\s])", rows)
            assert first
            rows = rows[: first.start()] + self._dash + rows[first.end() :]
        return self._before + rows + self._after

    def _put(self, index: int, row: _Row, gap: str) -> None:
        # Loose comments stay above the row that they stood above.
        self._gaps.insert(max(0, index - 1), gap)
        self._rows.insert(index, row)

    def remove(self, index: int) -> tuple[_Row, str]:
        """Gives the row and a gap beside it. Loose comments in that gap stay."""
        row, gaps = self._rows.pop(index), self._gaps
        beside = [n for n in (index, index - 1) if 0 <= n < len(gaps)]
        if bare := [n for n in beside if "#" not in gaps[n]]:
            return row, gaps.pop(min(bare, key=lambda n: len(gaps[n])))
        loose = gaps.pop(beside[0]) if beside else ""
        if not self.are_lines:
            loose = loose.replace(",", "", 1)
        if index == 0:
            self._before += loose
        elif index < len(self._rows):
            gaps[index - 1] += loose
        else:
            self._after = loose + self._after
        return row, "" if self.are_lines else ", "


def _has_its_lines(text: str, entry: Entry) -> bool:
    end = entry.value.end
    return (
        not text[line_start(text, entry.start) : entry.start].strip()
        and entry.comma in (None, end)
        and bool(_REST_OF_LINE.fullmatch(text, end, line_end(text, end)))
    )


def _top(text: str, entry: Entry, limit: int) -> int:
    """An item owns the comments right above it. Those above a key are often about others."""
    top = line_start(text, entry.start)
    if text[top : entry.start].strip():
        return entry.start
    while entry.parent.kind == "list" and top > limit:
        above = line_start(text, top - 1)
        if not _COMMENT_ABOVE.fullmatch(text, above, top):
            break
        top = above
    return top


def _bottom(text: str, entry: Entry) -> int:
    """An entry owns the comments below that are indented further than it is."""
    end, indent = line_end(text, entry.value.end) + 1, column(text, entry.start)
    while (comment := _COMMENT_BELOW.match(text, end)) and len(comment[1]) > indent:
        end = comment.end()
    return end
