"""Other people's files: each is read rightly, or refused with the cause."""

import json
from pathlib import Path

import pytest

import puzzlebook
from puzzlebook._formats.reader import parse_puzzles
from puzzlebook.errors import InputError
from tests.support.cli import puzzlebook as command
from tests.support.specs import write_spec

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text("utf-8"))
LOOSE = "https://puzz.link/p?numlin/3/3/g112g23g3"
NUMBRIX = "1 . .\n. 5 .\n. . 9"


def read(text, kind=None, grid="square"):
    return puzzlebook.parse_puzzles(text, kind=kind, grid=grid)


@pytest.mark.parametrize("ending", ["\n", " \r\n"])
@pytest.mark.parametrize("name", EXPECTED)
def test_a_file_that_was_misread_or_refused(name, ending):
    text = (INPUTS / name).read_text("utf-8").replace("\n", ending)
    status, out, err = command(
        "solve", "-", "--json", "--jobs", 1, *EXPECTED[name]["flags"], stdin=text
    )
    assert (status, err) == (0, "")
    assert [
        {"kind": r["kind"], "width": r["cols"], "height": r["rows"], "holes": len(r["holes"])}
        | {"clues": len(r["clues"]), "solutions": r["solution_count"]}
        for r in map(json.loads, out.splitlines())
    ] == EXPECTED[name]["puzzles"]


@pytest.mark.parametrize(
    "text",
    [
        "+-+-+-+\n|1| | |\n+-+-+-+\n| |5| |\n+-+-+-+\n| | |9|\n+-+-+-+",
        "╔═══╤═══╤═══╗\n║ 1 │   │   ║\n║   │ 5 │   ║\n║   │   │ 9 ║\n╚═══╧═══╧═══╝",
        "| 1 | - | - |\n|---|:-:|---|\n| - | 5 | - |\n| - | - | 9 |",
        "|1|_|_|\n|_|5|_|\n|_|_|9|",
        "grid = [\n  [1, None, None],\n  [None, 5, None],\n  [None, None, 9],\n]",
        '[["1", "", ""], ["", "5", ""], ["", "", "9"]]',
        "3\n1..\n.5.\n..9",
        "1 _ __\n__ 5 _\n_ _ 9",
        "1 . 0\n. 5 0\n0 . 9",
        f"{NUMBRIX}\n\n1 2 3\n6 5 4\n7 8 9",
    ],
)
def test_one_grid_in_many_forms(text):
    assert [puzzle.id for puzzle in read(text, "numbrix")] == [read(NUMBRIX, "numbrix")[0].id]


def test_lists_of_grids_and_sized_grids_hold_several():
    assert len(read("[[[1, 0], [0, 3]], [[0, 1], [3, 0]]]", "numbrix")) == 2
    assert [p.board.cols for p in read("3 2\nA.A\nB.B\n4 2\nA..A\nB..B\n0 0\n")] == [3, 4]


def test_titles_as_wide_as_their_grids_are_titles():
    entries = parse_puzzles("EASY\n\nA..A\nB..B\n\nHARD\nC..C\nD..D\nEFFE\n", "p")
    assert [(e.title, e.puzzle.board.rows) for e in entries] == [("EASY", 2), ("HARD", 3)]


def test_an_answer_is_checked_and_is_no_second_puzzle():
    (wrong,) = parse_puzzles(f"{NUMBRIX}\nSolution\n9 8 7\n4 5 6\n3 2 1", "p", "numbrix")
    assert wrong.fault == "disagrees with a given number"
    assert len(read("A.A\nB.B\n\nAAA\nBBB")) == 1


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?type=player&numlin/3/2/1g12g2",
        "https://puzz.link/p?arukone/3/2/1g12g2",
        "https://puzz.link/p?type=editor&pzprv3/numlin/2/3/1_._1_/2_._2_/0_0_/0_0_/0_0_0_",
        "http://pzv.jp/p.html?pzprv3/numlin/2/3/1%20.%201/2%20.%202",
        "pzprv3.1\nnumlin\n2\n3\n1 . 1\n2 . 2\n1 1\n0 0\n",
    ],
)
def test_the_forms_of_puzz_link(text):
    assert [puzzle.id for puzzle in read(text)] == [read("A.A\nB.B")[0].id]


def test_ascents_modes():
    (plain,) = read("3x3mO:1c5c9")
    assert plain.id == read(NUMBRIX, "numbrix")[0].id
    (hexagon,) = read("https://example.org/ascent.html#3x3mH:A1a2_7b4A")
    assert (hexagon.board.grid, len(hexagon.board.neighbours((1, 1)))) == ("hex", 6)
    (honeycomb,) = read("2x3mC:A1aA3a5aA")
    assert honeycomb.board == puzzlebook.Board(3, 2, "hex", diagonals=True)
    assert honeycomb.clues == {(0, 0): 1, (1, 0): 3, (2, 0): 5}


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (". _ 3\n_ 1 _\n. _ .", "hidato", "'.' and '_' could each be a blank or a hole"),
        ("1 . .\n . 5 .\n. . 9", "hidato", "read it with --grid hex"),
        ("+---+---+\n| 1 |   |\n+---+   +\n| 2 |   |\n+---+---+", "zip", "may be walls"),
        ("1,,,\n,,,\n2,,,\n,,,", "zip", "may or may not be cells"),
        (",,\n1,,\n6,,4", "numbrix", "a square board or a smaller one"),
        ("[[1, 0], [0, 3]", "numbrix", "not closed"),
        ("pzprv3\nnumlin\n2\n3\n1 . 1\n2 .", None, ":6: this row has 2 cells, not 3"),
        ("3x3mE:1c5c9", None, "Edges mode"),
        ("3x3mR:1c5c", None, "8 cells, not 9"),
    ],
)
def test_what_has_two_readings_or_none_is_refused(text, kind, cause):
    with pytest.raises(InputError, match=cause):
        read(text, kind)


def test_an_address_has_one_answer_for_the_command_the_api_and_from(tmp_path):
    told = json.loads(command("solve", LOOSE, "--json").out)
    (tmp_path / "one.txt").write_text(LOOSE)
    (printed,) = puzzlebook.build(write_spec(tmp_path, {"from": "one.txt"}), jobs=1).puzzles
    for found in (puzzlebook.solve(read(LOOSE)[0]), printed):
        assert (found.id, found.solution_count, found.fill) == (told["id"], 1, False)


def test_emoji_are_single_marks():
    (puzzle,) = read("⚫\ufe0f . .\n. . ⚪\ufe0f\n. . .")
    assert (puzzle.kind, puzzle.clues) == ("masyu", {(0, 0): 2, (1, 2): 1})
