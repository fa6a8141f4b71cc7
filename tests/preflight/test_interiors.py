from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, RectangleObject
from reportlab.lib.utils import ImageReader

from puzzlebook._preflight import Fault, check_pdf, report
from tests.support.handmade_pdf import FONT, handmade, shipped

KDP, LULU, A4, BOOKLET = map(shipped, ("kdp-6x9", "lulu-6x9", "a4", "a4-booklet"))


def broken(pdf, layout=KDP, **options):
    return [(fault.rule, fault.page) for fault in check_pdf(pdf, layout, **options)]


def paperback(draw=lambda canvas: None, pages=24, **options):
    return handmade(KDP.sheet_size, pages, draw, **options)


def edited(pdf, edit):
    writer, file = PdfWriter(clone_from=BytesIO(pdf)), BytesIO()
    edit(writer)
    writer.write(file)
    return file.getvalue()


def line(width, scale=(1, 1)):
    def draw(canvas):
        canvas.translate(100, 100)
        canvas.scale(*scale)
        canvas.setLineWidth(width)
        canvas.rect(0, 0, 50, 50)

    return draw


def text(size, scale=(1, 1), turn=0, font=FONT):
    def draw(canvas):
        canvas.translate(200, 200)
        canvas.rotate(turn)
        canvas.scale(*scale)
        canvas.setFont(font, size)
        canvas.drawString(0, 0, "12")

    return draw


def patch(setter="setFillGray", values=(0,), at=(100, 100)):
    def draw(canvas):
        getattr(canvas, setter)(*values)
        canvas.rect(*at, 10, 10, stroke=0, fill=1)

    return draw


def picture(mode, colour, at=(100, 100), pixels=200):
    image = ImageReader(Image.new(mode, (pixels, pixels), colour))
    return lambda canvas: canvas.drawImage(image, *at, 40, 40, mask="auto")


def in_form(draw, scale=1, name="inner"):
    def draw_form(canvas):
        canvas.beginForm(name)
        draw(canvas)
        canvas.endForm()
        canvas.translate(60, 60)
        canvas.scale(scale, scale)
        canvas.doForm(name)

    return draw_form


def clipped(canvas):
    window = canvas.beginPath()
    window.rect(100, 100, 50, 50)
    canvas.clipPath(window, stroke=0)
    canvas.rect(0, 0, 1000, 1000, fill=1)


def gradient(canvas):
    clipped(canvas)
    canvas.linearGradient(100, 100, 150, 150, ((1, 0, 0), (0, 0, 1)))


def blend(canvas):
    canvas.setBlendMode("Multiply")
    patch()(canvas)


BREAKING = {
    "thin line": (line(0.7), "line size"),
    "hairline": (line(0), "line size"),
    "line thinned by a transform": (line(1, (1, 0.5)), "line size"),
    "line thinned by a form": (in_form(line(1), 0.5), "line size"),
    "small text": (text(6.9), "text size"),
    "text shrunk by a transform": (text(12, (0.5, 0.5), turn=30), "text size"),
    "text shrunk by two forms": (in_form(in_form(text(12), 0.75), 0.75, "outer"), "text size"),
    "unembedded font": (text(12, font="Helvetica"), "font"),
    "unembedded font in a form": (in_form(text(12, font="Courier")), "font"),
    "pale grey": (patch(values=(0.93,)), "grey"),
    "red": (patch("setFillColorRGB", (1, 0, 0)), "colour"),
    "cyan ink": (patch("setFillColorCMYK", (0.3, 0, 0, 0.5)), "colour"),
    "colour picture": (picture("RGB", (40, 90, 200)), "colour"),
    "colour gradient": (gradient, "colour"),
    "alpha": (patch("setFillAlpha", (0.5,)), "transparency"),
    "blend": (blend, "transparency"),
    "picture with alpha": (picture("RGBA", (0, 0, 0, 128)), "transparency"),
    "the same in a form": (in_form(picture("RGBA", (0, 0, 0, 128))), "transparency"),
    "ink at the top": (patch(at=(100, 622)), "margin"),
    "ink at the foot": (patch(at=(100, 16)), "margin"),
    "ink at the outer edge": (patch(at=(16, 100)), "margin"),
    "ink in the gutter": (patch(at=(397, 100)), "margin"),
    "picture of 144 ppi": (picture("L", 0, pixels=80), "resolution"),
    "picture in the margin": (picture("L", 0, at=(0, 100)), "margin"),
    "form in the margin": (in_form(patch(at=(360, 100))), "margin"),
    "link": (lambda canvas: canvas.linkAbsolute("", "page1", (99, 99, 150, 150)), "link"),
}
KEEPING = {
    "least line": line(0.75),
    "line thickened by a form": in_form(line(0.5), 1.5),
    "least text": text(7),
    "narrowed text": text(7, (0.6, 1), turn=90),
    "text enlarged by a transform": text(1, (9, 9)),
    "least grey": patch(values=(0.9,)),
    "black ink alone": patch("setFillColorCMYK", (0, 0, 0, 1)),
    "least tint of black ink": patch("setFillColorCMYK", (0, 0, 0, 0.1)),
    "picture of 153 ppi": picture("L", 0, pixels=85),
    "grey picture": picture("RGB", (90, 90, 90)),
    "ink up to the margin": patch(at=(18, 18)),
    "white in the margin": patch(values=(1,), at=(0, 0)),
    "white picture in the margin": picture("L", 255, at=(0, 0)),
    "ink clipped short of the margin": clipped,
}


