"""Which pages a book has, and what they say."""

import re
from dataclasses import replace

import pytest

from puzzlebook._layout.boxes import Diagram, Link, QrCode, Text
from puzzlebook._layout.covers.pages import wrap_cover
from puzzlebook._layout.documents import lay_out
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._layout.settings.printer import PageLimit
from puzzlebook._model.prose import Prose
from puzzlebook._model.values import MM
from puzzlebook._puzzle.board import Board
from puzzlebook.errors import BuildError, InputError
from tests.support.pages import (
    TABLET,
    EvenMetrics,
    book,
    boxes_of,
    fonts,
    layout,
    pages,
    pages_of,
    snake,
    snakes,
    words,
)


def where(laid, role):
    """The page on which each puzzle, by its number, is first shown in that role."""
    found = {}
    for number, page in enumerate(laid, 1):
        for diagram in boxes_of(page, Diagram) if page.role == role else ():
            found.setdefault(diagram.puzzle.number, number)
    return found


def counts(made, setting, role="puzzles"):
    """The puzzles on each page, in a book whose rules came in an earlier section."""
    made = replace(
        made, sections=(replace(made.sections[0], puzzles=made.puzzles[:1]), *made.sections)
    )
    return [len(boxes_of(page, Diagram)) for page in pages(made, setting) if page.role == role][1:]


def roles(laid):
    return list(dict.fromkeys(page.role for page in laid))


def test_a_book_has_its_parts_in_order():
    order = ["cover", "contents", "lessons", "opener", "puzzles", "hints", "solutions"]
    assert roles(pages(book(), layout(TABLET, hints=True))) == order
    assert roles(pages(book(), layout(TABLET, solutions="none"))) == order[:5]


@pytest.mark.parametrize(
    ("name", "solutions", "endings"),
    [
        ("a4", "back", [""]),
        ("a4", "separate", ["", "-solutions"]),
        ("a4-worksheet", "back", ["", "-solutions"]),
        ("a4-worksheet", "none", [""]),
        ("kdp-6x9", "separate", ["", "-solutions", "-cover"]),
    ],
)
def test_files(name, solutions, endings):
    assert list(lay_out(book(), layout(name, solutions=solutions), EvenMetrics(), {})) == endings


@pytest.mark.parametrize("per_page", [None, 2])
def test_on_a_tablet_puzzle_hint_solution_and_contents_lead_to_each_other(per_page):
    made = book({kind: snakes(4, kind) for kind in ("zip", "hidato", "numberlink")})
    laid = pages(made, layout("remarkable-2", hints=True, per_page=per_page))
    targets = {n: {link.page for link in boxes_of(page, Link)} for n, page in enumerate(laid, 1)}
    puzzles, solutions = (where(laid, role) for role in ("puzzles", "solutions"))
    hinted = [(n, re.search(r"Hints for (\d+)", words(page))) for n, page in enumerate(laid, 1)]
    hints = dict(sorted({int(found[1]): n for n, found in reversed(hinted) if found}.items()))
    assert (
        list(puzzles)
        == list(hints)
        == list(solutions)
        == [puzzle.number for puzzle in made.puzzles]
    )
    for n, page in puzzles.items():
        assert page in targets[2]
        assert {2, hints[n], solutions[n]} <= targets[page]
        last = hints[n]
        while solutions[n] not in targets[last]:
            assert {2, page, last + 1} <= targets[last]
            last += 1
        assert {2, page} <= targets[last]
        assert {2, page} <= targets[solutions[n]]
        assert n == len(puzzles) or puzzles[n + 1] in targets[solutions[n]]


def test_separate_solutions_leave_no_link_or_page_reference_behind():
    for name in (TABLET, "a4"):
        laid = pages(book(), layout(name, solutions="separate"))
        assert not any("Solution" in words(page) for page in laid)


