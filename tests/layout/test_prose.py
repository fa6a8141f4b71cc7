import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from puzzlebook._layout.boxes import Panel, Picture, Rect, Text
from puzzlebook._layout.text.prose import fitted_prose, set_prose
from puzzlebook._layout.text.typesetter import TextError, Typesetter
from puzzlebook._model.prose import Prose
from puzzlebook.errors import InputError
from tests.support.pages import EvenMetrics, fonts

SETTER = Typesetter(EvenMetrics(), least=8, size=10, weight="prose")
ROOM = Rect(0, 0, 200, 300)


def column(text, setter=SETTER, **fields):
    return set_prose(setter, Prose(text, **{"markdown": True, **fields}), *ROOM[2:])


def texts(some):
    return [box for box in some.at(ROOM) if isinstance(box, Text)]


def shown(text, **options):
    return [box.text for box in texts(column(text, **options))]


def test_emphasis_changes_the_weight_and_the_runs_abut():
    runs = texts(column("a *b **c*** **d** `e`"))
    assert [(run.text, run.weight) for run in runs if run.text.strip()] == [
        ("a ", "prose"),
        ("b ", "prose-italic"),
        ("c", "prose-bold-italic"),
        ("d", "prose-bold"),
        ("e", "code"),
    ]
    assert [run.x for run in runs[1:]] == [run.frame.right for run in runs[:-1]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"It\'s" -- (c)...', ["“It’s” – (c)…"]),
        ('これは"すみ"から\n始める', ["これは「すみ」から始める"]),
        ("[us](https://a.org/) <https://b.org>", ["us (https://a.org/) https://b.org"]),
        ("3. a\n3. b\n   - c", ["3.", "a", "4.", "b", "•", "c"]),
        ("one\ntwo\\\nthree", ["one two", "three"]),
        ("```\n# *a*\nb\n```", ["# *a*", "b"]),
    ],
)
def test_what_markdown_prints(text, expected):
    assert shown(text) == expected


def test_quotes_follow_the_language_and_plain_text_stays_as_typed():
    assert shown('"Ja"', setter=Typesetter(EvenMetrics(), 8, "de", 10, "prose")) == ["„Ja“"]
    assert shown('# "a" -- *b*\n1. c', markdown=False) == ['# "a" -- *b*', "1. c"]


def test_the_items_of_a_list_start_in_line():
    assert len({text.x for text in texts(column("9. a\n9. a")) if text.text == "a"}) == 1


def test_the_title_is_the_first_heading_or_the_files_name():
    assert column("Hello\n\n## A *good* start\n# More").title == "A good start"
    assert column("Hello", file=Path("about_the-author.md")).title == "About the author"


@pytest.mark.parametrize("height", range(60, 140, 7))
def test_pages_lose_nothing_and_have_no_lone_line_or_last_heading(height):
    words = [f"p{n}xx" for n in range(6)]
    whole = column("\n\n".join(f"## H\n\n{f'{w} ' * 8 * (n + 2)}" for n, w in enumerate(words)))
    pages = whole.split(height, first=20)
    assert not pages[0].rows
    assert [t.text for page in pages for t in texts(page)] == [t.text for t in texts(whole)]
    for page in pages[1:]:
        starts = [text.text[:4] for text in texts(page)]
        assert page.height <= height + 0.01
        assert starts[-1] != "H"
        assert all(starts.count(word) != 1 for word in words)


@settings(derandomize=True, max_examples=150)
@given(
    st.lists(st.sampled_from([*"ab *_`#>-[]()\\\n\u00adש字。", "1. ", "  ", "\n\n"]), max_size=60)
)
def test_any_markdown_is_set_within_its_width_or_refused(parts):
    try:
        boxes = list(column("".join(parts)).at(ROOM))
    except TextError as error:
        assert re.search("nested|markup|tag|not in this text|never closed", error.reason)
    else:
        assert all(-0.01 <= box.frame.x <= box.frame.right <= 200.01 for box in boxes)


def test_a_picture_is_found_beside_its_text_and_keeps_its_shape(tmp_path):
    Image.new("L", (3000, 1500)).save(tmp_path / "a b.png")
    prose = Prose('![alt](<a b.png> "A caption")', True, tmp_path, tmp_path / "x.md")
    picture, caption = set_prose(SETTER, prose, *ROOM[2:]).at(ROOM)
    assert picture == Picture(Rect(0, 0, 200, 100), tmp_path / "a b.png")
    assert caption.text == "A caption"
    assert prose.files == [tmp_path / "x.md", tmp_path / "a b.png"]
    editions = tmp_path / "editions"
    assert Prose.restored(prose.stored(editions), editions).pictures == prose.pictures


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("![a](https://example.org/a.png)", "x.md:3: .*nothing is fetched"),
        ("![a](gone.png)", "x.md:3: the picture 'gone.png' is missing"),
        ("a | b\n--|--\n1 | 2", "x.md:3: a table cannot be set"),
        ("> " * 30 + "deep", "x.md:3: .*nested up to 6 deep"),
        ("a " * 10_001, "x.md:3: a paragraph may have up to 20,000"),
        ("- a\n" * 50_000, "x.md:50001: a text may have up to 50,000 lines"),
        ("one\ntwo 🧩", "x.md:4: no font has '🧩'"),
    ],
    ids=["address", "missing", "table", "deep", "long", "lines", "character"],
)
def test_what_cannot_be_set_is_an_error_with_its_file_and_line(text, message):
    with pytest.raises(InputError, match=message):
        column(f"# Title\n\n{text}", SETTER._replace(metrics=fonts()), file=Path("x.md"))


