import json
import re
import zlib
from base64 import b64decode
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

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


def test_pupils_and_their_groups_never_reach_the_page(tmp_path):
    (tmp_path / "class.csv").write_text("name,group\nZofia Quill,Otters\nYusuf Vex,Foxes\n")
    (tmp_path / "book.yaml").write_text(
        "title: T\nhints: true\npupils: class.csv\ngroups: {Otters: {size: 4}, Foxes: {size: 5}}\n"
        "sections: [{kind: numbrix, count: 1}]"
    )
    assert puzzlebook("web", tmp_path / "book.yaml", "--jobs", 1).status == 0
    page = (tmp_path / "output" / "index.html").read_text("utf-8")
    data = data_in(page)
    solves = zlib.decompress(b64decode(data["solves"])).decode()
    assert json.loads(solves).keys() == data["puzzles"].keys()
    assert sorted(record["rows"] for record in data["puzzles"].values()) == [4, 5]
    readable = re.sub(r"base64,[\w+/=]+", "", page.replace(data["solves"], solves))
    assert not re.search("Zofia|Quill|Yusuf|Vex|Otters|Foxes|pupil", readable)


@pytest.mark.parametrize(("language", "title"), [("ja", "一本の線"), ("ar", "خط واحد")])
def test_the_page_embeds_a_font_for_all_of_its_script(tmp_path, language, title):
    spec = f"title: {title}\nlanguage: {language}\nsections: [{{kind: zip, count: 1, size: 4}}]"
    (tmp_path / "book.yaml").write_text(spec, "utf-8")
    assert puzzlebook("web", tmp_path / "book.yaml", "--jobs", 1).status == 0
    page = (tmp_path / "output" / "index.html").read_text("utf-8")
    faces = re.findall(r"font-family: Text; font-weight: 400;.*?base64,([^)]+)", page)
    fonts = [TTFont(BytesIO(b64decode(face))) for face in faces]
    embedded = {chr(code) for font in fonts for code in font.getBestCmap()}
    words = title + "".join(data_in(page)["phrases"].values())
    assert set(filter(str.isalpha, words)) <= embedded
    # Arabic letters join only by the font's own substitutions.
    assert language != "ar" or all("GSUB" in font for font in fonts)


def test_a_damaged_picture_in_an_intro_is_named(tmp_path):
    (tmp_path / "cake.png").write_text("Not a picture")
    section = "{kind: zip, count: 1, size: 4, intro: '![](cake.png)'}"
    (tmp_path / "book.yaml").write_text(f"title: T\nsections: [{section}]")
    status, _, err = puzzlebook("web", tmp_path / "book.yaml", "--jobs", 1)
    assert status == 2 and "cake.png" in err and "cannot be read as a picture" in err


def test_daily_without_its_levels_names_its_line(tmp_path):
    (tmp_path / "book.yaml").write_text(BANK.replace("464", "2").replace("hard", "easy"))
    status, _, err = puzzlebook("web", tmp_path / "book.yaml")
    assert status == 2 and "book.yaml:3: " in err and "no hard" in err
    assert not (tmp_path / "output").exists()
