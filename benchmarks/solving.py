"""Solving puzzles and proving them unique: the engine against OR-Tools CP-SAT on one worker.

python benchmarks/solving.py PUZZLES...

The comparison leans to CP-SAT: its clock runs only inside `solve`, while the engine's includes
setting up each board, and its model is told how far each cell is from each given number.
Numberlinks have no such model. For them it tells how many are settled, and how soon.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import networkx as nx
from ortools.sat.python import cp_model

from puzzlebook._formats.reader import read_puzzles
from puzzlebook._kinds.masyu.kind import WHITE
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Cell, Edge, edge
from puzzlebook._puzzle.puzzle import Puzzle, answer_links
from puzzlebook._puzzle.structure import as_graph
from puzzlebook.errors import InputError

Arcs = dict[tuple[Cell, Cell], cp_model.IntVar]


def possible_labels(puzzle: Puzzle) -> dict[Cell, set[int]]:
    """A cell's label is its number; where a line is drawn, the last clue that the line passed."""
    board, clues = puzzle.board, puzzle.clues
    if not kind_named(puzzle.kind).written:
        return {c: {clues[c]} if c in clues else set(range(1, len(clues))) for c in board.cells}
    missing = set(range(1, len(board.cells) + 1)) - set(clues.values())
    labels = {cell: {clues[cell]} if cell in clues else set(missing) for cell in board.cells}
    graph = as_graph(board)
    for clue, number in clues.items():
        for cell, steps in nx.single_source_shortest_path_length(graph, clue).items():
            if cell not in clues:
                labels[cell] -= set(range(number - steps + 1, number + steps))
    return labels


def circuit_model(puzzle: Puzzle) -> tuple[cp_model.CpModel, Arcs]:
    """One circuit through every cell and a further node, which joins the path's two ends."""
    board, written = puzzle.board, kind_named(puzzle.kind).written
    model, possible = cp_model.CpModel(), possible_labels(puzzle)
    label = {
        # No label is 0, so a cell without any is left without an arc.
        cell: model.new_int_var_from_domain(cp_model.Domain.from_values(sorted(values) or [0]), "")
        for cell, values in possible.items()
    }
    arcs: Arcs = {}
    for a in board.cells:
        for b in board.neighbours(a):
            rise = int(written or b in puzzle.clues)
            if any(value + rise in possible[b] for value in possible[a]):
                arcs[a, b] = model.new_bool_var("")
                model.add(label[b] == label[a] + rise).only_enforce_if(arcs[a, b])
    circuit = [(board.index[a], board.index[b], taken) for (a, b), taken in arcs.items()]
    outside = len(board.cells)
    last = kind_named(puzzle.kind).last_number(puzzle.board, puzzle.clues)
    for cell, i in board.index.items():
        circuit.append((i, i, model.new_constant(0)))
        for end, arc in ((1, (outside, i)), (last, (i, outside))):
            if end in possible[cell] and (written or cell in puzzle.clues):
                circuit.append((*arc, is_end := model.new_bool_var("")))
                model.add(label[cell] == end).only_enforce_if(is_end)
    model.add_circuit(circuit)
    for a, b in puzzle.links:
        model.add_bool_or([arcs[arc] for arc in ((a, b), (b, a)) if arc in arcs])
    return model, arcs


def loop_model(puzzle: Puzzle) -> tuple[cp_model.CpModel, Arcs]:
    """One circuit, which may skip any cell without a circle."""
    board, model = puzzle.board, cp_model.CpModel()
    arcs = {(a, b): model.new_bool_var("") for a in board.cells for b in board.neighbours(a)}
    skips = [
        (i, i, model.new_bool_var("")) for c, i in board.index.items() if c not in puzzle.clues
    ]
    model.add_circuit(
        [*((board.index[a], board.index[b], v) for (a, b), v in arcs.items()), *skips]
    )
    links = {step: model.new_bool_var("") for step in arcs if step == edge(*step)}
    for (a, b), link in links.items():
        model.add(arcs[a, b] + arcs[b, a] == link)
    absent = model.new_constant(0)
    for (row, col), circle in puzzle.clues.items():
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            cells = [(row + n * dr, col + n * dc) for n in range(-2, 3)]
            far_back, back, out, far = (links.get(edge(*step), absent) for step in pairwise(cells))
            if circle == WHITE:
                model.add_implication(out, back)
                model.add_bool_or([~out, ~far, ~far_back])
            else:
                model.add_implication(out, ~back)
                model.add_implication(out, far)
    for step in puzzle.links:
        model.add(links[step] == 1)
    return model, arcs


