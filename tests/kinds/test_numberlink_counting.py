from dataclasses import replace
from itertools import chain, combinations, islice
from random import Random

import pytest

from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.numberlink import counting
from puzzlebook._kinds.numberlink.counting import count_within, passes_checkerboard
from puzzlebook._kinds.numberlink.posing import tables_for, turned
from puzzlebook._kinds.numberlink.sat import RoutingFormula
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.symmetry import orientations
from tests.support.numberlink import (
    NUMBERLINK,
    drawn,
    rough_board,
    sat_solutions,
    steps_in,
    taut_puzzle,
    typed,
)

TRAPS = {
    "a detached loop is no solution": (typed("1.. 1.."), 1),
    "one full routing": (typed("1..1 ...."), 1),
    "many routings when cells may stay empty": (typed("1..1 ....", fill=False), 8),
    "lines do not pass through ends": (typed("1212"), 0),
    "fails the checkerboard count": (typed("1. .1"), 0),
    "passes the checkerboard count and has no answer": (typed(".1. .1."), 0),
    "pairs that must cross": (typed("1...2 ..... ..... 2...1"), 0),
    "every answer runs alongside itself": (typed("1.1 ... ..."), 2),
    "wider than tall": (typed("1.. ..1"), 1),
}


def exact_count(puzzle):
    count = NUMBERLINK.solver.count(puzzle, 10**5)
    assert count.exact
    return len(count.solutions)


def placements(cells):
    """Every way to put any number of pairs on the cells."""
    if not cells:
        yield {}
        return
    first, *rest = cells
    yield from placements(rest)
    for other in rest:
        for clues in placements([cell for cell in rest if cell != other]):
            yield clues | dict.fromkeys((first, other), len(clues) // 2 + 1)


def rough_puzzles(seed, count):
    """Ends from an answer or at random, with or without given links and empty cells."""
    random = Random(seed)
    for _ in range(count):
        board = rough_board(random, 5)
        made = taut_puzzle(random, board)
        if made and random.random() < 0.5:
            clues = made[0].clues
        else:
            ends = random.sample(board.cells, 2 * random.randint(1, 3))
            clues = {cell: 1 + n // 2 for n, cell in enumerate(ends)}
        links = random.sample(sorted(made[1]), random.choice([0, 0, 1, 2])) if made else []
        yield Puzzle(
            kind="numberlink",
            board=board,
            clues=clues,
            links=frozenset(links),
            fill=random.random() < 0.6,
        )


@pytest.mark.parametrize("name", TRAPS)
def test_traps_in_every_orientation(name):
    puzzle, count = TRAPS[name]
    copies = [turned(puzzle, motion) for motion in orientations(puzzle.board.cells, "square")]
    assert [exact_count(copy) for copy in copies] == [count] * 8


@pytest.mark.parametrize(
    ("rows", "cols", "solvable", "deceptive"),
    [
        (2, 2, 4, 0),
        (2, 3, 8, 1),
        (2, 4, 14, 2),
        (2, 5, 22, 3),
        (3, 3, 10, 0),
        (3, 4, 29, 7),
        (3, 5, 28, 0),
        (4, 4, 64, 0),
    ],
)
def test_single_pair_placements(rows, cols, solvable, deceptive):
    board = Board(rows, cols)
    puzzles = [
        Puzzle(kind="numberlink", board=board, clues=dict.fromkeys(ends, 1))
        for ends in combinations(board.cells, 2)
    ]
    assert sum(exact_count(puzzle) > 0 for puzzle in puzzles) == solvable
    assert sum(map(passes_checkerboard, puzzles)) == solvable + deceptive


@pytest.mark.parametrize(("rows", "cols", "ways"), [(2, 3, 26), (3, 3, 242)])
def test_all_placements_add_up_to_the_ways_to_cut_a_board(rows, cols, ways):
    board = Board(rows, cols)
    puzzles = (Puzzle(kind="numberlink", board=board, clues=c) for c in placements(board.cells))
    assert sum(map(exact_count, puzzles)) == ways


def test_agrees_with_sat():
    counts = set()
    for puzzle in rough_puzzles(1, 400):
        count, expected = NUMBERLINK.solver.count(puzzle, 30), sat_solutions(puzzle, 30)
        assert [broken_constraint(puzzle, found) for found in count.solutions] == [None] * len(
            expected
        )
        assert count.exact == (len(expected) < 30)
        if count.exact:
            assert set(map(steps_in, count.solutions)) == set(expected)
        counts.add(len(expected))
    assert counts >= {0, 1, 2, 3, 30}


def test_the_sat_searches_count_as_the_sweeps_do(monkeypatch):
    puzzles = list(rough_puzzles(3, 120))
    swept = [count_within(puzzle, 30, 20_000) for puzzle in puzzles]
    monkeypatch.setattr(counting, "_SWEEP_TURNS", 0)
    monkeypatch.setattr(counting._Searches, "all", lambda self: [self._by_proof()])
    for puzzle, expected in zip(puzzles, swept, strict=True):
        tables = tables_for(puzzle.board)
        formula = RoutingFormula(tables, tables.ends(puzzle))
        turns = formula.routings(
            formula.any(puzzle.fill, [tables.link_of[s] for s in puzzle.links])
        )
        direct = list(map(tables.links_of, islice(chain.from_iterable(filter(None, turns)), 30)))
        proved = count_within(puzzle, 30, 10**6)
        assert len(direct) == len(proved.solutions) == len(expected.solutions)
        if expected.exact:
            assert proved.exact
            assert set(direct) == set(map(steps_in, proved.solutions))


def test_a_larger_budget_searches_longer_and_reports_its_progress(monkeypatch):
    monkeypatch.setattr(counting, "_sweep_turns", lambda puzzle: 0)
    monkeypatch.setattr(counting, "_TURNS", 1)
    puzzle, shares = drawn(10, "hard")[1], []
    assert not NUMBERLINK.solver.count(puzzle, 7).exact
    assert NUMBERLINK.solver.count(puzzle, 7, Budget(500, shares.append)).exact
    assert shares == sorted(shares) and 0 < shares[-1] < 1


def test_letting_cells_stay_empty_never_lowers_a_count():
    gains = [
        len(NUMBERLINK.solver.count(replace(puzzle, fill=False), 50).solutions)
        - len(NUMBERLINK.solver.count(replace(puzzle, fill=True), 50).solutions)
        for puzzle in rough_puzzles(2, 200)
    ]
    assert min(gains) == 0 < max(gains)


def test_a_spent_budget_is_never_exact():
    puzzle = drawn(10, "hard")[0]
    assert not count_within(puzzle, 2, turns=1).exact
    assert count_within(puzzle, 2, turns=1000).exact


@pytest.mark.parametrize("fill", [True, False])
def test_a_roomy_board_is_shown_to_have_a_second_solution(fill):
    clues = {(0, 0): 1, (11, 0): 1, (4, 4): 2, (7, 8): 2}
    puzzle = Puzzle(kind="numberlink", board=Board(12, 12), clues=clues, fill=fill)
    solutions = NUMBERLINK.solver.count(puzzle, 2).solutions
    assert [broken_constraint(puzzle, found) for found in solutions] == [None, None]


def test_more_pairs_than_fit_in_a_word():
    clues = {(row, col): 1 + row * 4 + col // 3 for row in range(20) for col in range(12)}
    ends = {cell: pair for cell, pair in clues.items() if cell[1] % 3 != 1}
    assert exact_count(Puzzle(kind="numberlink", board=Board(20, 12), clues=ends)) == 1
