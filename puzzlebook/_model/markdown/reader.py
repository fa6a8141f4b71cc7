"""Turns the parser's tokens into passages. Markdown and the HTML that means the same are one."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from puzzlebook._messages import quoted
from puzzlebook._model.markdown import html, syntax
from puzzlebook._model.markdown.additions import BREAK, FORMULA
from puzzlebook._model.markdown.hidden import Shown, with_hidden, without_hidden
from puzzlebook._model.markdown.html import Element
from puzzlebook._model.markdown.passages import Container, Figure, MarkdownError, Passage, Span
from puzzlebook._model.scripts import JAPANESE

MOST_NESTING = 6
MOST_OPEN_TAGS = 50
MOST_PICTURES = 200

_SCHEME = re.compile(r"(?i)^(?:https?://|mailto:|tel:)")
_NOT_AN_ADDRESS = re.compile(r"(?i)$|#|(?!https?:|ftp:)[\w-]+://|[^:]*\.md(?:#|$)")
"""Links within the author's own notes."""
_DRAWN_BY_THE_EDITOR = ("mermaid", "sequence", "plantuml", "dataview", "dataviewjs", "query")
_CONTAINERS = ("blockquote", "aside", "li", "dd")
_INDENTING = ("div", "p", "figure", "center", "details", "section")
"""Within these, tags that are indented are not code."""


@lru_cache(maxsize=64)
def read_markdown(text: str, language: str = "en", additions: bool = True) -> tuple[Passage, ...]:
    """The language chooses the quotation marks. Without `additions`, those print as typed."""
    parser = syntax.parser(language, with_additions=additions)
    shown = without_hidden(text) if additions else with_hidden(text)
    env = {"lines": shown.lines}
    tokens = parser.parse(shown.text, env)
    for token in () if additions else tokens:
        token.info = ""  # A code block's language.
    reader = _Reader(shown, parser)
    reader.read_all(tokens, env)
    pictures = [passage for passage in reader.passages if passage.figure]
    if len(pictures) > MOST_PICTURES:
        reason = f"a text may have up to {MOST_PICTURES} pictures"
        raise MarkdownError(reason, pictures[MOST_PICTURES].line)
    return tuple(reader.passages)


def without_notes(text: str) -> str:
    """The source less its front matter and comments; or all of it, if it cannot be read."""
    try:
        read_markdown(text)
    except MarkdownError:
        return text
    shown = without_hidden(text)
    uris = {
        name: f"data:image/any;base64,{b64encode(data).decode()}"
        for name, data in shown.embedded.items()
    }
    return re.sub(r"data:\d+", lambda name: uris.get(name[0], name[0]), shown.text).lstrip("\n")


class _Open(NamedTuple):
    element: Element
    line: int
    start: int
    """How many spans of its paragraph come before it."""
    markers: list[str]
    """Of a list, those of its items so far."""


