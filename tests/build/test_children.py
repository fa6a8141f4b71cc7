"""From a spec with pictures, tasks or a child's audience to its files."""

import re

import pypdfium2
import pytest
from PIL import Image

from puzzlebook._formats.artwork import address_of, embedded, shapes_of
from puzzlebook._formats.jsonl import from_record
from puzzlebook._kinds.registry import KINDS, shipped_phrases, solver_of
from puzzlebook._phrases import LANGUAGES
from puzzlebook._presets import presets
from puzzlebook._puzzle.pictures import BUILT_IN, own_picture
from puzzlebook._teach.step_text import StepText
from puzzlebook.errors import InputError
from tests.support.cli import puzzlebook
from tests.support.specs import parse_spec, records_in, spec_text, write_spec

MAZE = {"kind": "maze", "level": "easy", "count": 1}
PAIRS = {"kind": "numberlink", "size": 4, "level": "easy", "count": 1, "effort": "quick"}
DRAWING = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'


def run(*words):
    status, out, err = puzzlebook(*words)
    assert status == 0, out + err


def built(folder, *sections, **book):
    run("build", write_spec(folder, *sections, **book), "--jobs", 1)
    return records_in(folder / "output" / "book.jsonl")


def texts(pdf):
    with pypdfium2.PdfDocument(pdf) as pages:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def test_the_preset_is_32_pages_with_no_two_alike_in_a_row(tmp_path):
    spec, pdf = tmp_path / "book.yaml", tmp_path / "output" / "book-a4.pdf"
    spec.write_bytes(presets()["children"].path.read_bytes())
    run("build", spec, "--jobs", 1)
    run("check", pdf, "--layout", "a4")
    pages, records = texts(pdf), records_in(tmp_path / "output" / "book.jsonl")
    assert len(pages) == 32
    for record, page in zip(records, pages[2:], strict=False):
        assert record["task"] in page
        assert "I did it!" in page
    assert "Like this" in pages[2]
    assert "CC BY 4.0" in pages[2]
    looks = [(each["kind"], each["grid"], each["holes"]) for each in records]
    assert all(looks[n] != looks[n + 1] for n in range(len(looks) - 1))


def test_the_preset_folds_into_a_booklet_as_it_is(tmp_path):
    spec = tmp_path / "book.yaml"
    preset = presets()["children"].path.read_text("utf-8")
    spec.write_text(preset.replace("base: a4 ", "base: a4-booklet "), "utf-8")
    run("build", spec, "--jobs", 1)
    assert len(texts(tmp_path / "output" / "book-a4-booklet.pdf")) == 20


@pytest.mark.parametrize("layout", ["a4", "remarkable-2", "a4-worksheet", "whiteboard"])
def test_each_style_prints_the_task_the_pictured_rule_and_the_credit(tmp_path, layout):
    section = PAIRS | {"pictures": "auto", "task": "Find the twins."}
    built(tmp_path, section, layouts=layout)
    text = " ".join(texts(tmp_path / "output" / f"book-{layout}.pdf"))
    assert "Find the twins." in text
    assert "Join the pictures" in text
    assert "equal numbers" not in text
    assert "Twemoji" in text


def test_own_files_are_drawn_and_outlive_the_files_in_a_revised_edition(tmp_path):
    Image.new("RGB", (900, 900), "#ff00ff").save(tmp_path / "rex.png")
    (tmp_path / "dot.svg").write_text(DRAWING.format('<circle r="9" fill="#00ff00"/>'))
    layouts = [{"base": "a4", "colour": True}]
    section = MAZE | {"pictures": ["rex.png", "dot.svg"], "task": "Go!"}
    (old,) = built(tmp_path, section, layouts=layouts)
    run("freeze", "proof", tmp_path / "book.yaml")
    (tmp_path / "rex.png").unlink()
    (tmp_path / "dot.svg").unlink()
    spec = write_spec(tmp_path, edition="editions/proof.jsonl")
    run("revise", "proof", "final", spec, "--replace", 1)
    (new,) = built(tmp_path, edition="editions/final.jsonl", layouts=layouts)
    assert new["id"] != old["id"]
    assert (new["pictures"], new["task"]) == (old["pictures"], "Go!")
    pdf = tmp_path / "output" / "book-a4.pdf"
    pages = texts(pdf)
    assert "Twemoji" not in " ".join(pages)
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[next(n for n, text in enumerate(pages) if "Go!" in text)]
        colours = {colour for _, colour in page.render().to_pil().getcolors(1 << 20)}
    assert (0, 255, 0) in colours
    assert any(red > 250 and green < 5 and blue > 250 for red, green, blue in colours)


