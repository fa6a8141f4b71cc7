"""A key that no layout prints is not dropped in silence."""

import re
from dataclasses import replace

import pytest
from PIL import Image

from puzzlebook._build.checks import unprinted
from puzzlebook._build.checks.unprinted import unprinted_keys
from tests.support.cli import puzzlebook
from tests.support.pages import book, snakes
from tests.support.specs import ZIP, parse_spec, spec_text, write_spec

KEYS = {
    "subtitle": "Paths",
    "author": "A. Name",
    "volume": 2,
    "isbn": "9780306406157",
    "dedication": "For you",
    "copyright": "© A. Name. All rights reserved.",
    "blurb": "Try it.",
    "web_url": "https://example.org/",
    "daily": "2027-01-01",
    "front_pages": "note.md",
    "cover_image": "art.png",
    "cover": {"badge": "New"},
}
BOUND = {"isbn", "copyright"}
COVER = {"subtitle", "author", "volume", "dedication", "blurb", "cover_image", "cover.badge"}


@pytest.mark.parametrize(
    "layouts, more, expected",
    [
        (["a4"], {}, BOUND | {"blurb"}),
        (["a4"], {"cover": {"back": "art.png"}}, BOUND | {"blurb", "cover.back"}),
        (["a4-booklet"], {}, BOUND),
        (["remarkable-2"], {}, BOUND | {"blurb"}),
        (["a4-worksheet", "whiteboard"], {}, BOUND | COVER),
        (["a4-worksheet", "kdp-6x9"], {}, set()),
        (["kdp-6x9"], {"cover": {"back": "art.png"}}, {"blurb"}),
    ],
)
def test_names_the_keys_that_no_layout_prints(layouts, more, expected, tmp_path):
    Image.new("RGB", (60, 90)).save(tmp_path / "art.png")
    (tmp_path / "note.md").write_text("# A note", "utf-8")
    spec = parse_spec(spec_text(ZIP, layouts=layouts, **KEYS | more), folder=tmp_path)
    made = book({"A": snakes(2)})
    dressed = replace(spec.book, sections=made.sections, watermarks=made.watermarks)
    found = {
        re.search(r"([\w.]+): is not printed", n.message)[1] for n in unprinted_keys(spec, dressed)
    }
    assert found == expected


def test_a_book_without_such_keys_is_not_laid_out_again(monkeypatch):
    spec = parse_spec(spec_text(ZIP))
    monkeypatch.setattr(unprinted, "lay_out", None)
    dressed = replace(spec.book, sections=book({"A": snakes(2)}).sections)
    assert not list(unprinted_keys(spec, dressed))


def test_a_build_gives_the_notice_with_its_line(tmp_path):
    spec = write_spec(tmp_path, ZIP | {"count": 1}, author="A. Name", layouts="a4-worksheet")
    outcome = puzzlebook("build", spec, "--jobs", 1)
    assert outcome.status == 0
    assert re.search(r"book.yaml\D+2: author: is not printed.* a4-worksheet", outcome.err)
