from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

import puzzlebook
from puzzlebook._kinds.checker import broken_constraint, puzzle_obstacle
from puzzlebook._kinds.masyu import kind as circles
from puzzlebook._kinds.masyu.engine import position
from puzzlebook._kinds.masyu.explain import MasyuExplainer
from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle, answer_links
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Facts
from puzzlebook._puzzle.symmetry import partner_tables
from puzzlebook.errors import InputError
from tests.support.masyu import sat_loops, typed

SOLVER = kind_named("masyu").solver


@cache
def made(size, level, count=3, effort="quick", **keys):
    keys |= {"size": size, "level": level, "effort": effort}
    return puzzlebook.generate("masyu", count=count, jobs=1, **keys)


def rough_puzzle(random):
    """Random circles on a small board, often with holes, walls or given links."""
    rows, cols = random.randint(3, 6), random.randint(3, 6)
    holes = random.sample(list(product(range(rows), range(cols))), random.choice([0, 0, 1, 2]))
    board = Board(rows, cols, holes=frozenset(holes))
    steps = sorted({edge(a, b) for a in board.cells for b in board.neighbours(a)})
    walled, linked = random.sample(steps, 2)
    return Puzzle(
        kind="masyu",
        board=replace(board, walls=frozenset([walled] * (random.random() < 0.3))),
        clues={
            c: random.choice([1, 1, 2]) for c in random.sample(board.cells, random.randint(1, 4))
        },
        links=frozenset([linked] * (random.random() < 0.3)),
    )


def walk(ways):
    """The cells of a line from the top left corner."""
    cells = [(0, 0)]
    for dr, dc in ({"e": (0, 1), "s": (1, 0), "w": (0, -1), "n": (-1, 0)}[way] for way in ways):
        cells.append((cells[-1][0] + dr, cells[-1][1] + dc))
    return (tuple(cells),)


def test_the_engine_and_the_records_number_the_circles_alike():
    assert (position.WHITE, position.BLACK) == (circles.WHITE, circles.BLACK) == (1, 2)


@pytest.mark.parametrize(
    ("rows", "ways", "fault"),
    [
        ("bw... ..... .....", "eeeesswwwwn", None),
        ("w.... ..... .....", "eeeesswwwwn", "turns on the white circle at row 1, column 1"),
        ("..w.. ..... .....", "eeeesswwwwn", "turns on neither side of the white circle"),
        (".b... ..... .....", "eeeesswwwwn", "goes straight through the black circle"),
        ("b.... ..... .....", "eeeeswwww", "turns next to the black circle"),
        ("b.... ..w.. .....", "eeeesswwwwn", "misses a clue"),
        ("b.... ..... .....", "eeeesswwww", "jumps between cells"),
        ("w.... ..... .....", "e", "is too short to be a loop"),
    ],
)
def test_the_checker_names_the_broken_rule(rows, ways, fault):
    found = broken_constraint(typed(rows), walk(ways))
    assert found is None if fault is None else fault in found


def test_counts_obstacles_and_steps_agree_with_a_sat_model():
    random, counts = Random(5), set()
    for puzzle in (rough_puzzle(random) for _ in range(250)):
        loops, count = sat_loops(puzzle, 12), SOLVER.count(puzzle, 12)
        counts.add(len(loops))
        assert len(count.solutions) == len(loops)
        assert count.exact or len(loops) == 12
        assert not any(broken_constraint(puzzle, answer) for answer in count.solutions)
        assert len({frozenset(answer_links(puzzle, a)) for a in count.solutions}) == len(loops)
        assert not (loops and puzzle_obstacle(puzzle))
        for step, loop in product(SOLVER.steps(puzzle) if loops else (), loops):
            assert loop >= set(step.conclusion.on) and loop.isdisjoint(step.conclusion.off)
    assert counts >= {0, 1, 2, 12}


def test_a_spent_budget_proves_nothing(monkeypatch):
    monkeypatch.setattr("puzzlebook._kinds.loops.solve._SEARCH_WORK", 1)
    count = SOLVER.count(typed("b..... ...... ...... ...... ...... ......"), 2)
    assert (count.solutions, count.exact) == ((), False)


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
@pytest.mark.parametrize("keys", [{"size": 7}, {"size": 11, "shape": "heart"}])
def test_a_generated_puzzle_is_unique_and_needs_its_level(level, keys):
    rank = DEDUCTION_LEVELS.index(level)
    for puzzle in made(level=level, **keys):
        assert sat_loops(puzzle, 2) == [answer_links(puzzle, puzzle.solution)]
        assert len(puzzle.solution[0]) >= 0.7 * len(puzzle.board.cells)
        solves = [SOLVER.posed(puzzle).solver.close(each) for each in range(4)]
        assert solves == [each >= rank for each in range(4)]


@pytest.mark.parametrize("symmetry", ["rotate", "mirror", "diagonal"])
def test_circles_stand_symmetrically(symmetry):
    for puzzle in made(8, "medium", effort="normal", symmetry=symmetry):
        places = {puzzle.board.index[cell] for cell in puzzle.clues}
        tables = partner_tables(puzzle.board, symmetry)
        assert any({partner[place] for place in places} == places for partner in tables)


