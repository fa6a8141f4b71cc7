import json
import random
from importlib.resources import files

import pytest
from pypdf import PdfReader

from puzzlebook._spec.loading import read_plan
from tests.support.cli import puzzlebook
from tests.support.specs import make_quick


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("puzzlebook._presets.randbelow", random.Random(1).randrange)


@pytest.mark.parametrize(
    ("preset", "layout", "endings"),
    [
        ([], "a4", [""]),
        (["tablet"], "remarkable-2", [""]),
        (["Paperback"], "kdp-6x9", ["", "-cover"]),
    ],
    ids=["plain", "tablet", "paperback"],
)
def test_a_preset_builds_at_once(tmp_path, preset, layout, endings):
    assert puzzlebook("init", *preset).status == 0
    if preset:
        make_quick(tmp_path / "book.yaml")
    assert puzzlebook("build", "--jobs", 1).status == 0
    for ending in endings:
        outcome = puzzlebook("check", f"output/book-{layout}{ending}.pdf", "--layout", layout)
        assert outcome.status == 0, outcome.out


def test_the_classroom_preset_is_a_week_for_28_in_which_nobody_has_a_puzzle_twice(tmp_path):
    assert puzzlebook("init", "classroom").status == puzzlebook("build", "--jobs", 1).status == 0
    records = list(map(json.loads, (tmp_path / "output/book.jsonl").read_bytes().splitlines()))
    assert len({(r["pupil"], r["id"]) for r in records}) == len(records) == 28 * 5 * 4
    assert len(PdfReader("output/book-a4-worksheet.pdf").pages) == 28 * 5
    assert len(PdfReader("output/book-a4-worksheet-solutions.pdf").pages) <= 15
    assert len({record["pupil"] for record in records}) == 28
    assert {record["group"] for record in records} == {"Otters", "Foxes", "Owls"}


def test_the_classroom_preset_suits_a_group_with_small_boards(tmp_path):
    puzzlebook("init", "classroom")
    (tmp_path / "class.csv").write_text("Name,Group\nAda,Otters\n")
    spec = tmp_path / "book.yaml"
    spec.write_bytes(spec.read_bytes().replace(b"Otters: {size: 5", b"Otters: {size: 4"))
    assert puzzlebook("build", "--seed", 1, "--jobs", 1).status == 0
    records = (tmp_path / "output/book.jsonl").read_bytes().splitlines()
    assert {json.loads(record)["rows"] for record in records} == {4}


def test_each_new_spec_has_a_seed_of_its_own(tmp_path):
    for name in "ab":
        puzzlebook("init", "-o", f"{name}.yaml")
    assert len({"1", *(read_plan(tmp_path / f"{name}.yaml").seed for name in "ab")}) == 3


def test_a_class_list_that_is_there_is_kept(tmp_path):
    (tmp_path / "class.csv").write_text("mine")
    assert "is used as it is" in puzzlebook("init", "classroom").out
    assert (tmp_path / "class.csv").read_text() == "mine"


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "book.yaml").write_text("mine")
    status, _, err = puzzlebook("init", "tablet")
    assert status == 2 and "already exists" in err
    assert (tmp_path / "book.yaml").read_text() == "mine"
    status, out, _ = puzzlebook("init", "tablet", "-o", "my tablet.yaml")
    assert status == 0 and "puzzlebook build 'my tablet.yaml'" in out


def test_an_unknown_preset_lists_the_known(tmp_path):
    status, _, err = puzzlebook("init", "school")
    assert status == 2 and "classroom" in err
    assert not list(tmp_path.iterdir())


def test_the_paperback_has_the_authors_name_in_one_place():
    """A second one would go to print unseen, on the copyright page."""
    preset = files("puzzlebook._presets") / "paperback.yaml"
    assert preset.read_text(encoding="utf-8").count("Your Name") == 1
