import pytest

from puzzlebook._build import book
from puzzlebook._render import families
from puzzlebook._spec.loading import load_spec
from puzzlebook.errors import InputError

SECTION = "sections:\n  - {kind: %s, size: 5, count: 1, effort: quick%s}\n"


class Generating(Exception):
    pass


@pytest.fixture
def problems(tmp_path, monkeypatch):
    """What is refused before any puzzle is made."""

    def stop(*_):
        raise Generating

    def check(keys, layout="a4", section="", kind="numbrix"):
        path = tmp_path / "book.yaml"
        path.write_text(f"{keys}\nlayouts: [{layout}]\n{SECTION % (kind, section)}", "utf-8")
        spec = load_spec(path)
        with pytest.raises((InputError, Generating)) as raised:
            book.load_book(spec, spec.layouts)
        found = getattr(raised.value, "problems", ())
        return [str(problem).removeprefix(f"{tmp_path}/") for problem in found]

    monkeypatch.setattr(book, "make_sections", stop)
    return check


@pytest.mark.parametrize(("layout", "count"), [("a4", 0), ("a4-booklet", 1), ("kdp-6x9", 1)])
def test_a_blurb_is_checked_only_where_it_is_printed(problems, layout, count):
    found = problems("title: T\nblurb: Fun 🧩", layout)
    assert [each[:34] for each in found] == ["book.yaml:2: blurb: no font has '🧩'"[:34]] * count


def test_every_unprintable_text_is_named_at_once(problems):
    found = problems("title: A 🧩\nauthor: B 🎲", section=", title: C 🎯, name: D 🎈")
    assert sorted(each.split(": no font")[0] for each in found) == [
        "book.yaml:1: title",
        "book.yaml:2: author",
        "book.yaml:5: name",
        "book.yaml:5: title",
    ]


@pytest.mark.parametrize(
    ("key", "words", "layout"),
    [
        ("subtitle", 190, "a4-large-print"),
        ("blurb", 3000, "a4-booklet"),
        ("copyright", 3000, "kdp-6x9"),
    ],
)
def test_a_text_that_cannot_fit_is_refused(problems, key, words, layout):
    (found,) = problems(f"title: T\n{key}: {'word ' * words}", layout)
    assert found.startswith(f"book.yaml:2: {key}: does not fit {layout}")


def test_a_pupils_name_and_a_message_are_checked(problems, tmp_path):
    (tmp_path / "class.csv").write_text("Name\nAnnabella Longname\nBo 🧩\n", "utf-8")
    (found,) = problems("title: T\npupils: class.csv", "a4-worksheet")
    assert found.startswith("class.csv:3: pupils: no font has '🧩'")
    (found,) = problems("title: T", section=", message: Hi ᚠ", kind="zip")
    assert found.startswith("book.yaml:4: message: no font has 'ᚠ'")


def test_a_fault_in_markdown_has_its_own_file_and_line(problems, tmp_path):
    (tmp_path / "intro.md").write_text("# Hello\n\n![map](map.png)\n")
    (found,) = problems("title: T\nfront_pages: intro.md")
    assert found.startswith("intro.md:3: the picture 'map.png' is missing")
    assert {tmp_path / "intro.md", tmp_path / "map.png"} <= {
        *load_spec(tmp_path / "book.yaml").files
    }


@pytest.mark.parametrize(("language", "extra"), [("ja", "japanese"), ("ar", "arabic")])
def test_a_language_without_its_font_says_how_to_get_it(problems, monkeypatch, language, extra):
    monkeypatch.setattr(families, "_EXTRAS", {})
    (found,) = problems(f"title: T\nlanguage: {language}")
    assert found.startswith("book.yaml:2: language: no font has")
    assert f'pip install "puzzlebook[{extra}]"' in found
