"""A Numberlink's solve as steps that can be shown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.numberlink.counting import count
from puzzlebook._kinds.numberlink.engine import position as lines
from puzzlebook._kinds.numberlink.engine.position import LINE, PIECES, TAUT_AT_START, TAUT_PIECES
from puzzlebook._kinds.numberlink.grading import free_choice, grade, posed
from puzzlebook._kinds.numberlink.posing import RULES, PairTables
from puzzlebook._links.engine.position import MOVE_MASK, SOURCE_SHIFT, WHAT_IFS
from puzzlebook._links.explain import Explainer, LinkTrial
from puzzlebook._links.grading import waves
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, Reason, Step

_ABOUT_A_LINK = {
    lines.WRONG_JOIN: "other-pair",
    lines.NO_LOOP: "loop",
    lines.ENDS_MEET: "same-pair",
}


class PairExplainer(Explainer[lines.PairPosition]):
    tables: PairTables

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(posed(puzzle))
        self.puzzle, self.table = puzzle, puzzle.board.table

    def steps(self) -> Iterator[Step]:
        while True:
            while rule := self.solver.next_wave():
                wave = self.solver.deductions()
                yield from self._split(rule, wave)
                self.tables.make(wave)
            if not (choice := free_choice(self.puzzle, self.tables)):
                return
            yield Step(FREE_CHOICE, "easy", choice.on[0], choice)
            self.tables.mark(choice)

    def local(self, rule: int, source: int, moves: Sequence[int]) -> Step:
        tables, line = self.tables, self._line
        across = sum(tables.nodes_of(moves[0])) - source
        others: list[int] = []
        if rule == lines.FORCED_EXIT:
            reason = tables.reason("two-exits" if len(moves) == 2 else "one-exit", [source])
        elif rule & lines.DIAGONALS:
            return self._by_bends(rule, source, moves)
        elif rule == lines.NO_U_TURN:
            others = [near for near in self.table[source] if line(near) == line(across)]
            reason = tables.reason("u-turn", [source], [across], (c for c in others if c != across))
        else:
            key, pairs = _ABOUT_A_LINK.get(rule, "full"), self._pairs([source, across])
            others = [across] if rule in _ABOUT_A_LINK else []
            reason = tables.reason(key, [source], [across], values=pairs)
        return tables.step(rule, [source, *others], moves, reason)

    def fault(self, node: int) -> Reason:
        position, reason, here = self.position, self.tables.reason, [node]
        on, undecided = position.on(node), position.open(node)
        joined = [other for way, other in enumerate(self.table[node]) if on >> way & 1]
        apart = [c for way, c in enumerate(self.table[node]) if not (on | undecided) >> way & 1]
        is_end, held = self.tables.place(node) in self.puzzle.clues, position.get(PIECES, node)
        if len(joined) > (1 if is_end else 2):
            return reason("branch", here)
        if len(pairs := set(self._pairs([node, *joined]))) > 1:
            return reason("pairs-meet", here, values=sorted(pairs))
        if not held:
            return reason("no-way-on" if joined or is_end else "dead-end", here)
        beside = [other for other in apart if self._line(other) == self._line(node)]
        if beside and position.taut:
            return reason("alongside", here, beside[:1])
        if held & position.get(TAUT_AT_START, node) and held & position.get(TAUT_PIECES, node):
            return reason("closed", here)
        inward = sorted({cells[-1] for _, cells in self._diagonals(node, held)})
        return reason("bad-bend", here, inward) if inward else reason("doubles-back", here)

    def _split(self, rule: int, wave: list[int]) -> list[Step]:
        """A wave as steps, the plainest first: one for each cell looked at, or each link."""
        sources: dict[int, int] = {}
        for found in wave:
            sources.setdefault(found & MOVE_MASK, found >> SOURCE_SHIFT)
        if rule & WHAT_IFS:
            told = [self._what_if(rule, move) for move in sources]
            return sorted(told, key=lambda step: len(step.chain))
        by_link = rule in _ABOUT_A_LINK or rule == lines.NO_U_TURN
        groups: dict[tuple[int, int], list[int]] = {}
        for move, cell in sources.items():
            groups.setdefault((cell, move if by_link else 0), []).append(move)
        told = [self.local(rule, cell, moves) for (cell, _), moves in groups.items()]
        if RULES[rule].level == "easy":
            return told
        return sorted(told, key=lambda step: (not step.conclusion.on, len(step.cells)))

    def _what_if(self, rule: int, move: int) -> Step:
        """Its chain ends with the plain crosses at the cells that it looks at."""
        tables, position = self.tables, self.position
        undecided = [link for link in position.links if position.is_open(link)]
        trial = LinkTrial(self, rule, move, silent=tables.bookkeeping)
        chain = trial.play()
        cells = list(dict.fromkeys([position.fault, *(cell for _, cell in trial.needed)]))
        told = {move ^ 1, *(each for step in chain for each in tables.moves(step.conclusion))}
        crosses = [link for link in undecided if position.is_made(link) and link not in told]
        if near := [link for link in crosses if not set(cells).isdisjoint(tables.nodes_of(link))]:
            chain.append(tables.step(lines.NO_BRANCH, [], near))
        return trial.conclusion(cells, chain)

    def _line(self, cell: int) -> int:
        return self.position.get(LINE, cell)

    def _pairs(self, cells: Iterable[int]) -> list[int]:
        """The pairs to which the cells belong, for those that are joined to an end."""
        index = self.puzzle.board.index
        pair_of = {self._line(index[end]): pair for end, pair in self.puzzle.clues.items()}
        return [pair_of[line] for line in map(self._line, cells) if line < 0]

    def _by_bends(self, rule: int, source: int, moves: Sequence[int]) -> Step:
        """Each bend that the moves rule out has a sentence, and its own diagonal."""
        tables, agreeing = self.tables, self.position.get(PIECES, source)
        for move in moves:
            using = tables.pieces.using[
                self.table[source].index(sum(tables.nodes_of(move)) - source)
            ]
            agreeing &= using if move & 1 else ~using
        barred = self.position.get(PIECES, source) & ~agreeing
        if not barred:
            # The rules of diagonals also find what needs no thought of them.
            on = [move for move in moves if move & 1]
            return self.local(lines.FORCED_EXIT if on else lines.NO_BRANCH, source, on or moves)
        diagonals = list(self._diagonals(source, barred))
        reasons = [tables.reason(key, [source], cells[-1:]) for key, cells in diagonals]
        if barred & tables.pieces.sharp[source]:
            reasons.insert(0, tables.reason("sharp-bend", [source]))
        *first, last = [tables.reason("nested-bends", [source])] * bool(diagonals) + reasons
        shaded = dict.fromkeys([source, *(cell for _, cells in diagonals for cell in cells)])
        premises = tuple(tables.step(rule, [], [], reason) for reason in first)
        return replace(tables.step(rule, shaded, moves, last), premises=premises)

    def _diagonals(self, start: int, bends: int) -> Iterator[tuple[str, list[int]]]:
        """For each of these pieces that has an inside: why its bends stop, and the cells so far."""
        pieces, position = self.tables.pieces, self.position
        for piece in (piece for piece in range(pieces.count) if bends >> piece & 1):
            # Where the bare board is reason enough, marks on the way are beside the point.
            is_bare = not position.get(TAUT_AT_START, start) >> piece & 1
            cell, cells, held = start, [], 1 << piece
            while held and (inward := self._insides.get((cell, int(held).bit_length() - 1))):
                cell, room = inward
                is_end = self.tables.place(cell) in self.puzzle.clues
                possible = pieces.possible(cell, is_end, True) & room & ~pieces.sharp[cell]
                held = possible if is_bare else possible & position.get(PIECES, cell)
                cells.append(cell)
            if cells:
                blocked = "blocked-number" if is_end else "blocked-diagonal"
                yield (blocked if is_end or possible else "diagonal"), cells

    @cached_property
    def _insides(self) -> dict[tuple[int, int], tuple[int, int]]:
        """By a cell and a bend in it: the cell inside the bend, and the pieces that fit there."""
        pieces = self.tables.pieces
        return {
            (pieces.bend_cell[bend], pieces.bend_piece[bend]): (inside, pieces.bend_room[bend])
            for inside in range(self.position.size)
            for bend in range(pieces.first_bend[inside], pieces.first_bend[inside + 1])
        }


SOLVER = Solver(
    rules=tuple(RULES.values()),
    count=count,
    grade=grade,
    steps=lambda puzzle: tuple(PairExplainer(puzzle).steps()),
    follows=lambda puzzle, known, step: PairExplainer(puzzle).follows(known, step),
    rules_used=lambda puzzle: {wave.rule.name for wave in waves(posed(puzzle))},
)
