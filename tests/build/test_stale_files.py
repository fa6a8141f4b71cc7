"""An open book after a change to something that its spec names, or that the build itself finds."""

import os
import shutil
from datetime import date

import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

from puzzlebook import _open_book
from puzzlebook._open_book import OpenBook
from puzzlebook._runtime.context import Cancelled, Run
from puzzlebook.errors import InputError
from tests.support.pages import fonts
from tests.support.specs import ZIP, ids, write_spec

RUN = Run(jobs=1, cache=False)
ONE = ZIP | {"count": 1}


def picture(path, second):
    image = Image.new("L", (300, 100 if second else 300), "white")
    ImageDraw.Draw(image).rectangle((20, 20, 280, image.height - 20), "black")
    image.save(path, "PNG")


def font(path, second):
    shutil.copy(fonts().faces["prose" if second else "regular"][0].path, path)


def pdf(path, second):
    canvas = Canvas(str(path), pageCompression=0, invariant=True)
    canvas.rect(100, 100, 200 if second else 100, 100, fill=True)
    canvas.save()


def pages(book):
    printing = book.printing(book.plan.layouts[0])
    return printing.pages(range(1, printing.documents[""].count + 1))


def swap(path, write):
    """As when both came out of one archive, and so have one date."""
    write(other := path.with_name("other"), True)
    os.utime(other, ns=(path.stat().st_mtime_ns,) * 2)
    other.replace(path)


@pytest.mark.parametrize(
    ("name", "write", "section", "keys"),
    [
        ("a.png", picture, {"shape": "a.png", "size": 7}, {}),
        ("a.png", picture, {"intro": "![](a.png)"}, {}),
        ("a.pdf", pdf, {}, {"front_pages": ["a.pdf"]}),
        ("a.ttf", font, {}, {"font": "a.ttf"}),
        ("fonts/files/a.ttf", font, {}, {"font": "mine"}),
    ],
)
def test_another_file_of_the_same_date_is_printed(tmp_path, name, write, section, keys):
    (tmp_path / "fonts/files").mkdir(parents=True)
    (tmp_path / "fonts/mine.yaml").write_text("regular: files/a.ttf")
    write(tmp_path / name, False)
    with OpenBook(write_spec(tmp_path, ONE | section, **keys), RUN) as book:
        before = pages(book)
        assert not book.has_changed
        swap(tmp_path / name, write)
        assert book.has_changed
        book.reread()
        after = pages(book)
    shutil.copytree(tmp_path, elsewhere := tmp_path / "copy")
    with OpenBook(elsewhere / "book.yaml", RUN) as fresh:
        assert before != after == pages(fresh)


def test_a_picture_in_an_editions_intro_is_followed(tmp_path):
    picture(tmp_path / "a.png", False)
    with OpenBook(write_spec(tmp_path, ONE | {"intro": "![](a.png)"}), RUN) as book:
        shutil.copy(book.build().puzzle_file, tmp_path / "first.jsonl")
        write_spec(tmp_path, edition="first.jsonl")
    with OpenBook(book.path, RUN) as book:
        pages(book)
        swap(tmp_path / "a.png", picture)
        assert book.has_changed


@pytest.mark.parametrize("typed", ["old", "old/*/*.jsonl", "old/**/*.jsonl"])
def test_a_new_file_deep_in_an_excluded_folder_is_seen(tmp_path, typed):
    (tmp_path / "old/2026").mkdir(parents=True)
    with OpenBook(write_spec(tmp_path, ONE, exclude=typed), RUN) as book:
        (tmp_path / "old/2026/new.jsonl").touch()
        assert book.has_changed


def test_a_volume_that_joins_the_series_is_seen(tmp_path):
    spec = write_spec(tmp_path, ONE, series="weeks", volume="auto")
    with OpenBook(spec, RUN) as book, OpenBook(spec, RUN, seed="other") as other:
        assert book.book().volume == 1
        other.build()
        assert book.has_changed
        book.reread()
        assert book.book().volume == 2
        assert not book.has_changed


def test_the_seed_of_today_does_not_last_the_night(tmp_path, monkeypatch):
    class Tomorrow:
        today = staticmethod(lambda: date.max)

    with OpenBook(write_spec(tmp_path, ONE, seed="today"), RUN) as book:
        monkeypatch.setattr(_open_book, "date", Tomorrow)
        assert book.has_changed


def test_a_file_that_goes_after_the_spec_was_read_is_named(tmp_path):
    (tmp_path / "mine.txt").write_text("1 . .\n. . .\n. . 2\n")
    with OpenBook(write_spec(tmp_path, {"from": "mine.txt", "kind": "zip"}), RUN) as book:
        (tmp_path / "mine.txt").unlink()
        with pytest.raises(InputError, match=r"mine\.txt"):
            book.book()


def test_cancelling_a_later_stage_keeps_the_puzzles(tmp_path):
    stages = []
    run = Run(
        jobs=1,
        cache=False,
        progress=lambda stage, *_: stages.append(stage),
        is_cancelled=lambda: "Finding hints" in stages,
    )
    with OpenBook(write_spec(tmp_path, ZIP, hints=True), run) as book:
        with pytest.raises(Cancelled):
            book.book()
        stages.clear()
        write_spec(tmp_path, ZIP)
        book.reread()
        assert len(ids(book.book().puzzles)) == 4
        assert "Making puzzles" not in stages


def test_a_kept_notice_follows_its_key_to_another_holder(tmp_path):
    skip = {"skip": "z0000000000"}
    with OpenBook(write_spec(tmp_path, {"mix": [ONE | skip]}), RUN) as book:
        book.book()
        write_spec(tmp_path, {"mix": [ONE]})
        book.path.write_text(book.path.read_text() + "  skip: z0000000000\n")
        book.reread()
        book.book()
        assert [notice.key for notice in book.notices] == [("sections", 0, "skip")]


def test_problems_include_those_of_an_edition(tmp_path):
    (tmp_path / "first.jsonl").write_text("{")
    with OpenBook(write_spec(tmp_path, edition="first.jsonl"), RUN) as book:
        assert [problem.file for problem in book.problems()] == [str(tmp_path / "first.jsonl")]


@pytest.mark.parametrize("number", [0, -1, 99])
def test_a_page_that_the_book_lacks_is_refused(tmp_path, number):
    refusal = pytest.raises(InputError, match=f"no page {number}")
    with OpenBook(write_spec(tmp_path, ONE), RUN) as book, refusal:
        book.page(book.plan.layouts[0], number)
