"""The fonts inside one PDF.

Each cluster that the file shows becomes one glyph of a new TrueType font. So OTF, variable and
collection fonts all embed alike, and a ligature or an accented letter copies out as it was typed.
"""

from functools import lru_cache
from hashlib import blake2b
from io import BytesIO
from itertools import groupby
from typing import Any

from puzzlebook._render.typefaces.faces import EM, Cluster, Face
from puzzlebook._render.typefaces.fonts import Fonts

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

    def program(self) -> tuple[str, bytes, list[int]]:
        """The TrueType font's name, its file, and the box around its glyphs."""
        from fontTools.fontBuilder import FontBuilder

        names = [".notdef", *(f"g{code}" for code in range(1, len(self.codes)))]
        glyphs = dict(zip(names, map(self._glyph, self.codes), strict=True))
        builder = FontBuilder(EM)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {
                name: (max(0, cluster.width), getattr(glyphs[name], "xMin", 0))
                for name, cluster in zip(names, self.codes, strict=True)
            }
        )
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        builder.save(file := BytesIO())
        digest = blake2b(file.getvalue(), digest_size=6).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest)
        head = builder.font["head"]
        bounds = [head.xMin, head.yMin, head.xMax, head.yMax]
        return f"{tag}+{self.face.name}", file.getvalue(), bounds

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

    def _glyph(self, cluster: Cluster) -> Any:
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        pen = TTGlyphPen(None)
        self.face.draw(cluster, Cu2QuPen(pen, _CURVE_ERROR))
        return pen.glyph()


class Encoder:
    """Turns a pen's placeholders into text operators, and keeps the subsets that they need."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self.subsets: dict[Face, Subset] = {}
        self._runs = lru_cache(8192)(self._encoded)

    def operators(self, placeholder: str) -> str:
        weight, size, tracking, text = placeholder.split(" ", 3)
        runs = self._runs(weight, tracking, text)
        return " ".join(f"/{font} {float(size):g} Tf {shown}" for font, shown in runs)

    def _encoded(self, weight: Any, tracking: str, text: str) -> list[tuple[str, str]]:
        """For each run, its font's key and the operator that shows it."""
        runs, end = [], 0
        line = self._fonts.shape(text, weight, float(tracking))
        for face, run in groupby(line, lambda placed: placed.face):
            if face not in self.subsets:
                self.subsets[face] = Subset(face, f"T{len(self.subsets) + 1}")
            codes, shown = self.subsets[face].codes, ""
            for x, _, cluster in run:
                shown += f">{end - x}<" if x != end else ""
                shown += f"{codes.setdefault(cluster, len(codes)):04x}"
                end = x + cluster.width
            shown = f"[<{shown}>] TJ".replace("<>", "") if ">" in shown else f"<{shown}> Tj"
            runs.append((self.subsets[face].key, shown))
        return runs
