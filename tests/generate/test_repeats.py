from itertools import pairwise

import pytest

from puzzlebook._engine.arrays import to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._generate.repeats import Answers
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.symmetry import orientations


def answered(board, line):
    return Puzzle(kind="zip", board=board, clues={}, solution=(tuple(line),))


def drifting_lines(board, count, moves):
    rng, snake = Rng(1, 2, 3), RandomPath(Graph(board.table))
    assert snake.cover(rng)
    for _ in range(count):
        snake.shuffle(rng, moves)
        yield [board.cells[i] for i in to_list(snake.cells)]


def steps(line):
    return {edge(a, b) for a, b in pairwise(line)}


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_a_turned_and_reversed_answer_is_the_same(grid):
    board = Board(5, 6, grid)
    (line,) = drifting_lines(board, 1, 500)
    answers = Answers()
    answers.add(answered(board, line), "first")
    for landing in orientations(board.cells, grid):
        turned = [landing[cell] for cell in reversed(line)]
        whole = Board(*(max(axis) + 1 for axis in zip(*turned, strict=True)), grid)
        other = Board(whole.rows, whole.cols, grid, frozenset(whole.cells) - set(turned))
        assert ("first", 0) in answers.alike(answered(other, turned))


def test_the_index_finds_what_comparing_every_pair_finds():
    board = Board(6, 6)
    turns = orientations(board.cells, "square")
    answers, earlier, matches = Answers(), [], 0
    for number, line in enumerate(drifting_lines(board, 120, 5)):
        views = [steps([turn[cell] for cell in line]) for turn in turns]
        close = {i for i, old in enumerate(earlier) if any(len(v - old) <= 4 for v in views)}
        assert {owner for owner, _ in answers.alike(answered(board, line))} == close
        answers.add(answered(board, line), number)
        earlier.append(steps(line))
        matches += len(close)
    assert 50 < matches < 2000
