import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter

from tests.support.cli import puzzlebook
from tests.support.specs import ZIP, contents_of, records_in, write_spec
from tests.support.web_books import data_in

SMALL = ZIP | {"size": 4, "count": 2}
OUTPUT = Path("output")
WRITERS = {
    "book.jsonl": ["build"],
    "book-a4.pdf": ["build"],
    "index.html": ["web"],
    "book-001.svg": ["export"],
    "book-001.png": ["export", "--format", "png"],
    "book-002-solution.pdf": ["export", "--format", "pdf"],
    "book-a4-page-001.png": ["preview", "--pages", 1, "--dpi", 20],
    "book-tune.png": ["tune"],
}


@pytest.fixture(autouse=True)
def _a_small_book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_spec(Path(), SMALL)


def run(*arguments):
    status, _, err = puzzlebook(*arguments)
    assert status == 0, err
    return err


def built_ids():
    return {record["id"] for record in records_in(OUTPUT / "book.jsonl")}


def page_ids(folder=OUTPUT):
    return set(data_in((folder / "index.html").read_text("utf-8"))["puzzles"])


@pytest.mark.parametrize("name", WRITERS)
def test_a_command_replaces_its_own_file_but_no_other_nor_one_that_was_changed(name):
    path, command = OUTPUT / name, WRITERS[name]
    run(*command), run(*command)
    own = path.read_bytes()
    if path.suffix in (".png", ".pdf"):
        Image.new("RGB", (9, 9)).save(path)
    else:
        path.write_text("Mine")
    for content in (path.read_bytes(), own + b"My note"):
        path.write_bytes(content)
        before = contents_of(OUTPUT)
        status, _, err = puzzlebook(*command)
        assert status == 2 and f"{path}: puzzlebook did not write" in err
        assert contents_of(OUTPUT) == before


def test_a_sealed_pdf_is_sound_and_one_saved_again_elsewhere_is_the_users():
    run("build")
    PdfWriter(clone_from=PdfReader(OUTPUT / "book-a4.pdf", strict=True)).write("again.pdf")
    shutil.move("again.pdf", OUTPUT / "book-a4.pdf")
    assert puzzlebook("build").status == 2


def test_a_page_with_other_line_ends_is_still_the_products():
    run("web")
    page = OUTPUT / "index.html"
    own = page.read_bytes()
    page.write_bytes(own.replace(b"\n", b"\r\n"))
    run("web")
    assert page.read_bytes() == own


@pytest.mark.parametrize(
    ("name", "key"), [("book-a4.pdf", "front_pages"), ("book-001.png", "cover_image")]
)
def test_an_input_is_never_replaced_even_if_the_product_made_it(name, key):
    run(*WRITERS[name], "-o", ".")
    before = Path(name).read_bytes()
    write_spec(Path(), SMALL, seed=2, **{key: name})
    status, _, err = puzzlebook(*WRITERS[name], "-o", ".")
    assert status == 2 and "the book is made from this file" in err
    assert Path(name).read_bytes() == before


@pytest.mark.usefixtures("without_pages")
def test_an_edition_is_never_replaced():
    run("build"), run("freeze", "book")
    before = contents_of(Path("editions"))
    assert puzzlebook("build", "--seed", 2, "-o", "editions").status == 2
    assert contents_of(Path("editions")) == before


@pytest.mark.parametrize(
    "command",
    ["freeze con", "freeze NUL.v2", "revise a com1 --drop 1", "init -o aux.yaml", "web -o prn/x"],
)
@pytest.mark.usefixtures("without_pages")
def test_names_that_windows_reserves_are_refused(command):
    run("build"), run("freeze", "a")
    before = set(Path().rglob("*"))
    status, _, err = puzzlebook(*command.split())
    assert status == 2 and "Windows reserves" in err
    assert set(Path().rglob("*")) == before


