"""Takes out what never prints: front matter, comments and the bytes of embedded pictures.

This comes before parsing, because a comment may start in one paragraph and end in another.
"""

import re
from base64 import b64decode
from bisect import bisect_right
from contextlib import suppress
from typing import NamedTuple

from puzzlebook._model.markdown.passages import MarkdownError
from puzzlebook._model.markdown.syntax import code_lines

MOST_LINES = 50_000
MOST_CHARACTERS = 1_100_000
"""Without its embedded pictures."""

PAGE_BREAK = "\\newpage "
_KEY = r"""[\w"'][^\n:]{0,60}:"""
_FRONT_MATTER = re.compile(
    rf"\s*+(?:(?P<yaml>---)[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n)*+(?:---|\{{|[ \t]*{_KEY}))"
    r"|(?P<toml>\+\+\+)[ \t]*\n(?=\s*[\w.-]+ *=)"
    r"|(?:%(?: .*)?\n){1,3}(?=\n))"
)
_FRONT_MATTER_END = {"yaml": r"(?m)^(?:---|\.\.\.)[ \t]*$", "toml": r"(?m)^\+\+\+[ \t]*$"}
_PROSE_IN_YAML = re.compile(rf"(?m)(?<=\n\n)(?!{_KEY}|[\s#{{}}\[\]]|- |-$).")
_NOTIONS_PROPERTIES = re.compile(
    r"\s*+# .*\n\n(?=(?:.+\n)*?(?:(?:Created|Last edited)(?: time| by)?|Tags|Status|Owner): )"
    r"((?:[^\n:\\]{1,60}: .*+(?:\n|$))++)(?!.)"
)
"""They follow the title with no mark, so an author's own lines can look the same."""
_EMBEDDED = re.compile(r"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=]+)")
_COMMENT_ENDS = {"<!--": "-->", "%%": "%%", "{>>": "<<}", "<style": "</style>", "---": "\n---"}
_LATER_FRONT_MATTER = r"(?<=\n\n)---(?=\n[a-z][\w-]*:.*+(?:\n(?:[\w-]+:|[ \t]|- ).*+)*+\n---(?!.))"
"""Pandoc allows it anywhere, and notes that were joined have it."""
_COMMENT = re.compile(rf"<!--|%%|\{{>>|<style(?=[\s>])|{_LATER_FRONT_MATTER}")
_NEW_BLOCK = r"\n[ \t]*(?:\n|[-*+#>] |\d+\. )"
_LINES_START = re.compile(r"[ \t>*+-]*")
_COMMENT_OR_CODE = re.compile(
    rf"\\.|(?<!`)(`++)(?:(?!{_NEW_BLOCK})[\s\S]){{1,2000}}?(?<!`)\1(?!`)|({_COMMENT.pattern})"
)
_LINK_AS_COMMENT = re.compile(r"(?im)^ {0,3}\[(?://|comment)\]: *(?:#|<>).*$")
_BREAK_COMMENT = re.compile(r"(?i)\s*(?:\\?new ?page|\\?page[ _-]?break|break)\s*")
_BEARS_WIDTH = re.compile(r'\s*\{.*"width": ?(\d+).*\}\s*')


class Shown(NamedTuple):
    text: str
    lines: list[int]
    """For each of its lines, the line of the file, from 1."""
    embedded: dict[str, bytes]
    """By the name that stands for each in the text."""


def without_hidden(text: str) -> Shown:
    text = _with_plain_newlines(text)
    embedded: dict[str, bytes] = {}

    def set_aside(found: re.Match[str]) -> str:
        name = f"data:{len(embedded) + 1}"
        with suppress(ValueError):  # The reader refuses a name without bytes.
            embedded[name] = b64decode(found[1] + "==")
        return name

    text = _EMBEDDED.sub(set_aside, text)
    _check_length(text)
    text = _LINK_AS_COMMENT.sub("", _without_front_matter(text)).replace("\f", PAGE_BREAK)
    shown = Shown(*_without_comments(text), embedded)
    if found := _NOTIONS_PROPERTIES.match(shown.text):
        advice = "remove them, or write \\: in each to print them"
        line = shown.lines[shown.text.count("\n", 0, found.start(1))]
        raise MarkdownError(f"these lines may be the properties of a Notion page; {advice}", line)
    return shown


def with_hidden(text: str) -> Shown:
    text = _with_plain_newlines(text)
    _check_length(text)
    return Shown(text, list(range(1, text.count("\n") + 2)), {})


def _with_plain_newlines(text: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise MarkdownError(f"a text may have up to {MOST_LINES:,} lines", MOST_LINES + 1)
    return text


def _check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        line = text.count("\n", 0, MOST_CHARACTERS) + 1
        raise MarkdownError(f"a text may have up to {MOST_CHARACTERS:,} characters", line)


def _without_front_matter(text: str) -> str:
    """Blank lines take its place."""
    if not (found := _FRONT_MATTER.match(text)):
        return text
    end = found.end()
    if found.lastgroup:
        if not (closing := re.compile(_FRONT_MATTER_END[found.lastgroup]).search(text, end)):
            reason = f"the front matter is never closed; end it with {found[found.lastgroup]}"
            raise MarkdownError(reason, text.count("\n", 0, end))
        prose = found["yaml"] and _PROSE_IN_YAML.search(text, end, closing.start())
        if prose:
            cause = "this line is within --- and ---, but is not front matter"
            line = text.count("\n", 0, prose.start()) + 1
            raise MarkdownError(f"{cause}; remove it, or start with *** to print a rule", line)
        end = closing.end()
    return "\n" * text.count("\n", 0, end) + text[end:]


def _without_comments(text: str) -> tuple[str, list[int]]:
    """Also the line of the file for each line that is left. In code, a comment is only text."""
    code = code_lines(text) if _COMMENT.search(text) else ()
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    kept: list[str] = []
    joined: set[int] = set()
    done = at = 0
    while found := _COMMENT_OR_CODE.search(text, at):
        line = bisect_right(starts, found.start())
        if line - 1 in code:
            at = starts[line] if line < len(starts) else len(text)
            continue
        at = found.end()
        if not found[2]:
            continue
        closing = _COMMENT_ENDS[found[2]]
        if (end := text.find(closing, at)) < 0:
            advice = f"end it with {closing}, or write \\{found[2]} to print it"
            raise MarkdownError(f"this comment is never closed; {advice}", line)
        before, comment = text[done : found.start()], text[at:end]
        done = at = end + len(closing)
        # The space before it would stand before a full stop, or with another make a line break.
        is_within_line = not _LINES_START.fullmatch(text, starts[line - 1], found.start())
        if is_within_line and text[at : at + 1] in " \n.,;:!?":
            before = before.rstrip(" ")
        kept.append(before)
        if _BREAK_COMMENT.fullmatch(comment):
            kept.append(PAGE_BREAK)
        elif before.endswith(")") and (width := _BEARS_WIDTH.fullmatch(comment)):
            kept.append(f"{{width={width[1]}}}")
        joined.update(range(line + 1, bisect_right(starts, end) + 1))
    lines = [line for line in range(1, len(starts) + 1) if line not in joined]
    return "".join([*kept, text[done:]]), lines
