from dataclasses import replace

import pytest

from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.symmetry import partner_tables
from tests.support.lines import random_board, reversed_copy, turned_copies

LINE = Puzzle(kind="zip", board=Board(3, 4), clues={(0, 0): 1, (1, 1): 2, (2, 3): 3})


def test_turned_mirrored_and_reversed_copies_share_an_id():
    for seed in range(40):
        puzzle = random_board(seed)
        assert {copy.id for copy in [*turned_copies(puzzle), reversed_copy(puzzle)]} == {puzzle.id}


def test_any_real_difference_changes_the_id():
    step = frozenset([((0, 1), (0, 2))])
    others = [
        replace(LINE, kind="gated"),
        replace(LINE, links=step),
        replace(LINE, board=Board(3, 4, walls=step)),
        replace(LINE, board=Board(3, 4, "hex")),
        replace(LINE, board=Board(3, 4, holes=frozenset([(0, 3)]))),
        replace(LINE, clues={(0, 0): 2, (1, 1): 1, (2, 3): 3}),
    ]
    assert len({puzzle.id for puzzle in [LINE, *others]}) == 7


def test_the_names_of_pairs_do_not_count():
    def pairs(one, other):
        clues = {(0, 0): one, (0, 3): one, (1, 0): other, (2, 2): other}
        return Puzzle(kind="numberlink", board=Board(3, 4), clues=clues)

    assert pairs(1, 2).id == pairs(9, 4).id


def test_stored_ids_keep_their_meaning():
    assert LINE.id == "z85ead32b83"


@pytest.mark.parametrize(
    ("board", "axes"),
    [
        (Board(5, 5), [1, 2, 2]),
        (Board(4, 5), [1, 2, 0]),
        (Board(4, 4, "hex"), [1, 0, 0]),
        (Board(3, 3, "hex", frozenset([(0, 0), (2, 0)])), [1, 2, 4]),
    ],
)
def test_finds_the_symmetries_of_an_outline(board, axes):
    assert [len(partner_tables(board, s)) for s in ("rotate", "mirror", "diagonal")] == axes
