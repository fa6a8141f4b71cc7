"""A whole kind in one file: a loop on grid points, which stands on the link engine.

If this needs a change to the package, the interface has a gap.
"""

import json
from itertools import product
from random import Random

import pytest
from pypdf import PdfReader

import puzzlebook
from puzzlebook._kinds.checker import DRAWABLE, one_line
from puzzlebook._kinds.loops.design import Design
from puzzlebook._kinds.loops.explain import LoopExplainer
from puzzlebook._kinds.loops.generate import LoopGenerator
from puzzlebook._kinds.loops.kind import LoopKind
from puzzlebook._kinds.loops.solve import loop_solver
from puzzlebook._kinds.reading import MalformedError, Reading
from puzzlebook._kinds.registry import KINDS, register
from puzzlebook._kinds.samples import plainest
from puzzlebook._links.engine import loop
from puzzlebook._links.engine.position import AREA, LONG_WHAT_IF, SHORT_WHAT_IF
from puzzlebook._model.values import Keys
from puzzlebook._phrases import LANGUAGES
from puzzlebook._puzzle.board import Board, sides_of
from puzzlebook._puzzle.marks import TextMark
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Facts, Rule
from puzzlebook._puzzle.symmetry import partner_tables
from puzzlebook._puzzle.traits import Look
from tests.kinds import test_conformance as suite
from tests.support.cli import puzzlebook as command
from tests.support.slitherlink import sat_loops
from tests.support.specs import write_spec

SIGNS = "ΩΔΘΞ"
HAS_ENOUGH, NEEDS_ALL = 1 << 8, 1 << 9


class HedgePosition(loop.LoopPosition):
    def __init__(self, width, exits):
        super().__init__(width, exits, [])

    def look_at_clue(self, site, clue):
        on, off = self.sides(site, 1), self.sides(site, 0)
        wanted, spare = clue - 1 - on.bit_count(), 5 - clue - off.bit_count()
        if wanted < 0 or spare < 0:
            self.refuse(site, HAS_ENOUGH)
        elif wanted == 0:
            self.deduce_sides(site, site, ~on, 0, HAS_ENOUGH)
        elif spare == 0:
            self.deduce_sides(site, site, ~off, 1, NEEDS_ALL)

    def fit(self, exits, site):
        return 1 + (exits[site] & 3 | exits[site + self.width + 1] & 12).bit_count()


RULES = {
    loop.CLOSED: Rule("hedge-closed", "easy", 0, trivial=True),
    loop.NO_BRANCH: Rule("hedge-no-branch", "easy", 0, trivial=True),
    loop.DEAD_END: Rule("hedge-dead-end", "easy", 0, trivial=True),
    loop.GO_ON: Rule("hedge-goes-on", "easy", 0.1),
    HAS_ENOUGH: Rule("hedge-enough", "easy", 0.2),
    NEEDS_ALL: Rule("hedge-needed", "easy", 0.3),
    loop.EARLY_LOOP: Rule("hedge-early", "medium", 1),
    AREA: Rule("hedge-parity", "medium", 2),
    SHORT_WHAT_IF: Rule("hedge-short-what-if", "hard", 3),
    LONG_WHAT_IF: Rule("hedge-long-what-if", "expert", 10),
}
REASONS = {
    "goes-on": "The hedge at {a} has one way on.",
    "enough": "The field {p} has all its hedges.",
    "needed": "The field {p} needs every side that is left.",
    "early": "Joining {a} and {b} would close the hedge too soon.",
    "odd-ends": "An odd number of ends ({n}) must leave from {a} to {b}.",
    "even-ends": "An even number of ends ({n}) leaves none to go from {a} to {b}.",
    "too-small": "Then the hedge closes too soon at {a}.",
    "branches": "Then three hedges meet at {a}.",
    "stuck": "Then the hedge ends at {a}.",
    "broken": "Then the field {p} has the wrong number of hedges.",
}


class HedgeExplainer(LoopExplainer):
    prefix = "hedge"


class HedgeOptions(Keys):
    least_length: int = 0


class HedgeGenerator(LoopGenerator):
    designs = dict.fromkeys(["quick", "normal", "thorough"], Design((8, 2, 1, 8), 0.5, 1, 10))
    fewest_cells = (0, 25, 25, 25)
    why_squares = "fields are square"

    def merit(self, made):
        return made.pacing - len(made.clues)

    def generate(self, recipe, rng):
        puzzle = super().generate(recipe, rng)
        return puzzle if puzzle and len(puzzle.solution[0]) >= recipe.options.least_length else None

    def example(self, kind, grid):
        return plainest(self.small_recipe(kind, 3, "easy"))


def every_number(puzzle, answer):
    counts = {cell: len(answer.links.intersection(sides_of(cell))) for cell in puzzle.clues}
    return None if counts == puzzle.clues else "gives a field the wrong number of hedges"


class Hedge(LoopKind):
    name = "hedge"
    options = HedgeOptions
    default_side = 4
    on_points = True
    look = Look("dots")
    constraints = (*DRAWABLE, one_line, every_number)
    player = KINDS["masyu"].player
    generator = HedgeGenerator()
    solver = loop_solver(HedgePosition, RULES, HedgeExplainer)

    def check_clues(self, puzzle, names):
        if max(puzzle.clues.values(), default=4) > 3:
            raise MalformedError("a field has at most three hedges")

    def claims(self, marks):
        return set(marks) <= set(SIGNS)

    def read_marks(self, marks):
        return Reading({cell: SIGNS.index(mark) for cell, mark in marks.items()}, frozenset())

    def clue_marks(self, puzzle, phrases):
        return [TextMark(cell, SIGNS[n]) for cell, n in sorted(puzzle.clues.items())]

    def phrases(self, language):
        return {
            "kind.hedge.name": "Hedgerow",
            "kind.hedge.rule": "One hedge, with as many sides at a field as its sign says.",
            "how-to.hedge": "Join the dots into one hedge that suits the sign in each field.",
            **{f"rule.{r.name}.{part}": r.name for r in RULES.values() for part in ("name", "why")},
            **{f"because.hedge-{key}": text for key, text in REASONS.items()},
        }


