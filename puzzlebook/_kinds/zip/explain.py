"""Explains the solve of a gated path or Zip, one step at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.zip.engine import rules as ids
from puzzlebook._kinds.zip.engine.grading import cheapest_rule, free_choice, level_of
from puzzlebook._kinds.zip.engine.position import OFF, ON, OPEN
from puzzlebook._kinds.zip.solve import (
    EARLY_FINISH,
    RULES,
    LineTables,
    count,
    grade,
    posed,
    posed_for_grading,
)
from puzzlebook._links.trial import Trial
from puzzlebook._puzzle.board import Cell, Edge, edge, joined_by
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Reason, Step

_ID_BY_NAME = {rule.name: number for number, rule in RULES.items()}
_WHAT_IFS = (ids.DEAD_END, ids.NEEDED_EXIT, ids.SHORT_WHAT_IF, ids.LONG_WHAT_IF)
_COMPARED_MOVES = 4
_BROKEN = {"loop": "closed", "too-soon": "finished", "order": "out-of-order"}
"""For each reason to rule a link out, the sentence for when that link is forced."""


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    tables, unique = posed_for_grading(puzzle)
    level = level_of(tables.solver, unique)
    return tuple(LineExplainer(puzzle, tables).solve(level, unique))


def follows(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    if step.level == "easy":
        return _follows_easily(puzzle, known, step)
    tables = posed(puzzle)
    solver = tables.solver
    solver.restart()
    for move in tables.moves(known):
        solver.position.play(move, ids.GIVEN)
    solver.position.forget_forced()
    if solver.position.stuck >= 0 or not solver.find(_ID_BY_NAME[step.rule]):
        return False
    return set(tables.moves(step.conclusion)) <= set(solver.found.to_list())


class _Forced(NamedTuple):
    """Within a what-if: a cell that must take its exits, or else a link that is walled off."""

    cell: int = -1
    link: int = -1


class LineExplainer:
    """Plays a solve in the engine, and reads each step's reason from the position before it."""

    def __init__(self, puzzle: Puzzle, tables: LineTables) -> None:
        self.tables, self.solver, self.cells = tables, tables.solver, tables.cells
        self.position, self.graph = tables.solver.position, tables.solver.graph
        # The engine may number the clues backwards.
        self.value_of = {self.solver.clue[tables.index[c]]: n for c, n in puzzle.clues.items()}
        self.links_at: list[list[int]] = [[] for _ in self.cells]
        for link in range(self.graph.link_count):
            for cell in self._ends(link):
                self.links_at[cell].append(link)

    def solve(self, level: int, unique: bool) -> Iterator[Step]:
        position = self.position
        self.solver.restart()
        yield from self.crosses(0)
        while position.missing > 0 and position.stuck < 0:
            step = self._next_step(level, unique)
            if step is None:
                return
            yield step
            before = position.decided
            for move in self.tables.moves(step.conclusion):
                position.play(move, ids.GIVEN)
            yield from self.crosses(before)

    def _next_step(self, level: int, unique: bool) -> Step | None:
        position = self.position
        while position.forced_done < position.forced_count:
            cell = position.forced[position.forced_done]
            position.forced_done += 1
            if position.need[cell] > 0:
                return self.only_exits(cell)
        if (rule := cheapest_rule(self.solver, level)) >= 0:
            return self._plainest(rule, self.solver.found.to_list())
        if unique or (move := free_choice(self.solver)) < 0:
            return None
        return self.tables.step(ids.CHOICE, self._ends(move >> 1), [move])

    def _plainest(self, rule: int, moves: list[int]) -> Step:
        """Of the moves that let the line go on, the one with the least to look at."""
        moves = [move for move in moves if self._leads_on(move)] or moves
        if rule not in _WHAT_IFS:
            return min(
                (self._about_a_room(rule, move) for move in moves), key=lambda s: len(s.cells)
            )
        trials = sorted((_LineTrial(self, move) for move in moves), key=lambda t: len(t.forced))
        told = [self._what_if(rule, trial) for trial in trials[:_COMPARED_MOVES]]
        return min(told, key=lambda step: sum(bool(each.reason) for each in step.chain))

    def _leads_on(self, move: int) -> bool:
        return bool(move & 1) or any(self.position.spare[c] == 1 for c in self._ends(move >> 1))

    # The easy rules.

    def only_exits(self, cell: int) -> Step:
        moves = [2 * link + ON for link in self._links(cell, OPEN)]
        reason = Reason("two-exits" if len(moves) == 2 else "one-exit", self._named(cell))
        return self.tables.step(ids.TWO_EXITS, [cell], moves, reason)

    def crosses(self, since: int) -> list[Step]:
        """The links that the engine has ruled out by itself."""
        position = self.position
        links = (position.trail[i] for i in range(since, position.decided))
        return [self._cross(link) for link in links if position.reason[link] != ids.GIVEN]

    def _cross(self, link: int) -> Step:
        position = self.position
        a, b = sorted(self._ends(link), key=lambda cell: position.need[cell] > 0)
        if position.need[a] == 0:
            rule, reason = ids.FULL_CELL, Reason("full", self._named(a))
        elif position.reason[link] == ids.IN_ORDER:
            values = tuple(sorted(self.value_of[position.near[cell]] for cell in (a, b)))
            rule, reason = ids.IN_ORDER, Reason("order", self._named(a, b), values)
        elif b in self._piece(a):
            rule, reason = ids.NO_LOOP, Reason("loop", self._named(a, b))
        else:
            rule, reason = EARLY_FINISH, Reason("too-soon", self._named(a, b))
        return self.tables.step(rule, [a, b], [2 * link + OFF], reason)

    # The rules about a room.

    def _about_a_room(self, rule: int, move: int) -> Step:
        link, rooms = move >> 1, self.solver.rooms
        if rule == ids.WALLED_OFF:
            return self.walled_off(link)
        dark: list[int] = []
        if rule == ids.LAST_DOOR:
            room = rooms.behind_door(link)
            ends = sum(self.position.need[cell] == 1 for cell in room)
            reason = Reason("odd-ends" if move & 1 else "even-ends", self._named(*self._ends(link)))
            reason = replace(reason, counts=(ends,))
        elif rule == ids.NO_SPLIT:
            room = rooms.behind_split(link)
            doors = [cell for door in self._doors(room, (OPEN, ON)) for cell in self._ends(door)]
            reason = Reason("two-doors" if len(doors) == 4 else "one-door", self._named(*doors))
        else:
            room = self.solver.colours.counted_region(link)
            dark, reason = self._colour_count(room, move)
        room.sort(key=lambda cell: cell not in self._ends(link))
        step = self.tables.step(rule, room, [move], reason)
        return replace(step, marked=tuple(self.cells[cell] for cell in dark))

    def _colour_count(self, room: list[int], move: int) -> tuple[list[int], Reason]:
        """Dark is the colour that needs more, and so takes all its ways out of the room."""
        colour, need = self.graph.colour, self.position.need
        inside = next(cell for cell in self._ends(move >> 1) if cell in room)
        dark = [cell for cell in room if (colour[cell] == colour[inside]) == bool(move & 1)]
        needs = sum(need[cell] for cell in dark), sum(need[c] for c in room if c not in dark)
        key = "colours" if needs[0] > needs[1] else "colours-even"
        return dark, Reason(key, self._named(inside), counts=(*needs, needs[0] - needs[1]))

    def walled_off(self, link: int) -> Step:
        position = self.position
        end, door = sorted(self._ends(link), key=lambda cell: position.near[cell] == 0)
        own = position.near[end]
        joined = {self.solver.clue[cell] for cell in self._piece(end)}
        wanted = sorted(self.value_of[n] for n in {own - 1, own + 1} - joined if n in self.value_of)
        key = "walled-off" if len(wanted) == 1 else "walled-off-both"
        reason = Reason(key, self._named(end, door), (self.value_of[own], *wanted))
        room = self.solver.rooms.unclued_room(link)
        return self.tables.step(ids.WALLED_OFF, room, [2 * link + OFF], reason)

    # What-ifs.

    def _what_if(self, rule: int, trial: "_LineTrial") -> Step:
        chain, needed = trial.play(), trial.needed
        stuck = next((f.cell for f in needed[-1:] if self._is_short(f.cell)), self.position.stuck)
        shown, reason = self._failure(chain, stuck, bool(needed) and needed[-1].cell == stuck)
        trial.take_back()
        looked_at = [stuck, *(each.cell for each in needed if each.cell not in (-1, stuck))]
        told = self.tables.step(rule, looked_at, [trial.move], reason)
        supposed, marked = self.tables.facts([trial.move ^ 1]), (self.cells[stuck],)
        return replace(told, supposed=supposed, chain=shown, marked=marked)

    def _failure(
        self, chain: list[Step], stuck: int, was_forced: bool
    ) -> tuple[tuple[Step, ...], Reason]:
        """The chain without the crosses that play no part, and what goes wrong at its end."""
        begun = self.position.need[stuck] == 1
        reason = Reason("no-way-on" if begun else "dead-end", self._named(stuck))
        if was_forced:
            # The cell's two exits cannot both be taken. That is plainer than "it has one left".
            at = max(i for i, step in enumerate(chain) if step.conclusion.on)
            exits = chain[at].conclusion.on
            why = next(s.reason for s in chain[at + 1 :] if s.conclusion.off[0] in exits)
            if why and why.key in _BROKEN:
                chain, reason = chain[: at + 1], Reason(_BROKEN[why.key], reason.cells, why.values)
        kept: list[Step] = []
        waiting = {self.cells[stuck]}
        for step in reversed(chain):
            if step.conclusion.on:
                waiting.add(step.cells[0])
            elif step.level != "easy":
                waiting.update(step.conclusion.cells)
            elif waiting.isdisjoint(step.cells):
                continue
            is_trivial = step.rule == RULES[ids.FULL_CELL].name
            kept.append(replace(step, reason=None) if is_trivial else step)
        return tuple(reversed(kept)), reason

    # From the engine's integers to cells.

    def _named(self, *cells: int) -> tuple[tuple[Cell, ...], ...]:
        return tuple((self.cells[cell],) for cell in cells)

    def _is_short(self, cell: int) -> bool:
        return cell >= 0 and self.position.spare[cell] < 0

    def _ends(self, link: int) -> tuple[int, int]:
        return self.graph.low[link], self.graph.high[link]

    def _links(self, cell: int, value: int) -> list[int]:
        return [link for link in self.links_at[cell] if self.position.value[link] == value]

    def _doors(self, room: list[int], values: Sequence[int]) -> list[int]:
        links = (link for cell in room for value in values for link in self._links(cell, value))
        return [link for link in links if not set(room).issuperset(self._ends(link))]

    def _piece(self, end: int) -> list[int]:
        cells = [end]
        for cell in cells:
            onward = (sum(self._ends(link)) - cell for link in self._links(cell, ON))
            cells += [other for other in onward if other not in cells]
        return cells


