"""Solving puzzles and proving them unique: the engine against OR-Tools CP-SAT on one worker.

python benchmarks/solving.py PUZZLES...

The comparison leans to CP-SAT: its clock runs only inside `solve`, while the engine's includes
setting up each board, and its model is told how far each cell is from each given number.
"""

import argparse
import time
from itertools import pairwise
from pathlib import Path

import networkx as nx
from ortools.sat.python import cp_model

from puzzlebook._formats.reader import read_puzzles
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.board import Cell, Line
from puzzlebook._model.structure import as_graph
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


def solve_with_cp_sat(puzzle: Puzzle) -> tuple[list[set[tuple[Cell, Cell]]], float]:
    """Up to two answers, as their steps, and the CPU seconds in the solver."""
    model, arcs = circuit_model(puzzle)
    answers: list[set[tuple[Cell, Cell]]] = []
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    seconds = 0.0
    while len(answers) < 2:
        started = time.process_time()
        status = solver.solve(model)
        seconds += time.process_time() - started
        if status == cp_model.INFEASIBLE:
            break
        answers.append({arc for arc, taken in arcs.items() if solver.value(taken)})
        model.add_bool_or([~arcs[arc] for arc in sorted(answers[-1])])
    return answers, seconds


def solve_with_engine(puzzle: Puzzle) -> tuple[list[Line], float]:
    kind = kind_named(puzzle.kind).solver
    started = time.process_time()
    count = kind.solver.count(puzzle, 2)
    seconds = time.process_time() - started
    if not count.exact and len(count.solutions) < 2:
        raise SystemExit(f"{puzzle.id}: the engine's budget ran out")
    return [line for (line,) in count.solutions], seconds


def compare(name: str, puzzles: list[Puzzle]) -> str:
    """A row of the table. It stops the run if the solvers disagree."""
    ours = [solve_with_engine(puzzle) for puzzle in puzzles]
    theirs = [solve_with_cp_sat(puzzle) for puzzle in puzzles]
    for puzzle, (lines, _), (answers, _) in zip(puzzles, ours, theirs, strict=True):
        if len(lines) != len(answers) or (len(lines) == 1 and {*pairwise(lines[0])} != answers[0]):
            raise SystemExit(f"{name}: the solvers disagree on {puzzle.id}")
    unique = sum(len(lines) == 1 for lines, _ in ours)
    engine, cp_sat = (1000 * sum(seconds for _, seconds in runs) for runs in (ours, theirs))
    cells = (name, len(puzzles), unique, f"{engine:.1f}", f"{cp_sat:.0f}", f"{cp_sat / engine:.0f}")
    return f"| {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", type=Path, nargs="+", help="Numberlinks in them are passed over")
    files = parser.parse_args().files
    try:
        read = [[e.puzzle for e in read_puzzles(f) if e.puzzle.kind != "numberlink"] for f in files]
    except InputError as error:
        parser.error(str(error))
    if not all(read):
        parser.error(f"{files[read.index([])]} has no gated, Zip, Hidato or Numbrix puzzle")
    print("| File | Puzzles | Unique | Engine, ms | CP-SAT, ms | Times faster |")
    print("|---" * 6 + "|")
    for file, puzzles in zip(files, read, strict=True):
        print(compare(file.name, puzzles), flush=True)


if __name__ == "__main__":
    main()
