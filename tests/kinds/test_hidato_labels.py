from dataclasses import replace

import pytest
from pydantic import ValidationError

from puzzlebook._kinds.generator import Recipe, RecipeError
from puzzlebook._kinds.hidato.labels import NumberedOptions, what_to_count
from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._teach.migration import current_phrases

ENGLISH = shipped_phrases("en")


def recipe(kind="numbrix", rows=4, cols=4, level="easy", **keys):
    options = NumberedOptions(**keys)
    return Recipe(kind=kind, rows=rows, cols=cols, level=level, effort="quick", options=options)


def made(wanted, tries=30):
    return list(filter(None, (wanted.generate("t", n) for n in range(tries))))


@pytest.mark.parametrize(
    "keys, labels, sentence",
    [
        ({"count_by": 5}, "5|10|15|20", "Count in steps of 5: 5, 10, 15, …"),
        ({"count_by": 0.1}, "0.1|0.2|0.3|0.4", "Count in steps of 0.1: 0.1, 0.2, 0.3, …"),
        ({"count_by": "0,5"}, "0,5|1|1,5|2", "Count in steps of 0,5: 0,5; 1; 1,5; …"),
        ({"count_by": "¾"}, "3/4|1 1/2|2 1/4|3", "Count in steps of 3/4: 3/4, 1 1/2, 2 1/4, …"),
        ({"count_by": {"start": 98}}, "98|99|100|101", "Count in steps of 1: 98, 99, 100, …"),
        (
            {"count_by": {"start": "1/3", "step": "−2/3"}},
            "1/3|-1/3|-1|-1 2/3",
            "Count back in steps of 2/3: 1/3, −1/3, −1, …",
        ),
        ({"labels": "A-Z"}, "A|B|C|D", "Follow the alphabet: A, B, C, …"),
        ({"labels": "z-a"}, "z|y|x|w", "Follow this order: z, y, x, w."),
        ({"labels": [1, 4, 9, 16, 25]}, "1|4|9|16", "Follow this order: 1, 4, 9, 16."),
        ({"labels": "do, re, mi, fa"}, "do|re|mi|fa", "Follow this order: do, re, mi, fa."),
    ],
)
def test_labels_are_exact_and_the_rule_says_what_to_count(keys, labels, sentence):
    found = NumberedOptions(**keys).labels_for(4)
    assert found == tuple(labels.split("|"))
    assert what_to_count(found, ENGLISH) == sentence.replace("/", "\N{FRACTION SLASH}")


@pytest.mark.parametrize(
    "keys, cause",
    [
        ({"count_by": 0}, "step of 0"),
        ({"count_by": "1/0"}, "should be a number"),
        ({"count_by": "five"}, "should be a number"),
        ({"count_by": "1,000"}, "write 1000"),
        ({"count_by": {"begin": 1}}, "should be a step"),
        ({"labels": "Monday"}, "should be A-Z"),
        ({"labels": ["a", "b", "a"]}, "twice"),
        ({"labels": ["a", " "]}, "empty"),
        ({"labels": ["a" * 21]}, "20 characters"),
    ],
)
def test_bad_values_are_refused_with_their_cause(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        NumberedOptions(**keys)


@pytest.mark.parametrize(
    "keys, cause",
    [
        ({"labels": "A-J"}, "there are 10, and the board has 16"),
        ({"labels": "A-Z", "count_by": 2}, "together"),
        ({"givens": 0.99}, "93% or less"),
    ],
)
def test_what_the_board_cannot_have_is_refused_before_generating(keys, cause):
    with pytest.raises(RecipeError, match=cause):
        recipe(**keys).generator.checked(recipe(**keys))


def test_labels_change_the_print_and_not_the_puzzle():
    counting = recipe(count_by={"start": 5, "step": -5})
    (plain,), (same,) = made(recipe(), 1), made(counting, 1)
    labelled = counting.generator.finish(same, counting.options, 0)
    assert replace(labelled, labels=()) == plain
    kind = kind_named("numbrix")
    marks = kind.clue_marks(labelled, ENGLISH) + kind.answer_marks(labelled, plain.solution)[1:]
    texts = {mark.cell: mark.text for mark in marks}
    assert [texts[cell] for cell in plain.solution[0][:3]] == ["5", "0", "−5"]
    assert kind.short_rule([labelled], ENGLISH).startswith("Count back in steps of 5: 5, 0, −5")


@pytest.mark.parametrize("kind", ["hidato", "numbrix"])
@pytest.mark.parametrize("rows, cols, givens", [(3, 2, 0), (2, 5, 0), (2, 5, 0.7), (5, 5, 0.6)])
def test_beginners_boards_are_unique_and_leave_something_to_do(kind, rows, cols, givens):
    puzzles = made(kind_named(kind).generator.checked(recipe(kind, rows, cols, givens=givens)))
    assert len({puzzle.id for puzzle in puzzles}) >= 4
    for puzzle in puzzles:
        assert givens * rows * cols <= len(puzzle.clues) < rows * cols
        assert len(kind_named(kind).solver.count(puzzle, 2).solutions) == 1


def test_givens_keep_a_level_above_easy():
    puzzles = made(recipe("hidato", 6, 6, "medium", givens=0.5), 6)
    assert puzzles and all(len(puzzle.clues) >= 18 for puzzle in puzzles)
    assert {kind_named("hidato").solver.grade(puzzle).level for puzzle in puzzles} == {"medium"}


def test_a_short_rule_warns_of_diagonals_only_where_there_are_none():
    (numbrix,), (hidato,) = made(recipe(), 1), made(recipe("hidato"), 1)
    assert kind_named("numbrix").short_rule([numbrix], ENGLISH).endswith("No diagonal steps.")
    assert "diagonal" not in kind_named("hidato").short_rule([hidato], ENGLISH)


def test_a_reworded_rule_also_serves_boards_of_several_sizes():
    puzzles = made(recipe(), 1) + made(recipe(rows=5, cols=5), 1)
    swedish = {**ENGLISH, **current_phrases({"kind.numbrix.rule": "Skriv 1 till {last}."})}
    assert kind_named("numbrix").short_rule(puzzles, swedish) == "Skriv 1 till 16/25."
    swedish = {**ENGLISH, "how-to.numbrix": "Sluta på {last}."}
    assert kind_named("numbrix").full_rule(puzzles, swedish) == "Sluta på 16/25."


def test_a_list_is_given_whole_however_long():
    labels = tuple(str(n * n) for n in range(1, 101))
    assert what_to_count(labels, ENGLISH) == f"Follow this order: {', '.join(labels)}."


@pytest.mark.parametrize(
    "language, count, whole",
    [("en", 25, False), ("es", 12, False), ("es", 16, True), ("it", 12, True), ("ar", 6, True)],
)
def test_letters_are_spelt_out_where_the_readers_alphabet_differs(language, count, whole):
    labels = NumberedOptions(labels="A-Z").labels_for(count)
    assert ("…" not in what_to_count(labels, shipped_phrases(language))) == whole
