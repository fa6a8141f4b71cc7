import json
import shutil
import subprocess
import sys

import pytest

from puzzlebook._formats.jsonl import dumps
from puzzlebook._runtime.context import Run
from puzzlebook._spec.loading import read_plan
from tests.support.cli import puzzlebook
from tests.support.specs import (
    ZIP,
    contents_of,
    ids,
    load_book,
    puzzles_and_notices,
    puzzles_of,
    records_in,
    write_spec,
)

# So small that unrelated seeds would share puzzles.
TINY = ZIP | {"size": 4, "count": 5}


def week(spec, number):
    assert puzzlebook("build", spec, "--seed", f"Week {number}", "--jobs", 1).status == 0
    return contents_of(spec.parent / "output")


def volume_of(spec, seed=None):
    return load_book(read_plan(spec, seed=seed), run=Run(jobs=1)).volume


def built(spec, *flags):
    status, _, err = puzzlebook("build", spec, "--jobs", 1, *flags)
    assert status == 0, err
    return [record["id"] for record in records_in(spec.parent / "output" / f"{spec.stem}.jsonl")]


def saved_ids(folder):
    return {record["id"] for path in folder.glob("weeks/*") for record in records_in(path)}


def test_ten_weeks_share_no_puzzle_and_an_old_one_is_built_again_the_same(tmp_path):
    spec = write_spec(tmp_path, TINY, series="weeks/", volume="auto")
    weeks = [week(spec, number) for number in range(1, 11)]
    saved = contents_of(tmp_path / "weeks")
    assert len({r["id"] for name in saved for r in records_in(tmp_path / "weeks" / name)}) == 50
    assert len({id_ for n in range(10) for id_ in ids(puzzles_of(TINY, seed=f"Week {n + 1}"))}) < 50
    assert week(spec, 3) == weeks[2]
    assert contents_of(tmp_path / "weeks") == saved
    assert [volume_of(spec, f"Week {n}") for n in (3, 10, 99)] == [3, 10, 11]


@pytest.mark.usefixtures("without_pages")
def test_an_old_seed_with_more_puzzles_avoids_the_later_volumes(tmp_path):
    spec = write_spec(tmp_path, TINY | {"count": 15}, series="weeks")
    week(spec, 1), week(spec, 2)
    write_spec(tmp_path, TINY | {"count": 40}, series="weeks")
    assert "gave other puzzles before" in puzzlebook("build", spec, "--seed", "Week 1").err
    found = [record["id"] for path in (tmp_path / "weeks").iterdir() for record in records_in(path)]
    assert len(set(found)) == len(found) == 55


def test_a_failed_build_adds_nothing(tmp_path):
    spec = write_spec(tmp_path, TINY, series="weeks")
    (tmp_path / "output" / "book-a4.pdf").mkdir(parents=True)
    assert puzzlebook("build", spec).status == 1
    assert list(tmp_path.glob("weeks/*")) == []


@pytest.mark.usefixtures("without_pages")
def test_seeds_that_look_alike_or_like_paths_get_files_of_their_own(tmp_path):
    spec = write_spec(tmp_path, TINY | {"count": 1}, series="weeks")
    for seed in ("a b", "A/B", "../"):
        assert puzzlebook("build", spec, "--seed", seed).status == 0
    assert {records_in(p)[0]["seed"] for p in tmp_path.glob("weeks/*")} == {"a b", "A/B", "../"}


def test_exclude_takes_folders_and_globs(tmp_path):
    first = puzzles_of(ZIP)
    (tmp_path / "old" / "deeper").mkdir(parents=True)
    (tmp_path / "old" / "one.jsonl").write_text(dumps(first[:2]))
    (tmp_path / "old" / "deeper" / "two.jsonl").write_text(dumps(first[2:]))
    (tmp_path / "old" / "one.pdf").write_bytes(b"%PDF")
    for typed, kept in [("old", 0), ("old/*.jsonl", 2), ("*/*/", 2), ("**/t*.jsonl", 2)]:
        assert (
            len(set(ids(first)) & set(ids(puzzles_of(ZIP, exclude=f"{tmp_path}/{typed}")))) == kept
        )
    assert "has no puzzle files" in puzzles_and_notices(ZIP, exclude=f"{tmp_path}/*.jsonl")[1][0]
    flags = "--size", 6, "--level", "easy", "--count", 4, "--set", "effort=quick"
    out = puzzlebook("generate", "zip", *flags, "--exclude", tmp_path / "old").out
    assert len({json.loads(line)["id"] for line in out.splitlines()} - set(ids(first))) == 4


@pytest.mark.usefixtures("without_pages")
def test_an_edition_is_the_volume_that_it_was_frozen_from(tmp_path):
    spec = write_spec(tmp_path, TINY, series="weeks")
    week(spec, 1)
    puzzlebook("freeze", "first", spec)
    assert "is not 'Week 1'" in puzzlebook("build", spec, "--seed", "week 1").err
    saved = contents_of(tmp_path / "weeks")
    write_spec(tmp_path, edition="editions/first.jsonl", series="weeks", volume="auto")
    assert volume_of(spec) == 1
    assert puzzlebook("build", spec).status == 0
    assert contents_of(tmp_path / "weeks") == saved


@pytest.mark.usefixtures("without_pages")
def test_every_draft_is_kept_in_two_files_and_the_first_comes_again(tmp_path):
    drafts = [
        TINY | {"count": 2, "size": size, "walls": walls} for size in (4, 5) for walls in range(3)
    ]
    made = [built(write_spec(tmp_path, draft, series="weeks")) for draft in drafts]
    assert contents_of(tmp_path / "weeks").keys() == {"1.jsonl", "1.earlier.jsonl"}
    assert saved_ids(tmp_path) == {id_ for each in made for id_ in each}
    spec = write_spec(tmp_path, drafts[0], series="weeks")
    assert saved_ids(tmp_path).isdisjoint(built(spec, "--seed", 2))
    assert built(spec) == made[0]


