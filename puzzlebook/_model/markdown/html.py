"""What the HTML that editors put into Markdown means on paper."""

import re
from collections.abc import Mapping
from html import unescape
from typing import Literal, NamedTuple

from puzzlebook._model.markdown.passages import Effect, Length

_ATTRIBUTE = re.compile(r"""([\w:-]++)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s"'<>}]++))?""")
TAG = re.compile(rf"<(/?)([A-Za-z][\w:-]*+)((?:\s+{_ATTRIBUTE.pattern})*+)\s*(/?)>")

_EFFECTS: dict[Effect, str] = {
    "strong": "strong b dt summary",
    "em": "em i cite var dfn",
    "code": "code kbd samp tt",
    "u": "u ins underline",
    "s": "s del strike",
    "mark": "mark",
    "sup": "sup",
    "sub": "sub",
}
_CSS_EFFECTS: dict[Effect, str] = {
    "strong": r"font-weight:(?:bold|[6-9]00)",
    "em": r"font-style:italic",
    "u": r"text-decoration[\w-]*:underline",
    "s": r"text-decoration[\w-]*:line-through",
}
BLOCKS = {
    *("p", "div", "center", "section", "article", "aside", "header", "footer", "blockquote"),
    *("figure", "figcaption", "details", "summary", "ul", "ol", "li", "dl", "dt", "dd"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr"),
}
EMPTY = ("br", "hr", "img", "wbr", "source")
"""They have no closing tag."""
_PLAIN = ("a", "span", "font", "small", "big", "abbr", "picture")
SET = {*BLOCKS, *EMPTY, *_PLAIN, *" ".join(_EFFECTS.values()).split()}
"""The tags that can be set."""
_NOT_SET = re.compile(
    "table|t[rdh]|thead|tbody|pre|script|iframe|video|audio|object|embed|svg|canvas|math|form"
    "|input|button|select|textarea|ruby|html|head|body|meta"
)
_WITHOUT_VALUE = {"hidden", "open", "markdown", "controls", "alt"}
_POINTS = {"": 0.75, "px": 0.75, "pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "em": 12}


class Element(NamedTuple):
    """An opening tag, or Markdown that means the same."""

    name: str
    attributes: Mapping[str, str]

    @property
    def style(self) -> str:
        return "".join(self.attributes.get("style", "").lower().split())

    @property
    def classes(self) -> list[str]:
        return self.attributes.get("class", "").lower().split()

    @property
    def effects(self) -> set[Effect]:
        own = {self.name, *self.classes}
        named = {effect for effect, names in _EFFECTS.items() if own.intersection(names.split())}
        return named | {each for each, css in _CSS_EFFECTS.items() if re.search(css, self.style)}

    @property
    def is_hidden(self) -> bool:
        is_note = {"hidden", "content-hidden", "comment", "comment-start", "deletion"}
        is_styled = re.search("display:none|visibility:hidden", self.style)
        return bool("hidden" in self.attributes or is_styled or is_note.intersection(self.classes))

    @property
    def align(self) -> Literal["centre", "right"] | None:
        css = re.findall(r"text-align:(\w+)", self.style)
        said = {self.name, self.attributes.get("align", "").lower(), *self.classes, *css}
        return "centre" if "center" in said else "right" if "right" in said else None

    def breaks_page(self, side: Literal["before", "after"]) -> bool:
        if side == "before" and {"page", "pagebreak", "page-break", "newpage"} & {*self.classes}:
            return True
        return bool(re.search(f"break-{side}:(?:always|page|left|right)", self.style))

    def length(self, side: Literal["width", "height"]) -> Length | None:
        """Of a picture. Raises a ValueError for one that is not understood."""
        css = dict(re.findall(r"([\w-]+):([^;!]+)", self.style))
        if side == "width" and (zoom := re.fullmatch(r"(\d*\.?\d+)(%?)", css.get("zoom", ""))):
            return Length(_POINTS["px"] * float(zoom[1]) / (100 if zoom[2] else 1), "pixel")
        typed = css.get(side) or self.attributes.get(side, "").strip().lower()
        if typed in ("", "auto"):
            return None
        found = re.fullmatch(r"(\d*\.?\d+(?:e-\d+)?) ?(%|\\(?:text|line)width|[a-z]*)", typed)
        if found and (amount := float(found[1])):
            if found[2] in _POINTS:
                return Length(amount * _POINTS[found[2]], "point")
            if not found[2].isalpha():
                share = Length(amount / 100 if found[2] == "%" else amount, "column")
                return share if side == "width" else None
        raise ValueError(f"a picture's {side} is a length such as 3in, 8cm, 300px or 50%")


def attributes_of(typed: str) -> dict[str, str]:
    """Of a tag, or in Pandoc's braces, where a class has a dot before it."""
    found = {key.lower(): unescape(value.strip("\"'")) for key, value in _ATTRIBUTE.findall(typed)}
    classes = re.findall(r"(?<![^\s{:])\.([\w-]+)", typed)
    return found | {"class": " ".join(classes)} if classes else found


def is_tag(found: re.Match[str]) -> bool:
    """Not so `a<b and c>d`, or `<your name>`."""
    name, typed = found[2].lower(), found[3]
    if found[1] or found[0].endswith("/>") or re.search("=\\s*[\"']", typed):
        return True
    is_html = name in SET or _NOT_SET.fullmatch(name)
    return bool(is_html) and ("=" in typed or _WITHOUT_VALUE.issuperset(typed.lower().split()))
