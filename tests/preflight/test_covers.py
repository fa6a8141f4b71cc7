import pytest
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
from reportlab.graphics.shapes import Rect

from puzzlebook._preflight import check_pdf
from tests.support.handmade_pdf import FONT, handmade, shipped

KDP = shipped("kdp-6x9")
FOLD = 9 + 432
BARCODE = (FOLD - 18 - 144, 9 + 18)


def broken(draw=lambda canvas: None, made_for=200, **options):
    def on_blue(canvas):
        canvas.setFillColorRGB(0.6, 0.8, 1)
        canvas.rect(0, 0, 2000, 2000, stroke=0, fill=1)
        canvas.setFillGray(0)
        draw(canvas)

    pdf = handmade(KDP.cover_size(made_for), 1, on_blue, on=(1,))
    return [(fault.rule, fault.page) for fault in check_pdf(pdf, KDP, **options)]


def spine_text(pages, size):
    def draw(canvas):
        canvas.translate(FOLD + KDP.spine(pages) / 2 - size / 3, 500)
        canvas.rotate(-90)
        canvas.setFont(FONT, size)
        canvas.drawString(0, 0, "ONE LINE")

    return draw


def test_a_cover_is_known_by_its_shape_and_may_have_colour_to_its_edges():
    assert broken() == broken(interior_pages=200) == []


def test_a_cover_for_another_page_count():
    assert broken(interior_pages=202) == [("cover size", 1)]


@pytest.mark.parametrize("pages", [10, 900])
def test_a_cover_for_no_book_that_can_be_bound(pages):
    assert broken(made_for=pages) == [("cover size", 1)]


def test_a_cover_is_one_page():
    faults = check_pdf(handmade(KDP.cover_size(24), 2), KDP, role="cover")
    assert [fault.rule for fault in faults] == ["page count"]


def test_spine_text_needs_a_thick_book_and_room_beside_it():
    assert broken(spine_text(200, 14)) == []
    assert broken(spine_text(200, 40)) == [("spine", 1)]
    (fault,) = check_pdf(handmade(KDP.cover_size(78), 1, spine_text(78, 7), on=(1,)), KDP)
    assert str(fault) == "page 1: spine: text on a spine of 78 pages; it needs 80"


def test_text_that_the_knife_could_reach():
    assert broken(lambda canvas: canvas.drawString(600, 15, "Author")) == [("margin", 1)]


def test_the_barcode_area_is_clear_or_holds_a_barcode():
    def barcode(canvas):
        canvas.translate(BARCODE[0] + 15, BARCODE[1] + 6)
        for bar in Ean13BarcodeWidget("978030640615", humanReadable=False).draw().contents:
            if isinstance(bar, Rect) and bar.fillColor:
                canvas.rect(bar.x, bar.y, bar.width, bar.height, stroke=0, fill=1)

    assert broken(barcode) == []
    blurb = "All you need is a pencil."
    assert broken(lambda canvas: canvas.drawString(200, 68, blurb)) == [("barcode", 1)]


def test_a_cover_keeps_the_press_rules():
    def faded(canvas):
        canvas.setFillAlpha(0.5)
        canvas.setFont("Helvetica", 5)
        canvas.drawString(600, 300, "Title")

    assert broken(faded) == [("text size", 1), ("font", 1), ("transparency", 1)]
