import re
import zipfile
from pathlib import Path

import pytest

from puzzlebook._formats.class_lists.pupils import read_class
from puzzlebook._formats.class_lists.reading import Choice
from puzzlebook.errors import InputError

WORKBOOKS = Path(__file__).parent / "workbooks"
CLASS = [("Zoë O'Neil", "Otters"), ("Sam Lee", "Foxes"), ("Sam Lee", "Otters")]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    return [(pupil.name, pupil.group) for pupil in read_class(tmp_path / "class.csv", Choice())]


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
        ('Name,Born\n"Ada Ng,2019\nSam Lee,2019\nTom Fox,2018\n', ":2: a quote"),
        ('Name,Note\nAda,"tall\nSam,"short" hair\n', ":2: a quote"),
        ('Name\n"Ada Ng\nSam Lee"\n', ":2: .* several lines in one cell"),
        ("Name\n40117\n40118\n", ":2: '40117' is not a name"),
        ("Name\nAda Ng\nsam@example.org\n", ":3: .* is not a name"),
        ("Name\nAda Ng\nSam Lee 01/02/2019\n", ":3: .* is not a name"),
        ("Name\nPawe³ D¹browski\n", ":2: .* is not a name.* CSV UTF-8"),
        ("Name\nRenÃ© Roy\n", ":2: .* is not a name.* CSV UTF-8"),
        ("Name\nChloŽ Roy\n", ":2: .* is not a name.* CSV UTF-8"),
        ("Name\nZoл Hart\n", ":2: .* is not a name.* CSV UTF-8"),
        ("Name\nAda\n?? ?\n", ":3: .* is not a name.* CSV UTF-8"),
        ("Name\nAda\nRen\ufffd\n", ":3: .* is not a name.* CSV UTF-8"),
        ("Name\nAda\nYear 4\nSam\nKim\n", r"(?s):3: .* heading or a pupil.*rows: \[2, 4-5\]"),
        ("Ada,Ng\nFirst name,Surname\nSam,Lee\n", ":1: 'Ada Ng' stands above the header"),
        ("First,Last\nAda,Ng\nSurname,Forename\nLee,Sam\n", ":3: .* another header"),
        ("Name,Name\nAda Ng,Sam Lee\n", "may each be the name"),
        ("Legal Forename,Preferred Forename,Surname\nAdaline,Ada,Ng\n", "may each be the name"),
        ("Surname,Legal Forename,Preferred Forename\nNg,Adaline,Ada\n", "Legal Forename, Surname]"),
        ("First name,Legal Surname,Preferred Surname\nAda,Ng,Roy\n", "First name, Legal Surname]"),
        ("Name,Group,Group\nAda Ng,Owls,4B\n", "group: B}"),
        ("Callsign,Surname\nAda,Ng\nSam,Lee\n", r"name: \[Callsign, Surname\]"),
        ("First name,Born,Clan name\nAda,2019,Ng\n", "'Clan name' may have the rest"),
        ("Name,,Group\nAda,Ng,Foxes\nSam,Lee,Owls\n", "column B may have the rest"),
        ("Ada Ng,Foxes\nSam Lee,Otters\n", r"name: \[A\]"),
        ("ang,Ada\nslee,Sam\n", "may be logins"),
        ("Child,Nora\nNg,Ada\n", "'Child' may be a header or a name"),
        ("Jina,Ukoo,Umri\nAda,Ng,7\nSam,Lee,8\n", r"name: \[Jina, Ukoo\]"),
        ("Mwanafunzi\nAda Ng\nSam Lee\n", ":1: 'Mwanafunzi' may be a header"),
        ("Usual Forename,Usual Surname\nAda,Ng\n", r"name: \[Usual Forename, Usual Surname\]"),
        ("Ada Ng,absent\nSam Lee,3\nKim Roy,4\n", "header does not say"),
        ("Name,Group\nNg, Ada,Owls\n", ":2: this row has more cells than the header"),
        ("Ada,F\nSam,M\n", "column B repeats 'F' and 'M'"),
        ("Ada Ng, Sam Lee\n", "one pupil or two"),
        ("Name    Age\nAda Ng    7\n", ":1: 'Name Age' looks like another header"),
        ("Ada Ng\nSam Lee\nMrs Smith\n", r"(?s):3: .* teacher or a pupil.*rows: \[1-2\]"),
        ("Herr Roth\nAda Ng\nSam Lee\n", ":1: 'Herr Roth' may be a teacher"),
        ("Spring term\nAda Ng\nSam Lee\n", ":1: 'Spring term' may be a note"),
        ("Name\nAda Ng\nSam Lee\nEnd of list\n", ":4: 'End of list' may be a note"),
        ("Owls\nAda Ng\nSam Lee\n\nFoxes\nKim Roy\n", r"(?s):1: .*:5: .*rows: \[2-3, 6\]"),
        ("Name\nAda\nN/A\n", ":3: 'N/A' is not a name"),
        ("1,2\n3,4\n", "no column holds names"),
        ("<html><table><tr><td>Ada", "a web page"),
        ("PK\x03\x04 cut short", "damaged"),
        ("", "has no names"),
        ("name\n" + "Ada\n" * 1001, ":1002: over the limit of 1,000 pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_cannot_be_read_for_certain_names_its_row(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


EXPORTS = {
    "canvas": (
        "Student,ID,SIS User ID,Section,Fractions (311)\n    Points Possible,,,,20.00\n"
        '"Brandt, Iris",501,P01,Maths 5,17.00\n"Student, Test",9,,Maths 5,\n',
        "Brandt, Iris",
    ),
    "google classroom": (
        "Last Name,First Name,Email Address,Quiz 1\nDate,,,1-Sep\nPoints,,,100\n"
        "Class average,,,85%\nNg,Ada,a@example.org,80\nLee,Sam,s@example.org,90\n",
        "Ada Ng|Sam Lee",
    ),
    "teams": (
        "1. Summary\nMeeting title\tMaths\nAttended participants\t2\n\n2. Participants\n"
        "Name\tFirst Join\tEmail\tRole\nAda Ng\t1/2/27, 9:00\ta@example.org\tAttendee\n",
        "Ada Ng",
    ),
    "teams grades": ("Full Name,First Name,Last Name,Points\nAda Ng,Ada,Ng,3\n", "Ada Ng"),
    "untis": (
        "name\tlongName\tforeName\tgender\tklasse.name\nKellerJon\tKeller\tJonas\tm\t4b\n",
        "Jonas Keller",
    ),
    "student number": (
        "Username,Student#,Email,First Name,Last Name\nrholt,40117,r@example.org,Rosa,Holt\n",
        "Rosa Holt",
    ),
    "student heads numbers": ("Student,Name\n40117,Rosa Holt\n", "Rosa Holt"),
    "siecle": (
        "Identifiant*;Premier prénom*;Deuxième prénom;Nom de famille*;Division*\n"
        "81A;Maëlle;Anne;Roussel;6B\n82B;Noé;;Roussel;6B\n",
        "Maëlle Roussel|Noé Roussel",
    ),
    "onde": ("Nom de l'élève;Prénom de l'élève;Nom responsable\nROY;Léa;PETIT\n", "Léa ROY"),
    "sims": (
        "UPN,Legal Forename,Legal Surname,DOB,Reg Group\nX01,Maya,Ellison,02/03/2017,4M\n",
        "Maya Ellison",
    ),
    "legal alone": ("Legal Forename,Legal Surname\nHattie,Crane\n", "Hattie Crane"),
    "preferred": ("First name,Preferred name,Last name\nAdaline,Ada,Ng\n", "Adaline Ng"),
    "known as": ("Name,Known as\nAdaline Ng,Ada\n", "Adaline Ng"),
    "parents": ("Parent name,Student name,Teacher\nJo Ng,Ada Ng,Mr Fox\n", "Ada Ng"),
    "oneroster": ("sourcedId,givenName,familyName,middleName\n1,Ada,Ng,May\n", "Ada Ng"),
    "header twice": ("id,first_name,last_name\n" * 2 + "1,Pia,Lund\n", "Pia Lund"),
    "header on each page": ("No,Name\n1,Ada\nNo,Name\n2,Sam\n3,\n4,\n", "Ada|Sam"),
    "header in two rows": ("No,Name,,Born\n,First,Last,\n1,Ada,Ng,2019\n", "Ada Ng"),
    "header with a break": ('"First\nname","Last\nname"\nAda,Ng\n', "Ada Ng"),
    "both in a heading": ('"Name, Vorname";Klasse\nNg, Ada;4b\n', "Ng, Ada"),
    "advice in a heading": ("First name (required),Surname (required)\nAda,Ng\n", "Ada Ng"),
    "unquoted commas": ("Name\nNg, Ada\nLee, Sam\n", "Ng, Ada|Lee, Sam"),
    "a pupil called Child": ("Ada,Ng\nNora,Child\nTom,Fox\n", "Ada Ng|Nora Child|Tom Fox"),
    "Child comes first": ("Nora,Child\nTom,Fox\n", "Nora Child|Tom Fox"),
    "Child heads": ("Child,Born\nNora,2019\n", "Nora"),
    "names like words": (
        "First,Last\nMax,Page\nSum,Last\nAnna,Klasse\n",
        "Max Page|Sum Last|Anna Klasse",
    ),
    "surnames like titles": ("Jim Page\nAnna Klasse\nPage 1 of 1\n", "Jim Page|Anna Klasse"),
    "a pupil called Boys": ("Girls\nAda Ng\nEmma Boys\n", "Ada Ng|Emma Boys"),
    "one name": ("Ada Ng\nSukarno\nAli al-Amin\n", "Ada Ng|Sukarno|Ali al-Amin"),
    "small letters": ("ada\nsam l\nsam b\nkim\nlou\n", "ada|sam l|sam b|kim|lou"),
    "the staff": ("Mr Fox\nMrs Smith\nJo Ng\n", "Mr Fox|Mrs Smith|Jo Ng"),
    "title like a heading": ("Students\nFirst name,Surname\nAda,Ng\n", "Ada Ng"),
    "title and no header": ("Class 4B\nAda Ng\nSam Lee\n2 pupils\n", "Ada Ng|Sam Lee"),
    "title block": (
        "Oakfield,,\nTeacher:,Mrs Fox,\nName:,4B,\n,,\nSurname,Forename,Sex\nNg,Ada,F\n"
        "Lee,Sam,M\n,,\nBoys: 1 Girls: 1,,\nPrinted on 01/02/2027,,\n",
        "Ada Ng|Sam Lee",
    ),
    "total": ("Name,Born\nAda Ng,01/02/2019\nTotal: 1,\n", "Ada Ng"),
    "averages": ("No,Name,Mark\n1,Ada,3\n2,Sam,4\n,,3.5\nTotal,2,7\n", "Ada|Sam"),
    "two surnames": ("Nombre;Primer apellido;Segundo apellido\nJosé;Vega;Luna\n", "José Vega Luna"),
    "numbered surnames": ("Apellido 1;Apellido 2;Nombre\nVega;Luna;José\n", "José Vega Luna"),
    "seneca": ('Alumno/a,Unidad\n"Vega Luna, José",4A\n', "Vega Luna, José"),
    "brazil": ("Nome;Sobrenome\nJoão Silva;Silva\n", "João Silva"),
    "dutch": ("Roepnaam;Tussenvoegsel;Achternaam\nFem;de;Wit\nBas;;Bos\n", "Fem de Wit|Bas Bos"),
    "polish": ("Lp.;Nazwisko;Imię\n1.;Zięba;Łukasz\n", "Łukasz Zięba"),
    "hungarian": ("Vezetéknév;Keresztnév\nNagy;Anna\n", "Nagy Anna"),
    "turkish": ("Öğrenci No;Adı;Soyadı\n7;Işıl;Yılmaz\n", "Işıl Yılmaz"),
    "russian": ("№;Фамилия;Имя;Отчество\n1;Жукова;Анна;Ильинична\n", "Анна Жукова"),
    "japanese": ("4年1組 名簿\n番号,姓,名\n1,佐々木,花\n", "佐々木 花"),
    "japanese, whole": ("氏名,ふりがな\n田中\u3000花,たなか はな\n", "田中\u3000花"),
    "arabic": ("اسم الطالب,الصف\nمحمد علي,4\n", "محمد علي"),
    "hindi": ("नाम\nप्रिया शर्मा\n", "प्रिया शर्मा"),
    "unknown header": ("Mwanafunzi,Umri\nAda Ng,7\nSam Lee,8\n", "Ada Ng|Sam Lee"),
    "no header": ("40117,Ada,Ng,4B,a@example.org\n40118,Sam,Lee,4B,\n", "Ada Ng|Sam Lee"),
    "bullets": ("• Ada Ng\n- Sam Lee\n3 Kim Roy <k@example.org>\n", "Ada Ng|Sam Lee|Kim Roy"),
    "google admin": ("First Name [Required],Last Name [Required]\nAda,Ng\n", "Ada Ng"),
    "a form": ("Name (Last),Name (First)\nNg,Ada\n", "Ada Ng"),
    "nickname": ("Name,Nickname\nAdaline,Ada\n", "Adaline"),
    "rufname": ("Name;Rufname\nNg;Ada\n", "Ada Ng"),
    "vietnamese": ("Họ,Tên\nNguyễn Văn,An\n", "Nguyễn Văn An"),
    "statistics": ("Name,Mark\nOut of,9\nAda,3\nClass mean,3\nNumber of pupils,1\n", "Ada"),
    "roles": ("Name,Role\nJo Fox,Teacher\nAda Ng,Student\nSam Lee,Student\n", "Ada Ng|Sam Lee"),
    "labels": ("Ada,Ng,Student,Year 4,F\nSam,Lee,Student,Year 4,M\n", "Ada Ng|Sam Lee"),
    "numbered": ("1. Ada Ng\n2) Sam Lee\n", "Ada Ng|Sam Lee"),
    "markdown": ("| Name | Born |\n|---|---|\n| Ada | 2019 |\n", "Ada"),
    "placeholders": ("Pupil 1\nPupil 2\n", "Pupil 1|Pupil 2"),
    "teams as pupils": ("Group 1\nGroup 2\n", "Group 1|Group 2"),
    "rare names": (
        "O'Neil\nMcKay\nMª José\nJOÃO\nNguyễn Thị\nKaʻiulani\nSam L. (2)\nJo (Jojo) Ng Jr.\nMacÉ\n",
        "O'Neil|McKay|Mª José|JOÃO|Nguyễn Thị|Kaʻiulani|Sam L. (2)|Jo (Jojo) Ng Jr.|MacÉ",
    ),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_exports_of_school_systems(tmp_path, export):
    text, names = EXPORTS[export]
    assert read(tmp_path, text) == [(name, "") for name in names.split("|")]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac_roman", "Chloé Béranger|Jürgen Köhler|Inés Muñoz"),
        ("cp1250", "Paweł Dąbrowski|Żaneta Sokołowska|Łukasz Zięba"),
        ("cp1250", "Jiří Dvořák|Eliška Černá|Matěj Růžička"),
        ("cp1251", "Анна Жукова|Иван Петров"),
        ("cp1257", "Rytė Poškaitė|Šarūnas Gaičiūnas|Agnė Žukauskaitė"),
        ("cp932", "田中 花|山本 空"),
    ],
)
def test_a_code_page_is_read_and_its_names_are_shown(tmp_path, encoding, names):
    header = "名前" if encoding == "cp932" else "Name"
    (path := tmp_path / "c.csv").write_bytes(
        f"{header}|{names}".replace("|", "\r").encode(encoding)
    )
    pupils = read_class(path, Choice())
    assert "|".join(pupil.name for pupil in pupils) == names
    assert f"check '{pupils[0].name}'" in str(*pupils.notices)


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_one_accent_in_an_english_list_is_right_or_refused(tmp_path, encoding):
    right = 0
    for name in (
        *("Zoë Hart", "Joël Fox", "María Lee", "Víctor Ng", "Héctor Ng", "Élodie Fox", "Ángel Lee"),
        *("Kari Mäkinen", "Jo Göransson", "Júlia Cruz", "Ýrr Fox", "Anaïs Ng", "Pat O’Neil"),
    ):
        names = ["Oliver Smith", "Emily Jones", name, "Harry Taylor", "Grace Wright"]
        try:
            assert read(tmp_path, "\n".join(names), encoding)[2] == (name, "")
            right += 1
        except UnicodeEncodeError:
            continue
        except InputError as error:
            assert ":3: " in str(error) and "CSV UTF-8" in str(error)
    assert right >= (10 if encoding == "cp1252" else 1)


