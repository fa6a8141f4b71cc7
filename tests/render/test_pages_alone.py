"""A page drawn alone is the page of the whole file."""

import pytest

from puzzlebook._render.book import lay_out_book, render_document, render_pages
from puzzlebook._render.raster import page_image
from tests.render.test_finishing import own_pdf
from tests.support.pages import TABLET, book, fonts, layout, read, snakes

ONE_OF_EACH_STYLE = [TABLET, "a4-booklet", "lulu-6x9", "kdp-6x9", "letter-worksheet", "whiteboard"]


@pytest.mark.parametrize("name", ONE_OF_EACH_STYLE)
def test_every_page_is_the_same_alone_and_in_any_order(tmp_path, name):
    made = book(
        {"A": snakes(3, size=5), "B": snakes(9 if "6x9" in name else 1, "hidato", size=5)},
        front_pages=(own_pdf(tmp_path / "front.pdf", ["Foreword"]),),
    )
    changes = {"per_page": 1, "bleed": 9} if "6x9" in name else {}
    for document in lay_out_book(made, layout(name, hints=True, **changes), fonts()).values():
        whole = render_document(document, made, fonts())
        boxes = [page.trimbox for page in read(whole.data).pages]
        for number in range(whole.pages, 0, -1):
            alone = render_pages(document, made, fonts(), [number], imposed=True)
            assert [page.trimbox for page in read(alone).pages] == [boxes[number - 1]]
            assert page_image(alone, 1, 40) == page_image(whole.data, number, 40), number


def test_a_booklets_pages_can_be_had_in_reading_order():
    made = book({"A": snakes(4)})
    document = lay_out_book(made, layout("a4-booklet"), fonts())[""]
    first, second = read(render_pages(document, made, fonts(), [1, 3])).pages
    assert (first.mediabox.width, first.mediabox.height) == pytest.approx(document.size)
    assert "Contents" in second.extract_text()
