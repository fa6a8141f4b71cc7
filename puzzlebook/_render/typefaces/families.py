"""Finds the font files for each weight, from the spec's `font`, the theme's, and fonts/*.yaml."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from puzzlebook._formats.document import read_document
from puzzlebook._messages import quoted, similar_file, suggestion
from puzzlebook._model.file_state import State, state_of
from puzzlebook._model.typefaces import Weight
from puzzlebook._render.typefaces.faces import FontFile, load_face
from puzzlebook._resources import search_path
from puzzlebook.errors import InputError, Problem

Choice = Mapping[str, Sequence[str]]
"""A family's name, or files, for some of the roles."""

_SANS, _SERIF, _CODE = "source-sans-3", "source-serif-4", "source-code-pro"
_RENAMED = {"source-sans-pro": _SANS, "source-serif-pro": _SERIF}
"""Stored specs, themes and families know these by their earlier names."""
_RETIRED = {
    "font_source_sans_pro": ("fontpkg_source_sans_3", "files/SourceSans3{}[wght].ttf"),
    "font_source_serif_pro": ("fontpkg_source_serif_4", "files/SourceSerif4{}[opsz,wght].ttf"),
}
"""Packages that stored families name, with the variable font that holds all their files' styles."""
_RETIRED_WEIGHTS = {"ExtraLight": 200, "Light": 300, "Semibold": 600, "Bold": 700, "Black": 900}
_RETIRED_FILE = re.compile(rf"files/\w+-({'|'.join(_RETIRED_WEIGHTS)}|Regular|)(It)?\.[ot]tf")
_EXTRAS = {
    "noto-sans-arabic": "fontpkg_noto_sans_arabic",
    "noto-sans-japanese": "noto_cjk_sans_jp_regular",
}
"""Families that are everyone's last fallback, if their package is installed."""

_STYLES = {"regular": 400, "bold": 600, "heavy": 900, "italic": 400, "bold_italic": 600}
"""A family's keys, with the weight that each takes from a variable font or a collection."""
_FAMILY_KEYS = (*_STYLES, "fallbacks", "package", "weights")
_WEIGHT = re.compile("[1-9][0-9]{2}")
_FONT_ENDINGS = (".ttf", ".ttc", ".otf", ".otc", ".woff", ".woff2")
_SOURCES: dict[Weight, tuple[str, str]] = {
    "regular": ("text", "regular"),
    "bold": ("text", "bold"),
    "heavy": ("text", "heavy"),
    "italic": ("text", "italic"),
    "bold-italic": ("text", "bold_italic"),
    "title": ("titles", "heavy"),
    "title-regular": ("titles", "regular"),
    "clue-regular": ("clues", "regular"),
    "clue": ("clues", "bold"),
    "clue-heavy": ("clues", "heavy"),
    "prose": ("prose", "regular"),
    "prose-bold": ("prose", "bold"),
    "prose-italic": ("prose", "italic"),
    "prose-bold-italic": ("prose", "bold_italic"),
    "code": ("code", "regular"),
}

_Family = dict[str, FontFile]


def font_files(own: Choice, theme: Choice, folder: Path) -> dict[Weight, tuple[FontFile, ...]]:
    """For each weight, the files in the order in which a character is looked for."""
    chosen = _chosen(own, theme)
    installed = [(name,) for name, package in _EXTRAS.items() if find_spec(package)]
    every = dict.fromkeys([*chosen.values(), (_SANS,), *installed])
    families = {names: _families(names, folder) for names in every}
    for names in chosen.values():
        for file in families[names][0].values() if names[0] not in (_SANS, _SERIF, _CODE) else ():
            load_face(file)  # A damaged font is reported even if no text needs it.
    files = {}
    for weight, (role, style) in _SOURCES.items():
        order = [chosen[role], chosen["text"], (_SANS,)]
        first = [family[style] for names in order for family in families[names]]
        if "italic" in style or weight == "prose-bold":
            # The author's emphasis must show, even in a font that has only one style.
            first = [file._replace(imitates=True) for file in first]
        # Prose that was given a font of its own keeps that font's italics.
        is_own = "italic" in own and "prose" not in own
        suits = role == "text" or is_own or chosen["prose"] == chosen["text"]
        if "italic" in style and "italic" in chosen and suits:
            first.insert(0, families[chosen["italic"]][0][style])
        # A character that only another style has is better than none. The extras come last, so
        # that installing one changes no book that was built without it.
        spare = [file for names in order for family in families[names] for file in family.values()]
        extra = [families[names][0][style] for names in installed]
        files[weight] = tuple(dict.fromkeys(first + spare + extra))
    return files


