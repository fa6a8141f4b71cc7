from dataclasses import replace
from functools import cache

import pytest

from puzzlebook._formats.jsonl import from_record, to_record
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._links.trial import fewest
from puzzlebook._puzzle.labels import grid_name
from puzzlebook._puzzle.puzzle import answer_links
from puzzlebook._puzzle.steps import Facts, Reason, Step
from puzzlebook._teach.examples import example, lesson, lesson_in, plain_examples
from puzzlebook._teach.hints import rules_needed
from puzzlebook._teach.step_text import StepText, pointer_view
from tests.support.hints import with_hints
from tests.support.lines import drawn

ENGLISH = shipped_phrases("en")


@cache
def solved(kind, level):
    """A few puzzles, each with its steps and hints."""
    puzzles = drawn(3, 7, kind=kind, level=level)
    return [replace(with_hints(p), steps=kind_named(kind).solver.steps(p)) for p in puzzles]


def holds(facts, puzzle, solution):
    steps = answer_links(puzzle, solution)
    numbers = {(cell, n) for n, cell in enumerate(solution[0], 1)}
    return (
        steps.issuperset(facts.on)
        and steps.isdisjoint(facts.off)
        and numbers.issuperset(facts.placed)
        and numbers.isdisjoint(facts.barred)
    )


def true_marks(hint):
    """All that a hint claims without supposing anything."""
    claims = [hint, *hint.premises, *(() if hint.supposed else hint.chain)]
    return sum((step.conclusion for step in claims), hint.known)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_is_true_and_follows_from_the_board_that_it_shows(kind, level):
    solver = kind_named(kind).solver
    assert any(puzzle.hints for puzzle in solved(kind, level))
    for puzzle in solved(kind, level):
        count = solver.count(puzzle, 100)
        assert count.exact and len(puzzle.hints) <= 3
        for hint in puzzle.hints:
            assert all(holds(true_marks(hint), puzzle, answer) for answer in count.solutions)
            assert solver.follows(puzzle, hint.known, hint)
            assert hint in from_record(to_record(puzzle)).hints


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("kind", [name for name in KINDS if not KINDS[name].several_solutions])
def test_hints_start_where_the_easy_rules_stall_and_reach_the_puzzles_level(kind, level):
    for puzzle in solved(kind, level):
        at = next(n for n, step in enumerate(puzzle.steps) if step.level != "easy")
        pointer, full, *_ = puzzle.hints
        assert pointer == replace(full, pointer=True)
        assert full.conclusion == puzzle.steps[at].conclusion
        before = sum((step.conclusion for step in puzzle.steps[:at]), Facts())
        assert (full.known.on, full.known.placed) == (before.on, before.placed)
        assert puzzle.hints[-1].level == level


@pytest.mark.parametrize("kind", ["zip", "numberlink"])
def test_an_easy_hint_is_not_one_that_the_empty_board_shows(kind):
    for puzzle in solved(kind, "easy"):
        assert not any(kind_named(kind).solver.follows(puzzle, Facts(), h) for h in puzzle.hints)


def test_only_exits_shows_every_exit_that_its_cell_takes():
    hints = [(p, h) for p in solved("zip", "easy") for h in p.hints if h.rule == "two-exits"]
    assert hints
    for puzzle, hint in hints:
        taken = {link for link in answer_links(puzzle, puzzle.solution) if hint.cells[0] in link}
        assert taken <= {*hint.known.on, *hint.conclusion.on}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("kind", [name for name in KINDS if not KINDS[name].several_solutions])
def test_every_step_is_told_in_its_boards_terms_and_a_what_if_ends_at_a_marked_cell(kind, level):
    for puzzle in solved(kind, level):
        words, real = StepText(puzzle, ENGLISH, "en"), rules_needed(puzzle, puzzle.steps)
        for step in (step for step in puzzle.steps if step.rule in real):
            text = words.full(step)
            assert not words.is_general(step) and "{" not in text + words.brief(step)
            assert puzzle.traits.on_points or grid_name(step.conclusion.cells[0]) in text
            if step.supposed:
                forced = [each for each in step.chain if each.reason]
                assert text.count("So draw") <= 1
                assert step.marked and all(f"({n + 1})" in text for n in range(len(forced)))