@dataclass
class _Reader:
    shown: Shown
    parser: Any
    passages: list[Passage] = field(default_factory=list)
    open: list[_Open] = field(default_factory=list)
    nesting: list[Container] = field(default_factory=list)
    opens: int = 0
    spans: list[Span] = field(default_factory=list)
    """Of the paragraph that is being read, which starts on the row `first`."""
    first: int = 0
    row: int = 0
    """The line of the shown text, from 0."""
    is_tight: bool = False
    notes: dict[int, int] = field(default_factory=dict)
    """For the parser's id of each footnote so far, the row that first refers to it."""
    note: int = 0

    @property
    def line(self) -> int:
        return self.shown.lines[min(self.row, len(self.shown.lines) - 1)]

    def read_all(self, tokens: Sequence[Any], env: dict[str, Any]) -> None:
        """The text, and then its footnotes in the order in which it refers to them."""
        parts: dict[str, list[Any]] = {"": []}
        labels = [""]
        for token in tokens:
            if token.type == "footnote_reference_open":
                labels.append(token.meta["label"])
                if parts.setdefault(labels[-1], own := [token]) is not own:
                    self.row = token.map[0]
                    raise MarkdownError(f"the footnote [^{labels[-1]}] is given twice", self.line)
            elif token.type == "footnote_reference_close":
                labels.pop()
            else:
                parts[labels[-1]].append(token)
        self._read_part(parts.pop(""))
        while self.note < len(self.notes):
            key, self.row = list(self.notes.items())[self.note]
            self.note += 1
            self.nesting, self.opens = [Container(str(self.note), [str(len(self.notes))])], 1
            self._read_part(parts.pop(env["footnotes"]["list"][key]["label"])[1:])
        for note in env.get("footnotes", {}).get("list", {}).values():
            parts.pop(note["label"], None)  # Its mark is in a text that does not print.
        for label, (opening, *_) in parts.items():
            self.row = opening.map[0]
            raise MarkdownError(f"nothing refers to the footnote [^{label}]", self.line)

    def _read_part(self, tokens: Sequence[Any]) -> None:
        for token in tokens:
            self._read(token)
        self._end_paragraph()
        for each in self.open:
            if (name := each.element.name) not in html.BLOCKS or each.element.is_hidden:
                advice = f"end it with </{name}>, or write \\<{name}> to print it"
                raise MarkdownError(f"<{name}> is never closed; {advice}", each.line)
        self.open.clear()

    def _read(self, token: Any) -> None:
        self.row = token.map[0] if token.map else self.row
        match token.type:
            case "inline":
                start = self.row
                for child in token.children:
                    self.row = start + child.meta.get("line", self.row - start)
                    self._read(child)
            case "text" | "text_special":
                self._say(token.content)
            case "code_inline":
                self._say(token.content, "code")
            case "softbreak" | "hardbreak":
                is_joined = self.spans and JAPANESE.match(self.spans[-1].text[-1:])
                self._say("\n" if token.type == "hardbreak" else "" if is_joined else " ")
                self.row += 1
            case "paragraph_open" | "paragraph_close":
                self._end_paragraph()
                self.is_tight = token.hidden
            case "fence" | "code_block":
                self._code(token.content, token.info.strip(), is_fenced=token.type == "fence")
            case "footnote_ref":
                self.notes.setdefault(token.meta["id"], self.row)
                number = list(self.notes).index(token.meta["id"]) + 1
                is_second = self.spans and self.spans[-1].note
                self._say(f"{',' if is_second else ''}{number}", "sup", note=number)
            case "task" if self.opens and self.nesting[-1].list_markers:
                marker = "☐" if token.content[1] == " " else "☑"
                self.nesting[-1] = self.nesting[-1]._replace(marker=marker)
            case "task":
                self._say(token.content)
            case "page_break":
                self._break_page()
            case "refused":
                raise MarkdownError(token.content, self.line)
            case sort if sort.endswith("_close"):
                self._close(token.tag, is_typed=sort == "html_close")
            case sort:
                attributes = {key: str(value) for key, value in token.attrs.items()}
                described = {"alt": token.content} if sort == "image" else {}
                self._open(Element(token.tag, attributes | described))

    def _say(self, text: str, *more: Any, note: int = 0) -> None:
        if not text or self._is_hidden:
            return
        if not self.spans:
            self.first = self.line
        effects = frozenset(more).union(*(each.element.effects for each in self.open))
        self.spans.append(Span(text, effects, note))

    @property
    def _is_hidden(self) -> bool:
        return any(each.element.is_hidden for each in self.open)

    @property
    def _innermost(self) -> str:
        return self.open[-1].element.name if self.open else ""

    def _open(self, element: Element) -> None:
        name = element.name
        if name in ("p", "li") and self._innermost == name:
            self._close(name)  # HTML lets these go unclosed.
        if name in html.BLOCKS:
            self._end_paragraph()
        is_empty = name in html.EMPTY
        if element.breaks_page("before") or (is_empty and element.breaks_page("after")):
            self._break_page()
        elif name == "br":
            self._say("\n")
        elif name == "hr":
            self._add("rule")
        if name == "img" and not (element.is_hidden or self._is_hidden):
            self._picture(element)
        if is_empty:
            return
        if name in _CONTAINERS:
            self.nesting.append(self._item() if name == "li" else Container(">" * (name != "dd")))
            self.opens += 1
        self.open.append(_Open(element, self.line, len(self.spans), []))
        if len(self.nesting) > MOST_NESTING or len(self.open) > MOST_OPEN_TAGS:
            reason = f"lists and quotations may be nested up to {MOST_NESTING} deep"
            too_many = f"over {MOST_OPEN_TAGS} tags are open here; close some"
            raise MarkdownError(reason if len(self.nesting) > MOST_NESTING else too_many, self.line)

    def _close(self, name: str, *, is_typed: bool = True) -> None:
        places = [n for n, each in enumerate(self.open) if each.element.name == name]
        if not places:
            if is_typed:
                raise MarkdownError(f"this closes a <{name}> that was never opened", self.line)
            return
        element, _, start, _ = self.open[places[-1]]
        if name in html.BLOCKS:
            self._end_paragraph()
        if name in ("ul", "ol") and self._innermost == "li":
            self._close("li")
        if name in _CONTAINERS:
            if self.opens:
                self._add("text")
            self.nesting.pop()
        del self.open[places[-1]]
        if name == "a" and self.spans[start:]:
            words = "".join(span.text for span in self.spans[start:])
            self._say(_address(element.attributes.get("href", ""), words))
        if element.breaks_page("after"):
            self._break_page()

    def _item(self) -> Container:
        lists = [each for each in self.open if each.element.name in ("ul", "ol")]
        if not lists:
            return Container("•", ["•"])
        element, markers = lists[-1].element, lists[-1].markers
        start = element.attributes.get("start", "")
        number = (int(start) if re.fullmatch(r"\d{1,9}", start) else 1) + len(markers)
        bullet = "–•"[sum(each.element.name == "ul" for each in lists) % 2]
        markers.append(bullet if element.name == "ul" else f"{number}.")
        return Container(markers[-1], markers)

    def _end_paragraph(self) -> None:
        spans, self.spans = list(_trimmed(self.spans)), []
        if not spans:
            return
        names = [each.element.name for each in self.open]
        level = next((int(name[1]) for name in names if re.fullmatch(r"h\d", name)), 0)
        last = self.passages[-1] if self.passages else Passage("text", 0)
        follows_item = bool(last.nesting and self.nesting) and (
            last.nesting[0].list_markers is self.nesting[0].list_markers
        )
        tight = (self.is_tight and follows_item) or ("dd" in names and self.opens > 0)
        form = "heading" if level else "caption" if "figcaption" in names else "text"
        self._add(form, spans, line=self.first, level=level, tight=tight)

    def _break_page(self) -> None:
        self._end_paragraph()
        if not (self._is_hidden or self.note):
            self.passages.append(Passage("page-break", self.line))

    def _code(self, text: str, language: str, *, is_fenced: bool) -> None:
        if language.startswith("{="):  # Pandoc's way to pass on another format's markup.
            if re.search(rf'{BREAK}|w:type="page"|page-break-', text):
                self._break_page()
            elif not re.fullmatch(r"(?s)\s*(?:<!--.*-->\s*)?", text):
                raise MarkdownError(f"a block of raw {language[2:-1]} cannot be set", self.line)
        elif language == "math":
            raise MarkdownError(FORMULA, self.line)
        elif language in _DRAWN_BY_THE_EDITOR:
            reason = f"only your editor can draw a {language} block; put in a picture of it"
            raise MarkdownError(reason, self.line)
        elif not is_fenced and self._innermost in _INDENTING and text.lstrip().startswith("<"):
            inline = self.parser.parseInline(text.strip(), {"lines": [self.line]})[0]
            self._read(inline.copy(map=None))
        elif text.strip():
            self._add("code", [Span(text.strip("\n"), frozenset(["code"]))])

    def _picture(self, element: Element) -> None:
        name = element.attributes.get("src", "")
        # Obsidian writes the size after a bar in the description.
        if size := re.search(r"\| *(\d+)(?:x(\d+))? *$", element.attributes.get("alt", "")):
            sizes = {"width": size[1], "height": size[2] or ""}
            element = element._replace(attributes={**element.attributes, **sizes})
        data = self.shown.embedded.get(name, b"")
        if not name:
            raise MarkdownError("this picture names no file", self.line)
        if not data and re.match(r"(?i)(?!file:)[a-z][a-z0-9+.-]+:|//", name):
            cause = f"the picture {quoted(name)} is not a file, and nothing is fetched"
            cause = "this embedded picture cannot be read" if name.startswith("data:") else cause
            raise MarkdownError(f"{cause}; save it beside the text", self.line)
        try:
            lengths = element.length("width"), element.length("height")
        except ValueError as error:
            raise MarkdownError(str(error), self.line) from None
        self._end_paragraph()
        self._add("picture", figure=Figure(name, data, *lengths, "anywhere" in element.attributes))
        if caption := element.attributes.get("title"):
            self._add("caption", [Span(caption)])

    def _add(self, form: Any, spans: Sequence[Span] = (), **more: Any) -> None:
        # A paragraph holds only the spans that show.
        if self._is_hidden and not (spans and "line" in more):
            return
        aligns = [each.element.align for each in self.open if each.element.align]
        passage = Passage(form, self.line, tuple(spans), note=self.note, opens=self.opens)
        more |= {"nesting": tuple(self.nesting), "align": aligns[-1] if aligns else None}
        self.passages.append(replace(passage, **more))
        self.opens = 0


def _trimmed(spans: Sequence[Span]) -> Iterator[Span]:
    """Without the white space that tags and comments leave at a paragraph's ends."""
    filled = [n for n, span in enumerate(spans) if span.text.strip()]
    for n in range(filled[0], filled[-1] + 1) if filled else ():
        text = spans[n].text.lstrip(" \n") if n == filled[0] else spans[n].text
        yield spans[n]._replace(text=text.rstrip(" \n") if n == filled[-1] else text)


def _address(href: str, shown: str) -> str:
    """What follows a link's text, as paper cannot be clicked. Nothing if the text says it."""
    address = re.sub("^(?:mailto|tel):", "", unquote(href))
    bare, said = (_SCHEME.sub("", unquote(each)).rstrip("/") for each in (href, shown))
    return "" if bare == said or _NOT_AN_ADDRESS.match(address) else f" ({address})"
