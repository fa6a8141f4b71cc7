"""What users depend on in every later release. Add to these tests; do not change them."""

import inspect
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from pypdf import PdfReader

import puzzlebook
from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._spec.keys.section import Filters, SectionKeys
from puzzlebook._spec.keys.spec import Spec
from tests.support.cli import puzzlebook as command
from tests.support.specs import ZIP, parse_spec, records_in, spec_text, write_spec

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


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_spec_and_layout_reach_the_pages(folder, tmp_path):
    puzzlebook.build(folder / "book.yaml", tmp_path)
    pocket = tmp_path / "book-pocket.pdf"
    assert [round(side / 72 * 25.4) for side in PdfReader(pocket).pages[0].mediabox[2:]] == [
        148,
        210,
    ]
    cover, *inside = pages_of(pocket)
    assert "stored" in cover.casefold() and "one of everything" in cover.casefold()
    # The spec's own phrase, a shipped German one, and a section's title.
    for text in ("Antworten", "Leicht", "Gates"):
        assert any(text.casefold() in page.casefold() for page in inside), text
    assert any("Antworten" in page for page in pages_of(tmp_path / "book-a4-big-solutions.pdf"))


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_editions_clues_are_on_its_pages(folder, tmp_path):
    edition = folder / "edition.jsonl"
    layout = "{base: a4, per_page: 1, solutions: none}"
    (tmp_path / "book.yaml").write_text(f"title: A\nlayouts: [{layout}]\nedition: '{edition}'\n")
    (pdf,) = puzzlebook.build(tmp_path / "book.yaml").pdfs
    printed = [Counter(re.findall(r"\d+", page)) for page in pages_of(pdf)]
    for puzzle in puzzlebook.read_puzzles(edition):
        # A gated board prints S and E, and numbers the gates between them from 1.
        values = (
            range(1, len(puzzle.clues) - 1) if puzzle.kind == "gated" else puzzle.clues.values()
        )
        assert any(Counter(map(str, [*values, puzzle.number])) <= page for page in printed)


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def names(request):
    """The names that the release offered."""
    return json.loads((request.param / "names.json").read_text("utf-8"))


def test_released_flags_keys_and_rules_are_still_there(names):
    for name, flags in names["flags"].items():
        assert set(flags) <= set(re.findall(r"--?[a-z-]+", command(name, "--help").out)), name
    for model in (Spec, SectionKeys, Filters, Layout):
        assert set(names["keys"][model.__name__.removesuffix("Keys")]) <= set(model.names())
    for kind, rules in names["rules"].items():
        assert set(rules) <= {rule.name for rule in kind_named(kind).solver.rules}


def test_released_layouts_and_fonts_still_load(names):
    spec = parse_spec(spec_text(ZIP, layouts=names["layouts"]))
    assert [layout.name for layout in spec.layouts] == names["layouts"]
    for family in names["fonts"]:
        assert fonts_of(parse_spec(spec_text(ZIP, font=family))).width("Aa", "regular") > 0


def test_every_released_phrase_can_be_replaced_and_its_placeholders_are_filled(names, tmp_path):
    phrases = {key: " ".join(["Mine", *marks]) for key, marks in names["phrases"].items()}
    phrases |= {"mark.start": "A", "mark.end": "Z"}
    layouts = ["a4", "a4-worksheet", "remarkable-2", {"base": "kdp-6x9", "per_page": 1}]
    edition = str(STORED / "format-1" / "edition.jsonl")
    spec = write_spec(tmp_path, edition=edition, hints=True, phrases=phrases, layouts=layouts)
    with (
        pytest.warns(UserWarning, match="is no longer printed"),
        pytest.warns(UserWarning, match="only one of several right answers"),
    ):
        built = puzzlebook.build(spec, jobs=1)
    text = " ".join(page for pdf in built.pdfs for page in pages_of(pdf))
    assert "Mine" in text and re.findall(r"\{\w+\}", text) == []
