import re

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Rectangle
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    IndirectObject,
    NameObject,
    TextStringObject,
)
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._preflight import check_pdf
from puzzlebook._render.book import pages_on_sides
from puzzlebook._render.finishing import joined
from puzzlebook._render.raster import page_image
from puzzlebook._runtime.seals import is_as_written
from puzzlebook.errors import InputError
from tests.support.pages import book, layout, pdf, read, snakes


def own_pdf(path, texts, size=(432, 648)):
    """Each page has its text, a link, and a black square at its top left."""
    font = "Vera"
    pdfmetrics.registerFont(TTFont(font, "Vera.ttf"))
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
    assert pages_on_sides(range(1, 5), 8, "en") == [8, 1, 2, 7, 6, 3, 4, 5]
    assert pages_on_sides([1, 4], 8, "ar") == [1, 8, 5, 4]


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
    data = pdf(
        book({"A": snakes(30, size=4)}, front_pages=(front,), back_pages=(back,)), layout(name)
    )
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
    image = page_image(with_front(tmp_path / "turned.pdf"), 2, 20)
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


def ink(data, page, left, top):
    """Whether the place, as shares of the page, is dark."""
    image = page_image(data, page, 30).convert("L")
    return image.getpixel((int(left * image.width), int(top * image.height))) < 128


def entries(**items):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in items.items()})


def with_front(path):
    return pdf(book({"A": snakes(1)}, front_pages=(path,)), layout("a4"))


def test_a_filled_field_prints(tmp_path):
    canvas = Canvas(str(tmp_path / "form.pdf"))
    canvas.acroForm.textfield(name="owner", value="Class Four", x=90, y=640, width=300, height=40)
    canvas.showPage()
    canvas.save()
    assert "Class Four" in read(with_front(tmp_path / "form.pdf")).pages[1].extract_text()


def test_a_drawn_note_prints_and_one_that_viewers_draw_themselves_is_refused(tmp_path):
    for name, note in (
        ("square", Rectangle((200, 200, 400, 600), interior_color="000000")),
        ("typed", FreeText(text="Hello", rect=(200, 200, 400, 600))),
    ):
        writer = PdfWriter(clone_from=own_pdf(tmp_path / "plain.pdf", [""], size=(595, 842)))
        writer.add_annotation(0, note)
        writer.write(tmp_path / f"{name}.pdf")
    assert ink(with_front(tmp_path / "square.pdf"), 2, 0.5, 0.5)
    with pytest.raises(InputError, match="page 1 has a typed note"):
        with_front(tmp_path / "typed.pdf")


@pytest.mark.parametrize(("state", "shown"), [("ON", True), ("OFF", False)])
def test_a_layer_prints_only_if_it_is_shown(tmp_path, state, shown):
    writer = PdfWriter(clone_from=own_pdf(tmp_path / "plain.pdf", ["Welcome"], size=(595, 842)))
    layer = writer._add_object(entries(Type=NameObject("/OCG"), Name=TextStringObject("Notes")))
    listed = entries(OCGs=ArrayObject([layer]), D=entries(**{state: ArrayObject([layer])}))
    writer.root_object[NameObject("/OCProperties")] = listed
    page, content = writer.pages[0], DecodedStreamObject()
    page["/Resources"][NameObject("/Properties")] = entries(Notes=layer)
    content.set_data(page.get_contents().get_data() + b"\n/OC /Notes BDC 90 300 400 300 re f EMC")
    page.replace_contents(content)
    writer.write(tmp_path / "layers.pdf")
    data = with_front(tmp_path / "layers.pdf")
    assert ink(data, 2, 0.5, 0.5) == shown
    assert "Welcome" in read(data).pages[1].extract_text()


def test_a_pdf_that_is_only_locked_against_editing_goes_in(tmp_path):
    writer = PdfWriter(clone_from=own_pdf(tmp_path / "plain.pdf", ["A word first"]))
    writer.encrypt("", "owner", algorithm="AES-256")
    writer.write(tmp_path / "locked.pdf")
    assert "A word first" in read(with_front(tmp_path / "locked.pdf")).pages[1].extract_text()


@pytest.mark.parametrize("damage", ["scrambled", "missing"])
def test_a_damaged_page_is_named_and_not_left_blank(tmp_path, damage):
    writer = PdfWriter(clone_from=own_pdf(tmp_path / "plain.pdf", ["One", "Two"]))
    if damage == "missing":
        writer.pages[1][NameObject("/Contents")] = IndirectObject(999, 0, writer)
    else:
        stream = writer.pages[1]["/Contents"]
        stream[NameObject("/Filter")], stream._data = (
            NameObject("/FlateDecode"),
            b"x\x9c" + bytes(9),
        )
    writer.write(tmp_path / "bad.pdf")
    with pytest.raises(InputError, match="page 2 is damaged"):
        with_front(tmp_path / "bad.pdf")


@pytest.mark.parametrize(("name", "own"), [("a4", 0), ("a4-booklet", 1), ("kdp-6x9", 0)])
def test_a_files_id_follows_its_content(tmp_path, name, own):
    front = (own_pdf(tmp_path / "front.pdf", ["Foreword"]),) * own
    books = (book({"A": snakes(n, size=4)}, front_pages=front) for n in (20, 20, 21))
    first, again, other = (pdf(each, layout(name)) for each in books)
    assert first == again
    assert read(first).trailer["/ID"][0] != read(other).trailer["/ID"][0]


@pytest.mark.parametrize("own", [0, 1])
def test_a_booklet_keeps_its_language_under_a_header_that_has_duplex(tmp_path, own):
    front = (own_pdf(tmp_path / "front.pdf", ["Vorwort"]),) * own
    reader = read(
        pdf(book({"A": snakes(1)}, language="de", front_pages=front), layout("a4-booklet"))
    )
    assert (reader.pdf_header, reader.root_object["/Lang"]) == ("%PDF-1.7", "de")
    assert isinstance(reader.metadata["/Trapped"], NameObject) and reader.metadata.title


def test_joined_files_give_the_same_bytes_every_time():
    data = pdf(book({"A": snakes(1)}), layout("a4-worksheet"))
    assert joined([data, data]) == joined([data, data])
    assert len(read(joined([data, data])).pages) == 2 * len(read(data).pages)


def test_another_programs_pdf_is_not_taken_for_one_of_ours(tmp_path):
    """Some write their ID as plain text."""
    data = own_pdf(tmp_path / "theirs.pdf", ["Mine"]).read_bytes()
    (tmp_path / "theirs.pdf").write_bytes(re.sub(rb"\[<\w+><\w+>\]", b"[(a) (b)]", data))
    assert not is_as_written(tmp_path / "theirs.pdf")
