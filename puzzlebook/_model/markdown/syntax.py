"""The parser: CommonMark, and what editors add to it.

An addition becomes the HTML that means the same. Its tokens are `open`, `close`, `page_break`,
`task` and `refused`, and hold their values in `meta`.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from puzzlebook._messages import quoted
from puzzlebook._model.markdown import html, punctuation
from puzzlebook._model.markdown.html import Element
from puzzlebook._model.markdown.passages import MarkdownError

MOST_IN_A_PARAGRAPH = 20_000
"""Characters. Matching quotes and brackets takes time that grows faster than their number."""

_TABLE = "a table cannot be set; write it as a list, or put in a picture or a PDF"
FORMULA = "a formula cannot be set; write it in plain characters, or put in a picture"
BREAK = r"\\(?:newpage|pagebreak|clearpage|cleardoublepage)\b(?:\{\})?|\{\{< ?pagebreak ?>\}\}"
_BRACES = (
    r"""\{:?(?:\s*+(?:[#.][^\s{}]++|-(?=[\s}])|[\w-]++=(?:"[^"]*"|'[^']*'|[^\s{}]++)))++\s*\}"""
)
"""Pandoc's attributes."""
_PICTURE_FILE = r"(?i:\.(?:png|jpe?g|gif|bmp|webp|tiff?|avif|heic|svg))"
_LETTERED = r" *\(?(?:[a-zA-Z]|[ivx]+)[.)] "
_LINE = r"(?<![^\n])"

_Action = Callable[[Any, re.Match[str]], bool | None]
"""Makes the tokens for a match, or returns False if it is only text after all."""
_RULES: dict[str, list[tuple[re.Pattern[str], _Action]]] = {}


@cache
def parser(language: str, *, additions: bool = True) -> Any:
    options = {"html": False, "typographer": True, "quotes": punctuation.quotes_of(language)}
    # Tables are read only to be refused: otherwise their rows would run together.
    made: Any = MarkdownIt("commonmark", options).enable(["smartquotes", "table"])
    # No address is followed, so none is unsafe, and each is printed as it was typed.
    made.validateLink, made.normalizeLink = lambda _: True, lambda address: address
    made.core.ruler.after("block", "check", _check_blocks)
    if additions:
        made.enable("strikethrough").use(footnote_plugin, move_to_end=False).use(deflist_plugin)
        made.inline.ruler.before("newline", "additions", _additions)
        made.inline.ruler.after("footnote_ref", "leftovers", _leftovers)
        made.core.ruler.after("check", "prepare", _prepare_blocks)
        made.core.ruler.after("inline", "notes_in_place", _notes_in_place)
        made.core.ruler.before("smartquotes", "loose_bold", _loose_bold)
    made.core.ruler.before("smartquotes", "before_quotes", punctuation.before_quotes)
    made.core.ruler.after("smartquotes", "after_quotes", punctuation.after_quotes)
    return made


def _check_blocks(state: Any) -> None:
    """Refuses tables, and what would be slow to read further."""
    for token in state.tokens:
        if token.type == "table_open":
            raise MarkdownError(_TABLE, state.env["lines"][token.map[0]])
        if token.type == "inline" and len(token.content) > MOST_IN_A_PARAGRAPH:
            reason = f"a paragraph may have up to {MOST_IN_A_PARAGRAPH:,} characters"
            raise MarkdownError(reason, state.env["lines"][token.map[0] if token.map else 0])


def _prepare_blocks(state: Any) -> None:
    """Takes off the marks of whole blocks, or refuses them."""
    typed, lines = state.src.split("\n"), state.env["lines"]
    for before, token in zip([None, *state.tokens], state.tokens, strict=False):
        first = token.map[0] if token.map else 0
        # Pandoc rules its tables with a run of dashes for each column.
        if token.type == "hr" and re.search(r"-{4,} +-{4,}", typed[first]):
            raise MarkdownError(_TABLE, lines[first])
        if token.type != "inline":
            continue
        if before and before.type == "heading_open":
            token.content = re.sub(rf"(?<![)\]]){_BRACES}$", "", token.content).rstrip()
        elif re.fullmatch(r"(?:\|(?: [^|\n]*)?(?:\n|$)){2,}", token.content):  # Pandoc's verse.
            token.content = "\\\n".join(line[1:].strip() for line in token.content.split("\n"))
        elif re.match(_LETTERED, token.content):  # Each item of Pandoc's list keeps its own line.
            token.content = re.sub(rf"(?<!\\)\n(?={_LETTERED})", "  \n", token.content)


def _notes_in_place(state: Any) -> None:
    """Makes a footnote that is written as ^[this] like any other."""
    for key, note in state.env.get("footnotes", {}).get("list", {}).items():
        if "tokens" in note:
            note["label"] = f" {key}"
            state.tokens += [
                Token("footnote_reference_open", "", 1, meta=note),
                Token("inline", "", 0, children=note["tokens"], content=note["content"]),
                Token("footnote_reference_close", "", -1),
            ]


def _not_understood(typed: str) -> str:
    advice = "remove it, or put \\ before it to print it"
    return f"{quoted(typed)} is markup that cannot be set; {advice}"


def _rule(starts: str, pattern: str) -> Callable[[_Action], _Action]:
    """`starts` holds the characters that a match can start with. Earlier rules are tried first."""

    def add(action: _Action) -> _Action:
        for start in starts:
            _RULES.setdefault(start, []).append((re.compile(pattern), action))
        return action

    return add


def _additions(state: Any, silent: bool) -> bool:
    # The parser only asks silently in order to find the end of a link's text.
    for pattern, action in () if silent else _RULES.get(state.src[state.pos], ()):
        found = pattern.match(state.src, state.pos, state.posMax)
        if found and action(state, found) is not False:
            state.pos = found.end()
            return True
    return False


def _push(state: Any, sort: str, **meta: Any) -> None:
    line = state.src.count("\n", 0, state.pos)
    state.push(sort, "", 0).meta = {"line": line, **meta}


def _wrap(state: Any, found: re.Match[str], group: int, name: str, **attributes: str) -> None:
    """Reads a group of the match as Markdown, within an element."""
    _push(state, "open", element=Element(name, attributes))
    outer = state.posMax
    state.pos, state.posMax = found.span(group)
    state.md.inline.tokenize(state)
    state.posMax = outer
    _push(state, "close", name=name)


@_rule("\\{+", rf"(?:{BREAK}) ?|{_LINE}\+\+\+(?![^\n])")
def _page_break(state: Any, _: re.Match[str]) -> None:
    _push(state, "page_break")


@_rule("\\", r"\\(?: (?=\w)|(?<=\w\\)'(?=\w)|(?<![A-Z]:\\)\Z)")
def _pandocs_escape(state: Any, found: re.Match[str]) -> None:
    state.pending += {"\\ ": "\u00a0", "\\'": "’"}.get(found[0], "")


@_rule("<", html.TAG.pattern)
def _tag(state: Any, found: re.Match[str]) -> bool:
    name = found[2].lower()
    if not html.is_tag(found):
        return False
    if not html.is_set(name):
        _push(state, "refused", reason=_TABLE if name == "table" else _not_understood(found[0]))
        return True
    if not found[1]:
        _push(state, "open", element=Element(name, html.attributes_of(found[3])))
    if name not in html.EMPTY and (found[1] or found[0].endswith("/>")):
        _push(state, "close", name=name)
    return True


@_rule("!", r"!\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]")
def _obsidians_picture(state: Any, found: re.Match[str]) -> None:
    name = found[1].partition("#")[0].strip()
    if re.search(rf"{_PICTURE_FILE}$", name):
        attributes = {"src": name, "alt": f"|{found[2]}", "anywhere": ""}
        _push(state, "open", element=Element("img", attributes))
    else:
        _push(state, "refused", reason=f"{quoted(name)} is no picture; copy its text in here")


@_rule(
    "!",
    rf"!\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]\( *([^<\n]{{1,300}}?{_PICTURE_FILE})"
    rf"""(?: +=(\d*%?)x?(\d*))?(?: +["“']([^"”\n]*)["”'])?(?: +=(\d*%?)x?(\d*))? *\)""",
)
def _loose_picture(state: Any, found: re.Match[str]) -> bool:
    """CommonMark allows no space in the name and no size, and reads a backslash as an escape."""
    alt, source, width, height, title, late_width, late_height = found.groups("")
    if "](" in source or re.search(r"\\[()]", source):
        return False
    sizes = {"width": width or late_width, "height": height or late_height}
    _push(
        state, "open", element=Element("img", {"src": source, "alt": alt, "title": title} | sizes)
    )
    return True


@_rule("{", rf"(?<=[)\]`]){_BRACES}")
def _attributes(state: Any, found: re.Match[str]) -> bool:
    if state.pending or not state.tokens:
        return False
    last, attributes = state.tokens[-1], html.attributes_of(found[0])
    (last.meta["element"].attributes if last.type == "open" else last.attrs).update(attributes)
    return True


@_rule("[", rf"\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]({_BRACES})")
def _pandocs_span(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "span", **html.attributes_of(found[2]))


@_rule(":", rf"{_LINE}:{{3,}}+ *+(?:({_BRACES})|([\w-]+))?[ :]*")
def _pandocs_division(state: Any, found: re.Match[str]) -> None:
    if found[1] or found[2]:
        _push(state, "open", element=Element("div", html.attributes_of(found[1] or f".{found[2]}")))
    else:
        _push(state, "close", name="div")


@_rule("[", r"\A\[!([\w-]+)\][+-]? *([^\n]*)\n?")
def _callout(state: Any, found: re.Match[str]) -> None:
    _push(state, "open", element=Element("summary", {}))
    state.pending += "" if found[2] else found[1].capitalize()
    _wrap(state, found, 2, "span")
    _push(state, "close", name="summary")


@_rule("[", r"\A\[([ xX])\] +")
def _task(state: Any, found: re.Match[str]) -> None:
    _push(state, "task", marker="☐" if found[1] == " " else "☑", typed=found[0])


@_rule("[^", r"(?i)\A(?:\[\[?_?toc_?\]\]?)\Z|(?<![^ \n])\^(?=\d*[a-z]|\d{6})[a-z\d-]{4,}\Z")
@_rule("`", r"`<!--[^`]*-->`\{=html\}")
def _only_for_the_editor(_state: Any, _found: re.Match[str]) -> None:
    """A place for its table of contents, a paragraph's id, or Pandoc's empty separator."""


@_rule("[", r"\[\[(?=[^\[\]\n]*[^\W\d])(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\](?!\()")
def _link_to_a_note(state: Any, found: re.Match[str]) -> None:
    names = [name for name in found[1].split("#") if name and name[0] != "^"]
    state.pending += ": ".join(names)


@_rule("[", r"\[([^\[\]]+)\]\([^()<>\n\"]* [^()<>\n\"]*\.md(?:#[^()\n]*)?\)")
def _link_with_spaces(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "span")


@_rule("=", r"(?<![=A-Za-z\d])==(?=[^\s=>])((?:(?!==)[\s\S])+)(?<=\S)==(?!=)")
def _highlight(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "mark")


@_rule(":", r"(?<!\S)::(?=\w)([^:\n]+)(?<=\S)::(?![\w:])")
def _bears_highlight(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "mark")


@_rule("~", r"~~(?=\w)([^~*_\n]+ )~~(?!~)")
def _loose_strike(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "s")


@_rule("^", r"(?<=[^\s\[^])\^([\w+−-]{1,12})\^(?![\d^])")
def _superscript(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "sup")


@_rule("~", r"(?<=[A-Za-z)])~([A-Za-z\d+−-]{1,12})~(?!~)")
def _subscript(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "sub")


@_rule("~", r"(?<![^\s(*_])~([^\W\d][^~\n]*)(?<=[\w.!?])~(?![\w~])")
def _bears_underline(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found, 1, "u")


@_rule("*", r"(?<=\d)\*\*?(?=\d)")
def _product(state: Any, found: re.Match[str]) -> None:
    """CommonMark would set the 3 of 5*3*2 in italics."""
    state.pending += found[0]


@_rule("$", r"\$\$(?:[\n\w]|(?=[^$]*[\\^_=]))[^$]*\$\$")
@_rule("$", r"(?<![\w$])\$(?=[^\s$])[^$\n]*[\w})]\$(?![\w$])")
def _formula(state: Any, found: re.Match[str]) -> bool:
    if re.match(r"\$[\d.,]+ [^\\^_=+]*$", found[0]):  # Two prices.
        return False
    _push(state, "refused", reason=FORMULA)
    return True


@_rule("#", r"\A(?:#[^\W\d][\w/-]*+(?: [\w /-]*\w#)?\s*+)++\Z")
def _tags(state: Any, found: re.Match[str]) -> None:
    advice = "put a space after # for a heading, remove a tag, or write \\# to print it"
    _push(state, "refused", reason=f"{quoted(found[0])} may be a tag or a heading; {advice}")


@_rule("+", rf"{_LINE}\+(?:[-=:]{{3,}}\+){{2,}}(?![^\n])")
def _pandocs_table(state: Any, _: re.Match[str]) -> None:
    _push(state, "refused", reason=_TABLE)


@_rule("\\", rf"(?<![\w:])\\[a-z]{{2,}}\*?[{{\[]|{_LINE}\\[a-zA-Z]{{3,}}(?![^\n])")
@_rule("{", r"\{\{[^{}]*[^\W\d][^{}]*\}\}|\{%[^{]*?%\}|\{(\+\+|--|~~|==)[^{]+?\1\}|\{=\w+\}")
@_rule("{", rf"(?=\{{[:.#] ?[.#]?[^\W\d]){_BRACES}")
@_rule("<", r"<%[^<]*?%>|<\?\w[^<]*?\?>|<![A-Z\[][^>]*>|</?(?:img|div|span|table)\s+\w+=\S*")
# No comment may print, though it seemed to be in code, has autocorrected dashes or is kramdown's.
@_rule("<%{", r"<![-–—]|%%|\{::\w+")
@_rule("!*#", r"\A(?:!!! [a-z]+(?: \".*\")?\n|\*\[[^\]]+\]:|#\. )")
@_rule(":", r"(?<=\w):: ")
@_rule(":", r"(?<!\S):[a-z][a-z_]{2,}:(?![\w:])")
def _other_markup(state: Any, found: re.Match[str]) -> None:
    """TeX, templates, tracked changes, broken tags, plug-ins' marks and names of emoji."""
    _push(state, "refused", reason=_not_understood(found[0]))


_LEFTOVERS = {
    r"!\[[^\[\]]*\](?:\[[^\[\]]*\]|\([^\n)]*\)?)": "names no picture; write ![](FILE)",
    r"\[\^[^\s\[\]]+\]": "refers to a footnote that is not in this text",
    r"(?<![\w\]])\[[^\[\]]+\]\[(?:[^\W\d][^\[\]]+)?\]": "refers to a link that is not in this text",
    r"\[[^\[\]]+\]\((?:https?:|www\.)[^\n)]*\)?": "is a broken link; write [words](address)",
    r"\[-?@[^\W\d][\w:-]*\d[^\[\]]*\]": "is a citation, which cannot be set; write it out",
}
_LEFTOVER = re.compile("|".join(f"({pattern})" for pattern in _LEFTOVERS))


def _leftovers(state: Any, silent: bool) -> bool:
    """What looks like a picture, a footnote or a link, but which the parser did not take."""
    if silent or not (found := _LEFTOVER.match(state.src, state.pos, state.posMax)):
        return False
    cause = list(_LEFTOVERS.values())[(found.lastindex or 1) - 1]
    _push(state, "refused", reason=f"{quoted(found[0])} {cause}")
    state.pos = found.end()
    return True


def _loose_bold(state: Any) -> None:
    """Google Docs and Notion write `**Note: **text`, which in CommonMark is not bold."""
    for token in state.tokens:
        if token.children and "**" in token.content:
            token.children = [each for child in token.children for each in _with_bold(child)]


def _with_bold(text: Any) -> list[Any]:
    if text.type != "text":
        return [text]
    tokens = []
    pairs = r"(?<![A-Za-z\d*])\*\*(?! [^*]* \*\*)([^*]*\w[^*]*)\*\*(?!\*)"
    for n, part in enumerate(re.split(pairs, text.content)):
        words = text.copy(content=part)
        if n % 2:
            opening = Token("strong_open", "strong", 1)
            tokens += [opening, words, Token("strong_close", "strong", -1)]
        elif found := re.search(r"(?<!\S)\*\*[^\W\d]\w*", part):
            meta = {"reason": f"the bold text at {quoted(found[0])} is never closed with **"}
            tokens.append(text.copy(type="refused", meta=meta))
        else:
            tokens.append(words)
    return tokens
