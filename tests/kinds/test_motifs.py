from collections import Counter
from itertools import product

import pytest

from puzzlebook import generate
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.zip import alphabet, figures, lettering, motifs
from puzzlebook._kinds.zip.dealing import deal, dealt_figure, largest_figure
from puzzlebook._kinds.zip.options import ZipOptions
from puzzlebook._model.values import Size
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Grade
from tests.support.line_sat import sat_lines
from tests.support.lines import drawn
from tests.support.recipes import recipe_of

ZIP = kind_named("zip")
SIZES = lettering.least_size, lettering.usual_size
RING = "....../.####./.#..#./.#..#./.####./......"


def motif(value):
    return ZipOptions(motif=value).motif


def steps_of(rows, cols):
    board = Board(rows, cols)
    return {(a, b) for a in board.cells for b in board.neighbours(a)}


@pytest.mark.parametrize("name", figures.NAMES)
def test_every_figure_gives_a_puzzle_on_its_least_board_and_on_a_larger(name):
    least = figures.LEAST_SIDE[name]
    for rows, cols in (least, least), (10, 9):
        (puzzle,) = drawn(1, rows=rows, cols=cols, motif=name, level="easy")
        assert puzzle.upright and bool(puzzle.board.walls) == (name in figures.WALLS)
        assert ZIP.solver.count(puzzle, 2).solutions == (puzzle.solution,)


def test_figures_keep_within_boards_of_any_size():
    for rows, cols in [(6, 20), (20, 6), (8, 13), (11, 11), (17, 12), (20, 20)]:
        steps = steps_of(rows, cols)
        for name, figure in figures.WALLS.items():
            for other in (False, True):
                walls = figures.walls_along(figure(rows, cols, other))
                assert walls and walls <= steps, (name, rows, cols, other)


def test_every_letter_keeps_off_the_rim_of_its_least_board():
    for letter in alphabet.LETTERS:
        for text, size in product((letter * 2, letter * 6), SIZES):
            rows, cols = size(text)
            assert lettering.fits(text, rows, cols) and max(rows, cols) <= 20
            strokes = lettering.strokes_of(text, rows, cols)
            assert all(0 < y < rows and 0 < x < cols for stroke in strokes for y, x in stroke)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("MAYA", "MAYA"),
        ("GRANDMA", "GRAN DMA"),
        ("SOPHIA", "SO PHIA"),
        ("HAPPY BIRTHDAY", "HAPPY BIRTH DAY"),
    ],
)
def test_a_long_word_is_broken_over_lines(text, lines):
    size = lettering.usual_size(text)
    strokes = lettering.strokes_of(text, *size)
    assert strokes == lettering.strokes_of(lines, *size)
    rows = {a[0] for a, b in figures.walls_along(strokes) if a[0] == b[0]}
    assert sum(row - 1 not in rows for row in rows) == len(lines.split())


def test_the_m_of_a_name_dips_between_its_shoulders_and_stays_whole():
    rows, cols = lettering.usual_size("MAYA")
    m = [[(7, 1), (1, 1), (1, 3), (3, 3), (3, 5), (1, 5), (1, 7), (7, 7)], [(3, 4), (5, 4)]]
    (puzzle,) = drawn(1, rows=rows, cols=cols, motif=motif({"text": "Maya"}), level="easy")
    assert figures.walls_along(m) <= puzzle.board.walls


def test_text_is_drawn_upright_in_walls():
    (puzzle,) = drawn(1, rows=6, cols=4, motif=motif({"text": "l"}))
    post = {((row, 0), (row, 1)) for row in range(1, 5)}
    assert puzzle.board.walls == post | {((4, col), (5, col)) for col in (1, 2)}


def test_a_text_gives_the_size_of_its_board():
    assert ZIP.default_size({"motif": motif({"text": 50})}) == Size(12, 8)
    assert ZIP.default_size({"motif": motif({"text": "HI MUM"})}) == Size(20, 16)


