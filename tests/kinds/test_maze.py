"""Mazes: their levels, ends, texture, counts and drawings."""

from dataclasses import replace
from itertools import pairwise
from math import dist

import pytest

import puzzlebook
from benchmarks.maze import astray, mazes, texture, way_of
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import broken_constraint, puzzle_obstacle
from puzzlebook._kinds.maze import solve
from puzzlebook._kinds.maze.generate import visited_share
from puzzlebook._kinds.registry import KINDS, marks_of, shipped_phrases
from puzzlebook._layout.boards.footprints import Footprint, Outline
from puzzlebook._layout.boards.tiling import Insets, Tiling
from puzzlebook._layout.pages.fit import check_fit
from puzzlebook._model.values import MM, Size
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.geometry import enclosed_holes, wall_lines
from puzzlebook._puzzle.marks import GapMark, RingMark
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE
from puzzlebook._shapes.figures import BUILT_IN
from puzzlebook._teach.hint_text import HintText
from puzzlebook._teach.hints import hints_for
from puzzlebook._teach.walkthroughs import walkthroughs
from puzzlebook.errors import InputError
from tests.support.maze import sat_ways
from tests.support.pages import layout
from tests.support.specs import write_spec

MAZE, WORDS = KINDS["maze"], shipped_phrases("en")
SIZES = MAZE.level_sizes()
POSTS = "+--+--+--+\n   |     |\n+  +  +  +\n|     |\n+--+--+--+\n"


def made(count=1, **keys):
    return puzzlebook.generate("maze", count=count, jobs=1, **keys)


def field(rows, cols, **keys):
    clues = {(0, 0): 1, (rows - 1, cols - 1): 2}
    return Puzzle(kind="maze", board=Board(rows, cols, **keys), clues=clues)


def comb(teeth, depth):
    """A way along the top row, with a wrong turn down from each cell between its ends."""
    cols = teeth + 2
    holes = frozenset((row, col) for row in range(1, depth + 1) for col in (0, cols - 1))
    walls = frozenset(((r, c), (r, c + 1)) for r in range(1, depth + 1) for c in range(1, teeth))
    board = Board(depth + 1, cols, holes=holes, walls=walls)
    return Puzzle(kind="maze", board=board, clues={(0, 0): 1, (0, cols - 1): 2})


@pytest.mark.parametrize(
    ("teeth", "depth", "level"),
    [(30, 4, "easy"), (2, 5, "easy"), (3, 5, "medium"), (30, 12, "medium"), (7, 13, "hard"),
     (2, 50, "medium"), (8, 32, "hard"), (9, 32, "expert")],
)  # fmt: skip
def test_a_level_needs_wrong_turns_both_deep_and_many(teeth, depth, level):
    assert MAZE.solver.grade(comb(teeth, depth)).level == level


def test_a_maze_is_as_easy_as_its_easier_end():
    deep_by_the_end = replace(comb(1, 20), clues={(0, 0): 1, (0, 1): 2})
    reverse = replace(deep_by_the_end, clues={(0, 0): 2, (0, 1): 1})
    assert deep_by_the_end.id == reverse.id
    assert {MAZE.solver.grade(each).level for each in (deep_by_the_end, reverse)} == {"easy"}


def test_each_level_leads_a_plain_solver_further_astray():
    lost = []
    for level, size in SIZES.items():
        ends = [(maze, way_of(maze)) for maze in mazes(size, level, many=5)]
        lost.append(sum(min(astray(m, w[0], w[-1]), astray(m, w[-1], w[0])) for m, w in ends))
    assert all(1.5 * easier < harder for easier, harder in pairwise(lost))


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_way_forks_turns_and_runs_like_the_rest(grid):
    some = mazes(SIZES["hard"], "hard", grid, many=10)
    assert texture(some, on_the_way=True) == pytest.approx(
        texture(some, on_the_way=False), rel=0.12
    )


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("shape", [{}, {"shape": "heart"}, {"shape": "ring"}])
def test_the_ends_open_outwards_far_apart_and_the_way_goes_all_over(grid, shape):
    for maze in made(2, grid=grid, level=["easy", "medium"], **shape):
        board, way = maze.board, way_of(maze)
        gaps = sorted(marks_of(maze, WORDS), key=lambda gap: gap.role)
        assert [(gap.cell, gap.role) for gap in gaps] == [(way[0], "in"), (way[-1], "out")]
        assert {gap.outside for gap in gaps}.isdisjoint([*board.cells, *enclosed_holes(board)])
        assert dist(way[0], way[-1]) > 0.6 * min(board.rows, board.cols)
        assert visited_share(board, [board.index[cell] for cell in way]) >= 0.8
        assert MAZE.solver.count(maze, 2).solutions == (maze.solution,)


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_way_visits_most_of_every_built_in_shape(grid):
    for maze in made(len(BUILT_IN), shape=list(BUILT_IN), grid=grid, level="easy", effort="quick"):
        assert visited_share(maze.board, [maze.board.index[cell] for cell in way_of(maze)]) >= 0.7


