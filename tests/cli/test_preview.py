from pathlib import Path

import pytest
from PIL import Image

from tests.support.cli import puzzlebook


@pytest.fixture(autouse=True)
def _a_small_book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.yaml").write_text(
        "title: T\nlayouts: [remarkable-2, a4]\n"
        "sections: [{kind: zip, count: 8, size: 5, effort: quick}]"
    )


def written(*arguments):
    status, out, err = puzzlebook("preview", *arguments)
    assert status == 0, err
    assert sorted(map(Path, out.split())) == sorted(Path("output").iterdir())
    return [Path(line).name for line in out.split()]


def test_chosen_pages_of_the_first_layout():
    names = written("--pages", "1, 5-6,5", "--dpi", 72)
    assert names == [f"book-remarkable-2-page-00{page}.png" for page in (1, 5, 6)]
    with Image.open(Path("output", names[1])) as page:
        assert page.size == (448, 597) and page.convert("L").getextrema() == (0, 255)


def test_without_pages_the_first_few():
    assert len(written()) == 8


def test_a_contact_sheet_for_each_file_of_any_layout():
    assert written("--sheet", "--layout", "a4-worksheet") == [
        "book-a4-worksheet-sheet.png",
        "book-a4-worksheet-solutions-sheet.png",
    ]


@pytest.mark.parametrize("pages", ["0", "3-1", "x", "1,,2", "", "2-999", "999-"])
def test_pages_that_are_not_there(pages):
    status, _, err = puzzlebook("preview", "--pages", pages)
    assert status == 2 and "--pages" in err
    assert not Path("output").exists()
