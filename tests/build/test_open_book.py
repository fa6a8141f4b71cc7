"""The open book: what it keeps through a change, and that it gives what a fresh build gives."""

from functools import partial

import pytest

from puzzlebook._open_book import OpenBook
from puzzlebook._render.raster import page_image
from puzzlebook._runtime.context import Cancelled, Run
from puzzlebook.errors import BuildError, InputError
from tests.support.specs import ZIP, contents_of, ids, write_spec

NUMBRIX = ZIP | {"kind": "numbrix", "size": 5, "count": 2}


@pytest.fixture
def stages():
    return []


@pytest.fixture
def opened(tmp_path, stages):
    run = Run(jobs=1, cache=False, progress=lambda stage, *_: stages.append(stage))
    with OpenBook(write_spec(tmp_path, ZIP, NUMBRIX, hints=True), run) as book:
        yield book


def change(book, *sections, **keys):
    write_spec(book.path.parent, *sections, **keys)
    assert book.has_changed
    book.reread()
    assert not book.has_changed


def test_a_new_title_makes_no_puzzle_and_finds_no_hint_again(opened, stages):
    layout = opened.plan.layouts[0]
    before = opened.page(layout, 1)
    assert {"Making puzzles", "Finding hints"} <= set(stages)
    stages.clear()
    change(opened, ZIP, NUMBRIX, hints=True, title="Another title")
    assert opened.page(layout, 1) != before
    assert not {"Making puzzles", "Finding hints"} & set(stages)


@pytest.mark.parametrize(
    ("sections", "keys"),
    [
        ([ZIP | {"title": "First", "intro": "Hello."}, NUMBRIX], {}),
        ([NUMBRIX, ZIP | {"order": "none", "count": 5}], {}),
        ([ZIP, NUMBRIX | {"labels": "A-Z"}], {"language": "de"}),
        ([ZIP, NUMBRIX], {"seed": 2}),
        ([ZIP, NUMBRIX], {"filters": {"max_clues": 9}}),
        ([ZIP, NUMBRIX], {"pupils": ["Ada", "Ben"]}),
    ],
)
def test_after_a_change_it_gives_the_files_of_a_fresh_book(opened, tmp_path, sections, keys):
    opened.book()
    change(opened, *sections, **keys)
    opened.build(tmp_path / "changed")
    with OpenBook(opened.path, Run(jobs=1, cache=False)) as fresh:
        fresh.build(tmp_path / "fresh")
    assert contents_of(tmp_path / "changed") == contents_of(tmp_path / "fresh")


def test_a_page_and_a_section_are_those_of_the_build(opened):
    built, layout = opened.build(), opened.plan.layouts[0]
    ((path, pages),) = built.pdfs.items()
    assert page_image(opened.page(layout, pages), 1, 40) == page_image(path.read_bytes(), pages, 40)
    assert ids(opened.section(1).puzzles) == ids(built.puzzles[4:])


def test_a_change_to_a_file_that_it_names_is_seen(opened, tmp_path):
    first, second = (opened.build().puzzle_file.read_text().splitlines(True))[:2]
    (tmp_path / "mine.jsonl").write_text(first)
    change(opened, {"from": "mine.jsonl"})
    before = ids(opened.section(0).puzzles)
    (tmp_path / "mine.jsonl").write_text(second + "\n")
    assert opened.has_changed
    opened.reread()
    assert ids(opened.section(0).puzzles) != before


def test_a_notice_that_is_kept_moves_to_its_new_line(opened):
    section = ZIP | {"skip": "z0000000000"}
    lines = []
    for keys in ({}, {"subtitle": "One line more"}):
        change(opened, section, **keys)
        opened.book()
        (notice,) = opened.notices
        assert notice.key == ("sections", 0, "skip")
        lines.append(notice.line)
    assert lines[1] == lines[0] + 1


def test_problems_have_their_keys_and_go_when_mended(opened):
    change(opened, ZIP | {"level": "hrad"})
    assert [problem.key[:3] for problem in opened.problems()] == [("sections", 0, "level")]
    with pytest.raises(InputError, match="did you mean 'hard'"):
        opened.book()
    change(opened, ZIP | {"title": "🧩"})
    assert [problem.key for problem in opened.problems()] == [("sections", 0, "title")]
    change(opened, ZIP | {"filters": {"min_cells": 99}})
    with pytest.raises(BuildError) as caught:
        opened.book()
    assert caught.value.problems[0].key == ("sections", 0, "filters", "min_cells")
    change(opened, ZIP)
    assert not opened.problems()


@pytest.mark.parametrize("jobs", [1, 2])
def test_cancelled_work_writes_nothing_and_can_be_done_again(tmp_path, jobs):
    answers = iter([False] * 6 + [True])
    run = Run(jobs=jobs, cache=False, is_cancelled=partial(next, answers, False))
    with OpenBook(write_spec(tmp_path, ZIP | {"count": 12}), run) as book:
        with pytest.raises(Cancelled):
            book.build()
        assert not (tmp_path / "output").exists()
        assert len(book.build().puzzles) == 12


def test_every_key_with_the_same_unprintable_words_is_named(opened):
    change(opened, ZIP | {"title": "🧩"}, NUMBRIX | {"title": "🧩"})
    assert [problem.key[:2] for problem in opened.problems()] == [("sections", 0), ("sections", 1)]
