from itertools import pairwise

import pytest

from puzzlebook._layout.boxes import Diagram, Panel, Rect, Text
from puzzlebook._layout.direction import in_reading_direction
from puzzlebook._layout.text.prose import set_prose
from puzzlebook._layout.text.typesetter import Typesetter
from puzzlebook._model.bidi import directional_runs
from puzzlebook._model.prose import Prose
from tests.support.pages import EvenMetrics, book, boxes_of, layout, pages, snakes

_MIRRORED = str.maketrans("()[]«»", ")(][»«")
_AS_CAPITALS = str.maketrans("אבגדהו", "ABCDEF")


def first(role, name, ending="", **fields):
    made = book({"A": snakes(60, size=5)}, **fields)
    return next(page for page in pages(made, layout(name), ending) if role in (page.role, None))


def test_an_arabic_page_starts_at_the_right_and_its_boards_are_only_moved():
    english, arabic = (first("puzzles", "a4", language=each) for each in ("en", "ar"))
    one, two = boxes_of(arabic, Diagram)[:2]
    assert one.frame.x > two.frame.x
    assert one.origin == pytest.approx(one.frame[:2])
    assert one.puzzle == boxes_of(english, Diagram)[0].puzzle


def test_a_tablets_toolbar_stays_clear():
    tablet, page = layout("remarkable-2", toolbar="left"), first("puzzles", "remarkable-2")
    width = tablet.page_size[0]
    left, _, right, _ = tablet.margins(1, 1)
    frames = [box.frame for box in in_reading_direction(page, "ar", tablet, width).boxes]
    assert left > right
    assert all(left - 0.1 <= frame.x and frame.right <= width - right + 0.1 for frame in frames)


def test_the_barcodes_digits_keep_their_order():
    cover = first(None, "kdp-6x9", "-cover", language="ar", isbn="978-0-306-40615-7")
    digits = [box for box in boxes_of(cover, Text) if box.text.isdigit()]
    assert "".join(box.text for box in sorted(digits, key=lambda box: box.x)) == "9780306406157"


def seen(boxes):
    """Each line as the eye meets it from the left, with capitals for the Hebrew letters."""
    lines = {}
    for box in sorted(boxes, key=lambda box: (box.y, box.x)):
        for run, turned in directional_runs(box.text):
            shown = run[::-1].translate(_MIRRORED) if turned else run
            lines[box.y] = lines.get(box.y, "") + shown.translate(_AS_CAPITALS)
    return list(lines.values())


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("لغز 12", ["12", "لغز "]),
        ("من -5 إلى 3/4", ["3/4", " إلى ", "-5", "من "]),
        ("و−70", ["−70", "و"]),
        ("من 1 1⁄4", ["1 1⁄4", "من "]),
        ("لوح 8×10", ["8×10", "لوح "]),
        ("لغز Zip (new) هنا", [" هنا", "Zip (new)", "لغز "]),
        ("مرحبا (hello) world", ["world", ") ", "hello", "مرحبا ("]),
        ("For שרה today", ["For ", "שרה", " today"]),
        ("می\u200cروم levels: 7", ["levels: 7", "می\u200cروم "]),
    ],
)
def test_right_to_left_words_change_places_and_numbers_stay_whole(line, runs):
    assert [run for run, _ in directional_runs(line)] == runs


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("אבג (hello) world", 200, ["world (hello) CBA"]),
        ("אב \u2066one!\u2069 \u2066two!\u2069 גד", 200, ["DC two! one! BA"]),
        ("go \u2067אב!\u2069 3 times", 200, ["go !BA 3 times"]),
        ("\u2068אב\u2069 is first", 200, ["BA is first"]),
        ("אב **go** (on *now*) גד", 200, ["DC go (on now) BA"]),
        ("go *אב* **גד** on", 200, ["go DC BA on"]),
        ("אבג Zip (new thing) דהו", 70, ["Zip (new CBA", "FED thing)"]),
        ("go \u2067אבגדהו גד הו!\u2069 on", 55, ["go FEDCBA", "!FE DC on"]),
    ],
)
def test_brackets_and_isolates_hold_across_styles_and_lines(text, width, expected):
    setter, room = Typesetter(EvenMetrics(), 8).styled(10, "prose"), Rect(0, 0, width, 200)
    assert seen(set_prose(setter, Prose(text, True), *room[2:]).at(room)) == expected
    assert seen(setter.paragraph(text.replace("*", ""), width).at(room)) == expected


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(("message", "words"), [("I SEEK", [1, 4]), ("و كلمة", [4, 1])])
def test_blanks_follow_the_message_and_not_the_book(language, message, words):
    made = book({"A": snakes(1, size=5, message=message)}, language=language)
    page = next(page for page in pages(made, layout("remarkable-2")) if page.role == "puzzles")
    rules = [box.frame for box in boxes_of(page, Panel) if not box.frame.height]
    places = sorted(rule.x for rule in rules if rule.width < 30)
    gaps = [after - before for before, after in pairwise(places)]
    assert [gaps.index(max(gaps)) + 1, len(places)] == [words[0], sum(words)]
