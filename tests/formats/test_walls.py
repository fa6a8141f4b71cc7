"""Typed grids with walls, and the boards that `solve` prints."""

from dataclasses import replace

import pytest

from puzzlebook._cli.solve.drawing import in_ascii
from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import parse_puzzles
from puzzlebook._kinds.registry import KINDS
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._teach.examples import example
from puzzlebook.errors import InputError
from tests.support.cli import puzzlebook
from tests.support.specs import records_in, write_spec

DOUBLE = """\
╔═══╤═══╤═══╗
║ 1 │   │   ║
╟═══┼───┼───╢
║   │   │   ║
╟───┼═══┼───╢
║   │   │ 2 ║
╚═══╧═══╧═══╝"""
PLAIN = """\
+---+---+---+
| 1 :   :   |
+---+...+...+
|   :   :   |
+...+---+...+
|   :   : 2 |
+---+---+---+"""
RULED = "+---+---+\n| 1 | . |\n+---+---+\n| . | . |\n+---+---+\n| . | 2 |\n+---+---+"
HASHES = PLAIN.replace("|", "#").replace(":", "|").replace("-", "#").replace(".", "-")
GAPS = PLAIN.replace(":", " ").replace(".", " ")


def printed(puzzles):
    return puzzlebook("solve", "-", "--jobs", 1, stdin=dumps(puzzles)).out


def ids_in(text, kind=None):
    return [entry.puzzle.id for entry in parse_puzzles(text, "p", kind)]


@pytest.mark.parametrize("box", [DOUBLE, PLAIN, HASHES, GAPS, f"No. 3\n{PLAIN}"])
def test_a_border_like_the_outer_one_is_a_wall(box):
    (entry,) = parse_puzzles(box, "p", "zip")
    assert entry.puzzle.board.walls == {((0, 0), (1, 0)), ((1, 1), (2, 1))}
    assert entry.puzzle.clues == {(0, 0): 1, (2, 2): 2}


@pytest.mark.parametrize(
    "text",
    [
        RULED.replace("|\n+---+---+", "|\n+===+===+", 1),
        "Mine: zip 2x3\n1 .\n. .\n2 .",
        "Mine: zip 2x3\n  1   .\n  .   .\n  2   .",
        f"Mine: zip 2x3\n{RULED}",
    ],
)
def test_plain_grids_gain_no_walls(text):
    assert parse_puzzles(text, "p", "zip")[0].puzzle.board == Board(3, 2)


def test_every_board_that_solve_prints_is_read_back():
    puzzles = [example(kind, "square") for kind in KINDS]
    puzzles += [example(name, "hex") for name, kind in KINDS.items() if not kind.closed]
    holed = Board(3, 3, holes=frozenset({(1, 1)}))
    puzzles += [
        Puzzle(kind="slitherlink", board=holed, clues={(0, 0): 2}),
        Puzzle(kind="numberlink", board=holed, clues={(0, 0): 1, (0, 2): 1}, fill=False),
        Puzzle(kind="hidato", board=holed, clues={(0, 0): 1}, links=frozenset({((0, 0), (0, 1))})),
        Puzzle(kind="zip", board=Board(2, 2), clues={(0, 0): 1, (1, 1): 2}),
    ]
    text = printed(puzzles)
    assert ids_in(text) == ids_in(in_ascii(text)) == [puzzle.id for puzzle in puzzles]


@pytest.mark.parametrize("kind", [name for name, kind in KINDS.items() if not kind.on_points])
def test_a_framed_board_needs_no_heading(kind):
    puzzle = example(kind, "square")
    assert ids_in("\n".join(printed([puzzle]).splitlines()[1:-1]), kind) == [puzzle.id]


def test_labels_are_not_taken_for_numbers():
    puzzle = Puzzle(kind="numbrix", board=Board(2, 2), clues={(0, 0): 1})
    with pytest.raises(InputError, match="shows labels"):
        ids_in(printed([replace(puzzle, labels=("2", "3", "4", "5"))]))


def test_a_box_with_walls_is_printed_and_one_with_a_mixed_outline_is_refused(tmp_path):
    (tmp_path / "mine.txt").write_text(DOUBLE, encoding="utf-8")
    spec = write_spec(tmp_path, {"from": "mine.txt", "kind": "zip"})
    assert puzzlebook("build", spec, "--jobs", 1).status == 0
    assert list(tmp_path.rglob("*.pdf"))
    assert len(records_in(next(tmp_path.rglob("*.jsonl")))[0]["walls"]) == 2
    (tmp_path / "mine.txt").write_text(DOUBLE.replace("╔═══", "╔───"), encoding="utf-8")
    assert "outer border" in puzzlebook("build", spec, "--jobs", 1).err


@pytest.mark.parametrize("box", [DOUBLE, PLAIN, HASHES])
def test_a_box_out_of_line_is_neither_dropped_nor_read_without_walls(box):
    rows = box.splitlines()
    rows[3] = rows[3].replace(" ", "  ", 1)
    with pytest.raises(InputError, match="p:12: the borders in this row do not line up"):
        ids_in("\n".join([PLAIN, "", *rows]), "zip")


def test_a_box_with_an_unknown_border_is_not_dropped():
    with pytest.raises(InputError, match="unknown sign"):
        ids_in(f"{PLAIN}\n\n{PLAIN.replace('+...+---+', '+...+___+')}", "zip")


def test_a_dotted_box_needs_no_walls():
    box = PLAIN.replace("+---+...+...+", "+...+...+...+").replace("+...+---+", "+...+...+")
    assert parse_puzzles(box, "p", "zip")[0].puzzle.board == Board(3, 3)


def test_edits_to_a_printed_board_are_read_or_refused():
    text = """\
Mine: numbrix 2×2
╔═══════════╗
║ [1]    ·  ║
║           ║
║  ·     ·  ║
╚═══════════╝"""
    (entry,) = parse_puzzles(text.replace("[1]  ", "[1] |"), "p")
    assert entry.puzzle.board.walls == {((0, 0), (0, 1))}
    with pytest.raises(InputError, match="column 2 in brackets"):
        ids_in(text.replace("·", "2", 1))
    with pytest.raises(InputError, match=r"p:3: .* line up"):
        ids_in(text.replace("[1]", " [1]"))


def test_diagonal_walls_are_not_lost():
    board = Board(2, 2, walls=frozenset({((0, 0), (1, 1))}))
    with pytest.raises(InputError, match="diagonal walls"):
        ids_in(printed([Puzzle(kind="hidato", board=board, clues={(0, 0): 1})]))
