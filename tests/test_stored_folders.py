"""Whole folders as the first release left them: specs, editions, series, a look and outputs."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzlebook._spec.loading import read_plan
from tests.support.cli import puzzlebook
from tests.support.specs import contents_of, records_in
from tests.support.web_books import data_in

STORED = Path(__file__).parent / "stored" / "format-1"
WEEKS = Path("weeks")


@pytest.fixture
def folder(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED / request.param, tmp_path / request.param))


both = pytest.mark.parametrize("folder", ["weekly", "class"], indirect=True)
weekly = pytest.mark.parametrize("folder", ["weekly"], indirect=True)


def run(*arguments):
    status, _, err = puzzlebook(*arguments, "--jobs", 1)
    assert status == 0, err
    return err


def given(*paths):
    return {(r.get("pupil"), r["id"]) for path in paths for r in records_in(Path(path))}


def replace_in_spec(old, new):
    spec = Path("book.yaml")
    spec.write_text(spec.read_text().replace(old, new))


@both
def test_the_next_volume_takes_the_next_number_and_leaves_the_others_alone(folder):
    before, had = contents_of(WEEKS), given(*WEEKS.iterdir())
    # With the seed's own candidates, so that only the folder keeps the puzzles apart.
    for path in WEEKS.iterdir():
        path.write_bytes(path.read_bytes().replace(b'"seed":"week ', b'"seed":"old '))
    run("build")
    assert had.isdisjoint(given("output/book.jsonl"))
    (new,) = set(WEEKS.iterdir()) - {WEEKS / name for name in before}
    assert records_in(new)[0]["series_number"] == 3
    for name, old in before.items():
        assert (WEEKS / name).read_bytes() == old.replace(b'"seed":"week ', b'"seed":"old ')


@both
def test_an_old_volume_that_is_built_again_keeps_its_puzzles_and_loses_its_names(folder):
    old = {record["id"] for record in records_in(WEEKS / "week-1.jsonl")}
    replace_in_spec("kind: zip", "kind: numbrix")
    run("build")
    records = [record for path in WEEKS.glob("week-1*") for record in records_in(path)]
    assert old < {record["id"] for record in records}
    assert {record["series_number"] for record in records} == {1}
    assert "Zofia" not in str(records)


@both
def test_an_old_volume_is_kept_whole_though_it_was_printed_again_first(folder):
    handed_out = [record["id"] for record in records_in(WEEKS / "week-1.jsonl")]
    Path("lost.yaml").write_text("title: Lost\nseries: weeks\nedition: weeks/week-1.jsonl\n")
    run("build", "lost.yaml")
    replace_in_spec("kind: zip", "kind: numbrix")
    run("build")
    (kept,) = WEEKS.glob("week-1.old-*.jsonl")
    assert [record["id"] for record in records_in(kept)] == handed_out


@both
def test_editions_print_as_they_were_and_as_their_volume(folder):
    head = Path("book.yaml").read_text().partition("sections:")[0]
    for edition in sorted(Path("editions").iterdir()):
        Path("book.yaml").write_text(f"{head}edition: {edition.as_posix()}\n")
        run("build", "--seed", "other")
        for old, new in zip(
            records_in(edition), records_in(Path("output/book.jsonl")), strict=True
        ):
            new.pop("built_from", None)
            assert new | {"generator": old["generator"]} == old
    assert {records_in(path)[0]["series_number"] for path in WEEKS.iterdir()} == {1, 2}


@weekly
def test_the_theme_the_layout_and_the_font_family_reach_the_pages(folder):
    run("build")
    pages = PdfReader("output/book-card.pdf").pages
    assert [round(side / 72 * 25.4) for side in pages[0].mediabox[2:]] == [120, 170]
    fonts = {
        font.get_object()["/BaseFont"]
        for page in pages
        for font in page["/Resources"]["/Font"].values()
    }
    assert any("Vera" in name for name in fonts)
    assert read_plan(Path("book.yaml")).book.theme.accent == "#b3202c"


@weekly
def test_the_page_shows_an_old_build_of_another_seed(folder):
    assert "the ones that were built" in run("web", "-o", "built")
    page = Path("built/index.html").read_text("utf-8")
    assert {(None, id_) for id_ in data_in(page)["puzzles"]} == given("built/book.jsonl")


@weekly
def test_every_old_output_is_replaced_without_fuss(folder):
    before = contents_of(Path("built"))
    assert "index.html" in run("build", "-o", "built")
    run("web", "-o", "built")
    run("export", "-o", "built", "--puzzles", 1, "--format", "svg,png,pdf", "--dpi", 40)
    assert run("preview", "-o", "built", "--pages", 1, "--dpi", 20) == ""
    after = contents_of(Path("built"))
    assert [name for name in before if before[name] == after[name]] == [".gitattributes"]
    assert before["book.jsonl"] in after.values()
