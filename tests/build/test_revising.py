import pytest

from puzzlebook._build.editions import puzzle_file
from puzzlebook._build.sections import make_sections
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._spec.loading import read_plan
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, records_in, write_spec

ONE, TWO = ZIP | {"title": "One", "count": 3}, ZIP | {"title": "Two", "count": 3}


def frozen(folder, *sections, **book):
    with open_context(Run(jobs=1, cache=False)) as context:
        made = make_sections(read_plan(write_spec(folder, *sections, **book)), context)
    (folder / "editions").mkdir()
    (folder / "editions" / "proof.jsonl").write_bytes(puzzle_file(made, folder))
    return records_in(folder / "editions" / "proof.jsonl")


def revised(folder, *flags, name="final"):
    status, out, err = puzzlebook("revise", "proof", name, folder / "book.yaml", *flags)
    assert status == 0, err
    return records_in(folder / "editions" / f"{name}.jsonl"), out


@pytest.mark.parametrize(
    "section",
    [
        ZIP | {"walls": 4, "message": ["ONE", "TWO"], "count": 2},
        GATED | {"count": 2, "holes": 0.1},
        {"kind": "gated", "method": "composed", "size": 6, "level": "medium", "count": 2},
        {"kind": "hidato", "shape": "heart", "name": ["A", "B"], "effort": "quick"},
    ],
)
def test_a_replacement_is_like_the_old_one_and_nothing_else_changes(tmp_path, section):
    before = frozen(tmp_path, section)
    write_spec(tmp_path, edition="editions/final.jsonl")
    after, out = revised(tmp_path, "--replace", 2)
    old, new = before.pop(1), after.pop(1)
    assert after == before
    assert f"{old['id']} by {new['id']}" in out
    assert old["id"] != new["id"]
    for key in ("kind", "rows", "cols", "holes", "level", "number", "name", "message", "section"):
        assert old.get(key) == new.get(key)
    assert len(old["walls"]) == len(new["walls"])


def test_a_replacement_respects_exclude(tmp_path):
    frozen(tmp_path, ONE)
    first, _ = revised(tmp_path, "--replace", 1)
    write_spec(tmp_path, ONE, exclude="editions/")
    assert revised(tmp_path, "--replace", 1, name="other")[0][0]["id"] != first[0]["id"]


def test_moving_and_dropping_renumber_and_say_so(tmp_path):
    before = [record["id"] for record in frozen(tmp_path, ONE, TWO)]
    after, out = revised(tmp_path, "--move", "6:1", "--drop", 4)
    assert [(r["number"], before.index(r["id"]) + 1, r["section"]) for r in after] == [
        (1, 6, "One"),
        (2, 1, "One"),
        (3, 2, "One"),
        (4, 3, "One"),
        (5, 5, "Two"),
    ]
    assert out.splitlines()[:3] == ["Moved 6 to 1, in One.", "Dropped 4.", "1–3 are now 2–4."]


def test_every_pupil_gets_a_replacement_of_their_own(tmp_path):
    before = frozen(tmp_path, ONE, pupils=["Ada", "Ben"])
    after, _ = revised(tmp_path, "--replace", 2)
    changed = [new for old, new in zip(before, after, strict=True) if old != new]
    assert [(r["number"], r["pupil"]) for r in changed] == [(2, "Ada"), (2, "Ben")]
    assert len({record["id"] for record in before + after}) == 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("proof final", "nothing to revise"),
        ("proof proof --drop 1", "choose another name, such as proof-2"),
        ("prof final --drop 1", "did you mean 'proof.jsonl'"),
        ("proof final --replace 4", "it has 1 to 3"),
        ("proof final --move 1:3 --drop 2", "run from 1 to 2"),
        ("proof final --move 1:2 --move 3:2", "the same place"),
        ("proof final --move 1", "two numbers"),
        ("proof final --drop 1 --replace 1", "also to be replaced"),
        ("proof final --drop 1 --drop 2 --drop 3", "no puzzle would be left"),
    ],
)
def test_a_bad_request_writes_nothing(tmp_path, arguments, cause):
    frozen(tmp_path, ONE)
    status, _, err = puzzlebook("revise", *arguments.split(), tmp_path / "book.yaml")
    assert (status, cause in err) == (2, True), err
    assert len(list((tmp_path / "editions").iterdir())) == 1


def test_a_taken_name_gets_one_that_is_free(tmp_path):
    spec = write_spec(tmp_path, ONE)
    assert puzzlebook("build", spec, "--jobs", 1).status == 0
    assert [puzzlebook("freeze", name, spec).status for name in ("a", "a-2")] == [0, 0]
    for name in ("a", "a-2"):
        status, _, err = puzzlebook("freeze", name, spec)
        assert status == 2 and err.endswith("such as a-3\n")


def test_a_copied_spec_is_told_that_its_edition_is_another_volumes(tmp_path):
    spec = write_spec(tmp_path, ONE)
    assert puzzlebook("build", spec, "--jobs", 1).status == 0
    assert puzzlebook("freeze", "proof", spec).status == 0
    revised(tmp_path, "--drop", 1)
    copy = tmp_path / "second.yaml"
    for volume in (1, 2):
        copy.write_text(f"title: T\nedition: editions/final.jsonl\nvolume: {volume}\n")
        status, _, err = puzzlebook("build", copy, "--jobs", 1)
        assert (status, "the puzzles of volume 1 (book.yaml)" in err) == (0, volume == 2)
