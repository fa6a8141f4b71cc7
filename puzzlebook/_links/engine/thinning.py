"""Takes away as many of a loop's clues as a level's rules can do without."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.levels import EASY, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._links.engine.loop import LoopPosition
from puzzlebook._links.engine.position import UNBOUNDED
from puzzlebook._links.engine.solver import LinkSolver

_OFFERS_TRIED: Final = 6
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
        self._place_all_but(-1)

    def is_too_easy(self) -> bool:
        self.pose()
        return self.level > EASY and self.solver.close(self.level - 1)

    def thin(self) -> None:
        """Take away clues until each that is left is needed."""
        self.solver.guided = True
        # The local rules are far quicker, and find most of the spare clues.
        if self.level > MEDIUM:
            self._thin_at(MEDIUM)
        self._thin_at(self.level)
        self.solver.guided = False

    def _thin_at(self, level: i64) -> None:
        units = self._units()
        self.position.undo(0)
        for site in self.sites:
            if self.pinned[site]:
                self.position.place(site, self.at[site])
        self._thin_among(units, 0, len(units), level)

    def _thin_among(self, units: vec[i64], low: i64, high: i64, level: i64) -> None:
        """All units outside the range are placed. Halving lets many tests share their marks."""
        position = self.position
        if self.count <= self.fewest:
            return
        if self.solver.close(level if high - low <= _SHARED_CLOSURE else min(level, MEDIUM)):
            for i in range(low, high):
                self._drop(units[i])
        elif high - low > 1:
            middle, height = (low + high) // 2, position.height
            for i in range(middle, high):
                self._place(units[i])
            self._thin_among(units, low, middle, level)
            position.undo(height)
            for i in range(low, middle):
                self._place(units[i])
            self._thin_among(units, middle, high, level)

    def swap(self, budget: i64) -> None:
        """Swap one unit for another again and again, and drop any that becomes spare.

        The new clues need not fit the old loop: any loop that the rules then find will do.
        """
        position, solver = self.position, self.solver
        stop = position.spent + budget
        while position.spent < stop:
            for unit in self._units():
                if position.spent >= stop:
                    break
                self._place_all_but(unit)
                solver.guided = True
                spare = solver.close(self.level)
                solver.guided = False
                position.spent += position.size
                if spare:
                    self._drop(unit)
                else:
                    self._replace(unit)

    def _replace(self, unit: i64) -> None:
        position = self.position
        height, old = position.height, self._get(unit)
        self._set(unit, 0)
        for offer in self._offers(unit, old):
            site, pair = offer >> 6, offer & 63
            self._set(site, pair)
            self._place(site)
            if self.solver.close(self.level) and len(position.drawn()) >= self.shortest:
                for each in position.nodes:
                    self.solver.answer[each] = position.on(each)
                return
            self._set(site, 0)
            position.undo(height)
        self._set(unit, old)

    def _offers(self, unit: i64, old: i64) -> list[int]:
        """The new units that decide most by the local rules, as 64 * site + their clues."""
        position, partner = self.position, self.partner
        height = position.height
        highest = min(len(self.worth) - 1, position.highest_offer(self.at))
        shunned: i64 = 1 if self._count_of(1) >= self.most_lowest else 0
        ranked: list[int] = []
        for site in self.sites:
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
                    before = position.spent
                    position.place(site, first)
                    if other != site and position.fault < 0:
                        position.place(other, second)
                    position.settle(self.solver.local_rules, UNBOUNDED)
                    gain = position.spent - before
                    position.spent += 2
                    if position.fault < 0 and gain > 0:
                        ranked.append(-(gain * (4 + self.rng.below(4)) << 20 | 64 * site + pair))
                    position.undo(height)
        ranked.sort()
        return [-offer & 0xFFFFF for offer in ranked[:_OFFERS_TRIED]]

    def _drop(self, unit: i64) -> None:
        if self.count > self.fewest:
            self._set(unit, 0)

    def _units(self) -> vec[i64]:
        """Those with clues that may go, in random order."""
        units = vec[i64]()
        for site in self.sites:
            if self.at[site] and self.partner[site] >= site and not self.pinned[site]:
                units = append(units, site)
        self.rng.shuffle(units, len(units))
        return units

    def _count_of(self, clue: i64) -> i64:
        count: i64 = 0
        for site in self.sites:
            if self.at[site] == clue:
                count += 1
        return count

    def _get(self, unit: i64) -> i64:
        return 8 * self.at[self.partner[unit]] + self.at[unit]

    def _set(self, unit: i64, pair: i64) -> None:
        self.write(self.partner[unit], pair >> 3)
        self.write(unit, pair & 7)

    def _place(self, unit: i64) -> None:
        if self.at[unit]:
            self.position.place(unit, self.at[unit])
            if self.partner[unit] != unit:
                self.position.place(self.partner[unit], self.at[self.partner[unit]])

    def _place_all_but(self, unit: i64) -> None:
        self.position.undo(0)
        for site in self.sites:
            if site != unit and self.partner[site] >= site:
                self._place(site)
