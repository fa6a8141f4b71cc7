"""What users depend on in every later release. Add to these tests; do not change them."""

import inspect
from pathlib import Path

import pytest

import puzzlebook
from tests.support.specs import records_in

STORED = Path(__file__).parent / "stored"
FORMATS = sorted(STORED.iterdir())
BUILDS_OWN_KEYS = ("generator", "section_number")

# Arguments by place, and after the star by name only.
SIGNATURES = {
    "build": "spec output * layouts seed jobs cache progress",
    "generate": "kind * size level count seed jobs",
    "solve": "puzzle * limit",
    "read_puzzles": "path * kind grid",
    "parse_puzzles": "text * kind grid",
    "write_puzzles": "puzzles path *",
    "Board": "rows cols grid holes walls diagonals *",
    "Puzzle": "* kind board clues links fill solution other_solutions solution_count count_exact "
    "level score steps hints number section variant",
    "Step": "rule level cells conclusion supposed known *",
    "Facts": "on off placed barred *",
    "Built": "puzzles puzzle_file pdfs *",
    "Problem": "message file line *",
}


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_call_that_worked_still_binds(name):
    by_place, by_name = (part.split() for part in SIGNATURES[name].split("*"))
    signature = inspect.signature(getattr(puzzlebook, name))
    bound = signature.bind(*by_place, **{key: key for key in by_name})
    assert bound.arguments == {key: key for key in by_place + by_name}


def test_no_module_is_public_by_accident():
    modules = Path(puzzlebook.__file__).parent.glob("[a-z]*")
    assert sorted(path.name for path in modules) == ["errors.py", "py.typed"]


@pytest.mark.parametrize("path", sorted(STORED.glob("*/*.jsonl")), ids=lambda path: path.stem)
def test_a_stored_puzzle_file_opens_whole(path, tmp_path):
    puzzlebook.write_puzzles(puzzlebook.read_puzzles(path), tmp_path / "again.jsonl")
    for old, new in zip(records_in(path), records_in(tmp_path / "again.jsonl"), strict=True):
        kept = old.keys() - {"format", *BUILDS_OWN_KEYS}
        assert {key: new.get(key) for key in kept} == {key: old[key] for key in kept}


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_spec_and_layout_build(folder, tmp_path):
    built = puzzlebook.build(folder / "book.yaml", tmp_path)
    frozen = puzzlebook.read_puzzles(folder / "edition.jsonl")
    assert [(p.kind, p.section) for p in built.puzzles] == [(p.kind, p.section) for p in frozen]
    assert tmp_path / "book-pocket.pdf" in built.pdfs


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_edition_is_printed_as_it_was(folder, tmp_path):
    edition = folder / "edition.jsonl"
    (tmp_path / "book.yaml").write_text(f"title: Again\nhints: true\nedition: '{edition}'\n")
    built = puzzlebook.build(tmp_path / "book.yaml")
    assert list(built.puzzles) == puzzlebook.read_puzzles(edition)
