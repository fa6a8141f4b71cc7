from collections import Counter
from functools import cache
from itertools import combinations, pairwise, takewhile

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Facts
from tests.support.line_sat import sat_lines
from tests.support.lines import drawn, random_board, reversed_copy, turned_copies, without

ZIP = kind_named("zip")


def paths_between(board, start, end):
    count = ZIP.solver.count(Puzzle(kind="zip", board=board, clues={start: 1, end: 2}), 10**6)
    assert count.exact
    return len(count.solutions)


@pytest.mark.parametrize(("side", "paths"), [(2, 4), (3, 20), (4, 276), (5, 4324), (6, 229348)])
def test_counts_every_hamiltonian_path(side, paths):
    board = Board(side, side)
    pairs = [
        Puzzle(kind="zip", board=board, clues={a: 1, b: 2}) for a, b in combinations(board.cells, 2)
    ]
    copies = Counter(pair.id for pair in pairs)
    one_of_each = {pair.id: pair for pair in pairs}
    assert (
        sum(copies[id] * paths_between(board, *p.clues) for id, p in one_of_each.items()) == paths
    )


@pytest.mark.parametrize(("side", "paths"), [(3, 2), (5, 104), (7, 111712)])
def test_counts_paths_between_opposite_corners(side, paths):
    assert paths_between(Board(side, side), (0, 0), (side - 1, side - 1)) == paths


def test_agrees_with_sat_on_random_boards():
    counts = Counter()
    for seed in range(250):
        puzzle = random_board(seed)
        count, expected = ZIP.solver.count(puzzle, 25), sat_lines(puzzle, 25)
        assert len(count.solutions) == len(expected), seed
        assert all(broken_constraint(puzzle, found) is None for found in count.solutions), seed
        if len(expected) < 25:
            assert count.exact and {line for (line,) in count.solutions} == expected, seed
        counts[min(len(expected), 2)] += 1
    assert min(counts[0], counts[1], counts[2]) > 20


def test_a_count_cut_short_is_not_exact():
    count = ZIP.solver.count(
        Puzzle(kind="zip", board=Board(5, 5), clues={(0, 0): 1, (4, 4): 2}), 103
    )
    assert (len(count.solutions), count.exact) == (103, False)


def test_a_large_board_is_proved_unique_from_its_clues_alone():
    for puzzle in drawn(1, 16, level="expert") + drawn(1, 12, level="hard", grid="hex"):
        count = ZIP.solver.count(puzzle, 2)
        assert count.exact and count.solutions == (puzzle.solution,)


@cache
def ambiguous_boards():
    """Hard boards less a clue: rules of every level fire, and there are solutions to lose."""
    boards = []
    for grid in ("square", "hex"):
        for puzzle in drawn(25, 7, level="expert", grid=grid, symmetry="none"):
            boards += [without(puzzle, list(puzzle.clues)[3:4]), puzzle]
    return [*boards, *(random_board(seed, 7) for seed in range(1, 260)), *two_rooms()]


def two_rooms():
    """Both ends are in one room, and the other has two doors. Random boards seldom have that."""
    for doors in combinations(range(4), 2):
        walls = frozenset(edge((row, 3), (row, 4)) for row in range(4) if row not in doors)
        for end in ((0, 1), (1, 0), (1, 2), (2, 1), (3, 0)):
            yield Puzzle(kind="zip", board=Board(4, 8, walls=walls), clues={(0, 0): 1, end: 2})


def test_no_rule_removes_a_solution():
    from puzzlebook._kinds.zip.engine.rules import DEAD_END, LONG_WHAT_IF
    from puzzlebook._kinds.zip.solve import posed

    fired = Counter()
    for puzzle in ambiguous_boards():
        solutions = ZIP.solver.count(puzzle, 300).solutions
        if not solutions:
            continue
        drawings = [{edge(a, b) for a, b in pairwise(line)} for (line,) in solutions]
        tables = posed(puzzle)
        tables.solver.restart()
        for level in range(4):
            assert tables.solver.deduce(level)
            for rule in range(DEAD_END, LONG_WHAT_IF + 1):
                assert tables.solver.find(rule)
                found = tables.facts(tables.solver.found.to_list())
                fired[rule] += len(found)
                assert all(d.issuperset(found.on) and d.isdisjoint(found.off) for d in drawings)
    assert min(fired.values()) >= 10


def test_every_step_follows_from_those_before_and_holds_in_every_solution():
    seen = set()
    for puzzle in ambiguous_boards()[::3]:
        drawings = [
            {edge(a, b) for a, b in pairwise(line)}
            for (line,) in ZIP.solver.count(puzzle, 50).solutions
        ]
        if not drawings:
            continue
        known = Facts()
        for step in takewhile(lambda step: step.rule != FREE_CHOICE, ZIP.solver.steps(puzzle)):
            on, off = step.conclusion.on, step.conclusion.off
            assert all(d.issuperset(on) and d.isdisjoint(off) for d in drawings)
            assert ZIP.solver.follows(puzzle, known, step), step
            known = Facts(on=known.on + on, off=known.off + off)
            seen.add(step.rule)
    assert len(seen) >= 11


def test_steps_reach_the_level_of_the_grade_and_finish_the_line():
    for level in LEVELS[:4]:
        for puzzle in drawn(5, level=level):
            steps = ZIP.solver.steps(puzzle)
            assert max((step.level for step in steps), key=LEVELS.index) == level
            assert {link for step in steps for link in step.conclusion.on} == {
                edge(a, b) for a, b in pairwise(puzzle.solution[0])
            }


def test_a_grade_is_the_same_whichever_way_up():
    puzzles = drawn(6, level="hard") + drawn(3, level="medium", grid="hex")
    puzzles += drawn(25, 8, kind="gated") + drawn(4, 8, kind="gated", level="hard")
    assert any(len(ZIP.solver.count(puzzle, 2).solutions) > 1 for puzzle in puzzles)
    for puzzle in puzzles:
        copies = [*turned_copies(puzzle), reversed_copy(puzzle)]
        assert {ZIP.solver.grade(copy) for copy in copies} == {ZIP.solver.grade(puzzle)}


def test_a_board_beyond_the_rules_is_graded_search():
    order = [(6, 3), (2, 5), (7, 6), (5, 1), (7, 0), (1, 2), (3, 0), (1, 4), (5, 5), (2, 6)]
    puzzle = Puzzle(kind="zip", board=Board(8, 8), clues={c: n for n, c in enumerate(order, 1)})
    count = ZIP.solver.count(puzzle, 2)
    assert count.exact and len(count.solutions) == 1
    assert ZIP.solver.grade(puzzle).level == "search"
