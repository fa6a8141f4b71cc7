import json

import pytest

from puzzlebook._formats.reader import parse_puzzles
from puzzlebook._generate.completing import _from_other_sides, completed
from puzzlebook._kinds.budget import USUAL
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import KINDS
from puzzlebook._kinds.solving import solved
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.structure import parts
from tests.kinds.test_conformance import SAT_MODELS
from tests.support.cli import puzzlebook
from tests.support.specs import records_in, write_spec

CORNERS = "1 . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . {}"
DRAFTS = {
    "gated": "S . . .\n. . 1 .\n. . . .\nE . . .",
    "zip": CORNERS.format(2),
    "hidato": CORNERS.format(25),
    "numbrix": CORNERS.format(25),
    "numberlink": "A . . . A\n. . . . .\n. . . . .\n. . . . .\nB . . B .",
    "masyu": ". . . . .\n. w . . .\n. . . . .\n. . . w .\n. . . . .",
    "slitherlink": "3 . . .\n. . . .\n. . . .\n. . . 2",
    "maze": "S . . .\n. . . .\n. . . .\n. . E .",
}


def read(text, kind=None):
    return parse_puzzles(text, "p", kind)[0].puzzle


def complete(text, *options):
    return puzzlebook("complete", "-", "--jobs", 1, *options, stdin=text)


@pytest.mark.parametrize("kind", KINDS)
def test_a_draft_keeps_its_clues_and_gets_one_solution(kind):
    draft, done = read(DRAFTS[kind], kind), complete(DRAFTS[kind], "--kind", kind)
    puzzle = read(done.out)
    assert solved(draft, 2).solution_count == 2
    assert draft.clues.items() <= puzzle.clues.items() or kind == "numberlink"
    assert len({(n, puzzle.clues[cell]) for cell, n in draft.clues.items()}) == len(
        set(draft.clues.values())
    )
    assert len(SAT_MODELS[KINDS[kind].folder.name](puzzle, 2)) == 1
    assert "# Added" in done.out
    assert f"level is {solved(puzzle, 2).level}" in done.out.replace("\n# ", " ")


def test_symmetry_is_kept_and_the_level_reached():
    for level in ("easy", "hard"):
        puzzle = completed(read(DRAFTS["hidato"], "hidato"), level).puzzle
        assert solved(puzzle, 2).level == level
        assert {(4 - r, 4 - c) for r, c in puzzle.clues} == puzzle.clues.keys()


@pytest.mark.parametrize("level", [None, "easy"])
@pytest.mark.parametrize("side", [5, 6])
def test_a_completed_maze_has_no_sealed_cells(side, level):
    draft = Puzzle(kind="maze", board=Board(side, side), clues={(0, 0): 1, (side - 1, side - 1): 2})
    maze = completed(draft, level).puzzle
    assert len(parts(maze.board)) == 1 and solved(maze, 2).solution_count == 1


def test_a_level_that_is_missed_is_not_claimed():
    done = complete("1 .\n. .", "--kind", "numbrix", "--level", "expert", "--json")
    assert json.loads(done.out)["level"] == "easy"
    assert "No way was found to make it expert" in done.err


def test_a_draft_without_a_solution_gets_the_reason_and_spoils_no_other():
    done = complete(f"1 . .\n. . .\n. . 2\n\nNext\n{DRAFTS['numbrix']}", "--kind", "numbrix")
    assert done.status == 1
    assert "<stdin>:1: this draft has no solution: 1 and 2 are 4 steps apart" in done.err
    assert read(done.out).board.rows == 5


def test_a_refused_draft_is_completed_and_printed(tmp_path):
    (tmp_path / "mine.txt").write_text(DRAFTS["zip"])
    spec = write_spec(tmp_path, {"from": "mine.txt", "kind": "zip"})
    assert "`puzzlebook complete`" in puzzlebook("build", spec, "--jobs", 1).err
    (tmp_path / "mine.txt").write_text(complete(DRAFTS["zip"], "--kind", "zip").out, "utf-8")
    assert puzzlebook("build", spec, "--jobs", 1).status == 0
    assert list(tmp_path.rglob("*.pdf"))
    assert records_in(next(tmp_path.rglob("*.jsonl")))[0]["solution_count"] == 1


def test_solutions_found_from_another_side_are_turned_back():
    draft = Puzzle(kind="zip", board=Board(rows=3, cols=4), clues={(0, 0): 1, (0, 3): 2})
    found = _from_other_sides(draft, USUAL)
    assert (found.board, found.clues) == (draft.board, draft.clues)
    assert found.other_solutions
    assert not any(broken_constraint(draft, s) for s in (found.solution, *found.other_solutions))
