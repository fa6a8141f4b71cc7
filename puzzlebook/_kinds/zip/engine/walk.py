"""Makes a gated board by a random walk, and reroutes its answer towards a level."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled, from_list, to_list
from puzzlebook._engine.backbite import RandomPath, path_along
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.demerits import remove_hairpins
from puzzlebook._kinds.zip.engine.grading import Search, level_of
from puzzlebook._kinds.zip.engine.solver import LineSolver

ANY_LEVEL: Final = -1
_FREE: Final = 0
_BLOCKED: Final = 1
_WALKED: Final = 2
_MOVES_PER_CELL: Final = 20
_TIGHTENING_MOVES_PER_CELL: Final = 150
_FEW_CHOICES: Final = 3
_HEAT: Final = 8
_MOST_UNSETTLED: Final = 50
_FEW_SOLUTIONS: Final = 12
_MOST_IDLE_BITES: Final = 20


def walk(field: Graph, rng: Rng, blocked: i64, tries: i64) -> list[int]:
    """Block some cells, then walk until stuck. Of several tries, the roomiest is kept."""
    state, path = filled(field.size, _FREE), filled(field.size, 0)
    best: list[int] = []
    best_openness: i64 = 0
    for _ in range(tries):
        fill(state, _FREE)
        for cell in range(field.size):
            path[cell] = cell
        rng.shuffle(path, field.size)
        for i in range(blocked):
            state[path[i]] = _BLOCKED
        cell = path[blocked]
        length: i64 = 0
        while cell >= 0:
            state[cell] = _WALKED
            path[length] = cell
            length += 1
            cell = _random_step(field, state, cell, rng)
        room = _openness(field, state, path, length) if tries > 1 else 0
        if not best or room > best_openness:
            best, best_openness = to_list(path[:length]), room
    return best


def compact_walk(field: Graph, rng: Rng, length: i64) -> list[int]:
    """A walk for a wide field, where a free one is stuck long before it has filled much.

    It prefers to step beside its own trail, and backs out of a trap by a backbite move.
    """
    path = RandomPath(field)
    cell = rng.below(field.size)
    for _ in range(_MOVES_PER_CELL * length):
        if cell < 0:
            path.bite(rng, False)
        else:
            path.append(cell)
        if path.length == length:
            break
        cell = _compact_step(path, rng)
    return to_list(path.cells[: path.length])


def _compact_step(path: RandomPath, rng: Rng) -> i64:
    field, head = path.graph, path.cells[path.length - 1]
    choice: i64 = -1
    total: i64 = 0
    for slot in range(head * SLOTS, head * SLOTS + field.degree[head]):
        other = field.neighbour[slot]
        if path.place[other] >= 0:
            continue
        weight: i64 = 1
        for beside in range(other * SLOTS, other * SLOTS + field.degree[other]):
            if path.place[field.neighbour[beside]] >= 0:
                weight *= 5
        total += weight
        if rng.below(total) < weight:
            choice = other
    return choice


def gates(length: i64, rng: Rng, shortest_gap: i64, longest_gap: i64) -> list[int]:
    """The places on a line that carry a mark, its start and end included."""
    places: list[int] = []
    place: i64 = 0
    while place < length - 1:
        places.append(place)
        place += rng.between(shortest_gap, longest_gap)
    places.append(length - 1)
    return places


def _random_step(field: Graph, state: vec[i64], cell: i64, rng: Rng) -> i64:
    choice: i64 = -1
    options: i64 = 0
    for slot in range(cell * SLOTS, cell * SLOTS + field.degree[cell]):
        if state[field.neighbour[slot]] == _FREE:
            options += 1
            if rng.below(options) == 0:
                choice = field.neighbour[slot]
    return choice


def _openness(field: Graph, state: vec[i64], path: vec[i64], length: i64) -> i64:
    """Cells with a choice of exits count for a walk, and corridors heavily against it."""
    room: i64 = 0
    corridor: i64 = 0
    for i in range(length):
        exits: i64 = 0
        for slot in range(path[i] * SLOTS, path[i] * SLOTS + field.degree[path[i]]):
            if state[field.neighbour[slot]] == _WALKED:
                exits += 1
        corridor = corridor + 1 if exits <= 2 else 0
        room += 1 if corridor == 0 else -2 * (corridor - 1) * (corridor - 1)
    return room


def tightened(graph: Graph, line: list[int], rng: Rng, gap: i64) -> list[int]:
    """Reroute a line over its own cells until few stretches of it could be laid another way.

    Between gates, a bend can often move across to the line beside it. Each such choice doubles
    the solutions, so on a large board a random line has far too many.
    """
    path = path_along(graph, line)
    choices = _choices(path, gap)
    for _ in range(_TIGHTENING_MOVES_PER_CELL * graph.size):
        if choices <= _FEW_CHOICES:
            break
        at_start = rng.below(2) == 0
        inner = path.bite(rng, at_start)
        if inner < 0:
            continue
        after = _choices(path, gap)
        if _is_accepted(after - choices, rng):
            choices = after
        else:
            path.unbite(at_start, inner)
    return to_list(path.cells)


def _is_accepted(rise: i64, rng: Rng) -> bool:
    return rise <= 0 or (rise < 8 and rng.below(1 << (1 + 2 * rise)) == 0)


def _choices(path: RandomPath, gap: i64) -> i64:
    """The stretches short enough to fit between gates that could be turned round or moved."""
    graph, cells, place = path.graph, path.cells, path.place
    found: i64 = 0
    for before in range(path.length - 2):
        cell = cells[before]
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            after = place[graph.neighbour[slot]]
            if after <= before + 1 or after > before + 2 * gap:
                continue
            first = cells[before + 1]
            if after + 1 < path.length and graph.link_between(first, cells[after + 1]) >= 0:
                found += 1
            if after <= before + gap:
                found += _other_places(graph, cells, place, before, after)
    return found


def _other_places(graph: Graph, cells: vec[i64], place: vec[i64], before: i64, after: i64) -> i64:
    """The links elsewhere in the line into which the stretch between two places would fit."""
    first, last = cells[before + 1], cells[after - 1]
    found: i64 = 0
    for slot in range(first * SLOTS, first * SLOTS + graph.degree[first]):
        at = place[graph.neighbour[slot]]
        if before < at < after:
            continue
        onward = at + 1 < len(cells) and at != before
        if onward and graph.link_between(last, cells[at + 1]) >= 0:
            found += 1
        back = first != last and at > 0 and at != after
        if back and graph.link_between(last, cells[at - 1]) >= 0:
            found += 1
    return found


def steer(
    solver: LineSolver, line: list[int], rng: Rng, gaps: tuple[int, int], level: i64, tries: i64
) -> tuple[list[int], list[int]]:
    """Reroute to a level. Returns the line and its marked places, or nothing if tries ran out."""
    path, kept = path_along(solver.graph, line), from_list(line)
    remove_hairpins(path, rng)
    places = kept_places = gates(len(line), rng, gaps[0], gaps[1])
    kept_cost: i64 = 1 << 30
    for _ in range(tries):
        _pose(solver, path.cells, places)
        solver.finishes(MEDIUM if level > MEDIUM else EASY)
        below = solver.position.open_links()
        solver.deduce(HARD)
        unsettled = solver.position.open_links()
        hopeless = (level > EASY and below == 0) or (level == EXPERT and unsettled == 0)
        if not hopeless and unsettled <= _MOST_UNSETTLED and _is_at(solver, level):
            return to_list(path.cells), places
        # Few unsettled links mean few solutions; many settled late mean a hard board.
        open_cost = unsettled - (below - unsettled if level > EASY else 0)
        if open_cost <= kept_cost + rng.below(_HEAT) * rng.below(_HEAT):
            copy_into(kept, path.cells)
            kept_places, kept_cost = places, open_cost
        else:
            path.lay(kept)
        if gaps[0] < gaps[1] and rng.below(4) == 0:
            places = gates(len(line), rng, gaps[0], gaps[1])
        else:
            places = kept_places
            _reroute(path, kept, rng)
    return [], []


def thin(
    solver: LineSolver, line: list[int], rng: Rng, longest_gap: i64, level: i64
) -> tuple[list[int], list[int]]:
    """As `steer`, but by taking away every gate that the level's rules can spare.

    The board then has one solution. The lists are empty if it is below the level.
    """
    path = path_along(solver.graph, line)
    remove_hairpins(path, rng)
    cells = path.cells
    places = list(range(len(line)))
    order = from_list(places[1:-1])
    rng.shuffle(order, len(order))
    for place in order:
        at = places.index(place)
        if places[at + 1] - places[at - 1] <= longest_gap:
            fewer = places[:at] + places[at + 1 :]
            _pose(solver, cells, fewer)
            if solver.finishes(MEDIUM if level == ANY_LEVEL else level):
                places = fewer
    _pose(solver, cells, places)
    if level == ANY_LEVEL or level_of(solver, True) == level:
        return to_list(cells), places
    return [], []


def _reroute(path: RandomPath, old: vec[i64], rng: Rng) -> None:
    for _ in range(_MOST_IDLE_BITES):
        path.shuffle(rng, rng.between(1, 3))
        if path.cells[0] != old[0] or path.cells[len(old) - 1] != old[len(old) - 1]:
            return


def _pose(solver: LineSolver, line: vec[i64], places: list[int]) -> None:
    fill(solver.clue, 0)
    for i in range(len(places)):
        solver.clue[line[places[i]]] = i + 1
    solver.take_answer(line)


def _is_at(solver: LineSolver, level: i64) -> bool:
    """Whether the part-solved board has few solutions and the level."""
    search = Search(solver, _FEW_SOLUTIONS + 1)
    if solver.position.missing > 0:
        solver.forget_answer()
        search.run_plain()
        if not search.exact:
            return False
    return level == ANY_LEVEL or level_of(solver, len(search.lines) < 2) == level
