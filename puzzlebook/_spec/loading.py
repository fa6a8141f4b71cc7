"""A plan from a spec's file, or from command-line flags."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from puzzlebook._formats.document import (
    Document,
    KeyPath,
    Place,
    Places,
    parse_document,
    read_document,
)
from puzzlebook._messages import quoted, similar_file
from puzzlebook._model.values import Inputs
from puzzlebook._spec.keys.section import SectionKeys
from puzzlebook._spec.keys.spec import Spec
from puzzlebook._spec.plan import Plan
from puzzlebook._spec.planning import plan_of
from puzzlebook.errors import InputError, Problem


def read_plan(
    path: Path,
    *,
    seed: str | None = None,
    layouts: Sequence[str] = (),
    inputs: Inputs | None = None,
) -> Plan:
    """`layouts` stand in for the spec's; a name that the spec gives a layout means that one."""
    if path.name == "book.yaml" and not os.path.lexists(path) and not similar_file(path):
        raise InputError(Problem("no such file; `puzzlebook init` starts one", str(path)))
    return plan_of(read_document(path), path, seed=seed, layouts=layouts, inputs=inputs)


def plan_for_revising(path: Path) -> Plan:
    """Only a spec's seed, `exclude`, `series` and `sheets`. Its `edition` may not exist yet."""
    document = read_document(path)
    data = document.data if isinstance(document.data, dict) else {}
    keys = {key: data.get(key) for key in ("seed", "exclude", "series", "sheets")} | {"title": "?"}
    bare = replace(document, data=keys, problems=())
    return plan_of(bare, path, layouts=None, needs_puzzles=False)


def section_plan(
    keys: Mapping[str, object],
    settings: Sequence[str] = (),
    seed: str | None = None,
    exclude: Sequence[str] = (),
) -> Plan:
    """A book of one section, from its keys and from `--set` flags. None stands for unset."""
    section = {key: _as_typed(value) for key, value in keys.items() if value is not None}
    known: dict[KeyPath, Place] = {("exclude",): Place("--exclude")}
    for setting in settings:
        path = _apply(setting, section)
        known["sections", 0, *path] = Place("--set")
    data: dict[str, Any] = {"title": "Puzzles", "seed": seed, "sections": [section], "layouts": []}
    data["exclude"] = list(exclude)
    return plan_of(Document(data, Places(known)), Path("book.yaml"), layouts=None)


def _apply(setting: str, section: dict[str, Any]) -> list[str]:
    key, equals, text = setting.partition("=")
    if not (key.strip() and equals and text.strip()):
        raise InputError(f"--set {quoted(setting)}: write KEY=VALUE, such as effort=quick")
    *outer, last = path = key.strip().split(".")
    if path[0] in Spec.names() and path[0] not in SectionKeys.names():
        instead = "use --seed" if path[0] == "seed" else "write a spec, and build it"
        instead = "use --exclude" if path[0] == "exclude" else instead
        raise InputError(f"--set: '{path[0]}' is a key of a book, not of a section; {instead}")
    for part in outer:
        if not isinstance(section.get(part), dict):
            section[part] = {}
        section = section[part]
    is_yaml = last != "title" and text.lstrip().startswith(("[", "{"))
    section[last] = parse_document(text, f"--set {key}").data if is_yaml else text
    return path


def _as_typed(value: object) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [_as_typed(item) for item in value]
    return None if value is None else str(value)