def test_fitted_prose_shrinks_and_is_then_refused():
    prose = Prose("word " * 60)
    fitted = fitted_prose(SETTER.sized(12), prose, 200, 90)
    assert fitted.height <= 90
    assert " ".join(text.text for text in texts(fitted)) == prose.text.strip()
    with pytest.raises(TextError, match="does not fit, even at 8 pt"):
        fitted_prose(SETTER.sized(12), prose, 200, 50)


def test_code_keeps_its_columns_in_any_script():
    board = texts(column("```\n71  72  73\n\t\t74\n字 字   75\n```"))
    assert {text.weight for text in board} == {"code"}
    assert len({round(text.x, 2) for text in board if text.text in ("73", "74", "75")}) == 1


def test_wide_code_shrinks_and_is_then_folded_with_nothing_lost():
    (line,) = texts(column(f"```\n{'x' * 48}\n```"))
    assert 8 < line.size < 9
    folded = texts(column(f"```\n{'word ' * 40}\n```"))
    assert " ".join(text.text for text in folded).split() == ["word"] * 40
    assert all(text.size == 8 and text.frame.right <= 200.01 for text in folded)


@pytest.mark.parametrize("height", range(70, 200, 13))
def test_a_footnote_stands_at_the_foot_of_the_page_with_its_mark(height):
    body = "".join(f"word{n} {'more ' * 12}?[^{n}]\n\n" for n in range(1, 9))
    notes = "".join(f"[^{n}]: note{n}\n" for n in range(1, 9))
    found = []
    for page in column(body + notes).split(height, height, to_foot=True):
        boxes = texts(page)
        marks = [t.text for t in boxes if t.text.isdigit() and t.x > 20]
        own = [t for t in boxes if t.text.startswith("note")]
        assert [t.text for t in own] == [f"note{mark}" for mark in marks]
        assert page.height <= height + 0.01
        assert not own or own[-1].frame.bottom == pytest.approx(height, abs=1)
        found += marks
    assert found == list("12345678")


def test_a_footnote_longer_than_a_page_runs_on():
    pages = column(f"a[^1]\n\nb\n\n[^1]: {'long ' * 300}").split(100, 100)
    words = [" ".join(text.text for text in texts(page)).split() for page in pages]
    assert words[0][:4] == ["a", "1", "1", "long"]
    assert sum(page.count("long") for page in words) == 300
    assert all(page.height <= 100.01 for page in pages)


def test_a_page_break_leaves_no_page_empty():
    pages = column("\\newpage\n\n# a\n\n\\newpage\n\n\\newpage\n\nb\n\n\\newpage").split(300, 300)
    assert [[text.text for text in texts(page)] for page in pages] == [["a"], ["b"]]


def test_struck_text_has_a_line_through_it_and_raised_text_is_smaller():
    struck, line, raised = column("~~no~~<sup>2</sup>").at(ROOM)
    assert isinstance(line, Panel) and struck.frame.y < line.frame.y < struck.y
    assert (line.frame.x, line.frame.width) == (struck.x, struck.width)
    assert raised.y < struck.y and raised.size == 8


@pytest.mark.parametrize(
    ("text", "width"),
    [
        ("![](a.png)", 96),
        ('![](a.png){width="2.0in"\nheight="3in"}', 144),
        ("![](a.png){height=36pt}", 72),
        ("![](a.png){ width=25% }", 50),
        ("![](a.png){width=9in}", 200),
        ("![[a.png|100]]", 75),
        ("![map|100x50](a.png)", 75),
        ("![](a.png =100x)", 75),
        ('![](a.png)<!-- {"width":100} -->', 75),
        ('<img src="a.png" width="100">', 75),
        ('<img src="a.png" style="max-width: 9px; width: 2.54cm"/>', 72),
        ('<img src="a.png" style="zoom:40%;" />', 120),
    ],
)
def test_a_picture_has_the_size_that_its_author_gave_it(tmp_path, text, width):
    Image.new("L", (400, 200)).save(tmp_path / "a.png")
    (picture,) = column(text, folder=tmp_path).at(ROOM)
    assert picture.frame[2:] == pytest.approx((width, width / 2))
