"""What kinds may ask of the painters and the words: grid points, dots, walls alone and gaps."""

import click
import pytest

from puzzlebook._cli._solve_drawing import solution_drawing
from puzzlebook._formats.jsonl import from_record, to_record
from puzzlebook._kinds.checker import DRAWABLE, broken_rule, one_line
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import KINDS, register, shipped_phrases
from puzzlebook._kinds.step_text import StepText
from puzzlebook._kinds.turning import turned
from puzzlebook._model.board import Board, corners_of, lines_of, sides_of
from puzzlebook._model.marks import GapMark, TextMark
from puzzlebook._model.steps import Facts, Reason, Step
from puzzlebook._puzzle.traits import Look


class Drawn(Kind):
    covers = "part"
    constraints = (*DRAWABLE, one_line)
    solver = generator = read_marks = None

    def check_clues(self, puzzle, names):
        pass


class Pen(Drawn):
    name = "pen"
    on_points = closed = True
    look = Look("dots")

    def clue_marks(self, puzzle, phrases):
        return [TextMark(cell, str(n)) for cell, n in sorted(puzzle.clues.items())]


class Garden(Drawn):
    name = "garden"
    look = Look("walls")

    def clue_marks(self, puzzle, phrases):
        return [GapMark((0, 0), (-1, 0)), GapMark((1, 1), (1, 2))]


AROUND_TWO = set(sides_of((0, 0))) ^ set(sides_of((0, 1)))
STEP = Step(
    "three",
    "easy",
    corners_of((0, 1)),
    Facts(on=(((0, 1), (0, 2)),)),
    reason=Reason("three", (((0, 2),),), squares=(((0, 1),),)),
    squares=((0, 1),),
)
PEN = Puzzle(
    kind="pen",
    board=Board(2, 3),
    clues={(0, 1): 3, (1, 2): 0},
    solution=lines_of(AROUND_TWO, closed=True),
    hints=(STEP,),
)
GARDEN = Puzzle(
    kind="garden",
    board=Board(2, 2, walls=frozenset([((0, 0), (0, 1))])),
    clues={(0, 0): 1, (1, 1): 2},
    solution=(((0, 0), (1, 0), (1, 1)),),
)


@pytest.fixture(autouse=True)
def _registered():
    register(Pen(), Garden())
    yield
    del KINDS["pen"], KINDS["garden"]
    register()


def test_no_link_between_points_crosses_a_gap_in_the_board():
    points = Board(1, 3, holes=frozenset([(0, 1)])).points
    assert len(points.cells) == 8
    assert points.neighbours((0, 1)) == [(0, 0), (1, 1)]


def test_a_loop_on_points_is_checked_stored_and_turned():
    assert PEN.answer(PEN.solution).links == AROUND_TWO
    assert broken_rule(PEN, PEN.solution) is None
    assert broken_rule(PEN, (((2, 3), (2, 4), (1, 4), (1, 3)),)) == "leaves the board"
    assert from_record(to_record(PEN)) == PEN
    upright = turned(PEN)
    assert upright.answer(upright.solution).links == set(sides_of((0, 1))) ^ set(sides_of((1, 1)))
    (hint,) = upright.hints
    assert upright.clues[hint.squares[0]] == upright.clues[hint.reason.squares[0][0]] == 3
    assert hint.conclusion.on == (((1, 2), (2, 2)),)


def test_a_square_is_named_by_its_corners():
    phrases = {**shipped_phrases("en"), "rule.three.why": "", "because.three": "{p} needs {a}."}
    assert StepText(PEN, phrases, "en").full(STEP) == "B1:C2 needs C1. So draw B1–C1."


def test_a_terminal_shows_numbers_between_points_and_gaps_in_walls():
    def drawn(puzzle):
        return click.unstyle(solution_drawing(puzzle)).split("\n")

    assert drawn(PEN) == [
        "  ╭───────╮   ·",
        "  │     3 │",
        "  ╰───────╯   ·",
        "            0",
        "  ·   ·   ·   ·",
    ]
    assert drawn(GARDEN) == [
        "    ╔═══╗",
        "║ • ║ · ║",
        "║ │",
        "║ ╰───•",
        "╚═══════",
    ]
