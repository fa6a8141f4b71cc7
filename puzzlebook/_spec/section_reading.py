"""Reads a section: shares its keys out among the parts of a mix, and applies each group's."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

from puzzlebook._formats.document import Document, KeyPath, Place, Places
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import UnknownKindError, kind_named, kinds_by_key
from puzzlebook._model.values import as_words, folded
from puzzlebook._spec.keys.section import SectionKeys
from puzzlebook._spec.parts import HEADING_KEYS, SOLUTION_LIMITS, PartKeys
from puzzlebook._spec.plan import Inherited
from puzzlebook._spec.validation import validated
from puzzlebook.errors import Problem

GENERATING_KEYS = ("shape", "symmetry", "effort")
"""Those that mean nothing with `from`, as the kinds' own keys do not."""
_WHOLE_SECTION_KEYS = (*HEADING_KEYS, "mix", "groups", "order")
_FILTER = "filters."
_MOST_GROUPS = 50
_MOST_PARTS = 1_000


class _Key(NamedTuple):
    value: Any
    places: Places
    """Where it was written, and anything under it."""
    is_shared: bool = False
    """True if it was written for several parts, and so passes by those that cannot take it."""


_Keys = dict[str, _Key]
"""Each filter is a key of its own here, such as `filters.min_cells`."""


class VersionKeys(NamedTuple):
    """A section's keys for one group, or for everyone else."""

    whole: PartKeys
    """Those of the section as a whole, which without a mix are those of its one part."""
    parts: tuple[PartKeys, ...]


class ReadSection(NamedTuple):
    versions: Mapping[str | None, VersionKeys]
    """By group, in lower case. None is the section's own."""
    bad_keys: Set[str]
    """These were refused, so nothing may be concluded from their absence."""


def read_section(
    item: Any, places: Places, inherited: Inherited, groups: Document | None, found: list[Problem]
) -> ReadSection | None:
    """`groups` are the book's, or None if it has no pupils. Faults are added to `found`."""
    if not isinstance(item, dict):
        validated(SectionKeys, item, places, inherited.inputs, found)
        return None
    return _Reader(inherited, places, found).section(_keys(item, places), groups)


def read_part(keys: Mapping[str, Any], inherited: Inherited) -> PartKeys | None:
    """A plain section with these keys as if typed, or None if one of them is at fault."""
    problems: list[Problem] = []
    part = _Reader(inherited, Places(), problems).part(_keys(keys, Places()), Places())
    return None if problems else part


