import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from uniseg.linebreak import line_break_boundaries

from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.text.line_breaks import Breaker
from puzzlebook._layout.text.typesetter import TextError, Typesetter, printable
from tests.support.pages import EvenMetrics

SETTER = Typesetter(EvenMetrics(), least=8, size=10)
LARGER = SETTER.sized(12)
PARTS = [*"x7 .,!?)(”“’'-—–·×©&←¿„\u00a0\u2060字ょ。「ש", "ab ", " cd", "B2–", " – "]


def lines(paragraph):
    return [line.text for line in paragraph.lines]


@settings(derandomize=True)
@given(st.text("ab -\n", max_size=200), st.integers(20, 200), st.booleans())
def test_a_paragraph_keeps_every_letter_within_its_width(text, width, balanced):
    paragraph = SETTER.paragraph(text, width, balanced=balanced)
    assert re.sub("[ -]", "", "".join(lines(paragraph))) == re.sub(r"[\s-]", "", text)
    assert "".join(lines(paragraph)).count("-") >= text.count("-")
    assert all(line.width <= width for line in paragraph.lines)


def test_a_line_shrinks_and_is_then_refused():
    assert LARGER.line("0123456789", Rect(0, 0, 45, 0)).size == 9
    assert LARGER.line("0123456789", Rect(0, 0, 40, 0)).size == 8
    with pytest.raises(TextError, match="does not fit, even at 8 pt"):
        LARGER.line("0123456789", Rect(0, 0, 39, 0))


def test_only_a_running_head_is_cut():
    cut = LARGER.running_head("0123456789", Rect(0, 0, 24, 0))
    assert (cut.text, cut.size) == ("01234…", 8)
    with pytest.raises(TextError, match="shorten it from 199 characters"):
        LARGER.fitted(" ".join(["word"] * 40), 100, 30)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("aaa bbbb—cccc dd", ["aaa bbbb—", "cccc dd"]),
        ("aaaaaaa 1 1/4 bb", ["aaaaaaa", "1 1/4 bb"]),
        ("aaaa bbbbb ! ccccc", ["aaaa", "bbbbb !", "ccccc"]),
        ("aaaaaaa 10\u00a0km bb", ["aaaaaaa", "10\u00a0km bb"]),
        ("aaa bbbb\u00adcccc dd", ["aaa bbbb-", "cccc dd"]),
        ("すべてのマスをとおる。線をひきます", ["すべてのマスをとお", "る。線をひきます"]),
        ("すべてのマスと線は「スタート」から", ["すべてのマスと線は", "「スタート」から"]),
    ],
)
def test_lines_break_by_unicodes_rules(text, expected):
    assert lines(SETTER.paragraph(text, 50)) == expected


@settings(derandomize=True)
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=12))
def test_the_shortcuts_agree_with_unicodes_rules(parts):
    text = "".join(parts)
    assert Breaker(text, None, 0).stops == list(line_break_boundaries(text))


def test_a_right_to_left_paragraph_starts_at_the_right_in_every_line():
    paragraph = SETTER.paragraph("שלום עולם Zip שלום", 50)
    assert lines(paragraph) == ["שלום עולם", "\u200fZip שלום"]
    assert {line.frame.right for line in paragraph.at(Rect(0, 0, 50, 50))} == {50}


def test_a_title_shrinks_rather_than_split_a_word():
    assert lines(SETTER.sized(40).fitted("Donaudampfschiff ahoi", 100, 100)) == [
        "Donaudampfschiff",
        "ahoi",
    ]


def test_a_japanese_title_breaks_between_phrases():
    title = SETTER.styled(20, "title").fitted("遠回りの道を行くパズルの本", 60, 100)
    assert lines(title) == ["遠回りの", "道を行く", "パズルの本"]


def test_balanced_lines_are_even_and_others_leave_no_lone_word():
    text = "one two three four five six ten"
    assert lines(SETTER.paragraph(text, 140, balanced=True)) == [
        "one two three",
        "four five six ten",
    ]
    assert lines(SETTER.paragraph(text, 140)) == ["one two three four five", "six ten"]


def test_accents_join_their_letters_and_unseen_marks_go():
    assert printable(" e\u0301\u00adte\u0301\t\n1\u00a0€ ") == "été 1\u00a0€"
