"""A checked Spec from a file or from command-line flags, or all of its faults at once."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._formats.document import (
    Document,
    KeyPath,
    Place,
    Places,
    parse_document,
    read_document,
)
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.model import Layout
from puzzlebook._messages import listed, quoted, similar_file, suggestion
from puzzlebook._model.values import folded
from puzzlebook._spec.contents import NEXT_IN_SERIES
from puzzlebook._spec.layout_files import LayoutLoader
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Section
from puzzlebook._spec.section_checks import crossed_limits, group_problems, section_problems
from puzzlebook._spec.section_reading import read_section
from puzzlebook._spec.validation import is_misspelt, validated
from puzzlebook._teach.migration import RETIRED_PHRASES
from puzzlebook.errors import InputError, Problem

_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


def load_spec(path: Path, *, seed: str | None = None, layouts: Sequence[str] = ()) -> Spec:
    """`layouts` stand in for the spec's; a name that the spec gives a layout means that one."""
    if path.name == "book.yaml" and not os.path.lexists(path) and not similar_file(path):
        raise InputError(Problem("no such file; `puzzlebook init` starts one", str(path)))
    document = read_document(path)
    typed = dict(document.data) if isinstance(document.data, dict) else {}
    if seed is not None and isinstance(document.data, dict):
        document.data["seed"] = seed
        document.places.known["seed",] = ("--seed", None)
    spec = spec_from(document, path.parent, layouts)
    spec._path, spec._typed, spec._seed_is_given = path, typed, seed is not None
    return spec


def load_contents(path: Path) -> Spec:
    """Only a spec's seed, `exclude` and `series`. Its `edition` may be one still to be written."""
    document = read_document(path)
    data = document.data if isinstance(document.data, dict) else {}
    keys = {key: data.get(key) for key in ("seed", "exclude", "series")} | {"title": "?"}
    problems: list[Problem] = []
    spec, _ = validated(Spec, keys, document.places, path.parent, problems)
    if spec is None or problems:
        raise InputError(*problems)
    spec._places, spec._folder, spec._path = document.places, path.parent, path
    return spec


def section_spec(
    keys: Mapping[str, object],
    settings: Sequence[str] = (),
    seed: str | None = None,
    exclude: Sequence[str] = (),
) -> Spec:
    """A spec of one section, from its keys and from `--set` flags. None stands for unset."""
    section = {key: _as_typed(value) for key, value in keys.items() if value is not None}
    known: dict[KeyPath, Place] = {("exclude",): ("--exclude", None)}
    for setting in settings:
        path = _apply(setting, section)
        known["sections", 0, *path] = ("--set", None)
    data: dict[str, Any] = {"title": "Puzzles", "seed": seed, "sections": [section], "layouts": []}
    data["exclude"] = list(exclude)
    return spec_from(Document(data, Places(known)), Path(), None)


def _apply(setting: str, section: dict[str, Any]) -> list[str]:
    key, equals, text = setting.partition("=")
    if not (key.strip() and equals and text.strip()):
        raise InputError(f"--set {quoted(setting)}: write KEY=VALUE, such as effort=quick")
    *outer, last = path = key.strip().split(".")
    if path[0] in Spec.names() and path[0] not in Section.names():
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


def spec_from(document: Document, folder: Path, chosen: Sequence[str] | None) -> Spec:
    """With `chosen` None, no layout is wanted."""
    data, places = document.data, document.places
    if not isinstance(data, dict):
        cause = "a spec is keys with values, such as `title: My book`, with a space after the colon"
        raise InputError(places.problem((), cause))
    problems = list(document.problems)
    book = {key: value for key, value in data.items() if key not in ("sections", "layouts")}
    spec, bad_keys = validated(Spec, book, places, folder, problems)
    if spec is None:
        sound = {key: value for key, value in book.items() if key not in bad_keys}
        spec = Spec.model_validate(sound | {"title": "?"}, context={"folder": folder})
    spec._places, spec._folder = places, folder
    spec = spec.model_copy(update=_derived(spec, bad_keys, problems))
    sections = _sections(spec, document, problems)
    if not problems and spec.edition is None:
        problems += islice(group_problems(spec, sections), limits.REPORTED_PROBLEMS + 1)
    loader = LayoutLoader(folder)
    layouts = [] if chosen is None else _layouts(loader, document, chosen, problems)
    within = (layout.within(hints=spec.hints, solutions=spec.solutions) for layout in layouts)
    spec = spec.model_copy(update={"sections": tuple(sections), "layouts": tuple(within)})
    spec._layout_files = tuple(loader.documents)
    problems += islice(_book_problems(spec), limits.REPORTED_PROBLEMS + 1)
    if problems:
        raise InputError(*_in_order(problems))
    return spec


def _derived(spec: Spec, bad_keys: set[str], problems: list[Problem]) -> dict[str, object]:
    """The values that follow from other keys: a variant for each pupil."""
    derived: dict[str, object] = {"variants": len(spec.pupils)} if spec.pupils else {}
    if spec.pupils and "variants" in spec.model_fields_set and spec.variants != len(spec.pupils):
        cause = f"variants: `pupils` already makes {len(spec.pupils):,}, one each; remove this key"
        problems.append(spec.problem("variants", cause))
    if spec.groups and not spec.pupils and "pupils" not in bad_keys:
        cause = "groups: needs `pupils`, a class list with a `group` column"
        problems.append(spec.problem("groups", cause))
    if spec.volume == NEXT_IN_SERIES and spec.series is None and "series" not in bad_keys:
        cause = "volume: auto needs `series`, a folder for the volumes; or write the number"
        problems.append(spec.problem("volume", cause))
    return derived


