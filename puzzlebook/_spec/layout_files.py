"""Finding layout files, and merging each onto its `base`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from puzzlebook._formats.document import Document, Places, read_document
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._messages import quoted
from puzzlebook._model.values import Inputs
from puzzlebook._spec.bases import files_by_name, find_base
from puzzlebook._spec.validation import is_misspelt, validated
from puzzlebook.errors import InputError


def available_layouts(folder: Path) -> dict[str, Path]:
    """Each name's file, in order of name. A file in the user's layouts/ hides a shipped one."""
    return {name: paths[0] for name, paths in sorted(files_by_name("layouts", folder).items())}


def load_layout(name_or_path: str, folder: Path) -> Layout:
    return LayoutLoader(Inputs(folder)).load(name_or_path, Places())


def layout_keys(name: str, folder: Path) -> dict[str, Any]:
    """As they are typed, with those of its bases."""
    whole = LayoutLoader(Inputs(folder))._whole(Document({"base": name}, Places()), folder, ())
    return dict(whole.data)


@dataclass
class LayoutLoader:
    inputs: Inputs
    documents: dict[Path, Document] = field(default_factory=dict)
    """The files read so far."""

    def load(self, entry: Any, places: Places) -> Layout:
        """One item of `layouts`: a name, a path, or keys with a `base`."""
        if not isinstance(entry, str | dict):
            cause = "a layout is a name, a path, or keys with a `base`"
            raise InputError(places.problem((), cause))
        own = Document({"base": entry} if isinstance(entry, str) else entry, places)
        whole = self._whole(own, self.inputs.folder, ())
        data = {key: value for key, value in whole.data.items() if value is not None}
        problems = list(whole.problems)
        layout, _ = validated(Layout, data, whole.places, self.inputs, problems)
        if problems or layout is None:
            raise InputError(*problems)
        return layout

    def _whole(self, own: Document, folder: Path, chain: tuple[Path, ...]) -> Document:
        if not isinstance(own.data, dict):
            raise InputError(
                own.places.problem((), "a layout is keys with values, such as `base: a4`")
            )
        data = {"colour" if key == "color" else key: value for key, value in own.data.items()}
        if chain:
            data.setdefault("name", chain[-1].stem)
        base = data.pop("base", None)
        if base is None:
            misspelt = any(is_misspelt(key, data, Layout) for key in ("base", "trim"))
            if "trim" not in data and not misspelt:
                cause = "a layout needs a `base` to start from, such as a4, or a `trim` of its own"
                raise InputError(own.places.problem((), cause))
            return Document({"name": "custom"} | data, own.places, own.problems)
        if not isinstance(base, str):
            raise InputError(
                own.places.problem("base", "base: should be one layout's name or path")
            )
        try:
            path = find_base("layouts", base, folder, self.inputs, chain)
        except ValueError as error:
            cause = f"the layout {quoted(base)} {error}"
            raise InputError(own.places.problem("base", cause)) from None
        if path not in self.documents:
            self.documents[path] = read_document(path)
        under = self._whole(self.documents[path], path.parent, (*chain, path))
        # A fault of the whole belongs to the last place that changed anything.
        known = (
            under.places.known | own.places.known if data else own.places.known | under.places.known
        )
        return Document(_merged(under.data, data), Places(known), under.problems + own.problems)


def _merged(base: Any, own: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(own, dict)):
        return own
    return base | {key: _merged(base.get(key), value) for key, value in own.items()}
