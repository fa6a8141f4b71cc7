"""Reads Markdown as a flat list of passages. HTML is text, and no file or address is opened."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple
from urllib.parse import unquote

from puzzlebook._messages import quoted
from puzzlebook._model.scripts import JAPANESE

MOST_NESTING = 6
MOST_PICTURES = 200
MOST_LINES = 50_000
MOST_IN_A_PARAGRAPH = 20_000
"""Characters. Matching quotes and brackets takes time that grows faster than their number."""

_QUOTES: dict[str, Sequence[str]] = {
    "de": "„“‚‘",
    "fr": ("«\u00a0", "\u00a0»", "“", "”"),
    "es": "«»“”",
    "it": "«»“”",
    "ja": "「」『』",
    "ar": "«»‹›",
}
_TYPED = re.compile(r"(?<!-)---?(?!-)|(?<!\.)\.\.\.(?!\.)")
_PRINTED = {"--": "–", "---": "—", "...": "…"}
_SCHEME = re.compile(r"(?i)^(?:https?://|mailto:)")


class MarkdownError(Exception):
    """Why something cannot be set, and its line, from 1."""

    def __init__(self, reason: str, line: int) -> None:
        super().__init__(reason, line)
        self.reason, self.line = reason, line


class Span(NamedTuple):
    """Text in one style. A newline in it ends a line."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False


class Container(NamedTuple):
    """A quotation, whose marker is ">", or an item of a list."""

    marker: str
    list_markers: Sequence[str] = ()
    """Those of all the items, the widest last."""


@dataclass(frozen=True)
class Passage:
    """A paragraph, or something that takes a paragraph's place."""

    form: Literal["text", "heading", "picture", "rule"]
    line: int
    spans: tuple[Span, ...] = ()
    """Of a picture, its caption."""
    level: int = 0
    """Of a heading, from 1."""
    nesting: tuple[Container, ...] = ()
    """What it lies in, outermost first."""
    opens: int = 0
    """How many of the innermost of those start with it."""
    tight: bool = False
    """It follows another item of a list that has no blank lines."""
    path: str = ""
    """Of a picture, as written."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@lru_cache(maxsize=256)
def read_markdown(text: str, language: str = "en") -> tuple[Passage, ...]:
    """The language chooses the quotation marks."""
    if text.count("\n") > MOST_LINES:
        raise MarkdownError(f"a text may have up to {MOST_LINES:,} lines", MOST_LINES + 1)
    reader = _Reader()
    tokens = _parser(language).parse(text)
    for n, token in enumerate(tokens):
        reader.read(token, tokens[n - 1])
    pictures = [passage for passage in reader.passages if passage.form == "picture"]
    if len(pictures) > MOST_PICTURES:
        reason = f"a text may have up to {MOST_PICTURES} pictures"
        raise MarkdownError(reason, pictures[MOST_PICTURES].line)
    return tuple(reader.passages)


@cache
def _parser(language: str) -> Any:
    from markdown_it import MarkdownIt

    options = {"html": False, "typographer": True, "quotes": _QUOTES.get(language, "“”‘’")}
    # Tables are read only to be refused: otherwise their rows would run together.
    parser = MarkdownIt("commonmark", options).enable(["smartquotes", "table"])
    parser.core.ruler.after("block", "limits", _check_blocks)
    parser.core.ruler.after("inline", "punctuation", _set_punctuation)
    return parser


def _check_blocks(state: Any) -> None:
    depth = 0
    for token in state.tokens:
        depth += token.nesting * (token.tag in ("li", "blockquote"))
        if token.type == "table_open":
            reason = "a table cannot be set; write it as a list, or put in a picture or a PDF"
        elif depth > MOST_NESTING:
            reason = f"lists and quotations may be nested up to {MOST_NESTING} deep"
        elif token.type == "inline" and len(token.content) > MOST_IN_A_PARAGRAPH:
            reason = f"a paragraph may have up to {MOST_IN_A_PARAGRAPH:,} characters"
        else:
            continue
        raise MarkdownError(reason, token.map[0] + 1)


def _set_punctuation(state: Any) -> None:
    """The parser's own rule would also turn (c) into a copyright sign, and !!!! into !!!."""
    for token in state.tokens:
        for child in token.children or ():
            if child.type == "text" and not re.search(r"://|@|www\.|<!--|-->", child.content):
                child.content = _TYPED.sub(lambda typed: _PRINTED[typed[0]], child.content)
            # Without spaces around them, the parser cannot tell opening quotes from closing ones.
            if child.type == "text" and JAPANESE.search(child.content):
                child.content = re.sub('"([^"]*)"', r"「\1」", child.content)


