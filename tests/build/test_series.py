import json

from puzzlebook._formats.jsonl import dumps
from puzzlebook._spec.loading import load_spec
from tests.support.cli import puzzlebook
from tests.support.specs import (
    ZIP,
    contents_of,
    ids,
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


def test_ten_weeks_share_no_puzzle_and_an_old_one_is_built_again_the_same(tmp_path):
    spec = write_spec(tmp_path, TINY, series="weeks/", volume="auto")
    weeks = [week(spec, number) for number in range(1, 11)]
    saved = contents_of(tmp_path / "weeks")
    assert len({r["id"] for name in saved for r in records_in(tmp_path / "weeks" / name)}) == 50
    assert len({id_ for n in range(10) for id_ in ids(puzzles_of(TINY, seed=f"Week {n + 1}"))}) < 50
    assert week(spec, 3) == weeks[2]
    assert contents_of(tmp_path / "weeks") == saved
    assert [load_spec(spec, seed=f"Week {n}").volume for n in (3, 10, 99)] == [3, 10, 11]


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


def test_an_edition_is_the_volume_that_it_was_frozen_from(tmp_path):
    spec = write_spec(tmp_path, TINY, series="weeks")
    week(spec, 1)
    puzzlebook("freeze", "first", spec)
    assert "is not 'Week 1'" in puzzlebook("build", spec, "--seed", "week 1").err
    saved = contents_of(tmp_path / "weeks")
    write_spec(tmp_path, edition="editions/first.jsonl", series="weeks", volume="auto")
    assert load_spec(spec).volume == 1
    assert puzzlebook("build", spec).status == 0
    assert contents_of(tmp_path / "weeks") == saved
