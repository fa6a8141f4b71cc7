import re

import pytest
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._preflight import check_pdf
from puzzlebook._render.finishing import booklet_order
from puzzlebook._render.raster import page_image
from puzzlebook.errors import InputError
from tests.support.pages import book, fonts, layout, pdf, read, snakes


def own_pdf(path, texts, size=(432, 648)):
    """Each page has its text, a link, and a black square at its top left."""
    font = fonts().faces["regular"][0].name
    canvas = Canvas(str(path), size, initialFontName=font)
    for text in texts:
        canvas.setFont(font, 20)
        canvas.drawString(100, 200, text)
        canvas.rect(60, size[1] - 120, 60, 60, stroke=0, fill=1)
        canvas.linkURL("https://example.org", (100, 200, 150, 220))
        canvas.showPage()
    canvas.save()
    return path


def test_folded_sheets_read_in_order():
    assert booklet_order(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]


def test_a_booklet_has_two_pages_to_a_side_and_whole_sheets():
    reader = read(pdf(book({"A": snakes(9)}), layout("a4-booklet", per_page=1)))
    total = 2 * len(reader.pages)
    assert total % 4 == 0
    middle = reader.pages[-1].extract_text()
    assert re.findall(r"(\d+)\s*One Line", middle) == [str(total // 2), str(total // 2 + 1)]
    assert reader.viewer_preferences.duplex == "/DuplexFlipShortEdge"


@pytest.mark.parametrize("name", ["kdp-6x9", "lulu-6x9"])
def test_the_users_pages_go_in_are_counted_and_lose_their_links(tmp_path, name):
    front = own_pdf(tmp_path / "front.pdf", ["Dedication", "Foreword", "Thanks"])
    back = own_pdf(tmp_path / "back.pdf", ["Afterword"], size=(595, 842))
    data = pdf(book(front_pages=(front,), back_pages=(back,)), layout(name))
    texts = [page.extract_text().strip() for page in read(data).pages]
    assert texts[2:6] == ["Dedication", "Foreword", "Thanks", ""]
    assert texts[6].startswith("Contents")
    assert "Afterword" in texts[-2:]
    assert check_pdf(data, layout(name)) == []


@pytest.mark.parametrize(("turn", "corner"), [(0, "00"), (90, "10"), (180, "11"), (270, "01")])
def test_a_turned_page_goes_in_as_a_reader_sees_it(tmp_path, turn, corner):
    writer = PdfWriter(clone_from=own_pdf(tmp_path / "plain.pdf", [""], size=(400, 400)))
    writer.pages[0].rotate(turn)
    writer.write(tmp_path / "turned.pdf")
    image = page_image(pdf(book(front_pages=(tmp_path / "turned.pdf",)), layout("a4")), 2, 20)
    left, top, _, _ = image.convert("L").point(lambda level: 255 * (level < 128)).getbbox()
    assert f"{left > image.width / 2:d}{top > image.height / 2:d}" == corner


def test_a_damaged_or_locked_pdf_is_named(tmp_path):
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.4 and no more")
    writer = PdfWriter(clone_from=own_pdf(tmp_path / "plain.pdf", ["x"]))
    writer.encrypt("secret")
    writer.write(tmp_path / "locked.pdf")
    for name, cause in (("bad", "cannot read this as a PDF"), ("locked", "this PDF is encrypted")):
        with pytest.raises(InputError, match=rf"{name}\.pdf: {cause}"):
            pdf(book(back_pages=(tmp_path / f"{name}.pdf",)), layout("a4"))
