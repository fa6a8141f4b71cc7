from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from puzzlebook import _limits as limits
from puzzlebook._model.isbn import ean13
from puzzlebook._spec.keys.section import Filters, SectionKeys
from puzzlebook._spec.keys.spec import Spec
from puzzlebook._spec.layout_files import available_layouts, load_layout
from puzzlebook._spec.loading import read_plan, section_plan
from puzzlebook.errors import InputError
from tests.support.specs import parse_spec

START = "title: T\nsections:\n  - kind: gated\n"
CLEAN = """\
title: Café €
layouts: [a4]
sections:
  - kind: zip
    count: 4
    size: [6x6]
    level: [hard]
    filters: {max_chains_per_cell: 0.07}
"""


def refusal(text, folder=Path()):
    with pytest.raises(InputError) as caught:
        parse_spec(text, "b", folder)
    return str(caught.value)


def meaning(spec):
    (section,) = spec.parts
    return spec.book.title, spec.layouts, section.count, section.recipes, section.limits


def in_force(text):
    spec = parse_spec(text)
    (section,) = spec.parts
    return section.limits[section.recipes[0]]


def test_defaults():
    spec = parse_spec(START + "  - kind: flow\n")
    assert (spec.seed, [layout.name for layout in spec.layouts]) == ("1", ["a4"])
    assert [(s.kind, s.count, s.recipes[0].rows) for s in spec.parts] == [
        ("gated", 12, 10),
        ("numberlink", 12, 7),
    ]
    chains = {"max_chain_length": 3, "max_chains_per_cell": 0.08}
    compact = {"min_fill": 0.6, "max_aspect": 1.7}
    assert in_force(START) == {"min_cells": 35, "max_solutions": 20} | chains | compact
    assert not in_force(START + "    size: 3").keys() & chains.keys()
    assert in_force(START + "    shape: heart") == {"max_solutions": 20}


def test_a_sections_filters_win_and_solution_counts_reach_only_gated():
    book = "filters: {max_solutions: 5, max_clues: 30, min_cells: 9}\n"
    own = "    filters: {max_clues: 20, min_cells: none}\n"
    assert in_force(book + START + own)["max_solutions"] == 5
    assert in_force(book + START.replace("gated", "zip") + own) == {"max_clues": 20}


def test_a_default_gives_way_to_a_stated_limit():
    assert in_force(START + "    filters: {max_cells: 30}")["min_cells"] == 15


def test_a_small_shape_takes_only_the_levels_it_has_room_for():
    def levels(size):
        spec = section_plan({"kind": "zip", "shape": "heart", "size": size})
        return {recipe.level for recipe in spec.parts[0].recipes}

    assert levels(12) - levels(7) >= {"expert"}


def test_recipes_rotate_easiest_first():
    spec = section_plan({"kind": "zip", "size": "8, 6x7", "level": ["hard", "easy"]})
    found = [(r.level, r.cols, r.rows) for r in spec.parts[0].recipes]
    assert found == [("easy", 6, 7), ("easy", 8, 8), ("hard", 6, 7), ("hard", 8, 8)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "b.yaml").write_bytes(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert meaning(read_plan(tmp_path / "b.yaml")) == meaning(parse_spec(CLEAN))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("zip", "Zip"),
        ("[hard]", "HARD"),
        ("[a4]", "A4"),
        ("[6x6]", "6 × 6"),
        ("[6x6]", "6X6"),
        ("[6x6]", "6"),
        ("count: 4", 'count: "4"'),
        ("count: 4", "count:\xa004\t"),
        ("0.07", "7%"),
        ("0.07", "'0,07'"),
        ("  - kind", "    kind"),
        ("count: 4", "<<: {count: 4}"),
    ],
)
def test_lenient_values(clean, typed):
    assert meaning(parse_spec(CLEAN.replace(clean, typed))) == meaning(parse_spec(CLEAN))


