"""What kinds may ask of the painters and the words: grid points, dots, walls alone and gaps."""

import click
import pytest

from puzzlebook._cli.solve.drawing import solution_drawing
from puzzlebook._formats.jsonl import from_record, to_record
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._puzzle.board import Board, sides_of
from puzzlebook._puzzle.turning import turned
from puzzlebook._teach.places import Places
from puzzlebook._teach.step_text import StepText
from tests.support.hints import in_full
from tests.support.looks import AROUND_TWO, GARDEN, PEN, STEP, registered


@pytest.fixture(autouse=True)
def _registered():
    with registered():
        yield


def test_no_link_between_points_crosses_a_gap_in_the_board():
    points = Board(1, 3, holes=frozenset([(0, 1)])).points
    assert len(points.cells) == 8
    assert points.neighbours((0, 1)) == [(0, 0), (1, 1)]


def test_a_loop_on_points_is_checked_stored_and_turned():
    assert PEN.answer(PEN.solution).links == AROUND_TWO
    assert broken_constraint(PEN, PEN.solution) is None
    assert broken_constraint(PEN, (((2, 3), (2, 4), (1, 4), (1, 3)),)) == "leaves the board"
    assert from_record(to_record(PEN)) == PEN
    upright = turned(PEN)
    assert upright.answer(upright.solution).links == set(sides_of((0, 1))) ^ set(sides_of((1, 1)))
    (hint,) = upright.hints
    assert upright.clues[hint.squares[0]] == upright.clues[hint.reason.squares[0][0]] == 3
    assert hint.conclusion.on == (((1, 2), (2, 2)),)


def test_points_and_links_are_named_as_corners_and_sides_of_squares():
    phrases = {**shipped_phrases("en"), "rule.three.why": "", "because.three": "{p} needs {a}."}
    told = in_full(StepText(PEN, phrases, "en"), STEP)
    assert told == "B1 needs the top right corner of B1. So draw the top side of B1."
    places = Places(PEN, phrases)
    assert places.place((2, 0)) == "the bottom left corner of A2"
    assert places.links(sorted(AROUND_TWO), about=[(0, 1)]) == [
        "the top, right and bottom of B1",
        "the top, left and bottom of A1",
    ]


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
        "║ S ║ · ║",
        "║ │",
        "║ ╰───E",
        "╚═══════",
    ]
