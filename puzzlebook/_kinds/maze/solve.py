"""Counts the ways through any maze, grades it, and tells its solve fork by fork."""

from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.kind import Count, Solver
from puzzlebook._kinds.maze.guide import hint, walkthrough
from puzzlebook._kinds.maze.survey import BARS, Survey, Table, centres, graded, shortest, surveyed
from puzzlebook._puzzle.board import edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Facts, Grade, Reason, Rule, Step

_PASSAGE = Rule("maze-passage", "easy", 0.1, trivial=True)
_FORKS = (
    Rule("maze-dead-end", "easy", 1),
    Rule("maze-wrong-turn", "medium", 2),
    Rule("maze-long-turn", "hard", 4),
    Rule("maze-false-way", "expert", 8),
)
_CELLS_SEARCHED = 20_000_000


def shortest_way(puzzle: Puzzle) -> list[int]:
    start, end = sorted(puzzle.clues, key=puzzle.clues.__getitem__)
    return shortest(puzzle.board.table, puzzle.board.index[start], puzzle.board.index[end])


def _survey(table: Table, way: list[int]) -> Survey:
    """Where there are several ways, a wrong turn is a part that none of them enters."""
    survey = surveyed(table, way)
    reached = [cell for cell, depth in enumerate(survey.depths) if depth >= 0]
    if sum(len(table[cell]) for cell in reached) == 2 * (len(reached) - 1):
        return survey
    import networkx as nx

    # With a link from end to start, the cells on any way lie on a loop with it.
    graph: nx.Graph[int] = nx.Graph([(a, b) for a in reached for b in table[a]])
    graph.add_edge(way[0], way[-1])
    blocks = cast(Iterator[set[int]], nx.biconnected_components(graph))
    return surveyed(table, sorted(next(b for b in blocks if {way[0], way[-1]} <= b)))


def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
    """Each further way leaves an earlier one at some cell. The shortest comes first."""
    first, cells = shortest_way(puzzle), puzzle.board.cells
    if not first:
        return Count((), True)
    depths = _survey(puzzle.board.table, first).depths
    table = [[b for b in around if depths[b] == 0] for around in puzzle.board.table]
    searches = most = int(budget.times * _CELLS_SEARCHED) // depths.count(0)
    found, pending = [first], [(first, 0)]
    while pending and len(found) < limit:
        way, fixed = pending.pop()
        behind = set(way[:fixed])
        for step, (cell, onward) in enumerate(pairwise(way[fixed:]), fixed + 1):
            behind.add(cell)
            for other in table[cell]:
                if other == onward or other in behind:
                    continue
                if not searches or len(found) == limit:
                    return Count(tuple((tuple(cells[n] for n in w),) for w in found), False)
                searches -= 1
                if rest := shortest(table, other, way[-1], behind):
                    found.append(way[:step] + rest)
                    pending.append((found[-1], step))
        budget.report(1 - searches / most)
    return Count(tuple((tuple(cells[n] for n in way),) for way in found), not pending)


def grade(puzzle: Puzzle) -> Grade:
    board, way = puzzle.board, shortest_way(puzzle)
    return graded(_survey(board.table, way), centres(board.grid, board.cells), way)


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    """Along the shortest way. A fork has the level of its depth, up to the maze's own."""
    board, way = puzzle.board, shortest_way(puzzle)
    if not way:
        return ()
    survey, cells = _survey(board.table, way), board.cells
    top = LEVELS.index(graded(survey, centres(board.grid, cells), way).level)
    turns = {turn.cells[0]: turn for turn in survey.turns}
    told: list[Step] = []
    for behind, cell, onward in zip([-1, *way], way, way[1:], strict=False):
        here, link = cells[cell], edge(cells[cell], cells[onward])
        others = [other for other in board.table[cell] if other not in (behind, onward)]
        if any(survey.depths[other] == 0 for other in others):
            told.append(Step(FREE_CHOICE, "easy", (here,), Facts(on=(link,))))
        elif others:
            depth = max(turns[other].depth for other in others if other in turns)
            rule = _FORKS[min(top, sum(depth >= bar.depth for bar in BARS.values()))]
            facts = Facts(on=(link,), off=tuple(edge(here, cells[other]) for other in others))
            reason = Reason("maze-fork", ((here,), (cells[onward],)), counts=(depth,))
            told.append(Step(rule.name, rule.level, (here,), facts, reason=reason))
        else:
            last = told.pop() if told and told[-1].rule == _PASSAGE.name else None
            since, drawn = (last.cells, last.conclusion.on) if last else ((here,), ())
            reason = Reason("maze-passage", (since, (cells[onward],)))
            told.append(Step(_PASSAGE.name, "easy", since, Facts((*drawn, link)), reason=reason))
    return tuple(told)


def follows(puzzle: Puzzle, facts: Facts, step: Step) -> bool:
    """The walls alone decide each step."""
    return (step.rule, step.conclusion) in {(each.rule, each.conclusion) for each in steps(puzzle)}


SOLVER = Solver(
    (_PASSAGE, *_FORKS),
    count,
    grade,
    steps,
    follows,
    hint=lambda puzzle: hint(steps(puzzle)),
    walkthrough=lambda puzzle: walkthrough(puzzle, steps(puzzle)),
)