def test_closed_digits_get_a_few_narrow_gaps():
    whole = figures.walls_along(lettering.strokes_of("88", 8, 12))
    for puzzle in drawn(2, rows=8, cols=12, motif=motif({"text": 88}), level="medium"):
        assert puzzle.board.walls < whole and len(whole - puzzle.board.walls) <= 5
        assert sat_lines(puzzle, 2) == set(puzzle.solution)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_clue_rows_put_the_numbers_exactly_there(level):
    rows = motif({"clues": RING})
    assert ZIP.default_size({"motif": rows}) == Size(6, 6)
    for puzzle in drawn(2, motif=rows, level=level):
        assert puzzle.clues.keys() == set(rows.cells)
        assert sat_lines(puzzle, 2) == set(puzzle.solution)
        assert ZIP.solver.grade(puzzle) == Grade(level, puzzle.score)


def test_clue_rows_may_stand_in_a_corridor():
    block = tuple((row, col) for row in range(1, 3) for col in range(1, 3))
    (puzzle,) = drawn(1, 3, motif=motif({"clues": "#.#/.../#.."}), shape=block)
    assert len(puzzle.clues) == 3


def test_auto_varies_the_figures_through_a_section():
    puzzles = generate("zip", size=7, level=["easy", "medium"], count=12, jobs=1)
    assert sum(puzzle.upright for puzzle in puzzles) >= 10
    assert sum(largest_figure(puzzle.board.walls) >= 7 for puzzle in puzzles) >= 5
    assert len({puzzle.board.walls or frozenset(puzzle.clues) for puzzle in puzzles}) >= 11


def test_a_small_board_is_not_dealt_its_one_large_figure_again_and_again():
    recipe = recipe_of(kind="zip", rows=5, cols=5, level="easy")
    puzzles = filter(None, (recipe.generate("t", n) for n in range(40)))
    figures = Counter(dealt_figure(recipe, puzzle) for puzzle in puzzles)
    assert len(figures) >= 10 and max(figures.values()) <= 10


@pytest.mark.parametrize(("rows", "cols"), [(8, 8), (9, 7)])
def test_a_figure_is_known_whichever_way_it_lies(rows, cols):
    recipe = recipe_of(kind="zip", rows=rows, cols=cols)
    for name in ("spiral", "face", "stairs", "ring", "zigzag"):
        for form in motifs.forms(recipe, name):
            clues = {cell: n for n, cell in enumerate(form.numbers, 1)}
            puzzle = Puzzle(kind="zip", board=form.board, clues=clues, upright=True)
            assert dealt_figure(recipe, puzzle) == name


@pytest.mark.parametrize(
    "keys", [{"walls": (0, 0)}, {"symmetry": "rotate"}, {"effort": "quick"}, {"motif": "none"}]
)
def test_auto_gives_way_to_other_keys(keys):
    assert any(deal(recipe_of(kind="zip", rows=7, cols=7), "t", 0))
    assert not any(deal(recipe_of(kind="zip", rows=7, cols=7, **keys), "t", 0))


@pytest.mark.parametrize(
    ("value", "keys", "fault", "words"),
    [
        ({"text": "HELLO"}, {}, "motif", "`size: 16x6` at least"),
        ("cups", {}, "motif", "`size: 8x8` at least"),
        ({"clues": RING}, {"cols": 7}, "motif", "use `size: 6x6`"),
        ({"clues": "#.#./..../..../...."}, {"rows": 4, "cols": 4}, "motif", "has no line"),
        ({"clues": "##../..../..../...."}, {"rows": 4, "cols": 4}, "motif", "add numbers"),
        ("face", {"symmetry": "rotate"}, "symmetry", "no rotate symmetry"),
        ("face", {"walls": (2, 2)}, "walls", "does not apply"),
        ("ring", {"grid": "hex"}, "motif", "on squares"),
    ],
)
def test_refuses_early_what_cannot_be_made(value, keys, fault, words):
    recipe = recipe_of(**{"kind": "zip", "rows": 6, "cols": 6, "motif": motif(value), **keys})
    with pytest.raises(RecipeError) as caught:
        ZIP.generator.checked(recipe)
    assert caught.value.key == fault and words in caught.value.reason


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ("sprial", "one of these"),
        ({"text": "5!"}, "'!'"),
        ({"text": ""}, "letters or digits"),
        ({"clues": ["#.", "x#"]}, "'x' in row 2"),
        ({"clues": ["#.", "#"]}, "1 marks in row 2"),
        ({"clues": ["#.", ".."]}, "at least"),
    ],
)
def test_refuses_a_malformed_motif(value, words):
    with pytest.raises(ValueError, match=words):
        motif(value)
