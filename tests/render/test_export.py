"""`export`, and its three formats held against each other."""

import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.settings.palette import colour_palette
from puzzlebook._model.values import MM
from puzzlebook._puzzle.board import Board
from puzzlebook._render.singles import SingleBoards
from puzzlebook._teach.examples import example
from tests.support.cli import puzzlebook
from tests.support.pages import book, fonts, snake
from tests.support.specs import load_theme

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(autouse=True)
def _a_small_book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mag.yaml").write_text(
        "title: T\nsections:\n- {kind: zip, count: 2, size: 5, level: easy, effort: quick}\n"
        "- {kind: numbrix, name: A <b> & C, size: 4x6, level: easy, effort: quick}"
    )


def exported(*arguments):
    status, _, err = puzzlebook("export", "mag.yaml", "-o", "out", "--jobs", 1, *arguments)
    assert status == 0, err
    return sorted(path.name for path in Path("out").iterdir())


def test_every_puzzle_and_solution_as_svg_with_a_title_and_no_font():
    assert exported() == [f"mag-00{n}{end}.svg" for n in (1, 2, 3) for end in ("-solution", "")]
    root = ElementTree.parse("out/mag-003-solution.svg").getroot()
    assert root[0].tag == f"{SVG}title"
    assert root[0].text.startswith("Solution: Puzzle 3, A <b> & C, ")
    assert not list(root.iter(f"{SVG}text"))


def test_chosen_puzzles_have_one_cell_size_in_every_format():
    assert (
        len(exported("--puzzles", "2-", "--format", "pdf,PNG", "--cell", "1cm", "--dpi", 254)) == 8
    )
    for name, (cols, rows) in (("002", (5, 5)), ("003", (4, 6))):
        box = PdfReader(f"out/mag-{name}.pdf").pages[0].mediabox
        size = (box.width / MM, box.height / MM)
        assert size == pytest.approx((10 * cols + 1.6, 10 * rows + 1.6), abs=0.01)
        with Image.open(f"out/mag-{name}.png") as image:
            assert image.size == pytest.approx([10 * side for side in size], abs=1.1)
            assert image.info["dpi"] == pytest.approx((254, 254))


def test_variants_are_named_apart_and_grey_has_no_colour():
    Path("mag.yaml").write_text("variants: 2\n" + Path("mag.yaml").read_text())
    names = exported("--puzzles", 1, "--format", "png", "--dpi", 40, "--grey")
    assert names == [f"mag-set-{n}-001{end}.png" for n in (1, 2) for end in ("-solution", "")]
    with Image.open(Path("out", names[0])) as image:
        assert image.convert("HSV").getextrema()[1] == (0, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--puzzles", "2-9"], "there is no puzzle 9; the book has 3"),
        (["--format", "svg,eps"], "'eps' is not one of"),
        (["--cell", "1mm"], "from 3 to 100 mm"),
        (["--format", "png", "--cell", "100mm", "--dpi", 2400], "over the limit"),
    ],
)
def test_bad_options_write_nothing(arguments, cause):
    status, _, err = puzzlebook("export", "mag.yaml", "-o", "out", "--jobs", 1, *arguments)
    assert status == 2 and cause in err and not Path("out").exists()


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="librsvg is not installed")
@pytest.mark.parametrize("kind", [*KINDS, None])
def test_librsvg_draws_an_svg_as_pdfium_draws_the_pdf(kind):
    holed = Board(4, 4, holes=frozenset({(1, 1)}), walls=frozenset({((2, 2), (2, 3))}))
    puzzle = example(kind, "square") if kind else snake(rows=4, board=holed, clues={})
    palette = colour_palette(load_theme("bold" if kind else "classic"))
    boards = SingleBoards(book(), fonts(), palette, 24, 216)
    files = boards.files(puzzle, "solution", ["svg", "png"])
    wanted = Image.open(BytesIO(files["png"]))
    command = ["rsvg-convert", "-w", str(wanted.width), "-h", str(wanted.height)]
    drawn = subprocess.run(command, input=files["svg"], capture_output=True, check=True).stdout
    soft = [
        image.convert("RGB").filter(ImageFilter.GaussianBlur(3))
        for image in (wanted, Image.open(BytesIO(drawn)))
    ]
    assert max(ImageChops.difference(*soft).tobytes()) < 40


def test_a_board_with_a_rule_of_its_own_has_it_below():
    labels = tuple(str(2**n) for n in range(9))
    boards = SingleBoards(book(), fonts(), colour_palette(book().theme), 30, 72)
    for puzzle, rule in (
        (snake("numbrix", 3, labels=labels), ", ".join(labels)),
        (snake("numberlink", 4, fill=False), "Cells may stay empty."),
    ):
        posed, solved = (boards.files(puzzle, v, ["pdf", "svg"]) for v in ("puzzle", "solution"))
        page, other = (PdfReader(BytesIO(each["pdf"])).pages[0] for each in (posed, solved))
        assert rule in " ".join(page.extract_text().split())
        assert page.mediabox == other.mediabox and page.mediabox.height > page.mediabox.width
        last = ElementTree.fromstring(posed["svg"])[-1].get("transform")
        assert float(last.split()[-1].rstrip(")")) > 30 * puzzle.board.rows