def _chosen(own: Choice, theme: Choice) -> dict[str, tuple[str, ...]]:
    """The spec wins over the theme. Its text font also sets its prose, and brings its italics."""
    chosen = {"text": (_SANS,), "prose": (_SERIF,), "code": (_CODE,), **theme}
    if "text" in own:
        chosen["prose"] = own["text"]
        chosen.pop("italic", None)
    chosen |= own
    chosen = {"titles": chosen["text"], "clues": chosen["text"], **chosen}
    return {role: tuple(names) for role, names in chosen.items()}


def _families(names: Sequence[str], folder: Path) -> list[_Family]:
    if len(names) > 1 or _is_file_name(names[0]):
        paths = [_find_file(name, folder) for name in names]
        return [_family(dict(zip(_STYLES, paths, strict=False)), _STYLES)]
    return _with_fallbacks(names[0], folder, set())


def _family(paths: Mapping[str, Path], weights: Mapping[str, int]) -> _Family:
    files = {style: paths[source] for style, source in _nearest(paths).items()}
    return {
        style: FontFile(path, weights[style], "italic" in style, state_of(path))
        for style, path in files.items()
    }


def _nearest(given: Collection[str]) -> dict[str, str]:
    """For each style, the nearest one that has a file."""
    bold = "bold" if "bold" in given else "regular"
    others = {"heavy": bold, "bold_italic": "italic" if "italic" in given else bold}
    return {style: style if style in given else others.get(style, "regular") for style in _STYLES}


def _is_file_name(name: str) -> bool:
    return name.lower().endswith(_FONT_ENDINGS) or "/" in name


def _find_file(name: str, folder: Path) -> Path:
    paths = [place / Path(name).expanduser() for place in (folder, *search_path("fonts", folder))]
    for path in paths:
        if path.is_file():
            return path
    raise InputError(f"there is no font file {quoted(name)}{similar_file(paths[0])}")


def _with_fallbacks(name: str, folder: Path, seen: set[Path]) -> list[_Family]:
    path = _family_file(name, folder)
    if path in seen:
        return []
    seen.add(path)
    data = _read_family(path, state_of(path))
    paths, fixed = {}, {}
    for style in filter(data.get, _STYLES):
        package, file = data.get("package"), data[style]
        if package and ":" in file:
            package, file = file.split(":", 1)
        if package in _RETIRED and (old := _RETIRED_FILE.fullmatch(file)):
            package, files = _RETIRED[package]
            file = files.format("-Italic" if old[2] else "")
            fixed[style] = _RETIRED_WEIGHTS.get(old[1], 400)
        paths[style] = _find_file(file, _package_folder(package, path) if package else path.parent)
    weights = {style: fixed[source] for style, source in _nearest(paths).items() if source in fixed}
    families = [_family(paths, _STYLES | data["weights"] | weights)]
    for fallback in data["fallbacks"]:
        if _is_file_name(fallback):
            families += _families([fallback], path.parent)
        else:
            families += _with_fallbacks(fallback, folder, seen)
    return families


def _family_file(name: str, folder: Path) -> Path:
    folders = reversed(search_path("fonts", folder))
    files = {_key(path.stem): path for each in folders for path in sorted(each.glob("*.yaml"))}
    if found := files.get(_key(name)):
        return found
    raise InputError(f"there is no font family {quoted(name)}; {suggestion(name, sorted(files))}")


def _key(name: str) -> str:
    key = "-".join(name.lower().split())
    return _RENAMED.get(key, key)


@lru_cache(maxsize=32)
def _read_family(path: Path, _state: State) -> dict[str, Any]:
    data = read_document(path).data
    if not isinstance(data, dict):
        data = {}
    fallbacks = data.get("fallbacks") or []
    data = {**data, "fallbacks": fallbacks if isinstance(fallbacks, list) else [fallbacks]}
    faults = [
        f"unknown key {quoted(key)}; {suggestion(key, _FAMILY_KEYS)}"
        for key in data
        if key not in _FAMILY_KEYS
    ]
    if not data.get("regular"):
        faults.append("a font family needs `regular`, the name of a font file")
    values = [*data["fallbacks"], *(data.get(key) or "" for key in (*_STYLES, "package"))]
    if not all(isinstance(value, str) for value in values):
        faults.append("each weight and each fallback is one name")
    weights = data.get("weights") or {}
    if isinstance(weights, dict) and all(
        style in _STYLES and _WEIGHT.fullmatch(str(weight)) for style, weight in weights.items()
    ):
        data["weights"] = {style: int(weight) for style, weight in weights.items()}
    else:
        faults.append("`weights` gives styles a number of three digits, such as {heavy: 700}")
    if faults:
        raise InputError(*(Problem(fault, str(path)) for fault in faults))
    return data


@cache
def _package_folder(package: str, family: Path) -> Path:
    """Finds a package without importing it."""
    found = find_spec(package) if package.isidentifier() and package != "__main__" else None
    if found is None or found.origin is None:
        raise InputError(Problem(f"the package {quoted(package)} is not installed", str(family)))
    return Path(found.origin).parent
