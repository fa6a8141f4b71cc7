"""New values as a person would type them."""

import json
import re
from textwrap import wrap
from typing import Any, NamedTuple

from puzzlebook._studio.spec_file.tree import Tree, column

_WIDTH = 80
_NEEDS_ESCAPE = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(
    r"""^(?:[\s?:,\[\]{}#&*!|>'"%@`]|-(?![\w.])|\.\.\.|[#./,\s]*$|(?:null|~|=|<<)$)"""
    r"|:(?:\s|$)|\s#|\s$|[\t\n]"
)
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,\[\]{}?:]")
_NOT_A_BLOCK = re.compile(r"\A\s|\n\n\Z|(?m:^[^\S\n]+$)")


class Writer(NamedTuple):
    step: int = 2
    """How far keys are indented under a key."""
    dash_step: int = 2
    quote_all: bool = False
    """For where what stands nearby, such as an indented comment, would run into bare text."""

    @classmethod
    def like(cls, tree: Tree, quote_all: bool) -> "Writer":
        steps: dict[str, int] = {}
        for entry in tree.root.walk():
            if entry.parent.kind == "map" and entry.value.is_block:
                inner = column(tree.text, entry.value.body)
                steps.setdefault(entry.value.kind, inner - column(tree.text, entry.start))
        step = steps.get("map") or steps.get("list") or 2
        return cls(step, steps.get("list", step), quote_all)

    def inline(self, value: Any, in_brackets: bool = True, quote: str = "") -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(self.pair(key, each) for key, each in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        return "null" if value is None else self._text(value, in_brackets, quote)

    def _text(self, value: str, in_brackets: bool, quote: str) -> str:
        is_odd = _NEEDS_ESCAPE.search(value)
        if quote == "'" and not is_odd and "\n" not in value:
            return "'" + value.replace("'", "''") + "'"
        is_cut = _NOT_PLAIN.search(value) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(value))
        if is_odd or is_cut or quote == '"' or (self.quote_all and not value.isdecimal()):
            escaped = json.dumps(value, ensure_ascii=False)
            return _NEEDS_ESCAPE.sub(lambda odd: f"\\u{ord(odd[0]):04x}", escaped)
        return value

    def pair(self, key: str, value: Any) -> str:
        return f"{Writer().inline(key)}: {self.inline(value)}"

    def key(self, key: str, value: Any, indent: int) -> str:
        """A key with its value. The first line lacks its indentation."""
        return f"{Writer().inline(key, False)}:{self.after_key(value, indent)}"

    def after_key(self, value: Any, indent: int, style: str = "") -> str:
        """What follows the colon. `style` is that of the value replaced, with `-` for a block."""
        if not self._is_block(value, indent, style):
            return " " + self._leaf(value, indent, style)
        indent += self.dash_step if isinstance(value, list) else self.step
        return "\n" + " " * indent + self.block(value, indent)

    def after_dash(self, value: Any, indent: int, style: str = "", gap: int = 1) -> str:
        if self._is_block(value, indent, style):
            return " " * gap + self.block(value, indent + 1 + gap)
        return " " * gap + self._leaf(value, indent, style)

    def block(self, value: Any, indent: int) -> str:
        if isinstance(value, dict):
            lines = [self.key(key, each, indent) for key, each in value.items()]
        else:
            lines = ["-" + self.after_dash(each, indent) for each in value]
        return ("\n" + " " * indent).join(lines)

    def _is_block(self, value: Any, indent: int, style: str) -> bool:
        if not value or isinstance(value, str):
            return False
        if style == ("{" if isinstance(value, dict) else "["):
            return False
        if isinstance(value, dict) or style == "-":
            return True
        is_flat = all(isinstance(each, str) and "\n" not in each for each in value)
        return not is_flat or indent + len(self.inline(value)) > _WIDTH - 12

    def _leaf(self, value: Any, indent: int, style: str) -> str:
        is_long = isinstance(value, str) and value and ("\n" in value or style in ("|", ">"))
        if not is_long or self.quote_all or _NEEDS_ESCAPE.search(value):
            return self.inline(value, False, style)
        if _NOT_A_BLOCK.search(value):
            return self.inline(value, False)
        body, margin = value.removesuffix("\n"), " " * (indent + self.step)
        header, lines = "|", body.split("\n")
        if style == ">" and body == " ".join(body.split()):
            header = ">"
            lines = wrap(body, _WIDTH, break_long_words=False, break_on_hyphens=False)
        header += "-" * (body == value)
        return "\n".join([header, *(line and margin + line for line in lines)])
