"""YAML as people type and paste it. The text is never rewritten, so marks are true positions."""

import re
from textwrap import dedent
from typing import Any

import yaml
from yaml.scanner import ScannerError

_COLOUR_KEYS = frozenset(
    {"accent", "tint", "background", "lettering", "highlight", "answer", "series", "art"}
)
_SHAPE_KEYS = frozenset({"shape", "clues"})

_LINE_END = r"(?= *+(?:[\n\0]|(?<= )# ++[^#.\s]))"
_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}(?= *+[,\]}#\n\0])")
_ROW = re.compile(rf"[#.]++(?: ++[#.]++)*?{_LINE_END}")
_ROWS_ON_A_LINE = re.compile(rf"(?=[#.] *+[#./,])[#./,]++(?: ++[#./,]++)*?{_LINE_END}")
_ROWS_IN_BRACKETS = re.compile(r"[#.][#./]++(?= *+[,\]}])")
_ROWS_BELOW = re.compile(r"[#.][#. ]++(?=[\n\0])(?:\n[ \n]* [#.][#. ]*+(?=[\n\0]))*+")
_BLANKS = re.compile(r"[ \n\x85\u2028\u2029]*+")
# A comment, or the Markdown fence around what was pasted from a chat or a web page.
_NOT_YAML = re.compile(r"(?m)#[^\n\0]*+|^```\w*+ *+$|^```\w*+ *+(?=\0)")
# Such text also has no-break spaces where YAML needs plain ones.
_LINE_START = re.compile(r"(?m)^[ \xa0-]*+(?:[\w.-]++:[ \xa0]*+)?")
_PADDED_FIRST_LINE = re.compile(r".*+\n(?: *+\n)*+( {2,}+)\xa0(?=\xa0*+\S)")
_TRAILING_SPACE = re.compile(r"(?m)(?<![^\S\n])[^\S\n]++$")
_INDENTED_TEXT = re.compile(r"[^\s-].*")
_QUESTION_MARK = re.compile(r"(?m)(^[ -]*+\?(?=\s))|\?")


def _as_seen(text: str) -> str:
    """A twin of the same length, which decides where tokens start and end. No value is taken
    from it. PyYAML's scanner refuses tabs and question marks that YAML allows."""
    text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    text = _TRAILING_SPACE.sub(lambda spaces: " " * len(spaces[0]), text)
    text = _INDENTED_TEXT.sub(lambda rest: rest[0].replace("\t", " "), text)
    return _QUESTION_MARK.sub(lambda mark: mark[1] or "¿", text)


class Loader(yaml.BaseLoader):
    """Takes an unquoted colour or shape for a value, where YAML would see a comment.

    It looks only between tokens, so what is inside a scalar stays as it was typed.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._seen = _as_seen(text) + "\0"
        self._key, self._key_indent = "", 0
        self._last: Any = self.tokens[-1]

    def peek(self, index: int = 0) -> str:
        return self._seen[self.pointer + index]

    def fetch_more_tokens(self) -> None:
        super().fetch_more_tokens()
        before, self._last = self._last, self.tokens[-1]
        if isinstance(self._last, yaml.ValueToken):
            self._key, self._key_indent = getattr(before, "value", ""), self.indent
        elif self.indent < self._key_indent:
            self._key = ""

    def scan_to_next_token(self) -> None:
        while True:
            if "\n" in self._pass(_BLANKS.match(self._seen, self.pointer)) and not self.flow_level:
                self.allow_simple_key = True
            if self._unquoted() or not self._pass(_NOT_YAML.match(self._seen, self.pointer)):
                return

    def check_plain(self) -> bool:
        return bool(self._unquoted() or super().check_plain())

    def scan_plain(self) -> Any:
        if not (found := self._unquoted()):
            return super().scan_plain()
        start, indent = self.get_mark(), " " * self.column
        value = dedent(indent + self._pass(found))
        return yaml.ScalarToken(value, True, start, self.get_mark())

    def scan_block_scalar(self, style: str) -> Any:
        """Where plain spaces indent its first line, no-break spaces after them are text."""
        first = _PADDED_FIRST_LINE.match(self.buffer, self.pointer)
        if first and len(first[1]) > self.indent:
            self._seen = f"{self._seen[: first.end() - 1]}\xa0{self._seen[first.end() :]}"
        return super().scan_block_scalar(style)

    def scan_flow_scalar(self, style: str) -> Any:
        start = self.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise ScannerError(None, start, "an escape that is no character", start) from None
        return token

    def _unquoted(self) -> re.Match[str] | None:
        """The colour or shape that starts here, if this is a place for one."""
        if self.peek() not in "#.":
            return None
        on_its_line = self._last.end_mark.line == self.line
        is_value = isinstance(self._last, yaml.ValueToken)
        is_item = isinstance(self._last, yaml.BlockEntryToken) and on_its_line
        is_listed = isinstance(self._last, yaml.FlowSequenceStartToken | yaml.FlowEntryToken)
        if self._key not in _SHAPE_KEYS:
            is_place = is_listed or is_item or (is_value and on_its_line)
            pattern = _COLOUR if is_place and self._key in _COLOUR_KEYS else None
        elif self.flow_level:
            pattern = _ROWS_IN_BRACKETS if is_value or is_listed else None
        elif is_value and on_its_line:
            pattern = _ROWS_ON_A_LINE
        elif is_value:
            pattern = _ROWS_BELOW if self.column > self.indent else None
        else:
            pattern = _ROW if is_item else None
        return pattern.match(self._seen, self.pointer) if pattern else None

    def _pass(self, found: re.Match[str] | None) -> str:
        passed = found[0] if found else ""
        self.forward(len(passed))
        return passed
