"""What every kind must do. A kind gets these tests by being registered."""

from dataclasses import replace
from functools import cache
from itertools import islice, takewhile

import pytest
from pypdf import PdfReader

import puzzlebook
from puzzlebook._formats.jsonl import dumps
from puzzlebook._kinds.checker import broken_constraint, puzzle_obstacle
from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._phrases import LANGUAGES
from puzzlebook._puzzle.marks import LineMark
from puzzlebook._puzzle.puzzle import answer_links
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, FREE_CHOICE
from puzzlebook._teach.examples import example
from tests.support import hidato, line_sat, masyu, maze, numberlink, slitherlink
from tests.support.cli import puzzlebook as command
from tests.support.hints import with_hints
from tests.support.lines import turned_copies
from tests.support.specs import write_spec

# By the family's folder. Each shares nothing with the solver that it checks.
SAT_MODELS = {
    "zip": line_sat.sat_lines,
    "hidato": hidato.sat_answers,
    "numberlink": numberlink.sat_solutions,
    "masyu": masyu.sat_loops,
    "slitherlink": slitherlink.sat_loops,
    "maze": maze.sat_ways,
}
every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
every_level = pytest.mark.parametrize("level", DEDUCTION_LEVELS)


@cache
def sample(kind, level, side=8):
    keys = {"level": level, "effort": "quick"}
    keys |= {} if side == 8 and kind.level_sizes() else {"size": side}
    return puzzlebook.generate(kind.name, count=1, jobs=1, **keys)[0]


@every_kind
@every_level
def test_it_generates_each_level_with_the_claims_that_solving_gives(kind, level):
    puzzle = sample(kind, level)
    assert broken_constraint(puzzle, puzzle.solution) is None
    assert puzzle_obstacle(puzzle) is None
    solved = puzzlebook.solve(replace(puzzle.bare, solution=None), limit=100)
    assert (solved.solution_count, solved.count_exact) == (puzzle.solution_count, True)
    assert kind.several_solutions or puzzle.solution_count == 1
    assert (solved.level, solved.score) == (level, puzzle.score)
    answers = [answer_links(solved, each) for each in (solved.solution, *solved.other_solutions)]
    assert answer_links(puzzle, puzzle.solution) in answers


@every_kind
def test_its_count_is_that_of_a_sat_model(kind):
    puzzle = sample(kind, "easy", 5).bare
    # Without its last clue or pair it has another count, which may be none or many.
    top = max(puzzle.clues.values())
    fewer = replace(puzzle, clues={cell: n for cell, n in puzzle.clues.items() if n != top})
    if kind.look.grid == "walls":
        walls = frozenset(sorted(puzzle.board.walls)[4:])
        fewer = replace(puzzle, board=replace(puzzle.board, walls=walls))
    for posed in (puzzle, fewer):
        found = kind.solver.count(posed, 20).solutions
        assert len(found) == len(SAT_MODELS[kind.folder.name](posed, 20))
        assert [broken_constraint(posed, answer) for answer in found] == [None] * len(found)


@every_kind
def test_its_checker_refuses_a_shortened_answer(kind):
    puzzle = sample(kind, "easy")
    longest = max(puzzle.solution, key=len)
    cut = tuple(line[:-1] if line is longest else line for line in puzzle.solution)
    assert broken_constraint(puzzle, cut) is not None


@every_kind
def test_a_turned_or_mirrored_copy_has_the_same_id_and_grade(kind):
    puzzle = sample(kind, "hard")
    for copy in turned_copies(puzzle):
        grade = kind.solver.grade(copy)
        assert (copy.id, grade.level, grade.score) == (puzzle.id, puzzle.level, puzzle.score)
    assert sample(kind, "medium").id != puzzle.id


@every_kind
def test_its_records_read_back_the_same(kind):
    puzzle = with_hints(sample(kind, "hard"))
    assert puzzlebook.parse_puzzles(dumps([puzzle])) == [puzzle]


@every_kind
@every_level
def test_its_steps_are_true_and_reach_the_level(kind, level):
    puzzle = sample(kind, level)
    steps, taken = kind.solver.steps(puzzle), answer_links(puzzle, puzzle.solution)
    assert {step.rule for step in steps} <= {rule.name for rule in kind.solver.rules}
    assert max((step.level for step in steps), key=DEDUCTION_LEVELS.index) == level
    for found in (
        step.conclusion for step in takewhile(lambda step: step.rule != FREE_CHOICE, steps)
    ):
        assert found and taken.issuperset(found.on) and taken.isdisjoint(found.off)
        assert all(puzzle.solution[0][number - 1] == cell for cell, number in found.placed)


@every_kind
def test_its_marks_show_every_clue_and_the_whole_answer(kind):
    puzzle = sample(kind, "easy")
    clues = kind.clue_marks(puzzle, shipped_phrases("en"))
    assert [mark.cell for mark in clues] == sorted(puzzle.clues)
    lines = [m for m in kind.answer_marks(puzzle, puzzle.solution) if isinstance(m, LineMark)]
    assert tuple(line.cells for line in lines) == puzzle.solution
    assert {line.closed for line in lines} == {kind.closed}


@every_kind
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_has_its_words_in_every_language(kind, language):
    phrases, puzzles = shipped_phrases(language), [example(kind.name, "square")]
    for rule in (kind.short_rule(puzzles, phrases), kind.full_rule(puzzles, phrases)):
        assert rule and "{" not in rule
    names = {f"rule.{rule.name}.name" for rule in kind.solver.rules}
    assert {f"kind.{kind.name}.name", *names} <= phrases.keys()


@every_kind
def test_it_is_found_by_each_of_its_names(kind):
    printed = [shipped_phrases(language)[f"kind.{kind.name}.name"] for language in LANGUAGES]
    for name in (kind.name, *kind.aliases, *printed):
        assert kind_named(f" {name.upper()} ") is kind


@every_kind
def test_it_is_explained_printed_and_playable(kind, tmp_path):
    puzzle = sample(kind, "medium")
    puzzlebook.write_puzzles([puzzle], tmp_path / "one.jsonl")
    assert "(medium)" in command("solve", tmp_path / "one.jsonl", "--explain", "--jobs", 1).out
    spec = write_spec(tmp_path, {"from": "one.jsonl"}, hints=True)
    (pdf,) = puzzlebook.build(spec, jobs=1).pdfs
    assert command("check", pdf, "--layout", "a4").status == 0
    name = shipped_phrases("en")[f"kind.{kind.name}.name"]
    assert any(name in page.extract_text() for page in islice(PdfReader(pdf).pages, 1, None))
    assert command("web", spec, "--jobs", 1).status == 0
    assert puzzle.id in next((tmp_path / "output").glob("*.html")).read_text("utf-8")
    assert "game" in kind.player.read_text("utf-8")
