"""Every puzzle's page has its own rule, in every style."""

import re
from dataclasses import replace

import pytest
from bidi import get_display

from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._layout.boxes import Diagram, Link
from puzzlebook._model.prose import Prose
from puzzlebook._phrases import LANGUAGES
from puzzlebook._puzzle.board import Board, edge
from tests.support.pages import TABLET, book, boxes_of, layout, pages, snake, snakes, words

LAYOUTS = [
    *map(layout, ("a4", "kdp-6x9", "a4-worksheet", "whiteboard", TABLET)),
    layout("remarkable-2", per_page=2),
]
everywhere = pytest.mark.parametrize("setting", LAYOUTS, ids=lambda setting: setting.name)
DOUBLES = tuple(str(2**n) for n in range(9))
SUMS = ("1", "2", "3", "5", "8", "13", "21", "34", "55")
LOOSE = "Cells may stay empty."


def shown(made, setting):
    """Each page's words, with the book's puzzles that it sets."""
    for page in pages(made, setting):
        boards = [box.puzzle for box in boxes_of(page, Diagram) if box.view == "puzzle"]
        yield words(page), [puzzle for puzzle in boards if puzzle.number]


@everywhere
def test_a_listed_order_is_whole_on_its_puzzles_page(setting):
    long = tuple(a + b for a in "ABCDEF" for b in "zyxwvu")
    mix = [snake("numbrix", 3, labels=labels) for labels in (DOUBLES, SUMS, DOUBLES)]
    again = snakes(2, "numbrix", 6, labels=long)
    made = book({"Mix": mix, "Long": again, "Again": again})
    last = replace(made.sections[-1], intro=Prose("Once more."))
    seen = 0
    for text, puzzles in shown(replace(made, sections=(*made.sections[:-1], last)), setting):
        seen += len(puzzles)
        assert all(", ".join(puzzle.labels) in text for puzzle in puzzles)
    assert seen == 7


@everywhere
def test_only_a_puzzle_that_may_leave_cells_empty_says_so(setting):
    full, loose = snake("numberlink", 4), snake("numberlink", 4, fill=False)
    for text, puzzles in shown(book({"Mix": [full, loose, full], "Loose": [loose]}), setting):
        own = text.count(LOOSE) + text.count("and cells may stay empty")
        teaches_loose = "Loose" in text and "How to play" in text
        assert bool(own) == (teaches_loose or any(not puzzle.fill for puzzle in puzzles))
        if any(puzzle.fill for puzzle in puzzles):
            assert "and cells may stay empty" not in text
            assert text.count(LOOSE) == sum(not puzzle.fill for puzzle in puzzles)
        assert "When you are done, every cell is used" not in text


WALLED = Board(4, 4, walls=frozenset({edge((0, 0), (1, 0))}))
SPECIAL = {
    "Some puzzles have more than one solution": ("gated", {"solution_count": 3}),
    "Never cross a thick wall": ("zip", {"board": WALLED}),
    "joined by a diamond": ("hidato", {"links": frozenset({edge((0, 0), (0, 1))})}),
    "Where a board has small boxes": ("zip", {"message": "A", "letters": ((0, 1, "A"),)}),
    LOOSE: ("numberlink", {"fill": False}),
}


def full_rules(made, setting):
    """The words of each page that says how to play, and those that each section is led to."""
    laid = pages(replace(made, walkthroughs=()), setting)
    taught = {n: words(page) for n, page in enumerate(laid, 1) if "How to play" in words(page)}
    links = (boxes_of(page, Link) for page in laid if page.role == "puzzles")
    led_to = [taught[link.page] for some in links for link in some if link.page in taught]
    return list(taught.values()), led_to


@pytest.mark.parametrize("name", ["remarkable-2", "kdp-6x9", "a4"])
@pytest.mark.parametrize("sentence", SPECIAL)
def test_a_sections_rules_say_nothing_that_only_a_later_one_needs(name, sentence):
    kind, fields = SPECIAL[sentence]
    plain, special = [snake(kind, 4)], [snake(kind, 4, **fields)]
    made = book({"A": plain, "B": special, "C": plain, "D": special})
    printed, led_to = full_rules(made, layout(name))
    assert [sentence in text for text in printed] == [False, True]
    if name == "remarkable-2":
        assert [sentence in text for text in led_to] == [False, True, False, True]


def test_a_later_section_is_not_led_to_a_claim_that_is_false_of_it():
    made = book({"A": [snake(solution_count=3)], "B": [snake()]})
    _, led_to = full_rules(made, layout("remarkable-2"))
    assert ["more than one solution" in text for text in led_to] == [True, False]


def test_rules_are_not_repeated_for_a_section_that_only_lacks_walls():
    made = book({"A": [snake("zip", 4, board=WALLED)], "B": [snake("zip", 4)]})
    assert len(full_rules(made, layout("a4"))[0]) == 1


def with_examples(made, setting):
    """The words of each page that has a worked example, and that example."""
    laid = pages(replace(made, walkthroughs=()), setting)
    boards = ((page, d) for page in laid for d in boxes_of(page, Diagram))
    return [(words(p), d.puzzle) for p, d in boards if d.view == "solution" and not d.puzzle.number]


TEACHING = [layout("remarkable-2"), layout("a4"), layout("a4-worksheet", example=True)]


@pytest.mark.parametrize("audience", ["adults", "children"])
@pytest.mark.parametrize("setting", TEACHING, ids=lambda setting: setting.name)
def test_a_wall_in_an_example_is_explained_beside_it(setting, audience):
    walled = snake("zip", 4, board=WALLED)
    sections = {"A": [snake("zip", 4)], "B": [walled]}
    found = with_examples(book(sections, examples=(walled,), audience=audience), setting)
    assert found and all("Never cross a thick wall" in text for text, _ in found)


@pytest.mark.parametrize("setting", TEACHING, ids=lambda setting: setting.name)
def test_an_example_starts_at_the_picture_that_its_rule_names(setting):
    mouse, bee = (snake("zip", 4, pictures=(start, "cheese")) for start in ("mouse", "bee"))
    found = with_examples(book({"A": [mouse], "B": [bee]}, examples=(mouse,)), setting)
    assert [example.pictures[0] for _, example in found] == ["mouse", "bee"]
    assert all(f"Start at the {example.pictures[0]}" in text for text, example in found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rule_for_both_ways_of_filling_claims_neither(language):
    kind, phrases = kind_named("numberlink"), shipped_phrases(language)
    both = [snake("numberlink", 4), snake("numberlink", 4, fill=False)]
    for rule in (kind.short_rule(both, phrases), kind.full_rule(both, phrases)):
        assert phrases["how-to.no-fill"] in rule
        assert phrases["how-to.numberlink"] not in rule and phrases["rules.no-fill"] not in rule


def test_a_sheet_asks_for_a_message_only_where_there_is_one():
    secret = snake(message="HI", letters=((0, 3, "H"), (2, 3, "I")))
    for puzzles, asks in (([secret, secret], True), ([secret, snake()], False)):
        text = words(pages(book({"A": puzzles}), layout("a4-worksheet"))[0])
        assert ("Then write down" in text, "Where a board has" in text) == (asks, not asks)


def test_latin_labels_are_listed_in_an_arabic_rules_direction():
    made = book({"A": [snake("numbrix", 2, labels=("Do", "Re", "Mi", "Fa"))]}, language="ar")
    phrase = kind_named("numbrix").own_rule(made.puzzles[0], made.phrases)
    assert re.findall("[A-Z][a-z]", get_display(phrase)) == ["Fa", "Mi", "Re", "Do"]
