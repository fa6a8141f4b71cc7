import re
from dataclasses import replace
from functools import cache
from itertools import pairwise, product

import pytest

from puzzlebook._build.extras import lessons_for, walkthroughs_for
from puzzlebook._build.teaching_boards import kept_boards
from puzzlebook._formats.jsonl import from_record, to_record
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._links.trial import fewest
from puzzlebook._phrases import LANGUAGES
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.labels import grid_name
from puzzlebook._puzzle.puzzle import Puzzle, answer_links
from puzzlebook._puzzle.steps import Facts, Reason, Step
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._teach.examples import example, lesson, plain_examples
from puzzlebook._teach.hint_text import HintText
from puzzlebook._teach.hints import facts_of, printed_hints
from puzzlebook._teach.lesson_text import lesson_text
from puzzlebook._teach.step_text import StepText
from puzzlebook._teach.walkthroughs import walkthroughs
from tests.support.hints import in_full, with_hints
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
        assert count.exact and len(puzzle.hints) in (0, 2)
        for hint in puzzle.hints:
            assert all(holds(true_marks(hint), puzzle, answer) for answer in count.solutions)
            assert solver.follows(puzzle, hint.known, hint)
            assert hint in from_record(to_record(puzzle)).hints


def is_obvious(step, level):
    if level == "medium":
        return step.level == "easy"
    if step.rule == "number-what-if" and not step.chain:
        (row, col), _ = step.supposed.placed[0]
        named = [*step.marked, *(cell for some in step.reason.cells for cell in some)]
        return all(abs(r - row) <= 1 and abs(c - col) <= 1 for r, c in named)
    return step.level in ("easy", "medium") and step.rule != "corner-diagonal"


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize("kind", ["zip", "hidato", "numbrix", "numberlink", "masyu"])
def test_a_hint_needs_only_the_obvious_moves_and_is_not_one_of_them(kind, level):
    for puzzle in solved(kind, level):
        at = next(n for n, step in enumerate(puzzle.steps) if not is_obvious(step, level))
        look, before = puzzle.hints[0], facts_of(puzzle.steps[:at])
        assert (look.known.on, look.known.placed) == (before.on, before.placed)
        assert not is_obvious(look, level) and look.level in ("medium", level)


def said(puzzle, phrases=ENGLISH):
    look, move = printed_hints(puzzle)
    words = HintText(puzzle, phrases, "en")
    return words.where_to_look(look), words.one_step(move)


def posed(kind, size, clues, **board):
    """From clues such as "A1=3 B2=4"."""
    found = re.findall(r"([A-Z])(\d+)=(\d+)", clues)
    given = {(int(row) - 1, ord(col) - 65): int(n) for col, row, n in found}
    return with_hints(Puzzle(kind=kind, board=Board(size, size, **board), clues=given))


def test_a_what_if_that_is_seen_at_a_glance_is_not_the_hint():
    clues = "D6=1 B4=9 C4=10 F2=16 E1=19 F1=20 A3=25 A5=32 B6=34 C5=36"
    puzzle = posed("hidato", 6, clues, diagonals=True)
    assert ((5, 0), 33) in puzzle.hints[0].known.placed
    assert said(puzzle) == ("Try placing 24, and watch C1.", "24 goes in B2.")


def test_a_hard_numberlink_is_helped_at_the_diagonal_that_frees_the_most():
    puzzle = posed("numberlink", 8, "A1=1 G5=1 H1=2 B7=2 B3=3 F5=3 B4=4 G7=4 F4=5 B5=5 C5=6 E8=6")
    assert len(puzzle.hints[0].known.on) == 8
    assert said(puzzle) == ("Which way can D8 bend?", "Join D8 to E8.")


def test_where_to_look_asks_which_way_without_giving_it():
    holes = frozenset({(0, 0), (0, 1), (0, 5), (0, 6), (6, 0), (6, 1), (6, 5), (6, 6)})
    puzzle = posed("gated", 7, "E3=1 D6=2 C5=3 A6=4 B2=5 B4=6 C1=7 E2=8 F6=9", holes=holes)
    assert said(puzzle) == ("Which way from G3? Watch F3.", "From G3 go to G4, not F3.")


