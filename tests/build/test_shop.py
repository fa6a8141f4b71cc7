"""An author's jobs after the proof, each from the spec to the files."""

from itertools import combinations
from math import dist

import pypdfium2
import pytest
from PIL import Image

from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._render.raster import page_image
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, contents_of, records_in, write_spec

ISBN, OTHER_ISBN = "978-0-306-40615-7", "978-3-16-148410-0"
MM = 72 / 25.4


def build(folder, *sections, **book):
    return puzzlebook("build", write_spec(folder, *sections, **book), "--jobs", 1)


def texts_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def thumbnail(folder):
    return page_image((folder / "output" / "book-a4.pdf").read_bytes(), 1, 14)


def test_sections_must_match_their_edition_even_after_a_revision(tmp_path):
    mix = {"title": "Frist", "mix": [ZIP, GATED]}
    assert build(tmp_path, mix).status == 0
    assert puzzlebook("freeze", "proof", tmp_path / "book.yaml").status == 0
    assert puzzlebook("revise", "proof", "final", tmp_path / "book.yaml", "--drop", 1).status == 0
    final = "editions/final.jsonl"
    for count in (4, 3):
        mended = {"title": "First", "mix": [ZIP | {"count": count}, GATED]}
        assert build(tmp_path, mended, edition=final).status == 0
    printed = "".join(texts_of(tmp_path / "output" / "book-a4.pdf"))
    assert "First" in printed and "Frist" not in printed
    for change, cause in [
        ({"mix": [ZIP | {"count": 9}, GATED]}, "has 3 zip puzzles here, in 'Frist', and this asks"),
        ({"mix": [ZIP | {"size": 7}, GATED]}, "made with 6x6 and 8x8, and this has 7x7 and 8x8"),
        ({"mix": [ZIP | {"level": "hard"}, GATED]}, "level: the edition has easy zip puzzles"),
        ({"mix": [ZIP | {"count": 3}, GATED | {"size": 9}]}, "and this has 6x6 and 9x9"),
        ({"mix": [ZIP]}, "was made with zip, gated, and this has zip"),
        ({"mix": [GATED, ZIP | {"count": 3}]}, "was made with zip, gated, and this has gated, zip"),
        ({"order": "none"}, "was made with alternate, and this has none"),
    ]:
        status, _, said = build(tmp_path, mix | change, edition=final)
        assert status == 2 and cause in said, said


def test_a_listing_shows_the_book_that_was_built(tmp_path):
    book = {"layouts": ["a4", "kdp-6x9"], "publisher": "Quiet Hour", "blurb": "R&D ``` <b>"}
    assert build(tmp_path, ZIP | {"count": 14}, language="de", **book).status == 0
    output = tmp_path / "output"
    pages = texts_of(output / "book-kdp-6x9.pdf")
    assert ["Quiet Hour" in page for page in pages[:3]] == [True, True, False]
    spec = write_spec(tmp_path, ZIP | {"count": 15}, language="de", **book)
    status, _, said = puzzlebook("listing", spec, "--jobs", 1)
    assert status == 0 and "These are the ones that were built" in said
    with Image.open(output / "book-front.jpg") as front:
        assert (front.size, front.mode) == ((1800, 2700), "RGB") and front.info["icc_profile"]
    text = (output / "book-listing.md").read_text("utf-8")
    facts = ("| 14 | 14 |", f"Pages: {len(pages)}\n", "6 × 9 in", "model-translated")
    assert all(fact in text for fact in (*facts, "````text\nR&D ``` <b>\n````"))
    sample = texts_of(output / "book-sample.pdf")
    assert "14" in sample[0] and "Lösungen" in "".join(sample) and len(sample) < 12
    assert "1 bis 14" in "".join(pages) and "1 bis " not in sample[1]
    before = contents_of(output)
    assert puzzlebook("listing", spec, "--jobs", 1).status == 0 and contents_of(output) == before
    (output / "book-listing.md").write_text(text + "My keywords", "utf-8")
    status, _, said = puzzlebook("listing", spec, "--jobs", 1)
    assert status == 2 and "it was changed since" in said


def test_a_worksheet_has_no_listing(tmp_path):
    status, _, said = puzzlebook("listing", write_spec(tmp_path, ZIP, layouts="a4-worksheet"))
    assert status == 2 and "a4-worksheet has no cover" in said


@pytest.mark.parametrize("theme", ["bold", "playful"])
def test_volumes_differ_unless_the_theme_is_the_authors(tmp_path, theme):
    def ground(volume, theme):
        assert build(tmp_path, ZIP, volume=volume, theme=theme).status == 0
        return max(thumbnail(tmp_path).crop((8, 8, 105, 150)).getcolors(99_999))[1]

    grounds = [ground(volume, theme) for volume in (1, 2, 3)]
    assert all(dist(a, b) > 35 for a, b in combinations(grounds, 2))
    assert ground(2, {"base": theme, "highlight": "accent"}) == grounds[0]


