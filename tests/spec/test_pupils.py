import pytest

from puzzlebook._spec.pupils import read_pupils
from puzzlebook.errors import InputError

CLASS = [("Zoë O'Neil", "Otters"), ("Sam Lee", "Foxes"), ("Sam Lee", "Otters")]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    return [(pupil.name, pupil.group) for pupil in read_pupils(tmp_path / "class.csv")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "name,group\nZoë O'Neil,Otters\nSam Lee,Foxes\nSam Lee,Otters",
        "Group;Name\r\nOtters;Zoë O'Neil\r\n;\r\nFoxes;Sam  Lee \r\nOtters;Sam\xa0Lee\r\n;\r\n",
        "Surname\tFirst name\tGroup\nO'Neil\tZoë\tOtters\nLee\tSam\tFoxes\nLee\tSam\tOtters\n",
        'sep=;\n"Name";"Vorname";"Gruppe"\nO\'Neil;Zoë;Otters\nLee;Sam;Foxes\nLee;Sam;Otters\n',
        "Class 2B,,\n,,\nNo.,Pupil,Group\n1,Zoë O'Neil,Otters\n2,Sam Lee,Foxes\n3,Sam Lee,Otters",
        "name | group\nZoë O'Neil | Otters\nSam Lee | Foxes\nSam Lee | Otters\n",
    ],
)
def test_a_list_with_a_header_however_it_is_saved(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "Zoë O'Neil\n\nSam Lee\nSam Lee\n",
        "Zoe\u0308,O'Neil\nSam,Lee\nSam,Lee\n",
        '1;"Zoë O\'Neil";\n2;"Sam Lee";\n3;="Sam Lee";\n',
    ],
)
def test_a_list_without_a_header(tmp_path, text):
    assert read(tmp_path, text) == [(name, "") for name, _ in CLASS]


def test_a_quoted_comma_is_part_of_the_name(tmp_path):
    assert read(tmp_path, '"Lee, Sam"\n"Ng, Ada"\n') == [("Lee, Sam", ""), ("Ng, Ada", "")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,group\n", ":1: the class list has no names"),
        ("name,group\nAda,Foxes\n,Otters\n", ":3: this row has no name"),
        ("Ada,Ng,Foxes\nSam,Lee,Otters\n", ":1: there are 3 columns"),
        ("Ada,Foxes\nSam,Otters\nKim,Foxes\nLou,Otters\n", "may be groups or surnames"),
        ("name\nAda\n#REF!\n", ":3: #REF! is a spreadsheet's error"),
        ("name\n" + "Ada\n" * 1001, ":1002: over the limit of 1,000 pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_cannot_be_read_for_certain_names_its_row(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)