@pytest.mark.parametrize("kind", ["zip", "masyu"])
def test_a_what_ifs_two_hints_start_from_the_same_cell(kind):
    puzzles = [*solved(kind, "medium"), *map(with_hints, drawn(12, 7, kind=kind, level="hard"))]
    tried = [puzzle for puzzle in puzzles if puzzle.hints[0].supposed.on]
    lines = [(look, step) for look, step in map(said, tried) if ", not " in step]
    assert lines
    for look, step in lines:
        assert re.findall(r"[A-Z]\d+", look)[0] == re.findall(r"[A-Z]\d+", step)[0], (look, step)


def is_true_as_read(text, puzzle, solution):
    """Judged from the English words alone."""
    cells = [(int(row) - 1, ord(col) - 65) for col, row in re.findall(r"\b([A-Z])(\d+)", text)]
    links = answer_links(puzzle, solution)
    if found := re.fullmatch(r"(.+) goes in \w+\.|\w+ must be (.+)\.", text):
        number = solution[0].index(cells[-1 if found[1] else 0]) + 1
        return (puzzle.labels[number - 1] if puzzle.labels else str(number)) in found.groups()
    if text.startswith("Rule out"):
        return edge(*cells) not in links
    if ", not " in text:
        return edge(*cells[:2]) in links and edge(cells[0], cells[2]) not in links
    if text.startswith("Turn at"):
        middle, a, b = cells
        is_bent = (a[0] + b[0], a[1] + b[1]) != (2 * middle[0], 2 * middle[1])
        return is_bent and {edge(a, middle), edge(middle, b)} <= links
    if text.startswith("Go straight"):
        cells.insert(1, tuple((x + y) // 2 for x, y in zip(*cells, strict=True)))
    return len(cells) > 1 and all(edge(*pair) in links for pair in pairwise(cells))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("kind", ["zip", "hidato", "numbrix", "numberlink", "masyu"])
def test_one_step_is_true_as_read_with_labels_and_with_several_solutions(kind, level):
    solver, several = kind_named(kind).solver, 0
    for puzzle in solved(kind, level):
        if puzzle.traits.written:
            puzzle = replace(puzzle, labels=tuple(str(7 * n) for n in range(1, 50)))
        variants = [puzzle]
        for cell, value in sorted(puzzle.clues.items(), key=lambda clue: clue[1])[1:-1:3][:3]:
            fewer = {c: v for c, v in puzzle.clues.items() if c != cell}
            if kind == "zip":
                fewer = {c: v - (v > value) for c, v in fewer.items()}
            if kind == "numberlink":
                fewer = {c: v for c, v in fewer.items() if v != value}
            variants.append(replace(puzzle, clues=fewer))
        for variant in variants:
            count = solver.count(variant, 30)
            if count.solutions and (hinted := with_hints(variant)).hints:
                several += len(count.solutions) > 1
                step = said(hinted)[1]
                assert all(is_true_as_read(step, hinted, each) for each in count.solutions), step
    assert several or kind in ("numberlink", "numbrix")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_is_a_short_line_in_every_language(kind, language):
    for level in ("easy", "medium", "hard"):
        for puzzle in (each for each in solved(kind, level) if each.hints):
            lines = said(puzzle, shipped_phrases(language))
            assert all("{" not in line and len(line) < 75 for line in lines), lines


def test_where_to_look_varies_with_the_reason():
    puzzles = [p for kind in KINDS for level in ("easy", "medium") for p in solved(kind, level)]
    assert len({re.sub(r"[A-Z]?\d+", "", said(p)[0]) for p in puzzles if p.hints}) >= 10


def test_of_two_open_steps_the_hint_is_the_one_that_leaves_less_work():
    solver, gains = kind_named("hidato").solver, []
    for puzzle in solved("hidato", "medium") + solved("hidato", "hard"):
        first = next(step for step in puzzle.steps if step.level == puzzle.level)
        usual, chosen = (
            solver.grade(replace(puzzle, clues={**puzzle.clues, **dict(s.conclusion.placed)})).score
            for s in (first, puzzle.hints[1])
        )
        gains.append(usual - chosen)
    assert max(gains) > 0 and sum(gains) > 0


def test_an_early_editions_key_step_gives_both_lines():
    puzzle = solved("hidato", "hard")[0]
    old = Step("one-cell", "easy", ((0, 1),), Facts(placed=(((0, 1), 2),)))
    stored = replace(puzzle, hints=(puzzle.hints[1], old))
    assert said(stored) == ("Where can 2 go?", "2 goes in B1.")


@pytest.mark.parametrize(
    "kind, grid", [*((kind, "square") for kind in KINDS), ("zip", "hex"), ("hidato", "hex")]
)
def test_a_walkthrough_solves_its_puzzle_in_four_to_six_true_pictures(kind, grid):
    kept = kept_boards(kind, grid)
    puzzle = walkthroughs(kind, grid, True, kept)[0]
    assert puzzle.id in {board.id for board in kept}
    assert 4 <= len(puzzle.steps) <= 6 and puzzle.board.grid == grid
    shown = facts_of(puzzle.steps)
    assert holds(shown, puzzle, puzzle.solution)
    if puzzle.traits.written:
        assert len(shown.placed) + len(puzzle.clues) == len(puzzle.board.cells)
    else:
        assert {*shown.on} == answer_links(puzzle, puzzle.solution)
    for language, picture in product(LANGUAGES, puzzle.steps[:-1]):
        assert "{" not in HintText(puzzle, shipped_phrases(language), language).picture_text(
            picture
        )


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
        words = StepText(puzzle, ENGLISH, "en")
        real = {rule.name for rule in kind_named(kind).solver.rules if not rule.trivial}
        for step in (step for step in puzzle.steps if step.rule in real):
            text = in_full(words, step)
            assert not words.is_general(step) and "{" not in text + words.argument(step)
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


def test_where_to_look_does_not_give_both_a_number_and_its_cell():
    for puzzle in (p for level in ("easy", "medium", "hard") for p in solved("hidato", level)):
        cell, number = puzzle.hints[1].conclusion.placed[0]
        assert not {grid_name(cell), str(number)} <= set(re.findall(r"\w+", said(puzzle)[0]))


def test_sentences_use_labels_and_the_names_of_a_gated_boards_ends():
    numbers = replace(solved("numbrix", "easy")[0], labels=tuple(str(-n) for n in range(1, 50)))
    reason = Reason("between", (((0, 1),),), (2, 1, 3))
    step = Step("gap-of-one", "easy", (), Facts(placed=(((0, 1), 2),)), reason=reason)
    told = in_full(StepText(numbers, ENGLISH, "en"), step)
    assert told == "Only B1 touches both −1 and −3. So −2 goes in B1."
    assert StepText(example("gated", "square"), ENGLISH, "en").value(1) == "S"


def test_an_older_hint_and_a_reworded_rule_print_the_rules_own_sentence():
    puzzle = solved("hidato", "hard")[0]
    hint = puzzle.hints[-1]
    key = f"rule.{hint.rule}.why"
    general = ENGLISH[key].replace("{number}", str(hint.number))
    assert in_full(StepText(puzzle, ENGLISH, "en"), replace(hint, reason=None)).startswith(general)
    reworded = StepText(puzzle, {**ENGLISH, key: "Prova {number}."}, "en")
    assert in_full(reworded, hint).startswith(f"Prova {hint.number}.")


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


@pytest.mark.parametrize("kind", KINDS)
def test_a_kept_board_is_unique_and_still_shows_what_it_was_chosen_for(kind):
    """If not, run `python -m puzzlebook._build.teaching_boards KIND`."""
    solver = kind_named(kind).solver
    rules = [rule.name for rule in solver.rules]
    for shows in ("square", "hex", *rules):
        for board in kept_boards(kind, shows):
            count = solver.count(board, 2)
            assert count.exact and len(count.solutions) == 1
            assert broken_constraint(board, board.solution) is None
            assert solver.grade(board).level == board.level
            assert shows not in rules or shows in {step.rule for step in solver.steps(board)}


def test_a_walkthrough_is_searched_for_where_no_board_is_kept():
    assert 4 <= len(walkthroughs("zip", "square", True)[0].steps) <= 6


@pytest.mark.parametrize("kind", ["hidato", "numbrix"])
def test_the_rules_used_reach_the_level_without_being_explained(kind):
    solver = kind_named(kind).solver
    for puzzle in solved(kind, "medium") + solved(kind, "hard"):
        levels = [rule.level for rule in solver.rules if rule.name in solver.rules_used(puzzle)]
        assert levels[-1] == puzzle.level and puzzle.steps[0].rule in solver.rules_used(puzzle)


@pytest.mark.parametrize("kind", ["zip", "hidato", "numberlink"])
def test_a_lesson_shows_its_rule_on_a_small_board(kind):
    steps = solved(kind, "medium")[0].steps
    name = next(step.rule for step in steps if step.level == "medium")
    taught = lesson(kind, name)
    (hint,) = taught.hints
    assert hint.rule == name and kind_named(kind).solver.follows(taught, hint.known, hint)


@pytest.mark.parametrize(
    ("kind", "link", "wrong", "key", "wanted"),
    [
        ("zip", ((3, 1), (4, 1)), (2, 2), "no-way-on", "Try B4. Don’t box in the line at C3."),
        ("zip", ((2, 2), (3, 2)), (2, 2), "no-way-on", "Don’t box in the line at C3."),
        ("zip", ((3, 1), (4, 1)), (0, 5), "no-way-on", "Try each way at B4; watch F1."),
        ("slitherlink", ((0, 0), (1, 0)), (0, 0), "fence-stuck", "Try the sides of A1. Avoid"),
        ("slitherlink", ((0, 0), (1, 0)), (7, 7), "fence-stuck", "Try the sides of A1; watch G7."),
    ],
)
def test_a_what_ifs_hint_says_where_to_try(kind, link, wrong, key, wanted):
    reason, tried = Reason(key, ((wrong,),)), Facts(off=(link,))
    step = Step("what-if", "hard", (), Facts((link,)), tried, reason=reason, marked=(wrong,))
    assert HintText(solved(kind, "easy")[0], ENGLISH, "en").where_to_look(step).startswith(wanted)


def test_a_puzzle_with_only_plain_sure_moves_has_hints_too():
    puzzle = with_hints(Puzzle(kind="zip", board=Board(4, 4), clues={(1, 1): 1, (1, 2): 2}))
    count = kind_named("zip").solver.count(puzzle, 100)
    assert count.exact and len(count.solutions) > 1
    assert all(is_true_as_read(said(puzzle)[1], puzzle, each) for each in count.solutions)


@pytest.mark.parametrize(
    ("kind", "rule"),
    [("zip", "short-trial"), ("hidato", "one-number"), ("numberlink", "corner-diagonal")],
)
def test_a_lesson_is_prose_that_says_nothing_twice(kind, rule):
    text = " ".join(lesson_text(lesson(kind, rule, kept_boards(kind, rule)), ENGLISH, "en"))
    assert "(1)" not in text and "forces a cross" not in text
    assert len(re.findall(r"So (draw|rule out|\d+ goes)", text)) == 1
    assert text.count("must be filled") + text.count("runs alongside itself") <= 1


def test_two_kinds_do_not_share_a_walkthrough():
    with open_context(Run(jobs=1, cache=False)) as context:
        gated, line = walkthroughs_for(context, [example(k, "square") for k in ("gated", "zip")])
    assert gated.solution != line.solution


def test_no_lesson_gives_away_one_of_the_books_own_puzzles():
    with open_context(Run(jobs=1, cache=False)) as context:
        taught = lessons_for(context, solved("numbrix", "medium"))
        own = replace(taught[0], hints=())
        others = lessons_for(context, [*solved("numbrix", "medium"), own])
    assert own.id not in {each.id for each in others}
