"""Finds all routings cell by cell. Beginnings that leave the same frontier go on as one."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import at_least, filled, zeros
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.numberlink.engine.frontier import CHOICE_BITS, Course, Frontiers
from puzzlebook._kinds.numberlink.engine.memo import INDEX_BITS, INDEX_MASK, Memo

_STAGE_CELLS: Final = 5
_CHOICES_BITS: Final = _STAGE_CELLS * CHOICE_BITS
_BROAD_BATCH: Final = 96
_DEEP_BATCH: Final = 16


@final
class SweepStage:
    """The frontiers met after so many cells, and the ways to them from the stage before."""

    def __init__(self, words: i64) -> None:
        self.met: Final = Memo(words)
        self.done: i64 = 0
        """How many of them the sweep has gone on from."""
        self.ways: vec[i64] = vec[i64]()
        """From the high bits down: the frontier reached, the one left, and the choices between."""


@final
class Sweep:
    """A search that can be paused. Every way back from its last stage is a routing."""

    def __init__(self, course: Course, ends: vec[i64], allowed: vec[i64]) -> None:
        self.course: Final = course
        self.size: i64 = len(course.order)
        self.frontiers: Final = Frontiers(course, ends, allowed)
        self.last: i64 = (self.size + _STAGE_CELLS - 1) // _STAGE_CELLS
        self.stages = [SweepStage(self.frontiers.words) for _ in range(self.last + 1)]
        self.turning_point = turning_point(course, ends)
        self.source: vec[i64] = zeros(64)
        self.target: vec[i64] = zeros(64)
        self.oldest: i64 = 0
        """The first stage that is not done."""
        self.spent: i64 = 0
        """Steps taken: pieces laid on frontiers."""
        self.overflowed = False
        """Whether a stage has had more frontiers than it can number. That ends the search."""
        if len(self.frontiers.piece):
            self.stages[0].met.number(filled(self.frontiers.words, 0), 0)

    def run(self, budget: i64, deep: bool) -> bool:
        """Spend about this budget, and tell whether every routing has now been found.

        Going deep finds some routing sooner. Going broad needs less memory, and shows the cost.
        """
        stop = self.spent + budget
        at = self.last - 1 if deep else self.oldest
        batch: i64 = _DEEP_BATCH if deep else _BROAD_BATCH
        while self.oldest < self.last and self.spent < stop and not self.overflowed:
            stage = self.stages[at]
            if stage.done < stage.met.count:
                self._advance(at, batch)
                if deep and at + 1 < self.last:
                    at += 1
            elif at > self.oldest:
                at -= 1
            else:
                stage.met.release()
                self.oldest += 1
                at += 1
        return self.is_finished()

    def is_finished(self) -> bool:
        return self.oldest == self.last

    def forecast(self) -> i64:
        """A rough guess at the steps still to take, for choosing among courses swept broad.

        Frontiers multiply until the first few pairs are complete, and then die off.
        """
        if self.is_finished():
            return 0
        here, ahead = self.stages[self.oldest], self.stages[self.oldest + 1]
        waiting = max(here.met.count, ahead.met.count)
        width = self.course.width
        doublings = max(0, 3 * (self.turning_point - self.oldest * _STAGE_CELLS) // (2 * width))
        return waiting * 4 * width << min(doublings, 20)

    def routings(self, limit: i64) -> list[vec[i64]]:
        """Up to `limit` of those found so far: for each link, 1 if it is used."""
        if self.stages[self.last].met.count == 0:
            return []
        tails: list[list[int]] = [[]]
        for at in range(self.last, 0, -1):
            tails = self._lengthen(self.stages[at].ways, tails, limit)
        return [self._links(tail) for tail in tails]

    def _advance(self, at: i64, batch: i64) -> None:
        frontiers, stage, following = self.frontiers, self.stages[at], self.stages[at + 1]
        words, keys = frontiers.words, stage.met.keys
        stride, count = words + 1, min(batch, stage.met.count - stage.done)
        source, target = at_least(self.source, count * stride), self.target
        for n in range(count):
            for i in range(words):
                source[n * stride + i] = keys[(stage.done + n) * words + i]
            source[n * stride + words] = stage.done + n
        stage.done += count
        end = count * stride
        stop = min((at + 1) * _STAGE_CELLS, self.size)
        for place in range(at * _STAGE_CELLS, stop):
            first, last = frontiers.first_option[place], frontiers.first_option[place + 1]
            target = at_least(target, end * (last - first))
            out: i64 = 0
            for option in range(first, last):
                out = frontiers.lay(place, option, source, end, target, out)
            self.spent += end // stride + 1
            source, target, end = target, source, out
        self.source, self.target = source, target
        if following.met.count + end // stride >= INDEX_MASK:
            self.overflowed = True
            return
        padding = ((at + 1) * _STAGE_CELLS - stop) * CHOICE_BITS
        check_order = stop % self.course.width < _STAGE_CELLS  # About once a row pays best.
        for n in range(end // stride):
            if check_order and frontiers.must_cross(stop, source, n * stride):
                continue
            reached = following.met.number(source, n * stride)
            way = reached << (INDEX_BITS + _CHOICES_BITS) | source[n * stride + words] << padding
            following.ways = append(following.ways, way)

    def _lengthen(self, ways: vec[i64], tails: list[list[int]], limit: i64) -> list[list[int]]:
        """Take each tail, a list of ways from the last stage back, one stage further back."""
        starting: dict[int, list[list[int]]] = {}
        sieve: i64 = 0
        for tail in tails:
            start = (tail[-1] >> _CHOICES_BITS) & INDEX_MASK if tail else 0
            starting.setdefault(start, []).append(tail)
            sieve |= 1 << start % 61
        longer: list[list[int]] = []
        for way in ways:
            reached = way >> (INDEX_BITS + _CHOICES_BITS)
            if (sieve >> reached % 61) & 1 and reached in starting:
                longer.extend([[*tail, way] for tail in starting[reached]])
                if len(longer) >= limit:
                    break
        return longer[:limit]

    def _links(self, ways: list[int]) -> vec[i64]:
        frontiers, pieces = self.frontiers, self.course.pieces
        used = filled(pieces.graph.link_count, 0)
        for place in range(self.size):
            way: i64 = ways[self.last - 1 - place // _STAGE_CELLS]
            shift = (_STAGE_CELLS - 1 - place % _STAGE_CELLS) * CHOICE_BITS
            choice = (way >> shift) & ((1 << CHOICE_BITS) - 1)
            exits = pieces.exits[frontiers.piece[frontiers.first_option[place] + choice]]
            for side in range(SLOTS):
                if (exits >> side) & 1:
                    used[pieces.graph.link[self.course.order[place] * SLOTS + side]] = 1
        return used


def turning_point(course: Course, ends: vec[i64]) -> i64:
    """About the place where a quarter of the pairs have shown both ends."""
    seen, closings = filled(len(ends) + 1, 0), vec[i64]()
    for place in range(len(ends)):
        pair = ends[course.order[place]]
        if pair and seen[pair]:
            closings = append(closings, place)
        seen[pair] = 1
    if len(closings) < 3:
        return len(ends) // 2
    at = max(1, len(closings) // 4)
    return (closings[at - 1] + closings[at] + closings[at + 1]) // 3
