"""Composes a puzzle: an answer, and as few of its numbers as the level's rules need.

Numbers are hidden while the rules still fill the board, which proves the answer unique. Annealing
then lowers the price of the clues and the flaws together, so a flaw is costly but not forbidden.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled, from_list
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.hidato.engine.candidates import CORRIDORS, DISTANCE, REACH, Candidates
from puzzlebook._kinds.hidato.engine.moves import (
    NumberMoves,
    WhatIfs,
    add_cornered,
    reserve_pairs,
)
from puzzlebook._kinds.hidato.engine.route import Route
from puzzlebook._kinds.hidato.engine.tables import NumberTables
from puzzlebook._kinds.hidato.engine.waves import NumberWaves, pacing_penalty, steepest_cells

# Costs are in hundredths of a clue.
_CLUE: Final = 100
_STRAIGHT_STEP: Final = 35
_GAP_STEP: Final = 60
_MISSING_LEVEL: Final = 1500
_START_HEAT: Final = 60
_BEND_TRIES: Final = 12
_FREE_MENDS: Final = 6
"""How many plain ambiguities a change may mend before it is worth a solve."""
_STALL_CHOICES: Final = 8
_AIMED_CHANGES: Final = 3
"""So many changes go straight for the steepest wave, before the rest are left to chance."""
TINY_BOARD: Final = 16
"""So few cells make enough different puzzles only if spare clues and flaws are allowed."""
_MOST_SHOWN: Final = 46
"""The percentage of cells shown, above which there is little left to work out."""


@final
class Finisher:
    """Tests whether a level's rules finish a board whose answer is known.

    This is the generator's inner loop. It reaches the same numbers as the waves do, but goes
    straight to the level's strongest view, and records nothing.
    """

    def __init__(self, tables: NumberTables) -> None:
        self.board = Candidates(tables, REACH)
        """Where the last solve stopped."""
        self.no_links: vec[i64] = filled(tables.size, 0)
        self._moves = NumberMoves(tables)
        self._what_ifs = WhatIfs(tables)
        self._next_tried: i64 = 1

    def finishes(
        self, givens: vec[i64], path: vec[i64], level: i64, a: i64 = -1, b: i64 = -1
    ) -> bool:
        """Whether the rules fill the whole board, or just cells `a` and `b`."""
        board = self.board
        board.strength = DISTANCE if level == EASY else REACH if level == MEDIUM else CORRIDORS
        board.reset(givens, self.no_links)
        self._next_tried = 1
        return self._play(path, level, a, b)

    def finishes_with(self, givens: vec[i64], path: vec[i64], level: i64) -> bool:
        """The same as `finishes` where numbers were only added, going on from the last stall."""
        for cell in range(len(givens)):
            if givens[cell] != 0:
                self.board.place(cell, givens[cell])
        return self._play(path, level, -1, -1)

    def _play(self, path: vec[i64], level: i64, a: i64, b: i64) -> bool:
        board, moves = self.board, self._moves
        while a < 0 or board.number_in[a] == 0 or board.number_in[b] == 0:
            board.narrow()
            if board.empty_count == 0:
                break
            moves.tally(board)
            moves.add_lone_cells(board)
            if level >= MEDIUM:
                moves.add_lone_numbers(board)
            if level == MEDIUM and moves.count == 0:
                add_cornered(board, moves)
            if moves.count > 0:
                moves.play(board)
            elif level < HARD or not self._break_through(path, level):
                return False
        return True

    def _break_through(self, path: vec[i64], level: i64) -> bool:
        if reserve_pairs(self.board, self._moves) or self._try_numbers(path, False):
            return True
        return level == EXPERT and self._try_numbers(path, True)

    def _try_numbers(self, path: vec[i64], long: bool) -> bool:
        """Write in one number by what-if, going on from the last so as not to repeat idle ones."""
        board = self.board
        for _ in range(board.size):
            number = self._next_tried
            self._next_tried = number % board.size + 1
            if board.cell_of[number] >= 0 or not (long or self._moves.has_two_cells(number)):
                continue
            if self._what_ifs.survivor(board, number, long, path[number - 1]) >= 0:
                return board.place(path[number - 1], number)
        return False


@final
class NumberComposer:
    """The draft is the route with the cells that are shown. The rules always finish it."""

    def __init__(self, waves: NumberWaves, route: Route) -> None:
        tables = waves.rules.tables
        self.tables = tables
        self.waves = waves
        self.route = route
        self.level: i64 = 0
        self._finisher = Finisher(tables)
        self._partner: vec[i64] = filled(tables.size, 0)
        self._shown: vec[i64] = filled(tables.size, 0)
        self._givens: vec[i64] = filled(tables.size, 0)

    def first_draft(self, rng: Rng, level: i64, partners: list[int]) -> bool:
        """Make a first draft, which may be easier than the level. False if no path was found."""
        self.level = level
        self._partner = from_list(partners)
        if not self.route.lay_fresh(rng):
            return False
        fill(self._shown, 1)
        self._thin(rng)
        return True

    def _thin(self, rng: Rng) -> None:
        """Hide numbers, each with its partner, until the rules need all that are left.

        Solves are what takes time. So the first round hides most without any, and one solve
        then goes on from stall to stall, showing a number at each.
        """
        answer = self.route.path.cells
        order = answer[:]
        rng.shuffle(order, len(order))
        if len(order) <= TINY_BOARD:
            order = order[rng.below(3) :]
        self._hide_each(order, False)
        is_finished = self._finishes()
        while not is_finished:
            self._show(self._amid_a_gap(rng), 1)
            is_finished = self._finisher.finishes_with(self.givens(), answer, self.level)
        self._hide_each(order, True)

    def _amid_a_gap(self, rng: Rng) -> i64:
        """Of a few cells where the solve stalled, the one whose number tells most."""
        board, place = self._finisher.board, self.route.path.place
        best: i64 = -1
        most: i64 = 0
        for _ in range(_STALL_CHOICES if board.size > TINY_BOARD else 1):
            cell = board.empty[rng.below(board.empty_count)]
            number = place[cell] + 1
            depth = (number - board.written_below(number)) * (board.written_above(number) - number)
            if depth > most:
                best, most = cell, depth
        return best

    def _hide_each(self, cells: vec[i64], solving: bool, kept: i64 = -1) -> None:
        for cell in cells:
            partner = self._partner[cell]
            if cell <= partner and cell != kept and partner != kept and self._can_hide(cell):
                self._show(cell, 0)
                is_needed = self._overlong_gaps() > 0 or self._is_ambiguous()
                if is_needed or (solving and not self._finishes(cell)):
                    self._show(cell, 1)

    def anneal(self, rng: Rng, budget: i64, bearable_flaws: i64) -> None:
        """Change answer and clues together, and keep the best draft.

        It stops after `budget` steps, or at the first draft whose flaws are bearable. Either way
        `waves` then holds that draft's solve.
        """
        path = self.route.path
        flaws = self.flaws()
        cost = best = self._plain_cost() + flaws
        best_path, best_shown = path.cells[:], self._shown[:]
        steep, aimed = steepest_cells(self.waves, self.level), 0
        deadline = self.tables.work + budget
        while self.tables.work < deadline:
            if flaws <= bearable_flaws:
                return
            heat = _START_HEAT * (deadline - self.tables.work) // budget
            self.tables.work += self.tables.size >> 2
            # The product of two even draws falls off much as Boltzmann's factor does.
            ceiling = cost + 3 * heat * rng.below(100) * rng.below(100) // 10000
            answer, shown = path.cells[:], self._shown[:]
            if aimed < _AIMED_CHANGES and len(steep) > 0 and bearable_flaws >= 0:
                aimed += 1
                self._give_away(rng, steep[rng.below(len(steep))])
                is_sound = True
            else:
                is_sound = self._change(rng, ceiling)
            if is_sound and self._plain_cost() <= ceiling:
                new_flaws = self.flaws()
                if self._plain_cost() + new_flaws <= ceiling:
                    flaws, cost = new_flaws, self._plain_cost() + new_flaws
                    steep = steepest_cells(self.waves, self.level)
                    if cost < best:
                        best, best_path, best_shown = cost, path.cells[:], self._shown[:]
                    continue
            path.lay(answer)
            self._shown = shown
        path.lay(best_path)
        self._shown = best_shown
        self.flaws()

    def _give_away(self, rng: Rng, cell: i64) -> None:
        """Show a cell, and hide the others that this makes needless. The rules still finish."""
        others = self.route.path.cells[:]
        rng.shuffle(others, len(others))
        self._show(cell, 1)
        self._hide_each(others, True, cell)

    def flaws(self) -> i64:
        """Solve the draft in `waves`. Price its pacing, a shortfall in level, too many clues."""
        waves, answer = self.waves, self.route.path.cells
        waves.rules.start(self.givens(), self._finisher.no_links)
        excess = len(answer) - waves.rules.left - _MOST_SHOWN * len(answer) // 100
        for i in range(len(answer)):
            waves.rules.answer[i + 1] = answer[i]
        waves.run()
        return (
            pacing_penalty(waves, self.level)
            + _MISSING_LEVEL * (self.level - waves.level())
            + (_CLUE * excess if excess > 0 else 0)
        )

    def show_at_least(self, rng: Rng, least: i64) -> bool:
        """Show more numbers, in the longest gaps first, where that keeps the level.

        False if too few can be shown, or if no cell is left empty.
        """
        size = self.tables.size
        order = self.route.path.cells[:]
        if self._shown_count() < least:
            rng.shuffle(order, size)
        refused = filled(size, 0)
        while self._shown_count() < least:
            best: i64 = -1
            for cell in order:
                is_free = self._shown[cell] == 0 and refused[cell] == 0
                if is_free and (best < 0 or self._gap_at(cell) > self._gap_at(best)):
                    best = cell
            if best < 0:
                return False
            self._show(best, 1)
            self.flaws()
            if self.waves.count == 0 or self.waves.level() < self.level:
                self._show(best, 0)
                refused[best] = 1
        return self._shown_count() < size

    def _gap_at(self, cell: i64) -> i64:
        """How many numbers in a row are hidden around a cell's. Both ends always show."""
        path = self.route.path
        low = high = path.place[cell]
        while self._shown[path.cells[low]] == 0:
            low -= 1
        while self._shown[path.cells[high]] == 0:
            high += 1
        return high - low - 1

    def _shown_count(self) -> i64:
        count: i64 = 0
        for shown in self._shown:
            count += shown
        return count

    def _plain_cost(self) -> i64:
        clues, straightness = self._shown_count(), self.route.straightness()
        return _CLUE * clues + _STRAIGHT_STEP * straightness + _GAP_STEP * self._overlong_gaps()

    def _overlong_gaps(self) -> i64:
        """The rules count steps over any distance, but a person loses track."""
        longest = 7 + 3 * self.level
        excess: i64 = 0
        gap: i64 = 0
        for cell in self.route.path.cells:
            gap = (gap + 1) * (1 - self._shown[cell])
            if gap > longest:
                excess += 1
        return excess

    def _change(self, rng: Rng, ceiling: i64) -> bool:
        """Make one random change. False if it costs too much or the rules no longer finish."""
        size = self.tables.size
        choice = rng.below(16)
        if choice == 0:
            self._move_end(rng)
            return self._mended(rng, ceiling, 0, -1)
        if choice == 1:
            self._show(rng.below(size), 1)
            return True
        if choice < 4:
            is_bent = self.route.bend(rng, rng.below(size))
            if not is_bent or self._plain_cost() > ceiling or self._is_ambiguous():
                return False
            return self._finishes()
        for _ in range(size):
            cell = rng.below(size)
            if self._can_hide(cell):
                self._show(cell, 0)
                return self._mended(rng, ceiling, 1 if choice < 13 else 0, cell)
        return False

    def _mended(self, rng: Rng, ceiling: i64, bends: i64, hidden: i64) -> bool:
        """Whether the rules finish, after so many tries at bending and then one more number.

        `hidden` is the cell whose hiding was the only change, or -1.
        """
        route, board = self.route, self._finisher.board
        for _ in range(_FREE_MENDS):
            if not self._is_ambiguous():
                break
            hidden = -1
            if bends == 0 or not self._bend_at(rng, route.ambiguous, 2):
                self._show(route.ambiguous[rng.below(2)], 1)
        if self._plain_cost() > ceiling or self._is_ambiguous():
            return False
        if self._finishes(hidden):
            return True
        if bends > 0:
            is_bent = self._bend_at(rng, board.empty, board.empty_count)
            return is_bent and self._mended(rng, ceiling, bends - 1, -1)
        self._show(board.empty[rng.below(board.empty_count)], 1)
        if self._plain_cost() > ceiling:
            return False
        return self._finisher.finishes_with(self.givens(), route.path.cells, self.level)

    def _bend_at(self, rng: Rng, cells: vec[i64], count: i64) -> bool:
        tries: i64 = 0
        while tries < _BEND_TRIES and not self.route.bend(rng, cells[rng.below(count)]):
            tries += 1
        return tries < _BEND_TRIES

    def _is_ambiguous(self) -> bool:
        self.tables.work += self.tables.size >> 1
        return self.route.find_ambiguity(self._shown)

    def _move_end(self, rng: Rng) -> None:
        path = self.route.path
        at_start = rng.below(2) == 0
        end: i64 = 0 if at_start else path.length - 1
        old = path.cells[end]
        path.bite(rng, at_start)
        self._show(path.cells[end], 1)
        if self._can_hide(old):
            self._show(old, 0)

    def _can_hide(self, cell: i64) -> bool:
        """The first and last numbers always show."""
        place, last = self.route.path.place, self.tables.size - 1
        inner = 0 < place[cell] < last and 0 < place[self._partner[cell]] < last
        return inner and self._shown[cell] == 1

    def _show(self, cell: i64, shown: i64) -> None:
        self._shown[cell] = shown
        self._shown[self._partner[cell]] = shown

    def _finishes(self, hidden: i64 = -1) -> bool:
        """Where hiding a cell was the only change, the rules need only find its number again."""
        partner = self._partner[hidden] if hidden >= 0 else hidden
        answer = self.route.path.cells
        return self._finisher.finishes(self.givens(), answer, self.level, hidden, partner)

    def givens(self) -> vec[i64]:
        place, shown, givens = self.route.path.place, self._shown, self._givens
        for cell in range(len(givens)):
            givens[cell] = (place[cell] + 1) * shown[cell]
        return givens
