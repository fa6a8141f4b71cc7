import pytest

from puzzlebook._layout.boxes import Diagram, Text
from puzzlebook._layout.direction import in_reading_direction
from tests.support.pages import book, boxes_of, layout, pages, snakes


def first(role, name, ending="", **fields):
    made = book({"A": snakes(60, size=5)}, **fields)
    return next(page for page in pages(made, layout(name), ending) if role in (page.role, None))


def test_an_arabic_page_starts_at_the_right_and_its_boards_are_only_moved():
    english, arabic = (first("puzzles", "a4", language=each) for each in ("en", "ar"))
    one, two = boxes_of(arabic, Diagram)[:2]
    assert one.frame.x > two.frame.x
    assert one.origin == pytest.approx(one.frame[:2])
    assert one.puzzle == boxes_of(english, Diagram)[0].puzzle


def test_a_tablets_toolbar_stays_clear():
    tablet, page = layout("remarkable-2", toolbar="left"), first("puzzles", "remarkable-2")
    width = tablet.page_size[0]
    left, _, right, _ = tablet.margins(1, 1)
    frames = [box.frame for box in in_reading_direction(page, "ar", tablet, width).boxes]
    assert left > right
    assert all(left - 0.1 <= frame.x and frame.right <= width - right + 0.1 for frame in frames)


def test_the_barcodes_digits_keep_their_order():
    cover = first(None, "kdp-6x9", "-cover", language="ar", isbn="978-0-306-40615-7")
    digits = [box for box in boxes_of(cover, Text) if box.text.isdigit()]
    assert "".join(box.text for box in sorted(digits, key=lambda box: box.x)) == "9780306406157"
