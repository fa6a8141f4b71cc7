"""Counts a Numberlink's solutions, assuming nothing that its rules do not say.

No one search suits every board, so several take turns. Each is a generator that yields a routing,
or None at the end of a turn, and returns whether it has seen every routing that there is.
"""

from collections.abc import Generator

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook.engine.numberlink.course import ANY, PRESSED
from puzzlebook.engine.numberlink.slack import Slack
from puzzlebook.engine.numberlink.sweep import FINISHED, FOUND, Sweep
from puzzlebook.kinds.family import Count
from puzzlebook.kinds.numberlink_posing import lines_of, tables_for
from puzzlebook.model.board import Edge
from puzzlebook.model.puzzle import Puzzle

_TURN = 5_000
_TURNS = 6_000

_Search = Generator[vec[i64] | None, None, bool]


def count(puzzle: Puzzle, limit: int, turns: int = _TURNS) -> Count:
    if not puzzle.clues or (puzzle.fill and not passes_checkerboard(puzzle)):
        return Count((), exact=True)
    tables = tables_for(puzzle.board)
    found: dict[frozenset[Edge], None] = {}
    searches = [_through_pressed(puzzle), _direct(puzzle, ANY)]
    exact = False
    for turn in range(turns):
        try:
            routing = next(searches[turn % 2])
        except StopIteration as stop:
            exact = stop.value
            if exact:
                break
            continue
        if routing is not None and puzzle.links <= (steps := tables.steps_of(routing)):
            found[steps] = None
            if len(found) >= limit:
                break
    return Count(tuple(lines_of(puzzle, steps) for steps in found), bool(exact))


def passes_checkerboard(puzzle: Puzzle) -> bool:
    """Lines alternate dark and light, so their ends must account for the board's surplus."""
    graph, index = tables_for(puzzle.board).graph, puzzle.board.index
    surplus = sum(graph.colour[index[cell]] for cell in puzzle.clues)
    return not graph.two_coloured or surplus == 2 * sum(graph.colour)


def _direct(puzzle: Puzzle, admits: int) -> _Search:
    tables = tables_for(puzzle.board)
    ends = tables.ends(puzzle)
    options = tables.pieces.options(ends, puzzle.fill and admits != PRESSED)
    if admits != PRESSED:
        for link in puzzle.links:
            tables.pieces.impose(options, tables.link_of[link])
    sweep = Sweep(tables.course(0, admits))
    sweep.start(ends, options)
    while (outcome := sweep.run(_TURN)) != FINISHED:
        yield sweep.routing() if outcome == FOUND else None
    return admits == ANY


def _through_pressed(puzzle: Puzzle) -> _Search:
    slack = Slack(tables_for(puzzle.board).pieces, puzzle.fill)
    for routing in _direct(puzzle, PRESSED):
        if routing is None:
            yield None
            continue
        slack.feed(routing)
        while (outcome := slack.run(_TURN)) != FINISHED:
            yield slack.routing() if outcome == FOUND else None
    return slack.complete
