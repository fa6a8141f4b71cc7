"""Counts, grades and explains the puzzles of a kind of loop."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.kind import Count, Solver
from puzzlebook._kinds.loops.explain import LoopExplainer
from puzzlebook._kinds.loops.tables import LoopTables
from puzzlebook._kinds.solving import reused
from puzzlebook._links.engine.loop import LoopPosition
from puzzlebook._links.engine.search import LinkSearch
from puzzlebook._links.grading import grade_of, waves
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Grade, Rule

_SEARCH_WORK = 60_000_000


@dataclass(frozen=True, kw_only=True)
class LoopSolver(Solver):
    posed: Callable[[Puzzle], LoopTables]


def loop_solver(
    position: Callable[[int, list[int]], LoopPosition],
    rules: Mapping[int, Rule],
    explainer: type[LoopExplainer],
) -> LoopSolver:
    """`rules` are cheapest first, by the position's numbers. AREA or a what-if may be left out."""
    tables_for = reused(lambda graph: LoopTables(graph, position, rules))

    def posed(puzzle: Puzzle) -> LoopTables:
        return tables_for(puzzle.graph).pose(puzzle.clues, puzzle.links)

    def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
        tables = posed(puzzle)
        search = LinkSearch(tables.solver)
        exact = search.run(limit, int(budget.times * _SEARCH_WORK))
        return Count(tuple(map(tables.loop, search.answers)), exact)

    def grade(puzzle: Puzzle) -> Grade:
        tables = posed(puzzle)
        solve = waves(tables)
        return grade_of(solve, tables.position, len(tables.position.drawn()))

    return LoopSolver(
        rules=tuple(rules.values()),
        count=count,
        grade=grade,
        steps=lambda puzzle: tuple(explainer(posed(puzzle)).steps()),
        follows=lambda puzzle, known, step: explainer(posed(puzzle)).follows(known, step),
        rules_used=lambda puzzle: {wave.rule.name for wave in waves(posed(puzzle))},
        posed=posed,
    )
