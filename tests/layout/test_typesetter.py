from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.typesetter import Typesetter, printable
from tests.support.pages import EvenMetrics

SETTER = Typesetter(EvenMetrics(), least=8)


def lines(paragraph):
    return [line.text for line in paragraph.lines]


@settings(derandomize=True)
@given(st.text("ab -\n", max_size=200), st.integers(20, 200), st.booleans())
def test_a_paragraph_keeps_every_letter_within_its_width(text, width, balanced):
    paragraph = SETTER.paragraph(text, width, 10, balanced=balanced)
    assert "".join(lines(paragraph)).replace(" ", "") == "".join(text.split())
    assert all(line.width <= width for line in paragraph.lines)


def test_a_line_shrinks_before_it_is_cut():
    assert SETTER.line("0123456789", Rect(0, 0, 45, 0), 12).size == 9
    cut = SETTER.line("0123456789", Rect(0, 0, 24, 0), 12)
    assert (cut.text, cut.size) == ("01234…", 8)


def test_a_title_shrinks_rather_than_split_a_word():
    assert lines(SETTER.fitted("Donaudampfschiff ahoi", (100, 100), 40)) == [
        "Donaudampfschiff",
        "ahoi",
    ]


def test_balanced_lines_are_even_and_others_leave_no_lone_word():
    text = "one two three four five six ten"
    assert lines(SETTER.paragraph(text, 140, 10, balanced=True)) == [
        "one two three",
        "four five six ten",
    ]
    assert lines(SETTER.paragraph(text, 140, 10)) == ["one two three four five", "six ten"]


def test_accents_join_their_letters_and_unseen_marks_go():
    assert printable(" e\u0301\u00adte\u0301\t\n1\u00a0€ ") == "été 1\u00a0€"
