from dataclasses import replace

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle

# a b c
# d e f
CELLS = dict(zip("abcdefg", [*Board(2, 3).cells, (2, 0)], strict=True))


def puzzle(kind, **clues):
    return Puzzle(kind=kind, board=Board(2, 3), clues={CELLS[c]: n for c, n in clues.items()})


ZIP = puzzle("zip", a=1, c=2, e=3, d=4)
PAIRS = puzzle("numberlink", a=1, c=1, d=2, f=2)
WALLED = replace(ZIP, board=Board(2, 3, walls=frozenset([((0, 0), (0, 1))])))


@pytest.mark.parametrize(
    ("board", "lines", "fault"),
    [
        (ZIP, "abcfed", None),
        (PAIRS, "abc fed", None),
        (puzzle("numbrix", c=3), "abcfed", None),
        (replace(puzzle("numberlink", a=1, c=1), fill=False), "abc", None),
        (ZIP, "abcfed ", "has an empty line"),
        (ZIP, "abcfedg", "leaves the board"),
        (ZIP, "abcfeda", "visits a cell twice"),
        (WALLED, "abcfed", "crosses a wall"),
        (ZIP, "abfced", "jumps between cells that do not touch"),
        (ZIP, "abcfe", "misses a clue"),
        (puzzle("gated", a=1, d=2), "abed", "leaves a cell empty"),
        (replace(ZIP, links=frozenset([((0, 1), (1, 1))])), "abcfed", "skips a given link"),
        (ZIP, "abc fed", "is more than one line"),
        (ZIP, "adebcf", "passes the numbers out of order"),
        (puzzle("zip", a=1, c=2), "abcfed", "does not run from the first number to the last"),
        (puzzle("numbrix", c=4), "abcfed", "disagrees with a given number"),
        (PAIRS, "abcfed", "has a line that does not run from one end to another"),
        (PAIRS, "abed cf", "joins different pairs"),
    ],
)
def test_names_the_rule_that_an_answer_breaks(board, lines, fault):
    answer = tuple(tuple(CELLS[name] for name in line) for line in lines.split(" "))
    assert broken_constraint(board, answer) == fault
