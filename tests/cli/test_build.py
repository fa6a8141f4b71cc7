import pytest
from pypdf import PdfReader

from puzzlebook import _preflight as preflight
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, contents_of, records_in, write_spec


def test_it_writes_the_puzzles_and_each_layout_and_sums_them_up(tmp_path):
    spec = write_spec(
        tmp_path, GATED | {"filters": {"max_solutions": 1}}, ZIP, layouts=["a4", "letter-worksheet"]
    )
    status, out, err = puzzlebook("build", spec)
    assert (status, err) == (0, "")
    pdfs = ["book-a4.pdf", "book-letter-worksheet.pdf", "book-letter-worksheet-solutions.pdf"]
    assert contents_of(tmp_path / "output").keys() == {"book.jsonl", *pdfs}
    assert len(records_in(tmp_path / "output" / "book.jsonl")) == 8
    summary = " ".join(out.split())
    assert "Built 8 puzzles" in summary
    for name in pdfs:
        assert f"{name} {len(PdfReader(tmp_path / 'output' / name).pages)} page" in summary


def test_the_bytes_depend_on_neither_workers_nor_cache(tmp_path):
    spec = write_spec(tmp_path, GATED, ZIP, hints=True, layouts=["a4", "remarkable-2"])
    runs = {"alone": ["--jobs", 1, "--no-cache"], "cold": ["--jobs", 3], "warm": []}
    for name, flags in runs.items():
        assert puzzlebook("build", spec, "-o", tmp_path / name, *flags).status == 0
    alone, cold, warm = (contents_of(tmp_path / name) for name in runs)
    assert alone == cold == warm


def test_flags_choose_the_layout_and_the_seed(tmp_path):
    spec = write_spec(tmp_path, ZIP)
    puzzlebook("build", spec, "-o", tmp_path / "own")
    puzzlebook("build", spec, "-o", tmp_path / "other", "--layout", "letter", "--seed", "2")
    own, other = contents_of(tmp_path / "own"), contents_of(tmp_path / "other")
    assert other.keys() == {"book.jsonl", "book-letter.pdf"}
    assert other["book.jsonl"] != own["book.jsonl"]


def test_hints_are_made_only_when_a_layout_or_the_book_asks(tmp_path):
    section = ZIP | {"level": "medium"}
    for hints in (False, True):
        puzzlebook("build", write_spec(tmp_path, section, layouts={"base": "a4", "hints": hints}))
        records = records_in(tmp_path / "output" / "book.jsonl")
        assert ["hints" in record for record in records] == [hints] * 4


@pytest.mark.parametrize(
    ("section", "book", "cause"),
    [
        (ZIP | {"size": 20}, {"layouts": "remarkable-paper-pro-move"}, "largest size that fits"),
        (ZIP | {"title": "🧩"}, {}, "U+1F9E9"),
    ],
)
def test_what_cannot_be_printed_is_refused_before_any_puzzle_is_made(
    tmp_path, monkeypatch, section, book, cause
):
    monkeypatch.delattr("puzzlebook._generate.filters.Judge.examine")
    status, _, err = puzzlebook("build", write_spec(tmp_path, section, **book), "--no-cache")
    assert status == 2
    assert err.startswith(f"{tmp_path / 'book.yaml'}:")
    assert cause in err
    assert not (tmp_path / "output").exists()


def test_a_failure_in_the_last_layout_leaves_the_whole_old_set(tmp_path):
    puzzlebook("build", write_spec(tmp_path, ZIP))
    before = contents_of(tmp_path / "output")
    too_short = write_spec(tmp_path, GATED, layouts=["a4", "lulu-6x9"])
    assert puzzlebook("build", too_short).status == 1
    assert contents_of(tmp_path / "output") == before


def test_a_print_build_must_pass_the_preflight(tmp_path, monkeypatch):
    layout = {"base": "kdp-6x9", "per_page": 1}
    spec = write_spec(tmp_path, GATED | {"count": 24}, layouts=layout)
    assert puzzlebook("build", spec).status == 0
    before, check = contents_of(tmp_path / "output"), preflight.check_pdf
    assert "book-kdp-6x9-cover.pdf" in before

    def fussy(pdf, layout, **part):
        return check(pdf, layout.model_copy(update={"min_line": 5}), **part)

    monkeypatch.setattr(preflight, "check_pdf", fussy)
    status, _, err = puzzlebook("build", spec, "--seed", "2")
    assert status == 1
    assert "preflight failed" in err
    assert contents_of(tmp_path / "output") == before


