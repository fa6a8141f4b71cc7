import re

import pytest

from puzzlebook._spec.loading import read_plan
from puzzlebook.errors import InputError

LIST = "Class 4B\nJina,Ukoo,Maths Set,Group\nAda,Ng,1,Owls\nSam,Lee,2,Owls\nKim,Roy,1,Foxes\n"


def pupils(tmp_path, value, text=LIST):
    (tmp_path / "c.csv").write_text(text)
    (tmp_path / "b.yaml").write_text(f"title: T\nsections: {{kind: zip}}\npupils: {value}\n")
    return "|".join(f"{p.name}/{p.group}" for p in read_plan(tmp_path / "b.yaml").pupils)


@pytest.mark.parametrize(
    ("keys", "found"),
    [
        ("name: [Jina, ukoo], group: Maths Set", "Ada Ng/1|Sam Lee/2|Kim Roy/1"),
        ("name: [B, a], group: C", "Ng Ada/1|Lee Sam/2|Roy Kim/1"),
        ("name: Jina, rows: 4-30", "Sam/Owls|Kim/Foxes"),
        ("name: A, rows: [3, 5-], group: none", "Ada/|Kim/"),
    ],
)
def test_columns_and_rows_as_chosen(tmp_path, keys, found):
    assert pupils(tmp_path, f"{{file: c.csv, {keys}}}") == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (LIST, "Ada Ng/Owls|Sam Lee/Owls|Kim Roy/Foxes"),
        ("Ada,Ng,Owls\nSam,Lee,Owls\n", "Ada Ng/|Sam Lee/"),
        ("Name\nAda\nYear 4\nSam\n", "Ada/|Sam/"),
        ("Name,Name\nAda,Sam\n", "Ada/"),
    ],
)
def test_the_line_that_a_refusal_offers_works(tmp_path, text, found):
    with pytest.raises(InputError) as refusal:
        pupils(tmp_path, "c.csv", text)
    assert pupils(tmp_path, re.search("`pupils: (.*?)`", str(refusal.value))[1], text) == found


def test_a_refusal_shows_the_first_rows(tmp_path):
    with pytest.raises(InputError, match=r"\n     A    B    C\n  1  Ada  Ng   Owls\n  2  Sam"):
        pupils(tmp_path, "c.csv", "Ada,Ng,Owls\nSam,Lee,Owls\n")


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("{file: c.csv, nmae: A}", "b.yaml:3: pupils: has no key 'nmae'; did you mean 'name'"),
        ("{name: A}", "b.yaml:3: the key 'file' is missing"),
        ("{file: c.csv, rows: 9-3}", "b.yaml:3: rows: '9-3' should be a first and a last row"),
        ("{file: c.csv, name: Jinna}", "c.csv:2: there is no column 'Jinna'; did you mean 'Jina'"),
        ("{file: c.csv, name: A, group: Z}", "there is no column 'Z'"),
        ("{file: c.csv, rows: 40-50}", "no names in the `rows`"),
        ("{file: c.csv, worksheet: Oak}", "this is not a workbook"),
    ],
)
def test_a_wrong_choice(tmp_path, value, cause):
    with pytest.raises(InputError, match=cause):
        pupils(tmp_path, value)


def test_an_unknown_group_is_told_once(tmp_path):
    with pytest.raises(InputError) as raised:
        pupils(tmp_path, "c.csv\ngroups: {Owls: {}}", "Name,Group\nAda,Red\nSam,red\nKim,Blue\n")
    assert re.findall(r"c.csv:(\d): the group '(\w+)'", str(raised.value)) == [
        ("2", "Red"),
        ("4", "Blue"),
    ]


def test_inline_names_are_taken_as_typed(tmp_path):
    assert pupils(tmp_path, "[Total, 40117, '#N/A', 1. Ada]") == "Total/|40117/|#N/A/|1. Ada/"
