"""Boards, judged by their pixels."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._layout.boards.contact_sheet import Tile
from puzzlebook._layout.boards.footprints import place
from puzzlebook._layout.boxes import Page, Rect
from puzzlebook._layout.settings.palette import Palette, colour_palette
from puzzlebook._model.theme import Theme
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.marks import DiscMark, LineMark, RingMark
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook._render.drawing import Drawing
from puzzlebook._render.painting.labels import fit_label
from puzzlebook._render.painting.painter import line_colours
from puzzlebook._render.painting.pen import Limits
from puzzlebook._render.raster import page_image, page_png, render_sheet, sheet_png
from puzzlebook._render.typefaces.fonts import load_fonts
from tests.support.pages import book, fonts, layout, pdf, read, snake

CELL, ZOOM = 40, 3


class Painted:
    def __init__(self, puzzle, view="puzzle", font=(), palette=None, **changes):
        self.diagram = replace(place(puzzle, view, Rect(0, 0, 240, 240), CELL), **changes)
        phrases, palette = shipped_phrases("en"), palette or Palette()
        drawing = Drawing((240, 240), load_fonts(font), Limits(), phrases, palette)
        self.data = drawing.pdf([Page("test", (self.diagram,))])
        self.coloured = page_image(self.data, 1, 72 * ZOOM)
        self.image = self.coloured.convert("L")

    def pixel(self, *cells):
        """Of a cell's centre, or of the middle of a step."""
        centres = [geometry.centre(self.diagram.puzzle.board.grid, cell) for cell in cells]
        middle = [sum(axis) / len(cells) for axis in zip(*centres, strict=True)]
        return [
            round((o + m * CELL) * ZOOM) for o, m in zip(self.diagram.origin, middle, strict=True)
        ]

    def around(self, *cells, reach):
        (x, y), reach = self.pixel(*cells), round(reach * CELL * ZOOM)
        return self.image.crop((x - reach, y - reach, x + reach, y + reach))

    def ink(self, *cells, reach=0.05):
        levels = self.around(*cells, reach=reach).tobytes()
        return 1 - sum(levels) / len(levels) / 255

    def labels(self):
        return sorted(read(self.data).pages[0].extract_text().split())


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("font", [(), ("bitstream-vera",)])
def test_digits_are_centred_in_their_cells(grid, font):
    patch = Painted(snake("numbrix", 4, grid=grid, clues={(1, 1): 8}), font=font).around(
        (1, 1), reach=0.33
    )
    left, top, right, bottom = ImageChops.invert(patch).getbbox()
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx([patch.width / 2] * 2, abs=1.6)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_wall_is_far_heavier_than_a_grid_line(grid):
    board = Board(4, 4, grid, walls=frozenset({((1, 1), (1, 2))}))
    painted = Painted(snake(rows=4, board=board, clues={}))
    assert painted.ink((1, 1), (1, 2)) > 0.99
    assert painted.ink((2, 1), (2, 2)) < 0.2


def test_gates_are_printed_one_lower_between_start_and_end():
    clues = {(0, 0): 1, (1, 2): 2, (2, 1): 3, (3, 0): 4}
    assert Painted(snake("gated", 4, clues=clues)).labels() == ["1", "2", "E", "S"]
    assert Painted(snake("zip", 4, clues=clues)).labels() == ["1", "2", "3", "4"]