class _Reader:
    def __init__(self, inherited: Inherited, places: Places, problems: list[Problem]) -> None:
        self._inherited, self._places, self._problems = inherited, places, problems
        self._bad_keys: set[str] = set()

    def section(self, own: _Keys, groups: Document | None) -> ReadSection | None:
        """With a version for each group that the book, the section or one of its parts names."""
        of_book = _Key(groups.data, groups.places) if groups else _Key({}, Places())
        if (plain := self._version(own, of_book, None)) is None:
            return None
        holders = [] if self._bad_keys else [own, *(keys for keys, _ in _parts(own))]
        written = [keys["groups"] for keys in holders if "groups" in keys]
        if written and groups is None:
            self._refuse(written[0], "groups: needs `pupils`, a class list with a `group` column")
        named = [of_book, *written] if holders else []
        names = list(dict.fromkeys(folded(name) for each in named for name in each.value))
        if len(names) > _MOST_GROUPS:
            self._refuse(named[-1], f"groups: over the limit of {_MOST_GROUPS}")
            names = []
        versions = {name: each for name in names if (each := self._version(own, of_book, name))}
        return ReadSection({None: plain} | versions, self._bad_keys)

    def _version(self, own: _Keys, groups: _Key, group: str | None) -> VersionKeys | None:
        """The section for a group, whose keys win over those of the section and of its parts."""
        of_book = _shared(self._of_group(groups, group))
        of_section = self._of_group(own.get("groups"), group)
        if "mix" not in (keys := _merged(own, of_book, of_section)):
            # A group that changes the kind leaves behind the keys of the old one.
            is_other_kind = "kind" in of_book or "kind" in of_section
            keys = _merged(_shared(own) if is_other_kind else own, of_book, of_section)
            part = self.part(keys, self._places)
            return VersionKeys(part, (part,)) if part else None
        whole = {key: keys[key] for key in _WHOLE_SECTION_KEYS if key in keys}
        section = self._validated({"order": _Key("alternate", Places())} | whole, self._places)
        if section is None or not 0 < len(section.keys.mix) <= _MOST_PARTS:
            if "mix" not in self._bad_keys:
                self._refuse(keys["mix"], f"mix: should have from 1 to {_MOST_PARTS:,} parts")
            return None
        if "name" in keys:
            self._refuse(keys["name"], "name: belongs in a part of the `mix`; or use `title`")
        defaults = _for_parts(own)
        overrides = _merged(_for_parts(of_book), _for_parts(of_section))
        parts: list[PartKeys] = []
        for written, places in _parts(keys):
            for key in written.keys() & {*HEADING_KEYS, "mix"}:
                hint = "; a puzzle has a `name`" * (key == "title")
                self._refuse(written.pop(key), f"{key}: belongs beside `mix`, not in a part{hint}")
            of_part = self._of_group(written.get("groups"), group)
            if part := self.part(_merged(defaults, written, overrides, of_part), places):
                parts.append(part)
        if group is None and not self._bad_keys:
            taken = {key for part in parts for key in part.typed}
            taken |= {_FILTER + key for part in parts for key in part.keys.filters.stated()}
            for key in sorted(defaults.keys() - taken):
                self._refuse(defaults[key], f"{key}: no part of the `mix` can take it")
        return VersionKeys(section, tuple(parts)) if parts else None

    def part(self, keys: _Keys, places: Places) -> PartKeys | None:
        """A section of one kind or one file, without the shared keys that it cannot take."""
        keys = {key: each for key, each in keys.items() if not each.is_shared or _takes(keys, key)}
        if "name" in keys and "count" not in keys:
            names = keys["name"].value
            count = max(1, len(names)) if isinstance(names, list) else 1
            keys["count"] = keys["name"]._replace(value=count)
        section = self._validated(keys, places)
        # Only the kind can say whether it has a symmetry, or takes one of its keys with another.
        optional = {key for key in keys if keys[key].is_shared} & {"symmetry", *kinds_by_key()}
        if section is not None and optional and not self._bad_keys:
            try:
                section.rotations()
            except RecipeError as error:
                # Finishing keys hold the author's own words, which are never dropped.
                if error.key in optional - set(kind_named(section.keys.kind or "").finishing_keys):
                    return self.part({k: v for k, v in keys.items() if k != error.key}, places)
        return section

    def _validated(self, keys: _Keys, start: Places) -> PartKeys | None:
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
        places, owners, inputs = Places(known), kinds_by_key(), self._inherited.inputs
        common = {key: value for key, value in typed.items() if key not in owners}
        section, bad = validated(SectionKeys, common, places, inputs, self._problems)
        self._bad_keys |= bad
        options: dict[str, Any] = {}
        for key in filter(owners.__contains__, typed):
            own = (kind for kind in owners[key] if section and kind.name == section.kind)
            model = next(own, owners[key][0]).options
            valid, bad = validated(model, {key: typed[key]}, places, inputs, self._problems)
            options |= {} if bad else {key: getattr(valid, key)}
            self._bad_keys |= bad
        return PartKeys(section, options, typed, places, self._inherited) if section else None

    def _of_group(self, groups: _Key | None, group: str | None) -> _Keys:
        for name, item in groups.value.items() if groups and group else ():
            if groups and folded(name) == group:
                keys = _keys(item, groups.places.under(name))
                for key in keys.keys() & {*HEADING_KEYS, "groups"}:
                    self._refuse(keys.pop(key), f"{key}: is the same for every group")
                return keys
        return {}

    def _refuse(self, key: _Key, cause: str) -> None:
        self._problems.append(key.places.problem((), cause))


def items_of(value: Any, places: Places) -> list[tuple[Any, Places]]:
    """A list's items with their places. One value stands for a list of it."""
    if not isinstance(value, list):
        return [] if value is None else [(value, places)]
    return list(zip(value, _places_of(range(len(value)), places).values(), strict=True))


def _places_of(keys: Iterable[str | int], places: Places) -> dict[str | int, Places]:
    """What was not written in a file, such as a flag's value, has the place of its holder."""
    start: dict[KeyPath, Place] = {(): places.known[()]} if () in places.known else {}
    found = {key: Places({**start}) for key in keys}
    for path, place in places.known.items():
        if path and path[0] in found:
            found[path[0]].known[path[1:]] = place
    return found


def _keys(item: Mapping[str, Any], places: Places) -> _Keys:
    inner = _places_of(item, places)
    keys = {key: _Key(value, inner[key]) for key, value in item.items() if value is not None}
    if isinstance(item.get("filters"), dict):
        filters = keys.pop("filters")
        keys |= {_FILTER + key: each for key, each in _keys(filters.value, filters.places).items()}
    return keys


def _parts(keys: _Keys) -> list[tuple[_Keys, Places]]:
    mix = keys.get("mix", _Key(None, Places()))
    return [(_keys(item, places), places) for item, places in items_of(mix.value, mix.places)]


def _shared(keys: _Keys) -> _Keys:
    return {key: each._replace(is_shared=True) for key, each in keys.items()}


def _for_parts(keys: _Keys) -> _Keys:
    kept = (*_WHOLE_SECTION_KEYS, "name")
    return _shared({key: each for key, each in keys.items() if key not in kept})


def _merged(*layers: _Keys) -> _Keys:
    """Later keys replace earlier ones, but skipped ids add up."""
    merged = {key: each for layer in layers for key, each in layer.items()}
    if len(skips := [layer["skip"].value for layer in layers if "skip" in layer]) > 1:
        merged["skip"] = merged["skip"]._replace(value=[*chain(*map(as_words, skips))])
    return merged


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
        if kind and key == "pictures":
            return kind.pictured is not None
        if kind and owners:
            return kind in owners
    return True
