"""Composes loop puzzles that are unique and need just one level's rules.

A random loop is reshaped until all the clues that it could have decide it. Clues are then taken
away, and swapped for others, for as long as the level's rules still finish the board. The rules
are sound, so that is also the proof that there is one solution.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, isqrt

from puzzlebook._engine.levels import EASY, HARD
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.loops.design import (
    ROUNDS_TO_REACH_A_LEVEL,
    STARTS,
    Composed,
    Design,
    Pattern,
)
from puzzlebook._kinds.loops.tables import LoopTables
from puzzlebook._links.engine.random_loop import fill_with_clues
from puzzlebook._links.engine.search import LinkSearch
from puzzlebook._links.engine.thinning import Clues
from puzzlebook._links.grading import Wave, grade_of, waves
from puzzlebook._puzzle.board import Cell, edge
from puzzlebook._puzzle.steps import LEVELS, Level

_STEPS_TO_A_LOOP = 400
"""For each node."""
_CELLS_FOR_A_HARD_STEP = 16
_LEAST_BUDGET = 10
_ROUNDS_TO_FOLLOW = 5
"""A longer what-if is hard to hold in mind, and to print as a hint."""
_OPENING = 0.25
"""The share of the links that should fall before the first hard step."""


def compose(
    tables: LoopTables, design: Design, level: Level, rng: Rng, patterns: Iterable[Pattern]
) -> list[Composed]:
    """Some to choose among, from the first pattern that gives any; or none."""
    shortest = round(design.cover * len(tables.graph.cells) + 0.49)
    starts = 0
    for pattern in patterns:
        partners = pattern.partners
        first = _loop_through(tables, pattern.pinned, rng) if pattern.pinned else []
        if pattern.pinned and not first:
            continue
        sites = {tables.node(site): tables.node(other) for site, other in partners.items()}
        clues = Clues(tables.solver, sites, list(design.worth), LEVELS.index(level), rng)
        for site, clue in {**pattern.allowed, **pattern.pinned}.items():
            clues.allowed[tables.node(site)] = clue - tables.lowest_clue + 1
            clues.pinned[tables.node(site)] = int(site in pattern.pinned)
        if fill_with_clues(clues, shortest, first):
            # A small board has only a handful of puzzles without a spare clue.
            clues.fewest = max(isqrt(len(sites)), int(design.least_share * len(sites)))
            clues.fewest += rng.below(3)
            clues.thin()
            if found := list(_at_level(tables, clues, design, partners)):
                return found
            if (starts := starts + 1) == STARTS:
                break
    return []


def _loop_through(tables: LoopTables, pinned: Mapping[Cell, int], rng: Rng) -> list[int]:
    """The nodes of a loop that satisfies the clues, or none.

    Reshaping cannot change how a loop passes a clue, so a few links beside them are left to chance.
    """
    sites = sorted(pinned)
    for chosen in (len(sites) // 2, len(sites) // 4, 1, 0):
        starts = [sites[rng.below(len(sites))] for _ in range(chosen)]
        sides = [(site, tables.graph.neighbours(site)) for site in starts]
        links = {edge(site, around[rng.below(len(around))]) for site, around in sides}
        search = LinkSearch(tables.pose(pinned, links).solver)
        search.run(1, _STEPS_TO_A_LOOP * len(tables.graph.cells))
        if search.answers:
            return [tables.node(place) for place in tables.loop(search.answers[0])[0]]
    return []


def _at_level(
    tables: LoopTables, clues: Clues, design: Design, partners: Mapping[Cell, Cell]
) -> Iterator[Composed]:
    """Swaps clues round by round, and gives the puzzle whenever it needs its level."""
    found = False
    if clues.level > EASY:
        clues.most_lowest = ceil(design.lowest_share * len(partners))
    for done in range(1, design.rounds + ROUNDS_TO_REACH_A_LEVEL):
        budget = design.budget if done == 1 else max(design.budget, _LEAST_BUDGET)
        clues.swap(budget * len(clues.sites))
        if clues.is_too_easy():
            clues.fewest -= not found
        elif _has_way_in(tables, clues, design.way_in):
            found = True
            yield _composed(tables, clues, partners)
        if found and done >= design.rounds:
            return


def _has_way_in(tables: LoopTables, clues: Clues, share: float) -> bool:
    if not share:
        return True
    clues.pose()
    tables.solver.close(EASY)
    links: int = len(tables.position.links)
    left: int = tables.position.open_count()
    return bool(tables.position.drawn()) and left <= (1 - share) * links


def _composed(tables: LoopTables, clues: Clues, partners: Mapping[Cell, Cell]) -> Composed:
    clues.pose()
    solve = waves(tables, guided=True)
    shift = tables.lowest_clue - 1
    placed = {tables.place(at): clue + shift for at in clues.sites if (clue := clues.at[at])}
    solution = tables.loop(tables.position.drawn())
    grade = grade_of(solve, tables.position, len(solution[0]))
    return Composed(placed, partners, solution, grade, _pacing(solve, len(partners)))


def _pacing(solve: Sequence[Wave], cells: int) -> float:
    ranks = [wave.rank for wave in solve]
    hard = [i for i, rank in enumerate(ranks) if rank >= HARD]
    links = [wave.links for wave in solve]
    opening = sum(links[: hard[0]]) / sum(links) if hard else 1.0
    excess = max(0, len(hard) * _CELLS_FOR_A_HARD_STEP / cells - 1)
    excess += max(0, max(wave.rounds for wave in solve) / _ROUNDS_TO_FOLLOW - 1)
    return 4 * min(1, opening / _OPENING) + min(ranks.count(max(ranks)), 3) - 4 * excess
