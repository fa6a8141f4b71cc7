"""Why YAML could not be read, worded from the lines where the parser began and stopped."""

import re

import yaml

from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook.errors import Problem

_TAB = re.compile(r"[ -]*+\t")
_KEY_AND_VALUE = re.compile(r"[ -]*+([\w.-]++): ++(.+)")
_NO_SPACE = re.compile(r"[ -]*+([a-z_]++)(?::(?=[^\s/])| ?=)")
_CLOSED_EARLY = re.compile(r"""(".*"|'.*'|\[.*\]|\{.*\})\s*[^\s\]}]""")


def syntax_problems(error: yaml.YAMLError, lines: list[str], name: str) -> list[Problem]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        for number, line in enumerate(lines, 1):
            if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
                cause = f"the character U+{ord(found[0]):04X} is not allowed"
                return [Problem(cause, name, number)]
        return [Problem("this is not valid YAML", name)]
    stopped = min(error.problem_mark.line, len(lines) - 1)
    if _TAB.match(lines[stopped]):
        tabbed = [n for n, line in enumerate(lines, 1) if n > stopped and _TAB.match(line)]
        cause = "a tab is not allowed as indentation; use spaces"
        return [Problem(cause, name, n) for n in tabbed[:REPORTED_PROBLEMS]]
    start = error.context_mark or error.problem_mark
    began = min(start.line, stopped)
    opener = lines[began][start.column : start.column + 1]
    is_open = opener in ('"', "'", "[", "{")
    for index in [began] if is_open else [stopped, max(0, stopped - 1), began]:
        if found_cause := _cause_in(lines[index], opener):
            return [Problem(found_cause, name, index + 1)]
    cause = "the indentation does not line up with the lines above, or one of them lacks a colon"
    return [Problem(cause, name, stopped + 1)]


def _cause_in(line: str, opener: str) -> str | None:
    """`opener` is the first character of what the parser was reading."""
    if found := _NO_SPACE.match(line):
        return f"write a colon and then a space after the key: `{found[1]}: ...`"
    if opener == '"' and "\\" in line:
        return "a backslash is special inside double quotes; use single quotes"
    if found := _KEY_AND_VALUE.fullmatch(line):
        value = found[2].split(" #")[0][:80]
        fix = f"{found[1]}: '{value.replace(chr(39), chr(39) * 2)}'"
        if value[0] not in "[{\"'" and (": " in value or value.endswith(":")):
            return f"an unquoted colon in a value; write {fix}"
        if (value[0] in "@`%*&|>,-?" and value not in "|>") or _CLOSED_EARLY.match(value):
            return f"YAML gives this value's first character a meaning; if it is text, write {fix}"
    if opener in ('"', "'"):
        return "a quote opened here is never closed"
    if opener in ("[", "{"):
        return "a bracket opened here is not closed, or lacks a comma"
    if re.fullmatch(r" *+\w[^:]*", line):
        return "expected `key: value` here; the colon is missing"
    return None
