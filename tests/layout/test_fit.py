import re

import pytest

from puzzlebook._layout.boards.footprints import Outline
from puzzlebook._layout.boxes import Diagram
from puzzlebook._layout.pages.fit import check_fit
from puzzlebook._model.values import MM
from puzzlebook.errors import InputError
from tests.support.pages import LAYOUT_NAMES, TABLET, book, boxes_of, layout, pages, snake, snakes


@pytest.mark.parametrize("name", LAYOUT_NAMES)
@pytest.mark.parametrize(
    ("kind", "grid", "coordinates"),
    [("zip", "square", None), ("zip", "square", True), ("hidato", "hex", None)],
)
def test_the_largest_size_named_fits_and_the_next_does_not(name, kind, grid, coordinates):
    setting = layout(name, hints=True, coordinates=coordinates)
    side = int(re.search(r"fits is (\d+)x", check_fit(setting, Outline(kind, grid, 50, 50)))[1])
    assert check_fit(setting, Outline(kind, grid, side, side)) is None
    assert check_fit(setting, Outline(kind, grid, side + 1, side + 1))
    made = book({"A": snakes(14 if setting.printer else 1, kind, side, grid=grid)})
    boards = [d for p in pages(made, setting) if p.role == "puzzles" for d in boxes_of(p, Diagram)]
    boards = [board for board in boards if board.view == "puzzle" and board.puzzle.number]
    assert all(board.coordinates for board in boards) or not coordinates
    assert min(board.cell for board in boards) >= setting.least_cell(kind) - 0.01


def test_the_least_cells():
    assert "cells of 6 mm: the largest size that fits is 13x13" in check_fit(
        layout(TABLET), Outline("zip", "square", 20, 20)
    )
    assert re.match(
        "an 11x11 .* of 7.5 mm", check_fit(layout(TABLET), Outline("numbrix", "square", 11, 11))
    )
    assert "cells of 12 mm" in check_fit(layout("a4-large-print"), Outline("zip", "square", 16, 16))
    assert check_fit(layout(TABLET, min_cell=4.5 * MM), Outline("zip", "square", 16, 16)) is None


def test_an_oblong_board_loses_only_what_it_must():
    assert "fits is 13x5" in check_fit(layout(TABLET), Outline("zip", "square", 5, 30))


def test_a_wide_board_fits_a_tablet_if_it_may_be_turned():
    assert check_fit(layout(TABLET), Outline("zip", "square", 5, 16)) is None
    assert check_fit(layout(TABLET), Outline("zip", "square", 5, 16, upright=True))
    assert pages(book({"A": [snake("zip", 5, 16)]}), layout(TABLET))


def test_per_page_counts_and_is_named():
    assert "lower the layout's `per_page`" in check_fit(
        layout("a4", per_page=6), Outline("zip", "square", 15, 15)
    )


def test_many_puzzles_widen_the_gutter():
    assert check_fit(layout("lulu-6x9"), Outline("zip", "square", 19, 19)) is None
    assert check_fit(layout("lulu-6x9"), Outline("zip", "square", 19, 19), count=200)


def test_laying_out_refuses_a_board_that_was_never_checked():
    with pytest.raises(InputError, match=r"puzzle 1: a 14x14 zip board .* 13x13"):
        pages(book({"A": snakes(1, size=14)}), layout(TABLET))


@pytest.mark.parametrize("name", [TABLET, "remarkable-2", "a4-large-print", "a4-worksheet"])
def test_too_many_solutions_to_a_page_are_known_before_generation(name):
    fault = check_fit(layout(name, solutions_per_page=36), Outline("hidato", "square", 9, 9))
    most = int(re.search(r"set `solutions_per_page` to (\d+) or less", fault)[1])
    setting = layout(name, solutions_per_page=most)
    assert check_fit(setting, Outline("hidato", "square", 9, 9)) is None
    assert pages(book({"A": snakes(most, "hidato", 9)}), setting)
    with pytest.raises(InputError, match="too small to read"):
        pages(book({"A": snakes(most + 1, "hidato", 9)}), layout(name, solutions_per_page=most + 1))


def test_solutions_that_are_not_printed_need_no_room():
    setting = layout(TABLET, solutions="none", solutions_per_page=36)
    assert check_fit(setting, Outline("zip", "square", 9, 9)) is None