KIND = Hedge()


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(suite.SAT_MODELS, KIND.folder.name, sat_loops)
    register(KIND)
    yield
    del KINDS["hedge"]
    register()


def conformance_cases():
    """Each test of the suite, with each level or language that it takes."""
    choices = {"level": DEDUCTION_LEVELS, "language": LANGUAGES}
    for name, test in vars(suite).items():
        if name.startswith("test_"):
            takes = test.__code__.co_varnames[: test.__code__.co_argcount]
            for value in next((choices[each] for each in takes if each in choices), [None]):
                yield pytest.param(test, takes, value, id=f"{name[5:]}-{value}")


@pytest.mark.parametrize(("test", "takes", "value"), list(conformance_cases()))
def test_it_conforms(test, takes, value, tmp_path):
    test(*({"kind": KIND, "tmp_path": tmp_path}.get(name, value) for name in takes))


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_its_numbers_are_symmetric_and_decide_the_hedge(level):
    keys = {"size": 6, "level": level, "symmetry": "rotate"}
    (puzzle,) = puzzlebook.generate("hedge", count=1, jobs=1, **keys)
    places = {puzzle.board.index[cell] for cell in puzzle.clues}
    assert {partner_tables(puzzle.board, "rotate")[0][place] for place in places} == places
    assert [puzzle.answer(each) for each in sat_loops(puzzle, 2)] == [
        puzzle.answer(puzzle.solution)
    ]


def test_counts_and_steps_agree_with_a_sat_model_on_rough_boards():
    random, counts = Random(1), set()
    for _ in range(120):
        board = Board(3, 4, holes=frozenset(random.sample(Board(3, 4).cells, random.randint(0, 2))))
        cells = random.sample(board.cells, random.randint(1, 5))
        puzzle = Puzzle(kind="hedge", board=board, clues={c: random.randint(0, 3) for c in cells})
        hedges = [puzzle.answer(each).links for each in sat_loops(puzzle, 6)]
        count = KIND.solver.count(puzzle, 6)
        counts.add(len(hedges))
        assert len(count.solutions) == len(hedges) and (count.exact or len(hedges) == 6)
        for step, links in product(KIND.solver.steps(puzzle) if hedges else (), hedges):
            assert links >= set(step.conclusion.on) and links.isdisjoint(step.conclusion.off)
    assert counts >= {0, 1, 2, 6}


def test_a_design_can_stop_the_thinning_early(monkeypatch):
    keys = {"count": 1, "jobs": 1, "size": 6, "level": "easy", "effort": "quick"}
    (sparse,) = puzzlebook.generate("hedge", **keys)
    monkeypatch.setitem(HedgeGenerator.designs, "quick", Design((8, 2, 1, 8), 0.5, 1, 0, 0.75))
    (full,) = puzzlebook.generate("hedge", **keys)
    assert len(sparse.clues) < 27 <= len(full.clues)


def test_each_step_follows_and_points_at_fields_or_dots():
    puzzle, known, reasons = suite.sample(KIND, "expert"), Facts(), set()
    for step in KIND.solver.steps(puzzle):
        assert KIND.solver.follows(puzzle, known, step)
        known += step.conclusion
        for part in (part for part in step.unfolded() if part.reason):
            key = part.reason.key.removeprefix("hedge-")
            assert ("{p}" in REASONS[key]) == bool(part.squares) == bool(part.reason.squares)
            assert puzzle.clues.keys() >= set(part.squares)
            assert puzzle.graph.index.keys() >= {*part.cells, *part.conclusion.cells}
            reasons.add(key)
    assert reasons >= {"enough", "needed", "goes-on", "broken", "stuck"}


def test_it_is_built_with_its_own_key_and_painted(tmp_path):
    section = {"kind": "hedge", "count": 3, "least_length": 18}
    spec = write_spec(tmp_path, section, hints=True, layouts=["a4", "remarkable-2"])
    built = puzzlebook.build(spec, jobs=1, cache=False)
    assert [len(puzzle.solution[0]) >= 18 for puzzle in built.puzzles] == [True] * 3
    assert puzzlebook.read_puzzles(built.puzzle_file) == list(built.puzzles)
    for path in built.pdfs:
        text = " ".join(page.extract_text() for page in PdfReader(path).pages)
        assert "Hedgerow" in text
        assert sum(map(text.count, SIGNS)) >= 2 * sum(len(p.clues) for p in built.puzzles)


def test_its_keys_are_checked_like_any_other(tmp_path):
    for section, cause in [
        (
            {"kind": "hedge", "least_length": "ten"},
            "least_length: 'ten' should be a whole number",
        ),
        ({"kind": "hedge", "grid": "hex"}, "grid: fields are square"),
        ({"kind": "zip", "least_length": 2}, "least_length: applies only to hedge"),
    ]:
        assert cause in command("build", write_spec(tmp_path, section)).err


def test_it_is_solved_from_a_text_grid():
    status, out, _ = command("solve", "-", "--json", "--jobs", 1, stdin="Ξ Ξ .\nΔ . Ω\n")
    record = json.loads(out)
    assert (status, record["kind"], record["solution_count"]) == (0, "hedge", 1)
    assert record["solution"] == [[[0, 0], [0, 1], [0, 2], [1, 2], [1, 1], [1, 0]]]
