"""The objects of a PDF, read back by other libraries."""

import subprocess
import sys
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from fontTools.ttLib.sfnt import calcChecksum

from puzzlebook._layout.boxes import Bookmark, Rect
from puzzlebook._render.pdf_file import Description, PdfFile, Pixels
from tests.support.pages import fonts, read

ABOUT = Description("A (title", "Łukasz", "", "en")


def with_texts(*texts):
    file = PdfFile((200, 100), fonts(), ABOUT)
    for text in texts:
        file.add_page(f"BT 1 0 0 1 10 50 Tm {fonts().placeholder(text, 'bold', 12)} ET")
    return file.finished()


def test_pages_are_packed_and_their_text_reads_back():
    reader = read(data := with_texts("Łódź", "Задачи"))
    assert [page.extract_text() for page in reader.pages] == ["Łódź", "Задачи"]
    assert [page["/Contents"]["/Filter"] for page in reader.pages] == ["/FlateDecode"] * 2
    assert (reader.metadata.title, reader.metadata.author) == ABOUT[:2]
    assert b"Helvetica" not in data


@pytest.mark.parametrize("text", ["Quiz, Ẹ̀ 52", "数字", " "])
def test_an_embedded_font_agrees_with_what_fonttools_works_out(text):
    (listed,) = read(with_texts(text)).pages[0]["/Resources"]["/Font"].values()
    described = listed["/DescendantFonts"][0]
    data = described["/FontDescriptor"]["/FontFile2"].get_data()
    font = TTFont(BytesIO(data), checkChecksums=2)
    assert calcChecksum(data) == 0xB1B0AFBA
    assert [font["hmtx"][name][0] for name in font.getGlyphOrder()] == described["/W"][1]
    assert (font["head"].unitsPerEm, font["head"].magicNumber) == (1000, 0x5F0F3CF5)
    stated = dict(vars(font["maxp"]))
    font["maxp"].recalc(font)
    assert vars(font["maxp"]) == stated
    for name in font.getGlyphOrder():
        if (glyph := font["glyf"][name]).numberOfContours:
            assert (
                glyph.xMin,
                glyph.yMin,
                glyph.xMax,
                glyph.yMax,
            ) == glyph.coordinates.calcBounds()
            assert font["hmtx"][name][1] == glyph.xMin


def test_bookmarks_nest_and_start_folded():
    file = PdfFile((200, 100), fonts(), ABOUT)
    for title, depth in zip("ABCDEF", (0, 1, 2, 1, 0, 1), strict=True):
        file.add_page("", bookmarks=[Bookmark(title, depth)])

    def titles(items):
        return [titles(item) if isinstance(item, list) else item.title for item in items]

    outline = read(file.finished()).outline
    assert titles(outline) == ["A", ["B", ["C"], "D"], "E", ["F"]]
    assert outline[0]["/Count"] == -2


def test_a_picture_is_held_once():
    file, pixels = PdfFile((200, 100), fonts(), None), Pixels((1, 1), True, True, b"a JPEG")
    for _ in range(2):
        file.add_page(file.picture(pixels, Rect(0, 0, 9, 9)))
    assert file.finished().count(b"a JPEG") == 1


def test_drawing_imports_no_slow_library():
    script = """
import sys
import puzzlebook._render.book
assert not {"reportlab", "fontTools", "pypdf", "pypdfium2"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
