"""A YAML parser's complaints, reworded as what the author did and what to do."""

import re

import yaml

from puzzlebook._limits import NESTING, REPORTED_PROBLEMS
from puzzlebook.errors import Problem

_TAB = re.compile(r"[ -]*+\t")
_KEY_AND_VALUE = re.compile(r"[ -]*+([\w.-]++): ++(.+)")
_NO_SPACE = re.compile(r"[ -]*+([a-z_]++)(?::(?=[^\s/])| ?=)")
_TAB_CAUSE = "a tab is not allowed as indentation; use spaces"


def syntax_problems(error: yaml.YAMLError, lines: list[str], name: str) -> list[Problem]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return [_unreadable(lines, name)]
    stopped = min(error.problem_mark.line, len(lines) - 1)
    began = min(error.context_mark.line, stopped) if error.context_mark else stopped
    complaint = f"{error.context or ''} {error.problem}".strip()
    if _TAB.match(lines[stopped]):
        tabbed = [n for n, line in enumerate(lines, 1) if n > stopped and _TAB.match(line)]
        return [Problem(_TAB_CAUSE, name, n) for n in tabbed[:REPORTED_PROBLEMS]]
    if "quoted scalar" in complaint and "escape" not in complaint:
        return [Problem("a quote opened here is never closed", name, began + 1)]
    if "flow" in complaint and "[" * NESTING in lines[began]:
        return [Problem(f"nested deeper than the limit of {NESTING} levels", name, began + 1)]
    if "simple key" in complaint:
        stopped = began
    suspects = [began] if "flow" in complaint else [stopped, stopped - 1]
    for index in suspects:
        if index >= 0 and (cause := _cause_in(lines[index], complaint, index == suspects[0])):
            return [Problem(cause, name, index + 1)]
    if "flow" in complaint:
        return [Problem("a bracket opened here is not closed, or lacks a comma", name, began + 1)]
    return [Problem(_general_cause(complaint), name, stopped + 1)]


def _cause_in(line: str, complaint: str, stopped_here: bool) -> str | None:
    if found := _NO_SPACE.match(line):
        return f"write a colon and then a space after the key: `{found[1]}: ...`"
    if not stopped_here or not (found := _KEY_AND_VALUE.fullmatch(line)):
        return None
    key, value = found[1], found[2].split(" #")[0][:80]
    fix = f"{key}: '{value.replace(chr(39), chr(39) * 2)}'"
    if "escape" in complaint or "hexdecimal" in complaint:
        return "a backslash is special inside double quotes; use single quotes"
    if value[0] not in "[{\"'" and (": " in value or value.endswith(":")):
        return f"an unquoted colon in a value; write {fix}"
    if value[0] in "@`%*&|>,-?" or re.match(r"""(".*"|'.*'|\[.*\]|\{.*\})\s*[^\s\]}]""", value):
        return f"YAML gives this value's first character a meaning; if it is text, write {fix}"
    return None


def _general_cause(complaint: str) -> str:
    if "simple key" in complaint:
        return "expected `key: value` here; the colon is missing"
    if "block" in complaint or "mapping values" in complaint:
        return "the indentation does not line up with the lines above, or one of them lacks a colon"
    if "tab" in complaint or "\\t" in complaint:
        return "a tab is not allowed here; use spaces"
    return f"this is not valid YAML: {complaint}"


def _unreadable(lines: list[str], name: str) -> Problem:
    for number, line in enumerate(lines, 1):
        if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
            return Problem(f"the character U+{ord(found[0]):04X} is not allowed", name, number)
    return Problem("this is not valid YAML", name)
