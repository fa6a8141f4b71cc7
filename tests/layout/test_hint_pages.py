import re

import pytest

from puzzlebook._layout.boxes import Diagram
from tests.support.pages import TABLET, book, boxes_of, layout, pages, snakes, words

THREE_KINDS = {kind: snakes(50, kind) for kind in ("zip", "hidato", "numberlink")}


def of_role(laid, role):
    return [page for page in laid if page.role == role]


def test_150_puzzles_take_few_pages_and_each_points_to_its_two_lines():
    laid = pages(book(THREE_KINDS), layout("kdp-6x9", hints=True))
    lists = of_role(laid, "hints")
    assert len(lists) <= 8 and 3 <= len(of_role(laid, "lessons")) <= 6
    assert not any(boxes_of(page, Diagram) for page in lists)
    assert not any("Look closely" in words(page) and "Join" in words(page) for page in lists)
    pointed = [
        pair
        for page in of_role(laid, "puzzles")
        for pair in re.findall(r"Hints pp. (\d+), (\d+)", words(page))
    ]
    assert len(pointed) == 150
    for number, (look, step) in enumerate(pointed, 1):
        assert f" {number} Look closely at A1." in words(laid[int(look) - 1])
        assert f" {number} Join A1 to B1." in words(laid[int(step) - 1])


@pytest.mark.parametrize("name", ["kdp-6x9", "a4", "a4-worksheet", TABLET, "whiteboard"])
@pytest.mark.parametrize(
    ("hints", "coordinates", "wanted"),
    [(True, None, True), (False, None, False), (False, True, True), (True, False, False)],
)
def test_boards_carry_coordinates_where_there_are_hints(name, hints, coordinates, wanted):
    setting = layout(name, coordinates=coordinates).model_copy(update={"hints": hints})
    laid = of_role(pages(book({"A": snakes(24)}), setting), "puzzles")
    assert {board.coordinates > 0 for page in laid for board in boxes_of(page, Diagram)} == {wanted}


@pytest.mark.parametrize("name", ["kdp-6x9", "a4"])
def test_only_a_mixed_chapter_has_a_few_words_of_rule_with_each_puzzle(name):
    mixed = [*snakes(12, "hidato"), *snakes(12, "numbrix")]
    laid = pages(book({"Mixed": mixed, "Plain": snakes(12, "hidato")}), layout(name))
    text = " ".join(map(words, of_role(laid, "puzzles")))
    assert text.count("diagonals too") == text.count("across sides only") == 12


@pytest.mark.parametrize(
    ("name", "count", "wanted"), [("a4", 5, 6), (TABLET, 2, 12), (TABLET, 1, 24)]
)
def test_hints_per_page_is_the_most_on_a_page(name, count, wanted):
    laid = pages(book({"A": snakes(12)}), layout(name, hints=True, hints_per_page=count))
    assert len(of_role(laid, "hints")) == wanted
