"""One font at one weight, read by HarfBuzz: its characters, their shaping and their outlines."""

import re
import struct
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from puzzlebook._limits import FONT_BYTES, MIB
from puzzlebook._model.file_state import State
from puzzlebook.errors import InputError, Problem

EM = 1000
"""The units of all lengths here, to a size of 1. They are also a PDF font's."""

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_PICTURE_TABLES = {"COLR", "SVG ", "sbix", "CBDT"}
_EMBEDDED_TABLES = {"glyf", "loca", "head", "hhea", "hmtx", "maxp", "fvar", "avar", "gvar", "HVAR"}
"""What a PDF needs of a TrueType font. The last four go once its weight is fixed."""
_WITHOUT_LIGATURES = {"liga": False, "clig": False}
_ACCENT = re.compile("[\u0300-\u0333]")
_ACCENT_GAP, _MOST_KERNING = 40, 120
_ROUNDING = 4
_SLANT, _THICKENING = 0.2, 0.03

_Glyphs = tuple[tuple[int, int, int], ...]
_Shaped = tuple[tuple[int, int, int, int], ...]
"""As HarfBuzz gives them: each glyph's number, its offsets and its advance."""


class FontFile(NamedTuple):
    """A file, and what to take from it if it is a variable font or a collection."""

    path: Path
    weight: int = 400
    italic: bool = False
    state: State = ()
    imitates: bool = False
    """If the file lacks this style, its letters are slanted or thickened."""


class Cluster(NamedTuple):
    """Characters that are drawn as one: a letter with its accents, or a ligature."""

    text: str
    glyphs: _Glyphs
    """Each glyph's number, and how far right and up it stands from the cluster's origin."""
    width: int
    """Without kerning or tracking."""


class Stretch(NamedTuple):
    """A part of a line that has one face, one script and one direction."""

    face: "Face"
    clusters: list[tuple[int, Cluster]]
    """From left to right, each with the x of its origin in the line."""
    end: int


