import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import puzzlebook
from tests.support.specs import GATED, ZIP, ids, puzzles_of, write_spec


def test_every_public_name_is_there_and_documented():
    assert all(getattr(puzzlebook, name).__doc__ for name in puzzlebook.__all__)
    assert not hasattr(puzzlebook, "read_plan")


def test_generate_takes_a_sections_keys():
    keys = {"size": 8, "count": 4, "gate_every": (3, 7), "filters": {"max_solutions": 2}}
    expected = puzzles_of(GATED | keys | {"gate_every": [3, 7]}, seed=5)
    assert puzzlebook.generate("gated", seed=5, **keys) == expected


def test_bad_input_raises_with_its_problems():
    with pytest.raises(puzzlebook.InputError) as caught:
        puzzlebook.generate("zip", size=2000, efort="quick")
    assert len(caught.value.problems) == 2


def test_build_returns_what_it_wrote(tmp_path):
    stages = set()
    built = puzzlebook.build(
        write_spec(tmp_path, ZIP), layouts=["letter"], progress=lambda stage, *_: stages.add(stage)
    )
    assert list(built.pdfs) == [tmp_path / "output" / "book-letter.pdf"]
    assert ids(puzzlebook.read_puzzles(built.puzzle_file)) == ids(built.puzzles)
    assert "Making puzzles" in stages


def test_what_is_written_reads_back_the_same(tmp_path):
    puzzles = puzzles_of(GATED, ZIP)
    puzzlebook.write_puzzles(puzzles, tmp_path / "saved.jsonl")
    assert puzzlebook.read_puzzles(tmp_path / "saved.jsonl") == puzzles


def test_solve_trusts_no_claim():
    (puzzle,) = puzzles_of(ZIP | {"count": 1})
    lying = replace(puzzle, solution=(puzzle.solution[0][::-1],), solution_count=9, level="expert")
    assert puzzlebook.solve(lying) == puzzle


def test_solve_counts_up_to_the_limit():
    (puzzle,) = puzzlebook.parse_puzzles("1 . .\n. . .\n. . 9", kind="numbrix")
    assert not puzzlebook.solve(puzzle, limit=1).count_exact
    whole = puzzlebook.solve(puzzle, limit=3)
    assert (whole.solution_count, whole.count_exact) == (2, True)


def test_solve_proves_by_counting_what_a_search_might_leave_unknown(monkeypatch):
    monkeypatch.delattr("puzzlebook._kinds.solving.counted")
    (puzzle,) = puzzlebook.parse_puzzles("1 . .\n. . .\n. 9 .", kind="numbrix")
    solved = puzzlebook.solve(puzzle)
    assert (solved.solution_count, solved.count_exact) == (0, True)


def test_a_text_grid_may_be_of_hexagons():
    (puzzle,) = puzzlebook.parse_puzzles("A.\n.A", grid="hex")
    assert puzzlebook.solve(puzzle).solution_count == 2
    with pytest.raises(puzzlebook.InputError, match="square or hex"):
        puzzlebook.parse_puzzles("A.\n.A", grid="round")


def test_writing_to_a_folder_is_a_plain_failure():
    with pytest.raises(puzzlebook.BuildError, match="a folder has that name"):
        puzzlebook.write_puzzles([], ".")


@pytest.mark.parametrize("kind", ["zip", "hidato", "numberlink"])
def test_threads_do_not_disturb_each_other(kind):
    def made_and_solved(seed):
        keys = {"size": 6, "level": "medium", "effort": "quick", "count": 8}
        puzzles = puzzlebook.generate(kind, seed=seed, jobs=1, **keys)
        return puzzles, [puzzlebook.solve(puzzle) for puzzle in puzzles]

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            together = list(threads.map(made_and_solved, range(4)))
    finally:
        sys.setswitchinterval(usual)
    assert together == list(map(made_and_solved, range(4)))