def test_only_the_true_ends_of_a_numbered_path_are_marked():
    painted = Painted(snake("hidato", 4, clues={(0, 0): 1, (2, 2): 11}))
    beside_digit = [painted.pixel(cell) for cell in ((0, 0), (2, 2))]
    end, other = (painted.image.getpixel((x, y - CELL * ZOOM // 4)) for x, y in beside_digit)
    # Pale enough for a pen's line to show over it.
    assert 200 < end < other == 255


def test_a_solution_shows_every_number_and_the_puzzle_none_of_its_line():
    puzzle = snake("numbrix", 4, clues={(0, 0): 1})
    assert Painted(puzzle, "solution").labels() == sorted(map(str, range(1, 17)))
    assert Painted(puzzle).labels() == ["1"]
    line = snake(rows=4, clues={})
    assert Painted(line, "solution").ink((1, 1)) > 0.3
    assert Painted(line).ink((1, 1)) == 0


def test_a_numbered_solution_joins_its_numbers_without_striking_them_through():
    painted = Painted(snake("numbrix", 4, clues={}), "solution")
    assert painted.ink((0, 0), (0, 1)) > painted.ink((0, 0), (1, 0)) + 0.05
    x, y = painted.pixel((0, 1))
    assert painted.image.getpixel((x + CELL * ZOOM // 4, y)) == 255


@pytest.mark.parametrize("little_ink", [False, True])
def test_an_answer_is_too_broad_and_pale_to_be_taken_for_a_wall(little_ink):
    painted = Painted(snake(rows=4, clues={}), "solution", palette=Palette(little_ink=little_ink))
    assert 0.3 < painted.ink((1, 1), reach=0.12) == painted.ink((1, 1)) < 0.45


@pytest.mark.parametrize("holes", ["solid", "hatched"])
def test_an_enclosed_hole_and_a_given_link_are_marked(holes):
    board = Board(4, 4, holes=frozenset({(1, 1)}))
    puzzle = snake(rows=4, board=board, clues={}, links=frozenset({((3, 1), (3, 2))}))
    painted = Painted(puzzle, palette=Palette(Theme(holes=holes)))
    assert painted.ink((1, 1), reach=0.3) > 0.17
    assert painted.ink((3, 1), (3, 2)) > 0.99


def test_a_hint_shows_its_step():
    step = Step(
        "sample",
        "easy",
        (),
        Facts(on=(((0, 0), (0, 1)),), off=(((0, 0), (1, 0)),)),
        known=Facts(on=(((1, 0), (1, 1)),)),
    )
    painted = Painted(snake(rows=4, clues={(3, 3): 1}), "hint", step=step)
    assert painted.ink((0, 0), (0, 1)) > 0.99 > 0.6 > painted.ink((1, 0), (1, 1)) > 0.3
    assert painted.ink((0, 0), (1, 0)) > 0.8


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_four_greys_keep_all_neighbouring_lines_different(grid):
    generator = kind_named("numberlink").generator
    recipe = replace(generator.small_recipe("numberlink", 10, "easy"), grid=grid)
    puzzles = list(filter(None, (recipe.generate("greys", n) for n in range(8))))
    assert puzzles
    for puzzle in puzzles:
        colours = line_colours(puzzle.board, puzzle.solution, 4)
        line = {cell: n for n, cells in enumerate(puzzle.solution) for cell in cells}
        pairs = {(line[a], line[b]) for a in line for b in puzzle.board.around(a) if b in line}
        assert all(a == b or colours[a] != colours[b] for a, b in pairs)


def test_in_colour_each_line_of_a_series_has_one_of_the_themes():
    painted = Painted(snake("numberlink", 4), "solution", palette=colour_palette(Theme()))
    found = {"#" + bytes(painted.coloured.getpixel(painted.pixel((n, 1)))).hex() for n in range(4)}
    assert len(found) == 4 and found <= set(Theme().series)


def test_circles_without_text_are_white_and_black_and_a_loop_is_closed(monkeypatch):
    loop = LineMark(((0, 0), (0, 1), (1, 1), (1, 0)), closed=True)
    kind = type(kind_named("zip"))
    monkeypatch.setattr(kind, "clue_marks", lambda *_: [RingMark((0, 1)), DiscMark((1, 1))])
    monkeypatch.setattr(kind, "answer_marks", lambda *_: [loop])
    painted = Painted(snake(rows=4), "solution", palette=colour_palette(Theme(clues="discs")))
    assert (painted.ink((0, 1), reach=0.15), painted.ink((1, 1), reach=0.15)) == (0, 1)
    assert 0.2 < painted.ink((1, 0), (0, 0)) < 0.5
    assert painted.ink((1, 0), (0, 0)) == pytest.approx(painted.ink((0, 0), (0, 1)), abs=0.01)


def test_a_messages_letters_show_in_puzzle_and_solution():
    puzzle = snake(rows=4, clues={(0, 0): 1}, letters=((0, 2, "H"), (2, 1, "É")))
    assert Painted(puzzle).labels() == Painted(puzzle, "solution").labels() == ["1", "H", "É"]


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("kind, letter", [("zip", "2"), ("gated", "S"), ("numbrix", "М")])
def test_a_messages_character_is_boxed_and_leaves_the_middle_to_clues(kind, letter, grid):
    plain = snake(kind, 4, grid=grid, clues={(0, 0): 1, (3, 0): 2})
    painted = Painted(replace(plain, letters=((1, 1, letter),)))
    assert painted.ink((1, 1)) == 0
    left, top, right, bottom = ImageChops.difference(painted.image, Painted(plain).image).getbbox()
    assert right - left == pytest.approx(bottom - top, abs=2) and right - left < 0.45 * CELL * ZOOM


@pytest.mark.parametrize("label", ["1000000", "Wednesday", "New Year", "12 11/12", "−3/4"])
def test_a_long_label_keeps_to_its_room_and_to_the_least_size(label):
    fitted = fit_label(fonts(), 7, label, 14, 24, "clue")
    for run in fitted.runs:
        right = run.x + fonts().width(run.text, "clue") * run.size * run.narrowed
        assert run.size >= 7 and -12.01 <= run.x < right <= 12.01
    assert "".join(run.text for run in fitted.runs) == label.replace(" ", "").replace("/", "")


def test_a_fraction_is_stacked_about_its_bar():
    (whole, above, below), (left, right) = fit_label(fonts(), 5, "1 3/4", 14, 30, "clue")
    assert (whole.text, above.text, below.text) == ("1", "3", "4")
    assert above.y < 0 < below.y - 0.6 * below.size
    assert whole.x < left < above.x == pytest.approx(below.x) and below.x < right


def test_a_contact_sheet_shades_the_marked_cells():
    def sheet(marked):
        tiles = [Tile(snake(), "too few cells", marked)] * 7
        return Image.open(BytesIO(render_sheet("Tuning", [("Near", tiles), ("None", [])], fonts())))

    assert ImageChops.difference(sheet(frozenset()), sheet(frozenset({(3, 3)}))).getbbox()


def test_pages_as_pictures():
    data = pdf(book({"A": [snake()]}), layout("letter"))
    assert Image.open(BytesIO(page_png(data, 2, dpi=36))).size == (306, 396)
    one, two = (Image.open(BytesIO(sheet_png(data, pages))) for pages in ({1: 1}, {1: 1, 2: 2}))
    assert two.width > 1.9 * one.width
