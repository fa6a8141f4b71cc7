"""`reprint`: a lost sheet, exactly as it was built."""

import pytest
from pypdf import PdfReader

from puzzlebook._render.raster import page_image
from tests.support.cli import puzzlebook
from tests.support.specs import ZIP, contents_of, write_spec

CLASS = ["Ada Ng", "Ada Roy", "Sam Lee"]
DAYS = [ZIP | {"title": day, "size": 5, "count": 2} for day in ("Monday", "Tuesday")]


@pytest.fixture
def edit(tmp_path, monkeypatch):
    def edit(**keys):
        usual = {"pupils": CLASS, "layouts": ["a4-worksheet", "whiteboard"], "collate": "day"}
        write_spec(tmp_path, *DAYS, **usual | keys)

    monkeypatch.chdir(tmp_path)
    edit()
    assert puzzlebook("build").status == 0
    return edit


def assert_reprinted(folder, pages):
    old, new = (folder / f"output/book-a4-worksheet{end}.pdf" for end in ("", "-reprint"))
    for place, page in enumerate(pages, 1):
        assert page_image(new.read_bytes(), place, 50) == page_image(old.read_bytes(), page, 50)
    (key,) = PdfReader(new).pages[len(pages) :]
    return key.extract_text()


def test_a_lost_sheet_comes_with_its_answers_and_no_other_file_changes(edit, tmp_path, monkeypatch):
    before = contents_of(tmp_path / "output")
    monkeypatch.delattr("puzzlebook._build.sections.select")
    outcome = puzzlebook("reprint", "--pupil", "sam  LEE", "--section", "tuesday")
    assert (outcome.status, outcome.err) == (0, "")
    key = assert_reprinted(tmp_path, [6])
    assert "Sam Lee · Tuesday" in key and "Ada" not in key and "Monday" not in key
    after = contents_of(tmp_path / "output")
    assert after.pop("book-a4-worksheet-reprint.pdf") and after == before


def test_a_joiner_is_not_told_to_build_an_edition_again(edit):
    assert puzzlebook("freeze", "week").status == 0
    edit(pupils=[*CLASS, "Zoe Hart"], edition="editions/week.jsonl")
    outcome = puzzlebook("reprint", "--pupil", "Zoe Hart")
    assert outcome.status == 2 and "has no sheets in this edition" in outcome.err


def test_a_joiner_gets_their_week_once_it_is_built(edit, tmp_path):
    edit(pupils=[*CLASS, "Zoe Hart"])
    outcome = puzzlebook("reprint", "--pupil", "Zoe Hart")
    assert outcome.status == 2 and "joined after the last build" in outcome.err
    assert puzzlebook("build").status == puzzlebook("reprint", "--pupil", "Zoe Hart").status == 0
    assert_reprinted(tmp_path, [4, 8])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--pupil", "Ada"], "did you mean 'Ada Ng' or 'Ada Roy'?"),
        (["--pupil", "Sma Lea"], "did you mean 'Sam Lee'"),
        (["--section", "Mondy"], "did you mean 'Monday'"),
        ([], "say which sheets"),
    ],
)
def test_a_slip_gets_the_nearest_names(edit, flags, cause):
    outcome = puzzlebook("reprint", *flags)
    assert outcome.status == 2 and cause in outcome.err


def test_after_the_next_weeks_seed_it_says_so_and_gives_the_built_sheets(edit, tmp_path):
    edit(seed="next week")
    outcome = puzzlebook("reprint", "--pupil", "Ada Roy")
    assert outcome.status == 0 and "has changed since the last build" in outcome.err
    assert_reprinted(tmp_path, [2, 5])


@pytest.mark.parametrize("keys", [{"title": "Other"}, {"collate": "pupil"}, {"language": "de"}])
def test_a_sheet_that_would_differ_is_not_printed(edit, tmp_path, keys):
    edit(**keys)
    outcome = puzzlebook("reprint", "--pupil", "Ada Roy")
    assert outcome.status == 2 and "have changed since this was built" in outcome.err
    assert not list((tmp_path / "output").glob("*reprint*"))