def test_bookmarks_follow_sections():
    laid = pages(book({"A": snakes(3), "B": snakes(3, "hidato")}), layout("a4"))
    marks = [tuple(mark) for page in laid for mark in page.bookmarks]
    chapters = [
        "Contents",
        "How to solve",
        "Line",
        "Hidoku",
        "A",
        "Line",
        "B",
        "Hidoku",
        "Solutions",
        "A",
        "B",
    ]
    assert marks == list(zip(chapters, [0, 0, 1, 1, 0, 1, 0, 1, 0, 1, 1], strict=True))


def test_a_page_holds_as_many_puzzles_as_suit_it():
    by_size = [counts(book({"A": snakes(12, size=n)}), layout("a4"))[0] for n in (5, 8, 11, 16)]
    assert by_size == [6, 4, 2, 1]
    bound = [
        counts(book({"A": snakes(12, size=5)}), layout(n))[0] for n in ("kdp-6x9", "kdp-8.5x11")
    ]
    assert bound == [2, 4]
    assert counts(book({"A": snakes(12, size=5)}), layout("a4", min_cell=25 * MM))[0] == 1
    assert counts(book({"A": snakes(7, size=5)}), layout("a4", per_page=3)) == [3, 3, 1]


def test_only_a_sections_last_page_has_room_to_spare_and_no_more_than_it_must():
    assert counts(book({"A": snakes(13, size=5)}), layout("a4")) == [6, 6, 1]
    assert counts(book({"A": snakes(8, size=5)}), layout("a4")) == [4, 4]


def test_a_lone_board_is_centred_and_as_wide_as_the_page_allows():
    setting = layout(TABLET)
    page = next(page for page in pages(book(), setting) if page.role == "puzzles")
    (board,) = boxes_of(page, Diagram)
    assert board.frame.middle[0] == pytest.approx(setting.trim[0] / 2)
    assert board.frame.width == pytest.approx(setting.trim[0] - 2 * setting.margin)


def test_solutions_give_the_id_and_only_a_proved_count():
    some = [
        snake(),
        snake(serial=1, solution_count=7),
        snake(serial=2, solution_count=3, count_exact=False),
    ]
    text = words(pages(book({"A": some}), layout("a4", ids=True))[-1])
    assert all(puzzle.id in text for puzzle in some)
    assert re.findall(r"one of [a-z ]*\d+", text) == ["one of 7", "one of at least 3"]


@pytest.mark.parametrize(
    ("puzzle", "said", "unsaid"),
    [
        (snake("hidato", 4), "1 to 16", "wall"),
        (snake("hidato", 4, grid="hex"), "side", "corner"),
        (snake("numberlink", 4, fill=False), "may stay empty", "every cell"),
        (snake(board=Board(7, 7, walls=frozenset({((0, 0), (1, 0))}))), "wall", "diamond"),
        (snake(links=frozenset({((0, 0), (0, 1))})), "diamond", "wall"),
    ],
)
def test_the_rule_under_a_puzzle_is_its_own(puzzle, said, unsaid):
    text = words(
        next(p for p in pages(book({"A": [puzzle]}), layout(TABLET)) if p.role == "puzzles")
    )
    assert said in text
    assert unsaid not in text


def test_each_puzzle_has_a_code_for_its_own_address():
    laid = pages(book(web_url="https://example.org/b/#old"), layout("a4"))
    urls = [code.url for page in laid for code in boxes_of(page, QrCode)]
    assert urls == [f"https://example.org/b/#{puzzle.id}" for puzzle in book().puzzles]


@pytest.mark.parametrize("name", ["kdp-6x9", "lulu-6x9"])
@pytest.mark.parametrize("extra", range(4))
def test_a_paperback_is_bound_as_a_book(name, extra):
    made = book({"A": snakes(21 + extra), "B": snakes(22 + 2 * extra, "hidato")})
    laid = pages(made, layout(name, hints=extra > 1))
    assert [page.role for page in laid[:3]] == ["title", "copyright", "contents"]
    assert len(laid) % 2 == 0
    assert [n % 2 for n, page in enumerate(laid, 1) if page.role == "opener"] == [1, 1]
    solutions = where(laid, "solutions")
    for number, page in where(laid, "puzzles").items():
        assert page // 2 != solutions[number] // 2
        assert f"Solution p. {solutions[number]}" in words(laid[page - 1])
        assert str(page) in [text.text for text in boxes_of(laid[page - 1], Text)]


