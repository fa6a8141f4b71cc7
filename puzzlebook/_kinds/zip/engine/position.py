"""A part-drawn line, kept up to date by the easy rules, with a trail for undoing."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._kinds.zip.engine.rules import FULL_CELL, IN_ORDER, NO_LOOP, TWO_EXITS

OFF: Final = 0
ON: Final = 1
OPEN: Final = 2


@final
class Position:
    """A part-drawn line. Start and end count as joined, so finishing too soon is just a loop.

    Links that the easy rules forbid go off at once. So any open link may be drawn, and the only
    contradiction there is, is a cell left with too few exits.
    """

    def __init__(self, graph: Graph) -> None:
        size, links = graph.size, graph.link_count
        self.graph: Final = graph
        # The graph's arrays again, a pointer nearer to the hottest loops.
        self.degree: Final = graph.degree
        self.neighbour: Final = graph.neighbour
        self.link: Final = graph.link
        self.low: Final = graph.low
        self.high: Final = graph.high
        self.reach: i64 = 0
        for link in range(links):
            self.reach = max(self.reach, graph.high[link] - graph.low[link])

        self.value: Final = filled(links, OPEN)
        self.reason: Final = filled(links, 0)
        self.need: Final = filled(size, 0)
        """Links that a cell has still to draw."""
        self.spare: Final = filled(size, 0)
        """Open links that it can do without."""
        self.far: Final = filled(size, 0)
        """For a fragment's end, its other end."""
        self.near: Final = filled(size, 0)
        """For a fragment's end, the clue that it hangs from, or 0."""
        self.first: i64 = 0
        self.last: i64 = 0
        self.missing: i64 = 0
        self.stuck: i64 = -1
        """A cell with too few exits, or -1 while all is well."""

        self.trail: Final = filled(links, 0)
        self.decided: i64 = 0
        self.before_join: Final = filled(4 * links, 0)
        self.forced: Final = filled(size, 0)
        self.forced_done: i64 = 0
        self.forced_count: i64 = 0

    def start(self, clue: vec[i64]) -> None:
        """Begin again. `clue` holds each cell's order of visit from 1, or 0."""
        size = len(clue)
        for link in range(len(self.value)):
            self.value[link] = OPEN
        highest: i64 = 0
        for cell in range(size):
            self.need[cell] = 2
            self.spare[cell] = self.degree[cell] - 2
            self.far[cell] = cell
            self.near[cell] = clue[cell]
            if clue[cell] == 1:
                self.first = cell
            if clue[cell] > highest:
                highest, self.last = clue[cell], cell
        self._tie(self.first, self.last)
        self._tie(self.last, self.first)
        self.missing, self.decided, self.stuck = size - 1, 0, -1
        self.forget_forced()
        for cell in range(size):
            if self.spare[cell] <= 0:
                self._run_short(cell)
        for cell in range(size):
            if clue[cell] != 0:
                self._keep_order(cell)
        self._keep_from_closing(self.first, self.last)

    def open_links(self) -> i64:
        return len(self.value) - self.decided

    def play(self, move: i64, reason: i64) -> None:
        """Make a move, unless it is made already. One that is ruled out is a contradiction."""
        link = move >> 1
        if self.value[link] == OPEN:
            if move & 1:
                self.join(link, reason)
            else:
                self.cut(link, reason)
        elif self.value[link] != move & 1:
            self.stuck = self.low[link]

    def cut(self, link: i64, reason: i64) -> None:
        self.value[link], self.reason[link], self.trail[self.decided] = OFF, reason, link
        self.decided += 1
        a, b = self.low[link], self.high[link]
        spare_a, spare_b = self.spare[a] - 1, self.spare[b] - 1
        self.spare[a], self.spare[b] = spare_a, spare_b
        if spare_a <= 0:
            self._run_short(a)
        if spare_b <= 0:
            self._run_short(b)

    def join(self, link: i64, reason: i64) -> None:
        self.value[link], self.reason[link], self.trail[self.decided] = ON, reason, link
        self.decided += 1
        self.missing -= 1
        a, b = self.low[link], self.high[link]
        far_a, far_b = self.far[a], self.far[b]
        near_a, near_b = self.near[a], self.near[b]
        self.before_join[4 * link] = far_a
        self.before_join[4 * link + 1] = far_b
        self.before_join[4 * link + 2] = self.near[far_a]
        self.before_join[4 * link + 3] = self.near[far_b]
        self.far[far_a] = far_b
        self.far[far_b] = far_a
        need_a, need_b = self.need[a] - 1, self.need[b] - 1
        self.need[a], self.need[b] = need_a, need_b
        if need_a == 0 and self.spare[a] > 0:
            self._close(a)
        if need_b == 0 and self.spare[b] > 0:
            self._close(b)
        # Ends that are further apart than any link reaches cannot touch.
        if -self.reach <= far_a - far_b <= self.reach and (far_a != a or far_b != b):
            self._keep_from_closing(far_a, far_b)
        if near_a == 0 and near_b != 0:
            self.near[far_a] = near_b
            self._keep_order(far_a)
        elif near_b == 0 and near_a != 0:
            self.near[far_b] = near_a
            self._keep_order(far_b)

    def advance(self, waves: i64) -> bool:
        """Draw up to so many waves of forced links. False on a contradiction."""
        while waves > 0 and self.forced_done < self.forced_count:
            waves -= 1
            wave_end = self.forced_count
            while self.forced_done < wave_end:
                if self.stuck >= 0:
                    return False
                cell = self.forced[self.forced_done]
                self.forced_done += 1
                for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
                    link = self.link[slot]
                    if self.value[link] == OPEN:
                        self.join(link, TWO_EXITS)
        return self.stuck < 0

    def undo(self, decided: i64) -> None:
        """Go back to a position in which nothing was forced."""
        while self.decided > decided:
            self.decided -= 1
            link = self.trail[self.decided]
            a, b = self.low[link], self.high[link]
            if self.value[link] == ON:
                far_a, far_b = self.before_join[4 * link], self.before_join[4 * link + 1]
                self.far[far_a] = a
                self.far[far_b] = b
                self.near[far_a] = self.before_join[4 * link + 2]
                self.near[far_b] = self.before_join[4 * link + 3]
                self.need[a] += 1
                self.need[b] += 1
                self.missing += 1
            else:
                self.spare[a] += 1
                self.spare[b] += 1
            self.value[link] = OPEN
        self.stuck = -1
        self.forget_forced()

    def forget_forced(self) -> None:
        self.forced_done = 0
        self.forced_count = 0

    def line(self) -> list[int]:
        """The cells of a finished line, from the start."""
        cells: list[int] = [self.first]
        previous: i64 = -1
        cell = self.first
        while cell != self.last:
            slot = cell * SLOTS
            while self.value[self.link[slot]] != ON or self.neighbour[slot] == previous:
                slot += 1
            previous, cell = cell, self.neighbour[slot]
            cells.append(cell)
        return cells

    def _tie(self, end: i64, other_end: i64) -> None:
        self.need[end] = 1
        self.spare[end] += 1
        self.far[end] = other_end

    def _run_short(self, cell: i64) -> None:
        if self.spare[cell] < 0:
            self.stuck = cell
        elif self.need[cell] > 0:
            self.forced[self.forced_count] = cell
            self.forced_count += 1

    def _close(self, cell: i64) -> None:
        for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
            link = self.link[slot]
            if self.value[link] == OPEN:
                self.cut(link, FULL_CELL)

    def _keep_from_closing(self, end: i64, other_end: i64) -> None:
        if self.missing > 1:
            for slot in range(end * SLOTS, end * SLOTS + self.degree[end]):
                if self.neighbour[slot] == other_end and self.value[self.link[slot]] == OPEN:
                    self.cut(self.link[slot], NO_LOOP)

    def _keep_order(self, end: i64) -> None:
        own = self.near[end]
        for slot in range(end * SLOTS, end * SLOTS + self.degree[end]):
            link = self.link[slot]
            if self.value[link] == OPEN:
                other = self.near[self.neighbour[slot]]
                if other != 0 and other != own + 1 and other != own - 1:
                    self.cut(link, IN_ORDER)