@pytest.mark.parametrize("title", ["No", "1984", "1.10", "2027-01-31", "007", "null", "12:30"])
def test_text_stays_as_typed(title):
    spec = parse_spec(START.replace("T", title) + f"seed: {title}\nisbn: 0306406152")
    assert (spec.book.title, spec.seed, spec.book.isbn) == (title, title, "0306406152")
    assert ean13(spec.book.isbn) == "9780306406157"


def test_today_is_a_date():
    assert date.fromisoformat(parse_spec(START + "seed: Today").seed).year >= 2024


def test_all_faults_come_at_once_in_order():
    text = "titel: T\nlayouts: a44\nsections:\n  - kind: zip\n    level: hrad\n    pairs: 3\n"
    assert refusal(text).splitlines() == [
        "b:1: unknown key 'titel'; did you mean 'title'?",
        "b:2: the layout 'a44' is not known; did you mean 'a4'?",
        "b:5: level: 'hrad' is not known; did you mean 'hard'?",
        "b:6: pairs: applies only to numberlink, not to zip",
    ]


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("    kind: zip", "b:4: the key 'kind' is repeated; it is also on line 3"),
        ("\tcount: 3", "b:4: a tab"),
        ("  - {kind: hidato, size: 21}", "b:4: size: 21×21 is too large"),
        ("  - {kind: hidato, walls: [1, 3]}", "b:4: walls: applies only to zip, not to hidato"),
        ("subtitle: One: Two", "b:4: an unquoted colon in a value; write subtitle: 'One: Two'"),
        ("subtitle: Book #1", "b:4: `#` starts a comment"),
        ("subtitle: 'open\nauthor: A", "b:4: a quote opened here"),
        ("    size: [6, 7\nauthor: A", "b:4: a bracket opened here"),
        ("author:Me\nseed: 1", "b:4: write a colon and then a space"),
        ("    size: 0x10", "b:4: size: '0x10' is too small"),
        ("    size: 99999", "b:4: size: '99999' is over the limit"),
        ("    count: 0", "b:4: count: '0' should be at least 1"),
        ("    count: 1e9", "b:4: count: '1e9' should be a whole number"),
        ("    gate_every: [7, 3]", "b:4: gate_every: has its minimum above its maximum"),
        ("    filters:\n      min_clues: 9\n      max_clues: 3", "b:5: min_clues (9) is above"),
        ("    min_cells: 9", "b:4: the key 'min_cells' belongs under `filters`"),
        ("base: a4", "b:4: the key 'base' belongs in a layout or a theme"),
        ("    symmetry: mirror", "b:4: symmetry: a walk cannot"),
        ("    shape: haert", "did you mean 'heart'?"),
        ("  - kind: fence", "did you mean 'fences'?"),
        ("  - {kind: fences, grid: hexagons}", "b:4: grid: a Slitherlink is made on square cells"),
        ("  - from: https://puzz.link/p?slither/2/2/33h", "is an address; put it"),
        ("    shape: gone.png", "no such file"),
        ("  - count: 3", "b:4: a section needs a `kind`"),
        ("  - {kind: zip, size: 21}", "b:4: size: 21×21 is too large"),
        ("exclude: gone.jsonl", "b:4: exclude: 'gone.jsonl' is missing"),
        ("isbn: 9780306406158", "b:4: isbn: '9780306406158' is not valid"),
        ("daily: 01/02/2027", "year first"),
        (
            "phrases:\n  level.eazy: X",
            "b:5: unknown phrase 'level.eazy'; did you mean 'level.easy'",
        ),
        ("layouts: [a4, {base: a4, per_page: 1}]", "b:4: two layouts are named 'a4'"),
        ("    count: 999\nvariants: 1000", "over the limit of 100,000"),
        ("blurb: " + "[" * 50 + "]" * 50, "20 levels of nesting"),
        ("blurb: &a [*a]", "refers to no complete"),
        ("blurb: !!python/name:os.getcwd ''", "YAML tag"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_has_its_line_and_cause(more, expected):
    assert expected in refusal(START + more)


def test_a_missing_key_is_not_excused_by_a_valid_one_like_it():
    assert refusal("subtitle: S\nsolutions: none\n").splitlines() == [
        "b:1: the key 'title' is missing",
        "b:1: the book needs `sections`, at least one with a `kind`; or an `edition`",
    ]


def test_limits_on_aliases_and_size(tmp_path):
    nest = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n},' * 9}]\n" for n in range(12))
    assert "counting what aliases stand for" in refusal("k0: &k0 x\n" + nest)
    (tmp_path / "b.yaml").write_text("#" * (limits.SPEC_BYTES + 1))
    with pytest.raises(InputError, match="over the limit of 1 MiB"):
        read_plan(tmp_path / "b.yaml")


