"""Explains the solve of a Hidato or Numbrix, one number at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from puzzlebook._kinds.hidato.engine import rules as engine
from puzzlebook._kinds.hidato.engine.candidates import Candidates
from puzzlebook._kinds.hidato.engine.moves import cells_of, dead_end, is_open
from puzzlebook._kinds.hidato.proofs import HARD_RULES, SINGLES, Lemma, Prover
from puzzlebook._kinds.hidato.solve import (
    RULES,
    Chooser,
    HidatoTables,
    count,
    grade,
    level_with_choices,
    posed,
    posed_in_standard_form,
    rules_used,
)
from puzzlebook._kinds.kind import Solver
from puzzlebook._puzzle.board import Cell, edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, Facts, Reason, Step

_RULE_INDEX = {rule.name: i for i, rule in enumerate(RULES)}
_COMPARED_MOVES = 4
_LISTED_CELLS = 4
_ABOUT_THE_CELL = ("only-number", "cornered", "last-number")
"""The reasons that ask what a cell can hold, and not where a number can go."""


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    # The standard form, so that free choices are those that the grade was given for.
    tables = posed_in_standard_form(puzzle)
    level = level_with_choices(tables)
    rules, chooser, explainer = tables.started(), Chooser(tables), _Explainer(tables)
    told: list[Step] = []
    cell = 0
    while rules.left:
        rule = rules.find_cheapest()
        if rule >= 0 and engine.level_of(rule) <= level:
            (cell, number), step = explainer.plainest(rule, cell)
            told.append(step)
        elif (move := chooser.choose()) and chooser.free:
            cell, number = move
            chosen = explainer.placed(cell, number)
            told.append(Step(FREE_CHOICE, "easy", tuple(chosen.cells), chosen))
        else:
            break
        rules.write(cell, number)
    return tuple(told)


def follows(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    if step.rule not in _RULE_INDEX:
        return False
    rules, index = posed(puzzle).started(known.placed), puzzle.board.index
    return all(
        engine.makes_move(rules, _RULE_INDEX[step.rule], index[place], number)
        for place, number in step.conclusion.placed
    )


class _Explainer:
    """Turns the engine's moves into steps, in the puzzle's own cells and numbers."""

    def __init__(self, tables: HidatoTables) -> None:
        self.tables, self.rules = tables, tables.solvers.rules
        self.prover = Prover(tables.solvers.tables)
        self._value = tables.number

    def plainest(self, rule: int, last_cell: int) -> tuple[tuple[int, int], Step]:
        """A person carries on near the number just written, by the shortest argument."""
        distance = self.rules.tables.distances(last_cell)
        found = sorted(self.rules.moves.listed(), key=lambda move: (distance[move[0]], move[1]))
        if rule < engine.TWO_SIDES:
            return found[0], self._simple(rule, *found[0], self.rules.view_for(rule))
        explain = self._what_if if rule >= engine.SHORT_WHAT_IF else self._by_lemmas
        told = [(move, explain(rule, *move)) for move in found[:_COMPARED_MOVES]]
        return min(told, key=lambda pair: _length(pair[1]))

    def placed(self, cell: int, number: int) -> Facts:
        return Facts(placed=((self.tables.solvers.cells[cell], self.tables.number(number)),))

    def _simple(self, rule: int, cell: int, number: int, board: Candidates) -> Step:
        """A move by an easy or medium rule."""
        around, written = self.prover.around[cell], board.number_in
        move = partial(self._move, rule, cell, number)
        if rule == engine.ONE_NUMBER:
            return move([], self._reason("only-number", [[cell]], [number]))
        if rule == engine.CORNERED_CELL:
            ways = [i for i in around if is_open(board, i)]
            source = next(i for i in ways if written[i] and abs(written[i] - number) == 1)
            return move(ways, self._reason("cornered", [[cell], ways], [written[source]]))
        ends = sorted(_nearest_written(board, number), key=lambda i: self._value(written[i]))
        if rule in (engine.GIVEN_LINK, engine.LAST_FREE_CELL):
            ends = [i for i in ends if abs(written[i] - number) == 1 and i in around]
            if rule == engine.GIVEN_LINK:
                ends = [i for i in ends if self.tables.links[cell] >> around.index(i) & 1]
            source = min(ends, key=lambda i: sum(not written[c] for c in self.prover.around[i]))
            key = "linked" if rule == engine.GIVEN_LINK else "last-neighbour"
            return move([source], self._reason(key, [[cell]], [written[source]]))
        values, counts = [written[i] for i in ends], [abs(written[i] - number) for i in ends]
        if len(ends) < 2:
            key = "only-cell" if not ends else "reach-one" if rule < engine.DETOUR else "way-one"
        elif rule in (engine.TAUT_RUN, engine.DETOUR):
            key, counts = "taut" if rule == engine.TAUT_RUN else "way", [sum(counts)]
        elif rule == engine.ONE_CELL and 1 in counts:
            key, near = "beside", counts.index(1)
            values, counts = [values[near], values[1 - near]], [counts[1 - near]]
        else:
            key = "between" if rule == engine.GAP_OF_ONE else "reach"
        return move(ends, self._reason(key, [[cell]], [number, *values], counts))

    def _by_lemmas(self, rule: int, cell: int, number: int) -> Step:
        """A move that is left once the hard rules have ruled some candidates out."""
        prover = self._started()
        options = prover.cells_of(number)

        def is_single() -> bool:
            return prover.cells_of(number) == [cell] or prover.numbers_in(cell) == 1 << number

        lemmas = prover.prove(is_single, [[r for r in HARD_RULES if r <= rule]], cell)
        chain, shaded = self._told(lemmas), [lemma.cell for lemma in lemmas]
        key, listed = "last-number", False
        if prover.cells_of(number) == [cell]:
            key, listed = "last-cell", len(options) <= _LISTED_CELLS
            shaded += _nearest_written(prover.base, number)
        step = self._move(rule, cell, number, shaded, self._reason(key, [[cell]], [number]))
        premises = (self._options(number, options),) if listed else ()
        return replace(step, premises=premises, chain=chain)

    def _what_if(self, rule: int, cell: int, number: int) -> Step:
        prover = self._started()
        options = cells_of(self.rules.view_for(rule), number)
        lemmas = prover.prove(lambda: prover.cells_of(number) == options, [HARD_RULES], cell)
        premises = [*self._told(lemmas), self._options(number, options)]
        prover.base.copy(prover.board)
        tries = [self._failed_try(rule, other, number) for other in options if other != cell]
        *others, last = sorted(tries, key=_length)
        return replace(
            last,
            cells=tuple(dict.fromkeys([*self._places([cell, *options]), *last.cells])),
            conclusion=self.placed(cell, number),
            supposed=sum((each.supposed for each in others), last.supposed),
            premises=(*premises, *others),
        )

    def _failed_try(self, rule: int, cell: int, number: int) -> Step:
        prover, supposed = self.prover, Lemma(engine.DETOUR, cell, (number,))

        def fails() -> bool:
            return prover.failed or dead_end(prover.board) >= 0

        orders = ([SINGLES, HARD_RULES], [SINGLES + HARD_RULES])
        proofs = (prover.prove(fails, tiers, cell, supposed) for tiers in orders)
        lemmas = min(proofs, key=lambda some: sum(1 + 2 * (m.rule in HARD_RULES) for m in some))
        chain = self._told(lemmas, supposed)
        marked, reason = self._contradiction()
        tried = self.placed(cell, number)
        step = self._step(rule, marked, Facts(barred=tried.placed), reason)
        return replace(step, supposed=tried, chain=chain, marked=self._places(marked))

    def _contradiction(self) -> tuple[list[int], Reason]:
        prover, board = self.prover, self.prover.board
        if (cell := dead_end(board)) >= 0:
            return [cell], self._reason("dead-end", [[cell]])
        if run := prover.broken_run():
            low, high = sorted(run, key=self._value)
            ends = [board.cell_of[low], board.cell_of[high]]
            if abs(high - low) == 2:
                return ends, self._reason("no-cell", [], [(low + high) // 2, low, high])
            return ends, self._reason("no-way", [], [low, high], [abs(high - low)])
        cell = board.failed_at
        if number := board.number_in[cell]:
            return [cell], self._reason("run-stuck", [[cell]], [number])
        return [cell], self._reason("no-number", [[cell]])

    def _told(self, lemmas: Sequence[Lemma], supposed: Lemma | None = None) -> tuple[Step, ...]:
        """The lemmas as steps. The prover is left with all of them applied."""
        self.prover.restart(supposed)
        told = []
        for _, same in groupby(lemmas, lambda lemma: (lemma.rule, lemma.cell, lemma.others)):
            group = list(same)
            told.append(self._lemma_step(group))
            for lemma in group:
                self.prover.apply(lemma)
        return tuple(told)

    def _lemma_step(self, group: Sequence[Lemma]) -> Step:
        rule, cell, numbers, others = group[0]
        (place,) = self._places([cell])
        if rule in SINGLES:
            return self._simple(rule, cell, numbers[0], self.prover.board)
        if rule == engine.TWO_SIDES:
            barred = tuple((place, self._value(lemma.numbers[0])) for lemma in group)
            sides = sorted((numbers[0] - 1, numbers[0] + 1), key=self._value)
            key = "both-sides" if len(group) == 1 else "no-return"
            reason = self._reason(key, [[cell], others], [numbers[0], *sides])
            return self._step(rule, [cell], Facts(barred=barred), reason)
        if rule == engine.CORRIDOR:
            links = tuple(edge(place, other) for other in self._places(others))
            reason = self._reason("corridor", [[cell], others])
            return self._step(rule, [cell], Facts(on=links), reason)
        reason = self._reason("pair", [[cell, *others]], sorted(numbers, key=self._value))
        return self._step(rule, [cell, *others], Facts(), reason)

    def _options(self, number: int, cells: Sequence[int]) -> Step:
        return self._step(engine.DETOUR, cells, Facts(), self._reason("options", [cells], [number]))

    def _started(self) -> Prover:
        self.prover.base.copy(self.rules.view_for(engine.DETOUR))
        self.prover.restart()
        return self.prover

    def _move(self, rule: int, cell: int, number: int, shaded: list[int], reason: Reason) -> Step:
        step = self._step(rule, dict.fromkeys([cell, *shaded]), self.placed(cell, number), reason)
        return replace(step, marked=step.cells[:1]) if reason.key in _ABOUT_THE_CELL else step

    def _step(self, rule: int, cells: Iterable[int], conclusion: Facts, reason: Reason) -> Step:
        used = RULES[rule]
        return Step(used.name, used.level, self._places(cells), conclusion, reason=reason)

    def _reason(
        self,
        key: str,
        cells: Iterable[Sequence[int]],
        numbers: Iterable[int] = (),
        counts: Iterable[int] = (),
    ) -> Reason:
        named = tuple(tuple(sorted(self._places(some))) for some in cells)
        return Reason(key, named, tuple(map(self._value, numbers)), tuple(counts))

    def _places(self, cells: Iterable[int]) -> tuple[Cell, ...]:
        return tuple(self.tables.solvers.cells[cell] for cell in cells)


def _length(step: Step) -> int:
    """How much there is to follow. A hard lemma counts double."""
    return sum(1 if each.level in ("easy", "medium") else 2 for each in step.unfolded())


def _nearest_written(board: Candidates, number: int) -> list[int]:
    """The cells of the written numbers on either side of the gap that holds this one."""
    ends = board.written_below(number), board.written_above(number)
    return [board.cell_of[end] for end in ends if 0 < end <= board.size]


SOLVER = Solver(RULES, count, grade, steps, follows, rules_used=rules_used)
