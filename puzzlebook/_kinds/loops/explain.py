"""A loop's solve as steps that can be shown, each with its reason."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import dist
from typing import ClassVar

from puzzlebook._kinds.loops.tables import LoopTables
from puzzlebook._links.engine.loop import EARLY_LOOP, LoopPosition
from puzzlebook._links.engine.position import AREA, MOVE_MASK, NOT_LOCAL, SOURCE_SHIFT, WHAT_IFS
from puzzlebook._links.explain import Explainer, LinkTrial, Use
from puzzlebook._puzzle.board import Cell, corners_of
from puzzlebook._puzzle.steps import Reason, Step

_WHAT_IFS_COMPARED = 6
_AMPLE_GAIN = 12


class LoopExplainer(Explainer[LoopPosition]):
    """A local rule's reason has the rule's name. A kind adds what its own rules point at."""

    tables: LoopTables
    prefix: ClassVar[str]
    """Of the reasons `-odd-ends`, `-even-ends`, `-too-small`, `-branches`, `-stuck`, `-broken`."""

    def steps(self) -> Iterator[Step]:
        """One at a time, since the first of a wave can take away the reason for the second."""
        last = (0, 0)
        while rule := self.solver.next_wave():
            step = self._plainest(rule, last)
            yield step
            self.tables.mark(step.conclusion)
            last = last if self.tables.rules[rule].trivial else step.cells[0]

    def local(self, rule: int, source: int, moves: Sequence[int]) -> Step:
        if rule == EARLY_LOOP:
            return self.naming(rule, source, moves, self.tables.nodes_of(moves[0])[1:])
        return self.naming(rule, source, moves)

    def naming(self, rule: int, source: int, moves: Sequence[int], *others: Sequence[int]) -> Step:
        """A step whose sentence names its source, and then any others that matter."""
        used = self.tables.rules[rule]
        reason = self._reason(used.name, self._is_about_faces(rule), [source], *others)
        step = self._step(rule, [source, *(each for group in others for each in group)], moves)
        return step if used.trivial else replace(step, reason=reason)

    def fault(self, node: int) -> Reason:
        if self.position.has_closed_early():
            return self.tables.reason(f"{self.prefix}-too-small", [node])
        if int(self.position.on(node)).bit_count() > 2:
            return self.tables.reason(f"{self.prefix}-branches", [node])
        if self.position.clue(node) and _is_own_fault(self.position, node):
            return self._reason(self.broken(node), self.position.clues_in_faces, [node])
        return self.tables.reason(f"{self.prefix}-stuck", [node])

    def broken(self, site: int) -> str:
        """The key of the reason for a clue that cannot be satisfied."""
        return f"{self.prefix}-broken"

    def area(self, move: int) -> Step:
        """Shades the smaller of the two areas that only this open link joins."""
        a, b = self.tables.nodes_of(move)
        area, outside = min((self._area(a, b), b), (self._area(b, a), a), key=lambda x: len(x[0]))
        key = f"{self.prefix}-{'odd' if move & 1 else 'even'}-ends"
        ends = sum(map(self.position.is_loose_end, area))
        reason = replace(self.tables.reason(key, area[:1], [outside]), counts=(ends,))
        return self.tables.step(AREA, area, [move], reason)

    def _plainest(self, rule: int, last: Cell) -> Step:
        """The wave's smallest hard step, its easy step nearest the last, or all its bookkeeping."""
        tables, wave = self.tables, self.solver.deductions()
        moves = [found & MOVE_MASK for found in wave]
        if rule & NOT_LOCAL:
            # A hard step that leaves the solver just as stuck is a poor one to show.
            gains = {move: min(self.solver.gain(move), _AMPLE_GAIN) for move in moves}
            moves = [move for move in moves if gains[move] == max(gains.values())]
        if rule & WHAT_IFS:
            told = (self._what_if(rule, move) for move in moves[:_WHAT_IFS_COMPARED])
            return min(told, key=lambda step: len(step.chain))
        if rule == AREA:
            return min(map(self.area, moves), key=lambda step: len(step.cells))
        sources = [found >> SOURCE_SHIFT for found in wave]
        if tables.rules[rule].trivial:
            return self._step(rule, sources, moves)
        nearest = min(sources, key=lambda source: dist(tables.place(source), last))
        own = [move for move, source in zip(moves, sources, strict=True) if source == nearest]
        return self.local(rule, nearest, own)

    def _what_if(self, rule: int, move: int) -> Step:
        trial = _LoopTrial(self, rule, move)
        step = trial.conclusion(self.tables.nodes_of(move), trial.play())
        if step.reason and step.reason.squares:
            (broken,) = step.reason.squares
            return replace(step, squares=broken, marked=corners_of(broken[0]))
        return step

    def _is_about_faces(self, rule: int) -> bool:
        return self.position.clues_in_faces and rule > EARLY_LOOP

    def _step(self, rule: int, sources: Iterable[int], moves: Sequence[int]) -> Step:
        step = self.tables.step(rule, dict.fromkeys(sources), moves)
        return about_squares(step) if self._is_about_faces(rule) else step

    def _reason(self, key: str, about_faces: bool, *groups: Sequence[int]) -> Reason:
        reason = self.tables.reason(key, *groups)
        return Reason(key, squares=reason.cells) if about_faces else reason

    def _area(self, start: int, barred: int) -> list[int]:
        position, area, seen = self.position, [start], {start, barred}
        for node in area:
            for way in range(4):
                other = node + position.offset[way]
                if position.open(node) >> way & 1 and other not in seen:
                    seen.add(other)
                    area.append(other)
        return area


class _LoopTrial(LinkTrial):
    position: LoopPosition

    def follow(self) -> list[Use]:
        """Each node says all that it can before the next, so that a clue's steps stay together."""
        sources: list[int] = []
        while self.position.settle(self.within, 1):
            sources += dict.fromkeys(each >> SOURCE_SHIFT for each in self.position.deductions())
        self.take_back()
        self.suppose()
        uses: list[Use] = []
        for source in sources:
            while not self.has_failed() and self.deductions(self.within, source):
                uses.append(next((r, source) for r in self.rules if self.deductions(r, source)))
                self.force(uses[-1])
        # In this order a fragment may have grown past the end at which it was ruled not to close.
        return uses + super().follow()

    def tell(self, use: Use) -> list[Step]:
        """A clue whose own demands clash is the contradiction, and not a step towards it."""
        steps = super().tell(use)
        return [] if _is_own_fault(self.position, use[1]) else steps


def about_squares(step: Step) -> Step:
    """A step whose places were faces, with those as its squares and their corners as its places."""
    corners = dict.fromkeys(corner for face in step.cells for corner in corners_of(face))
    return replace(step, cells=tuple(corners), squares=step.cells)


def _is_own_fault(position: LoopPosition, site: int) -> bool:
    """A face has the number of its top left node, so the fault may be that node's instead."""
    is_of_the_node = position.clues_in_faces and position.is_stuck(site)
    return position.fault == site and not (is_of_the_node or position.has_closed_early())