def test_an_empty_or_missing_file(tmp_path):
    assert refusal("# nothing\n") == "b:1: the file is empty"
    (tmp_path / "book.yml").touch()
    with pytest.raises(InputError, match=r"no such file; did you mean 'book\.yml'"):
        read_plan(tmp_path / "book.yaml")


@pytest.mark.parametrize(
    "rows",
    [
        "\n      - ##.\n      - ###\n      - ###",
        "\n      ##.\n      ###\n      ###",
        "  # without a bar\n      # # .\n      # # #\n      # # #",
        " ##./###/###",
        " ##. ### ###",
    ],
)
def test_unquoted_rows_of_a_shape_are_not_comments(rows):
    (section,) = parse_spec(START + f"    shape:{rows}\n    count: 1").parts
    assert (section.recipes[0].shape, section.count) == (((0, 2),), 1)


def test_flags_set_any_key():
    (section,) = section_plan({"kind": "zip"}, ["filters.max_clues=9", "walls=[2, 4]"]).parts
    recipe = section.recipes[0]
    assert (section.limits[recipe]["max_clues"], recipe.options.walls) == (9, (2, 4))
    with pytest.raises(InputError, match="--set: unknown key 'efort'; did you mean"):
        section_plan({"kind": "zip"}, ["efort=quick"])


def test_a_books_key_is_not_a_flags_to_set():
    with pytest.raises(InputError, match="not of a section; use --seed"):
        section_plan({"kind": "zip"}, ["seed=3"])


def test_keys_may_be_given_as_python_or_a_shell_has_them():
    keys = {"kind": "zip", "size": range(5, 7), "level": "[easy, medium]", "title": "[a] b"}
    (whole,) = section_plan(keys).sections
    (section,) = whole.parts
    assert (section.sizes, section.levels) == (((5, 5), (6, 6)), ("easy", "medium"))
    assert whole.title == "[a] b"


def test_a_key_both_respelt_and_misplaced_is_sent_home():
    with pytest.raises(InputError, match="'max_clues' belongs under `filters`"):
        parse_spec(START + "    Max-Clues: 9")


def test_a_missing_spec_gets_advice(tmp_path):
    with pytest.raises(InputError, match="puzzlebook init"):
        read_plan(tmp_path / "book.yaml")
    (tmp_path / "week.yaml").touch()
    with pytest.raises(InputError, match=r"did you mean 'week\.yaml'"):
        read_plan(tmp_path / "week")


