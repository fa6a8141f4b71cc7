"""Adds to a draft until it has one solution. Each kind says only what can be added.

Of a few solutions, it adds what the fewest agree with, until one is left. It then takes away each
addition that is not needed. The best of several such tries is kept.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, cycle
from random import Random

from puzzlebook._generate.ranking import level_rank
from puzzlebook._kinds.additions import Addition, with_additions
from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.checker import broken_constraint, puzzle_obstacle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.solving import counted, graded, solved
from puzzlebook._messages import listed, several
from puzzlebook._puzzle.board import Cell, Solution
from puzzlebook._puzzle.puzzle import Proof, Puzzle
from puzzlebook._puzzle.steps import LEVELS, Level
from puzzlebook._puzzle.structure import parts
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables
from puzzlebook._puzzle.turning import turned
from puzzlebook.errors import BuildError

_SAMPLE = 12
_BRIEF = 0.003
"""The share of the usual budget that a count gets, on a board of up to 100 cells."""
# Counts of solutions on a board of 100 cells, after which no new try starts.
_FOR_FEWER, _FOR_THE_AIM, _FOR_ANY = 25, 80, 1500
_MOST_DEAD_ENDS, _MOST_WITH_SYMMETRY = 12, 4

_Group = tuple[Addition, ...]
"""Added and taken away together, to keep a symmetry."""
_Mirror = Mapping[Cell, Cell]
_Site = tuple[bool, tuple[Cell, ...]]


@dataclass(frozen=True)
class Completion:
    puzzle: Puzzle
    """Proved to have one solution, and graded."""
    added: tuple[Addition, ...]
    asked: Level | None
    lost_symmetries: int = 0
    has_symmetry: bool = False

    @property
    def misses(self) -> tuple[int, int]:
        gap = level_rank(self.puzzle) - LEVELS.index(self.asked) if self.asked else 0
        return abs(gap), self.lost_symmetries

    def sentences(self) -> Iterator[str]:
        by_sort: dict[str, list[str]] = {}
        for cells, _, is_wall in self.added:
            sort = "wall" if is_wall else "pair" if cells[1:] else "clue"
            names = (f"r{row + 1}c{col + 1}" for row, col in cells)
            by_sort.setdefault(sort, []).append(("|" if is_wall else "-").join(names))
        for sort, places in by_sort.items():
            yield f"Added {several(len(places), sort)}: {listed(places, 'and')}."
        if not self.added:
            yield "Nothing was added."
        yield f"It has 1 solution, and its level is {self.puzzle.level}."
        if self.misses[0]:
            yield f"No way was found to make it {self.asked}."
        if self.lost_symmetries:
            yield f"No way was found to keep {'all of ' * self.has_symmetry}its symmetry."


def completed(draft: Puzzle, level: Level | None = None, budget: Budget = USUAL) -> Completion:
    """Raises BuildError with the reason, if the draft has no solution or none was singled out."""
    start = solved(draft, 2, budget) if draft.fill_assumed else draft
    start = replace(start.without(Proof), fill_assumed=False)
    if start.solution is None and (obstacle := puzzle_obstacle(start)):
        raise BuildError(f"this draft has no solution: {obstacle}")
    # A count that gives up early only costs an addition more, where a long one costs seconds.
    brief = replace(budget, times=min(1, _BRIEF * max(1, len(start.board.cells) / 100) ** 2))
    first = counted(start, _SAMPLE, brief)
    if not (first.count_exact or first.other_solutions):
        first = _from_other_sides(first, brief) or counted(first, 2, budget)
    if not first.solution:
        raise BuildError(
            "this draft has no solution: the search ruled out every way"
            if first.count_exact
            else "no solution of this draft was found or ruled out; give it a few more clues"
        )
    found = []
    if _is_unique(first):
        found.append(Completion(graded(first), (), level))
        if level is None or level_rank(found[0].puzzle) <= LEVELS.index(level):
            return found[0]
    search = _Search(first, level, brief)
    singly = [[mirror] for mirror in search.mirrors if search.mirrors[1:]]
    for mirrors in cycle([search.mirrors, *singly[:1], [], *singly[1:]]):
        most = _FOR_ANY if not found else _FOR_THE_AIM if any(found[0].misses) else _FOR_FEWER
        if search.counts >= most:
            break
        found += filter(None, [search.attempt(mirrors)])
        found.sort(key=lambda each: (each.misses, len(each.added)))
    if not found:
        raise BuildError("no clues were found that leave this draft one solution; move a clue")
    best = found[0]
    if best.added and best.puzzle.solution != draft.solution:
        # A message's letters lie along the draft's own answer.
        best = replace(best, puzzle=replace(best.puzzle, message=None, letters=()))
    return best


def _from_other_sides(draft: Puzzle, brief: Budget) -> Puzzle | None:
    """With several solutions. A search that is lost from one corner is often quick from another."""
    if draft.board.grid != "square":
        return None
    for turns in (1, 2, 3):
        draft = turned(draft)
        found = counted(draft, _SAMPLE, replace(brief, times=min(1, 5 * brief.times)))
        if found.other_solutions:
            for _ in range(4 - turns):
                found = turned(found)
            return found
    return None


class _Search:
    def __init__(self, first: Puzzle, level: Level | None, budget: Budget) -> None:
        self.first, self.level, self.budget = first, level, budget
        self.kind, self.random = kind_named(first.kind), Random(first.id)
        self.mirrors = _mirrors(first)
        self.counts = 0.0

    def attempt(self, mirrors: Sequence[_Mirror]) -> Completion | None:
        most = _MOST_WITH_SYMMETRY if mirrors else _MOST_DEAD_ENDS
        groups: list[_Group] = []
        puzzle, dead_ends = self.first, 0
        while not (done := self._finished(puzzle)):
            if chosen := self._next_group(puzzle, mirrors):
                groups.append(chosen[0])
                puzzle = self._counted(groups, chosen[1], _SAMPLE)
            elif (dead_ends := dead_ends + 1) > most:
                return None
            else:
                groups = self._backed_off(groups, puzzle, dead_ends)
                puzzle = self._counted(groups, None, _SAMPLE * (1 + dead_ends))
        # Early additions are the likeliest to have been made needless by later ones.
        for group in list(groups):
            rest = [each for each in groups if each != group]
            if fewer := self._finished(self._counted(rest, done.solution, 2)):
                groups, done = rest, fewer
        kept, added = _mirrors(done), tuple(sorted(chain(*groups), key=_site))
        lost = sum(mirror not in kept for mirror in self.mirrors)
        self.counts += 1
        return Completion(done, added, self.level, lost, bool(kept))

    def _counted(self, groups: Sequence[_Group], known: Solution | None, limit: int) -> Puzzle:
        self.counts += min(1, max(0.25, len(self.first.board.cells) / 100))
        self.budget.report(min(1, self.counts / _FOR_ANY))
        puzzle = with_additions(self.first, chain(*groups))
        holds = known and not broken_constraint(puzzle, known)
        return counted(replace(puzzle, solution=known if holds else None), limit, self.budget)

    def _finished(self, puzzle: Puzzle) -> Puzzle | None:
        """Graded, if it is proved unique and is no harder than was asked, or than deduction."""
        if not _is_unique(puzzle):
            return None
        puzzle = graded(puzzle)
        return puzzle if level_rank(puzzle) <= LEVELS.index(self.level or "expert") else None

    def _next_group(
        self, puzzle: Puzzle, mirrors: Sequence[_Mirror]
    ) -> tuple[_Group, Solution] | None:
        """With a solution that agrees with it. None if nothing tells the solutions apart."""
        solutions = [puzzle.solution, *puzzle.other_solutions] if puzzle.solution else []
        offers = [
            {_site(each): each for each in self.kind.additions(puzzle, puzzle.answer(solution))}
            for solution in solutions
        ]
        orbits = {site: _orbit(site, mirrors) for site in {*chain(*offers)}}
        agreeing: dict[_Group, list[Solution]] = {}
        for solution, offer in zip(solutions, offers, strict=True):
            for orbit in dict.fromkeys(orbits[site] for site in offer):
                group = tuple(offer[site] for site in orbit if site in offer)
                cells = [cell for each in group for cell in each.cells if not each.is_wall]
                if len(group) == len(orbit) and len(set(cells)) == len(cells):
                    agreeing.setdefault(group, []).append(solution)
        useful = [group for group, some in agreeing.items() if len(some) < max(2, len(solutions))]
        self.random.shuffle(useful)
        useful.sort(key=lambda group: (group[0].is_wall, len(agreeing[group])))
        best = next((group for group in useful if not _seals_cells(puzzle, group)), None)
        return (best, agreeing[best][0]) if best else None

    def _backed_off(self, groups: list[_Group], puzzle: Puzzle, many: int) -> list[_Group]:
        """Without those nearest to where two solutions differ, or else without the last."""
        if not (puzzle.solution and puzzle.other_solutions):
            return groups[:-1]
        one, other = puzzle.answer(puzzle.solution), puzzle.answer(puzzle.other_solutions[0])
        (row, col), _ = min(one.links ^ other.links)

        def distance(group: _Group) -> int:
            return min(abs(r - row) + abs(c - col) for each in group for r, c in each.cells)

        nearest = sorted(groups, key=distance)[:many]
        return [group for group in groups if group not in nearest]


def _site(addition: Addition) -> _Site:
    return addition.is_wall, addition.cells


def _orbit(site: _Site, mirrors: Sequence[_Mirror]) -> tuple[_Site, ...]:
    images = [site[1]]
    for cells in images:
        images += {tuple(sorted(mirror[c] for c in cells)) for mirror in mirrors} - {*images}
    return tuple((site[0], cells) for cells in sorted(images))


def _mirrors(puzzle: Puzzle) -> list[_Mirror]:
    """The half turn and the reflections that keep the places of its clues and walls."""
    cells, walls = puzzle.board.cells, puzzle.board.walls
    tables = (table for each in SYMMETRIES for table in partner_tables(puzzle.board, each))
    mirrors = ({cell: cells[at] for cell, at in zip(cells, t, strict=True)} for t in tables)
    return [
        mirror
        for mirror in mirrors
        if all(mirror[cell] in puzzle.clues for cell in puzzle.clues)
        and all(tuple(sorted(mirror.get(cell, cell) for cell in wall)) in walls for wall in walls)
    ]


def _seals_cells(puzzle: Puzzle, group: _Group) -> bool:
    """Only where an answer leaves cells out can walls that agree with it shut some in."""
    if not group[0].is_wall or puzzle.traits.covers != "part":
        return False
    return len(parts(with_additions(puzzle, group).board)) > len(parts(puzzle.board))


def _is_unique(puzzle: Puzzle) -> bool:
    return puzzle.solution_count == 1 and puzzle.count_exact
