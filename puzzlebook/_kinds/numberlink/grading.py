"""A Numberlink's solve as waves of deductions, and the grade that they add up to."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from puzzlebook._kinds.numberlink.counting import count, count_within
from puzzlebook._kinds.numberlink.posing import PairTables, tables_for, turned
from puzzlebook._links.grading import grade_of, waves
from puzzlebook._puzzle.board import edge
from puzzlebook._puzzle.puzzle import Puzzle, standard_form
from puzzlebook._puzzle.steps import Facts, Grade
from puzzlebook._puzzle.structure import is_taut
from puzzlebook._puzzle.symmetry import orientations

_TURNS_FOR_A_CHOICE = 40


def grade(puzzle: Puzzle) -> Grade:
    tables = posed(puzzle)
    solve = waves(tables)
    while choice := free_choice(puzzle, tables):
        tables.mark(choice)
        solve += waves(tables)
    return grade_of(solve, tables.position, len(puzzle.board.cells))


def posed(puzzle: Puzzle) -> PairTables:
    tables = tables_for(puzzle.board)
    tables.position.pose(tables.ends(puzzle), puzzle.fill, _has_taut_answer(puzzle))
    tables.mark(Facts(on=tuple(puzzle.links)))
    return tables


@lru_cache(maxsize=8)
def _has_taut_answer(puzzle: Puzzle) -> bool:
    found = count(puzzle, 2)
    return len(found.solutions) == 1 and all(
        is_taut(puzzle.board, line) for line in found.solutions[0]
    )


def free_choice(puzzle: Puzzle, tables: PairTables) -> Facts | None:
    """A link that one remaining solution has and another has not, if there is one.

    It is sought on the puzzle's standard copy, so that a turned copy makes the same choice.
    """
    if tables.position.open_count() == 0:
        return None
    on = frozenset(map(tables.link, tables.position.drawn()))
    order = standard_form(puzzle).cells
    motion = next(
        moved
        for moved in orientations(puzzle.board.cells, puzzle.board.grid)
        if sorted(moved, key=moved.__getitem__) == order
    )
    found = count_within(turned(replace(puzzle, links=on), motion), 2, _TURNS_FOR_A_CHOICE)
    if len(found.solutions) < 2:
        return None
    first, second = (
        {edge(*ends) for line in lines for ends in pairwise(line)} for lines in found.solutions
    )
    back = {place: cell for cell, place in motion.items()}
    a, b = min(first ^ second)
    return Facts(on=(edge(back[a], back[b]),))
