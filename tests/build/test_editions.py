import json

import pytest

from puzzlebook._build import editions
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, contents_of, records_in, write_spec

FROZEN = "editions/first.jsonl"


def frozen(folder, *sections, **book):
    spec = write_spec(folder, *sections, **book)
    assert puzzlebook("build", spec).status == 0
    assert puzzlebook("freeze", "first", spec)[:2] == (0, f"edition: {FROZEN}\n")
    return folder / FROZEN


def rewrite(path, change):
    records = records_in(path)
    change(records)
    path.write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize(
    "book", [{"hints": True}, {"variants": 2, "layouts": "a4-worksheet"}], ids=["book", "class"]
)
def test_an_edition_gives_the_same_bytes_whatever_the_seed(tmp_path, book):
    frozen(tmp_path, GATED, ZIP, ZIP, seed="spring", **book)
    spec = write_spec(tmp_path, edition=FROZEN, **book)
    assert puzzlebook("build", spec, "-o", tmp_path / "again", "--no-cache").status == 0
    assert contents_of(tmp_path / "again") == contents_of(tmp_path / "output")


def test_sections_numbers_and_levels_come_from_the_file(tmp_path):
    path = frozen(tmp_path, ZIP)
    rewrite(path, lambda records: records[0].update(level="expert", number=40, section="Mended"))
    assert puzzlebook("build", write_spec(tmp_path, edition=FROZEN)).status == 0
    again = records_in(tmp_path / "output" / "book.jsonl")
    assert [(r["level"], r["number"], r["section"]) for r in again[:2]] == [
        ("expert", 40, "Mended"),
        ("easy", 2, "Line"),
    ]


def test_sections_beside_an_edition_bring_its_titles_into_another_language(tmp_path):
    sections = ZIP | {"count": 1}, ZIP | {"count": 1, "title": "First Steps"}
    frozen(tmp_path, *sections)
    spec = write_spec(tmp_path, *sections, edition=FROZEN, language="de")
    assert puzzlebook("build", spec).status == 0
    again = records_in(tmp_path / "output" / "book.jsonl")
    assert [record["section"] for record in again] == ["Linie", "First Steps"]


def without_inner_clues(records):
    first, *_, last = records[1]["clues"]
    records[1]["clues"] = [first, [*last[:2], 2]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda records: records[1].pop("number"), "not a frozen edition"),
        (lambda records: records[1].update(number=1), "the number 1 is also on line 1"),
        (lambda records: records.insert(1, records[0] | {"number": 9}), "is also on line 1"),
        (lambda records: records[1]["solution"][0].reverse(), "solution"),
        (without_inner_clues, "was changed"),
    ],
)
def test_a_spoilt_edition_is_refused(tmp_path, change, cause):
    rewrite(frozen(tmp_path, ZIP), change)
    status, _, err = puzzlebook("build", write_spec(tmp_path, edition=FROZEN))
    assert status == 2
    assert "first.jsonl:2: " in err
    assert cause in err


def test_freeze_never_overwrites(tmp_path):
    path = frozen(tmp_path, ZIP)
    before = path.read_bytes()
    spec = write_spec(tmp_path, GATED)
    puzzlebook("build", spec)
    assert puzzlebook("freeze", "first", spec).status == 2
    assert path.read_bytes() == before


def test_a_copied_isbn_is_to_be_changed_before_any_edition_is_deleted(tmp_path):
    isbn = "978-0-306-40615-7"
    puzzlebook("build", spec := write_spec(tmp_path, ZIP, isbn=isbn))
    puzzlebook("freeze", "one", spec)
    write_spec(tmp_path, ZIP, isbn=isbn, volume=2, exclude="editions/")
    assert "its own; change it or leave it empty" in puzzlebook("build", spec).err


def test_freeze_does_not_take_one_volume_for_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_spec(tmp_path, ZIP, seed=2).rename("second.yaml")
    write_spec(tmp_path, ZIP)
    puzzlebook("build")
    assert puzzlebook("freeze", "one").status == 0
    puzzlebook("build", "second.yaml")
    assert "`puzzlebook freeze two second.yaml`" in puzzlebook("freeze", "two").err
    assert "name comes first" in puzzlebook("freeze", "second.yaml").err
    assert "revise two NEW second.yaml`" in puzzlebook("freeze", "two", "second.yaml").err
    puzzlebook("freeze", "again", "book.yaml")
    saved = {path.stem: path.read_bytes() for path in (tmp_path / "editions").iterdir()}
    first, second = ((tmp_path / f"output/{n}.jsonl").read_bytes() for n in ("book", "second"))
    assert saved == {"one": first, "again": first, "two": second}


