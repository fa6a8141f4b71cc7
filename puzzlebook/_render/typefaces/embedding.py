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
from puzzlebook._render.typefaces.fonts import PLACEHOLDER, Fonts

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

    def program(self) -> tuple[str, bytes, list[int]]:
        """The TrueType font's name, its file, and the box around its glyphs."""
        from fontTools.fontBuilder import FontBuilder

        names = [".notdef", *(f"g{code}" for code in range(1, len(self.codes)))]
        clusters = dict(zip(names, self.codes, strict=True))
        glyphs = {name: _glyph(self.face, cluster) for name, cluster in clusters.items()}
        builder = FontBuilder(EM)
        builder.font.cfg["fontTools.ttLib:OPTIMIZE_FONT_SPEED"] = True
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(
            {name: (max(0, clusters[name].width), glyph.xMin) for name, glyph in glyphs.items()}
        )
        builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
        builder.save(file := BytesIO())
        digest = blake2b(file.getvalue(), digest_size=6).digest()
        tag, head = "".join(chr(ord("A") + byte % 26) for byte in digest), builder.font["head"]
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


@lru_cache(maxsize=2048)
def _glyph(face: Face, cluster: Cluster) -> Any:
    from fontTools.misc.roundTools import noRound
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    face.draw(cluster, Cu2QuPen(pen, _CURVE_ERROR))
    # Saving rounds the points anyway.
    return pen.glyph(round=noRound)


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
        runs = self._runs(weight, tracking, text)
        return " ".join([f"/{font} {float(size):g} Tf {shown}" for font, shown in runs])

    def _make_runs(self, weight: Any, tracking: str, text: str) -> list[tuple[str, str]]:
        """For each run, its font's key and the operator that shows it."""
        runs, end = [], 0
        line = self._fonts.shape(text, weight, float(tracking))
        for face, stretches in groupby(line, lambda stretch: stretch.face):
            if face not in self.subsets:
                self.subsets[face] = Subset(face, f"T{len(self.subsets) + 1}")
            codes, shown = self.subsets[face].codes, ""
            for stretch in stretches:
                for x, cluster in stretch.clusters:
                    if x != end:
                        shown += f">{end - x}<"
                    shown += codes.setdefault(cluster, len(codes)).to_bytes(2).hex()
                    end = x + cluster.width
            shown = f"[<{shown}>] TJ".replace("<>", "") if ">" in shown else f"<{shown}> Tj"
            runs.append((self.subsets[face].key, shown))
        return runs
