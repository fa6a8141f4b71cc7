"""A section's `by` and `hints`."""

import pytest

from tests.support.cli import puzzlebook
from tests.support.specs import records_in, write_spec

ZIP = {"kind": "zip", "size": 5, "count": 1, "level": "easy", "effort": "quick"}


def run(*arguments):
    done = puzzlebook(*arguments)
    assert done.status == 0, done.err


def pages_of(folder, pattern="*.pdf"):
    import pypdfium2

    document = pypdfium2.PdfDocument(next((folder / "output").glob(pattern)).read_bytes())
    return [page.get_textpage().get_text_range() for page in document]


def test_an_author_is_credited_wherever_the_puzzle_goes(tmp_path):
    spec = write_spec(tmp_path, ZIP | {"by": "Ann Lee"}, ZIP, layouts=["a4"])
    for command in ("build", "export", "web"):
        run(command, spec, "--jobs", 1)
    records = records_in(tmp_path / "output" / "book.jsonl")
    assert [record.get("by") for record in records] == ["Ann Lee", None]
    assert "".join(pages_of(tmp_path)).count("By Ann Lee") == 1
    assert "Ann Lee" in (tmp_path / "output" / "index.html").read_text("utf-8")
    assert sum("By Ann Lee" in svg.read_text("utf-8") for svg in tmp_path.rglob("*.svg")) == 2
    (tmp_path / "kept.jsonl").write_bytes((tmp_path / "output" / "book.jsonl").read_bytes())
    spec.write_text("title: Again\nedition: kept.jsonl\nlayouts: [a4]\n")
    run("build", spec, "--jobs", 1, "-o", tmp_path / "again" / "output")
    assert "By Ann Lee" in "".join(pages_of(tmp_path / "again"))
    write_spec(tmp_path, ZIP | {"by": "Ann Leigh"}, ZIP, layouts=["a4"], edition="kept.jsonl")
    run("build", spec, "--jobs", 1)
    assert "By Ann Leigh" in "".join(pages_of(tmp_path))


@pytest.mark.parametrize("usually", [True, False])
def test_a_sections_hints_win_both_ways(tmp_path, usually):
    sections = ZIP | {"hints": not usually}, ZIP
    spec = write_spec(tmp_path, *sections, hints=usually, layouts=["a4", "remarkable-2"])
    run("build", spec, "--jobs", 1)
    records = records_in(tmp_path / "output" / "book.jsonl")
    assert ["hints" in record for record in records] == [not usually, usually]
    pages = [page for page in pages_of(tmp_path, "*a4.pdf") if "Solution p." in page]
    assert ["Hints pp." in page for page in pages] == [not usually, usually]
    assert ["E" in page.split() for page in pages] == [not usually, usually], "coordinates"


def test_hints_are_on_or_off(tmp_path):
    done = puzzlebook("build", write_spec(tmp_path, ZIP | {"hints": 2}))
    assert done.status == 2
    assert "hints" in done.err
