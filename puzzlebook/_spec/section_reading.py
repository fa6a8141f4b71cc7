"""Reads a section: shares its keys out among the parts of a mix, and applies each group's."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from puzzlebook._formats.document import KeyPath, Place, Places
from puzzlebook._kinds.recipe import RecipeError
from puzzlebook._kinds.registry import UnknownKindError, kind_named, kinds_by_key
from puzzlebook._model.values import folded
from puzzlebook._spec.models import Spec
from puzzlebook._spec.plan import SOLUTION_LIMITS, recipes
from puzzlebook._spec.section import Section
from puzzlebook._spec.section_checks import GENERATING_KEYS
from puzzlebook._spec.validation import validated
from puzzlebook.errors import Problem

_HEADING_KEYS = ("title", "intro")
_WHOLE_SECTION_KEYS = (*_HEADING_KEYS, "mix", "groups", "order")
_FILTER = "filters."
_MOST_GROUPS = 50
_MOST_PARTS = 1_000


@dataclass(frozen=True)
class _Key:
    value: Any
    places: Places
    """Where it was written, and anything under it."""
    is_shared: bool = False
    """True if it was written for several parts, and so passes by those that cannot take it."""


_Keys = dict[str, _Key]
"""Each filter is a key of its own here, such as `filters.min_cells`."""


def read_section(
    item: Any, places: Places, spec: Spec, problems: list[Problem]
) -> tuple[Section | None, set[str]]:
    """The section, with its parts and each group's version of it, and the keys at fault."""
    if not isinstance(item, dict):
        return validated(Section, item, places, spec.folder, problems)
    reader = _Reader(spec, places, problems)
    own = _keys(item, places)
    section = reader.version(own, None)
    if section is not None and not reader.bad_keys:
        for group in reader.group_names(own):
            if version := reader.version(own, group):
                section._versions[group] = version
        groups = {folded(pupil.group) for pupil in spec.pupils}
        section._is_for_groups_only = bool(groups) and groups <= section._versions.keys()
    return section, reader.bad_keys


def section_of(spec: Spec, keys: dict[str, Any]) -> Section | None:
    """A plain section with these keys as if typed, or None if one of them is at fault."""
    problems: list[Problem] = []
    section = _Reader(spec, Places(), problems).part(_keys(keys, Places()), Places())
    return None if problems else section


class _Reader:
    def __init__(self, spec: Spec, places: Places, problems: list[Problem]) -> None:
        self._spec, self._places, self._problems = spec, places, problems
        self._book_groups = _Key(spec.groups, spec._places.under("groups"))
        self.bad_keys: set[str] = set()

    def group_names(self, own: _Keys) -> list[str]:
        """Those of the book, the section and its parts."""
        holders = [own, *(keys for keys, _ in _parts(own))]
        written = [keys["groups"] for keys in holders if "groups" in keys]
        if written and not self._spec.pupils:
            self._refuse(written[0], "groups: needs `pupils`, a class list with a `group` column")
        names = [folded(name) for each in (self._book_groups, *written) for name in each.value]
        if len(set(names)) > _MOST_GROUPS:
            self._refuse(
                [self._book_groups, *written][-1], f"groups: over the limit of {_MOST_GROUPS}"
            )
            return []
        return list(dict.fromkeys(names))

    def version(self, own: _Keys, group: str | None) -> Section | None:
        """The section for a group, whose keys win over those of the section and of its parts."""
        of_book = _shared(self._of_group(self._book_groups, group))
        of_section = self._of_group(own.get("groups"), group)
        keys = _merged(own, of_book, of_section)
        if "mix" not in keys:
            # A group that changes the kind leaves behind the keys of the old one.
            is_other_kind = "kind" in of_book or "kind" in of_section
            return self.part(
                _merged(_shared(own) if is_other_kind else own, of_book, of_section), self._places
            )
        whole = {key: keys[key] for key in _WHOLE_SECTION_KEYS if key in keys}
        section = self._validated({"order": _Key("alternate", Places())} | whole, self._places)
        if section is None or not 0 < len(section.mix) <= _MOST_PARTS:
            if "mix" not in self.bad_keys:
                self._refuse(keys["mix"], f"mix: should have from 1 to {_MOST_PARTS:,} parts")
            return None
        if "name" in keys:
            self._refuse(keys["name"], "name: belongs in a part of the `mix`; or use `title`")
        defaults = _for_parts(own)
        overrides = _merged(_for_parts(of_book), _for_parts(of_section))
        parts = []
        for written, places in _parts(keys):
            for key in written.keys() & {*_HEADING_KEYS, "mix"}:
                hint = "; a puzzle has a `name`" * (key == "title")
                self._refuse(written.pop(key), f"{key}: belongs beside `mix`, not in a part{hint}")
            of_part = self._of_group(written.get("groups"), group)
            parts.append(self.part(_merged(defaults, written, overrides, of_part), places))
        section._parts = tuple(filter(None, parts))
        if group is None and not self.bad_keys:
            taken = {key for part in section.parts for key in part.typed}
            taken |= {_FILTER + key for part in section.parts for key in part.filters.stated()}
            for key in sorted(defaults.keys() - taken):
                self._refuse(defaults[key], f"{key}: no part of the `mix` can take it")
        return section if section._parts else None

    def part(self, keys: _Keys, places: Places) -> Section | None:
        """A section of one kind or one file, without the shared keys that it cannot take."""
        keys = {key: each for key, each in keys.items() if not each.is_shared or _takes(keys, key)}
        if "name" in keys and "count" not in keys:
            names = keys["name"].value
            keys["count"] = replace(
                keys["name"], value=max(1, len(names)) if isinstance(names, list) else 1
            )
        section = self._validated(keys, places)
        # Only the kind can say whether it has a symmetry, or takes one of its keys with another.
        optional = {key for key in keys if keys[key].is_shared} & {"symmetry", *kinds_by_key()}
        if section is not None and optional and not self.bad_keys:
            try:
                recipes(section)
            except RecipeError as error:
                if error.key in optional - _finishing_keys(section):
                    return self.part({k: v for k, v in keys.items() if k != error.key}, places)
        return section

    def _validated(self, keys: _Keys, start: Places) -> Section | None:
        """A key of some kinds only is checked by a kind that has it."""
        known: dict[KeyPath, Place] = {(): start.known[()]} if () in start.known else {}
        typed: dict[str, Any] = {}
        filters: dict[str, Any] = {}
        for key, each in keys.items():
            name = key.removeprefix(_FILTER)
            (typed if name == key else filters)[name] = each.value
            at = (key,) if name == key else ("filters", name)
            known |= {(*at, *path): place for path, place in each.places.known.items()}
        typed = {"filters": filters} | typed if filters else typed
        places, owners = Places(known), kinds_by_key()
        common = {key: value for key, value in typed.items() if key not in owners}
        section, bad = validated(Section, common, places, self._spec.folder, self._problems)
        self.bad_keys |= bad
        options: dict[str, Any] = {}
        for key in filter(owners.__contains__, typed):
            own = (kind for kind in owners[key] if section and kind.name == section.kind)
            model = next(own, owners[key][0]).options
            valid, bad = validated(
                model, {key: typed[key]}, places, self._spec.folder, self._problems
            )
            options |= {} if bad else {key: getattr(valid, key)}
            self.bad_keys |= bad
        if section is not None:
            section._places, section._options, section._typed = places, options, typed
        return section

    def _of_group(self, groups: _Key | None, group: str | None) -> _Keys:
        for name, item in groups.value.items() if groups and group else ():
            if groups and folded(name) == group:
                keys = _keys(item, groups.places.under(name))
                for key in keys.keys() & {*_HEADING_KEYS, "groups"}:
                    self._refuse(keys.pop(key), f"{key}: is the same for every group")
                return keys
        return {}

    def _refuse(self, key: _Key, cause: str) -> None:
        self._problems.append(key.places.problem((), cause))


