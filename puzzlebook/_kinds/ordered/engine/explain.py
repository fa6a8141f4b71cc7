"""The solve told one deduction at a time, for explanations and hints."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._kinds.ordered.engine.grading import cheapest_rule, free_choice
from puzzlebook._kinds.ordered.engine.position import OFF, ON, OPEN, Position
from puzzlebook._kinds.ordered.engine.rules import (
    ALL_WAVES,
    CHOICE,
    COLOUR_COUNT,
    DEAD_END,
    GIVEN,
    LAST_DOOR,
    LONG_WHAT_IF,
    NEEDED_EXIT,
    NO_SPLIT,
    SHORT_WAVES,
    SHORT_WHAT_IF,
    TWO_EXITS,
    WALLED_OFF,
)
from puzzlebook._kinds.ordered.engine.solver import LineSolver


@final
class Deduction:
    def __init__(self, rule: int, moves: list[int], cells: list[int]) -> None:
        self.rule: Final = rule
        self.moves: Final = moves
        self.cells: Final = cells
        """Those looked at; none where they are just the ends of the link."""


def is_what_if(rule: i64) -> bool:
    return rule in (DEAD_END, NEEDED_EXIT, SHORT_WHAT_IF, LONG_WHAT_IF)


def deductions_of(solver: LineSolver, level: i64, unique: bool) -> list[Deduction]:
    """Each deduction in turn, as far as a level's rules reach."""
    position = solver.position
    solver.restart()
    steps = _bookkeeping(solver, 0)
    while position.missing > 0 and position.stuck < 0:
        deduction = _next_deduction(solver, level, unique)
        if deduction is None:
            break
        steps.append(deduction)
        before = position.decided
        for move in deduction.moves:
            position.play(move, GIVEN)
        steps += _bookkeeping(solver, before)
    return steps


def concludes(solver: LineSolver, known: list[int], rule: i64, move: i64, cells: set[int]) -> bool:
    """Whether one rule above easy finds a move in those cells, with only `known` moves made."""
    position = solver.position
    solver.restart()
    for made in known:
        position.play(made, GIVEN)
    position.forget_forced()
    if position.stuck >= 0 or position.value[move >> 1] != OPEN:
        return False
    if rule == LONG_WHAT_IF:
        return solver.fails(move ^ 1, ALL_WAVES)
    if is_what_if(rule):
        return _fails_within(solver.position, move ^ 1, _look_ahead(rule), cells)
    fires = solver.find(rule) and move in solver.found.to_list()
    # With fewer moves known a room can only grow.
    return fires and len(_looked_at(solver, rule, move)) <= len(cells)


def _fails_within(position: Position, supposed: i64, waves: i64, cells: set[int]) -> bool:
    """A what-if in which only some cells take their forced exits, until one has too few."""
    position.play(supposed, CHOICE)
    for _ in range(waves):
        forced = [cell for cell in sorted(cells) if position.spare[cell] == 0]
        for cell in forced:
            for link in position.open_links_at(cell):
                if position.value[link] == OPEN:
                    position.join(link, TWO_EXITS)
    return any(position.spare[cell] < 0 for cell in cells)


def _look_ahead(rule: i64) -> i64:
    if rule == DEAD_END:
        return 0
    if rule == NEEDED_EXIT:
        return 1
    return SHORT_WAVES if rule == SHORT_WHAT_IF else ALL_WAVES


def _bookkeeping(solver: LineSolver, since: i64) -> list[Deduction]:
    position = solver.position
    links = [int(position.trail[i]) for i in range(since, position.decided)]
    return [
        Deduction(position.reason[link], [2 * link + OFF], [])
        for link in links
        if position.reason[link] != GIVEN
    ]


def _next_deduction(solver: LineSolver, level: i64, unique: bool) -> Deduction | None:
    position = solver.position
    while position.forced_done < position.forced_count:
        cell = position.forced[position.forced_done]
        position.forced_done += 1
        if position.need[cell] > 0:
            exits = [2 * link + ON for link in position.open_links_at(cell)]
            return Deduction(TWO_EXITS, exits, [cell])
    rule = cheapest_rule(solver, level)
    if rule >= 0:
        options = [
            Deduction(rule, [move], _looked_at(solver, rule, move))
            for move in solver.found.to_list()
        ]
        # The one that a person would see first: the least to look at, and a line before a cross.
        return min(options, key=lambda option: len(option.cells) - (option.moves[0] & 1))
    choice = -1 if unique else free_choice(solver)
    return Deduction(CHOICE, [choice], []) if choice >= 0 else None


def _looked_at(solver: LineSolver, rule: i64, move: i64) -> list[int]:
    link = move >> 1
    if rule == LAST_DOOR:
        return solver.rooms.behind_door(link)
    if rule == NO_SPLIT:
        return solver.rooms.behind_split(link)
    if rule == WALLED_OFF:
        return solver.rooms.unclued_room(link)
    if rule == COLOUR_COUNT:
        return solver.colours.counted_region(link)
    return _failure(solver, move ^ 1, _look_ahead(rule))


def _failure(solver: LineSolver, supposed: i64, waves: i64) -> list[int]:
    """The cell that a wrong move leaves stuck, after those whose exits it forces on the way."""
    position = solver.position
    before = position.decided
    position.forget_forced()
    position.play(supposed, CHOICE)
    solver.follow(waves)
    cells = [int(position.forced[i]) for i in range(position.forced_done)]
    if position.stuck not in cells:
        cells.append(position.stuck)
    position.undo(before)
    return cells
