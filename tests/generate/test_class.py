from collections import Counter, defaultdict

import pytest

from puzzlebook.errors import InputError
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, ids, puzzles_and_notices, puzzles_of, write_spec

NAMES = ["Ada", "Ben", "Cy", "Dee"]
GROUPS = {"Otters": {"size": 4}, "Foxes": {"size": 6, "level": "medium", "count": 3}}


def sheets(puzzles):
    found = defaultdict(list)
    for puzzle in puzzles:
        found[puzzle.pupil].append(puzzle.id)
    return dict(found)


def class_list(folder, *rows):
    (folder / "class.csv").write_text("\n".join(["name,group", *rows]))
    return str(folder / "class.csv")


@pytest.mark.parametrize("section", [ZIP, GATED | {"count": 2}])
def test_puzzles_follow_the_name_and_not_the_row(section):
    puzzles = puzzles_of(section, pupils=NAMES)
    before = sheets(puzzles)
    after = sheets(puzzles_of(section, pupils=["Dee", "Abe", "Ben", "Cy"]))
    assert all(after[name] == before[name] for name in NAMES[1:])
    assert sheets(puzzles_of(section, pupils=["Cy"])) == {"Cy": before["Cy"]}
    assert len(set(ids(puzzles))) == len(puzzles)
    assert len({(puzzle.number, puzzle.level) for puzzle in puzzles}) == section["count"]


def test_two_pupils_with_one_name_get_different_sheets():
    puzzles = puzzles_of(ZIP, pupils=["Sam", "Sam"])
    assert len(set(ids(puzzles))) == 8
    assert ids(puzzles)[:4] == ids(puzzles_of(ZIP, pupils=["Sam"]))


def test_a_pupils_puzzles_are_those_that_they_would_get_alone():
    section, names = ZIP | {"size": 4}, [f"Pupil {letter}" for letter in "ABCDEFGHIJ"]
    section["skip"] = ids(puzzles_of(section, pupils=names[:3]))[::2]
    alone = {name: ids(puzzles_of(section, pupils=[name])) for name in names}
    assert sheets(puzzles_of(section, pupils=names[::-1])) == alone
    given = {id_ for sheet in alone.values() for id_ in sheet}
    assert len(given) < 40 and given.isdisjoint(section["skip"])


@pytest.mark.parametrize("book", [{"variants": 28}, {"pupils": [f"P{n}" for n in range(14)]}])
def test_where_tiny_boards_run_out_copies_share_but_none_has_one_twice(book):
    puzzles, notices = puzzles_and_notices(*[ZIP | {"size": 3}] * 2, **book)
    assert len(set(ids(puzzles))) < len(puzzles) == 8 * book.get("variants", 14)
    assert max(Counter((puzzle.variant, puzzle.id) for puzzle in puzzles).values()) == 1
    assert sum("so some share" in notice for notice in notices) == ("variants" in book)


def test_groups_replace_the_keys_of_sections_and_of_parts(tmp_path):
    pupils = class_list(tmp_path, "Ada,otters", "Ben,Foxes", "Cy,")
    plain = ZIP | {"size": 5, "count": 1, "groups": {"Otters": {"kind": "numbrix"}}}
    mixed = {"mix": [ZIP | {"size": 5, "count": 1}]}
    puzzles, (notice,) = puzzles_and_notices(plain, mixed, pupils=pupils, groups=GROUPS)
    assert "class.csv:4: Cy has no group" in notice
    found = defaultdict(list)
    for p in puzzles:
        found[p.pupil].append((p.number, p.kind, p.board.cols, p.level))
    assert found == {
        "Ada": [(1, "numbrix", 4, "easy"), (2, "zip", 4, "easy")],
        "Ben": [(n, "zip", 6, "medium") for n in range(1, 7)],
        "Cy": [(1, "zip", 5, "easy"), (2, "zip", 5, "easy")],
    }


def test_an_unknown_group_is_an_error_with_its_row(tmp_path):
    with pytest.raises(InputError, match=r"class.csv:3: the group 'Foxs' .* mean 'Foxes'"):
        puzzles_of(ZIP, pupils=class_list(tmp_path, "Ada,Otters", "Ben,Foxs"), groups=GROUPS)


@pytest.mark.parametrize(
    ("row", "keys", "cause"),
    [("Ada,", {"size": 4}, "none has a group"), ("Ada,Otters", {"pairs": 4}, "no section can")],
)
def test_groups_that_would_change_nothing_are_refused(tmp_path, row, keys, cause):
    with pytest.raises(InputError, match=cause):
        puzzles_of(ZIP, pupils=class_list(tmp_path, row), groups={"Otters": keys})


def test_only_the_boards_that_pupils_get_must_suit_a_section(tmp_path):
    section = {"kind": "numbrix", "count": 1, "labels": "A-Z", "effort": "quick"}
    spec = write_spec(tmp_path, section, pupils="class.csv", groups={"Otters": {"size": 4}})
    class_list(tmp_path, "Ada,Otters")
    assert puzzlebook("build", spec).status == 0
    write_spec(tmp_path, section, pupils="class.csv", groups={"Otters": {"size": 6}})
    assert "(for the group Otters)" in puzzlebook("build", spec).err


def test_a_fault_in_a_group_has_the_groups_line(tmp_path):
    with pytest.raises(InputError, match=r"book.yaml:5: level: 'eazy'"):
        puzzles_of(
            ZIP, pupils=class_list(tmp_path, "Ada,Otters"), groups={"Otters": {"level": "eazy"}}
        )


@pytest.mark.parametrize(("layout", "is_noticed"), [("a4-worksheet", True), ("a4", False)])
def test_several_answers_on_a_worksheet_get_a_notice(tmp_path, layout, is_noticed):
    spec = write_spec(tmp_path, GATED | {"filters": {"min_solutions": 2}}, layouts=layout)
    assert ("`method: composed`" in puzzlebook("build", spec).err) == is_noticed