def _keys(item: dict[str, Any], places: Places) -> _Keys:
    start = {(): places.known[()]} if () in places.known else {}
    keys = {
        key: _Key(value, Places(start | places.under(key).known))
        for key, value in item.items()
        if value is not None
    }
    if isinstance(item.get("filters"), dict):
        filters = keys.pop("filters")
        keys |= {_FILTER + key: each for key, each in _keys(filters.value, filters.places).items()}
    return keys


def _parts(keys: _Keys) -> Iterator[tuple[_Keys, Places]]:
    if (mix := keys.get("mix")) and isinstance(mix.value, dict):
        yield _keys(mix.value, mix.places), mix.places
    elif mix:
        start = {(): mix.places.known[()]} if () in mix.places.known else {}
        for number, item in enumerate(mix.value):
            places = Places(start | mix.places.under(number).known)
            yield _keys(item, places), places


def _shared(keys: _Keys) -> _Keys:
    return {key: replace(each, is_shared=True) for key, each in keys.items()}


def _for_parts(keys: _Keys) -> _Keys:
    kept = (*_WHOLE_SECTION_KEYS, "name")
    return _shared({key: each for key, each in keys.items() if key not in kept})


def _merged(*layers: _Keys) -> _Keys:
    """Later keys replace earlier ones, but skipped ids add up."""
    merged = {key: each for layer in layers for key, each in layer.items()}
    if len(skips := [layer["skip"].value for layer in layers if "skip" in layer]) > 1:
        merged["skip"] = replace(merged["skip"], value=[id_ for v in skips for id_ in _items(v)])
    return merged


def _items(value: Any) -> Sequence[Any]:
    if isinstance(value, str):
        return value.replace(";", ",").split(",")
    return value if isinstance(value, list) else [value]


def _takes(keys: _Keys, key: str) -> bool:
    """True if a part with these keys has a use for this one."""
    owners = kinds_by_key().get(key)
    if "from" in keys and (owners or key in GENERATING_KEYS):
        return False
    if key == "count":
        return "name" not in keys
    if key == "size" and "shape" in keys:
        return "#" not in str(keys["shape"].value)
    with suppress(UnknownKindError):
        kind = kind_named(str(folded(keys["kind"].value))) if "kind" in keys else None
        if kind and key.removeprefix(_FILTER) in SOLUTION_LIMITS:
            return kind.several_solutions
        if kind and owners:
            return kind in owners
    return True


def _finishing_keys(section: Section) -> set[str]:
    """These are the author's own words, which are never dropped."""
    return set(kind_named(section.kind).finishing_keys) if section.kind else set()