@pytest.mark.usefixtures("without_pages")
def test_a_reserved_seed_gets_another_file_name():
    write_spec(Path(), SMALL, series="weeks", seed="Con")
    run("build")
    assert [path.name[:4] for path in Path("weeks").iterdir()] == ["con-"]


@pytest.mark.parametrize("name", ["index.html", "book-001.svg", "book-a4-page-001.png"])
def test_other_forms_show_the_seed_that_was_built(name):
    run(*WRITERS[name], "--seed", 7, "-o", "seven")
    run("build", "--seed", 7)
    assert run(*WRITERS[name]) == run(*WRITERS[name], "-o", "site") == ""
    assert len({Path(folder, name).read_bytes() for folder in ("seven", "site", "output")}) == 1


def test_the_page_shows_a_build_that_was_frozen_into_an_excluded_folder():
    Path("editions").mkdir()
    write_spec(Path(), SMALL, exclude="editions")
    run("build"), run("freeze", "first")
    assert run("web") == "" and page_ids() == built_ids()


def test_a_new_title_keeps_the_built_seed_and_new_sections_are_pointed_out():
    run("build", "--seed", 7)
    write_spec(Path(), SMALL | {"title": "Renamed"})
    assert run("web") == "" and page_ids() == built_ids()
    assert "Renamed" in (OUTPUT / "index.html").read_text("utf-8")
    write_spec(Path(), ZIP)
    assert "These are the ones that were built" in run("web") and page_ids() == built_ids()
    assert "not the book that was built" in run("preview", "--pages", 1, "--dpi", 20)


def test_another_seed_is_refused_beside_a_build_and_pointed_out_elsewhere():
    run("build")
    assert puzzlebook("web", "--seed", 2).status == 2
    assert "not the book that was built" in run("web", "--seed", 2, "-o", "site")
    assert page_ids(Path("site")) != built_ids()


def test_files_of_an_older_book_get_a_notice_until_they_are_made_again():
    run("build"), run("web"), run("export", "--puzzles", 1)
    assert run("build") == ""
    for _ in range(2):
        err = run("build", "--seed", 2)
        assert all(name in err for name in ("index.html", "book-001.svg", "earlier book"))
    assert "index.html" not in run("web")
    assert run("export") == run("build", "--seed", 2) == ""


def test_two_specs_in_one_folder_do_not_call_each_others_files_old():
    shutil.copy("book.yaml", "book-two.yaml")
    run("build", "book-two.yaml", "--seed", 2), run("web", "book-two.yaml")
    assert run("build") == ""


@pytest.mark.parametrize("folder", ["output", "site"])
def test_one_volumes_page_does_not_replace_anothers(folder):
    Path("second.yaml").write_text(Path("book.yaml").read_text())
    run("build"), run("build", "second.yaml", "--seed", 2), run("web", "-o", folder)
    status, _, err = puzzlebook("web", "second.yaml", "-o", folder)
    assert status == 2 and "the page of book.jsonl" in err
    assert page_ids(Path(folder)) == built_ids()
    run("web", "second.yaml", "-o", "two")
    run("build", "--seed", 3), run("web", "-o", folder)
    assert page_ids(Path(folder)) == built_ids()


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace('"number":2', '"name":"Mine","number":2'),
        lambda text: text.partition("\n")[0] + "\n",
        lambda text: text.partition("\n")[2],
    ],
)
@pytest.mark.usefixtures("without_pages")
def test_a_puzzle_file_that_was_edited_is_the_users(edit):
    run("build")
    path = OUTPUT / "book.jsonl"
    path.write_text(edited := edit(path.read_text()))
    assert puzzlebook("build").status == 2 and path.read_text() == edited


def test_the_newest_build_beside_the_spec_is_found_but_not_another_books():
    run("build"), run("build", "--seed", 7, "-o", "dist")
    write_spec(Path(), ZIP)
    run("build", "-o", "other")
    write_spec(Path(), SMALL)
    assert run("web", "-o", "site") == ""
    assert page_ids(Path("site")) == {r["id"] for r in records_in(Path("dist/book.jsonl"))}
