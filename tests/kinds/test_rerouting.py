import random
from itertools import pairwise

import pytest

from puzzlebook._engine.arrays import from_list, to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.zip.engine.rerouting import Rerouter
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.lines import random_line


def laid(chance, grid):
    board, line, _, _ = random_line(chance, 6, grid)
    graph = Graph(board.table)
    path = RandomPath(graph)
    path.lay(from_list([board.index[cell] for cell in line]))
    return board, line, Rerouter(graph), path


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_rerouted_line_is_another_line_with_the_same_ends(grid):
    board, _, rerouter, path = laid(random.Random(1), grid)
    rng, changes = Rng(1, 2, 3), 0
    for _ in range(500):
        before = to_list(path.cells)
        changed = rerouter.reroute(path, rng, rng.below(len(before)))
        after = to_list(path.cells)
        assert changed == (after != before)
        assert (after[0], after[-1], sorted(after)) == (before[0], before[-1], sorted(before))
        assert all(b in board.table[a] for a, b in pairwise(after))
        changes += changed
    assert changes > 50


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_rival_is_a_real_second_solution(grid):
    chance, verdicts = random.Random(2), []
    for _ in range(150):
        board, line, rerouter, path = laid(chance, grid)
        share = chance.uniform(0.2, 0.8)
        marked = [line[0], *(cell for cell in line[1:-1] if chance.random() < share), line[-1]]
        puzzle = Puzzle(kind="zip", board=board, clues={c: n for n, c in enumerate(marked, 1)})
        shown = from_list([int(cell in marked) for cell in board.cells])
        several = len(kind_named("zip").solver.count(puzzle, 2).solutions) > 1
        verdicts.append((rerouter.rivals(path, shown, 1) > 0, several))
    assert (True, False) not in verdicts
    assert verdicts.count((True, True)) > 3 * verdicts.count((False, True))
