"""The fonts inside one PDF.

Each cluster that the file shows has a code, so a ligature or an accented letter copies out as it
was typed. Every face is embedded as TrueType. HarfBuzz cuts down one that already is. For the rest,
fontTools draws a new font, which is twenty times slower: OTF fonts, imitated styles, and clusters
of several glyphs.
"""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from io import BytesIO
from itertools import groupby
from typing import Any

from puzzlebook._render.typefaces.faces import EM, Cluster, Face
from puzzlebook._render.typefaces.fonts import PLACEHOLDER, Fonts, spacing_of

ASCENT, DESCENT = 800, -200
_CURVE_ERROR = 0.3
"""The most that a quadratic curve may stray from a cubic one, in thousandths of the size."""
_NO_GLYPH = Cluster("", (), 0)
_PAIRS_IN_A_BLOCK = 100
"""The most that a block of a CMap may hold."""


class Subset:
    """The clusters used of one face, numbered in the order of first use."""

    def __init__(self, face: Face, key: str) -> None:
        self.face, self.key = face, key
        self.codes: dict[Cluster, int] = {_NO_GLYPH: 0}

    def program(self) -> tuple[str, bytes, bytes]:
        """The TrueType font's name, its file, and for each code the number of its glyph."""
        file, glyphs = self.face.cut_down(list(self.codes)[1:]) or self._redrawn()
        tag = "".join(chr(ord("A") + byte % 26) for byte in blake2b(file, digest_size=6).digest())
        return f"{tag}+{self.face.name}", file, b"".join(n.to_bytes(2) for n in (0, *glyphs))

    def bounds(self) -> list[int]:
        """The box around its glyphs."""
        lefts, bottoms, rights, tops = zip(*map(self.face.bounds, self.codes), strict=True)
        return [min(lefts), min(bottoms), max(rights), max(tops)]

    def to_unicode(self) -> bytes:
        """The CMap by which a viewer copies and searches the text."""
        pairs = [
            f"<{code:04X}> <{cluster.text.encode('utf-16-be').hex().upper()}>"
            for cluster, code in self.codes.items()
            if code
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
        ]
        for start in range(0, len(pairs), _PAIRS_IN_A_BLOCK):
            block = pairs[start : start + _PAIRS_IN_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return "\n".join(lines).encode()

    def _redrawn(self) -> tuple[bytes, Sequence[int]]:
        from fontTools.fontBuilder import FontBuilder
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        pen, glyphs, widths = TTGlyphPen(None), {}, {}
        for cluster, code in self.codes.items():
            self.face.draw(cluster, Cu2QuPen(pen, _CURVE_ERROR))
            name = f"g{code}" if code else ".notdef"
            glyphs[name], widths[name] = pen.glyph(), max(0, cluster.width)
        builder = FontBuilder(EM)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: (widths[name], glyphs[name].xMin) for name in glyphs})
        builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
        builder.save(file := BytesIO())
        return file.getvalue(), range(1, len(glyphs))


class Encoder:
    """Turns a pen's placeholders into text operators, and keeps the subsets that they need."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.subsets: dict[Face, Subset] = {}
        self._operators = lru_cache(8192)(self._make_operators)
        self._runs = lru_cache(8192)(self._make_runs)

    def encoded(self, operators: str) -> str:
        parts = operators.split(PLACEHOLDER)
        parts[1::2] = map(self._operators, parts[1::2])
        return "".join(parts)

    def _make_operators(self, placeholder: str) -> str:
        weight, size, tracking, text = placeholder.split(" ", 3)
        runs = self._runs(weight, float(tracking), text)
        operators = " ".join([f"/{font} {float(size):g} Tf {shown}" for font, shown in runs])
        # Tracking stays out of the glyphs' widths, which a printer checks against the font's own.
        extra = spacing_of(text, float(tracking)) * float(size) / EM
        return f"{extra:.4f} Tc {operators} 0 Tc" if extra else operators

    def _make_runs(self, weight: Any, tracking: float, text: str) -> list[tuple[str, str]]:
        """For each run, its font's key and the operator that shows it."""
        runs, end, spacing = [], 0, spacing_of(text, tracking)
        line = self._fonts.shape(text, weight, tracking)
        for face, stretches in groupby(line, lambda stretch: stretch.face):
            if face not in self.subsets:
                self.subsets[face] = Subset(face, f"T{len(self.subsets) + 1}")
            codes, shown = self.subsets[face].codes, ""
            for stretch in stretches:
                for x, cluster in stretch.clusters:
                    if x != end:
                        shown += f">{end - x}<"
                    shown += codes.setdefault(cluster, len(codes)).to_bytes(2).hex()
                    end = x + cluster.width + spacing
            shown = f"[<{shown}>] TJ".replace("<>", "") if ">" in shown else f"<{shown}> Tj"
            runs.append((self.subsets[face].key, shown))
        return runs
