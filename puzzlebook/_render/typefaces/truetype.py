"""Writes the least TrueType font that a PDF needs: outlines and widths, without names or hints.

fontTools takes longer to import and to do this than a whole book takes to paint.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import floor
from operator import sub
from struct import pack, unpack
from typing import NamedTuple

from puzzlebook._render.typefaces.faces import EM, Contour

ASCENT, DESCENT = 800, -200
_CURVE_ERROR = 0.3
"""The most that a quadratic curve may stray from a cubic one, in thousandths of the size."""
_MAGIC, _CHECKSUM_OF_A_FONT = 0x5F0F3CF5, 0xB1B0AFBA
_LONG_OFFSETS = 1
_HEADER, _RECORD = 12, 16
"""The bytes that start the file, and those that list each table."""


class Glyph(NamedTuple):
    data: bytes = b""
    bounds: tuple[int, int, int, int] = (0, 0, 0, 0)
    points: int = 0
    contours: int = 0


def glyph_of(outline: Sequence[Contour]) -> Glyph:
    contours = [points for contour in outline if len(points := _points(contour)) > 1]
    if not contours:
        return Glyph()
    xs, ys, flags = zip(*(point for points in contours for point in points), strict=True)
    xs, ys = (tuple([floor(value + 0.5) for value in values]) for values in (xs, ys))
    bounds = (min(xs), min(ys), max(xs), max(ys))
    ends = [end - 1 for end in accumulate(map(len, contours))]
    moves = [to - start for values in (xs, ys) for start, to in pairwise((0, *values))]
    data = pack(f">5h{len(ends)}H2x", len(ends), *bounds, *ends)
    data += bytes(flags) + pack(f">{len(moves)}h", *moves)
    return Glyph(data + bytes(-len(data) % 4), bounds, len(xs), len(ends))


def _points(contour: Contour) -> list[tuple[float, float, bool]]:
    """Each with whether it lies on the curve. The way back to the first is left unsaid."""
    points: list[tuple[float, float, bool]] = []
    for *handles, end in _quadratic(contour):
        points += [(x, y, False) for x, y in handles]
        points.append((*end, True))
    return points[:-1] if points[0] == points[-1] else points


def _quadratic(contour: Contour) -> Iterator[Sequence[tuple[float, float]]]:
    yield contour[0]
    for before, segment in pairwise(contour):
        if len(segment) == 3:
            from fontTools.cu2qu import curve_to_quadratic

            segment = curve_to_quadratic((before[-1], *segment), _CURVE_ERROR)[1:]
        yield segment


def font_file(glyphs: Sequence[Glyph], widths: Sequence[int]) -> tuple[bytes, list[int]]:
    """The file, and the box around its glyphs."""
    lefts, bottoms, rights, tops = zip(*(glyph.bounds for glyph in glyphs), strict=True)
    bounds = [min(lefts), min(bottoms), max(rights), max(tops)]
    extremes = (max(widths), min(lefts), min(map(sub, widths, rights)), max(rights))
    offsets = list(accumulate((len(glyph.data) for glyph in glyphs), initial=0))
    most = max(glyph.points for glyph in glyphs), max(glyph.contours for glyph in glyphs)
    # Each table starts with its version, 1. An x stands for a byte of a field that stays 0.
    tables = {
        b"head": pack(">H2xH6xIHH16x4h2xHhh2x", 1, 1, _MAGIC, 3, EM, *bounds, 3, 2, _LONG_OFFSETS),
        b"hhea": pack(">H2xhh2xH4h14xH", 1, ASCENT, DESCENT, *extremes, 1, len(glyphs)),
        b"maxp": pack(">H2x3H4xH16x", 1, len(glyphs), *most, 2),
        b"hmtx": b"".join(pack(">Hh", *metrics) for metrics in zip(widths, lefts, strict=True)),
        b"loca": pack(f">{len(offsets)}I", *offsets),
        b"glyf": b"".join(glyph.data for glyph in glyphs) or bytes(4),
    }
    start = _HEADER + _RECORD * len(tables)
    records, body = [], b""
    for tag, data in tables.items():
        padded = data + bytes(-len(data) % 4)
        records.append(pack(">4s3I", tag, _checksum(padded), start + len(body), len(data)))
        body += padded
    directory = pack(">H2x4H", 1, len(tables), 4 * _RECORD, 2, 2 * _RECORD)
    directory += b"".join(sorted(records))
    # The third word of `head` brings the whole file's checksum to a fixed value.
    adjustment = (_CHECKSUM_OF_A_FONT - _checksum(directory + body)) % 2**32
    return directory + body[:8] + adjustment.to_bytes(4) + body[12:], bounds


def _checksum(data: bytes) -> int:
    return int(sum(unpack(f">{len(data) // 4}I", data))) % 2**32
