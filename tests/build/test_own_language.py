"""A language that is not shipped, from `puzzlebook phrases` to the sheets."""

import re

import pytest
from pypdf import PdfReader

from puzzlebook._build.printing import layout_notices
from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.text.hyphens import hyphen_places
from puzzlebook._phrases import is_right_to_left
from puzzlebook.errors import InputError
from tests.support.cli import puzzlebook
from tests.support.specs import ZIP, parse_spec, spec_text, write_spec

SMALL = ZIP | {"size": 5, "count": 1}


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Translates part 1, in which every word becomes żż, and then makes the changes."""
    monkeypatch.chdir(tmp_path)
    first, rest = puzzlebook("phrases", "pl").out.split("Part 2", 1)
    first = re.sub(r'(?m)(?<=: ").*$', lambda m: re.sub(r"(?<![{\w])\w+", "żż", m[0]), first)

    def build(changes=None, sections=(SMALL,), command="build", **keys):
        text = f"{first}Part 2{rest}"
        for key, words in (changes or {}).items():
            text = re.sub(rf"(?m)^{key}: .*", f"{key}: {words}" * bool(words), text)
        (tmp_path / "polish.yaml").write_text(text, "utf-8")
        usual = {"language": "pl", "phrases": "polish.yaml", "layouts": ["a4-worksheet"]}
        write_spec(tmp_path, *sections, title="żż", **usual | keys)
        return puzzlebook(command)

    return build


def test_the_first_part_prints_sheets_of_every_kind_without_english(build, tmp_path):
    sections = [{"kind": kind, "count": 1, "effort": "quick", "size": 6} for kind in KINDS]
    outcome = build({"sheet.name": "Imię", "level.easy": "same"}, sections, variants=2)
    assert outcome.status == 0, outcome.err
    pages = (page for pdf in tmp_path.glob("output/*.pdf") for page in PdfReader(pdf).pages)
    words = set(re.findall(r"[^\W\d]{3,}", " ".join(page.extract_text() for page in pages)))
    assert words == {"Imię", "Easy"}


def test_a_printed_phrase_that_is_missing_or_still_english_is_named(build, tmp_path):
    outcome = build({"sheet.name": '"Name"', "rules.no-diagonals": "", "kind.maze.name": ""})
    assert outcome.status == 2 and not list(tmp_path.glob("output/*.pdf"))
    assert "polish.yaml:13: sheet.name: a4-worksheet prints 'Name'" in outcome.err
    assert "rules.no-diagonals: " in outcome.err and "maze" not in outcome.err
    assert "contents.title: a4 prints" in build(sections=[SMALL] * 2, layouts=["a4"]).err
    assert "the web page prints" in build(command="web").err
    assert "button.puzzle: " in build(command="export").err


@pytest.mark.parametrize(
    ("text", "cause"), [("Zestaw {numer}", "has no {numer}; use {number}"), ("Zestaw", "lacks {n")]
)
def test_a_wrong_placeholder_is_named_at_its_line(build, text, cause):
    assert f"polish.yaml:15: sheet.variant: {cause}" in build({"sheet.variant": text}).err


def test_the_file_and_the_language_need_each_other(build):
    assert "without `language`" in build(language=None).err
    with pytest.raises(InputError, match="puzzlebook phrases pl"):
        parse_spec(spec_text(SMALL, language="Polish"))


def test_only_shipped_translations_are_called_model_translated():
    keys = {"layouts": ["kdp-6x9"], "phrases": {"sheet.name": "x"}}
    for language, is_told in (("de", True), ("pl", False)):
        plan = parse_spec(spec_text(SMALL, language=language, **keys))
        assert bool(layout_notices(plan.book, plan.layouts[0])) == is_told


def test_direction_and_hyphens_follow_the_code():
    assert [each for each in ("he", "fa", "ur", "pl") if not is_right_to_left(each)] == ["pl"]
    assert hyphen_places("rozwiązanie", "pl") == (3, 6, 8)
    assert hyphen_places("asszonnyal", "hu") == hyphen_places("mwanafunzi", "sw") == ()


def test_an_unknown_language_is_not_blamed_on_its_translation():
    with pytest.raises(InputError, match="'sm' is no known language"):
        parse_spec(spec_text(ZIP, language="sm", phrases={"sheet.name": "Igoa"}))
