"""Sheets that a group shares, and a term on boards that run out."""

from collections import defaultdict
from itertools import pairwise

import pytest
from pypdf import PdfReader

from tests.support.cli import puzzlebook
from tests.support.specs import ZIP, records_in, write_spec

GROUPS = {"Ada": "Otters", "Ben": "Foxes", "Cy": "otters", "Di": "Foxes", "Ed": "Otters"}
DAYS = [ZIP | {"title": day, "size": 5, "count": 2} for day in ("Monday", "Tuesday")]
TINY = {"kind": "numbrix", "size": "3x2", "level": "easy", "effort": "quick", "givens": "80%"}
"""There are eight such puzzles."""


@pytest.fixture
def build(tmp_path, monkeypatch):
    def build(*sections, groups=GROUPS, **keys):
        pupils = [{"name": name, "group": group} for name, group in groups.items()]
        usual = {"layouts": "a4-worksheet"} | ({"pupils": pupils} if pupils else {})
        write_spec(tmp_path, *sections, **usual | keys)
        outcome = puzzlebook("build", "--jobs", "1")
        assert outcome.status == 0, outcome.err
        return by_pupil(tmp_path / "output/book.jsonl"), outcome.err

    monkeypatch.chdir(tmp_path)
    return build


@pytest.fixture
def impatient(monkeypatch):
    """Eight puzzles are all met long before the usual number of repeats."""
    monkeypatch.setattr("puzzlebook._generate.repeats._MOST_REPEATS_IN_A_ROW", 80)


def by_pupil(path):
    sheets = defaultdict(list)
    for record in records_in(path):
        sheets[record.get("pupil")].append(record["id"])
    return sheets


def text_of(ending):
    pages = PdfReader(f"output/book-a4-worksheet{ending}.pdf").pages
    return [page.extract_text() for page in pages]


def test_a_group_shares_its_puzzles_and_one_entry_of_the_key(build):
    sheets, _ = build(*DAYS, sheets="group")
    assert sheets["Ada"] == sheets["Cy"] == sheets["Ed"] != sheets["Ben"] == sheets["Di"]
    assert [name in page for name, page in zip(GROUPS, text_of("")[::2], strict=True)] == [True] * 5
    key = " ".join(text_of("-solutions"))
    assert key.count("Monday") == 2 and "Otters · Tuesday" in key and "Ada" not in key


def test_the_key_names_the_pupils_who_have_no_group(build):
    build(DAYS[0], groups={"Ada": "Otters", "Ben": "", "Cy": ""}, sheets="group")
    assert "Ben, Cy · Monday" in " ".join(text_of("-solutions"))


def test_a_key_is_true_of_an_edition_whose_pupils_do_not_share(build):
    build(*DAYS)
    assert puzzlebook("freeze", "own").status == 0
    build(edition="editions/own.jsonl", sheets="group")
    key = " ".join(text_of("-solutions"))
    assert all(name in key for name in GROUPS)


def test_without_pupils_there_is_no_group(tmp_path):
    outcome = puzzlebook("build", write_spec(tmp_path, ZIP, sheets="group"))
    assert outcome.status == 2 and "book.yaml:2: sheets: group needs `pupils`" in outcome.err


@pytest.mark.usefixtures("without_pages")
def test_a_pupil_who_moves_changes_no_sheet_and_meets_nothing_twice(build):
    day, keys = ZIP | {"size": 4, "count": 4}, {"sheets": "group", "series": "weeks"}
    first, _ = build(day, seed=1, **keys)
    second, _ = build(day, seed=2, **keys)
    moved, _ = build(day, seed=2, groups=GROUPS | {"Ben": "Otters"}, **keys)
    assert moved == second | {"Ben": second["Ada"]}
    assert not set(first["Ben"]) & set(moved["Ben"])
    assert build(day, seed=1, **keys)[0] == first


@pytest.mark.usefixtures("without_pages")
def test_a_revised_puzzle_is_still_shared(build, tmp_path):
    before, _ = build(*DAYS, sheets="group")
    assert puzzlebook("freeze", "a").status == 0
    assert puzzlebook("revise", "a", "b", "--replace", "1").status == 0
    after = by_pupil(tmp_path / "editions/b.jsonl")
    assert before["Ada"] != after["Ada"] == after["Cy"] != after["Ben"]


@pytest.mark.usefixtures("impatient", "without_pages")
@pytest.mark.parametrize(
    ("who", "keys"),
    [
        ("Ada", {"groups": {"Ada": ""}}),
        ("Ada", {"groups": {"Ada": "Otters", "Cy": "Otters"}, "sheets": "group"}),
        (None, {"groups": {}}),
    ],
)
def test_when_the_boards_are_used_up_the_oldest_come_back(build, who, keys):
    weeks = [build(TINY | {"count": 3}, seed=n, series="weeks", **keys) for n in range(5)]
    given = [set(sheets[who]) for sheets, _ in weeks]
    every, last = set.union(*given), {}
    assert all(len(week) == 3 for week in given) and len(every) == 8
    for n, (week, (_, notices)) in enumerate(zip(given, weeks, strict=True)):
        again = week & last.keys()
        assert bool(again) == ("the oldest come back" in notices)
        if again:
            assert every <= week | last.keys()
            assert max(last[id_] for id_ in again) <= min(last[id_] for id_ in every - week)
        last |= dict.fromkeys(week, n)
    assert all(a != b for a, b in pairwise(given))
    assert build(TINY | {"count": 3}, seed=3, series="weeks", **keys)[0] == weeks[3][0]


def test_a_book_for_readers_never_repeats_an_earlier_volume(tmp_path):
    outcomes = [
        puzzlebook("build", write_spec(tmp_path, TINY | {"count": 3}, seed=n, series="weeks"))
        for n in range(3)
    ]
    assert outcomes[0].status == 0 and "too few different" in outcomes[-1].err
    assert outcomes[-1].status == 1


@pytest.mark.parametrize("sheets", ["pupil", "group"])
def test_an_old_week_keeps_the_groups_that_its_pupils_were_in(build, tmp_path, sheets):
    day = DAYS[0] | {"groups": {"Foxes": {"size": 4}, "Otters": {}}}
    before, _ = build(day, sheets=sheets, series="weeks")
    (week,) = (tmp_path / "weeks").glob("*.jsonl")
    after, _ = build(day, groups=GROUPS | {"Ada": "Foxes"}, sheets=sheets, edition=str(week))
    assert after == before
    groups = {each["pupil"]: each["group"] for each in records_in(tmp_path / "output/book.jsonl")}
    assert groups["Ada"].casefold() == "otters"
