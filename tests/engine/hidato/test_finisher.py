import random

from puzzlebook._engine.arrays import from_list
from puzzlebook._kinds.hidato.engine.composer import Finisher
from puzzlebook._kinds.hidato.engine.waves import NumberWaves
from puzzlebook._kinds.hidato.solve import posed
from tests.support.hidato import BOARDS
from tests.support.lines import drawn


def test_finishes_just_what_the_waves_do_at_each_level():
    chance, needed = random.Random(1), set()
    for kind, grid in BOARDS[:3]:
        for puzzle in drawn(12, 9, kind=kind, grid=grid, level="expert", symmetry="none"):
            problem, (line,) = posed(puzzle), puzzle.solution
            path = from_list([puzzle.board.index[cell] for cell in line])
            finisher = Finisher(problem.solvers.tables)
            for extra in (0, 1, 3, 10, 30):
                placed = [(line[i], i + 1) for i in chance.sample(range(81), extra)]
                waves = NumberWaves(problem.started(placed))
                assert waves.run()
                finishes = [finisher.finishes(problem.givens(placed), path, n) for n in range(4)]
                assert finishes == [n >= waves.level() for n in range(4)]
                needed.add(waves.level())
    assert needed == {0, 1, 2, 3}