def test_freeze_needs_a_build_and_a_plain_name(tmp_path):
    spec = write_spec(tmp_path, ZIP)
    assert "no build to freeze" in puzzlebook("freeze", "first", spec).err
    assert "cannot name an edition" in puzzlebook("freeze", "../first", spec).err


@pytest.mark.parametrize(
    ("version", "seed", "is_kept"), [("next", 2, True), ("next", 1, False), (None, 2, False)]
)
def test_only_puzzles_that_a_new_generator_would_lose_are_kept(
    tmp_path, monkeypatch, version, seed, is_kept
):
    spec = write_spec(tmp_path, ZIP)
    puzzlebook("build", spec)
    old = (tmp_path / "output" / "book.jsonl").read_bytes()
    if version:
        monkeypatch.setattr(editions, "generator_version", lambda: version)
    err = puzzlebook("build", spec, "--seed", seed).err
    kept = list((tmp_path / "output").glob("book.old-*.jsonl"))
    assert [path.read_bytes() for path in kept] == [old] * is_kept
    assert all(path.name in err for path in kept)


def test_keys_that_an_edition_overrules_are_pointed_out(tmp_path):
    frozen(tmp_path, ZIP)
    spec = write_spec(tmp_path, edition=FROZEN, variants=3, exclude=FROZEN)
    status, _, err = puzzlebook("build", spec)
    assert status == 0
    assert "this one has 1" in err
    assert "holds 4 of these puzzles" in err


@pytest.mark.parametrize(
    "saved",
    [
        lambda records: json.dumps(records),
        lambda rs: "\n".join(json.dumps(r, indent=1) for r in rs),
    ],
    ids=["array", "pretty"],
)
def test_an_edition_keeps_sections_of_one_title_apart_however_it_is_saved(tmp_path, saved):
    path = frozen(tmp_path, ZIP, ZIP)
    path.write_text(saved(records_in(path)))
    assert [len(each.puzzles) for each in editions.read_edition(path, tmp_path)] == [4, 4]


def test_numbers_out_of_order_get_a_notice(tmp_path):
    rewrite(frozen(tmp_path, ZIP), list.reverse)
    status, _, err = puzzlebook("build", write_spec(tmp_path, edition=FROZEN))
    assert status == 0
    assert "out of order, with 3 after 4" in err


def test_an_edition_keeps_names_intros_and_pupils(tmp_path):
    (tmp_path / "one.md").write_text("Start *here*.")
    section = ZIP | {"intro": {"file": "one.md"}, "name": ["Bell", "Star"], "count": 2}
    path = frozen(tmp_path, section, pupils=["Ada", "Ben"])
    (tmp_path / "one.md").unlink()
    (kept,) = editions.read_edition(path, tmp_path)
    assert kept.intro.passages()[0].text == "Start here."
    assert len({(puzzle.name, puzzle.pupil) for puzzle in kept.puzzles}) == 4
    assert (
        puzzlebook("build", write_spec(tmp_path, edition=FROZEN), "-o", tmp_path / "again").status
        == 0
    )
    assert contents_of(tmp_path / "again") == contents_of(tmp_path / "output")


def test_sections_beside_an_edition_give_only_titles_and_intros(tmp_path):
    before = records_in(frozen(tmp_path, ZIP | {"title": "Frist"}, GATED))
    mended = ZIP | {"title": "First", "intro": "Begin here."}
    assert puzzlebook("build", write_spec(tmp_path, mended, GATED, edition=FROZEN)).status == 0
    after = records_in(tmp_path / "output" / "book.jsonl")
    assert [r["id"] for r in after] == [r["id"] for r in before]
    assert after[0]["section"] == "First" and "Begin here." in str(after[0]["intro"])
    for sections, cause in [
        ([ZIP], "it has 2 sections, and the spec 1"),
        ([GATED, ZIP], "kind: the edition's 'Frist' was made with zip, and this has gated"),
    ]:
        status, _, said = puzzlebook("build", write_spec(tmp_path, *sections, edition=FROZEN))
        assert status == 2 and cause in said
