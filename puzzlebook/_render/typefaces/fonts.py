"""A book's type: shapes and measures a line in any weight, with fallbacks for what a font lacks."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from puzzlebook._layout.text.typesetter import TextError
from puzzlebook._model.bidi import directional_runs
from puzzlebook._model.scripts import ARABIC, JAPANESE, script_runs
from puzzlebook._model.typefaces import Weight, font_choice
from puzzlebook._render.typefaces.faces import EM, Face, FontFile, Stretch, load_face
from puzzlebook._render.typefaces.families import Choice, font_files

PLACEHOLDER = "\0"
"""On both sides of a text that is not yet encoded. No text that can be printed holds it."""

_INVISIBLE = re.compile("[\u200c\u200d\U000e0100-\U000e01ef]")
"""Joiners and variation selectors, which steer shaping and need no glyph."""

_PACKAGES = {
    JAPANESE: "noto-cjk-sans-jp-regular noto-cjk-sans-jp-bold",
    ARABIC: "fontpkg-noto-sans-arabic",
}

_Files = tuple[tuple[Weight, tuple[FontFile, ...]], ...]


class Fonts:
    """A line's direction is that of its first letter or direction mark."""

    def __init__(self, files: _Files, language: str) -> None:
        self.faces: Mapping[Weight, tuple[FontFile, ...]] = dict(files)
        """For each weight, in the order in which they are tried."""
        self.language = language
        # One Face for each file, for good: a word is shaped whole only if its letters share one.
        self._face = cache(load_face)
        self._width = lru_cache(1 << 16)(self._measure)
        self.placeholder = lru_cache(8192)(self._placeholder)
        self._reach = lru_cache(1024)(self._find_reach)
        self._face_for = lru_cache(1 << 16)(self._find_face)
        self._in_first_face: dict[Weight, set[str]] = {weight: set() for weight in self.faces}

    def __reduce__(self) -> tuple[Callable[[_Files, str], "Fonts"], tuple[_Files, str]]:
        """A worker process reads the files itself, and only once."""
        return _fonts, (tuple(self.faces.items()), self.language)

    def width(self, text: str, weight: Weight, tracking: float = 0) -> float:
        """At a size of 1."""
        return self._width(text, weight, tracking)

    def reach(self, text: str, weight: Weight) -> tuple[float, float]:
        """The lowest and highest ink, from the baseline, at a size of 1."""
        return self._reach(text, weight)

    def digit_middle(self, weight: Weight) -> float:
        """From the outline of the zero, as many fonts state no height for their capitals."""
        return sum(self.reach("0", weight)) / 2

    def _placeholder(self, text: str, weight: Weight, size: float, tracking: float = 0) -> str:
        """Stands for the operators that show the text, until an `Encoder` encodes it."""
        self.width(text, weight, tracking)  # Refuses a text that holds the placeholder's own mark.
        return f"{PLACEHOLDER}{weight} {size:.3f} {tracking} {text}{PLACEHOLDER}"

    def outlines(self, text: str, weight: Weight) -> str:
        """SVG path data at a size of 1000, from the left end of the baseline, with y downward."""
        from fontTools.pens.svgPathPen import SVGPathPen
        from fontTools.pens.transformPen import TransformPen

        path = SVGPathPen(None, lambda length: f"{round(length, 1) + 0:g}")
        for face, clusters, _ in self.shape(text, weight):
            for x, cluster in clusters:
                face.draw(cluster, TransformPen(path, (1, 0, 0, -1, 0, 0)), x)
        return str(path.getCommands())

    def shape(self, text: str, weight: Weight, tracking: float = 0) -> Iterator[Stretch]:
        """The line from left to right."""
        x, spacing = 0, spacing_of(text, tracking)
        for face, run, right_to_left in self._runs(text, weight):
            yield (stretch := face.shape(run, right_to_left, self.language, spacing, x))
            x = stretch.end

    def _find_reach(self, text: str, weight: Weight) -> tuple[float, float]:
        boxes = [face.bounds(c) for face, some, _ in self.shape(text, weight) for _, c in some]
        ends = [end for _, bottom, _, top in boxes for end in (bottom, top)]
        return min(ends, default=0) / EM, max(ends, default=0) / EM

    def _measure(self, text: str, weight: Weight, tracking: float) -> float:
        runs, spacing = self._runs(text, weight), spacing_of(text, tracking)
        widths = [face.width(run, turned, self.language, spacing) for face, run, turned in runs]
        return (sum(widths) - spacing) / EM if widths else 0

    def _runs(self, text: str, weight: Weight) -> Iterator[tuple[Face, str, bool]]:
        """From left to right, the stretches that have one face, one script and one direction."""
        for run, right_to_left in directional_runs(text) if text else ():
            stretches = [
                (face, part, right_to_left)
                for face, stretch in self._by_face(run, weight, text)
                for part in script_runs(stretch)
            ]
            yield from reversed(stretches) if right_to_left else stretches

    def _by_face(self, run: str, weight: Weight, line: str) -> list[tuple[Face, str]]:
        first, known = self._face(self.faces[weight][0]), self._in_first_face[weight]
        if known.issuperset(run):
            return [(first, run)]
        letters = list(self._with_faces(run, weight, line))
        known.update(letter for face, letter in letters if face is first)
        stretches = groupby(letters, lambda letter: letter[0])
        return [(face, "".join(letter for _, letter in some)) for face, some in stretches]

    def _with_faces(self, run: str, weight: Weight, line: str) -> Iterator[tuple[Face, str]]:
        """Each letter, with its accents, and the first face that has them all."""
        letters: list[str] = []
        for character in run:
            if letters and (
                unicodedata.category(character)[0] == "M" or _INVISIBLE.match(character)
            ):
                letters[-1] += character
            else:
                letters.append(character)
        face = None
        for letter in letters:
            # A space stays in the font of the word before it, which keeps a phrase in one run.
            if not (letter == " " and face and face.has(letter)):
                face = self._face_for(letter, weight)
            if face:
                yield face, letter
                continue
            for character in letter:
                if not (face := self._face_for(character, weight)):
                    raise TextError(line, _missing(character), character)
                yield face, character

    def _find_face(self, letter: str, weight: Weight) -> Face | None:
        if unicodedata.category(letter[0]) == "Cc":
            return None
        faces, drawn = map(self._face, self.faces[weight]), _INVISIBLE.sub("", letter)
        return next((face for face in faces if face.has(drawn)), None)


def load_fonts(
    font: Choice | Sequence[str] = (),
    folder: Path = Path(),
    *,
    theme: Choice | None = None,
    language: str = "en",
) -> Fonts:
    """Finds the fonts that a spec's `font` names, and for other roles the theme's."""
    return _fonts(tuple(font_files(font_choice(font), theme or {}, folder).items()), language)


@lru_cache(maxsize=8)
def _fonts(files: _Files, language: str) -> Fonts:
    return Fonts(files, language)


def spacing_of(text: str, tracking: float) -> int:
    """What is added after each cluster. Letters that join are never spaced apart."""
    return round(tracking * EM) if tracking and not ARABIC.search(text) else 0


def _missing(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    named = f"'{character}' ({code})" if character.isprintable() else code
    packages = (names for script, names in _PACKAGES.items() if script.match(character))
    remedy = next((f"run `pip install {names}`" for names in packages), "remove it")
    return f"no font has {named}; {remedy}, or set `font` to a font file that has it"
