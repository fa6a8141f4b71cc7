"""A whole kind in one file. If this needs a change to the package, the interface has a gap."""

import json
from dataclasses import replace
from itertools import islice, pairwise

import pytest
from pypdf import PdfReader

import puzzlebook
from puzzlebook._kinds.checker import DRAWABLE, every_cell, one_line
from puzzlebook._kinds.generator import Generator, plainest
from puzzlebook._kinds.kind import Count, Kind, Solver
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.reading import MalformedError, Reading
from puzzlebook._kinds.recipe import RecipeError
from puzzlebook._kinds.registry import KINDS, register
from puzzlebook._model.board import edge
from puzzlebook._model.marks import DiscMark, RingMark
from puzzlebook._model.steps import Facts, Grade, Rule, Step
from puzzlebook._model.values import Keys
from tests.support.cli import puzzlebook as command
from tests.support.specs import write_spec


def lines_from(board, line):
    if len(line) == len(board.cells):
        yield line
    for cell in board.neighbours(line[-1]):
        if cell not in line:
            yield from lines_from(board, (*line, cell))


def ends(puzzle):
    return sorted(puzzle.clues, key=puzzle.clues.get)


def count(puzzle, limit, budget=None):
    start, home = ends(puzzle)
    lines = (line for line in lines_from(puzzle.board, (start,)) if line[-1] == home)
    found = tuple((line,) for line in islice(lines, limit))
    return Count(found, exact=len(found) < limit)


def steps(puzzle):
    (line,) = count(puzzle, 1).solutions[0]
    return tuple(Step("only-way", "easy", (a,), Facts(on=(edge(a, b),))) for a, b in pairwise(line))


class StrollOptions(Keys):
    hedges: int = 2


class StrollGenerator(Generator):
    def checked(self, recipe):
        if recipe.rows * recipe.cols > 16:
            raise RecipeError("size", "a stroll is short")
        return recipe

    def levels(self, recipe):
        return ("easy",)

    def example(self, kind, grid, *_):
        return plainest(self.small_recipe(kind, 3, "easy"))

    def small_recipe(self, kind, side, level):
        return super().small_recipe(kind, min(side, 4), level)

    def generate(self, recipe, rng):
        board = self.checked(recipe).board
        lines = list(lines_from(board, (board.cells[rng.below(len(board.cells))],)))
        if not lines:
            return None
        line = lines[rng.below(len(lines))]
        unused = {edge(a, b) for a in line for b in board.neighbours(a)}
        unused = sorted(unused - {edge(a, b) for a, b in pairwise(line)})
        walls = [unused.pop(rng.below(len(unused))) for _ in range(recipe.options.hedges)]
        board = replace(board, walls=frozenset(walls))
        puzzle = Puzzle(kind="stroll", board=board, clues={line[0]: 1, line[-1]: 2})
        if len(count(puzzle, 2).solutions) > 1:
            return None
        proved = {"solution_count": 1, "count_exact": True, "level": "easy", "score": 1.0}
        return replace(puzzle, solution=(line,), **proved)


def gets_home(puzzle, answer):
    return None if [answer.places[0], answer.places[-1]] == ends(puzzle) else "does not get home"


class Stroll(Kind):
    name = "stroll"
    options = StrollOptions
    default_side = 4
    constraints = (*DRAWABLE, every_cell, one_line, gets_home)
    covers = "one line"
    player = KINDS["zip"].player
    generator = StrollGenerator()
    solver = Solver(
        (Rule("only-way", "easy", 1),), count, lambda _: Grade("easy", 1), steps, lambda *_: True
    )

    def check_clues(self, puzzle, names):
        if sorted(puzzle.clues.values()) != [1, 2]:
            raise MalformedError("a stroll has a start and a home")

    def claims(self, marks):
        return sorted(marks) == ["H", "Z"]

    def read_marks(self, marks):
        return Reading({cell: 1 + (mark == "H") for cell, mark in marks.items()}, frozenset())

    def clue_marks(self, puzzle, phrases):
        start, home = ends(puzzle)
        return [DiscMark(start), RingMark(home, "Ω", "accent")]

    def phrases(self, language):
        return {
            "kind.stroll.name": "Evening Stroll",
            "kind.stroll.rule": "Pass every cell on the way home.",
            "how-to.stroll": "Leave the dot and pass every cell on the way home.",
            "rule.only-way.name": "Only way",
            "rule.only-way.why": "No other step gets home.",
        }


@pytest.fixture(autouse=True)
def _registered():
    register(Stroll())
    yield
    del KINDS["stroll"]
    register()


@pytest.fixture
def spec(tmp_path):
    section = {"kind": "stroll", "count": 3, "hedges": 3}
    return write_spec(tmp_path, section, hints=True, layouts=["a4", "remarkable-2"])


def test_it_is_built_with_its_own_key_and_painted(spec):
    built = puzzlebook.build(spec, jobs=1, cache=False)
    assert [len(puzzle.board.walls) for puzzle in built.puzzles] == [3, 3, 3]
    assert puzzlebook.read_puzzles(built.puzzle_file) == list(built.puzzles)
    for path in built.pdfs:
        text = " ".join(page.extract_text() for page in PdfReader(path).pages)
        assert "Evening Stroll" in text
        assert text.count("Ω") >= 2 * len(built.puzzles)


def test_its_keys_are_checked_like_any_other(tmp_path):
    for section, cause in [
        ({"kind": "stroll", "hedges": "many"}, "hedges: 'many' should be a whole number"),
        ({"kind": "stroll", "size": 5}, "size: a stroll is short"),
        ({"kind": "zip", "hedges": 2}, "hedges: applies only to stroll"),
    ]:
        assert cause in command("build", write_spec(tmp_path, section)).err


def test_it_is_solved_from_a_text_grid():
    status, out, _ = command("solve", "-", "--json", "--jobs", 1, stdin="Z . .\nH . .\n")
    record = json.loads(out)
    assert (status, record["kind"], record["solution_count"]) == (0, "stroll", 1)
    assert record["solution"] == [[[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]]]


def test_it_is_exported_to_the_web_page(spec):
    status, _, err = command("web", spec, "--jobs", 1)
    assert status == 0, err
    (page,) = (spec.parent / "output").glob("*.html")
    assert "Evening Stroll" in page.read_text("utf-8")
