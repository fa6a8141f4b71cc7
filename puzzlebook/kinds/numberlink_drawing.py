"""Composes a Numberlink."""

from dataclasses import replace

from puzzlebook.engine.arrays import filled
from puzzlebook.engine.numberlink.course import PRESSED
from puzzlebook.engine.numberlink.partition import Partition
from puzzlebook.engine.numberlink.sweep import FINISHED, FOUND, Sweep
from puzzlebook.engine.rng import Rng
from puzzlebook.kinds.numberlink_grading import deductions, grade_of
from puzzlebook.kinds.numberlink_posing import lines_of, tables_for
from puzzlebook.kinds.recipe import Recipe
from puzzlebook.model.names import LEVELS
from puzzlebook.model.puzzle import Puzzle


def draw(recipe: Recipe, rng: Rng) -> Puzzle | None:
    board = recipe.board
    tables, size = tables_for(board), len(board.cells)
    level = LEVELS.index(recipe.level or "easy")
    usual = (size * (16, 9, 7, 7)[level] + 200) // 100
    lines, ends, solver = Partition(tables.graph), filled(size, 0), tables.solver
    sweep = Sweep(tables.course(0, PRESSED))
    for _ in range(300):
        lines.shatter()
        if not lines.merge_down(rng, rng.between(*recipe.pairs or (usual, usual)), 300 * size):
            continue
        lines.mark_ends(ends)
        solver.marks.reset(ends, True, True)
        if (level and not solver.close(level - 1)) or solver.close(level):
            continue
        sweep.start(ends, tables.pieces.options(ends, False))
        if sweep.run(100_000) != FOUND or sweep.run(100_000) != FINISHED:
            continue
        names: dict[int, int] = {}
        clues = {
            cell: names.setdefault(pair, len(names) + 1)
            for cell, pair in zip(board.cells, ends, strict=True)
            if pair
        }
        puzzle = Puzzle(kind="numberlink", board=board, clues=clues)
        solver.marks.reset(ends, True, True)
        grade = grade_of(list(deductions(solver)), 0)
        if grade.level == recipe.level:
            solution = lines_of(puzzle, tables.steps_of(lines.routing()))
            return replace(
                puzzle,
                solution=solution,
                solution_count=1,
                count_exact=True,
                level=grade.level,
                score=grade.score,
            )
    return None