def test_a_line_what_if_really_leaves_its_marked_cell_short_of_exits():
    """Checked from the drawn marks alone, as a reader would."""
    checked = 0
    for puzzle in solved("zip", "hard") + solved("zip", "expert"):
        before = Facts()
        for step in puzzle.steps:
            if step.supposed and step.reason.key in ("dead-end", "no-way-on"):
                marks = sum((each.conclusion for each in step.chain), before + step.supposed)
                (cell,) = step.marked
                exits = len(puzzle.board.neighbours(cell)) - sum(cell in e for e in set(marks.off))
                assert exits < (1 if puzzle.clues.get(cell) in (1, len(puzzle.clues)) else 2)
                checked += 1
            before += step.conclusion
    assert checked > 10


def test_a_pointer_does_not_show_where_its_number_goes():
    for puzzle in solved("hidato", "easy"):
        (cell, number), view = (
            puzzle.hints[0].conclusion.placed[0],
            pointer_view(puzzle, puzzle.hints[0]),
        )
        text = StepText(puzzle, ENGLISH, "en").pointer(puzzle.hints[0])
        assert str(number) in text and grid_name(cell) not in text
        assert cell not in view.cells and not view.conclusion


def test_sentences_use_labels_and_the_names_of_a_gated_boards_ends():
    numbers = replace(solved("numbrix", "easy")[0], labels=tuple(str(-n) for n in range(1, 50)))
    reason = Reason("between", (((0, 1),),), (2, 1, 3))
    step = Step("gap-of-one", "easy", (), Facts(placed=(((0, 1), 2),)), reason=reason)
    told = StepText(numbers, ENGLISH, "en").full(step)
    assert told == "Only B1 touches both −1 and −3. So −2 goes in B1."
    assert StepText(example("gated", "square"), ENGLISH, "en").value(1) == "S"


def test_an_older_hint_and_a_reworded_rule_print_the_rules_own_sentence():
    puzzle = solved("hidato", "hard")[0]
    hint = puzzle.hints[-1]
    key = f"rule.{hint.rule}.why"
    general = ENGLISH[key].replace("{number}", str(hint.number))
    assert StepText(puzzle, ENGLISH, "en").full(replace(hint, reason=None)).startswith(general)
    reworded = StepText(puzzle, {**ENGLISH, key: "Prova {number}."}, "en")
    assert reworded.full(hint).startswith(f"Prova {hint.number}.")


def test_fewest_keeps_only_what_is_needed():
    assert fewest(range(40), lambda some: {3, 17} <= set(some)) == [3, 17]


def test_hints_hold_in_every_solution_of_a_gated_board():
    checked = 0
    for puzzle in drawn(60, 9, kind="gated"):
        count = kind_named("gated").solver.count(puzzle, 200)
        if count.exact and len(count.solutions) > 1:
            for hint in with_hints(puzzle).hints:
                checked += 1
                assert all(holds(true_marks(hint), puzzle, answer) for answer in count.solutions)
    assert checked > 20


@pytest.mark.parametrize("kind", ["gated", "zip"])
def test_a_plain_example_has_neither_walls_nor_holes(kind):
    puzzle = plain_examples(kind, "square", 25)[0]
    assert puzzle.kind == kind and not puzzle.board.walls and not puzzle.board.holes
    assert broken_constraint(puzzle, puzzle.solution) is None


@pytest.mark.parametrize(
    "kind, grid",
    [(k, g) for k in KINDS for g in ("square", "hex") if g == "square" or not KINDS[k].closed],
)
def test_the_worked_example_is_small_and_sound(kind, grid):
    puzzle = example(kind, grid)
    assert (puzzle.kind, puzzle.board.grid) == (kind, grid)
    assert 12 <= len(puzzle.board.cells) <= 25
    assert broken_constraint(puzzle, puzzle.solution) is None
    assert len(kind_named(kind).solver.count(puzzle, 2).solutions) == 1


@pytest.mark.parametrize("kind", ["gated", "hidato", "numberlink"])
def test_each_rule_that_a_puzzle_needs_has_a_lesson(kind):
    (puzzle,) = drawn(1, 7, kind=kind, level="medium")
    needed = rules_needed(puzzle)
    assert needed
    for rule in needed:
        taught = lesson(kind, rule) or lesson_in(puzzle, rule)
        (hint,) = taught.hints
        assert hint.rule == rule and kind_named(kind).solver.follows(taught, hint.known, hint)
