"""Finished PDFs, read back."""

from dataclasses import replace

import pytest
import zxingcpp
from PIL import Image

from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.boxes import Link
from puzzlebook._preflight import check_pdf
from puzzlebook._render.raster import page_image
from puzzlebook.errors import InputError
from tests.support.pages import (
    AWKWARD,
    TABLET,
    book,
    boxes_of,
    fonts,
    layout,
    pages,
    pdf,
    read,
    render_book,
    snakes,
)

ISBN = "978-0-306-40615-7"


def full_book():
    return book(
        {kind: snakes(3, kind, 5) for kind in KINDS},
        title=AWKWARD,
        author="A. Name",
        isbn=ISBN,
        web_url="https://example.org/b/",
    )


def first_puzzle_page(made, setting):
    return next(n for n, page in enumerate(pages(made, setting), 1) if page.role == "puzzles")


@pytest.mark.parametrize("name", [TABLET, "a4-booklet", "kdp-6x9"])
def test_the_same_book_gives_the_same_bytes_whatever_came_before(name):
    first = render_book(full_book(), layout(name), fonts())
    pdf(book(title="Ωμέγα"), layout("a4"))
    assert render_book(full_book(), layout(name), fonts()) == first


@pytest.mark.parametrize("name", ["a4", "a4-worksheet", "kdp-6x9"])
def test_users_text_copies_out_as_typed(name):
    reader = read(pdf(book(title=AWKWARD), layout(name)))
    assert AWKWARD in " ".join(reader.pages[0].extract_text().split())


def test_bookmarks_and_links_lead_straight_to_their_pages():
    made, setting = book({AWKWARD: snakes(2), "B": snakes(1)}), layout(TABLET)
    reader, laid_out = read(pdf(made, setting)), pages(made, setting)
    top = [item for item in reader.outline if not isinstance(item, list)]
    marks = [(item.title, reader.get_destination_page_number(item)) for item in top]
    assert [title for title, _ in marks[-3:]] == [AWKWARD, "B", "Solutions"]
    assert all(laid_out[index].bookmarks[0].title == title for title, index in marks)
    index = first_puzzle_page(made, setting) - 1
    links = [link.get_object()["/Dest"][0] for link in reader.pages[index]["/Annots"]]
    targets = [link.page for link in boxes_of(laid_out[index], Link)]
    assert targets and [reader.get_page_number(to.get_object()) + 1 for to in links] == targets


def test_a_printers_file_has_no_metadata_bookmarks_or_links():
    reader = read(pdf(book(), layout("lulu-6x9")))
    assert not reader.metadata
    assert not reader.outline
    assert not any("/Annots" in page for page in reader.pages)
    assert {tuple(page.trimbox) for page in reader.pages} == {(9, 9, 441, 657)}


@pytest.mark.parametrize("name", [TABLET, "a4-worksheet", "a4"])
def test_codes_decode_from_a_rendered_page(name):
    made = book({"A": snakes(4, size=5)}, web_url="https://example.org/one-line/")
    page = first_puzzle_page(made, layout(name))
    found = zxingcpp.read_barcodes(page_image(pdf(made, layout(name)), page, dpi=200))
    shown = made.puzzles[:1] if name == TABLET else made.puzzles
    assert {code.text for code in found} == {f"{made.web_url}#{puzzle.id}" for puzzle in shown}


@pytest.mark.parametrize("isbn", [ISBN, "0-306-40615-2"])
def test_the_barcode_decodes_from_the_cover(isbn):
    cover = pdf(book(isbn=isbn), layout("kdp-6x9"), "-cover")
    assert [code.text for code in zxingcpp.read_barcodes(page_image(cover, 1, 200))] == [
        "9780306406157"
    ]


@pytest.mark.parametrize(
    ("mode", "clear"), [("RGBA", (0, 0, 0, 0)), ("LA", (0, 0)), ("I;16", 65535)]
)
def test_a_cover_image_is_printed_without_transparency(tmp_path, mode, clear):
    Image.new(mode, (90, 40), clear).save(tmp_path / "art.png")
    setting = layout("kdp-6x9")
    cover = pdf(book(cover_image=tmp_path / "art.png"), setting, "-cover")
    image = page_image(cover, 1, 30)
    # A clear picture is a logo, and stands on the cover's own colour.
    corner = image.getpixel((image.width - 3, image.height - 3))
    assert corner == (image.getpixel((2, 2)) if "A" in mode else (255, 255, 255))
    assert [fault.rule for fault in check_pdf(cover, setting)] == ["resolution"]


@pytest.mark.parametrize("total", [86, 110])
@pytest.mark.parametrize("title", ["ONE LINE", "Ångström jäger"])
def test_spine_text_keeps_clear_of_the_folds(title, total):
    setting = layout("kdp-6x9", per_page=1, solutions="none")
    files = render_book(
        book({"A": snakes(total, size=3)}, title=title, author="Ýp"), setting, fonts()
    )
    assert check_pdf(files["-cover"].data, setting, interior_pages=files[""].pages) == []


def test_a_cover_image_that_is_no_picture_is_named(tmp_path):
    (tmp_path / "art.png").write_text("not a picture")
    with pytest.raises(InputError, match=r"art\.png: this file cannot be read as a picture"):
        pdf(book(cover_image=tmp_path / "art.png"), layout("a4"))


def test_phrases_override_any_text():
    made = book({"A": snakes(1, "gated")})
    made = replace(made, phrases={**made.phrases, "mark.start": "Go", "button.solution": "{x} & y"})
    text = (
        read(pdf(made, layout(TABLET)))
        .pages[first_puzzle_page(made, layout(TABLET)) - 1]
        .extract_text()
    )
    assert "Go" in text
    assert "{x} & y" in text
