"""A Numberlink's solve as steps that can be shown."""

from collections.abc import Iterable, Iterator, Sequence

from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.numberlink.counting import count
from puzzlebook._kinds.numberlink.engine import position as lines
from puzzlebook._kinds.numberlink.engine.position import LINE, PIECES, TAUT_AT_START, TAUT_PIECES
from puzzlebook._kinds.numberlink.grading import free_choice, grade, posed
from puzzlebook._kinds.numberlink.posing import RULES, PairTables
from puzzlebook._links.engine.position import MOVE_MASK, SOURCE_SHIFT, WHAT_IFS
from puzzlebook._links.explain import Explainer, LinkTrial
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import FREE_CHOICE, Reason, Step

_ABOUT_A_LINK = {
    lines.WRONG_JOIN: "other-pair",
    lines.NO_LOOP: "loop",
    lines.ENDS_MEET: "same-pair",
}
_ABOUT_DIAGONALS = {lines.CORNER_DIAGONAL: "diagonal", lines.BLOCKED_DIAGONAL: "blocked-diagonal"}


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
        elif rule in _ABOUT_DIAGONALS:
            others = list(self._diagonals(source))
            key = _ABOUT_DIAGONALS[rule] if others else "sharp-bend"
            reason = tables.reason(key, [source], others)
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
        inward = list(self._diagonals(node))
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

    def _diagonals(self, start: int) -> Iterator[int]:
        """The cells inward from each bend that the start's links allow but its diagonal forbids."""
        pieces, position = self.tables.pieces, self.position
        inside_of = {
            (pieces.bend_cell[bend], pieces.bend_piece[bend]): (inside, pieces.bend_room[bend])
            for inside in range(position.size)
            for bend in range(pieces.first_bend[inside], pieces.first_bend[inside + 1])
        }
        waiting, seen = [(start, -1)], {start}
        while waiting:
            cell, room = waiting.pop()
            barred = position.get(PIECES, cell) & ~position.get(TAUT_PIECES, cell) & room
            for piece in range(pieces.count):
                inward = inside_of.get((cell, piece))
                if barred >> piece & 1 and inward and inward[0] not in seen:
                    seen.add(inward[0])
                    waiting.append(inward)
                    yield inward[0]


SOLVER = Solver(
    rules=tuple(RULES.values()),
    count=count,
    grade=grade,
    steps=lambda puzzle: tuple(PairExplainer(puzzle).steps()),
    follows=lambda puzzle, known, step: PairExplainer(puzzle).follows(known, step),
)
