import random
import re
from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.symmetry import partner_tables
from puzzlebook._shapes.boards import shaped_board
from puzzlebook._shapes.figures import BUILT_IN
from puzzlebook._shapes.mending import is_covered, mended, with_cells
from puzzlebook._shapes.sources import BuiltIn, Picture, ShapeError, Typed


def has_line(board):
    """By trying every way, for small boards."""

    def extend(cell, seen):
        onward = (other for other in board.neighbours(cell) if other not in seen)
        return len(seen) == len(board.cells) or any(extend(c, seen | {c}) for c in onward)

    return any(extend(cell, {cell}) for cell in board.cells)


def typed(rows, kind="zip"):
    return shaped_board(Typed.from_rows(rows.split()), kind_named(kind), "square", 7, 7)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(("grid", "size"), [("square", 7), ("square", 10), ("hex", 9)])
def test_a_built_in_shape_fills_its_size_and_has_a_line_and_a_mirror(name, grid, size):
    board = shaped_board(BuiltIn(name), kind_named("zip"), grid, size, size)
    assert size - 1 <= max(board.rows, board.cols) <= size
    assert board.holes and is_covered(board)
    assert partner_tables(board, "mirror")


def test_mending_changes_as_few_cells_as_trying_every_change():
    field, rng = Board(4, 4), random.Random(1)
    for _ in range(15):
        cells = set(rng.sample(field.cells, 11))
        line = mended(field, cells, dict.fromkeys(field.cells, 50))
        assert has_line(with_cells(field, line))
        for fewer in range(len(line ^ cells)):
            changes = combinations(field.cells, fewer)
            assert not any(has_line(with_cells(field, cells ^ set(c))) for c in changes)


def test_typed_rows_are_kept_as_they_are():
    assert typed("..... .###. .###.").cells == tuple((r, c) for r in (1, 2) for c in (1, 2, 3))


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("##.## ##.## ##.##", "2 separate parts"),
        (".#. ### .#.", "4 dead ends"),
        ("#.### ##### ###.#", "checkerboard"),
    ],
)
def test_typed_rows_without_a_line_get_the_reason_and_a_change_that_works(rows, reason):
    with pytest.raises(ShapeError, match=reason) as caught:
        typed(rows)
    advice = str(caught.value).partition("To mend it")[2]
    named = {(int(r) - 1, int(c) - 1) for r, c in re.findall(r"row (\d+), column (\d+)", advice)}
    shape = Typed.from_rows(rows.split())
    assert is_covered(with_cells(Board(shape.rows, shape.cols), shape.cells ^ named))


def test_each_kind_has_its_own_needs():
    assert len(typed(".#. ### .#.", "hidato").cells) == 5
    assert len(typed("##.## ##.## ##.##", "numberlink").cells) == 12
    with pytest.raises(ShapeError, match="remove the cell at row 1, column 5"):
        typed("###.# ###..", "numberlink")


def ell(mode, paper, ink):
    image = Image.new(mode, (120, 120), paper)
    corners = [(20, 20), (59, 20), (59, 60), (99, 60), (99, 99), (20, 99)]
    ImageDraw.Draw(image).polygon(corners, fill=ink)
    return image


def from_picture(path):
    return shaped_board(Picture(path), kind_named("zip"), "square", 8, 8)


TOP_RIGHT = {(r, c) for r in range(4) for c in range(4, 8)}


@pytest.mark.parametrize(
    ("mode", "paper", "ink"),
    [
        ("1", 1, 0),
        ("L", 0, 255),
        ("I;16", 60_000, 9_000),
        ("RGB", "white", "yellow"),
        ("RGBA", (0, 0, 0, 0), "white"),
        ("RGBA", (0, 0, 0, 0), "black"),
    ],
)
def test_a_pictures_silhouette(tmp_path, mode, paper, ink):
    ell(mode, paper, ink).save(tmp_path / "a.png")
    assert from_picture(tmp_path / "a.png").holes == TOP_RIGHT


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    ell("RGB", "white", "black").rotate(90).save(tmp_path / "a.jpg", exif=exif)
    assert from_picture(tmp_path / "a.jpg").holes == TOP_RIGHT


def test_the_parts_of_a_picture_are_joined(tmp_path):
    image = Image.new("L", (80, 40), 0)
    image.paste(255, (30, 0, 50, 40))
    image.save(tmp_path / "a.png")
    board = from_picture(tmp_path / "a.png")
    assert len(board.cells) == 26 and is_covered(board)


def test_pictures_that_give_no_shape(tmp_path):
    Image.new("L", (50, 50), 255).save(tmp_path / "blank.png")
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    (tmp_path / "text.png").write_text("no picture")
    for name, cause in (("blank", "blank"), ("huge", "over the limit"), ("text", "cannot be read")):
        with pytest.raises(ShapeError, match=cause):
            from_picture(tmp_path / f"{name}.png")