@dataclass
class _Reader:
    passages: list[Passage] = field(default_factory=list)
    nesting: list[Container] = field(default_factory=list)
    lists: list[tuple[int | None, list[str]]] = field(default_factory=list)
    """For each open list, its first number if it has numbers, and its markers so far."""
    opens: int = 0
    line: int = 1

    def read(self, token: Any, before: Any) -> None:
        self.line = token.map[0] + 1 if token.map else self.line
        match token.type:
            case "bullet_list_open":
                self.lists.append((None, []))
            case "ordered_list_open":
                self.lists.append((int(token.attrs.get("start", 1)), []))
            case "bullet_list_close" | "ordered_list_close":
                self.lists.pop()
            case "list_item_open" | "blockquote_open":
                self.nesting.append(Container(">") if token.tag == "blockquote" else self._item())
                self.opens += 1
            case "list_item_close" | "blockquote_close":
                if self.opens:
                    self._add("text")
                self.nesting.pop()
            case "hr":
                self._add("rule")
            case "fence" | "code_block":
                self._add("text", [Span(token.content.rstrip("\n"), code=True)])
            case "inline":
                self._inline(token.children, before)

    def _item(self) -> Container:
        first, markers = self.lists[-1]
        bullet = "–•"[sum(number is None for number, _ in self.lists) % 2]
        markers.append(bullet if first is None else f"{first + len(markers)}.")
        return Container(markers[-1], markers)

    def _inline(self, children: Sequence[Any], opening: Any) -> None:
        level = int(opening.tag[1]) if opening.type == "heading_open" else 0
        earlier = self.passages[-1].nesting if self.passages else ()
        follows_item = bool(earlier and self.nesting) and (
            earlier[0].list_markers is self.nesting[0].list_markers
        )
        more = {"level": level, "tight": opening.hidden and follows_item}
        spans: list[Span] = []
        for piece in [*self._pieces(children), None]:
            if isinstance(piece, Span):
                spans.append(piece)
                continue
            if any(span.text.strip() for span in spans):
                self._add("heading" if level else "text", spans, **more)
            spans = []
            if piece is not None:
                self._picture(piece)

    def _pieces(self, children: Sequence[Any]) -> Iterator[Any]:
        """The spans of a paragraph, and between them the tokens of its pictures."""
        bold = italic = link = 0
        for n, child in enumerate(children):
            bold += child.nesting * (child.tag == "strong")
            italic += child.nesting * (child.tag == "em")
            text = child.content
            match child.type:
                case "image":
                    yield child
                    continue
                case "softbreak":
                    text = "" if JAPANESE.match(children[n - 1].content[-1:]) else " "
                case "hardbreak":
                    text = "\n"
                case "link_open":
                    link = n
                case "link_close":
                    shown = "".join(each.content for each in children[link:n])
                    text = _address(children[link].attrs["href"], shown)
            if text:
                yield Span(text, bold > 0, italic > 0, child.type == "code_inline")

    def _picture(self, token: Any) -> None:
        path = unquote(token.attrs["src"])
        if re.match(r"(?i)[a-z][a-z0-9+.-]+:|//", path):
            reason = f"the picture {quoted(path)} is not a file, and nothing is fetched"
            raise MarkdownError(f"{reason}; save it beside the text", self.line)
        caption = token.attrs.get("title")
        self._add("picture", [Span(caption, italic=True)] if caption else [], path=path)

    def _add(self, form: Any, spans: Sequence[Span] = (), **more: Any) -> None:
        nesting, opens, self.opens = tuple(self.nesting), self.opens, 0
        passage = Passage(form, self.line, tuple(spans), nesting=nesting, opens=opens, **more)
        self.passages.append(passage)


def _address(href: str, shown: str) -> str:
    """What follows a link's text, as paper cannot be clicked. Nothing if the text says it."""
    address = unquote(href).removeprefix("mailto:")
    bare, said = (_SCHEME.sub("", unquote(each)).rstrip("/") for each in (href, shown))
    return "" if bare == said or address[:1] in ("", "#") else f" ({address})"
