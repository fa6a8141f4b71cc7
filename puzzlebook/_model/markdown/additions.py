"""What editors add to CommonMark within a paragraph, and what is refused there.

An addition becomes the HTML that means the same, in the tokens `html_open` and `html_close`.
The other new tokens are `page_break`, `task` and `refused`.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from puzzlebook._messages import quoted
from puzzlebook._model.markdown import html

TABLE = "a table cannot be set; write it as a list, or put in a picture or a PDF"
FORMULA = "a formula cannot be set; write it in plain characters, or put in a picture"
_MARKUP = "{} is markup that cannot be set; remove it, or put \\ before it to print it"
_TAG_OR_HEADING = (
    "{} may be a tag or a heading; "
    "put a space after # for a heading, remove a tag, or write \\# to print it"
)
BREAK = r"\\(?:newpage|pagebreak|clearpage|cleardoublepage)\b(?:\{\})?|\{\{< ?pagebreak ?>\}\}"
BRACES = (
    r"""\{:?(?:\s*+(?:[#.][^\s{}]++|-(?=[\s}])|[\w-]++=(?:"[^"]*"|'[^']*'|[^\s{}]++)))++\s*\}"""
)
"""Pandoc's attributes."""
_BRACKETS = r"\[((?:[^\[\]]|\[[^\[\]]*\])*+)\]"
_PICTURE_FILE = r"(?i:\.(?:png|jpe?g|gif|bmp|webp|tiff?|avif|heic|svg))"
_PICTURE = (
    rf"!{_BRACKETS}\( *([^<\n]{{1,300}}?{_PICTURE_FILE})"
    rf"""(?: +=(\d*%?)x?(\d*))?(?: +["“']([^"”\n]*)["”'])?(?: +=(\d*%?)x?(\d*))? *\)"""
)
_TWO_PRICES = r"\$[\d.,]+ [^\\^_=+$]*\$"
_LINE = r"(?<![^\n])"

_Action = Callable[[Any, re.Match[str]], object]
"""Makes the tokens for a match, or returns False if it is only text after all."""


def _push(state: Any, sort: str, tag: str = "", content: str = "") -> Any:
    line = state.src.count("\n", 0, state.pos)
    token = state.push(sort, tag, 0)
    token.content, token.meta = content, {"line": line}
    return token


def _open(state: Any, name: str, attributes: Mapping[str, str]) -> None:
    _push(state, "html_open", name).attrs.update(attributes)


def _wrap(state: Any, span: tuple[int, int], name: str, attributes: Mapping[str, str]) -> None:
    """Reads a stretch of the source as Markdown, within an element."""
    _open(state, name, attributes)
    outer = state.posMax
    state.pos, state.posMax = span
    state.md.inline.tokenize(state)
    state.posMax = outer
    _push(state, "html_close", name)


def _within(name: str) -> _Action:
    return lambda state, found: _wrap(state, found.span(1), name, {})


def _refused(reason: str = _MARKUP) -> _Action:
    return lambda state, found: _push(state, "refused", content=reason.format(quoted(found[0])))


def _as_text(printed: str) -> _Action:
    def add(state: Any, found: re.Match[str]) -> None:
        state.pending += found.expand(printed)

    return add


def _tag(state: Any, found: re.Match[str]) -> object:
    name = found[2].lower()
    if not html.is_tag(found):
        return False
    if name not in html.SET:
        return _refused(TABLE if name == "table" else _MARKUP)(state, found)
    if not found[1]:
        _open(state, name, html.attributes_of(found[3]))
    if name not in html.EMPTY and (found[1] or found[0].endswith("/>")):
        _push(state, "html_close", name)
    return True


def _obsidians_picture(state: Any, found: re.Match[str]) -> None:
    name = found[1].partition("#")[0].strip()
    if re.search(rf"{_PICTURE_FILE}$", name):
        _open(state, "img", {"src": name, "alt": f"|{found[2]}", "anywhere": ""})
    else:
        _push(state, "refused", content=f"{quoted(name)} is no picture; copy its text in here")


def _loose_picture(state: Any, found: re.Match[str]) -> bool:
    """CommonMark allows no space in the name and no size, and reads a backslash as an escape."""
    alt, source, width, height, title, late_width, late_height = found.groups("")
    if "](" in source or re.search(r"\\[()]", source):
        return False
    sizes = {"width": width or late_width, "height": height or late_height}
    _open(state, "img", {"src": source, "alt": alt, "title": title} | sizes)
    return True


def _attributes(state: Any, found: re.Match[str]) -> bool:
    if state.pending or not state.tokens:
        return False
    state.tokens[-1].attrs.update(html.attributes_of(found[0]))
    return True


def _pandocs_span(state: Any, found: re.Match[str]) -> None:
    _wrap(state, found.span(1), "span", html.attributes_of(found[2]))


def _pandocs_division(state: Any, found: re.Match[str]) -> None:
    if found[1] or found[2]:
        _open(state, "div", html.attributes_of(found[1] or f".{found[2]}"))
    else:
        _push(state, "html_close", "div")


def _callout(state: Any, found: re.Match[str]) -> None:
    _open(state, "summary", {})
    state.pending += "" if found[2] else found[1].capitalize()
    _wrap(state, found.span(2), "span", {})
    _push(state, "html_close", "summary")


def _link_to_a_note(state: Any, found: re.Match[str]) -> None:
    state.pending += ": ".join(name for name in found[1].split("#") if name and name[0] != "^")


def _reader(*rules: tuple[str, str, _Action]) -> Callable[[Any, bool], bool]:
    """Each rule has the characters that it can start with. Earlier ones are tried first."""
    by_start: dict[str, list[tuple[re.Pattern[str], _Action]]] = {}
    for starts, pattern, action in rules:
        for start in starts:
            by_start.setdefault(start, []).append((re.compile(pattern), action))

    def read(state: Any, silent: bool) -> bool:
        # The parser only asks silently in order to find the end of a link's text.
        for pattern, action in () if silent else by_start.get(state.src[state.pos], ()):
            found = pattern.match(state.src, state.pos, state.posMax)
            if found and action(state, found) is not False:
                state.pos = found.end()
                return True
        return False

    return read


read_addition = _reader(
    ("\\{+", rf"(?:{BREAK}) ?|{_LINE}\+\+\+(?![^\n])", lambda state, _: _push(state, "page_break")),
    ("<", html.TAG.pattern, _tag),
    ("!", r"!\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]", _obsidians_picture),
    ("!", _PICTURE, _loose_picture),
    # Pandoc's escapes, attributes, spans and divisions.
    ("\\", r"\\ (?=\w)", _as_text("\u00a0")),
    ("\\", r"(?<=\w)\\'(?=\w)", _as_text("’")),
    ("\\", r"(?<![A-Z]:)\\\Z", _as_text("")),
    ("{", rf"(?<=[)\]`]){BRACES}", _attributes),
    ("[", rf"{_BRACKETS}({BRACES})", _pandocs_span),
    (":", rf"{_LINE}:{{3,}}+ *+(?:({BRACES})|([\w-]+))?[ :]*", _pandocs_division),
    # Only for the editor: an empty separator, a place for its contents, and a paragraph's id.
    ("`", r"`<!--[^`]*-->`\{=html\}", _as_text("")),
    ("[", r"(?i)\A\[\[?_?toc_?\]\]?\Z", _as_text("")),
    ("^", r"(?i)(?<![^ \n])\^(?=\d*[a-z]|\d{6})[a-z\d-]{4,}\Z", _as_text("")),
    # Callouts, tasks, and links within the author's notes.
    ("[", r"\A\[!([\w-]+)\][+-]? *([^\n]*)\n?", _callout),
    ("[", r"\A\[[ xX]\] +", lambda state, found: _push(state, "task", content=found[0])),
    ("[", r"\[\[(?=[^\[\]\n]*[^\W\d])(?:[^\[\]|\n]*\|)?([^\[\]|\n]+)\]\](?!\()", _link_to_a_note),
    ("[", r"\[([^\[\]]+)\]\([^()<>\n\"]* [^()<>\n\"]*\.md(?:#[^()\n]*)?\)", _within("span")),
    # Effects. The colons and the underline are Bear's.
    ("=", r"(?<![=A-Za-z\d])==(?=[^\s=>])((?:(?!==)[\s\S])+)(?<=\S)==(?!=)", _within("mark")),
    (":", r"(?<!\S)::(?=\w)([^:\n]+)(?<=\S)::(?![\w:])", _within("mark")),
    ("~", r"~~(?=\w)([^~*_\n]+ )~~(?!~)", _within("s")),
    ("^", r"(?<=[^\s\[^])\^([\w+−-]{1,12})\^(?![\d^])", _within("sup")),
    ("~", r"(?<=[A-Za-z)])~([A-Za-z\d+−-]{1,12})~(?!~)", _within("sub")),
    ("~", r"(?<![^\s(*_])~([^\W\d][^~\n]*)(?<=[\w.!?])~(?![\w~])", _within("u")),
    # CommonMark would set the 3 of 5*3*2 in italics.
    ("*", r"(?<=\d)\*\*?(?=\d)", _as_text(r"\g<0>")),
    ("$", rf"(?<![\w$])(?!{_TWO_PRICES})\$(?![\s$])[^$\n]*[\w}})]\$(?![\w$])", _refused(FORMULA)),
    ("$", r"\$\$(?:[\n\w]|(?=[^$]*[\\^_=]))[^$]*\$\$", _refused(FORMULA)),
    ("#", r"\A(?:#[^\W\d][\w/-]*+(?: [\w /-]*\w#)?\s*+)++\Z", _refused(_TAG_OR_HEADING)),
    ("+", rf"{_LINE}\+(?:[-=:]{{3,}}\+){{2,}}(?![^\n])", _refused(TABLE)),
    # A comment that seemed to be in code, has autocorrected dashes or is kramdown's.
    ("<%{", r"<![-–—]|%%|\{::\w+", _refused()),
    # Names of emoji, plug-ins' marks, broken tags, templates, tracked changes and TeX.
    (":", r"(?<!\S):[a-z][a-z_]{2,}:(?![\w:])|(?<=\w):: ", _refused()),
    ("!*#", r"\A(?:!!! [a-z]+(?: \".*\")?\n|\*\[[^\]]+\]:|#\. )", _refused()),
    ("<", r"</?(?:img|div|span|table)\s+\w+=\S*", _refused()),
    ("<", r"<%[^<]*?%>|<\?\w[^<]*?\?>|<![A-Z\[][^>]*>", _refused()),
    ("{", rf"(?=\{{[:.#] ?[.#]?[^\W\d]){BRACES}|\{{=\w+\}}", _refused()),
    ("{", r"\{\{[^{}]*[^\W\d][^{}]*\}\}|\{%[^{]*?%\}|\{(\+\+|--|~~|==)[^{]+?\1\}", _refused()),
    ("\\", rf"(?<![\w:])\\[a-z]{{2,}}\*?[{{\[]|{_LINE}\\[a-zA-Z]{{3,}}(?![^\n])", _refused()),
)

_LEFTOVERS = {
    r"!\[[^\[\]]*\](?:\[[^\[\]]*\]|\([^\n)]*\)?)": "names no picture; write ![](FILE)",
    r"\[\^[^\s\[\]]+\]": "refers to a footnote that is not in this text",
    r"(?<![\w\]])\[[^\[\]]+\]\[(?:[^\W\d][^\[\]]+)?\]": "refers to a link that is not in this text",
    r"\[[^\[\]]+\]\((?:https?:|www\.)[^\n)]*\)?": "is a broken link; write [words](address)",
    r"\[-?@[^\W\d][\w:-]*\d[^\[\]]*\]": "is a citation, which cannot be set; write it out",
}
"""What looks like a picture, a footnote or a link, but which the parser did not take."""
read_leftover = _reader(
    *(("![", typed, _refused("{} " + why)) for typed, why in _LEFTOVERS.items())
)