def theme_of(puzzle):
    """What the circles alone show."""
    white, black = ({c for c, v in puzzle.clues.items() if v == colour} for colour in (1, 2))
    if not white or not black:
        return "one colour"
    for down, across in (1, 0), (0, 1), (1, 1), (1, -1):
        low, high = sorted(sorted(down * r + across * c for r, c in s) for s in (white, black))
        if low[-1] <= high[0]:
            return "halves"
    for cells in white, black:
        rows, cols = (min(axis) + max(axis) for axis in zip(*cells, strict=True))
        images = [{(rows - r, cols - c) for r, c in cells}, {(r, cols - c) for r, c in cells}]
        if len(cells) >= 6 and cells in (*images, {(rows - r, c) for r, c in cells}):
            return "figure"
    return None


def test_most_have_a_theme_and_are_still_unique_and_at_their_level():
    puzzles = made(8, "medium", count=16, effort="normal")
    themes = [theme_of(puzzle) for puzzle in puzzles]
    assert themes.count(None) <= 4 and {"one colour", "figure"} <= set(themes)
    for puzzle in puzzles:
        assert sat_loops(puzzle, 2) == [answer_links(puzzle, puzzle.solution)]
        assert len(puzzle.solution[0]) >= 0.7 * 64
        assert SOLVER.grade(puzzle).level == "medium"


def test_more_effort_needs_fewer_circles():
    quick, normal = (
        sum(len(puzzle.clues) for puzzle in made(10, "hard", effort=effort, symmetry="none"))
        for effort in ("quick", "normal")
    )
    assert normal < quick <= 3 * 26


@pytest.mark.parametrize(
    ("keys", "words"),
    [({"grid": "hex"}, "square cells"), ({"size": 4}, "5×5"), ({"size": 21}, "20×20")],
)
def test_a_board_that_it_cannot_have_is_refused(keys, words):
    with pytest.raises(InputError, match=words):
        puzzlebook.generate("pearl", count=1, jobs=1, **keys)


def test_swaps_at_easy_keep_no_loop_that_breaks_a_circle():
    recipe = kind_named("masyu").generator.small_recipe("masyu", 8, "easy")
    puzzles = [recipe.generate("swaps", n) for n in range(40)]
    assert {broken_constraint(puzzle, puzzle.solution) for puzzle in puzzles} == {None}


def test_each_step_follows_and_each_chain_is_made_of_steps_that_follow():
    phrases, used = shipped_phrases("en"), set()
    for puzzle in (*made(10, "hard", symmetry="none"), *made(7, "expert"), made(7, "hard")[0]):
        known = Facts()
        for step in SOLVER.steps(puzzle):
            assert SOLVER.follows(puzzle, known, step)
            flipped = replace(step, conclusion=Facts(step.conclusion.off, step.conclusion.on))
            assert not SOLVER.follows(puzzle, known, flipped)
            if step.supposed:
                engine = SOLVER.posed(puzzle)
                engine.mark(sum((inner.conclusion for inner in step.chain), known + step.supposed))
                engine.position.settle(engine.solver.local_rules, 1)
                assert engine.position.fault >= 0 and len(step.marked) == 1
            assert all(f"because.{p.reason.key}" in phrases for p in step.unfolded() if p.reason)
            known += step.conclusion
            used.add(step.rule)
        assert set(known.on) == answer_links(puzzle, puzzle.solution)
    assert used == {rule.name for rule in SOLVER.rules}


def test_a_what_if_that_turns_on_an_early_loop_fails_on_the_board():
    puzzle = typed(".......b ....w... w....w.. wb..w... ...w..wb ..w....b ...ww... b.......")
    what_ifs = [step for step in SOLVER.steps(puzzle) if step.supposed]
    assert what_ifs and all(step.marked[0] in puzzle.board.cells for step in what_ifs)


def test_a_solve_can_start_from_a_players_marks():
    puzzle = made(10, "hard", symmetry="none")[0]
    answer = answer_links(puzzle, puzzle.solution)
    known, tables = Facts(on=tuple(sorted(answer)[::3])), SOLVER.posed(puzzle)
    tables.mark(known)
    drawn = [link for step in MasyuExplainer(tables).steps() for link in step.conclusion.on]
    assert sorted(drawn) == sorted(answer - set(known.on))


@pytest.mark.parametrize(
    "text",
    [
        "● . ○ . .\n. . . . .\n. ○ . . ●\n. . . . .",
        "b.w..\n.....\n.w..b\n.....",
        "https://puzz.link/p?masyu/5/4/j001200",
        "5x4:BaWhWbBe",
        "* . o . .\n. . . . .\n. o . . *\n. . . . .",
    ],
)
def test_it_is_read_from_each_notation(text):
    (puzzle,) = puzzlebook.parse_puzzles(text, kind="masyu" if text[0] == "b" else None)
    assert puzzle == typed("b.w.. ..... .w..b .....")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("● . +\n. . .\n. . ○", "'[+]' in column 3"),
        ("https://puzz.link/p?masyu/3/3/j0z", "'z'"),
        ("https://puzz.link/p?masyu/3/3/j001", "more cells"),
        ("https://puzz.link/p?masyu/3/3/000", "at least one circle"),
        ("3x3:BaW", "3 cells"),
        ('{"kind":"masyu","rows":3,"cols":3,"clues":[[0,0,3]]}', "row 1, column 1 is 3"),
        ('{"kind":"masyu","grid":"hex","rows":3,"cols":3,"clues":[[0,0,1]]}', "square cells"),
    ],
)
def test_a_malformed_one_is_refused_with_its_cause(text, words):
    with pytest.raises(InputError, match=words):
        puzzlebook.parse_puzzles(text)
