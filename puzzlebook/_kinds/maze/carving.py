"""Carves a maze as a tree of passages, and then moves single walls until it suits its level.

The way is never drawn first. It is made of the same passages as the rest, and so looks like them.
"""

from collections.abc import Iterator, Sequence

from puzzlebook._engine.arrays import from_list, to_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.maze.survey import Survey, Table, WrongTurn, shortest, surveyed

_LOSS = 2
"""A cell that the way gives up costs as much as so many that it gains."""
_CHANCE = 6
"""Cells of gain that luck may add, so that no two rounds undo each other for ever."""


def _random_order(count: int, rng: Rng) -> list[int]:
    order = from_list(list(range(count)))
    rng.shuffle(order, count)
    return to_list(order)


def tree(around: Table, rng: Rng) -> list[list[int]]:
    """Corridors grow everywhere at once, and then join. So no fork points to either end."""
    opens: list[list[int]] = [[] for _ in around]
    leader = list(range(len(around)))

    def part(cell: int) -> int:
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    walls = [(a, b) for a, some in enumerate(around) for b in some if a < b]
    walls = [walls[n] for n in _random_order(len(walls), rng)]
    for most_forks in range(3):
        standing = []
        for a, b in walls:
            if (len(opens[a]) > 1) + (len(opens[b]) > 1) > most_forks:
                standing.append((a, b))
            elif (one := part(a)) != (other := part(b)):
                leader[one] = other
                opens[a].append(b)
                opens[b].append(a)
        walls = standing
    return opens


class Draft:
    """A maze with one way. Each change opens one wall and shuts another, so that this holds."""

    def __init__(self, around: Table, start: int, end: int, rng: Rng) -> None:
        self._around, self._rng = around, rng
        self.opens = tree(around, rng)
        self.way: list[int] = shortest(self.opens, start, end)
        self.survey: Survey = surveyed(self.opens, self.way)

    def lengthen(self, turns: Sequence[WrongTurn]) -> None:
        """Lead the way through these wrong turns, each in place of a stretch of its own."""
        depths, way, luck = self.survey.depths, self.way, self._rng.below
        place = [0] * len(depths)
        for step, cell in enumerate(way):
            place[cell] = step
        for turn in self.survey.turns:
            for cell in turn.cells:
                place[cell] = place[turn.fork]
        taken = [False] * len(way)
        for turn in sorted(turns, key=lambda turn: -len(turn.cells)):
            here = place[turn.fork]
            if taken[here]:
                continue
            detours = [
                (depths[a] + depths[b] - _LOSS * abs(place[b] - here) + luck(_CHANCE), a, b)
                for a in turn.cells
                for b in self._around[a]
                if place[b] != here and not taken[place[b]]
            ]
            if not detours:
                continue
            _, a, b = max(detours)
            low, high = sorted((here, place[b]))
            if not any(taken[low : high + 1]):
                taken[low : high + 1] = [True] * (high + 1 - low)
                cut = (low + high - luck(2)) // 2 if high - low > 1 else low
                self._move(way[cut], way[cut + 1], a, b)
        self.way = shortest(self.opens, way[0], way[-1])
        self.survey = surveyed(self.opens, self.way)

    def deepen(self, count: int, deepest: int, largest: int) -> bool:
        """Hang so many wrong turns on others, and not on the way. False if none can be."""
        turns, depths = self.survey.turns, self.survey.depths
        owner = {cell: n for n, turn in enumerate(turns) for cell in turn.cells}
        sizes = [len(turn.cells) for turn in turns]
        moved: set[int] = set()
        grown: set[int] = set()

        def hooks(n: int) -> Iterator[tuple[int, int, int]]:
            for a in turns[n].cells[:3]:
                for b in self._around[a]:
                    host = owner.get(b, n)
                    depth = depths[b] + depths[a] + turns[n].depth
                    fits = depth <= deepest and sizes[host] + sizes[n] <= largest
                    if host != n and host not in moved and fits:
                        yield depth, a, b

        for n in _random_order(len(turns), self._rng):
            if len(moved) < count and n not in grown and (hook := max(hooks(n), default=None)):
                _, a, b = hook
                self._move(turns[n].fork, turns[n].cells[0], a, b)
                moved.add(n)
                grown.add(owner[b])
                sizes[owner[b]] += sizes[n]
        if moved:
            self.survey = surveyed(self.opens, self.way)
        return bool(moved)

    def turn_about(self, turns: Sequence[WrongTurn]) -> None:
        """Enter each of these wrong turns by its deepest cell beside the way."""
        depths = self.survey.depths
        for turn in turns:
            doors = ((a, b) for a in reversed(turn.cells) for b in self._around[a] if not depths[b])
            self._move(turn.fork, turn.cells[0], *next(doors))
        self.survey = surveyed(self.opens, self.way)

    @property
    def spare_forks(self) -> int:
        """How many must leave the way, for it to fork no more often than other passages."""
        exits = list(map(len, self.opens))
        passages = sum(count > 1 for count in exits)
        forks = sum(count > 2 for count in exits)
        return sum(exits[cell] > 2 for cell in self.way) - round(forks * len(self.way) / passages)

    def _move(self, a: int, b: int, c: int, d: int) -> None:
        """Shut a from b, and open c to d."""
        self.opens[a].remove(b)
        self.opens[b].remove(a)
        self.opens[c].append(d)
        self.opens[d].append(c)
