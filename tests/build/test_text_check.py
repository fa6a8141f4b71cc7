import pytest

from puzzlebook._book import Section
from puzzlebook._build.checks.texts import phrase_notices
from puzzlebook._render.typefaces import families
from puzzlebook._runtime.context import Run
from puzzlebook._spec.loading import read_plan
from puzzlebook.errors import InputError
from tests.support.pages import snake
from tests.support.specs import load_book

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
        spec = read_plan(path)
        with pytest.raises((InputError, Generating)) as raised:
            load_book(spec, spec.layouts, Run(jobs=1, cache=False))
        found = getattr(raised.value, "problems", ())
        return [str(problem).removeprefix(f"{tmp_path}/") for problem in found]

    monkeypatch.setattr("puzzlebook._generate.candidates._examine", stop)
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
    (tmp_path / "class.csv").write_text("Name\nAnnabella Longstaff\nBo 🧩\n", "utf-8")
    (found,) = problems("title: T\npupils: class.csv", "a4-worksheet")
    assert found.startswith("class.csv:3: pupils: no font has '🧩'")
    (found,) = problems("title: T", section=", message: Hi ᚠ", kind="zip")
    assert found.startswith("book.yaml:4: message: no font has 'ᚠ'")


def test_a_fault_in_markdown_has_its_own_file_and_line(problems, tmp_path):
    (tmp_path / "intro.md").write_text("# Hello\n\n![map](map.png)\n")
    (found,) = problems("title: T\nfront_pages: intro.md")
    assert found.startswith("intro.md:3: the picture 'map.png' is missing")
    assert {tmp_path / "intro.md", tmp_path / "map.png"} <= {
        *read_plan(tmp_path / "book.yaml").files
    }


@pytest.mark.parametrize(
    ("language", "packages"),
    [("ja", "noto-cjk-sans-jp-regular noto-cjk-sans-jp-bold"), ("ar", "fontpkg-noto-sans-arabic")],
)
def test_a_language_without_its_font_says_how_to_get_it(problems, monkeypatch, language, packages):
    monkeypatch.setattr(families, "_EXTRAS", {})
    (found,) = problems(f"title: T\nlanguage: {language}")
    assert found.startswith("book.yaml:2: language: no font has")
    assert f"`pip install {packages}`" in found


def test_labels_too_long_for_their_cells_are_refused(problems):
    labels = ", ".join(f"{'W' * 18}{n}" for n in range(25))
    (found,) = problems("title: T", "remarkable-paper-pro-move", f", labels: [{labels}]")
    assert "does not fit" in found


@pytest.mark.parametrize(
    ("labels", "named"), [((), ""), (tuple(str(5 * n) for n in range(1, 17)), "labels.count")]
)
def test_a_reworded_rule_is_followed_or_its_variants_are_named(tmp_path, labels, named):
    path = tmp_path / "book.yaml"
    path.write_text(f"title: T\nphrases:\n  kind.numbrix.rule: Go on\n{SECTION % ('numbrix', '')}")
    puzzles = (snake("numbrix", 4, labels=labels), snake("numbrix", 3, labels=labels[:9]))
    notices = list(map(str, phrase_notices(read_plan(path), [Section("A", puzzles)])))
    assert len(notices) == bool(named)
    assert all("book.yaml:3: kind.numbrix.rule: " in each and named in each for each in notices)
