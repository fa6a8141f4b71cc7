from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from puzzlebook._engine.arrays import from_list
from puzzlebook._kinds.numberlink.engine.frontier import ANY, REDUCED
from puzzlebook._kinds.numberlink.engine.loose_routings import LooseRoutings
from puzzlebook._kinds.numberlink.engine.memo import Memo
from puzzlebook._kinds.numberlink.engine.sweep import Sweep
from puzzlebook._kinds.numberlink.posing import tables_for
from puzzlebook._puzzle.board import Board
from tests.support.numberlink import rough_board, sat_solutions, taut_puzzle, typed


def sweep_of(puzzle, admits, order=0):
    tables = tables_for(puzzle.board)
    ends = tables.ends(puzzle)
    return Sweep(tables.course(order, admits), ends, tables.pieces.options(ends, False))


def taut_puzzles(seed, boards, each, longest):
    random = Random(seed)
    for _ in range(boards):
        board = rough_board(random, longest)
        yield from filter(None, (taut_puzzle(random, board) for _ in range(each)))


@pytest.mark.parametrize(
    ("rows", "cols", "ways"), [(2, 3, 26), (3, 3, 242), (3, 4, 3113), (4, 4, 99636)]
)
def test_ways_to_cut_a_board_into_paths(rows, cols, ways):
    tables, size = tables_for(Board(rows, cols)), rows * cols
    total = 0
    for count in range(2, size + 1, 2):
        for chosen in combinations(range(size), count):
            # With one name for all the ends, any may be joined to any other.
            ends = from_list([int(cell in chosen) for cell in range(size)])
            sweep = Sweep(tables.course(0, ANY), ends, tables.pieces.options(ends, True))
            assert sweep.run(10**6, False)
            total += len(sweep.routings(10**6))
    assert total == ways


def test_one_reduced_routing_means_one_routing_of_any_sort():
    verdicts = []
    for n, (puzzle, answer) in enumerate(taut_puzzles(1, boards=150, each=6, longest=6)):
        tables = tables_for(puzzle.board)
        sweep = sweep_of(puzzle, REDUCED, n % len(tables.orders))
        assert sweep.run(10**7, n % 3 == 0)
        proved = [tables.links_of(routing) for routing in sweep.routings(2)] == [answer]
        assert proved == (len(sat_solutions(replace(puzzle, fill=False), 2)) == 1), puzzle
        verdicts.append(proved)
    assert len(verdicts) > 800
    assert min(verdicts.count(True), verdicts.count(False)) > 120


def test_loosening_the_reduced_routings_gives_every_routing():
    loosened = 0
    for puzzle, _ in taut_puzzles(2, boards=40, each=5, longest=5):
        tables, sweep = tables_for(puzzle.board), sweep_of(puzzle, REDUCED)
        sweep.run(10**7, False)
        loose_routings, reduced, found = (
            LooseRoutings(tables.pieces, False),
            sweep.routings(10**4),
            set(),
        )
        for routing in reduced:
            loose_routings.feed(routing)
        while len(found) < 300 and loose_routings.advance(10**7):
            found.add(tables.links_of(loose_routings.routing()))
        if loose_routings.complete and len(found) < 300:
            assert found == set(sat_solutions(replace(puzzle, fill=False), 300)), puzzle
            loosened += len(found) > len(reduced)
    assert loosened > 10


def test_slack_owns_up_to_skipping_long_detours():
    puzzle = typed("11... ..... ..... .....")
    sweep, loose_routings = (
        sweep_of(puzzle, REDUCED),
        LooseRoutings(tables_for(puzzle.board).pieces, True),
    )
    sweep.run(10**6, False)
    loose_routings.feed(min(sweep.routings(10**4), key=sum))
    assert loose_routings.advance(10**6)
    assert not loose_routings.complete


def test_a_paused_sweep_goes_on_to_the_same_routings():
    puzzle = typed("1...2 ..... ..... 1...2")
    whole, paused = sweep_of(puzzle, ANY), sweep_of(puzzle, ANY)
    assert whole.run(10**6, False)
    turns = 0
    while not paused.run(20, turns % 2 == 0):
        turns += 1
    assert turns > 3
    assert sorted(map(list, paused.routings(10**5))) == sorted(map(list, whole.routings(10**5)))


def test_a_memo_numbers_each_key_once():
    memo, keys = Memo(2), [[n % 50, (n // 50) << 50] for n in range(3000)]
    for _ in range(2):
        assert [memo.number(from_list([7, *key]), 1) for key in keys] == list(range(3000))
    assert memo.count == 3000
