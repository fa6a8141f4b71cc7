"""Slitherlink: its rules against a SAT model, its readers, and what its puzzles are like."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from PIL import Image

import puzzlebook
from puzzlebook._formats.jsonl import dumps
from puzzlebook._kinds.checker import broken_constraint, puzzle_obstacle
from puzzlebook._kinds.registry import KINDS, shipped_phrases
from puzzlebook._puzzle.board import Board, sides_of
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Facts
from puzzlebook._teach.step_text import StepText
from tests.support.cli import puzzlebook as command
from tests.support.hints import in_full
from tests.support.slitherlink import sat_loops, typed
from tests.support.specs import write_spec

KIND = KINDS["slitherlink"]
SOLVER = KIND.solver
# Made by Loopy, as 5x4t0:3a22023f03a212a.
LOOPYS = "3.220 23... ...03 .212."


@cache
def made(level, count=6, size=8, **keys):
    keys = {"effort": "quick"} | keys
    return puzzlebook.generate("slitherlink", count=count, size=size, level=level, jobs=1, **keys)


def told(puzzle, step):
    return in_full(StepText(puzzle, shipped_phrases("en"), "en"), step)


def test_counts_and_steps_agree_with_a_sat_model_on_rough_boards():
    random, counts = Random(1), set()
    for _ in range(100):
        board = Board(3, 4, holes=frozenset(random.sample(Board(3, 4).cells, random.randint(0, 2))))
        cells = random.sample(board.cells, random.randint(2, 5))
        clues = {cell: random.choice([0, 1, 2, 2, 3, 3]) for cell in cells}
        puzzle = replace(typed("0"), board=board, clues=clues)
        loops = [puzzle.answer(each).links for each in sat_loops(puzzle, 6)]
        count = SOLVER.count(puzzle, 6)
        counts.add(len(loops))
        assert len(count.solutions) == len(loops) and (count.exact or len(loops) == 6)
        assert not (loops and puzzle_obstacle(puzzle))
        for step in SOLVER.steps(puzzle) if loops else ():
            for links in loops:
                assert links >= set(step.conclusion.on) and links.isdisjoint(step.conclusion.off)
    assert counts >= {0, 1, 2, 6}


def test_a_loop_may_go_round_just_two_threes():
    puzzle = typed(".... .33. .... 0..0")
    round_both = set(sides_of((1, 1))) ^ set(sides_of((1, 2)))
    assert round_both in [puzzle.answer(each).links for each in SOLVER.count(puzzle, 99).solutions]


def test_a_loop_that_would_leave_a_number_short_is_ruled_out_without_a_what_if():
    puzzle = typed("323.2. ...2.. .320.3 ...... ..210. 31..3.")
    assert SOLVER.grade(puzzle).level == "medium"


def test_a_board_full_of_threes_has_no_answer():
    count = SOLVER.count(typed(" ".join(["3" * 13] * 13)), 2)
    assert (count.solutions, count.exact) == ((), True)


@pytest.mark.parametrize(
    ("board", "rule", "ending"),
    [
        (".... .30. ....", "three-beside-zero", "0 at C2. So draw the top, left and bottom of B2."),
        (".... .3.. ..0. ....", "three-diagonal-zero", "So draw the right and bottom of B2."),
        ("3.. ... ...", "corner-three", "So draw the top and left of A1."),
        ("1.. ... ...", "corner-one", "So rule out the top and left of A1."),
        (
            "..... .3... ..2.. ...3. .....",
            "threes-diagonal",
            "So draw the right and bottom of D4 and the top and left of B2.",
        ),
    ],
)
def test_a_pattern_is_told_by_its_name(board, rule, ending):
    puzzle = typed(board)
    step = next(step for step in SOLVER.steps(puzzle) if step.rule == rule)
    assert told(puzzle, step).endswith(ending)


def test_every_rule_is_used_and_each_step_follows():
    used = set()
    for puzzle in (*made("hard"), *made("expert", 2)):
        known = Facts()
        for step in SOLVER.steps(puzzle):
            assert step.level == "easy" or SOLVER.follows(puzzle, known, step)
            if step.rule == "inside-outside":
                assert step.reason.counts[0] % 2 == len(step.conclusion.on)
            assert "{" not in told(puzzle, step)
            known += step.conclusion
            used.add(step.rule)
    assert used >= {rule.name for rule in SOLVER.rules if not rule.trivial}


def test_an_explanation_names_only_squares():
    (puzzle,) = made("hard", 1)
    story = command("solve", "-", "--explain", "--jobs", 1, stdin=dumps([puzzle])).out
    assert "draw the top side of r" in story and not re.search(r"r9c|c9|\d–r", story)


def test_a_shape_is_shaded_and_a_gap_between_dots_is_crossed(tmp_path):
    def picture(board):
        puzzlebook.write_puzzles([puzzlebook.solve(typed(board))], tmp_path / "p.jsonl")
        spec = write_spec(tmp_path, {"from": "p.jsonl"})
        out = tmp_path / board.replace(" ", "-")
        assert command("export", spec, "-o", out, "--format", "png", "--jobs", 1).status == 0
        with Image.open(min(out.glob("*1.png"))) as image:
            grey = image.convert("L")
        # The middle of the top row's upper edge is as high as the topmost dots.
        _, top, _, _ = grey.point(lambda shade: shade < 99).getbbox()
        edge = grey.crop((grey.width // 2 - 2, top, grey.width // 2 + 2, top + 20))
        return edge.getextrema()[0] < 99, grey.getpixel((grey.width * 3 // 7, grey.height * 3 // 4))

    crossed, shade = picture("3#3 2#2 222")
    assert crossed and 180 < shade < 250
    assert picture("212 101 212") == (False, 255)


def test_the_checker_names_a_wrong_number():
    loop = (((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)),)
    assert broken_constraint(typed("33 1."), loop) is None
    fault = "takes 1 of the sides of the 0 at row 2, column 1"
    assert broken_constraint(typed("33 0."), loop) == fault


@pytest.mark.parametrize(
    "text",
    [
        LOOPYS.replace(" ", "\n"),
        "3 - 2 2 0\n2 3 - - -\n- - - 0 3\n- 2 1 2 -",
        "3,,2,2,0\n2,3,,,\n,,,0,3\n,2,1,2,",
        "3 -1 2 2 0\n2 3 -1 -1 -1\n-1 -1 -1 0 3\n-1 2 1 2 -1",
        "5x4t0:3a22023f03a212a",
        "5x4t0de:3a22023f03a212a",
        "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#5x4t0:3a22023f03a212a",
        "https://puzz.link/p?slither/5/4/82202dj0821c",
        "pzprv3\nslither\n4\n5\n3 . 2 2 0\n2 3 . . .\n. . . 0 3\n. 2 1 2 .\n0 0 0 0 0\n",
    ],
)
def test_each_form_is_read_without_naming_the_kind(text):
    (puzzle,), expected = puzzlebook.parse_puzzles(text), typed(LOOPYS)
    assert (puzzle.kind, puzzle.board, puzzle.clues) == (KIND.name, expected.board, expected.clues)


@pytest.mark.parametrize("text", ["1 0 2\n3 0 0\n0 3 0\n1 0 2", "1.2\n3..\n.3.\n1.2"])
def test_pairs_of_small_numbers_are_still_a_numberlink(text):
    assert [puzzle.kind for puzzle in puzzlebook.parse_puzzles(text)] == ["numberlink"]


@pytest.mark.parametrize(
    "text", ["2 . 2 .\n. 0 . 2\n2 . . 1\n. 2 1 .", "2.2\n.1.\n2.1", "1.0\n...\n0.2"]
)
def test_a_grid_without_a_three_is_asked_for_its_kind(text):
    status, _, error = command("solve", "-", stdin=text)
    assert status == 2 and re.search(r"give its kind \(.*slitherlink", error)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3 . .\n. 4 .\n. . .", "<stdin>:2: the number at row 2, column 2 is 4, not 0, 1, 2 or 3"),
        ("3 . .\n. w .\n. . .", "'w' in column 2 is not 0, 1, 2, 3"),
        ("4x4t1:0_21e2a2d110a20b1b20b11a2c", "only Loopy's squares (t0)"),
        ("5x4t0:3a22", "the ID has 4 cells, but 5×4 is 20"),
        ("https://puzz.link/p?slither/5/4/822", "cut short: it has 4 of 20 cells"),
        ("https://puzz.link/p?slither/2/2/3.h", "a '?' clue"),
        ("https://puzz.link/p?slither/2/2/33h3", "more cells than its 2×2 board"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(text, cause):
    status, _, error = command("solve", "-", "--kind", "fences", stdin=text)
    assert status == 2 and cause in error


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_puzzles_have_a_long_loop_symmetric_numbers_and_a_way_in(level):
    puzzles = made(level, symmetry="rotate")
    for puzzle in puzzles:
        (loop,) = puzzle.solution
        assert len(loop) >= 0.75 * 81
        assert [(min(side), max(side)) for side in zip(*loop, strict=True)] == [(0, 8)] * 2
        assert {(7 - row, 7 - col) for row, col in puzzle.clues} == puzzle.clues.keys()
        first = next(step for step in SOLVER.steps(puzzle) if step.conclusion.on)
        assert first.level in ("easy", "medium")
    numbers = Counter(number for puzzle in puzzles for number in puzzle.clues.values())
    if level == "easy":
        assert all(0 in puzzle.clues.values() for puzzle in (*puzzles, *made(level, size=5)))
    else:
        assert numbers[0] / numbers.total() < 0.12
