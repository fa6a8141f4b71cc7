"""Joins the player's ES modules into one script, since a page opened as a file cannot import."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|class) (\w+))", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def join_modules(entry: Path) -> str:
    """The entry and all that it imports, each in a scope of its own, after its imports."""
    sources: dict[str, str] = {}
    imports: dict[str, list[str]] = {}
    waiting = [entry.name]
    while waiting:
        if (name := waiting.pop()) not in sources:
            sources[name] = without_comments(entry.with_name(name).read_text("utf-8"))
            imports[name] = [module for _, module in _IMPORT.findall(sources[name])]
            waiting += imports[name]
    order = TopologicalSorter(imports).static_order()
    return "\nconst modules = {};\n" + "".join(_scoped(name, sources[name]) for name in order)


def without_comments(source: str) -> str:
    """A script or style sheet less its blank lines, indents and whole-line comments."""
    lines = _COMMENT_LINES.sub("", source).splitlines()
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())


def _scoped(name: str, source: str) -> str:
    exported = ", ".join(export for _, export in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
    return f'{{\n{body}modules["{name}"] = {{ {exported} }};\n}}\n'