def test_hints_name_the_pictures_and_a_zip_counts_from_1_between_them(tmp_path):
    section = {"kind": "zip", "count": 1, "effort": "quick", "pictures": "Cat, fish"}
    (record,) = built(tmp_path, section, audience="children")
    puzzle = from_record(record)
    assert (record["rows"], record["level"]) == (4, "easy")
    for language, names in (
        ("en", ["the cat", "1", "the fish"]),
        ("de", ["„Katze“", "1", "„Fisch“"]),
    ):
        words = StepText(puzzle, shipped_phrases(language), language)
        assert [words.value(n) for n in (1, 2, len(puzzle.clues))] == names
    assert solver_of(puzzle).count(puzzle, 2).solutions == (puzzle.solution,)
    for wrong in (["cat"], ["cat", "cat"], ["cat", "../secret.png"]):
        with pytest.raises(InputError, match="'pictures'"):
            from_record(record | {"pictures": wrong})


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"pictures": ["kat", "fish"]}, "cat"),
        ({"pictures": ["puppy", "fish"]}, "dinosaur, dog, dragon"),
        ({"pictures": ["wide.svg", "fish"]}, "<text>"),
        ({"pictures": ["endless.svg", "fish"]}, "export it as PNG"),
        ({"pictures": ["broken.svg", "fish"]}, "export it as PNG"),
        ({"pictures": "cat"}, "give two different ones"),
        ({"pictures": ["cat", "cat"]}, "give two different ones"),
        ({"pictures": ["gone.png", "fish"]}, "gone.png"),
        ({"pictures": ["words.svg", "fish"]}, "export it as PNG"),
        ({"pictures": ["empty.svg", "fish"]}, "export it as PNG"),
        ({"kind": "masyu", "pictures": ["cat", "fish"]}, "masyu has no place for them"),
        ({"task": ["One", "Two"], "count": 3}, "2 lines for 3 puzzles"),
    ],
)
def test_a_likely_mistake_is_named(tmp_path, keys, cause):
    (tmp_path / "words.svg").write_text(DRAWING.format("<text>Rex</text>"))
    (tmp_path / "wide.svg").write_text(DRAWING.format('<circle r="9"/><text/>'), "utf-16")
    endless = '<circle r="9"/><path d="M0 0L1e999 4L3 3z"/>'
    (tmp_path / "endless.svg").write_text(DRAWING.format(endless))
    (tmp_path / "broken.svg").write_text(DRAWING.format('<path d="L 5"/>'))
    (tmp_path / "empty.svg").write_text(DRAWING.format(""))
    status, _, err = puzzlebook("build", write_spec(tmp_path, MAZE | keys))
    assert status != 0
    assert cause in err


def test_a_drawing_is_measured_with_its_strokes_and_its_curves_never_ask_for_numpy(
    tmp_path, monkeypatch
):
    for curve in ("CubicBezier", "QuadraticBezier"):
        monkeypatch.setattr(f"svgelements.{curve}.npoint", None)
    # It reaches from -30 to 20 down the page, and its stroke 5 further each way.
    lens = '<path d="M0 0C0 -40 20 -40 20 0Q10 40 0 0" stroke="black" stroke-width="10"/>'
    (tmp_path / "lens.svg").write_text(DRAWING.format(lens))
    (shape,) = shapes_of(address_of(embedded(tmp_path / "lens.svg")))
    across, down = zip(*shape.lines[0], strict=True)
    reach = [min(across), max(across), min(down), max(down), shape.width]
    assert [60 * each for each in reach] == pytest.approx([-10, 10, -25, 25, 10], abs=0.1)


def test_only_the_visible_shapes_of_a_drawing_are_published(tmp_path):
    unseen = '<rect width="99" height="99" opacity="0"/><circle r="50" visibility="hidden"/>'
    extras = '<style>@import "more.css";</style><desc>/home/ann</desc>'
    (tmp_path / "dot.svg").write_text(DRAWING.format(f'{extras}{unseen}<circle r="9" fill="red"/>'))
    address = address_of(embedded(tmp_path / "dot.svg"))
    (shape,) = shapes_of(address)
    assert shape.fill == (1, 0, 0)
    assert not any(word in own_picture(address).data for word in (b"more.css", b"/home/ann"))