@pytest.mark.usefixtures("without_pages")
def test_a_second_spec_is_another_volume_and_a_renamed_one_is_not(tmp_path):
    spec = write_spec(tmp_path, TINY, series="weeks", volume="auto")
    first, second = built(spec), shutil.copy(spec, tmp_path / "second.yaml")
    assert "is another spec's" in puzzlebook("build", second).err
    other = built(second)
    assert len(saved_ids(tmp_path)) == len({*first, *other}) == 10
    renamed = second.rename(tmp_path / "renamed.yaml")
    assert (built(spec), built(renamed)) == (first, other)
    assert (volume_of(spec), volume_of(renamed)) == (1, 2)


@pytest.mark.parametrize("shared", [0, 1, 2])
@pytest.mark.usefixtures("without_pages")
def test_an_edition_that_is_not_the_volume_is_one_of_its_own(tmp_path, shared):
    spec = write_spec(tmp_path, TINY, series="weeks")
    built(spec)
    before = contents_of(tmp_path / "weeks")
    best = records_in(tmp_path / "output" / "book.jsonl")[:shared]
    best += map(json.loads, dumps(puzzles_of(ZIP)[shared:2]).splitlines())
    (tmp_path / "best.jsonl").write_text("".join(json.dumps(each) + "\n" for each in best))
    write_spec(tmp_path, edition="best.jsonl", series="weeks", volume="auto")
    built(spec), built(spec)
    after = contents_of(tmp_path / "weeks")
    assert after.keys() == {"1.jsonl", "edition-best.jsonl"} and before.items() < after.items()
    assert volume_of(spec) == 2


def test_copies_in_the_folder_are_left_alone_and_change_nothing(tmp_path):
    spec, weeks = write_spec(tmp_path, TINY, series="weeks"), tmp_path / "weeks"
    first = week(spec, 1)
    shutil.copy(weeks / "week-1.jsonl", weeks / "a.jsonl")
    shutil.copy(tmp_path / "output" / "book.jsonl", weeks)
    before = contents_of(weeks)
    assert week(spec, 1) == first
    week(write_spec(tmp_path, ZIP, series="weeks"), 1)
    assert {name for name, old in before.items() if (weeks / name).read_bytes() != old} == {
        "week-1.jsonl"
    }


@pytest.mark.usefixtures("without_pages")
def test_a_volume_that_the_user_has_added_to_is_theirs(tmp_path):
    spec, path = write_spec(tmp_path, TINY, series="weeks"), tmp_path / "weeks" / "1.jsonl"
    first = built(spec)
    path.write_text(joined := path.read_text() + dumps(puzzles_of(ZIP)))
    assert built(spec) == first and path.read_text() == joined


def test_builds_at_once_take_turns(tmp_path):
    spec = write_spec(tmp_path, TINY | {"count": 15}, series="weeks")
    command = [sys.executable, "-m", "puzzlebook", "build", spec, "--jobs", "1"]
    runs = [subprocess.Popen([*command, "--seed", s, "-o", tmp_path / s]) for s in "abc"]
    assert [run.wait() for run in runs] == [0, 0, 0]
    numbers = [records_in(path)[0]["series_number"] for path in tmp_path.glob("weeks/*")]
    assert sorted(numbers) == [1, 2, 3] and len(saved_ids(tmp_path)) == 45


@pytest.mark.usefixtures("without_pages")
def test_a_pupil_who_changes_group_goes_on_through_a_file_and_a_joiner_starts_it(tmp_path):
    bank = puzzles_of(ZIP)
    (tmp_path / "bank.jsonl").write_text(dumps(bank))
    section = {"from": "bank.jsonl", "count": 2}
    built(write_spec(tmp_path, section, series="weeks", pupils=[{"name": "Ada", "group": "A"}]))
    pupils = [{"name": "ada", "group": "B"}, {"name": "Ben", "group": "B"}]
    second = built(write_spec(tmp_path, section, series="weeks", pupils=pupils, seed=2))
    assert [set(second[:2]), set(second[2:])] == [set(ids(bank[2:])), set(ids(bank[:2]))]


def test_a_volume_without_names_is_printed_again_with_the_class_list(tmp_path):
    keys = {"series": "weeks", "pupils": ["Zofia Quill", "Yusuf Vex"]}
    built(write_spec(tmp_path, TINY, **keys))
    pdf, saved = (tmp_path / "output" / "book-a4.pdf").read_bytes(), contents_of(tmp_path / "weeks")
    assert b"Zofia" not in saved["1.jsonl"]
    built(write_spec(tmp_path, edition="weeks/1.jsonl", **keys))
    assert (tmp_path / "output" / "book-a4.pdf").read_bytes() == pdf
    assert contents_of(tmp_path / "weeks") == saved


@pytest.mark.parametrize("keys", [{}, {"pupils": ["Ada", "Bo"], "layouts": "a4-worksheet"}])
def test_deleting_an_earlier_volume_does_not_change_a_later_one(tmp_path, keys):
    spec = write_spec(tmp_path, TINY | {"count": 15}, series="weeks", **keys)
    first, second = week(spec, 1), week(spec, 2)
    assert "passed_over" in (tmp_path / "weeks" / "week-2.jsonl").read_text()
    (tmp_path / "weeks" / "week-1.jsonl").unlink()
    assert week(spec, 2) == week(spec, 2) == second != first