def test_a_level_that_is_hard_to_reach_on_a_shape_does_not_shorten_the_way():
    for maze in made(6, shape="tree", size=32, level="expert", effort="quick"):
        assert visited_share(maze.board, [maze.board.index[cell] for cell in way_of(maze)]) >= 0.7


@pytest.mark.parametrize("shape", ["arrow", "tree"])
def test_an_easy_shape_without_a_size_fits_the_smallest_tablet(shape):
    board, tablet = made(shape=shape, level="easy")[0].board, layout("remarkable-paper-pro-move")
    assert (
        check_fit(tablet, Outline("maze", "square", board.rows, board.cols, level="easy")) is None
    )


def test_the_size_follows_the_level_and_the_level_the_size():
    assert {maze.level: Size(maze.board.cols, maze.board.rows) for maze in made(4)} == SIZES
    assert len(made(shape="star", level="expert", effort="quick")[0].board.cells) > 600
    assert [maze.level for maze in made(2, size=6)] == ["easy", "easy"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"size": 10, "level": "expert"}, "needs 560 cells"),
        ({"size": 61}, "limit of 60×60"),
        ({"symmetry": "mirror"}, "a maze has none"),
        ({"shape": "###.##\n###.##\n###.##\n###.##"}, "apart from the rest"),
    ],
)
def test_what_cannot_be_made_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        made(**keys)


def test_only_a_maze_is_read_at_60_a_side():
    record = '{"kind": "%s", "rows": 60, "cols": 60, "clues": [[0, 0, 1], [59, 59, 2]]}'
    assert puzzlebook.parse_puzzles(record % "maze") == [field(60, 60)]
    with pytest.raises(InputError, match="limit of 50×50"):
        puzzlebook.parse_puzzles(record % "zip")
    with pytest.raises(InputError, match="limit of 50×50"):
        puzzlebook.generate("gated", size=51, jobs=1)


def test_a_crayon_fits_an_easy_maze_and_a_large_one_fits_a_page():
    paper = layout("a4")
    assert check_fit(paper, Outline("maze", "square", 60, 60, level="hard")) is None
    assert "cells of 8 mm at easy" in check_fit(
        paper, Outline("maze", "square", 30, 30, level="easy")
    )
    assert layout("a4", min_cell=12 * MM).least_cell("maze", "hard") == pytest.approx(5 * MM)


def test_small_boards_share_pages_in_a_wide_range_of_sizes():
    tiling = Tiling(500, 700, 10, lambda *_: Insets(0, 10, 0))
    boards = [Footprint(side, side, 7, 8) for side in [6] * 24 + list(range(7, 60, 2))]
    assert len(tiling.comfortably(boards, 12).pages[0]) > 3


