"""Applies the rules of deduction to a position."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.levels import EASY, HARD, MEDIUM
from puzzlebook._kinds.zip.engine.colours import Colours
from puzzlebook._kinds.zip.engine.position import OFF, ON, OPEN, Position
from puzzlebook._kinds.zip.engine.rooms import Rooms
from puzzlebook._kinds.zip.engine.rules import (
    ALL_WAVES,
    CHOICE,
    COLOUR_COUNT,
    DEAD_END,
    GIVEN,
    LAST_DOOR,
    LONG_WHAT_IF,
    NEEDED_EXIT,
    NO_SPLIT,
    SHORT_WAVES,
    SHORT_WHAT_IF,
    WALLED_OFF,
    LinkMoves,
)

_NEVER: Final = -1


@final
class LineSolver:
    def __init__(self, graph: Graph) -> None:
        self.graph: Final = graph
        self.position: Final = Position(graph)
        self.rooms: Final = Rooms(self.position)
        self.colours: Final = Colours(self.position)
        self.found: Final = LinkMoves(graph.link_count)
        self.barred: Final = LinkMoves(graph.link_count)
        self.clue: Final = filled(graph.size, 0)
        self.given: list[int] = []
        self.answer: Final = filled(graph.link_count, OPEN)
        """A known solution's links. It only saves trying what-ifs that cannot fail."""
        self.work: i64 = 0
        """What-ifs tried so far, for budgets."""

    def pose(self, clue: vec[i64], given: list[int]) -> None:
        """Take a puzzle: each cell's order of visit or 0, and the given links."""
        copy_into(self.clue, clue)
        self.given = given
        self.forget_answer()

    def know_answer(self, line: vec[i64]) -> None:
        fill(self.answer, OFF)
        for i in range(1, len(line)):
            self.answer[self.graph.link_between(line[i - 1], line[i])] = ON
        copy_into(self.colours.used, self.answer)

    def forget_answer(self) -> None:
        fill(self.answer, OPEN)

    def restart(self) -> None:
        self.position.start(self.clue)
        for link in self.given:
            self.position.play(2 * link + ON, GIVEN)

    def finishes(self, level: i64) -> bool:
        """Whether the rules up to a level draw the whole line, which proves it the only one."""
        self.restart()
        return self.deduce(level) and self.position.missing == 0

    def deduce(self, level: i64) -> bool:
        """Go as far as the rules up to a level reach. False on a contradiction."""
        position = self.position
        if not position.advance(ALL_WAVES):
            return False
        while level > EASY and position.missing > 0:
            if level == MEDIUM:
                self._sweep(0, 1)
            else:
                self._sweep(SHORT_WAVES, SHORT_WAVES)
            stalled_at = position.decided
            if level >= HARD:
                self._apply_first(WALLED_OFF, stalled_at)
                self._apply_first(COLOUR_COUNT, stalled_at)
            # On two colours, the colour count finds all that the last door does.
            if level == MEDIUM or not self.graph.two_coloured:
                self._apply_first(LAST_DOOR, stalled_at)
            self._apply_first(NO_SPLIT, stalled_at)
            if level > HARD and position.decided == stalled_at and position.stuck < 0:
                self._sweep(ALL_WAVES, ALL_WAVES)
            if position.stuck >= 0 or position.decided == stalled_at:
                break
        return position.stuck < 0

    def find(self, rule: i64) -> bool:
        """Put in `found` all that one rule above easy concludes. False on a contradiction."""
        self.found.count = 0
        if rule == DEAD_END:
            self._find_what_ifs(0, _NEVER)
        elif rule == NEEDED_EXIT:
            self._find_what_ifs(_NEVER, 1)
        elif rule == SHORT_WHAT_IF:
            self._find_what_ifs(SHORT_WAVES, SHORT_WAVES)
        elif rule == LONG_WHAT_IF:
            self._find_what_ifs(ALL_WAVES, ALL_WAVES)
        elif rule == LAST_DOOR:
            self.rooms.find_last_doors(self.found)
        elif rule == WALLED_OFF:
            self.rooms.find_walled_off(self.found)
        elif rule == NO_SPLIT:
            return self.rooms.find_splits(self.found)
        else:
            return self.colours.find(self.found)
        return True

    def play_found(self, rule: i64) -> None:
        for i in range(self.found.count):
            self.position.play(self.found.items[i], rule)

    def fails(self, move: i64, waves: i64) -> bool:
        """Whether supposing a move leads to a contradiction within so many waves."""
        position = self.position
        link = move >> 1
        a, b = position.low[link], position.high[link]
        decided = position.decided
        if move & 1:
            untouched = position.need[a] + position.need[b] == 4
            if untouched and position.near[a] + position.near[b] == 0:
                return False
            position.join(link, CHOICE)
        elif position.spare[a] > 1 and position.spare[b] > 1:
            return False
        else:
            position.cut(link, CHOICE)
        self.work += 1
        failed = not self.follow(waves)
        position.undo(decided)
        return failed

    def follow(self, waves: i64) -> bool:
        """Follow a supposition. A long one also sees where it has walled a number off."""
        position, barred = self.position, self.barred
        while position.advance(waves):
            if waves < ALL_WAVES:
                return True
            barred.count = 0
            self.rooms.find_walled_off(barred)
            self.work += 2 + position.missing // 4
            if barred.count == 0:
                return True
            for i in range(barred.count):
                position.play(barred.items[i], WALLED_OFF)
        return False

    def _settled_by_what_if(self, link: i64, waves_on: i64, waves_off: i64) -> i64:
        answer = self.answer[link]
        if answer != ON and waves_on != _NEVER and self.fails(2 * link + ON, waves_on):
            return OFF
        if answer != OFF and waves_off != _NEVER and self.fails(2 * link + OFF, waves_off):
            return ON
        return OPEN

    def _find_what_ifs(self, waves_on: i64, waves_off: i64) -> None:
        for link in range(self.graph.link_count):
            if self.position.value[link] == OPEN:
                value = self._settled_by_what_if(link, waves_on, waves_off)
                if value != OPEN:
                    self.found.add(link, value)

    def _sweep(self, waves_on: i64, waves_off: i64) -> None:
        """Go round the links, acting on each what-if at once, until a whole round is idle.

        A long what-if is dear, so its first success hands back to the other rules.
        """
        position, links = self.position, self.graph.link_count
        link: i64 = 0
        idle: i64 = 0
        while idle < links:
            idle += 1
            if position.value[link] == OPEN:
                value = self._settled_by_what_if(link, waves_on, waves_off)
                if value != OPEN:
                    idle = 0
                    position.play(2 * link + value, SHORT_WHAT_IF)
                    if not position.advance(ALL_WAVES) or waves_on == ALL_WAVES:
                        return
            link = link + 1 if link + 1 < links else 0

    def _apply_first(self, rule: i64, stalled_at: i64) -> None:
        """Apply a rule, unless a cheaper one has already ended the stall."""
        position = self.position
        if position.decided > stalled_at or position.missing == 0 or position.stuck >= 0:
            return
        if self.find(rule):
            self.play_found(rule)
            position.advance(ALL_WAVES)
        else:
            position.stuck = position.first
