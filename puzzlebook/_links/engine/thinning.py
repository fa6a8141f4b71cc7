"""Takes away as many of a loop's clues as a level's rules can do without."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.levels import EASY, EXPERT, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._links.engine.loop import LoopPosition
from puzzlebook._links.engine.position import UNBOUNDED
from puzzlebook._links.engine.solver import LinkSolver

_MARGIN: Final = 0
"""A site that never holds a clue."""
_OFFERS_TRIED: Final = 3
_COST_OF_AN_OFFER: Final = 2
_SHARED_CLOSURE: Final = 4
"""What-ifs are worth running for a group of at most this many units under test."""


@final
class Clues:
    """A unit is a site and its partner, known by the lower. Both hold a clue, or neither."""

    def __init__(
        self, solver: LinkSolver, partners: dict[int, int], worth: list[int], level: i64, rng: Rng
    ) -> None:
        """`partners` has each site's image under a symmetry, or the site itself."""
        assert isinstance(solver.position, LoopPosition)
        self.solver: Final = solver
        self.position: Final[LoopPosition] = solver.position
        self.sites: Final = from_list(sorted(partners))
        self.partner: Final = filled(self.position.size, -1)
        for site, partner in partners.items():
            self.partner[site] = partner
        self.worth: Final = from_list([0, *worth])
        """For each clue, what a loop gains by a site that could hold it."""
        self.level: Final = level
        self.rng: Final = rng
        self.at: Final = filled(self.position.size, 0)
        """Each site's clue, from 1 to 7, or 0."""
        self.allowed: Final = filled(self.position.size, 0)
        """The only clue that each site may hold, or 0 for any."""
        self.pinned: Final = filled(self.position.size, 0)
        """1 at the sites that keep their clue, needed or not."""
        self.count: i64 = 0
        self.shortest: i64 = 0
        """The fewest links that the loop may have."""
        self.fewest: i64 = 0
        """The number of clues below which even a spare one stays."""
        self.most_lowest: i64 = self.position.size
        """Swaps add no more of the lowest clue once there are so many."""

    def write(self, site: i64, clue: i64) -> None:
        self.count += min(clue, 1) - min(self.at[site], 1)
        self.at[site] = clue

    def pose(self) -> None:
        """Leave only the clues on the solver's board."""
        self.position.undo(0)
        for site in self.sites:
            if self.at[site]:
                self.position.place(site, self.at[site])

    def is_too_easy(self) -> bool:
        self.pose()
        return self.level > EASY and self.solver.close(self.level - 1, True)

    def thin(self) -> None:
        """Take away clues until each that is left is needed."""
        # The local rules are far quicker, and find most of the spare clues.
        if self.level > MEDIUM:
            self._try_all(MEDIUM, 0)
        self._try_all(self.level, 0)

    def swap(self, budget: i64) -> None:
        """Swap one unit for another again and again, and drop any that becomes spare.

        The new clues need not fit the old loop: any loop that the rules then find will do.
        """
        stop = self.position.spent + budget
        while self.position.spent < stop:
            self._try_all(self.level, stop)
            self.position.spent += self.position.size
            if self.count <= self.fewest:
                break

    def _try_all(self, level: i64, stop: i64) -> None:
        """Try to do without each unit, in random order. With a `stop`, swap until that is spent."""
        units = vec[i64]()
        self.position.undo(0)
        for site in self.sites:
            if self.pinned[site]:
                self.position.place(site, self.at[site])
            elif self.at[site] and self.partner[site] >= site:
                units = append(units, site)
        self.rng.shuffle(units, len(units))
        self._try(units, 0, len(units), level, stop)

    def _try(self, units: vec[i64], low: i64, high: i64, level: i64, stop: i64) -> None:
        """All units outside the range are placed. Halving lets many tests share their marks."""
        position = self.position
        if position.spent >= stop if stop else self.count <= self.fewest:
            return
        is_few = high - low == 1 or (stop == 0 and high - low <= _SHARED_CLOSURE)
        if self.solver.close(level if is_few else min(level, MEDIUM), True):
            for i in range(low, high):
                if self.count > self.fewest:
                    self._set(units[i], 0)
                    units[i] = _MARGIN
        elif high - low > 1:
            middle, height = (low + high) // 2, position.height
            for i in range(middle, high):
                self._place(units[i])
            self._try(units, low, middle, level, stop)
            position.undo(height)
            for i in range(low, middle):
                self._place(units[i])
            self._try(units, middle, high, level, stop)
        elif stop:
            units[low] = self._replace(units[low])

    def _replace(self, unit: i64) -> i64:
        """Returns the unit that now does its job, which may be itself."""
        position, solver = self.position, self.solver
        height, old = position.height, 8 * self.at[self.partner[unit]] + self.at[unit]
        self._set(unit, 0)
        for offer in self._offers(unit, old):
            site: i64 = offer >> 6
            self._set(site, offer & 63)
            self._place(site)
            # The old loop is a sound guide, and misses little, as a new one is much like it.
            solved = solver.close(self.level, True) and len(position.drawn()) >= self.shortest
            # The easy rules alone may finish a loop that breaks a clue.
            if solved and solver.close(EXPERT):
                for each in position.nodes:
                    solver.answer[each] = position.on(each)
                return site
            self._set(site, 0)
            position.undo(height)
        self._set(unit, old)
        return unit

    def _offers(self, unit: i64, old: i64) -> list[int]:
        """The new units that decide most by the local rules, as 64 * site + their clues."""
        position, partner, sites = self.position, self.partner, self.sites
        highest = min(len(self.worth) - 1, position.highest_offer(self.at))
        shunned: i64 = 1 if self._count_of(1) >= self.most_lowest else 0
        left, start = position.open_count(), self.rng.below(len(sites))
        ranked: list[int] = []
        for i in range(len(sites)):
            site = sites[start - i]
            other = partner[site]
            if other < site or self.at[site]:
                continue
            if not (position.is_live(site) or position.is_live(other)):
                continue
            own, others = self.allowed[site], self.allowed[other]
            for first in range(own or 1, (own or highest) + 1):
                for second in range(others or 1, (others or highest) + 1):
                    pair = 8 * second + first
                    if (other == site and first != second) or (site == unit and pair == old):
                        continue
                    if min(first, second) == shunned:
                        continue
                    gain = self._gain(site, first, second)
                    if gain == left:
                        return [64 * site + pair]
                    if gain > 0:
                        ranked.append(-(gain * (4 + self.rng.below(4)) << 20 | 64 * site + pair))
        ranked.sort()
        return [-offer & 0xFFFFF for offer in ranked[:_OFFERS_TRIED]]

    def _gain(self, site: i64, first: i64, second: i64) -> i64:
        """How many links the level's local rules decide with these clues, or -1 if they fail."""
        position = self.position
        height, before = position.height, position.spent + _COST_OF_AN_OFFER
        position.spent = before
        position.place(site, first)
        if self.partner[site] != site and position.fault < 0:
            position.place(self.partner[site], second)
        position.settle(self.solver.up_to[self.level], UNBOUNDED)
        failed = position.fault >= 0
        position.undo(height)
        if failed:
            return -1
        return position.spent - before

    def _count_of(self, clue: i64) -> i64:
        count: i64 = 0
        for site in self.sites:
            if self.at[site] == clue:
                count += 1
        return count

    def _set(self, unit: i64, pair: i64) -> None:
        self.write(self.partner[unit], pair >> 3)
        self.write(unit, pair & 7)

    def _place(self, unit: i64) -> None:
        if self.at[unit]:
            self.position.place(unit, self.at[unit])
            if self.partner[unit] != unit:
                self.position.place(self.partner[unit], self.at[self.partner[unit]])
