"""The books in examples/ build, here with few and quickly made puzzles."""

import re
import shutil
from pathlib import Path

import pytest
from pypdfium2 import PdfDocument

import puzzlebook

EXAMPLES = Path(__file__).parent.parent / "examples"


def small_copy(name, folder):
    ignored = shutil.ignore_patterns("output", "weeks")
    spec = shutil.copytree(EXAMPLES / name, folder / name, ignore=ignored) / "book.yaml"
    text = re.sub(r"count: \d+", "count: 1", spec.read_text("utf-8"))
    text = re.sub(r"level: \[(\w+).*\]", r"level: \1", text)
    spec.write_text(re.sub(r"(?m)^    mix:", "    effort: quick\n    mix:", text), "utf-8")
    return spec


def text_of(built):
    pages = [page for path in built.pdfs for page in PdfDocument(path)]
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("paperback", ["For everyone who checks", "Before You Set Out", "The Last Climb"]),
        ("gift", ["Happy Birthday", "The Big Number", "A String of Pearls", "SLEEP WELL"]),
    ],
)
def test_a_book_builds_with_its_own_words(name, texts, tmp_path):
    printed = text_of(puzzlebook.build(small_copy(name, tmp_path), jobs=1))
    assert [text for text in texts if text not in printed] == []


def test_the_weeks_of_a_series_share_no_puzzle_and_an_old_one_comes_again(tmp_path):
    spec, ids, files = small_copy("weekly", tmp_path), [], []
    for week in (1, 2, 3, 2):
        built = puzzlebook.build(spec, seed=f"week {week}", jobs=1)
        ids += [puzzle.id for puzzle in built.puzzles]
        files.append([path.read_bytes() for path in (built.puzzle_file, *built.pdfs)])
    assert len(set(ids)) == len(ids) * 3 // 4
    assert files[3] == files[1]
