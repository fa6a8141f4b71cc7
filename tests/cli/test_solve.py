import json
from dataclasses import replace

import pytest

from puzzlebook._formats.reader import parse_puzzles
from puzzlebook._kinds.kind import Count
from puzzlebook._kinds.registry import KINDS, kind_named
from tests.support.cli import puzzlebook

# Boards on which solvers are known to go wrong: rows, flags, and the true count.
TRAPS = {
    "a detached loop": ("A../A..", "", 1),
    "one full routing": ("A..A/....", "", 1),
    "cells may stay empty": ("A..A/....", "--no-fill", 8),
    "no passing through an end": ("ABAB", "", 0),
    "fails the checkerboard count": ("A./.A", "", 0),
    "passes it and has no answer": (".A./.A.", "", 0),
    "pairs that must cross": ("A...B/...../...../B...A", "", 0),
    "answers run alongside themselves": ("A.A/.../...", "", 2),
    "wider than tall": ("A../..A", "", 1),
    "numbrix with two answers": ("1../.../..9", "--kind numbrix", 2),
    "numbrix without its ends": ("...3/.6../....", "--kind numbrix", 2),
    "givens too far apart": ("1.2/...", "--kind hidato", 0),
    "diagonals may cross": ("13/.2", "--kind hidato", 1),
    "ends on the same colour": ("1.../..../..../...2", "--kind zip", 0),
    "ends on its last number": ("1.2.", "--kind zip", 0),
}


def records(text, *flags):
    status, out, err = puzzlebook("solve", "-", "--json", *flags, stdin=text)
    assert status == 0, err
    return [json.loads(line) for line in out.splitlines()]


def counts(text, *flags):
    return [(r["solution_count"], r["count_exact"]) for r in records(text, "--limit", 999, *flags)]


def orientations(rows):
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        yield rows
        yield rows[::-1]


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_gives_its_count_in_every_orientation(name):
    rows, flags, count = TRAPS[name]
    for turned in orientations(rows.split("/")):
        assert counts("\n".join(map(" ".join, turned)), *flags.split()) == [(count, True)]


def test_a_zip_walled_in_two_in_every_orientation():
    for turned in orientations(["ab", "cd"]):
        at = {name: [r, c] for r, row in enumerate(turned) for c, name in enumerate(row)}
        walls = [[at["a"], at["b"]], [at["c"], at["d"]]]
        clues = [[*at["a"], 1], [*at["b"], 2]]
        record = {"kind": "zip", "rows": 2, "cols": 2, "walls": walls, "clues": clues}
        assert counts(json.dumps(record)) == [(0, True)]


def test_a_hexagon_of_seven():
    assert counts("# . .\n . . .\n# . .", "--kind", "hidato", "--grid", "hex") == [(120, True)]


def test_a_given_link_settles_a_doubt():
    record = records("1 . .\n. . .\n. . 9", "--kind", "numbrix")[0]
    assert counts(json.dumps(record | {"links": [[[0, 0], [0, 1]]]})) == [(1, True)]


def test_the_drawing():
    assert puzzlebook("solve", "-", stdin="Tiny\nA#B\n.#B\n.A#")[1].splitlines()[:8] == [
        "Tiny: numberlink 3×3",
        "╔═══╗   ╔═══╗",
        "║ A ║   ║ B ║",
        "║ │ ║   ║ │ ║",
        "║ │ ║   ║ B ║",
        "║ │ ╚═══╬═══╝",
        "║ ╰───A ║",
        "╚═══════╝",
    ]


@pytest.mark.parametrize(
    ("rows", "flags", "expected"),
    [
        ("A.A\n...\n...", "--limit 1", "At least 1 solution (--limit"),
        ("A.A\n...\n...", "--limit 5", "\n2 solutions, level"),
        ("A.\n.A", "", "No solution: the checkerboard count fails"),
        ("1 . 2\n. . .", "--kind hidato", "No solution: 1 and 2 are 2 steps apart"),
    ],
)
def test_the_verdict(rows, flags, expected):
    status, out, _ = puzzlebook("solve", "-", *flags.split(), stdin=rows)
    assert status == 0 and expected in out


