"""Kinds and page styles are known only in their own folders, and folders stay small."""

import ast
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

import puzzlebook
from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.settings.layout import Layout

PACKAGE = Path(puzzlebook.__file__).parent
NAMES = [name for kind in KINDS.values() for name in (kind.name, *kind.aliases)]
KIND = re.compile(rf"(?i)\b(?:{'|'.join(NAMES)})\b")
FILE_TYPES = {"pages.zip", "puzzles.zip", "listing.zip", "application/zip"}
STYLES = set(get_args(Layout.model_fields["style"].annotation))
SCRIPT_TEXT = re.compile(r"""//.*|/\*[\s\S]*?\*/|("(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|`[^`]*`)""")


def outside(folders, ending):
    paths = sorted(PACKAGE.rglob(f"*{ending}"))
    return {
        path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8")
        for path in paths
        if not any(map(path.is_relative_to, folders))
    }


def python_strings(source):
    """Docstrings aside, which no program compares."""
    nodes = list(ast.walk(ast.parse(source)))
    alone = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node for node in nodes if isinstance(node, ast.Constant) and node not in alone]
    return [node.value for node in constants if isinstance(node.value, str)]


def script_strings(source):
    return SCRIPT_TEXT.findall(source)


def styles_compared(source):
    tests = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Compare | ast.MatchValue)]
    values = (getattr(node, "value", None) for test in tests for node in ast.walk(test))
    return [value for value in values if isinstance(value, str) and value in STYLES]


@pytest.mark.parametrize(("ending", "strings"), [(".py", python_strings), (".js", script_strings)])
def test_no_string_names_a_kind_outside_its_folder(ending, strings):
    sources = outside({kind.folder for kind in KINDS.values()}, ending)
    found = {
        name: list(filter(KIND.search, set(strings(text)) - FILE_TYPES))
        for name, text in sources.items()
    }
    assert sources and {name: texts for name, texts in found.items() if texts} == {}


def test_nothing_is_compared_with_a_style_outside_the_styles():
    sources = outside([PACKAGE / "_layout" / "styles"], ".py")
    assert len(STYLES) >= 4
    assert [name for name, source in sources.items() if styles_compared(source)] == []


def test_no_folder_has_more_than_16_python_files():
    counts = Counter(path.parent for path in PACKAGE.rglob("*.py"))
    assert counts and {folder: n for folder, n in counts.items() if n > 16} == {}


def test_the_searches_find_what_they_look_for():
    assert python_strings('"""zip"""\nx = f"a {y} zip"') == ["a ", " zip"]
    assert script_strings("// 'zip'\nif (kind === 'zip') {}") == ["", "'zip'"]
    assert styles_compared('if layout.style in ("sheet", "x"): pass') == ["sheet"]