def test_an_unwritable_folder_is_named(tmp_path):
    (tmp_path / "output").touch()
    status, _, err = puzzlebook("build", write_spec(tmp_path, ZIP))
    assert status == 1
    assert err.startswith(f"Cannot write {tmp_path / 'output'}")


def test_a_build_never_overwrites_its_own_input(tmp_path):
    puzzlebook("build", write_spec(tmp_path, ZIP))
    status, _, err = puzzlebook("build", write_spec(tmp_path, ZIP, exclude="output/book.jsonl"))
    assert status == 2
    assert "freeze" in err


def test_an_answer_key_left_from_an_earlier_build_is_pointed_out(tmp_path):
    puzzlebook("build", write_spec(tmp_path, ZIP, solutions="separate"))
    assert "book-a4-solutions.pdf is left" in puzzlebook("build", write_spec(tmp_path, GATED)).err


def test_every_unreadable_file_is_named_before_any_puzzle_is_made(tmp_path, monkeypatch):
    monkeypatch.delattr("puzzlebook._generate.filters.Judge.examine")
    (tmp_path / "junk").write_text("junk")
    spec = write_spec(tmp_path, ZIP, cover_image="junk", front_pages="junk", back_pages="junk")
    status, _, err = puzzlebook("build", spec, "--no-cache")
    assert status == 2
    assert [line.split(": ")[:2] for line in err.splitlines()] == [
        [f"{spec}:2", "cover_image"],
        [f"{spec}:3", "front_pages"],
        [f"{spec}:4", "back_pages"],
    ]


def test_untitled_square_and_hex_sections_are_told_apart(tmp_path):
    one = ZIP | {"count": 1}
    assert puzzlebook("build", write_spec(tmp_path, one, one | {"grid": "hex"})).status == 0
    records = records_in(tmp_path / "output" / "book.jsonl")
    assert [record["section"] for record in records] == ["Line", "Line on hexagons"]


def test_a_tablets_hint_leads_to_the_next_and_the_last_to_the_solution(tmp_path):
    section = ZIP | {"level": "hard", "count": 1}
    puzzlebook("build", write_spec(tmp_path, section, hints=True, layouts="remarkable-2"))
    reader = PdfReader(tmp_path / "output/book-remarkable-2.pdf")
    hints = [page for page in reader.pages if "Hints for 1" in page.extract_text()]
    assert ["Next hint" in page.extract_text() for page in hints][::-1][:2] == [False, True]
    for page in hints[:-1]:
        targets = [
            reader.get_page_number(link["/Dest"][0].get_object()) for link in page.annotations
        ]
        assert page.page_number + 1 in targets


@pytest.mark.parametrize(
    ("language", "printer", "is_told"),
    [("de", "kdp", True), ("en", "kdp", False), ("de", "lulu", False)],
)
def test_kdp_must_be_told_of_a_translation(tmp_path, language, printer, is_told):
    layout = {"base": f"{printer}-6x9", "printer": {"min_pages": 2}}
    outcome = puzzlebook("build", write_spec(tmp_path, GATED, language=language, layouts=layout))
    assert outcome.status == 0
    assert ("KDP asks you to declare" in " ".join(outcome[2].split())) == is_told


def test_a_book_too_short_for_its_ink_is_told_of_another(tmp_path):
    section = {"kind": "zip", "size": 4, "count": 24, "effort": "quick"}
    spec = write_spec(tmp_path, section, layouts=[{"base": "kdp-6x9", "colour": True}])
    assert "or set `ink: premium`" in puzzlebook("build", spec).err
    write_spec(tmp_path, section | {"count": 1}, layouts=[{"base": "kdp-6x9", "colour": True}])
    assert puzzlebook("build", spec).err.endswith("to its last section\n")
