import pytest

from puzzlebook._build import extras
from puzzlebook._runtime.context import Run
from puzzlebook._teach.hints import rules_needed
from tests.support.hints import with_hints
from tests.support.specs import GATED, ZIP, ids, load_book, parse_spec, spec_text

MEDIUM = ZIP | {"level": "medium"}


def book_of(*sections, **keys):
    return load_book(parse_spec(spec_text(*sections, **keys)), run=Run(jobs=1, cache=False))


def test_each_kind_has_an_example_that_gives_no_puzzle_away():
    book = book_of(GATED, ZIP, ZIP | {"size": 4})
    assert [example.kind for example in book.examples] == ["gated", "zip"]
    assert not set(ids([*book.examples, *book.watermarks])) & set(ids(book.puzzles))
    assert book.lessons == ()


@pytest.mark.parametrize("is_rare", [False, True])
def test_every_rule_that_the_book_needs_is_taught_once(monkeypatch, is_rare):
    if is_rare:
        monkeypatch.setattr(extras, "lesson", lambda kind, rule: None)
    book = book_of(MEDIUM, GATED, hints=True)
    needed = set().union(*map(rules_needed, book.puzzles))
    assert sorted(lesson.hints[0].rule for lesson in book.lessons) == sorted(needed) != []
    assert all(puzzle.hints == with_hints(puzzle).hints for puzzle in book.puzzles)