class Face:
    def __init__(self, font: Any) -> None:
        self._font = font
        name = font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        if font.face.has_var_data:
            name += f"-{font.get_style_value(hb.StyleTag.WEIGHT):.0f}"
        self.name = "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-"))[:60]
        self.index: int = font.face.index
        """Its place in a collection."""
        self.is_italic = _is_italic(font)
        self._cluster = lru_cache(4096)(self._make_cluster)

    def has(self, characters: str) -> bool:
        """True if it has them all, either whole or as letters and accents."""
        glyph = self._font.get_nominal_glyph
        return all(
            glyph(ord(character)) or all(map(glyph, map(ord, _decomposed(character))))
            for character in characters
        )

    def shape(
        self, text: str, right_to_left: bool, language: str, tracking: int, x: int
    ) -> Stretch:
        """The text, set from `x` rightward."""
        buffer = self._shaped(text, right_to_left, language, tracking)
        by_start: dict[int, _Shaped] = {}
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyph = (info.codepoint, at.x_offset, at.y_offset, at.x_advance)
            by_start[info.cluster] = (*by_start.get(info.cluster, ()), glyph)
        ends, clusters = dict(pairwise([*sorted(by_start), len(text)])), []
        for start, glyphs in by_start.items():
            origin, cluster, advance = self._cluster(text[start : ends[start]], glyphs)
            if right_to_left:
                # Viewers reverse such a line character by character, so each needs a code.
                clusters += [(x + origin, Cluster(each, (), 0)) for each in cluster.text[:0:-1]]
                cluster = cluster._replace(text=cluster.text[0])
            clusters.append((x + origin, cluster))
            x += advance + tracking
        return Stretch(self, clusters, x)

    def width(self, text: str, right_to_left: bool, language: str, tracking: int = 0) -> int:
        """The width that `shape` gives, in a fraction of the time."""
        buffer = self._shaped(text, right_to_left, language, tracking)
        spacing = tracking and tracking * len({info.cluster for info in buffer.glyph_infos})
        return spacing + sum([int(each.x_advance) for each in buffer.glyph_positions or ()])

    def bounds(self, cluster: Cluster) -> tuple[int, int, int, int]:
        """The left, bottom, right and top of its ink."""
        xs, ys = [], []
        for glyph, right, up in cluster.glyphs:
            if box := self._font.get_glyph_extents(glyph):
                xs += [right + box.x_bearing, right + box.x_bearing + box.width]
                ys += [up + box.y_bearing, up + box.y_bearing + box.height]
        return (min(xs), min(ys), max(xs), max(ys)) if xs else (0, 0, 0, 0)

    def cut_down(self, clusters: Sequence[Cluster]) -> tuple[bytes, list[int]] | None:
        """Its TrueType file with just these, and the glyph of each. None if they would differ."""
        font, face = self._font, self._font.face
        glyphs = [glyph for each in clusters for glyph, _, _ in each.glyphs]
        is_plain = [each.glyphs for each in clusters] == [((glyph, 0, 0),) for glyph in glyphs]
        if not is_plain or "glyf" not in face.table_tags:
            return None
        choice = hb.SubsetInput()
        choice.glyph_set.update(set(glyphs))
        choice.flags = hb.SubsetFlags.NO_HINTING
        unwanted = set(face.table_tags) - _EMBEDDED_TABLES
        choice.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in unwanted})
        for axis, value in zip(face.axis_infos, font.get_var_coords_design(), strict=True):
            choice.pin_axis_location(face, axis.tag, value)
        try:
            plan = hb.SubsetPlan(face, choice)
            file = plan.execute().blob
        except (RuntimeError, MemoryError):
            return None
        numbers, cut = [plan.old_to_new_glyph_mapping[n] for n in glyphs], hb.Font(hb.Face(file))
        cut.scale = font.scale
        # An imitated style is lost, as is whatever a rare table added to the outlines.
        pairs = set(zip(glyphs, numbers, strict=True))
        inks = [(font.get_glyph_extents(old), cut.get_glyph_extents(new)) for old, new in pairs]
        is_same = all(old and new and dist(old, new) < _ROUNDING for old, new in inks)
        return (file.data, numbers) if is_same else None

    def draw(self, cluster: Cluster, pen: Any, x: int = 0) -> None:
        """Draws the outlines with a fontTools pen."""
        from fontTools.pens.transformPen import TransformPen

        for glyph, right, up in cluster.glyphs:
            moved = TransformPen(pen, (1, 0, 0, 1, x + right, up)) if x + right or up else pen
            self._font.draw_glyph_with_pen(glyph, moved)

    def _make_cluster(self, text: str, shaped: _Shaped) -> tuple[int, Cluster, int]:
        """How far right of the pen its origin lies, the cluster, and how far it moves the pen."""
        placed, letters, x = [], [], 0
        for glyph, right, up, advance in shaped:
            placed.append((glyph, x + right, up))
            if advance:
                letters.append(x + right)
            x += advance
        origin = letters[0] if letters else placed[0][1]
        glyphs = tuple([(glyph, right - origin, up) for glyph, right, up in placed])
        width = sum([self._font.get_glyph_h_advance(glyph) for glyph, _, _ in glyphs])
        if len(glyphs) > 1 and _ACCENT.search(text):
            glyphs = self._with_accents_placed(glyphs)
        return origin, Cluster(text, glyphs, width), x

    def _with_accents_placed(self, glyphs: _Glyphs) -> _Glyphs:
        """Centres an accent for which the font has no place on this letter, as on Ẹ̀."""
        font, (letter, *accents) = self._font, glyphs
        body, end = font.get_glyph_extents(letter[0]), font.get_glyph_h_advance(letter[0])
        placed, top = [letter], body.y_bearing
        for glyph, right, up in accents:
            ink = font.get_glyph_extents(glyph)
            foot = ink.y_bearing + ink.height
            if right >= end - _MOST_KERNING and not up and not font.get_glyph_h_advance(glyph):
                right = body.x_bearing + (body.width - ink.width) // 2 - ink.x_bearing
                if foot > 0:
                    up = max(0, top + _ACCENT_GAP - foot)
                    right += top // 8 * self.is_italic
            placed.append((glyph, right, up))
            top = max(top, ink.y_bearing + up)
        return tuple(placed)

    def _shaped(self, text: str, right_to_left: bool, language: str, tracking: int) -> Any:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _WITHOUT_LIGATURES if tracking else None)
        return buffer


