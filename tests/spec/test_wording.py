"""Whatever is wrong with a key, the message is ours, and names the key's line."""

import re

import pytest
import yaml

from puzzlebook._layout.settings.layout import Layout
from puzzlebook._spec.keys.section import Filters, SectionKeys
from puzzlebook._spec.keys.spec import Spec
from puzzlebook.errors import InputError
from tests.support.specs import parse_spec

WRONG = ["x" * 1001, "-1", "1e999", "9" * 30, [], [["a"]], {"a": {"b": "c"}}, {}]
PYDANTIC = re.compile(
    r"Input should|[Vv]alue should|validation|valid (?!YAML)|Value error|function-|\[key\]|pydantic"
)
SECTION = {"kind": "numbrix", "size": 4}
PLACES = {
    Spec: lambda keys: {"sections": [SECTION]} | keys,
    SectionKeys: lambda keys: {"sections": [SECTION | keys]},
    Filters: lambda keys: {"sections": [SECTION], "filters": keys},
    Layout: lambda keys: {"sections": [SECTION], "layouts": [{"base": "a4"} | keys]},
}


def problems(keys):
    try:
        parse_spec(yaml.safe_dump({"title": "T"} | keys))
    except InputError as error:
        return error.problems
    return ()


@pytest.mark.parametrize("model", PLACES, ids=lambda model: model.__name__)
def test_no_wrong_value_gets_a_librarys_wording_or_a_traceback(model):
    found = [
        p for key in model.names() for value in WRONG for p in problems(PLACES[model]({key: value}))
    ]
    assert len(found) > len(model.names())
    assert [str(p)[:200] for p in found if PYDANTIC.search(p.message) or not p.line] == []


def test_a_short_form_is_named_by_the_key_that_was_typed():
    messages = [
        problem.message
        for dates in ("01/02/2027", {"first": "01/02/2027"})
        for problem in problems({"dates": dates, "sections": [SECTION]})
    ]
    assert [message.partition(" should")[0] for message in messages] == [
        "dates: '01/02/2027'",
        "first: '01/02/2027'",
    ]


def test_a_long_title_is_told_its_limit():
    (problem,) = problems({"title": "x" * 1001, "sections": [SECTION]})
    assert problem.message.endswith("is over the limit of 1,000 characters")


@pytest.mark.parametrize(
    "line", ["title: &More Puzzles", "subtitle: &c", "phrases: {hints.title: &So on}"]
)
def test_an_anchor_that_nothing_uses_asks_for_quotes(line):
    title = "" if line.startswith("title") else "title: T\n"
    with pytest.raises(InputError, match=r"book.yaml:1: `&\w+` is a YAML anchor.* in quotes"):
        parse_spec(f"{line}\n{title}sections: [{{kind: zip}}]")


def test_an_anchor_that_is_used_is_no_fault():
    spec = parse_spec("title: &name Puzzles\nsections: [{kind: zip, title: *name}]")
    assert (spec.book.title, spec.sections[0].title) == ("Puzzles", "Puzzles")


@pytest.mark.parametrize(
    ("typed", "kind"), [("Number Path", "numbrix"), ("Line", "zip"), ("gates", "gated")]
)
def test_a_kinds_printed_name_is_its_name(typed, kind):
    assert parse_spec(f"title: T\nsections: [{{kind: {typed}}}]").parts[0].kind == kind


@pytest.mark.parametrize(
    "theme",
    [
        "{base: classic, accent: #b3202c, answer: [#99ccff, '#ffcc99']}",
        "\n  accent: #b3202c  # red\n  answer:\n    - #99ccff\n    - #ffcc99",
    ],
)
def test_a_colour_needs_no_quotes(theme):
    found = parse_spec(f"title: T\ntheme: {theme}\nsections: [{{kind: zip}}]").book.theme
    assert (found.accent, found.answer) == ("#b3202c", ("#99ccff", "#ffcc99"))