def _items(document: Document, key: str) -> list[tuple[Any, Places]]:
    """A list's items with their places. One value stands for a list of it."""
    value, places = document.data.get(key), document.places.under(key)
    if not isinstance(value, list):
        return [] if value is None else [(value, places)]
    if len(value) > limits.SECTIONS:
        cause = f"{key}: over the limit of {limits.SECTIONS:,}"
        raise InputError(places.problem((), cause))
    known: list[dict[KeyPath, Place]] = [{} for _ in value]
    for path, place in places.known.items():
        if path and isinstance(path[0], int) and path[0] < len(value):
            known[path[0]][path[1:]] = place
    start = {(): places.known[()]} if () in places.known else {}
    return [(item, Places(start | own)) for item, own in zip(value, known, strict=True)]


def _sections(spec: Spec, document: Document, problems: list[Problem]) -> list[Section]:
    items = _items(document, "sections")
    misspelt = any(is_misspelt(key, document.data, Spec) for key in ("sections", "edition"))
    if items and document.data.get("edition") is not None:
        cause = "edition: stands in place of `sections`; remove one of the two"
        problems.append(spec.problem("edition", cause))
    elif not items and not misspelt and document.data.get("edition") is None:
        cause = "the book needs `sections`, at least one with a `kind`; or an `edition`"
        problems.append(spec.problem("sections", cause))
    read = []
    for item, places in items:
        section, bad_keys = read_section(item, places, spec, problems)
        if section is not None:
            read.append((section, bad_keys))
    sections = [section for section, _ in read]
    # Checking a section mends its shapes, which a book over the limit should not wait for.
    if too_many := _count_problem(spec, sections):
        problems.append(too_many)
    for section, bad_keys in [] if too_many else read:
        if len(problems) <= limits.REPORTED_PROBLEMS:
            problems += section_problems(spec, section, bad_keys)
    return sections


def _layouts(
    loader: LayoutLoader, document: Document, chosen: Sequence[str], problems: list[Problem]
) -> list[Layout]:
    items = _items(document, "layouts") or [("a4", Places())]
    if len(items) == 1 and isinstance(items[0][0], str):
        items = [(name.strip(), items[0][1]) for name in items[0][0].split(",")]
    own = _loaded(loader, items, problems)
    if not chosen:
        return list(own.values())
    picked = [own[folded(name)] for name in chosen if folded(name) in own]
    # A path on the command line is relative to where the command is run.
    names = [
        str(Path(n).resolve()) if Path(n).is_file() else n for n in chosen if folded(n) not in own
    ]
    flag = Places({(): ("--layout", None)})
    picked += _loaded(loader, [(name, flag) for name in names], problems).values()
    return list({layout.name: layout for layout in picked}.values())


def _loaded(
    loader: LayoutLoader, items: list[tuple[Any, Places]], problems: list[Problem]
) -> dict[str, Layout]:
    layouts: dict[str, Layout] = {}
    for item, places in items:
        if len(problems) > limits.REPORTED_PROBLEMS:
            break
        try:
            layout = loader.load(item, places)
        except InputError as error:
            problems += error.problems
            continue
        if layouts.setdefault(folded(layout.name), layout) != layout:
            cause = f"two layouts are named '{layout.name}'; give one a `name` of its own"
            problems.append(places.problem((), cause))
    return layouts


def _in_order(problems: list[Problem]) -> list[Problem]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line or 0))
    if len(ordered) <= limits.REPORTED_PROBLEMS:
        return ordered
    return [*ordered[: limits.REPORTED_PROBLEMS], Problem("there are more; mend these first")]


def _count_problem(spec: Spec, sections: Sequence[Section]) -> Problem | None:
    total = spec.variants * sum(section.total for section in sections)
    if total <= limits.PUZZLES:
        return None
    cause = f"the book has {total:,} puzzles, over the limit of {limits.PUZZLES:,}"
    return spec.problem(
        "pupils" if spec.pupils else "variants" if spec.variants > 1 else "sections", cause
    )


def _book_problems(spec: Spec) -> Iterator[Problem]:
    for key, cause in crossed_limits(spec.filters):
        yield spec.problem(("filters", key), cause)
    yield from _phrase_problems(spec)


def _phrase_problems(spec: Spec) -> Iterator[Problem]:
    if not spec.phrases:
        return
    shipped = shipped_phrases("en")
    for key, text in list(spec.phrases.items())[: len(shipped) + len(RETIRED_PHRASES) + 1]:
        if key in RETIRED_PHRASES:
            continue
        if key not in shipped:
            cause = f"unknown phrase {quoted(key)}; {suggestion(key, shipped)}"
            yield spec.problem(("phrases", key), cause)
            continue
        offered = _PLACEHOLDER.findall(shipped[key])
        for name in dict.fromkeys(_PLACEHOLDER.findall(text)):
            if offered and name not in offered:
                choices = listed(f"{{{other}}}" for other in dict.fromkeys(offered))
                yield spec.problem(("phrases", key), f"{key}: has no {{{name}}}; use {choices}")
