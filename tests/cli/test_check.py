import pytest

from tests.support.cli import puzzlebook
from tests.support.handmade_pdf import handmade, shipped

KDP = shipped("kdp-6x9")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.pdf").write_bytes(handmade(KDP.sheet_size, 24))
    return tmp_path


def test_a_sound_file_passes():
    outcome = puzzlebook("check", "book.pdf", "--layout", "kdp-6x9")
    assert outcome == (0, "book.pdf passes the check for kdp-6x9.\n", "")


def test_faults_are_results_and_exit_1():
    status, out, err = puzzlebook("check", "book.pdf", "--layout", "lulu-6x9")
    assert status == 1 and "2 faults" in err
    assert "book.pdf: whole file: page count: 24 is too few" in out
    assert "book.pdf: pages 1-24: page size" in out


def test_a_cover_is_measured_against_the_interior_beside_it(folder):
    (folder / "book-cover.pdf").write_bytes(handmade(KDP.cover_size(100), 1))
    status, out, _ = puzzlebook("check", "book-cover.pdf", "--layout", "kdp-6x9")
    assert status == 1 and "a book of 24 pages" in out
    assert puzzlebook("check", "book-cover.pdf", "--layout", "kdp-6x9", "--pages", 100).status == 0


def test_a_specs_overrides_apply(folder):
    (folder / "book.yaml").write_text(
        "title: T\nlayouts: [{base: kdp-6x9, trim: 5x8 in}]\nsections: [{kind: zip}]"
    )
    status, out, _ = puzzlebook("check", "book.pdf", "--layout", "kdp-6x9", "--spec", "book.yaml")
    assert status == 1 and "(5×8 in)" in out


@pytest.mark.parametrize(
    ("file", "layout", "words"),
    [
        ("boook.pdf", "a4", "no such file; did you mean 'book.pdf'"),
        (".", "a4", "not a file"),
        (__file__, "a4", "not a PDF"),
        ("book.pdf", "kdp6x9", "kdp-6x9"),
    ],
    ids=["missing", "folder", "not a PDF", "unknown layout"],
)
def test_bad_input_is_exit_2(file, layout, words):
    status, out, err = puzzlebook("check", file, "--layout", layout)
    assert (status, out) == (2, "") and words in err
