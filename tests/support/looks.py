"""Two kinds that are only painted: a loop on grid points, and a path between walls."""

from contextlib import contextmanager

from puzzlebook._kinds.checker import DRAWABLE, one_line
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.registry import KINDS, register
from puzzlebook._puzzle.board import Board, corners_of, lines_of, sides_of
from puzzlebook._puzzle.marks import GapMark, TextMark
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Reason, Step
from puzzlebook._puzzle.traits import Look


class Drawn(Kind):
    covers = "part"
    constraints = (*DRAWABLE, one_line)
    solver = generator = read_marks = None

    def check_clues(self, puzzle, names):
        pass

    def phrases(self, language):
        rules = dict.fromkeys([f"kind.{self.name}.rule", f"how-to.{self.name}"], "Draw a line.")
        return {f"kind.{self.name}.name": self.name, **rules}


class Pen(Drawn):
    name = "pen"
    player = KINDS["masyu"].player
    on_points = closed = True
    look = Look("dots")

    def clue_marks(self, puzzle, phrases):
        return [TextMark(cell, str(n)) for cell, n in sorted(puzzle.clues.items())]


class Garden(Drawn):
    name = "garden"
    player = KINDS["zip"].player
    look = Look("walls")

    def clue_marks(self, puzzle, phrases):
        return [GapMark((0, 0), (-1, 0)), GapMark((1, 1), (1, 2), "out")]


AROUND_TWO = set(sides_of((0, 0))) ^ set(sides_of((0, 1)))
STEP = Step(
    "three",
    "easy",
    corners_of((0, 1)),
    Facts(on=(((0, 1), (0, 2)),)),
    reason=Reason("three", (((0, 2),),), squares=(((0, 1),),)),
    squares=((0, 1),),
)
PEN = Puzzle(
    kind="pen",
    board=Board(2, 3),
    clues={(0, 1): 3, (1, 2): 0},
    solution=lines_of(AROUND_TWO, closed=True),
    hints=(STEP,),
)
GARDEN = Puzzle(
    kind="garden",
    board=Board(2, 2, walls=frozenset([((0, 0), (0, 1))])),
    clues={(0, 0): 1, (1, 1): 2},
    solution=(((0, 0), (1, 0), (1, 1)),),
)


@contextmanager
def registered():
    register(Pen(), Garden())
    yield
    del KINDS["pen"], KINDS["garden"]
    register()