@lru_cache(maxsize=64)
def load_face(file: FontFile) -> Face:
    """Of a collection, takes the font nearest to the weight; of a variable font, that instance."""
    blob = _read(file.path, file.state)
    fonts = [hb.Font(hb.Face(blob, index)) for index in range(hb.Face(blob).count)]
    if not fonts:
        raise _unusable(file.path, "it is damaged, or not a TrueType or OpenType file")
    for font in fonts:
        font.scale = (EM, EM)
        font.set_variations({"wght": file.weight, "ital": int(file.italic)})
    family = [font for font in fonts if _family(font) == _family(fonts[0])]
    font = min(family, key=lambda font: _distance(font, file))
    if fault := _fault(font, blob.data):
        raise _unusable(file.path, fault)
    if file.imitates and file.italic and not _is_italic(font):
        font.synthetic_slant = _SLANT
    if file.imitates and font.get_style_value(hb.StyleTag.WEIGHT) < file.weight - 100:
        font.synthetic_bold = (_THICKENING, _THICKENING, False)
    return Face(font)


@lru_cache(maxsize=32)
def _read(path: Path, _state: State) -> Any:
    try:
        if path.stat().st_size > FONT_BYTES:
            raise _unusable(path, f"it is over the limit of {FONT_BYTES // MIB} MiB")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(Problem(f"cannot read this font: {error.strerror}", str(path))) from None
    if data.startswith((b"wOFF", b"wOF2")):
        raise _unusable(path, "it is a web font; use its TTF or OTF version")
    return hb.Blob(data)


def _fault(font: Any, data: bytes) -> str | None:
    face = font.face
    # HarfBuzz reads a file that was cut short without complaint, and draws blanks.
    start = struct.unpack_from(">I", data, 12 + 4 * face.index)[0] if data[:4] == b"ttcf" else 0
    records = struct.iter_unpack(">8xII", data[start + 12 :][: 16 * len(face.table_tags)])
    if any(offset + length > len(data) for offset, length in records) or not face.glyph_count:
        return "it is damaged, or not a TrueType or OpenType file"
    if not _OUTLINE_TABLES.intersection(face.table_tags) or _has_only_pictures(font):
        return "it holds pictures, not outlines"
    licence = int.from_bytes(face.reference_table("OS/2").data[8:10])
    return "its licence forbids embedding" if licence & 0xE == 2 or licence & 0x300 else None


def _has_only_pictures(font: Any) -> bool:
    """Many colour fonts leave the plain outlines empty, so that they would print as blanks."""
    if _PICTURE_TABLES.isdisjoint(font.face.table_tags):
        return False
    from fontTools.pens.areaPen import AreaPen

    pens = {character: AreaPen() for character in font.face.unicodes}
    for character, pen in pens.items():
        font.draw_glyph_with_pen(font.get_nominal_glyph(character), pen)
    return 2 * sum(not pen.value for pen in pens.values()) > len(pens)


def _unusable(path: Path, reason: str) -> InputError:
    return InputError(Problem(f"cannot use this font: {reason}", str(path)))


def _family(font: Any) -> str | None:
    names = hb.OTNameIdPredefined
    name = font.face.get_name(names.TYPOGRAPHIC_FAMILY) or font.face.get_name(names.FONT_FAMILY)
    return str(name) if name else None


def _distance(font: Any, wanted: FontFile) -> tuple[bool, float]:
    """A tie goes to the bolder font, so that bold differs from regular."""
    weight = font.get_style_value(hb.StyleTag.WEIGHT)
    return _is_italic(font) != wanted.italic, abs(weight - wanted.weight - 1)


def _is_italic(font: Any) -> bool:
    return bool(font.get_style_value(hb.StyleTag.ITALIC))


def _decomposed(character: str) -> str:
    """Spaces of any width and the non-breaking hyphen are drawn from the plain ones."""
    if unicodedata.category(character) == "Zs":
        return " "
    return "\u2010" if character == "\u2011" else unicodedata.normalize("NFD", character)
