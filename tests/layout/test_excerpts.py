from dataclasses import replace

import pytest

from puzzlebook._kinds.hints import with_hints
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.hint_pages import excerpt_for
from puzzlebook._model.steps import DEDUCTION_LEVELS, Facts, Step
from tests.support.lines import drawn
from tests.support.pages import snake


def test_an_excerpt_holds_all_that_a_step_touches_and_the_cells_around():
    step = Step(
        "two-exits",
        "easy",
        ((4, 4),),
        Facts(on=(((4, 4), (4, 5)),)),
        supposed=Facts(off=(((3, 4), (4, 4)),)),
        known=Facts(on=(((5, 3), (5, 4)),)),
    )
    assert excerpt_for(snake(rows=10), step) == (range(2, 7), range(2, 7))


def test_a_corner_gets_enough_of_the_board_to_be_found():
    step = Step("two-exits", "easy", ((9, 9),), Facts())
    assert excerpt_for(snake(rows=10), step) == (range(7, 10), range(7, 10))


def test_reasoning_about_numbers_shows_every_given():
    step = Step("one-cell", "easy", ((0, 1),), Facts(placed=(((0, 1), 2),)))
    assert excerpt_for(snake("numbrix", 10), step) is None


def test_nearly_all_of_a_board_is_shown_whole():
    assert excerpt_for(snake(rows=6), Step("two-exits", "easy", ((1, 1), (4, 3)), Facts())) is None


def only_what_is_shown(puzzle, excerpt):
    """The puzzle with its unseen walls gone, and its unseen clues moved to an island below."""
    board, seen = puzzle.board, set(excerpt.places)
    hidden = [cell for cell in puzzle.clues if cell not in seen]
    moved = {cell: (board.rows + 2 + 3 * i, 1) for i, cell in enumerate(hidden)}
    moat = {(board.rows, col) for col in range(board.cols)}
    widened = replace(
        board,
        rows=board.rows + 4 + 3 * len(hidden),
        holes=board.holes | moat,
        walls=frozenset(wall for wall in board.walls if seen.intersection(wall)),
    )
    clues = {moved.get(cell, cell): value for cell, value in puzzle.clues.items()}
    return Puzzle(kind=puzzle.kind, board=widened, clues=clues)


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
@pytest.mark.parametrize("kind", ["zip", "numberlink"])
def test_a_cropped_hint_follows_from_what_is_in_the_crop(kind, level):
    cropped = 0
    for puzzle in drawn(6, 8, kind=kind, level=level):
        for hint in with_hints(puzzle).hints:
            if excerpt := excerpt_for(puzzle, hint):
                cropped += 1
                assert kind_named(kind).solver.follows(
                    only_what_is_shown(puzzle, excerpt), hint.known, hint
                )
    assert cropped >= 4
