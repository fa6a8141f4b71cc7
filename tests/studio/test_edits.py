import json
import re

import pytest

from puzzlebook._formats.document import parse_document
from puzzlebook._spec.schema import book_and_layout
from puzzlebook._studio.spec_file.edits import WORD_KEYS, Refused
from puzzlebook.errors import InputError
from tests.support.edits import Insert, Move, Remove, Set, edited

SECTIONS = "s:\n  # one\n  - a: 1  # x\n    # b: 2\n\n  # two\n  - a: 2\n\n# end\n"
SHARED = "s:\n- &z\n  kind: zip\n  n: 4\n- <<: *z\n  n: 5\n"

CASES = [
    ("a: 1   # c\nb: 2", Set(("a",), 20), "a: 20   # c\nb: 2"),
    ("a: 'x'\n", Set(("a",), "it's"), "a: 'it''s'\n"),
    ('a: "1"\n', Set(("a",), 1), 'a: "1"\n'),
    ("a:  # c\n", Set(("a",), True), "a: true  # c\n"),
    ("a: x # c\n", Set(("a",), "l\nm"), "a: |- # c\n  l\n  m\n"),
    ("a: x\n   # c\n", Set(("a",), "l\nm"), 'a: "l\\nm"\n   # c\n'),
    ("a: >\n  x\n  y\n\nb: 1\n", Set(("a",), "z\n"), "a: >\n  z\n\nb: 1\n"),
    ("a: |\n  x", Set(("b",), 1), "a: |-\n  x\nb: 1"),
    ("accent: #abc # red\n", Set(("accent",), "#def"), 'accent: "#def" # red\n'),
    ("shape: # L\n  #.\n  ##\nn: 1\n", Set(("shape",), "cat"), "shape: cat # L\nn: 1\n"),
    ("a: 1\ns:\n- x\n", Set(("b",), "y"), "a: 1\nb: y\ns:\n- x\n"),
    ("a:\n    b: 1\n", Set(("c", "d"), [1, 2]), "a:\n    b: 1\nc:\n    d: [1, 2]\n"),
    ("# new\n", Set(("title",), "T"), "# new\ntitle: T\n"),
    ("\ufeffa: 1\r\nb: 2\nc: 3\r\n", Set(("b",), 5), "\ufeffa: 1\r\nb: 5\nc: 3\r\n"),
    ("```yaml\na: 1\n```\n", Set(("b",), 2), "```yaml\na: 1\nb: 2\n```\n"),
    ("a: 1\nb: 2\na: 3\n", Remove(("a",)), "b: 2\n"),
    ("s:\n  - a: 1\n    b: 2\n", Remove(("s", 0, "a")), "s:\n  - b: 2\n"),
    ("f: # c\n  a: 1\n", Remove(("f", "a")), "f: {} # c\n"),
    ("a: 1\n", Remove(("f", "a")), "a: 1\n"),
    ("s:\n- {a: 1}\n", Insert(("s", 1), {"a": "x, y"}), 's:\n- {a: 1}\n- {a: "x, y"}\n'),
    ("s:\n-\n- a\n- b\n", Remove(("s", 0)), "s:\n-\n- b\n"),
    ("s: [\n  a, # 1\n  b # 2\n]\n", Move(("s", 1), 0), "s: [\n  b, # 2\n  a # 1\n]\n"),
    ("s:\n- a # 1\n- b # 2\n", Set(("s",), ["b", "c", "a"]), "s:\n- b # 2\n- c\n- a # 1\n"),
    (SECTIONS, Remove(("s", 0)), "s:\n  # two\n  - a: 2\n\n# end\n"),
    (
        SECTIONS,
        Move(("s", 0), 1),
        "s:\n  # two\n  - a: 2\n\n  # one\n  - a: 1  # x\n    # b: 2\n\n# end\n",
    ),
    (SECTIONS, Insert(("s", 2), {"a": 3}), SECTIONS.replace("# end", "  - a: 3\n\n# end")),
    ("s:\n- a\n# - b\n- c\n", Remove(("s", 1)), "s:\n- a\n# - b\n"),
    # A list given as one value, or as words.
    ("layouts: a4 # c\n", Set(("layouts", 0), "a5"), "layouts: a5 # c\n"),
    ("layouts: a4 # c\n", Insert(("layouts", 1), "a5"), "layouts: [a4, a5] # c\n"),
    ("layouts: a4\n", Remove(("layouts", 0)), "layouts: []\n"),
    ("level: easy, hard\n", Move(("level", 0), 1), "level: [hard, easy]\n"),
    ("level: easy, hard\n", Set(("level",), ["easy", "hard"]), "level: easy, hard\n"),
    ("message: A, B\n", Insert(("message", 1), "C"), 'message: ["A, B", C]\n'),
    ("s:\n  a: 1 # c\n", Set(("s", 0, "a"), 2), "s:\n  a: 2 # c\n"),
    (
        "s:\n  a: 1 # c\n  b: 2\n",
        Insert(("s", 1), {"a": 3}),
        "s:\n  - a: 1 # c\n    b: 2\n  - a: 3\n",
    ),
    ("s: {a: 1}\n", Insert(("s", 0), {"a": 2}), "s:\n  - {a: 2}\n  - {a: 1}\n"),
    ("s:\n", Insert(("s", 0), {"a": 2}), "s:\n  - a: 2\n"),
    # Anchors, aliases and merges.
    (SHARED, Set(("s", 1, "kind"), "masyu"), SHARED + "  kind: masyu\n"),
    (SHARED, Set(("s", 0, "n"), 9), SHARED.replace("4", "9")),
    (SHARED, Set(("s", 0, "kind"), "x"), "s:\n- &z\n  kind: x\n  n: 4\n- kind: zip\n  n: 5\n"),
    (SHARED, Remove(("s", 0)), "s:\n- kind: zip\n  n: 5\n"),
    (SHARED, Remove(("s", 1, "n")), "s:\n- &z\n  kind: zip\n  n: 4\n- kind: zip\n"),
    ("a: &f {x: 1}\nb: *f\n", Set(("b", "y"), 2), "a: &f {x: 1}\nb: {<<: *f, y: 2}\n"),
    ("a: &n 1\nb: *n\nc: *n\n", Set(("a",), 2), "a: 2\nb: &n 1\nc: *n\n"),
    ("a: &m\n- {x: 1}\nb: *m\n", Set(("b", 0, "x"), 2), "a: &m\n- {x: 1}\nb:\n- {x: 2}\n"),
    ("a: &m {x: y}\nb: *m\n", Insert(("a", "x", 1), "z"), "a: {x: [y, z]}\nb: {x: y}\n"),
    ("a: {<<: &m {x: 1}, y: 2}\nb: *m\n", Remove(("a", "x")), "a: {y: 2}\nb: {x: 1}\n"),
    ("title: &t T\nname: *t\n", Remove(("name",)), "title: T\n"),
]