def test_a_spent_budget_is_never_no_solution(monkeypatch):
    spent = replace(kind_named("zip").solver, count=lambda *_: Count((), False))
    monkeypatch.setattr(kind_named("zip"), "solver", spent)
    assert "Unknown" in puzzlebook("solve", "-", "--kind", "zip", stdin="1..\n2..").out
    assert counts("1..\n2..", "--kind", "zip") == [(0, False)]


def test_stored_claims_are_not_trusted():
    (true,) = records("1 . .\n. . .\n. . 9", "--kind", "numbrix", "--limit", 9)
    false = true | {"solution": [[[0, 0]]], "other_solutions": [], "solution_count": 1, "score": 0}
    status, out, err = puzzlebook("solve", "-", "--json", "--limit", 9, stdin=json.dumps(false))
    assert (status, json.loads(out)) == (0, true)
    assert "stored solution misses a clue" in err and "solution_count is 1" in err


def test_an_address_may_leave_cells_empty_only_if_it_must():
    full, sparse = (f"https://puzz.link/p?numlin/2/2/{cells}" for cells in ("11h", "1h1"))
    assert "fill" not in json.loads(puzzlebook("solve", full, "--json").out)
    _, out, err = puzzlebook("solve", sparse, "--json")
    assert json.loads(out)["fill"] is False and "no answer uses every cell" in err


def test_bad_input_prints_no_result():
    outcome = puzzlebook("solve", "-", stdin="A.A\nB.B\n\nSecond one\nA..\n...")
    assert outcome == (2, "", "<stdin>:5: 'A' is a lone end: a pair needs two\n")


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_generated_puzzle_keeps_its_grade_and_is_explained(kind, grid):
    if grid == "hex" and kind in ("masyu", "slitherlink"):
        pytest.skip("it has square cells")
    flags = f"--level medium --count 1 --jobs 1 --set effort=quick --set grid={grid}"
    flags += " --size 8" if kind == "maze" else " --size 6"
    made = puzzlebook("generate", kind, *flags.split()).out
    (record,) = records(made, "--explain", "--limit", 99)
    for key in ("id", "level", "score", "solution_count", "solution"):
        assert record[key] == json.loads(made)[key]
    told = puzzlebook("solve", "-", "--explain", stdin=made).out
    harder = [
        s for s in parse_puzzles(json.dumps(record), "p")[0].puzzle.steps if s.level != "easy"
    ]
    assert told.count("(medium).") == len(harder) > 0
    assert "{" not in told


def test_a_spent_budget_is_unknown_and_a_larger_one_settles_it(monkeypatch):
    monkeypatch.setattr("puzzlebook._kinds.loops.solve._SEARCH_WORK", 100)
    text = "● . . . . .\n" + ". . . . . .\n" * 5
    spent = puzzlebook("solve", "-", stdin=text).out
    assert "Unknown" in spent and "--budget" in spent
    assert records(text, "--budget", 1000)[0]["solution_count"] == 2
    assert puzzlebook("solve", "-", "--budget", 0, stdin=text).status == 2


def test_workers_print_what_one_process_prints(monkeypatch):
    monkeypatch.setattr("puzzlebook._runtime.workers._WORTH_A_POOL_SECONDS", -1)
    text = "One\nA..A\n....\n\nTwo\nA.\n.A\n\nThree\nA.A\n...\n...\n"
    alone, shared = (puzzlebook("solve", "-", "--explain", "--jobs", n, stdin=text) for n in (1, 2))
    assert alone == shared
    assert alone.out.index("One:") < alone.out.index("Two:") < alone.out.index("Three:")


@pytest.mark.parametrize(
    ("start", "advice"),
    [(b"PK\x03\x04\x14", "save it as CSV"), (b"{\\rtf1", "plain text"), (b"%PDF-1.4", ".jsonl")],
)
def test_a_file_of_another_program_is_named_for_what_it_is(start, advice):
    status, _, err = puzzlebook("solve", "-", stdin=start)
    assert status == 2
    assert advice in err