def test_chinese_is_never_printed_as_korean(tmp_path):
    with pytest.raises(InputError, match="CSV UTF-8"):
        read(tmp_path, "Name\n彬 杨\n强 金\n秀英 李\n玉兰 甘\n莉 张\n云 梁\n", "gbk")


@pytest.mark.parametrize(
    ("ending", "row", "end"),
    [
        ("xlsx", '<row r="8"><c r="A8" t="e"><v>#REF!</v></c></row>', "</sheetData>"),
        (
            "ods",
            '<table:table-row><table:table-cell office:value-type="string" office:string-value="" '
            'calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell></table:table-row>',
            "</table:table>",
        ),
    ],
)
def test_an_error_cell_in_a_workbook_is_no_empty_row(tmp_path, ending, row, end):
    path = tmp_path / f"class.{ending}"
    with zipfile.ZipFile(WORKBOOKS / path.name) as book, zipfile.ZipFile(path, "w") as copy:
        for name in book.namelist():
            copy.writestr(name, book.read(name).replace(end.encode(), (row + end).encode()))
    with pytest.raises(InputError, match=r":8: .*#REF!"):
        read_class(path, Choice(worksheet="4B"))


def test_a_bad_byte_in_utf_8_is_refused(tmp_path):
    (path := tmp_path / "c.csv").write_bytes("Name\nZoë Hart\n".encode("utf-8-sig") + b"Ren\xe9\n")
    with pytest.raises(InputError, match="UTF-8"):
        read_class(path, Choice())


