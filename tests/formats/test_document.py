import sys

import pytest
import yaml

from puzzlebook._formats.document import parse_document, read_document
from puzzlebook._formats.scanner import Loader
from puzzlebook._formats.text import decode
from puzzlebook.errors import InputError

LOOKALIKES = [
    "Our favourite, answer: #100, and more",
    "- #100",
    "accent: #b3202c",
    "answer: [#abc, #def]",
    "shape: ##./###",
    "shape:\n  ##.\n  ###",
    "One line  \nand the next",
    "Note:\xa0a\ttab? Yes",
    "```\ncode\n```",
]


@pytest.mark.parametrize("text", LOOKALIKES)
def test_what_is_inside_a_scalar_stays(text):
    block = "intro: |-\n" + "".join(f"  {line}\n" for line in text.split("\n"))
    assert parse_document(block, "b").data == {"intro": text}
    for quote in "'\"":
        typed = f"subtitle: {quote}{text}{quote}".replace("\n", "\n  ")
        assert parse_document(typed, "b").data == yaml.load(typed, yaml.CBaseLoader)


@pytest.mark.parametrize(
    ("typed", "data"),
    [
        ("accent: #b3202c # red", {"accent": "#b3202c"}),
        ("t: {tint: #abc, art: [#123,\n  #456]}", {"t": {"tint": "#abc", "art": ["#123", "#456"]}}),
        ("answer: # two\n- #123\n#456\n- #789", {"answer": ["#123", "#789"]}),
        ("accent: #bad idea\nsize: #100\n", {}),
        ("shape: ##./### # an L\n", {"shape": "##./###"}),
        ("s: {shape: ##./###, count: 1}", {"s": {"shape": "##./###", "count": "1"}}),
        ("shape: # an L\n  #.\n  ##\n# note\nn: 1", {"shape": "#.\n##", "n": "1"}),
        ("shape:\n- # .\n- ## # the foot\n- .#", {"shape": ["# .", "##", ".#"]}),
        ("shape: ../cat.png", {"shape": "../cat.png"}),
        ("shape:\n#####\nn: 1", {"n": "1"}),
        ("- shape: cat\n- #\n  n: 1", [{"shape": "cat"}, {"n": "1"}]),
        ("s: {title: Why?,\tname: Quoi ?}\t# x", {"s": {"title": "Why?", "name": "Quoi ?"}}),
        ("```yaml\ns:\n\xa0\xa0n:\xa01\xa0\n\t\n```", {"s": {"n": "1"}}),
    ],
)
def test_what_stands_between_scalars(typed, data):
    assert parse_document(typed, "b").data == data


@pytest.mark.parametrize("escape", ["U99999999", "U00110000", "ud800"])
def test_an_escape_that_is_no_character(escape):
    with pytest.raises(InputError, match="b:1: a backslash is special"):
        parse_document(f'title: "\\{escape}"', "b")


def test_marks_are_positions_in_the_text_as_typed():
    text = "```yaml\ntheme:\xa0{accent: #abc, tint: #def, base: é}  \nshape:\n  #.\n  ##\nn: 1\n```"
    spans = [
        text[token.start_mark.index : token.end_mark.index]
        for token in yaml.scan(text, Loader)
        if isinstance(token, yaml.ScalarToken)
    ]
    assert spans[2::2] == ["#abc", "#def", "é", "#.\n  ##", "1"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("text", ["title: Plain\n", "title: Zoë’s\n", "GIF89a: 1\n"])
def test_utf_8_is_read_without_the_detector(monkeypatch, text, encoding):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert decode(text.encode(encoding), "b") == (text, "utf-8")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32"])
def test_wide_text_is_not_taken_for_utf_8(encoding):
    assert decode("title: Plain\n".encode(encoding), "b").text == "title: Plain\n"


def test_a_control_character_is_named_with_its_line():
    with pytest.raises(InputError, match=r"b:2: .* U\+0015"):
        decode(b"a\nb\x15\n", "b")


@pytest.mark.parametrize("title", ["Niños", "Price £5", "Naïve", "½ term", "Où", "Mum’s"])
def test_one_accent_in_windows_1252_is_never_taken_for_another_code_page(title):
    assert decode(f"title: {title}\n\x1a".encode("cp1252"), "b").text == f"title: {title}\n"


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Paweł Zięba", "cp1250"),
        ("Jiří Dvořák", "cp1250"),
        ("Задачи на неделю", "cp1251"),
        ("Γρίφοι", "cp1253"),
        ("Rätsel für Jörg", "mac_roman"),
        ("Café puzzles", "mac_roman"),
        ("算数パズル", "cp932"),
    ],
)
def test_another_code_page_is_refused(tmp_path, title, encoding):
    (path := tmp_path / "b.yaml").write_bytes(f"seed: 1\ntitle: {title}\n".encode(encoding))
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_document(path)


def test_western_words_and_signs_pass_in_windows_1252(tmp_path):
    title = "Ève’s “Rätsel”—¡Hola! ¿Qué? ½ × 5 € ©, 9 cm³… Œuvres, cœur, Søren, ação, così, pää"
    (path := tmp_path / "b.yaml").write_bytes(f"title: {title}\n".encode("cp1252"))
    assert read_document(path).data == {"title": title}


def test_a_name_that_is_commented_out_is_no_colour():
    assert parse_document("pupils:\n  - #Ada\n  - Bo\n", "b").data == {"pupils": ["Bo"]}


def test_no_break_spaces_may_indent_an_intros_first_line():
    text = "intro: |\n  \xa0\xa0One\n  Two\n"
    assert parse_document(text, "b").data == {"intro": "\xa0\xa0One\nTwo\n"}
