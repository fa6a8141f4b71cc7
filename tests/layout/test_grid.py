"""The steady grid, turned boards, openers and the author's own pages."""

from dataclasses import replace

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._layout.boxes import Diagram, Link, Panel, Text
from puzzlebook._model.prose import Prose
from puzzlebook._model.values import MM
from puzzlebook._puzzle.board import Board
from tests.support.pages import (
    TABLET,
    book,
    boxes_of,
    layout,
    pages,
    pages_of,
    snake,
    snakes,
    words,
)

STYLES = [TABLET, "a4", "a4-worksheet", "kdp-6x9", "whiteboard"]


def boards(laid):
    return [board for page in laid for board in boxes_of(page, Diagram)]


def ragged(rows, cols):
    board = Board(rows, cols, holes=frozenset({(1, 1)}))
    return snake("gated", rows, cols, clues={(0, 0): 1}, board=board, upright=True)


def with_intro(made, text):
    first, *rest = made.sections
    return replace(made, sections=(replace(first, intro=Prose(text, markdown=True)), *rest))


@pytest.mark.parametrize("name", STYLES)
def test_in_a_section_one_size_has_one_cell_and_irregular_boards_share_one(name):
    regular = [snake(("zip", "hidato")[n % 2], (5, 5, 5, 9, 7)[n % 5]) for n in range(17)]
    made = book({"A": regular + [ragged(6 + n % 4, 10 - n % 3) for n in range(9)]})
    cells = {}
    for shown in boards(pages_of("puzzles", made, layout(name))):
        board = shown.puzzle.board
        if shown.view == "puzzle" and shown.puzzle.number:
            cells.setdefault("ragged" if board.holes else board.rows, set()).add(shown.cell)
    assert {size: len(widths) for size, widths in cells.items()} == {5: 1, 7: 1, 9: 1, "ragged": 1}


@pytest.mark.parametrize("name", [TABLET, "remarkable-2", "kdp-6x9"])
def test_numbers_stand_in_the_same_places_on_every_page(name):
    made = book({"A": [snake("zip", 6 + n % 3, 6 + n % 2) for n in range(24)]})
    places = {
        tuple(round(t.y, 1) for t in boxes_of(page, Text) if t.weight == "heavy")
        for page in pages_of("puzzles", made, layout(name))
    }
    assert len(places) == 1


def test_one_large_board_does_not_give_every_small_one_a_page():
    made = book({"A": snakes(1), "B": [*snakes(12, size=5), snake(rows=20), *snakes(6, size=5)]})
    laid = pages_of("puzzles", made, layout("a4"))[1:]
    assert [len(boxes_of(page, Diagram)) for page in laid] == [6, 6, 1, 6]


def test_max_cell_limits_and_raises_the_cell():
    made = book({"A": [snake("numbrix", 2, 3)]})
    for limit, cell in ((None, 32), (10, 10), (45, 45)):
        setting = layout("a4-worksheet", max_cell=limit and limit * MM)
        assert boards(pages(made, setting))[0].cell == pytest.approx(cell * MM)


def test_a_tablet_turns_a_wide_board_with_its_hints_and_solution():
    wide = snake("zip", 5, 9, letters=((0, 1, "A"),), message="A")
    made = book({"A": [wide]})
    laid = pages(made, layout(TABLET, hints=True))
    shown = [d.puzzle for d in boards(laid) if d.puzzle.number == 1]
    assert {
        page.role for page in laid if any(d.puzzle.number for d in boxes_of(page, Diagram))
    } == {"puzzles", "solutions"}
    for puzzle in shown:
        assert (puzzle.board.rows, puzzle.board.cols, puzzle.id) == (9, 5, wide.id)
        assert puzzle.solution[0][:2] == ((0, 4), (1, 4))
        assert puzzle.hints[0].conclusion.on == (((0, 4), (1, 4)),)
        assert broken_constraint(puzzle, puzzle.solution) is None
    letters = {(d.view == "hint", d.puzzle.letters) for d in boards(laid) if d.puzzle.number == 1}
    assert letters == {(False, ((1, 4, "A"),))}
    assert made.puzzles[0].board.rows == 5


