import pytest

from puzzlebook._formats.jsonl import dumps
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook.errors import InputError
from tests.support.specs import ZIP, ids, puzzles_and_notices, puzzles_of

EASY = {"size": 5, "level": "easy", "effort": "quick"}
MIX = EASY | {"mix": [{"kind": "zip", "count": 3}, {"kind": "hidato", "count": 2, "size": 4}]}


def kinds(puzzles):
    return "".join(puzzle.kind[0] for puzzle in puzzles)


def test_parts_take_turns_each_from_easy_to_hard():
    puzzles = puzzles_of(MIX)
    assert kinds(puzzles) == "zhzhz"
    assert [puzzle.board.cols for puzzle in puzzles] == [5, 4, 5, 4, 5]
    assert [p.score for p in puzzles[::2]] == sorted(p.score for p in puzzles[::2])
    assert kinds(puzzles_of(MIX | {"order": "none"})) == "zzzhh"


def test_difficulty_goes_by_level_and_then_by_rank_within_the_kind(tmp_path):
    parts = [{"kind": "zip"}, {"kind": "hidato"}]
    section = EASY | {"mix": parts, "count": 4, "level": ["easy", "medium"], "order": "difficulty"}
    puzzles = puzzles_of(section)
    assert kinds(puzzles) == "zh" * 4
    assert [LEVELS.index(puzzle.level) for puzzle in puzzles] == [0] * 4 + [1] * 4
    (tmp_path / "saved.jsonl").write_text(dumps(puzzles))
    assert ids(puzzles_of({"from": str(tmp_path / "saved.jsonl")})) == ids(puzzles)


def test_a_key_beside_mix_reaches_only_the_parts_that_can_take_it(tmp_path):
    (tmp_path / "saved.jsonl").write_text(dumps(puzzles_of(ZIP | {"size": 5}, seed="other")))
    parts = [{"kind": "zip"}, {"kind": "gated"}, {"from": str(tmp_path / "saved.jsonl")}]
    puzzles = puzzles_of(EASY | {"mix": parts, "count": 1, "walls": 2, "symmetry": "rotate"})
    assert kinds(puzzles) == "zgz"
    assert [len(puzzle.board.walls) for puzzle in puzzles[:2]] == [2, 0]


def test_filters_beside_mix_combine_with_a_parts_and_solution_counts_reach_only_walks():
    parts = [{"kind": "zip"}, {"kind": "gated", "size": 8, "filters": {"max_solutions": 3}}]
    line, walk = puzzles_of(EASY | {"mix": parts, "count": 1, "filters": {"min_solutions": 3}})
    assert (line.solution_count, walk.solution_count) == (1, 3)


@pytest.mark.parametrize(("language", "joint"), [("de", ", "), ("ja", " · "), ("ar", " · ")])
def test_an_untitled_mix_lists_its_kinds_in_the_books_script(language, joint):
    assert len(puzzles_of(MIX, language=language)[0].section.split(joint)) == 2


def test_names_stay_with_their_shapes_through_ranking():
    shapes = [["####"] * 4, "###/###/###"]
    puzzles = puzzles_of({"kind": "numbrix", "name": ["Big", "Small"], "shape": shapes})
    assert {puzzle.name: len(puzzle.board.cells) for puzzle in puzzles} == {"Big": 16, "Small": 9}
    assert all(puzzle.upright for puzzle in puzzles)


def test_shapes_are_taken_in_rotation():
    section = EASY | {"kind": "hidato", "size": 7, "count": 4, "order": "none"}
    boards = [puzzle.board for puzzle in puzzles_of(section | {"shape": ["heart", "diamond"]})]
    assert boards[0] == boards[2] != boards[1] == boards[3]


def test_parts_go_through_one_list_of_messages_in_printed_order():
    parts = [{"kind": "zip"}, {"kind": "numberlink", "size": 6}, {"kind": "zip", "size": 6}]
    puzzles = puzzles_of(EASY | {"mix": parts, "count": 2, "message": ["ONE", "TWO", "SIX"]})
    assert [puzzle.message for puzzle in puzzles] == ["ONE", None, "TWO", "SIX", None, "ONE"]


def test_a_mixed_section_differs_for_each_variant():
    puzzles = puzzles_of(MIX, variants=3)
    assert kinds(puzzles) == "zhzhz" * 3
    assert len(set(ids(puzzles))) == 15


def test_from_takes_level_and_size_as_filters_and_skips_in_place(tmp_path):
    saved = puzzles_of(ZIP | {"size": [5, 6], "level": ["easy", "medium"], "count": 16})
    (tmp_path / "saved.jsonl").write_text(dumps(saved))
    section = {"from": str(tmp_path / "saved.jsonl"), "level": "medium", "size": 5}
    puzzles, (notice,) = puzzles_and_notices(section)
    assert [(p.level, p.board.cols) for p in puzzles] == [("medium", 5)] * 4
    assert "8 for being of another size, 4 for being of another level" in notice
    first, second, third, spare = ids(puzzles)
    assert ids(puzzles_of(section | {"count": 3, "skip": first})) == [spare, second, third]


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"mix": []}, "should have from 1 to"),
        ({"mix": ["zip"]}, "should be keys with values"),
        ({"mix": [{"kind": "zip", "sise": 5}]}, "book.yaml:5: unknown key 'sise'"),
        ({"mix": [{"kind": "zip", "title": "A"}]}, "book.yaml:5: title: belongs beside `mix`"),
        ({"mix": [{"count": 2}]}, "needs a `kind`"),
        ({"mix": [{"kind": "hidato"}], "walls": 3}, "book.yaml:5: walls: no part"),
        ({"mix": [{"kind": "hidato", "walls": 3}]}, "applies only to zip"),
        ({"kind": "zip", "name": "A", "count": 2}, "1 name for 2 puzzles"),
        ({"kind": "zip", "shape": ["heart", "stat"]}, "did you mean 'star'"),
    ],
)
def test_a_fault_is_named_with_its_line(section, cause):
    with pytest.raises(InputError) as caught:
        puzzles_of(section)
    assert cause in str(caught.value)