class _LineTrial(Trial[_Forced]):
    """It ends when a cell has too few exits."""

    def __init__(self, explainer: LineExplainer, move: int) -> None:
        self.explainer, self.position, self.move = explainer, explainer.position, move
        self.before = self.position.decided

    def suppose(self) -> None:
        self.position.play(self.move ^ 1, ids.GIVEN)

    def take_back(self) -> None:
        self.position.undo(self.before)

    def has_failed(self) -> bool:
        return self.position.stuck >= 0

    def next_round(self) -> list[_Forced]:
        position = self.position
        waiting = range(position.forced_done, position.forced_count)
        position.forced_done = position.forced_count
        cells = [_Forced(cell=position.forced[i]) for i in waiting]
        return cells or [_Forced(link=link) for link in self._walled_links()]

    def force(self, use: _Forced) -> None:
        position = self.position
        if use.cell < 0:
            if use.link in self._walled_links():
                position.play(2 * use.link + OFF, ids.GIVEN)
        elif position.spare[use.cell] == 0:
            for link in self.explainer.links_at[use.cell]:
                if position.value[link] == OPEN:
                    position.play(2 * link + ON, ids.GIVEN)

    def at_once(self) -> list[Step]:
        return self.explainer.crosses(self.before)

    def tell(self, use: _Forced) -> list[Step]:
        explainer, since = self.explainer, self.position.decided
        step = explainer.only_exits(use.cell) if use.cell >= 0 else explainer.walled_off(use.link)
        self.force(use)
        return [step, *explainer.crosses(since)]

    def _walled_links(self) -> list[int]:
        found = ids.LinkMoves(self.explainer.graph.link_count)
        self.explainer.solver.rooms.find_walled_off(found)
        return [move >> 1 for move in found.to_list()]


