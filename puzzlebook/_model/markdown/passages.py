"""What a text is read into."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlebook._messages import quoted


class MarkdownError(Exception):
    """Why something cannot be set, and its line, from 1."""

    def __init__(self, reason: str, line: int) -> None:
        super().__init__(reason, line)
        self.reason, self.line = reason, line


Effect = Literal["strong", "em", "code", "u", "s", "mark", "sup", "sub"]
"""By its name in HTML."""


class Span(NamedTuple):
    """Text in one style. A newline in it ends a line."""

    text: str
    effects: frozenset[Effect] = frozenset()
    note: int = 0
    """The number of the footnote that it refers to."""


class Container(NamedTuple):
    """A quotation, whose marker is ">", or an item of a list."""

    marker: str
    list_markers: Sequence[str] = ()
    """Those of all the items, the widest last."""


class Length(NamedTuple):
    amount: float
    unit: Literal["point", "column", "pixel"]
    """A `column` is the text's width. `pixel` is in points for each of the picture's pixels."""


class Figure(NamedTuple):
    """A picture, and the size that its author gave it."""

    name: str
    """As written."""
    data: bytes = b""
    """If it is embedded in the text."""
    width: Length | None = None
    height: Length | None = None
    anywhere: bool = False
    """Obsidian's way: the name may be that of a file in any folder of the vault."""

    @property
    def called(self) -> str:
        return "the embedded picture" if self.data else f"the picture {quoted(self.name)}"


@dataclass(frozen=True)
class Passage:
    """A paragraph, or something that takes a paragraph's place."""

    form: Literal["text", "heading", "code", "picture", "caption", "rule", "page-break"]
    line: int
    spans: tuple[Span, ...] = ()
    level: int = 0
    """Of a heading, from 1."""
    nesting: tuple[Container, ...] = ()
    """What it lies in, outermost first."""
    opens: int = 0
    """How many of the innermost of those start with it."""
    tight: bool = False
    """It follows another item of a list that has no blank lines."""
    align: Literal["centre", "right"] | None = None
    figure: Figure | None = None
    note: int = 0
    """The number of the footnote that it is part of. Footnotes come last."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans if not span.note)