@pytest.mark.parametrize(
    ("name", "puzzle"),
    [
        (TABLET, snake("zip", 5, 9, upright=True)),
        (TABLET, snake("zip", 5, 9, grid="hex")),
        ("remarkable-paper-pro", snake("zip", 3, 4)),
        ("a4", snake("zip", 5, 9)),
    ],
)
def test_what_is_never_turned(name, puzzle):
    shown = boards(pages_of("puzzles", book({"A": [puzzle]}), layout(name)))
    assert shown[-1].puzzle.board == puzzle.board


def test_a_tall_board_covers_half_of_the_moves_page():
    setting = layout(TABLET, hints=True)
    for kind in ("gated", "zip", "hidato", "numberlink"):
        (board,) = boards(pages_of("puzzles", book({"A": [snake(kind, 9, 7)]}), setting))
        assert board.frame.width * board.frame.height >= setting.trim[0] * setting.trim[1] / 2


def test_on_a_tablet_a_solution_has_its_own_page_and_its_puzzles_place():
    laid = pages(book(), layout(TABLET))
    puzzles, solutions = (
        [[d.frame for d in boxes_of(page, Diagram)] for page in laid if page.role == role]
        for role in ("puzzles", "solutions")
    )
    assert puzzles == solutions


@pytest.mark.parametrize("name", [TABLET, "a4", "kdp-6x9"])
def test_rules_are_printed_once_where_the_kind_first_appears_under_its_name(name):
    made = book({"First": snakes(9), "Second": [*snakes(9), *snakes(9, "hidato")]}, walkthroughs=())
    laid = pages(made, layout(name))
    marks = [mark.title for page in laid for mark in page.bookmarks]
    assert marks[:5] == ["Contents", "First", "Line", "Second", "Hidoku"]
    assert [
        d.puzzle.kind for d in boards(laid) if d.view == "solution" and not d.puzzle.number
    ] == ["zip", "hidato"]
    rules = next(n for n, p in enumerate(laid, 1) if "Hidoku" in [m.title for m in p.bookmarks])
    last = [page for page in laid if page.role == "puzzles"][-1]
    assert f"Rules p. {rules}" in words(last) or rules in [k.page for k in boxes_of(last, Link)]


@pytest.mark.parametrize("name", STYLES)
def test_ids_and_levels_are_printed_as_the_layout_says(name):
    made = book({"A": snakes(1)})
    laid = (pages_of("puzzles", made, layout(name, ids=i, show_level=not i)) for i in (False, True))
    plain, other = (words(page) for (page,) in laid)
    assert (made.puzzles[0].id in plain, "Easy" in plain) == (False, True)
    assert (made.puzzles[0].id in other, "Easy" in other) == (True, False)


@pytest.mark.parametrize("name", STYLES)
def test_a_board_with_several_solutions_says_so(name):
    made = book({"A": [snake()], "B": [snake(solution_count=3)]})
    said = ["More than one" in words(page) for page in pages_of("puzzles", made, layout(name))]
    assert said == [False, True]


@pytest.mark.parametrize("name", STYLES)
def test_a_message_has_a_blank_for_each_letter_and_is_printed_only_with_the_solution(name):
    made, setting = book({"A": [snake(message="HAPPY DAYS")]}), layout(name, solutions="separate")
    setting = setting.model_copy(update={"solutions": "separate"})
    (page,) = pages_of("puzzles", made, setting)
    blanks = [p for p in boxes_of(page, Panel) if not p.frame.height and p.frame.width < 30]
    assert len(blanks) == 9
    assert "HAPPY" not in " ".join(map(words, pages(made, setting)))
    assert "HAPPY DAYS" in " ".join(map(words, pages(made, setting, "-solutions")))


@pytest.mark.parametrize("name", STYLES)
def test_names_and_intros_are_printed(name):
    made = with_intro(book({"A": [snake(name="Jingle Bell")]}), "Start *here*.")
    assert "Jingle Bell" in words(pages_of("puzzles", made, layout(name))[0])
    assert (
        sum("here" in words(page).replace("There", "") for page in pages(made, layout(name))) == 1
    )


