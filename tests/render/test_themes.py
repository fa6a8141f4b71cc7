"""Theme files, their colours, and what layouts make of them."""

from pathlib import Path

import pytest

from puzzlebook._layout.settings.palette import palette_of
from puzzlebook._model.colours import contrast, rgb
from puzzlebook._model.theme import Theme
from puzzlebook._spec.loading import read_plan
from puzzlebook.errors import InputError
from tests.support.pages import layout
from tests.support.specs import load_theme

THEMES = ("bold", "playful", "classic")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def spec(keys):
    Path("book.yaml").write_text(f"title: T\nsections: [{{kind: zip}}]\n{keys}\n")
    return read_plan(Path("book.yaml"))


def refusal(keys):
    with pytest.raises(InputError) as error:
        spec(keys)
    return str(error.value)


def test_the_default_is_the_bold_file():
    assert (
        spec("").book.theme.model_dump() == load_theme("bold").model_dump() == Theme().model_dump()
    )


def test_the_shipped_themes_differ_in_design_and_colour():
    for key in ("cover", "accent", "background"):
        assert len({getattr(load_theme(name), key) for name in THEMES}) == 3


@pytest.mark.parametrize(
    "keys",
    [
        'theme: {base: classic, accent: "#B3202C"}',
        "theme:\n  base: classic\n  accent: #b3202c",
        "theme: {base: classic, accent: 'rgb(179, 32, 44)'}",
    ],
)
def test_colours_that_follow_the_accent_change_with_it(keys):
    theme = spec(keys).book.theme
    assert (theme.cover, theme.accent, theme.background) == ("label", "#b3202c", "#b3202c")
    assert theme.tint == "#f1d7d9"


def test_a_users_file_builds_on_the_shipped_one_of_its_name_and_is_watched():
    Path("themes").mkdir()
    Path("themes/Own.ttf").touch()
    Path("themes/classic.yaml").write_text("base: classic\nclues: discs\nfont: {clues: Own.ttf}")
    loaded = spec("theme: classic")
    assert (loaded.book.theme.cover, loaded.book.theme.clues) == ("label", "discs")
    assert loaded.book.theme.font["titles"] == ("source-serif-4",)
    assert loaded.book.theme.font["clues"] == (str(Path("themes/Own.ttf").absolute()),)
    assert Path("themes/classic.yaml") in loaded.files


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("theme: clasic", "did you mean 'classic'"),
        ("theme: {base: clasic}", "theme: 'clasic' is not known"),
        ("theme: {accent: yellow}", "accent: 'yellow' is too pale"),
        ("theme: {accent: bleu}", "should be a colour"),
        ("theme: {acent: navy}", "did you mean 'accent'"),
        ("theme: {tint: navy}", "too dark for black numbers"),
        ("theme: {background: ivory}", "cannot be read against the background #fffff0"),
        ("theme: {base: playful, lettering: white}", "cannot be read against"),
        ("theme: {answer: black}", "would look like a wall"),
        ("theme: {answer: []}", "at least one colour"),
        ("theme: {series: [red, orange]}", "at least 4 colours"),
        ("theme: [bold]", "a theme's name or path"),
        ("theme: nowhere.yaml", "no such file"),
        ("cover: {badge: '{total} mazes'}", "may have {count}"),
        ("cover_image: book.yaml\ncover: {front: book.yaml}", "hidden by `cover.front`"),
        ("accent: navy", "belongs in a theme"),
    ],
)
def test_a_bad_theme_is_refused_at_its_line(keys, cause):
    message = refusal(keys)
    assert message.startswith("book.yaml:3: ") and cause in message


def test_a_fault_in_a_theme_file_names_that_file():
    Path("own.yaml").write_text("base: playful\nholes: dotted\n")
    assert refusal("theme: own.yaml").startswith("own.yaml:2: holes: 'dotted' is not known")
    Path("own.yaml").write_text("base: own.yaml\n")
    assert "circle: own → own" in refusal("theme: own.yaml")


def test_contrast_is_wcags():
    assert contrast(0.0, 1.0) == pytest.approx(21)
    assert contrast(rgb("#767676"), 1.0) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_a_layout_without_colour_gets_greys_within_its_limit(name):
    theme = load_theme(name)
    grey = palette_of(theme, layout("lulu-6x9"))
    shades = [grey.accent, grey.tint, *grey.answer, *grey.series]
    assert all(isinstance(shade, float) and shade <= 0.8 for shade in shades)
    assert palette_of(theme, layout("lulu-6x9", colour=True)).accent == rgb(theme.accent)