def test_it_says_what_was_read_and_what_was_not(tmp_path):
    text = "Oak,,\nFirst,Last,Group\nAda,Ng,Owls\nOtters,,\nSam,Lee,Owls\nTotal,2,\n"
    (path := tmp_path / "c.csv").write_text(text)
    pupils = read_class(path, Choice())
    assert pupils.summary == (
        "Read 3 pupils from c.csv (names from 'First' and 'Last', groups from 'Group'): "
        "'Ada Ng' to 'Sam Lee'."
    )
    assert [(notice.line, notice.message) for notice in pupils.notices] == [
        (1, "no sheet is made for rows 1 ('Oak') and 6 ('Total 2')"),
        (4, "taken for a pupil, though alone in its row: 'Otters'"),
    ]


def test_a_missing_part_of_a_name_is_noticed(tmp_path):
    (path := tmp_path / "c.csv").write_text("Preferred forename,Surname,Born\nAda,Ng,1\n,Lee,2\n")
    (notice,) = read_class(path, Choice()).notices
    assert (notice.line, notice.message) == (3, "only a part of the name is filled in: 'Lee'")


def test_a_row_that_only_looks_like_a_header_is_noticed(tmp_path):
    (path := tmp_path / "c.csv").write_text("Ada Ng,absent\nSam Lee,3\nKim Roy,4\n")
    assert "'Ada Ng' is taken for a header" in str(*read_class(path, Choice(("A",))).notices)
    assert read_class(path, Choice(("A",), rows=(range(1, 4),)))[0].name == "Ada Ng"


