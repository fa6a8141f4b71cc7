"""A book's type: three weights, each with fallbacks for the characters that it lacks."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Any

from puzzlebook._formats.document import read_document
from puzzlebook._layout.boxes import Weight
from puzzlebook._layout.typesetter import printable
from puzzlebook._messages import quoted, similar_file, suggestion
from puzzlebook._render.canvas import PLACEHOLDER, Face, load_face
from puzzlebook._resources import search_path
from puzzlebook.errors import InputError, Problem

DEFAULT_FAMILY = "source-sans-pro"

WEIGHTS: tuple[Weight, ...] = ("regular", "bold", "heavy")
_FAMILY_KEYS = (*WEIGHTS, "fallbacks", "package")
_FONT_ENDINGS = (".ttf", ".ttc", ".otf", ".woff", ".woff2")
_SHAPED_SCRIPTS = (range(0x0900, 0x0E00), range(0x0F00, 0x10A0), range(0x1780, 0x18B0))
"""Indic scripts, Tibetan, Myanmar, Khmer and Mongolian, whose letters combine and change places."""

_Family = dict[Weight, Path]


@dataclass(frozen=True, eq=False)
class Fonts:
    faces: Mapping[Weight, tuple[Face, ...]]
    """For each weight, in the order in which they are tried."""

    def width(self, text: str, weight: Weight) -> float:
        return _width(self, text, weight)

    def reach(self, text: str, weight: Weight) -> tuple[float, float]:
        ends = [end for face, run in self.runs(text, weight) for c in run for end in face.reach(c)]
        return min(ends, default=0), max(ends, default=0)

    def runs(self, text: str, weight: Weight) -> list[tuple[Face, str]]:
        """The text in stretches that each have one face."""
        first = self.faces[weight][0]
        if all(map(first.widths.__contains__, text)):
            return [(first, text)]
        stretches = []
        for face, characters in groupby(text, lambda character: self.face_for(character, weight)):
            run = "".join(characters)
            if face is None:
                raise InputError(f"{quoted(text)}: {_missing(run[0])}")
            stretches.append((face, run))
        return stretches

    def placeholder(self, text: str, weight: Weight, size: float, tracking: float = 0) -> str:
        """Stands for the operators that show the text, until `BookCanvas.draw` encodes it."""
        return f"{PLACEHOLDER}{weight} {size:.3f} {text}{PLACEHOLDER}"

    def digit_middle(self, weight: Weight) -> float:
        return self.runs("0", weight)[0][0].digit_middle

    def face_for(self, character: str, weight: Weight) -> Face | None:
        return next((face for face in self.faces[weight] if character in face.widths), None)


@lru_cache(maxsize=8192)
def _width(fonts: Fonts, text: str, weight: Weight) -> float:
    return sum(sum(map(face.widths.__getitem__, run)) for face, run in fonts.runs(text, weight))


def load_fonts(font: Sequence[str] = (), folder: Path = Path()) -> Fonts:
    """From a spec's `font`: a family's name, or files for regular, bold and heavy."""
    if len(font) > 1 or (font and _is_file_name(font[0])):
        families = [_from_files([_find_file(name, folder) for name in font])]
    else:
        families = _with_fallbacks(font[0], folder, set()) if font else []
    families += _with_fallbacks(DEFAULT_FAMILY, folder, set())
    # Last of all, a character that only another weight has is better than none.
    spare = [family[weight] for family in families for weight in WEIGHTS]
    paths = {weight: [family[weight] for family in families] + spare for weight in WEIGHTS}
    return Fonts(
        {weight: tuple(map(load_face, dict.fromkeys(paths[weight]))) for weight in WEIGHTS}
    )


def text_fault(text: str, fonts: Fonts) -> str | None:
    """Why the text cannot be printed, or None."""
    for character in dict.fromkeys(printable(text)):
        if unicodedata.bidirectional(character) in ("R", "AL", "RLE", "RLO", "RLI"):
            return f"{_named(character)} is written right to left, which cannot be typeset"
        if any(ord(character) in script for script in _SHAPED_SCRIPTS):
            return (
                f"{_named(character)} is of a script with joined letters, which cannot be typeset"
            )
        if fonts.face_for(character, "regular") is None:
            return _missing(character)
    return None


def _named(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"'{character}' ({code})" if character.isprintable() else code


def _missing(character: str) -> str:
    return f"no font has {_named(character)}; remove it, or set `font` to a TTF that has it"


def _is_file_name(name: str) -> bool:
    return name.lower().endswith(_FONT_ENDINGS) or "/" in name


def _find_file(name: str, folder: Path) -> Path:
    paths = [place / Path(name).expanduser() for place in (folder, *search_path("fonts", folder))]
    for path in paths:
        if path.is_file():
            return path
    raise InputError(f"there is no font file {quoted(name)}{similar_file(paths[0])}")


def _from_files(paths: Sequence[Path]) -> _Family:
    """A weight without a file takes the one before it."""
    return {weight: paths[min(n, len(paths) - 1)] for n, weight in enumerate(WEIGHTS)}


def _with_fallbacks(name: str, folder: Path, seen: set[Path]) -> list[_Family]:
    path = _family_file(name, folder)
    if path in seen:
        return []
    seen.add(path)
    data = _read_family(path)
    home = _package_folder(data["package"], path) if data.get("package") else path.parent
    names = [data["regular"], data.get("bold") or data["regular"], data.get("heavy")]
    families = [_from_files([_find_file(name, home) for name in names if name])]
    for fallback in data["fallbacks"]:
        if _is_file_name(fallback):
            families.append(_from_files([_find_file(fallback, path.parent)]))
        else:
            families += _with_fallbacks(fallback, folder, seen)
    return families


def _family_file(name: str, folder: Path) -> Path:
    folders = reversed(search_path("fonts", folder))
    files = {path.stem.lower(): path for each in folders for path in sorted(each.glob("*.yaml"))}
    if found := files.get(name.lower()) or files.get("-".join(name.lower().split())):
        return found
    raise InputError(f"there is no font family {quoted(name)}; {suggestion(name, sorted(files))}")


def _read_family(path: Path) -> dict[str, Any]:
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
        faults.append("a font family needs `regular`, the name of a TTF file")
    values = [*data["fallbacks"], *(data.get(key) or "" for key in (*WEIGHTS, "package"))]
    if not all(isinstance(value, str) for value in values):
        faults.append("each weight and each fallback is one name")
    if faults:
        raise InputError(*(Problem(fault, str(path)) for fault in faults))
    return data


def _package_folder(package: str, family: Path) -> Path:
    """Found without importing it."""
    found = find_spec(package) if package.isidentifier() and package != "__main__" else None
    if found is None or found.origin is None:
        raise InputError(Problem(f"the package {quoted(package)} is not installed", str(family)))
    return Path(found.origin).parent