@pytest.mark.parametrize(("text", "edit", "wanted"), CASES)
def test_an_edit_is_written_as_a_person_would(text, edit, wanted):
    assert edited(text, edit) == wanted


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (Set(("a", "b"), 1), "a has no keys"),
        (Remove(("s", 2)), "s has no item 3"),
        (Move(("s", 0), 2), "s has no item 3"),
        (Insert(("s", -1), 1), "s has no item"),
        (Insert(("a",), 1), "not an item"),
        (Set((0,), {"a": 2}), "made of keys"),
        (Remove(()), "name a key"),
        (Set(("<<",), {"b": 1}), "something else would change"),
        (Set(("b",) * 20, [[1]]), "over the limit"),
    ],
)
def test_an_edit_that_cannot_be_made_is_refused(edit, cause):
    with pytest.raises(Refused, match=cause):
        edited("a: 1\ns: [x, y]\n", edit)


@pytest.mark.parametrize("text", ["- a\n", "words\n", "null\n"])
@pytest.mark.parametrize("edit", [Set((), {"a": 1}), Set(("a",), 1), Insert((0,), 1)])
def test_a_spec_that_is_not_made_of_keys_is_not_edited(text, edit):
    with pytest.raises(Refused, match=r"made of keys|has no keys"):
        edited(text, edit)


def test_a_broken_spec_is_not_edited():
    with pytest.raises(InputError):
        edited("a: [\n", Set(("b",), 1))


def test_a_comment_on_a_last_line_without_a_break_is_kept():
    assert edited("a:\n  k: v # d", Set(("a",), {"k": "w"})) == "a:\n  k: w # d"


def test_the_whole_spec_can_be_set():
    new = edited("a: 1 # c\nb: 2\n", Set((), {"a": 1, "c": 3}))
    assert new == "a: 1 # c\nc: 3\n"
    assert parse_document(new, "b").data == {"a": "1", "c": "3"}


def test_a_value_says_through_which_anchor_it_comes(studio):
    client = studio(SHARED + "layouts: a4, a5\nn: &n 1\nm: *n\n")

    def anchor(*path):
        return client.ask("anchor", path=path)

    assert anchor("s", 1, "kind") == {"name": "z"} and anchor("m") == {"name": "n"}
    assert anchor("s", 0, "kind") == anchor("s", 1, "n") == anchor("layouts", 1) == {"name": None}
    assert anchor("s", 1, "size") == {}
    client.act("save", version=client.ask("state")["file"]["version"], text="# new\n")
    assert anchor("title") == {}


def test_a_list_of_pictures_with_commas_is_edited_by_its_items():
    assert edited("pictures: cat, fish\n", Remove(("pictures", 0))) == "pictures: [fish]\n"


def test_it_is_known_of_every_list_whether_a_comma_parts_its_items(request):
    """A new key's reader decides that, so it belongs either here or in both `WORD_KEYS`."""
    comma_is_text = """answer art back_pages delivery except_trims exclude font front_pages
    gate_every largest_trim max_pages message mix motif name pairs papers pupils sections series
    shape smallest_trim task trim trims walls"""
    book = book_and_layout()[0]
    keys = [
        each
        for model in (book, *book["$defs"].values())
        for each in model.get("properties", {}).items()
    ]
    lists = {key for key, schema in keys if '"array"' in json.dumps(schema)}
    assert "size" in lists and lists - WORD_KEYS - set(comma_is_text.split()) == set()
    script = (request.config.rootpath / "puzzlebook/_studio/page/store.js").read_text()
    assert set(json.loads(re.search(r"WORD_KEYS = (.*);", script)[1])) == WORD_KEYS