@pytest.mark.usefixtures("without_pages")
def test_an_isbn_belongs_to_one_volume_of_a_series(tmp_path):
    def volume(seed, isbn):
        return build(tmp_path, ZIP, series="all", volume="auto", seed=seed, isbn=isbn)

    assert volume("one", ISBN).status == volume("one", ISBN).status == 0
    status, _, said = volume("two", "0306406152")
    assert status == 2 and "isbn: volume 1 has this ISBN" in said
    assert [path.name for path in (tmp_path / "all").glob("*.jsonl")] == ["one.jsonl"]
    assert volume("one", OTHER_ISBN).status == volume("two", ISBN).status == 0


@pytest.mark.usefixtures("without_pages")
def test_an_isbn_belongs_to_one_frozen_volume(tmp_path):
    assert build(tmp_path, ZIP, isbn=ISBN).status == 0
    assert puzzlebook("freeze", "one", tmp_path / "book.yaml").status == 0
    status, _, said = build(tmp_path, ZIP, isbn=ISBN, volume=2, exclude="editions/")
    assert status == 2 and "isbn: volume 1 has this ISBN" in said


def test_a_band_moves_off_the_top_of_a_photo(tmp_path):
    Image.new("RGB", (60, 90), "red").save(tmp_path / "photo.png")
    for band, shown in (("top", [False, True]), ("bottom", [True, False])):
        assert build(tmp_path, ZIP, cover={"front": "photo.png", "band": band}).status == 0
        assert [thumbnail(tmp_path).getpixel((8, y))[0] > 240 for y in (10, 152)] == shown
    status, _, said = build(tmp_path, ZIP, cover={"band": "bottom"})
    assert status == 2 and "needs `cover.front`" in said


def test_american_spelling_leaves_the_authors_words_alone(tmp_path):
    section = {"kind": "slitherlink", "size": 5, "count": 1, "level": "easy", "title": "Colour"}
    assert build(tmp_path, section, language="en_us").status == 0
    printed = "".join(texts_of(tmp_path / "output" / "book-a4.pdf"))
    assert "neighboring" in printed and "neighbour" not in printed and "Colour" in printed
    american = " ".join(shipped_phrases("en-US").values()).lower()
    assert not any(word in american for word in ("olour", "ghbour", "grey", "centre", "ised"))


def test_an_isbn_belongs_to_one_binding(tmp_path):
    layouts = ["kdp-6x9", "kdp-6x9-hardcover"]
    status, _, said = build(tmp_path, ZIP | {"count": 60}, layouts=layouts, isbn=ISBN)
    assert status == 2 and "a hardcover needs another ISBN" in said


def test_a_hardcover_has_a_case(tmp_path):
    layout = {"base": "kdp-6x9-hardcover", "per_page": 1, "solutions_per_page": 1}
    assert build(tmp_path, ZIP | {"count": 36}, layouts=[layout], isbn=ISBN).status == 0
    inside, case = (tmp_path / "output" / f"book-kdp-6x9-hardcover{e}.pdf" for e in ("", "-cover"))
    spine = len(pypdfium2.PdfDocument(inside)) * 0.002252 * 72 + 4.8 * MM
    wanted = (2 * (6 * 72 + 20 * MM) + spine, 9 * 72 + 36 * MM)
    assert pypdfium2.PdfDocument(case).get_page_size(0) == pytest.approx(wanted, abs=0.01)
    assert "cover size" in puzzlebook("check", case, "--layout", "kdp-6x9").out
    wide = layout | {"printer": {"case": {"hinge": "40 mm"}}}
    spec = write_spec(tmp_path, ZIP, layouts=[wide])
    assert "hinge" in puzzlebook("check", case, "--layout", layout["base"], "--spec", spec).out
    for keys, cause in [({}, "76"), ({"trim": "5x8"}, "only at"), ({"ink": "standard"}, "has no")]:
        status, _, said = build(tmp_path, ZIP, layouts=[layout | keys])
        assert status and cause in said


def test_a_large_print_walkthrough_shrinks_to_save_a_page(tmp_path):
    layout = {"base": "kdp-8.5x11-large-print", "hints": True}
    assert build(tmp_path, ZIP | {"count": 14, "level": "easy"}, layouts=[layout]).status == 0
    pages = texts_of(tmp_path / "output" / "book-kdp-8.5x11-large-print.pdf")
    first, last = (
        next(n for n, page in enumerate(pages) if words in " ".join(page.split()))
        for words in ("Here is a small one", "The rest follows")
    )
    assert last == first + 1


def test_large_print_refuses_a_board_that_would_be_small(tmp_path):
    name = "kdp-8.5x11-large-print"
    assert build(tmp_path, ZIP | {"count": 14}, layouts=name, isbn=ISBN).status == 0
    assert len(records_in(tmp_path / "output" / "book.jsonl")) == 14
    assert puzzlebook("check", tmp_path / "output" / f"book-{name}.pdf", "--layout", name)[0] == 0
    status, _, said = build(tmp_path, GATED | {"size": 18}, layouts=name)
    assert status == 2 and name in said