def solve_with_cp_sat(puzzle: Puzzle) -> tuple[list[set[Edge]], float]:
    """Up to two answers, as their steps, and the CPU seconds in the solver."""
    closed = kind_named(puzzle.kind).closed
    model, arcs = loop_model(puzzle) if closed else circuit_model(puzzle)
    answers: list[set[Edge]] = []
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    seconds = 0.0
    while len(answers) < 2:
        started = time.process_time()
        status = solver.solve(model)
        seconds += time.process_time() - started
        if status == cp_model.INFEASIBLE:
            break
        taken = [arc for arc, variable in arcs.items() if solver.value(variable)]
        answers.append({edge(*arc) for arc in taken})
        model.add_bool_or([~arcs[arc] for arc in taken])
        if closed:
            model.add_bool_or([~arcs[b, a] for a, b in taken])
    return answers, seconds


def solve_with_engine(puzzle: Puzzle) -> tuple[list[set[Edge]], float]:
    solver = kind_named(puzzle.kind).solver
    started = time.process_time()
    count = solver.count(puzzle, 2)
    seconds = time.process_time() - started
    if not count.exact and len(count.solutions) < 2:
        raise SystemExit(f"{puzzle.id}: the engine's budget ran out")
    return [answer_links(puzzle, answer) for answer in count.solutions], seconds


def compare(name: str, puzzles: list[Puzzle]) -> str:
    """A row of the table. It stops the run if the solvers disagree."""
    ours = [solve_with_engine(puzzle) for puzzle in puzzles]
    theirs = [solve_with_cp_sat(puzzle) for puzzle in puzzles]
    for puzzle, (lines, _), (answers, _) in zip(puzzles, ours, theirs, strict=True):
        if len(lines) != len(answers) or (len(lines) == 1 and lines != answers):
            raise SystemExit(f"{name}: the solvers disagree on {puzzle.id}")
    unique = sum(len(lines) == 1 for lines, _ in ours)
    engine, cp_sat = (1000 * sum(seconds for _, seconds in runs) for runs in (ours, theirs))
    cells = (name, len(puzzles), unique, f"{engine:.1f}", f"{cp_sat:.0f}", f"{cp_sat / engine:.0f}")
    return f"| {' | '.join(map(str, cells))} |"


def settle(name: str, puzzles: list[Puzzle]) -> str:
    """A row of the Numberlink table. A board is settled by a proof, or by a second solution."""
    answered, settled, times = 0, 0, []
    for puzzle in puzzles:
        started = time.process_time()
        count = kind_named(puzzle.kind).solver.count(puzzle, 2)
        times.append(time.process_time() - started)
        answered += bool(count.solutions)
        settled += count.exact or len(count.solutions) == 2
    cells = (name, len(puzzles), answered, settled, f"{sum(times):.1f}", f"{max(times):.1f}")
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", type=Path, nargs="+")
    try:
        read = {f.name: [e.puzzle for e in read_puzzles(f)] for f in parser.parse_args().files}
    except InputError as error:
        parser.error(str(error))
    for row, paired, heading in (
        (compare, False, "Unique | Engine, ms | CP-SAT, ms | Times faster"),
        (settle, True, "Answered | Settled | In all, s | Slowest, s"),
    ):
        chosen = {
            name: some
            for name, puzzles in read.items()
            if (some := [p for p in puzzles if (p.kind == "numberlink") == paired])
        }
        if chosen:
            print(f"\n| File | Puzzles | {heading} |\n{'|---' * 6}|")
        for name, puzzles in chosen.items():
            print(row(name, puzzles), flush=True)


if __name__ == "__main__":
    main()