@pytest.mark.parametrize("name", BREAKING)
def test_a_broken_rule_is_named_with_its_page(name):
    draw, rule = BREAKING[name]
    faults = broken(paperback(draw))
    # ReportLab lists every font on every page.
    assert faults == [(rule, page) for page in (range(1, 25) if rule == "font" else [2])]


@pytest.mark.parametrize("name", KEEPING)
def test_what_just_keeps_a_rule_passes(name):
    assert broken(paperback(KEEPING[name])) == []


@pytest.mark.parametrize("name", ["red", "alpha", "picture with alpha", "link"])
def test_a_home_printer_allows_what_a_press_does_not(name):
    assert broken(handmade(A4.sheet_size, 2, BREAKING[name][0]), A4) == []


def test_the_gutter_is_mirrored_and_grows_with_the_book():
    assert broken(paperback(patch(at=(20, 100)), on=(2, 3))) == [("margin", 3)]
    near_the_binding = patch(at=(30, 100))
    assert broken(paperback(near_the_binding, 150, on=(3,))) == []
    assert broken(paperback(near_the_binding, 152, on=(3,))) == [("margin", 3)]


def test_a_booklet_keeps_its_fold_clear_and_fills_both_sides():
    at_the_fold = patch(at=(BOOKLET.trim[0] + 4, 100))
    assert broken(handmade(BOOKLET.sheet_size, 2, at_the_fold), BOOKLET) == [("margin", 2)]
    assert broken(handmade(BOOKLET.sheet_size, 3), BOOKLET) == [("page count", None)]


@pytest.mark.parametrize(("pages", "words"), [(22, "too few"), (25, "odd"), (830, "too many")])
def test_page_count(pages, words):
    (fault,) = check_pdf(paperback(pages=pages), KDP)
    assert fault.rule == "page count" and words in fault.message


def test_separate_solutions_may_have_any_length():
    assert broken(paperback(pages=3), role="solutions") == []


def test_lulu_needs_its_bleed():
    assert broken(handmade(LULU.sheet_size, 32), LULU) == []
    assert report(check_pdf(paperback(pages=32), LULU)) == [
        "pages 1-32: page size: it is 152.4×228.6 mm (6×9 in), not 158.7×234.9 mm (6.25×9.25 in)"
    ]


def test_a_turned_or_merely_cropped_page_has_the_wrong_size():
    def spoil(writer):
        writer.pages[2].rotate(90)
        writer.pages[4].cropbox = RectangleObject(writer.pages[4].mediabox)
        writer.pages[4].mediabox = RectangleObject((0, 0, 500, 700))

    assert broken(edited(paperback(), spoil)) == [("page size", 3), ("page size", 5)]


@pytest.mark.parametrize(
    ("turn", "side"), [(0, "left"), (90, "top"), (180, "right"), (270, "bottom")]
)
def test_margins_are_those_of_the_page_as_it_is_seen(turn, side):
    size = A4.sheet_size[::-1] if turn % 180 else A4.sheet_size
    pdf = handmade(size, 1, patch(at=(2, 300)), on=(1,))
    (fault,) = check_pdf(edited(pdf, lambda writer: writer.pages[0].rotate(turn)), A4)
    assert f"the {side} margin" in fault.message


def test_a_fill_with_a_pattern_is_seen():
    def draw(canvas):
        canvas.addLiteral("/Pattern cs /Fade scn 0 100 50 50 re f")

    def define(writer):
        fade = b"<< /FunctionType 2 /Domain [0 1] /C0 [1 0 0] /C1 [0 0 1] /N 1 >>"
        shading = b"/ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 50 0] /Function " + fade
        text = b"<< /Fade << /PatternType 2 /Shading << %s >> >> >>" % shading
        patterns = DictionaryObject.read_from_stream(BytesIO(text), None)
        writer.pages[1]["/Resources"][NameObject("/Pattern")] = patterns

    assert broken(edited(paperback(draw), define)) == [("margin", 2), ("colour", 2)]


def test_a_third_blank_page_in_a_row():
    assert broken(paperback(blank=(4, 5, 7, 8))) == []
    white = picture("L", 255)
    assert broken(paperback(white, on=(5,), blank=(4, 5, 6))) == [("blank pages", 6)]


def test_bookmarks_metadata_and_encryption():
    outlined = paperback(lambda canvas: canvas.addOutlineEntry("One", "page2"))
    assert broken(outlined) == [("bookmarks", None)]
    assert broken(paperback(lambda canvas: canvas.setAuthor("Me"))) == [("metadata", None)]
    for password in ("", "secret"):
        locked = edited(paperback(), lambda writer, word=password: writer.encrypt(word, "owner"))
        assert broken(locked) == [("encryption", None)]


def test_a_report_gathers_the_pages_of_each_fault():
    faults = [Fault("grey", "pale", page) for page in (1, 2, 3, 7, 9, 10)]
    assert report([Fault("metadata", "some"), *faults, Fault("grey", "paler", 4)]) == [
        "whole file: metadata: some",
        "pages 1-3, 7, 9-10: grey: pale",
        "page 4: grey: paler",
    ]