def test_the_ways_across_an_open_field_are_the_known_numbers():
    counts = [MAZE.solver.count(field(side, side), 10_000) for side in (2, 3, 4)]
    assert [(len(set(c.solutions)), c.exact) for c in counts] == [
        (2, True),
        (12, True),
        (184, True),
    ]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_counts_with_walls_missing_agree_with_sat(grid):
    for n, maze in enumerate(mazes(Size(5, 5), "easy", grid, many=6)):
        walls = frozenset(sorted(maze.board.walls)[n // 2 + 2 :])
        loose = replace(maze.bare, board=replace(maze.board, walls=walls), solution=None)
        count = MAZE.solver.count(loose, 500)
        assert count.exact and len(set(count.solutions)) == len(sat_ways(loose, 500))
        assert not any(broken_constraint(loose, way) for way in count.solutions)


def test_a_limit_or_a_spent_budget_proves_nothing(monkeypatch):
    assert not MAZE.solver.count(field(3, 3), 11).exact
    monkeypatch.setattr(solve, "_CELLS_SEARCHED", 50)
    assert not MAZE.solver.count(field(4, 4), 1000).exact
    assert MAZE.solver.count(field(4, 4), 1000, Budget(1000)).exact


def test_a_loop_off_the_way_is_no_second_way():
    maze = replace(field(3, 3, walls=frozenset([((0, 0), (1, 0)), ((0, 2), (1, 2))])),
                   clues={(0, 0): 1, (0, 2): 2})  # fmt: skip
    assert puzzlebook.solve(maze).solution_count == 1
    assert FREE_CHOICE not in {step.rule for step in MAZE.solver.steps(maze)}
    assert MAZE.solver.steps(field(2, 2))[0].rule == FREE_CHOICE


def test_a_hint_gives_the_worst_fork_and_a_cell_halfway():
    maze = comb(3, 6)
    maze = replace(maze, board=replace(maze.board, holes=maze.board.holes | {(6, 1), (6, 2)}))
    look, move = hints_for(maze)
    assert HintText(maze, WORDS, "en").where_to_look(look) == "Can you get to C1?"
    assert HintText(maze, WORDS, "en").one_step(move) == "At D1, go on to E1."
    assert hints_for(field(2, 2)) == ()


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_walkthrough_shades_two_dead_ends_on_its_way(grid):
    maze = walkthroughs("maze", grid, True)[0]
    assert [bool(step.cells) for step in maze.steps] == [False, True, True, False]
    assert set(way_of(maze)).isdisjoint(cell for step in maze.steps for cell in step.cells)
    assert len({HintText(maze, WORDS, "en").picture_text(step) for step in maze.steps[:-1]}) == 3


def test_a_book_takes_several_ways_only_when_told_to(tmp_path):
    puzzlebook.write_puzzles([field(2, 2)], tmp_path / "two.jsonl")
    with pytest.raises(InputError, match="add a wall"):
        puzzlebook.build(write_spec(tmp_path, {"from": "two.jsonl"}), jobs=1)


def test_a_walled_off_end_is_named():
    shut = field(2, 2, walls=frozenset([((0, 0), (0, 1)), ((0, 0), (1, 0))]))
    assert "shut the start at row 1, column 1 off" in puzzle_obstacle(shut)


def test_an_end_within_the_maze_is_lettered():
    maze = replace(field(3, 3), clues={(0, 1): 1, (1, 1): 2})
    assert marks_of(maze, WORDS) == [GapMark((0, 1), (-1, 1)), RingMark((1, 1), "E", "accent")]


def test_walls_are_joined_into_lines():
    walls = [edge((0, 0), (1, 0)), edge((0, 1), (1, 1)), edge((0, 1), (0, 2))]
    assert wall_lines("square", walls) == [[(0, 1), (2, 1), (2, 0)]]


@pytest.mark.parametrize(
    "text",
    [
        POSTS,
        "A maze\r\n" + POSTS.replace("\n", "  \r\n"),
        "  +-+-+-+\n  S |   |\n  + + + +\n  |   | E\n  +-+-+-+",
        "┌───┬───────┐\n    │       │\n│   ╵   ╷   │\n│       │\n└───────┴───┘",
        "#######\n  #   #\n# # # #\n#   #\n#######",
        "██████████████\n    ██      ██\n██  ██  ██  ██\n██      ██\n██████████████",
    ],
)
def test_a_drawing_is_read_without_its_kind(text):
    (maze,) = puzzlebook.parse_puzzles(text)
    walls = frozenset([((0, 0), (0, 1)), ((1, 1), (1, 2))])
    assert maze == field(2, 3, walls=walls)


def test_blocks_of_any_thickness_are_holes():
    for text in ("S #\n# #\n#  \n##E", "S . #\n# . #\n# . .\n# # E"):
        (maze,) = puzzlebook.parse_puzzles(text, kind="maze")
        assert len(puzzlebook.solve(maze).solution[0]) == 6


def test_a_drawing_without_its_ends_is_refused():
    with pytest.raises(InputError, match="two openings in its outline, and this has 1"):
        puzzlebook.parse_puzzles(POSTS.replace("\n   |", "\n|  |"), kind="maze")
