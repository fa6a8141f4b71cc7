from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, NameObject, NullObject, TextStringObject

from puzzlebook._preflight import check_pdf
from tests.support.handmade_pdf import handmade, shipped

TABLET = shipped("remarkable-2")
BUTTON = (100, 40, 128, 68)


def linked(*targets):
    def draw(canvas):
        canvas.rect(100, 200, 200, 200)
        canvas.rect(100, 40, 28, 28)
        for target in targets:
            canvas.linkAbsolute("", "page1", target)

    return handmade(TABLET.sheet_size, 2, draw)


def test_buttons_side_by_side_pass():
    assert check_pdf(linked(BUTTON, (128, 40, 200, 68)), TABLET) == []


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ((200, 40, 300, 67), "100×27 pt"),
        ((200, 2, 300, 40), "edge"),
        ((20, 100, 60, 140), "toolbar"),
        ((200, 530, 300, 560), "header"),
        ((150, 180, 200, 230), "board"),
        ((120, 40, 160, 68), "overlap"),
    ],
)
def test_a_badly_placed_link(target, words):
    (fault,) = check_pdf(linked(BUTTON, target), TABLET)
    assert (fault.rule, fault.page) == ("link", 2) and words in fault.message


@pytest.mark.parametrize(
    ("destination", "words"),
    [
        (TextStringObject("contents"), "named destination"),
        (ArrayObject([NullObject(), NameObject("/Fit")]), "no page"),
    ],
)
def test_a_link_must_lead_directly_to_a_page(destination, words):
    writer, file = PdfWriter(clone_from=BytesIO(linked(BUTTON))), BytesIO()
    writer.pages[1]["/Annots"][0].get_object()[NameObject("/Dest")] = destination
    writer.write(file)
    (fault,) = check_pdf(file.getvalue(), TABLET)
    assert fault.page == 2 and words in fault.message


def test_only_the_cover_may_run_under_the_toolbar():
    pdf = handmade(TABLET.sheet_size, 2, lambda canvas: canvas.rect(20, 99, 9, 9), on=(1, 2))
    assert [(fault.rule, fault.page) for fault in check_pdf(pdf, TABLET)] == [("margin", 2)]
