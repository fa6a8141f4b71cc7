"""These fail if the private parts of ReportLab that the canvas uses change."""

import struct
import subprocess
import sys
from io import BytesIO

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from reportlab import rl_config

from puzzlebook._layout.boxes import Bookmark
from puzzlebook._render.canvas import BookCanvas, Description, binary_streams
from tests.support.pages import fonts, read

ABOUT = Description("A (title", "Łukasz", "", "en")


def with_texts(*texts, weight="bold", tracking=0):
    canvas = BookCanvas((200, 100), fonts(), ABOUT)
    for text in texts:
        canvas.draw(f"BT 1 0 0 1 10 50 Tm {fonts().placeholder(text, weight, 12, tracking)} ET")
        canvas.end_page()
    return canvas.finished()


def test_pages_are_packed_and_their_text_reads_back():
    reader = read(data := with_texts("Łódź", "Задачи"))
    assert [page.extract_text() for page in reader.pages] == ["Łódź", "Задачи"]
    assert [page["/Contents"]["/Filter"] for page in reader.pages] == ["/FlateDecode"] * 2
    assert (reader.metadata.title, reader.metadata.author) == ABOUT[:2]
    assert b"Helvetica" not in data


@pytest.mark.parametrize(
    ("weight", "tracking"), [("regular", 0), ("heavy", 0.1), ("prose-italic", 0)]
)
@pytest.mark.parametrize("text", ["Quiz Łódź, office 52", "Ẹ̀ 52", "数字", "لغز", " "])
def test_an_embedded_font_is_whole_and_has_each_clusters_outline(text, weight, tracking):
    listed = read(with_texts(text, weight=weight, tracking=tracking)).pages[0]["/Resources"][
        "/Font"
    ]
    ((face, placed, _),) = fonts().shape(text, weight, tracking)
    described = listed["/T1"]["/DescendantFonts"][0]
    data = described["/FontDescriptor"]["/FontFile2"].get_data()
    font = TTFont(BytesIO(data), checkChecksums=2)
    assert sorted(font.reader.keys()) == ["glyf", "head", "hhea", "hmtx", "loca", "maxp"]
    numbers = [n for (n,) in struct.iter_unpack(">H", described["/CIDToGIDMap"].get_data())]
    clusters, glyphs = dict.fromkeys(cluster for _, cluster in placed), font.getGlyphSet()
    for cluster, number, width in zip(clusters, numbers[1:], described["/W"][1][1:], strict=True):
        glyph, drawn, wanted = glyphs[font.getGlyphName(number)], BoundsPen(glyphs), BoundsPen(None)
        glyph.draw(drawn)
        face.draw(cluster, wanted)
        assert number and width == cluster.width == pytest.approx(glyph.width, abs=1)
        assert (drawn.bounds or ()) == pytest.approx(wanted.bounds or (), abs=1.5)


def test_bookmarks_nest_and_start_folded():
    canvas = BookCanvas((200, 100), fonts(), ABOUT)
    for title, depth in zip("ABCDEF", (0, 1, 2, 1, 0, 1), strict=True):
        canvas.end_page(marks=[Bookmark(title, depth)])

    def titles(items):
        return [titles(item) if isinstance(item, list) else item.title for item in items]

    outline = read(canvas.finished()).outline
    assert titles(outline) == ["A", ["B", ["C"], "D"], "E", ["F"]]
    assert outline[0]["/Count"] < 0


def test_pictures_leave_reportlabs_settings_as_they_were():
    with binary_streams():
        assert not rl_config.useA85
    assert rl_config.useA85


def test_importing_the_canvas_changes_nothing_in_reportlab():
    script = """
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts
modules = rl_config, pdfdoc, pdfmetrics, ttfonts
before = [dict(vars(module)) for module in modules]
import puzzlebook._render.canvas
assert all(vars(m)[name] is value for m, old in zip(modules, before) for name, value in old.items())
"""
    subprocess.run([sys.executable, "-c", script], check=True)
