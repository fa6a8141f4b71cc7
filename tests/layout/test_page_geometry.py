"""On every page of every layout, nothing leaves its room and nothing overlaps."""

from dataclasses import replace
from itertools import combinations

import pytest

from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.boxes import Diagram, Link, QrCode, Rect, Text
from puzzlebook._layout.covers.pages import wrap_cover
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._model.prose import Prose
from puzzlebook._phrases import LANGUAGES
from tests.support.pages import (
    AWKWARD,
    LAYOUT_NAMES,
    TABLET,
    book,
    boxes_of,
    copies,
    fonts,
    layout,
    pages,
    snake,
    snakes,
)

LONG = "Donaudampfschifffahrtsgesellschaftskapitänsrätsel für sehr lange Winterabende, " * 2


def overlap(a, b):
    return (
        min(a.bottom, b.bottom) - max(a.y, b.y) > 0.1
        and min(a.right, b.right) - max(a.x, b.x) > 0.1
    )


def assert_tidy(made, setting):
    """Returns the pages of the last file."""
    for ending in ("", "-solutions") if setting.solutions == "separate" else ("",):
        laid = pages(made, setting, ending)
        for number, page in enumerate(laid, 1):
            where = f"{ending} page {number} ({page.role})"
            room = Rect(0, 0, *setting.page_size).less(*setting.margins(number, len(laid)))
            room = room.less(-0.5, -0.5, -0.5, -0.5)
            if page.role in ("cover", "back"):
                continue
            for box in page.boxes:
                frame = box.frame
                assert room.x <= frame.x <= frame.right <= room.right, (where, box)
                assert room.y <= frame.y <= frame.bottom <= room.bottom, (where, box)
            solid = [(box.frame, box) for box in boxes_of(page, Text | Diagram | QrCode)]
            clashes = [(a, b) for (f, a), (g, b) in combinations(solid, 2) if overlap(f, g)]
            assert not clashes, where
            for link in boxes_of(page, Link):
                assert min(link.frame.width, link.frame.height) >= 28, where
                assert link.frame.y >= 0.1 * setting.page_size[1], where
                assert not any(overlap(link.frame, d.frame) for d in boxes_of(page, Diagram)), where
            least_text = (setting.for_solutions() if ending else setting).min_text
            assert all(text.size >= least_text for text in boxes_of(page, Text)), where
            for diagram in boxes_of(page, Diagram) if page.role == "puzzles" else ():
                least = setting.least_cell(diagram.puzzle.kind) if diagram.puzzle.number else 0
                assert diagram.cell >= least - 0.01, where
    return laid


def awkward_book(language="de", **fields):
    sections = {
        LONG: [
            snake("zip", 3),
            snake("zip", 3, 8),
            snake("zip", 9, 3),
            snake("hidato", 7, grid="hex"),
        ],
        AWKWARD: snakes(7, "gated", 8, solution_count=20, count_exact=False),
        "N": snakes(13, "numberlink", 5, level="search"),
    }
    return book(sections, language=language, title=LONG, subtitle=LONG, author=AWKWARD, **fields)


@pytest.mark.parametrize("name", LAYOUT_NAMES)
def test_every_kind_with_names_messages_and_an_intro(name):
    rich = [
        snake(kind, 5, name="The Star of Bethlehem", message="MERRY AND BRIGHT") for kind in KINDS
    ]
    # One worksheet has no room for the rules of every kind.
    made = book({"A": rich[:6], "B": rich[6:] + snakes(3)})
    first = replace(made.sections[0], intro=Prose("Start *here*. " * 12, markdown=True))
    assert_tidy(replace(made, sections=(first, made.sections[1])), layout(name, example=True))


@pytest.mark.parametrize("name", LAYOUT_NAMES)
def test_long_titles_odd_boards_hints_and_codes(name):
    assert_tidy(awkward_book(web_url="https://example.org/book/"), layout(name, hints=True))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [TABLET, "letter-large-print"])
def test_languages_fit_the_tightest_pages_uncut(name, language):
    laid = assert_tidy(book(language=language), layout(name, hints=True))
    assert not [t for page in laid for t in boxes_of(page, Text) if "…" in t.text]


@pytest.mark.parametrize("toolbar", ["left", "right", "top", "bottom", "none"])
@pytest.mark.parametrize("name", [TABLET, "supernote-nomad"])
def test_any_edge_may_have_the_toolbar(name, toolbar):
    assert_tidy(book(), layout(name, hints=True, toolbar=toolbar))


@pytest.mark.parametrize("per_page", [1, 2, 3, 5, 6])
@pytest.mark.parametrize("name", ["remarkable-2", "a4", "a4-worksheet", "kdp-8.5x11"])
def test_set_numbers_to_a_page(name, per_page):
    setting = layout(name, hints=True, per_page=per_page, solutions_per_page=per_page + 1)
    assert_tidy(book({"A": snakes(61, size=4)}), setting)


@pytest.mark.parametrize("kind", ["zip", "hidato", "numberlink"])
def test_the_largest_boards(kind):
    assert_tidy(book({"A": snakes(2, kind, 20)}), layout("letter", hints=True))


@pytest.mark.parametrize("name", [TABLET, "a4-booklet", "letter-worksheet", "kdp-6x9"])
def test_variants_with_separate_solutions(name):
    made = book(dict.fromkeys([LONG, "Tuesday"], copies(snakes(5), 3)), variants=3, title=LONG)
    assert_tidy(made, layout(name, hints=True, solutions="separate"))


@pytest.mark.parametrize("title", ["Él", "Ẹ̀kọ́ R&D (Łódź) office"])
def test_a_tall_accent_stays_within_a_covers_margin(title):
    setting = layout("lulu-6x9")
    cover = wrap_cover(Paging(book({"A": snakes(1)}, title=title), setting, fonts()), 40)
    tops = [t.y - fonts().reach(t.text, t.weight)[1] * t.size for t in boxes_of(cover, Text)]
    assert min(tops) >= setting.cover_bleed + setting.min_margin
