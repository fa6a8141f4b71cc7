from dataclasses import replace

import pytest

from puzzlebook._formats.jsonl import dumps
from puzzlebook._runtime.context import Run
from puzzlebook.errors import BuildError, InputError
from tests.support.specs import GATED, ZIP, ids, puzzles_of

UNIQUE, TWO_SOLUTIONS, UNSOLVABLE = (
    "1 2 .\n. . .\n7 . 9\n",
    "1 . .\n. . .\n. . 9\n",
    "1 . .\n. . .\n. 9 .\n",
)


@pytest.fixture
def saved(tmp_path):
    def save(content, **keys):
        path = tmp_path / "saved.txt"
        path.write_text(content if isinstance(content, str) else dumps(content))
        return {"from": str(path), **keys}

    return save


def test_what_a_record_claims_is_worked_out_again(saved):
    own = puzzles_of(GATED, ZIP)
    claims = [replace(p, level="expert", score=0.0, solution_count=99, number=7) for p in own]
    again = puzzles_of(saved(claims, order="none"))
    facts = [
        [(p.id, p.level, p.score, p.solution_count, p.number) for p in ps] for ps in (own, again)
    ]
    assert facts[0] == facts[1]
    assert again[0].section == "Gates, Line"


def test_a_typed_grid_is_solved_and_graded(saved):
    (puzzle,) = puzzles_of(saved(UNIQUE, kind="numbrix"))
    assert puzzle.solution[0][:4] == ((0, 0), (0, 1), (0, 2), (1, 2))
    assert (puzzle.solution_count, puzzle.count_exact, puzzle.level) == (1, True, "easy")


def test_every_unprintable_puzzle_is_named_by_its_line(saved):
    with pytest.raises(InputError) as caught:
        puzzles_of(saved("\n".join([UNIQUE, TWO_SOLUTIONS, UNSOLVABLE]), kind="numbrix"))
    several, none = caught.value.problems
    assert (several.line, none.line) == (5, 9)
    assert "more than one solution" in several.message
    assert "no solution" in none.message


def test_max_solutions_allows_several(saved):
    (puzzle,) = puzzles_of(saved(TWO_SOLUTIONS, kind="numbrix", filters={"max_solutions": 5}))
    assert (puzzle.solution_count, puzzle.count_exact) == (2, True)


def test_a_wrong_stored_solution_is_refused(saved):
    (puzzle,) = puzzles_of(ZIP | {"count": 1})
    with pytest.raises(
        InputError, match=r"saved.txt:1: its solution passes the numbers out of order"
    ):
        puzzles_of(saved([replace(puzzle, solution=(puzzle.solution[0][::-1],))]))


def test_repeats_and_skipped_puzzles_are_left_out_with_a_notice(saved):
    own, notices = puzzles_of(ZIP), []
    section = saved(own + own[:1], skip=own[1].id)
    again = puzzles_of(section, run=Run(cache=False, notify=lambda each: notices.append(str(each))))
    assert ids(again) == ids([own[0], *own[2:]])
    assert "left out 2" in notices[0]


def test_count_takes_the_first_and_is_never_short(saved):
    own = puzzles_of(ZIP)
    assert ids(puzzles_of(saved(own, count=2))) == ids(own[:2])
    with pytest.raises(BuildError, match="gives 4 of the 5"):
        puzzles_of(saved(own, count=5))
    with pytest.raises(BuildError, match="left out 4 for max_clues"):
        puzzles_of(saved(own, filters={"max_clues": 2}))


def test_a_reprinted_puzzle_is_not_generated_again(saved):
    assert len(set(ids(puzzles_of(ZIP, saved(puzzles_of(ZIP)))))) == 8


def test_a_kind_takes_its_own_from_a_mixed_file(saved):
    own, notices = puzzles_of(GATED, ZIP), []
    run = Run(jobs=1, cache=False, notify=lambda each: notices.append(str(each)))
    assert ids(puzzles_of(saved(own, kind="zip"), run=run)) == ids(own[4:])
    assert "left out 4 for being of another kind" in notices[0]
    with pytest.raises(InputError, match="holds no hidato puzzle, only gated and zip"):
        puzzles_of(saved(own, kind="hidato"))


def test_the_books_solution_counts_reach_a_files_gated_puzzles_and_no_others(saved):
    unique, several = ({"filters": f} for f in ({"max_solutions": 1}, {"min_solutions": 2}))
    own = puzzles_of(GATED | unique, GATED | several, ZIP)
    assert set(ids(puzzles_of(saved(own), **several))) == set(ids(own[4:]))


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_exclude_bars_a_typed_grid_whose_kind_it_is_not_told(saved, grid):
    section = saved("1 2 3\n6 . 4\n7 8 9\n", kind="numbrix", grid=grid)
    assert len(puzzles_of(section)) == 1
    with pytest.raises(BuildError, match="excluded"):
        puzzles_of(section, exclude=section["from"])


@pytest.mark.parametrize(
    ("grid", "cause"),
    [("1 . .\n. . 12\n", "12 is out of range 1 to 6"), ("A.B\n..A\n", "lone end")],
)
def test_a_malformed_grid_to_exclude_names_its_own_fault(saved, grid, cause):
    with pytest.raises(InputError, match=cause):
        puzzles_of(ZIP, exclude=saved(grid)["from"])
