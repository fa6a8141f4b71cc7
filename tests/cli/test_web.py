import json

from tests.support.cli import puzzlebook
from tests.support.web_books import data_in

BANK = """
title: Daily Line
daily: 2027-01-01
sections:
  - {kind: zip, count: 464, size: [5, 6, 7, 8], level: [easy, medium], effort: quick}
  - {kind: zip, count: 16, size: 8, level: hard, effort: quick}
"""


def test_a_bank_of_480_boards_is_one_file_of_at_most_400_kb(tmp_path):
    (tmp_path / "book.yaml").write_text(BANK)
    status, out, _ = puzzlebook("web", tmp_path / "book.yaml", "-o", tmp_path / "site")
    (page,) = (tmp_path / "site").iterdir()
    assert status == 0 and out.startswith(f"{page}  480 puzzles")
    assert page.name == "index.html" and page.stat().st_size <= 400_000
    data = data_in(page.read_text("utf-8"))
    assert len(data["puzzles"]) == 480
    assert [len(ids) for ids in data["daily"]["order"].values()] == [232, 232, 16]


def test_the_page_has_the_printed_puzzles_and_the_same_bytes_each_time(tmp_path):
    spec, page = tmp_path / "book.yaml", tmp_path / "output" / "index.html"
    spec.write_text("title: T\nsections: [{kind: zip, count: 4, size: 5, effort: quick}]")
    assert puzzlebook("build", spec).status == puzzlebook("web", spec).status == 0
    first = page.read_text("utf-8")
    printed = map(json.loads, page.with_name("book.jsonl").read_text("utf-8").splitlines())
    assert {record["id"]: (record["number"], sorted(record["clues"])) for record in printed} == {
        key: (record["number"], sorted(record["clues"]))
        for key, record in data_in(first)["puzzles"].items()
    }
    assert puzzlebook("web", spec, "--no-cache").status == 0
    assert page.read_text("utf-8") == first


def test_daily_without_its_levels_names_its_line(tmp_path):
    (tmp_path / "book.yaml").write_text(BANK.replace("464", "2").replace("hard", "easy"))
    status, _, err = puzzlebook("web", tmp_path / "book.yaml")
    assert status == 2 and "book.yaml:3: " in err and "no hard" in err
    assert not (tmp_path / "output").exists()
