"""Converts Numberlink puzzles to the engine's integers, and back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.levels import EXPERT
from puzzlebook._kinds.numberlink.engine import position as lines
from puzzlebook._kinds.numberlink.engine.frontier import REDUCED, Course
from puzzlebook._kinds.numberlink.engine.pieces import Pieces
from puzzlebook._kinds.numberlink.engine.sweep import Sweep, turning_point
from puzzlebook._kinds.solving import reused
from puzzlebook._links.engine.position import LONG_WHAT_IF, SHORT_WHAT_IF
from puzzlebook._links.engine.solver import LinkSolver
from puzzlebook._links.tables import LinkTables
from puzzlebook._puzzle.board import Board, Cell, Edge, Solution, lines_of
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Rule
from puzzlebook._puzzle.symmetry import orientations
from puzzlebook._puzzle.turning import moved

RULES = {
    lines.NO_BRANCH: Rule("no-branch", "easy", 0.0, trivial=True),
    lines.WRONG_JOIN: Rule("wrong-join", "easy", 0.0, trivial=True),
    lines.FORCED_EXIT: Rule("forced-exit", "easy", 0.1),
    lines.NO_LOOP: Rule("no-ring", "easy", 0.4),
    lines.ENDS_MEET: Rule("ends-meet", "medium", 0.5),
    lines.NO_U_TURN: Rule("no-u-turn", "medium", 0.6),
    lines.CORNER_DIAGONAL: Rule("corner-diagonal", "medium", 1.5),
    SHORT_WHAT_IF: Rule("short-test", "hard", 3.0),
    lines.BLOCKED_DIAGONAL: Rule("blocked-diagonal", "expert", 6.0),
    LONG_WHAT_IF: Rule("long-test", "expert", 10.0),
}
"""Local rules above easy assume a taut answer, as people do, so no count rests on them."""
TURN = 5_000
"""The steps that a search takes before another may have a go."""
_FIRST_HEAD_START = 20_000
_HEAD_START = 1_500


class PairTables(LinkTables[lines.PairPosition]):
    """For proofs as well, which know a link by its place in `edges`."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.graph = Graph(board.table)
        self.pieces = Pieces(self.graph)
        super().__init__(lines.PairPosition(self.pieces, board.table), RULES)
        cells = board.cells
        self.edges: list[Edge] = [
            (cells[self.graph.low[link]], cells[self.graph.high[link]])
            for link in range(self.graph.link_count)
        ]
        self.link_of = {link: at for at, link in enumerate(self.edges)}
        self._courses: dict[tuple[int, int], Course] = {}

    def place(self, node: int) -> Cell:
        return self.board.cells[node]

    def off_move(self, link: Edge) -> int:
        return self.position.links[self.link_of[link]]

    def taut_links(self, ends: vec[i64]) -> list[int] | None:
        """Those that a full, taut answer must have, or None if there can be no such answer."""
        # A solve that is under way may ask, so its position must be left alone.
        position = lines.PairPosition(self.pieces, self.board.table)
        position.pose(ends, True, True)
        LinkSolver(position, self.levels).close(EXPERT)
        on = [at for at, link in enumerate(position.links) if position.is_made(link + 1)]
        return on if position.fault < 0 else None

    @cached_property
    def orders(self) -> list[list[int]]:
        """The cells in reading order, for each side that can be turned to the top.

        Those with the shortest rows come first. A mirrored order would cost the same, and is left.
        """
        index = self.board.index
        by_rows = {}
        for landed in orientations(self.board.cells, self.board.grid):
            rows = tuple(row for row, _ in landed.values())
            by_rows[rows] = [index[cell] for cell in sorted(landed, key=landed.__getitem__)]
        narrowest = sorted(by_rows, key=lambda rows: max(Counter(rows).values()))
        return [by_rows[rows] for rows in narrowest]

    def course(self, order: int, admits: int) -> Course:
        if (order, admits) not in self._courses:
            self._courses[order, admits] = Course(self.pieces, self.orders[order], admits)
        return self._courses[order, admits]

    def race(self, ends: vec[i64]) -> Iterator[Sweep]:
        """Sweep for reduced routings from every side, giving each turn to the most promising.

        Yields the sweep after each turn. Only the last one, if any, is finished.
        """
        sweeps, allowed = [], self.pieces.options(ends, False)
        courses = [self.course(order, REDUCED) for order in range(len(self.orders))]
        for course in sorted(courses, key=lambda each: (each.width, turning_point(each, ends))):
            sweeps.append(Sweep(course, ends, allowed))
            finished = sweeps[-1].run(_HEAD_START if sweeps[1:] else _FIRST_HEAD_START, False)
            yield sweeps[-1]
            if finished:
                return
        while sweeps:
            # Forecasts are rough, so what a sweep has already cost counts against it too.
            sweep = min(sweeps, key=lambda sweep: sweep.forecast() + sweep.spent // 2)
            finished = sweep.run(TURN, False)
            yield sweep
            sweeps = [] if finished else [other for other in sweeps if not other.overflowed]

    def ends(self, puzzle: Puzzle) -> vec[i64]:
        pairs = {value: n for n, value in enumerate(sorted(set(puzzle.clues.values())), 1)}
        clues = puzzle.clues
        return from_list([pairs[clues[cell]] if cell in clues else 0 for cell in self.board.cells])

    def links_of(self, routing: vec[i64]) -> frozenset[Edge]:
        return frozenset(link for link, used in zip(self.edges, routing, strict=True) if used)


tables_for = reused(PairTables)


def lines_by_pair(puzzle: Puzzle, links: frozenset[Edge]) -> Solution:
    """Each pair's line, from the end that comes first in reading order."""
    return tuple(sorted(lines_of(links), key=lambda line: puzzle.clues[line[0]]))


def turned(puzzle: Puzzle, motion: Mapping[Cell, Cell]) -> Puzzle:
    """The bare puzzle with each cell moved, and its pairs numbered afresh."""
    bare = moved(replace(puzzle.bare, solution=None), motion, motion)
    names: dict[int, int] = {}
    ends = sorted(bare.clues.items())
    return replace(bare, clues={at: names.setdefault(pair, len(names) + 1) for at, pair in ends})