def test_the_gutter_follows_the_final_page_count():
    setting = layout("lulu-6x9", per_page=1)
    laid = pages(book({"A": snakes(150, size=10)}, walkthroughs=()), setting)
    (board,) = boxes_of(laid[6], Diagram)
    assert board.frame.x == pytest.approx(setting.margins(7, 151).left)


def length(total, setting):
    return lay_out(book({"A": snakes(total)}), setting, EvenMetrics(), {})[""].count


def test_a_short_paperback_spreads_out_before_it_fails():
    assert length(16, layout("kdp-8.5x11")) >= 24


@pytest.mark.parametrize(("total", "verb", "way"), [(3, "add", 1), (100, "remove", -1)])
def test_a_book_of_the_wrong_length_says_exactly_how_many_puzzles_would_mend_it(total, verb, way):
    printer = layout("kdp-6x9").printer.model_copy(
        update={"max_pages": (PageLimit(paper="white", pages=60),)}
    )
    setting = layout("kdp-6x9", printer=printer)
    with pytest.raises(BuildError, match=rf"KDP .*: {verb} (\d+) puzzles") as error:
        length(total, setting)
    change = int(re.search(rf"{verb} (\d+)", str(error.value))[1])
    assert 24 <= length(total + way * change, setting) <= 60
    with pytest.raises(BuildError, match=f"{verb} 1 puzzle "):
        length(total + way * (change - 1), setting)


@pytest.mark.parametrize(
    ("name", "paper", "first"),
    [("kdp-6x9", "cream", 80), ("kdp-6x9", "white", 86), ("lulu-6x9", "white", 116)],
)
def test_a_spine_has_text_as_soon_as_the_printer_allows_and_it_fits(name, paper, first):
    job = Paging(book(title="ONE LINE"), layout(name, paper=paper), fonts())
    for total in (first - 2, first):
        lettered = any(text.downward for text in boxes_of(wrap_cover(job, total), Text))
        assert lettered == (total == first)


def test_the_back_cover_shows_a_full_board_and_its_rule():
    ragged = snake("gated", clues={(0, 0): 1}, board=Board(7, 7, holes=frozenset({(1, 1)})))
    made = book({"A": [ragged], "B": snakes(30, "numbrix")})
    (cover,) = pages(made, layout("kdp-6x9"), "-cover")
    assert [d.puzzle.kind for d in boxes_of(cover, Diagram) if d.view == "puzzle"] == ["numbrix"]
    assert "1 to 49" in words(cover)


@pytest.mark.parametrize("total", range(1, 5))
def test_a_booklet_of_any_length_ends_with_its_blurb(total):
    laid = pages(
        book({"A": snakes(total)}, blurb=Prose("Try it.")), layout("a4-booklet", per_page=1)
    )
    assert len(laid) % 4 == 0
    assert "Try it." in words(laid[-1])


def test_a_blurb_is_never_cut_short():
    with pytest.raises(InputError, match="does not fit"):
        pages(book(blurb=Prose("Word " * 5000)), layout("kdp-6x9"), "-cover")


def test_too_many_solutions_to_a_page_names_the_most():
    with pytest.raises(InputError, match=r"set `solutions_per_page` to \d+ or less"):
        pages(book(), layout(TABLET, solutions_per_page=20))


def test_ragged_boards_on_a_page_share_a_cell_size_and_their_captions_a_column():
    some = [
        snake("gated", *size, clues={(0, 0): 1}, board=Board(*size, holes=frozenset({(1, 1)})))
        for size in ((10, 7), (7, 10))
    ]
    page = pages_of("puzzles", book({"A": some}), layout("kdp-6x9", per_page=2))[0]
    assert len({board.cell for board in boxes_of(page, Diagram) if board.puzzle.number}) == 1
    first, second = (
        text.x
        for text in boxes_of(page, Text)
        if text.text in ("1", "2") and text.weight == "heavy"
    )
    assert first == second
