from puzzlebook._kinds.registry import solver_of
from puzzlebook._runtime.context import Run
from tests.support.hints import with_hints
from tests.support.specs import GATED, ZIP, ids, load_book, parse_spec, spec_text

MEDIUM = ZIP | {"level": "medium"}


def book_of(*sections, **keys):
    plan = parse_spec(spec_text(*sections, **keys))
    return load_book(plan, plan.layouts, run=Run(jobs=1, cache=False))


def test_each_kind_has_an_example_that_gives_no_puzzle_away():
    book = book_of(GATED, ZIP, ZIP | {"size": 4})
    assert [example.kind for example in book.examples] == ["gated", "zip"]
    assert not set(ids([*book.examples, *book.watermarks])) & set(ids(book.puzzles))


def test_a_book_without_hints_has_walkthroughs_and_the_few_ideas_that_it_needs():
    book = book_of(MEDIUM, GATED)
    assert [each.kind for each in book.walkthroughs] == ["zip", "gated"]
    assert not set(ids(book.walkthroughs)) & set(ids(book.puzzles))
    used = {
        step.rule for p in book.puzzles for step in solver_of(p).steps(p) if step.level != "easy"
    }
    taught = [lesson.hints[0].rule for lesson in book.lessons]
    assert taught and set(taught) <= used and len(set(taught)) == len(taught)
    assert not any(puzzle.hints for puzzle in book.puzzles)


def test_worksheets_have_walkthroughs_only_with_hints():
    assert book_of(MEDIUM, layouts="a4-worksheet").walkthroughs == ()
    book = book_of(MEDIUM, layouts="a4-worksheet", hints=True)
    assert book.walkthroughs
    assert all(puzzle.hints == with_hints(puzzle).hints for puzzle in book.puzzles)