def test_a_book_over_the_limit_is_refused_before_its_shapes_are_made(monkeypatch):
    monkeypatch.delattr("puzzlebook._shapes.boards.shaped_board")
    with pytest.raises(InputError, match="over the limit of 100,000"):
        parse_spec("title: T\nvariants: 1000\nsections: {kind: zip, shape: cat, count: 101}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("    filters: {max_chains_per_cell: 0,08}", "'08' stands alone"),
        ("  - {kind: zip, level: easy, hard}", "'hard' stands alone"),
        ("  - {kind: zip, title: Short, sweet, count: 2}", "'sweet' stands alone"),
        ("phrases:\n  level.easy: Level #1", "would cut the level.easy short"),
        ("    shape: square", "remove the key"),
    ],
)
def test_a_value_is_never_cut_short_or_mistaken_in_silence(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_spec(START + text)


def write_layouts(folder, **texts):
    (folder / "layouts").mkdir()
    for name, text in texts.items():
        (folder / "layouts" / f"{name}.yaml").write_text(text)


def test_the_users_layouts_come_first_and_build_on_others(tmp_path):
    write_layouts(tmp_path, a4="base: a4\nper_page: 2", mine="base: A4\ntoolbar: Left")
    mine = load_layout("mine", tmp_path)
    assert (mine.name, mine.per_page, mine.toolbar) == ("mine", 2, "left")
    assert mine.trim == load_layout("a4", Path()).trim
    assert available_layouts(tmp_path)["a4"].parent == tmp_path / "layouts"


def test_a_layouts_fault_is_placed_in_its_own_file(tmp_path):
    write_layouts(tmp_path, one="base: two", two="base: one", bad="base: a4\nper_pgae: 2")
    message = refusal(START + "layouts: [one, {base: bad, name: x}]", tmp_path)
    assert "two.yaml:1: the layout 'one' leads back to itself in a circle" in message
    assert "bad.yaml:2: unknown key 'per_pgae'; did you mean 'per_page'?" in message


def test_a_flag_picks_a_layout_that_the_spec_names(tmp_path):
    (tmp_path / "b.yaml").write_text(START + "layouts: [a4, {base: a4, name: big, per_page: 1}]")
    spec = read_plan(tmp_path / "b.yaml", seed="x", layouts=["BIG", "letter"])
    assert [layout.name for layout in spec.layouts] == ["big", "letter"]
    assert spec.seed == "x"


KEYS = st.sampled_from([*Spec.names(), *SectionKeys.names(), *Filters.names(), "base", "<<"])
WORDS = ["", "zip", "a4", "3", "-1", "[]", "{}", "[[1]]", "[a, {b: c}]", "{base: a4}", "null", "~"]
VALUES = st.sampled_from([*WORDS, "[null]", "&a 1", "*a", "|", ".", '"\\0"', "#"]) | st.text()
INDENTS = st.sampled_from(["", "    ", "  - ", "      "])
LINES = st.builds("{}{}: {}\n".format, INDENTS, KEYS, VALUES)


@settings(derandomize=True, max_examples=250, deadline=None, database=None)
@given(st.text() | st.lists(LINES, max_size=3).map(lambda lines: START + "".join(lines)))
def test_any_text_gives_a_spec_or_a_clean_error(text):
    try:
        assert parse_spec(text, "b").sections
    except InputError as error:
        assert all(problem.file and problem.line for problem in error.problems)


def test_a_spec_lists_every_file_of_its_sections_for_watching(tmp_path):
    (tmp_path / "old").mkdir()
    names = ["one.md", "bell.png", "saved.txt", "class.csv", "old/first.jsonl"]
    for name in names:
        (tmp_path / name).write_text("Ada")
    Image.new("L", (40, 40)).save(tmp_path / "bell.png")
    text = """title: T
pupils: class.csv
exclude: old/
sections:
  - intro: {file: one.md}
    mix: [{from: saved.txt}, {kind: hidato, shape: [heart, bell.png]}]
"""
    assert set(parse_spec(text, folder=tmp_path).files) >= {tmp_path / n for n in [*names, "old"]}


def test_a_problem_has_the_path_of_its_key_as_written_or_as_it_would_be():
    text = START + "    count: 0\n  - size: 30\n    mix: [{kind: zip}, {level: easy}]\n"
    with pytest.raises(InputError) as caught:
        parse_spec(text.replace("title: T\n", ""))
    assert {problem.key for problem in caught.value.problems} == {
        ("title",),
        ("sections", 0, "count"),
        ("sections", 1, "size"),
        ("sections", 1, "mix", 1),
    }
