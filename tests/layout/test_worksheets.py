"""Sheets for a class, their key, and the whiteboard."""

import re
from dataclasses import replace

import pytest

from puzzlebook._layout.boards.footprints import Outline
from puzzlebook._layout.boxes import Diagram, Text
from puzzlebook._layout.documents import lay_out
from puzzlebook._layout.pages.fit import check_fit
from puzzlebook._layout.pages.paging import style_of
from tests.support.pages import book, boxes_of, copies, fonts, layout, pages, snake, snakes, words

DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri"]


def week(collate, pupils=3, names=None):
    day = copies([snake(("zip", "numbrix")[n % 2], 5 + n % 2) for n in range(4)], pupils)
    if names:
        day = [replace(p, pupil=names[p.variant - 1], group="Otters") for p in day]
    return book(dict.fromkeys(DAYS, day), variants=pupils, collate=collate)


@pytest.mark.parametrize(
    ("collate", "start"),
    [("pupil", ["Mon Set 1", "Tue Set 1"]), ("day", ["Mon Set 1", "Mon Set 2"])],
)
def test_a_mixed_day_is_one_sheet_in_collated_order(collate, start):
    sheets = pages(week(collate), layout("letter-worksheet"))
    assert [len(boxes_of(sheet, Diagram)) for sheet in sheets] == [4] * 15
    assert [words(sheet).replace("One Line ", "")[:9] for sheet in sheets[:2]] == start
    assert all(word in words(sheet) for sheet in sheets for word in ("One Line", "Name", "Date"))


@pytest.mark.parametrize("show_level", [True, False])
def test_sheets_and_answers_carry_the_name_and_only_the_key_must_show_the_group(show_level):
    made = week("day", names=["Zoë <b>", "Sam", "Sam"])
    setting = layout("a4-worksheet", show_level=show_level)
    first, second, third = map(words, pages(made, setting)[:3])
    assert "Zoë <b>" in first
    assert not re.search("Name|Set", first)
    assert ("Otters" in first, "Easy" in first) == (show_level, show_level)
    assert "Sam · Set 2" in second
    assert "Sam · Set 3" in third
    assert "Zoë <b> · Otters · Mon" in words(pages(made, setting, "-solutions")[0])


def test_the_key_of_a_class_is_short_and_follows_the_pile_and_the_sheet():
    files = lay_out(week("day", 28), layout("letter-worksheet"), fonts(), {})
    sheets, key = (list(files[ending].pages()) for ending in ("", "-solutions"))
    assert len(key) <= 15
    assert min(text.size for page in key for text in boxes_of(page, Text)) >= 7

    def walk(laid):
        """Each puzzle, and whether it stands to the right of the one before."""
        shown = [d for page in laid for d in boxes_of(page, Diagram)]
        pairs = zip(shown, [shown[0], *shown], strict=False)
        return [
            (
                d.puzzle.variant,
                d.puzzle.number,
                d.puzzle.number > 1 and d.frame.x > before.frame.right,
            )
            for d, before in pairs
        ]

    assert walk(key) == walk(sheets)


def test_each_kind_of_a_mixed_sheet_gets_its_rule_and_example():
    made = book({"Mon": [*snakes(2, "numbrix", 4), *snakes(2, "zip", 5)]})
    (sheet,) = pages(made, layout("a4-worksheet", example=True))
    examples = [d.puzzle.kind for d in boxes_of(sheet, Diagram) if d.view == "solution"]
    assert (examples, words(sheet).count("Like this")) == (["numbrix", "zip"], 2)
    (plain,) = pages(made, layout("a4-worksheet"))
    assert "Like this" not in words(plain)


def test_cells_widen_for_long_labels():
    days = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")

    def cell(labels):
        made = book({"A": snakes(12, "numbrix", 3, labels=labels)})
        return boxes_of(pages(made, layout("a4-worksheet"))[0], Diagram)[0].cell

    assert cell(()) < 66 < cell((*days, "a", "b", "c"))
    fault = check_fit(layout("a4-worksheet"), Outline("numbrix", "square", 9, 9, labels=days))
    assert "for its labels" in fault


def test_a_whiteboard_shows_each_puzzle_and_then_its_solution():
    setting = layout("whiteboard")
    laid = pages(week("pupil", 1, ["Zoë"]), setting)
    assert setting.trim[0] / setting.trim[1] == pytest.approx(16 / 9)
    assert [page.role for page in laid] == ["puzzles", "solutions"] * 20
    assert not re.search("Name|Date|Zoë", " ".join(map(words, laid)))
    (puzzle,), (solution,) = (boxes_of(page, Diagram) for page in laid[:2])
    assert puzzle.frame == solution.frame
    assert puzzle.frame.height > 0.85 * setting.trim[1]


def test_only_a_worksheet_with_several_answers_gets_a_notice():
    several = book({"A": [snake("gated", solution_count=13), snake()]})
    (notice,) = style_of(layout("a4-worksheet")).notices(several)
    assert re.search("1 board: .*`method: composed`", notice)
    assert not style_of(layout("a4")).notices(several)
    assert not style_of(layout("a4-worksheet")).notices(book())
