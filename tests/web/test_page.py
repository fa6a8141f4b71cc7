import re
from base64 import b64decode
from dataclasses import replace
from datetime import date
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont

from puzzlebook._phrases import LANGUAGES
from puzzlebook._render.typefaces.fonts import load_fonts
from puzzlebook._web.data import book_data, daily_fault
from puzzlebook._web.page import player_script, render_page
from tests.support.web_books import GATED, SMALL, UNCOUNTED, ZIP, book_of, data_in, walked


def test_puzzles_are_plain_json_under_their_ids():
    record = data_in(render_page(book_of()))["puzzles"][ZIP.id]
    assert record["walls"] == [[[0, 1], [1, 1]]] and record["clues"][0] == [0, 0, 1]
    assert [[walked(*walk) for walk in each] for each in record["answers"]] == [[*ZIP.solution]]


def test_the_page_knows_whether_it_holds_every_answer():
    records = book_data(book_of([GATED, UNCOUNTED]))["puzzles"]
    assert len(records[GATED.id]["answers"]) == 2
    assert "more_answers" not in records[GATED.id]
    assert records[UNCOUNTED.id]["more_answers"]
    unlisted = replace(GATED, other_solutions=())
    assert book_data(book_of([unlisted]))["puzzles"][GATED.id]["more_answers"]


def test_the_daily_shuffle_depends_on_the_bank_alone():
    first = date(2027, 1, 1)
    daily = book_data(book_of(daily=first))["daily"]
    assert daily == book_data(book_of(SMALL[::-1], daily=first, title="Other"))["daily"]
    easy = [puzzle.id for puzzle in SMALL if puzzle.level == "easy"]
    assert daily["order"]["easy"] != easy and sorted(daily["order"]["easy"]) == sorted(easy)


def test_no_level_stands_in_for_another():
    assert daily_fault(book_of([ZIP])) is None
    assert "no medium and no hard" in daily_fault(book_of([ZIP], daily=date(2027, 1, 1)))


def test_each_variant_is_listed_apart():
    book = book_of([replace(ZIP, variant=1), replace(GATED, variant=2)], variants=2)
    titles = [section["title"] for section in book_data(book)["sections"]]
    assert titles == ["Paths · Set 1", "Paths · Set 2"]


def test_clue_marks_are_the_kinds_own():
    data = data_in(render_page(book_of([GATED])))
    marks = data["puzzles"][GATED.id]["marks"]
    assert marks[::2] == [0, 4, 8]
    assert [data["shared"][look][:3] for look in marks[1::2]] == [
        ["RingMark", "S", "accent"],
        ["RingMark", "1", "ink"],
        ["RingMark", "E", "accent"],
    ]


def test_a_page_has_the_rules_of_its_own_kinds_once():
    assert render_page(book_of([ZIP, GATED])).count("function game(") == 1
    assert render_page(book_of()).count("function game(") == 3


def test_modules_follow_their_imports_and_keep_their_own_names(tmp_path):
    (tmp_path / "rules.js").write_text('import { b } from "./lib.js";\n// Why.\nconst a = b;\n')
    (tmp_path / "lib.js").write_text("/**\n * What.\n */\nconst a = 1;\nexport const b = a;\n")
    script = " ".join(player_script({"dots": tmp_path / "rules.js"}).split())
    assert script.startswith(
        "const modules = []; { const a = 1; const b = a; modules.push({ b }); } "
        "{ const { b } = modules[0]; const a = b; modules.push({ }); }"
    )
    assert script.endswith('.start({ "dots": modules[1].game });')


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_phrase_that_the_player_names(language):
    page = render_page(book_of(language=language))
    script = page.partition('<script type="module">')[2]
    named = set(re.findall(r'"((?:web|rules|mark)\.[\w.-]+)"', script))
    assert len(named) > 40 and named <= data_in(page)["phrases"].keys()
    assert f'<html lang="{language}" ' in page


def test_a_cut_down_font_keeps_its_weight_and_copyright_but_not_its_name():
    faces = load_fonts({"titles": "source-serif-4"}).faces
    files = {weight: [(f.path, 0, f.weight) for f in some] for weight, some in faces.items()}
    page = render_page(book_of(title="Zip 道"), files)
    weights = {}
    for packed in re.findall(r"data:font/woff;base64,([^)]+)", page):
        with TTFont(BytesIO(b64decode(packed))) as font:
            names = {record.nameID: str(record) for record in font["name"].names}
            assert "©" in names[0] and "fvar" not in font
            own = [name for number, name in names.items() if number not in (0, 7, 13, 14)]
            assert not re.search("Source|Noto", " ".join(own))
            assert "CFF " not in font or b"NotoSansCJK" not in font.reader["CFF "]
            weights.setdefault(names[1], font["OS/2"].usWeightClass)
    assert weights == {"Text400": 400, "Text600": 600, "Text900": 900, "Titles900": 700}
