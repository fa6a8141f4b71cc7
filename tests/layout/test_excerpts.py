from puzzlebook.layout.excerpts import excerpt_for
from puzzlebook.model.steps import Facts, Step
from tests.support.pages import snake


def test_an_excerpt_holds_all_that_a_step_touches_and_the_cells_around():
    step = Step(
        "sample",
        "easy",
        ((4, 4),),
        Facts(on=(((4, 4), (4, 5)),)),
        supposed=Facts(off=(((3, 4), (4, 4)),)),
        known=Facts(on=(((5, 3), (5, 4)),)),
    )
    assert excerpt_for(snake(rows=10), step) == (range(2, 7), range(2, 7))


def test_a_corner_gets_enough_of_the_board_to_be_found():
    step = Step("sample", "easy", ((9, 9),), Facts())
    assert excerpt_for(snake(rows=10), step) == (range(7, 10), range(7, 10))


def test_reasoning_about_numbers_shows_every_given():
    step = Step("sample", "easy", ((0, 1),), Facts(placed=(((0, 1), 2),)))
    assert excerpt_for(snake("numbrix", 10), step) is None


def test_nearly_all_of_a_board_is_shown_whole():
    assert excerpt_for(snake(rows=6), Step("sample", "easy", ((1, 1), (4, 3)), Facts())) is None
