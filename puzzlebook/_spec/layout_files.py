"""Finding layout files, and merging each onto its `base`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from puzzlebook._formats.document import Document, Place, Places, read_document
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import quoted
from puzzlebook._model.values import Inputs, folded
from puzzlebook._spec.bases import files_by_name, find_base
from puzzlebook._spec.validation import is_misspelt, validated
from puzzlebook.errors import InputError, Problem


def available_layouts(folder: Path) -> dict[str, Path]:
    """Each name's file, in order of name. A file in the user's layouts/ hides a shipped one."""
    return {name: paths[0] for name, paths in sorted(files_by_name("layouts", folder).items())}


def load_layout(name_or_path: str, folder: Path) -> Layout:
    return _Loader(Inputs(folder)).load(name_or_path, Places())


def sound_layouts(folder: Path) -> Iterator[tuple[str, Layout, dict[str, Any]]]:
    """Each available one's name and layout, and its keys as typed, with those of its bases."""
    loader = _Loader(Inputs(folder))
    for name in available_layouts(folder):
        with suppress(InputError):
            whole = loader.whole(Document({"base": name}, Places()))
            yield name, loader.checked(whole), whole.data


def layouts_of(
    items: list[tuple[Any, Places]], chosen: Sequence[str], inputs: Inputs, problems: list[Problem]
) -> list[Layout]:
    """Those of a spec's `layouts`, or else the `chosen`, where a name may mean one of those."""
    items, loader = items or [("a4", Places())], _Loader(inputs)
    if len(items) == 1 and isinstance(items[0][0], str):
        items = [(name.strip(), items[0][1]) for name in items[0][0].split(",")]
    own = loader.by_name(items, problems)
    if not chosen:
        return list(own.values())
    picked = [own[folded(name)] for name in chosen if folded(name) in own]
    # A path on the command line is relative to where the command is run.
    others = (name for name in chosen if folded(name) not in own)
    paths = (str(Path(name).resolve()) if Path(name).is_file() else name for name in others)
    flag = Places({(): Place("--layout")})
    picked += loader.by_name([(path, flag) for path in paths], problems).values()
    return list({layout.name: layout for layout in picked}.values())


class _Loader:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs, self._read = inputs, cache(read_document)

    def by_name(self, items: list[tuple[Any, Places]], found: list[Problem]) -> dict[str, Layout]:
        """Faults are added to `found`."""
        layouts: dict[str, Layout] = {}
        for item, places in items:
            if len(found) > REPORTED_PROBLEMS:
                break
            try:
                layout = self.load(item, places)
                if layouts.setdefault(folded(layout.name), layout) != layout:
                    cause = f"two layouts are named '{layout.name}'; give one a `name` of its own"
                    found.append(places.problem((), cause))
            except InputError as error:
                found += error.problems
        return layouts

    def load(self, entry: Any, places: Places) -> Layout:
        """One item of `layouts`: a name, a path, or keys with a `base`."""
        if not isinstance(entry, str | dict):
            cause = "a layout is a name, a path, or keys with a `base`"
            raise InputError(places.problem((), cause))
        keys = {"base": entry} if isinstance(entry, str) else entry
        return self.checked(self.whole(Document(keys, places)))

    def checked(self, whole: Document) -> Layout:
        data = {key: value for key, value in whole.data.items() if value is not None}
        problems = list(whole.problems)
        layout, _ = validated(Layout, data, whole.places, self._inputs, problems)
        if problems or layout is None:
            raise InputError(*problems)
        return layout

    def whole(self, own: Document, chain: tuple[Path, ...] = ()) -> Document:
        """`chain` has the files that led here, the last of which holds these keys."""
        problem = own.places.problem
        if not isinstance(own.data, dict):
            raise InputError(problem((), "a layout is keys with values, such as `base: a4`"))
        data = {"colour" if key == "color" else key: value for key, value in own.data.items()}
        if chain:
            data.setdefault("name", chain[-1].stem)
        if (base := data.pop("base", None)) is None:
            misspelt = any(is_misspelt(key, data, Layout) for key in ("base", "trim"))
            if "trim" not in data and not misspelt:
                cause = "a layout needs a `base` to start from, such as a4, or a `trim` of its own"
                raise InputError(problem((), cause))
            return Document({"name": "custom"} | data, own.places, own.problems)
        if not isinstance(base, str):
            raise InputError(problem("base", "base: should be one layout's name or path"))
        try:
            path = find_base("layouts", base, self._inputs, chain)
        except ValueError as error:
            raise InputError(problem("base", f"the layout {quoted(base)} {error}")) from None
        under = self.whole(self._read(path), (*chain, path))
        # A fault of the whole belongs to the last place that changed anything.
        first, last = (under.places, own.places) if data else (own.places, under.places)
        places = Places(first.known | last.known)
        return Document(_merged(under.data, data), places, under.problems + own.problems)


def _merged(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merged(base.get(key), value) for key, value in own.items()}