def test_a_childs_page_has_its_day_and_author_and_a_grey_photo(tmp_path):
    Image.new("RGB", (900, 900), "#ff00ff").save(tmp_path / "rex.png")
    section = MAZE | {"pictures": ["rex.png", "ball"], "by": "Grandpa"}
    built(tmp_path, section, audience="children", layouts="a4", dates="2027-01-04")
    pdf = tmp_path / "output" / "book-a4.pdf"
    assert all(words in texts(pdf)[2] for words in ("Grandpa", "4 January"))
    with pypdfium2.PdfDocument(pdf) as document:
        colours = document[2].render().to_pil().getcolors(1 << 20)
    assert all(max(colour[:3]) - min(colour[:3]) < 9 for _, colour in colours)


def test_the_credit_goes_with_an_export_and_a_listing(tmp_path):
    built(tmp_path, MAZE, audience="children", layouts="a4")
    run("export", tmp_path / "book.yaml", "--format", "pdf")
    run("listing", tmp_path / "book.yaml")
    for name in ("001", "001-solution", "sample"):
        assert "CC BY 4.0" in " ".join(texts(tmp_path / "output" / f"book-{name}.pdf"))
    assert "CC BY 4.0" in (tmp_path / "output" / "book-listing.md").read_text("utf-8")


def test_a_samples_stars_have_its_puzzles_numbers(tmp_path):
    built(tmp_path, MAZE | {"count": 4}, audience="children", layouts="a4")
    run("listing", tmp_path / "book.yaml")
    stars = next(page for page in texts(tmp_path / "output" / "book-sample.pdf") if "Well" in page)
    assert "finish. 1 4 " in stars


def test_the_size_that_is_said_to_fit_leaves_room_for_the_pictures(tmp_path):
    book = {"audience": "children", "layouts": "kdp-6x9"}
    # It passes the early check, as the worked example is measured only when it is laid out.
    _, _, err = puzzlebook("build", write_spec(tmp_path, MAZE | {"size": 11, "count": 20}, **book))
    size = re.search(r"a size of at most (\w+)", err)[1]
    assert len(built(tmp_path, MAZE | {"size": size, "count": 20}, **book)) == 20


def test_every_kind_has_a_small_easy_board_for_a_child(tmp_path):
    sections = [{"kind": kind, "count": 1, "effort": "quick"} for kind in KINDS]
    for record in built(tmp_path, *sections, audience="children"):
        assert record["level"] == "easy"
        assert record["rows"] <= 6
        assert ("pictures" in record) == bool(KINDS[record["kind"]].pictured)


@pytest.mark.parametrize(("kind", "size"), [*((kind, 7) for kind in KINDS), ("maze", 30)])
def test_a_childs_puzzle_is_easy_at_any_size_unless_it_has_a_level(kind, size):
    def levels(**keys):
        plan = parse_spec(spec_text({"kind": kind, "size": size, **keys}, audience="children"))
        (version,) = plan.sections[0].versions.values()
        return {recipe.level for recipe in version.parts[0].recipes}

    assert levels() == {"easy"}
    assert levels(level="medium") == {"medium"}


def test_every_picture_is_a_drawing_and_every_language_has_a_childs_words():
    assert all(map(shapes_of, BUILT_IN))
    for phrases in map(shipped_phrases, LANGUAGES):
        assert len({phrases[f"picture.{name}"] for name in BUILT_IN}) == len(BUILT_IN)
        for kind in KINDS:
            assert phrases[f"children.kind.{kind}.rule"] != phrases[f"kind.{kind}.rule"]
        variants = [key for key in phrases if key.startswith(("children.", "pictured."))]
        assert all(key.partition(".")[2] in phrases for key in variants)


@pytest.mark.parametrize("name", ["IMG_2041", "dsc12", "Screenshot 2026-03-01"])
def test_a_cameras_name_for_a_photo_is_never_printed(tmp_path, name):
    Image.new("RGB", (40, 40), "red").save(tmp_path / f"{name}.jpg")
    spec = write_spec(tmp_path, MAZE | {"pictures": [f"{name}.jpg", "fish"]})
    status, _, err = puzzlebook("build", spec)
    assert status != 0
    assert "name the file for what it shows" in err


def test_an_author_in_a_section_is_pointed_to_by(tmp_path):
    assert (
        "did you mean 'by'?"
        in puzzlebook("build", write_spec(tmp_path, MAZE | {"author": "A"})).err
    )


@pytest.mark.parametrize("hints", [False, True])
def test_the_size_that_is_offered_fits_a_childs_page(tmp_path, hints):
    book = {"audience": "children", "layouts": "kdp-6x9", "hints": hints}
    err = puzzlebook("build", write_spec(tmp_path, MAZE | {"size": 30}, **book)).err
    (size,) = re.findall(r"has room for (\w+)", err)
    built(tmp_path, MAZE | {"size": size, "count": 20}, **book)