@pytest.mark.parametrize("ending", ["xlsx", "xls", "ods"])
def test_a_workbook_with_a_cover_sheet_a_title_numbers_and_dates(ending):
    pupils = read_class(WORKBOOKS / f"class.{ending}", Choice())
    assert [(p.name, p.group, p.line) for p in pupils] == [
        ("Asha Rowe", "1", 4),
        ("Paweł Zięba", "1", 5),
        ("Cleo Dunn", "2", 6),
    ]
    assert "worksheet '4B'" in pupils.summary


def test_a_misspelt_column_is_looked_for_on_the_likeliest_worksheet():
    with pytest.raises(InputError, match="did you mean 'Surname'"):
        read_class(WORKBOOKS / "class.xlsx", Choice(("Surnam",)))


def test_of_two_classes_one_must_be_named():
    path = WORKBOOKS / "two-classes.xlsx"
    with pytest.raises(InputError, match=re.escape("{file: two-classes.xlsx, worksheet: 4A}")):
        read_class(path, Choice())
    with pytest.raises(InputError, match="no worksheet 'Oak'; use 4A, 4B or Leavers"):
        read_class(path, Choice(worksheet="Oak"))
    # Each of its names is merged over two rows.
    assert [pupil.name for pupil in read_class(path, Choice(worksheet="4b"))] == ["Kim", "Lou"]


def test_a_stray_cell_far_away_is_refused_before_it_fills_the_memory():
    with pytest.raises(InputError, match="a cell far from the others"):
        read_class(WORKBOOKS / "stray-cell.xlsx", Choice())


@pytest.mark.parametrize(
    ("choice", "keys"),
    [
        (Choice(name=("Pupil",), group="Set"), "name: [Pupil], group: Set, rows: [2, 4-5]"),
        (
            Choice(name=("Pupl",), group="Set", rows=(range(2, 3), range(4, 10_000))),
            "name: [Pupil], group: Set, rows: [2, 4-]",
        ),
    ],
)
def test_an_offered_line_keeps_what_was_chosen(tmp_path, choice, keys):
    (tmp_path / "c.csv").write_text("Pupil,Set,Group\nAda,1,B\n40117,1,B\nSam,2,B\nKim,2,B\n")
    with pytest.raises(InputError, match=re.escape(f"`pupils: {{file: c.csv, {keys}}}`")):
        read_class(tmp_path / "c.csv", choice)
