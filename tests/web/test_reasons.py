"""Hint's reasons, Watch and the checkerboard count, in the browser."""

import json
import re
from itertools import pairwise

import pytest

from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._kinds.samples import unique_puzzles
from puzzlebook._kinds.solving import graded
from puzzlebook._web.data import solve_data
from puzzlebook._web.page import render_page
from tests.support.web_books import GATED, NUMBRIX, PAIRS, ZIP, book_of, cells


def generated(kind, level):
    generator = kind_named(kind).generator
    return next(unique_puzzles(generator.small_recipe(kind, 6, level), "web"))


@pytest.fixture(scope="module")
def hard():
    return {kind: graded(generated(kind, "hard")) for kind in KINDS if kind != "maze"}


@pytest.fixture(scope="module")
def solves(hard):
    puzzles = (ZIP, GATED, NUMBRIX, PAIRS, *hard.values())
    return {puzzle: solve_data(puzzle, shipped_phrases("en"), "en") for puzzle in puzzles}


@pytest.fixture(scope="module")
def site(solves, tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "index.html"
    packed = json.dumps({puzzle.id: steps for puzzle, steps in solves.items()})
    path.write_text(render_page(book_of(solves), solves=packed), "utf-8")
    return path.as_uri()


@pytest.fixture
def player(visit, site):
    return visit(site)


def test_a_hint_gives_the_reason_first_and_then_the_step(player, solves):
    player.open(NUMBRIX)
    player.press("Hint")
    first = next(step for step in solves[NUMBRIX] if "placed" in step)
    assert first["text"] in player.note and player.written() == {}
    assert "".join(sorted(player.each(".axis"))) == "123ABCD"
    player.press("Hint")
    assert player.written() == {NUMBRIX.board.cells[cell]: n for cell, n in first["placed"]}
    assert not player.each(".axis")


def test_a_wrong_line_is_mended_before_any_reason(player):
    player.open(ZIP)
    player.drag(*cells("00 02 22"))
    player.press("Hint")
    assert "astray" in player.note and player.lines == [list(cells("00 01 02 03"))]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "maze"])
def test_reasons_alone_solve_a_hard_puzzle_and_show_a_hard_step(player, hard, solves, kind):
    player.open(hard[kind])
    notes = player.evaluate(
        """Array.from({length: 400}, () => {
            if (!document.querySelector(".won")) document.querySelector("[title=Hint]").click();
            return document.querySelector("#note").textContent;
        })"""
    )
    assert player.solved and not any(note.startswith("Here is") for note in notes)
    steps = [step for step in solves[hard[kind]] if step["level"] == 2]
    assert any(step["text"] in note for step in steps for note in notes)


def test_watch_is_limited_to_a_levels_rules_and_leaves_the_board_alone(player, hard, solves):
    puzzle = hard["hidato"]
    player.open(puzzle)
    player.press("Watch")
    assert player.each("dialog [aria-pressed]") == ["Easy", "Medium", "Hard"]
    assert "100%" in player.text(".share")
    player.press("Medium")
    steps = solves[puzzle]
    within = steps[: next(at for at, step in enumerate(steps) if step["level"] == 2)]
    placed = sum(len(step.get("placed", ())) for step in within)
    blanks = len(puzzle.board.cells) - len(puzzle.clues)
    assert re.search(r"\d+", player.text(".share"))[0] == str(100 * placed // blanks)
    player.evaluate("document.querySelector('input').focus()")
    player.keys("End")
    assert "no further" in player.text(".words") and len(player.each(".known text")) == placed
    player.press("Close")
    assert player.written() == {} and player.stored["puzzles"][puzzle.id]["hints"] == 1


def test_watch_plays_by_itself_until_it_is_paused(player, solves):
    player.fake("window.setTimeout = (next) => (window.next = next, 1); clearTimeout = () => 0;")
    player.open(PAIRS)
    player.press("Watch")
    for step in [step for step in solves[PAIRS] if "text" in step][:2]:
        assert step["text"] in player.text(".words")
        player.evaluate("next()")
    player.press("Pause")
    assert player.place_of("Play")


def test_a_numberlink_shows_its_checkerboard_count(player):
    player.open(PAIRS)
    player.press("Count")
    assert player.each("dialog p span")[1:3] == [
        "Cells: 6 dark, 6 light.",
        "Pairs: 1 dark, 1 light, 1 with one end of each.",
    ]
    assert player.each("dialog .dark", "e.getAttribute('d').split('Z').length - 1") == [6]


def test_a_book_without_hints_has_neither_watch_nor_count(visit, small_site):
    player = visit(small_site)
    player.open(PAIRS)
    assert player.each(".tool") == ["Cross", "Undo", "Redo", "Restart", "Hint"]


def test_the_solve_stops_where_answers_part(solves):
    (a,), (b,) = GATED.solution, GATED.other_solutions[0]
    index = GATED.board.index
    steps = [{frozenset(map(index.get, pair)) for pair in pairwise(line)} for line in (a, b)]
    drawn = {frozenset(link) for step in solves[GATED] for link in step.get("on", ())}
    assert drawn and drawn <= steps[0] & steps[1]
