from dataclasses import replace

from puzzlebook._layout.hints.cards import excerpts
from puzzlebook._puzzle.steps import Facts, Reason, Step
from puzzlebook._teach.migration import current_hints
from tests.support.pages import snake

STEP = Step(
    "needed-exit",
    "medium",
    ((4, 4),),
    Facts(on=(((4, 4), (4, 5)),)),
    reason=Reason("dead-end", (((3, 4),),)),
    chain=(Step("two-exits", "easy", (), Facts(on=(((5, 3), (5, 4)),)), reason=Reason("full")),),
)


def test_excerpts_shrink_from_the_whole_board_to_the_step_and_the_cells_around_it():
    whole, *_, least = excerpts(snake(rows=10), STEP)
    assert whole == (range(10), range(10))
    assert least == (range(2, 7), range(2, 7))


def test_a_hint_of_an_older_edition_shows_the_whole_board():
    puzzle = snake(rows=10, hints=(replace(STEP, reason=None),))
    assert len(list(excerpts(puzzle, *current_hints(puzzle)))) == 1