def test_the_contents_list_names_only_where_all_puzzles_have_one():
    named = [snake(name="Bell"), snake(name="Star")]
    for some, listed in ((named, True), ([*named, snake()], False)):
        assert ("Star" in words(pages_of("contents", book({"A": some}), layout("a4"))[0])) == listed


@pytest.mark.parametrize("name", [TABLET, "a4-booklet", "kdp-6x9"])
def test_contents_that_run_on_have_a_heading_on_each_page(name):
    made = book({f"Part {n}": snakes(1, size=4) for n in range(25)})
    laid = pages_of("contents", made, layout(name))
    assert len(laid) > 1
    assert all(
        any(t.text == "Contents" and t.weight == "title" for t in boxes_of(p, Text)) for p in laid
    )


def test_markdown_pages_are_part_of_the_book():
    front = Prose("# Welcome\n\n" + "Some words for the reader. " * 300, markdown=True)
    back = Prose("# Thanks\n\nTo all.", markdown=True)
    laid = pages(book(front_pages=(front,), back_pages=(back,)), layout("kdp-6x9"))
    starts = {m.title: n for n, page in enumerate(laid, 1) for m in page.bookmarks}
    assert starts["Contents"] < starts["Welcome"] < starts["Solutions"] < starts["Thanks"]
    for title in ("Welcome", "Thanks"):
        assert starts[title] % 2 == 1
        assert f"{title} {starts[title]}" in words(laid[starts["Contents"] - 1])
    second, third = laid[starts["Welcome"] : starts["Welcome"] + 2]
    assert words(second).endswith(f"{starts['Welcome'] + 1} One Line")
    assert words(third).endswith(f"{starts['Welcome'] + 2} Welcome")


def test_wide_and_tall_boards_get_grids_of_their_own_where_no_one_grid_holds_both():
    made = book({"A": snakes(1), "B": [snake("zip", 5, 25)] * 2 + [snake("zip", 25, 5)] * 2})
    laid = pages_of("puzzles", made, layout("a4", per_page=2))
    assert [len(boxes_of(page, Diagram)) for page in laid[1:]] == [2, 2]


@pytest.mark.parametrize("name", ["a4", "letter", "a4-booklet", "kdp-6x9", "kdp-8.5x11"])
def test_no_full_page_is_left_half_empty(name):
    shapes = [("numbrix", 9, 7), ("zip", 11, 8), ("hidato", 12, 9), ("zip", 6, 12), ("zip", 12, 12)]
    setting = layout(name)
    for shape in shapes:
        made = book({"A": snakes(1, shape[0], 4), "B": [snake(*shape)] * 7})
        foot = max(d.frame.bottom for d in boards(pages_of("puzzles", made, setting)[1:2]))
        assert foot > 0.68 * setting.trim[1], shape


def test_boards_of_nearly_one_size_all_take_one_slot():
    some = [snake("numbrix", 8 + n % 2, 6 + n % 2) for n in range(12)]
    laid = pages_of("puzzles", book({"A": snakes(1, "numbrix"), "B": some}), layout("letter"))
    assert [len(boxes_of(page, Diagram)) for page in laid[1:]] == [4, 4, 4]


def test_a_booklets_spare_pages_bring_its_dedication_to_the_right():
    made = book(
        {"A": snakes(3)}, dedication=Prose("For you"), blurb=Prose("Try it."), walkthroughs=()
    )
    roles = [page.role for page in pages(made, layout("a4-booklet", per_page=1))]
    assert roles[:5] == ["cover", "blank", "dedication", "blank", "contents"]
    assert (len(roles) % 4, roles[-1]) == (0, "back")


def test_one_larger_board_does_not_halve_a_paperbacks_puzzles_to_a_page():
    made = book({"A": [snake("zip", 6), snake("zip", 11), snake("hidato", 7), snake("zip", 6)]})
    assert [len(boxes_of(p, Diagram)) for p in pages_of("puzzles", made, layout("kdp-6x9"))] == [
        2,
        2,
    ]