def _trace(drawn: Iterable[Edge], end: Cell) -> list[Cell]:
    """The cells joined to one cell by drawn links, nearest first."""
    joined = joined_by(drawn)
    cells = [end]
    for cell in cells:
        cells += [other for other in joined.get(cell, ()) if other not in cells]
    return cells


def _follows_easily(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    """The engine applies the easy rules all at once; a hint must stand on just one of them."""
    drawn = {*known.on, *puzzle.links}
    order = {cell: n for n, cell in enumerate(sorted(puzzle.clues, key=puzzle.clues.__getitem__))}
    ends = {cell for cell, n in order.items() if n in (0, len(order) - 1)}

    def need(cell: Cell) -> int:
        used = sum(edge(cell, other) in drawn for other in puzzle.board.neighbours(cell))
        return (1 if cell in ends else 2) - used

    if step.rule == "two-exits":
        cell = step.cells[0]
        exits = {edge(cell, other) for other in puzzle.board.neighbours(cell) if need(other) > 0}
        exits -= {*drawn, *known.off}
        return len(exits) == need(cell) and exits >= set(step.conclusion.on)
    if not step.conclusion.off:
        return False
    a, b = step.conclusion.off[0]
    from_a, from_b = _trace(drawn, a), _trace(drawn, b)
    if step.rule == "full-cell":
        return need(a) == 0 or need(b) == 0
    if step.rule == "no-loop":
        return b in from_a
    if step.rule == RULES[EARLY_FINISH].name:
        return ends <= {*from_a, *from_b} and len(from_a + from_b) < len(puzzle.board.cells)
    near = [next((order[c] for c in cells if c in order), None) for cells in (from_a, from_b)]
    return near[0] is not None and near[1] is not None and abs(near[0] - near[1]) != 1


SOLVER = Solver(tuple(RULES.values()), count, grade, steps, follows)
