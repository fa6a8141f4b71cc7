"""A class list, as names in the spec or as a spreadsheet saves it."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from puzzlebook import _limits as limits
from puzzlebook._formats.text import read_text, without_fences
from puzzlebook._messages import listed, quoted
from puzzlebook._model.values import existing_file, folded
from puzzlebook.errors import InputError, Problem

_SEPARATORS = "\t;,|"
_LONGEST_NAME = 100
_ROWS_ABOVE_A_HEADER = 5
# Headings in the languages of the books, without case, accents, spaces or punctuation.
_HEADINGS = {
    "first": "first firstname given givenname forename vorname prenom voornaam nombre nome",
    "last": "last lastname surname familyname nachname familienname nom nomdefamille achternaam "
    "apellido apellidos cognome sobrenome apelido 姓",
    "name": "name names fullname pupil pupils pupilname student students studentname child "
    "children schuler schulerin eleve alumno alumna alunno aluno naam leerling 名 名前 氏名 الاسم",
    "group": "group groups gruppe groupe grupo gruppo groep 班 المجموعة",
}
_ROLE_OF = {word: role for role, words in _HEADINGS.items() for word in words.split()}


class Pupil(NamedTuple):
    name: str
    group: str = ""
    file: Path | None = None
    line: int | None = None

    def problem(self, message: str) -> Problem:
        return Problem(message, str(self.file) if self.file else None, self.line)


_Row = tuple[int, list[str]]


def read_pupils(path: Path) -> tuple[Pupil, ...]:
    """In the file's order. Raises InputError with the row at fault."""
    rows = _rows(without_fences(read_text(path, limits.SPEC_BYTES)), path)
    at = next((i for i, row in enumerate(rows[:_ROWS_ABOVE_A_HEADER]) if _columns(row[1])), None)
    body = rows if at is None else rows[at + 1 :]
    if not body:
        raise InputError(Problem("the class list has no names", str(path), 1))
    if len(body) > limits.PUPILS:
        cause = f"over the limit of {limits.PUPILS:,} pupils"
        raise InputError(Problem(cause, str(path), body[limits.PUPILS][0]))
    names, group = (None if at is None else _columns(rows[at][1])) or (_unnamed(body, path), None)
    pupils = []
    for line, cells in body:
        cell = dict(enumerate(cells))
        name = " ".join(filter(None, (cell.get(column) for column in names)))
        pupils.append(Pupil(name, "" if group is None else cell.get(group, ""), path, line))
    if problems := [pupil.problem(fault) for pupil in pupils if (fault := _fault(pupil.name))]:
        raise InputError(*problems[: limits.REPORTED_PROBLEMS])
    return tuple(pupils)


def _rows(text: str, path: Path) -> list[_Row]:
    """Those that are not empty, each with its line, split by the separator that most lines have."""
    stated = re.match(r"(?i)\"?sep=(.)\"?\n", text)
    unquoted = re.sub(r'"[^"]*"', "", text).split("\n")
    usual = max(_SEPARATORS, key=lambda mark: sum(mark in line.strip(" ") for line in unquoted))
    lines = StringIO(text[stated.end() - 1 :] if stated else text)
    reader = csv.reader(lines, delimiter=stated[1] if stated else usual, skipinitialspace=True)
    try:
        rows = [(reader.line_num, list(map(_tidied, cells))) for cells in reader]
    except csv.Error as error:
        raise InputError(Problem(f"cannot be read as CSV: {error}", str(path))) from None
    return [(line, cells) for line, cells in rows if any(cells) and not cells[0].startswith("# ")]


def _tidied(cell: str) -> str:
    # A spreadsheet writes ="..." to keep a cell as text.
    text = re.sub(r'^="(.*)"$', r"\1", cell.strip())
    return unicodedata.normalize("NFC", re.sub(r"[ \t\n\xa0]+", " ", text).strip())


def _columns(cells: list[str]) -> tuple[list[int], int | None] | None:
    """If the row is a header: the columns of the name, first name first, and that of the group."""
    roles: dict[str, int] = {}
    for column, cell in enumerate(cells):
        word = "".join(filter(str.isalpha, unicodedata.normalize("NFKD", folded(cell))))
        roles.setdefault(_ROLE_OF.get(word, ""), column)
    # Beside a first name, `Name` is the surname, and beside a surname the first name.
    names = [roles[role] for role in ("first", "name", "last") if role in roles]
    if len(names) == 3:
        names = [roles["name"]]
    return (names, roles.get("group")) if names else None


def _unnamed(rows: list[_Row], path: Path) -> list[int]:
    """Without a header, a name is one column or two. Numbering and empty columns are no names."""
    columns = sorted(
        {i for _, cells in rows for i, cell in enumerate(cells) if re.search(r"[^\d.) ]", cell)}
    )
    advice = "add a header row, such as `first name,last name,group`"
    if len(columns) > 2:
        cause = f"there are {len(columns)} columns, and no header says which is which; {advice}"
        raise InputError(Problem(cause, str(path), rows[0][0]))
    second = [cells[columns[1]] for _, cells in rows if columns[1:] and len(cells) > columns[1]]
    values = list(dict.fromkeys(filter(None, second)))
    if values and 2 * len(values) <= len(second) and len(second) > 3:
        some = listed(map(quoted, values[:3]), "and")
        cause = f"the second column repeats {some}, and may be groups or surnames; {advice}"
        raise InputError(Problem(cause, str(path), rows[0][0]))
    return columns


def _fault(name: str) -> str | None:
    if not name:
        return "this row has no name"
    if len(name) > _LONGEST_NAME:
        return f"the name {quoted(name)} is over the limit of {_LONGEST_NAME} characters"
    if re.fullmatch(r"#[A-Z/0]+[!?]|#N/A", name):
        return f"{name} is a spreadsheet's error, not a name"
    return None


def _typed(items: list[Any]) -> Iterator[Pupil]:
    for item in items:
        keys = item if isinstance(item, dict) else {"name": item}
        if not keys.keys() <= {"name", "group"} or not all(
            isinstance(v, str) for v in keys.values()
        ):
            raise ValueError("should each be a name, or {name: ..., group: ...}")
        if fault := _fault(name := _tidied(keys.get("name", ""))):
            raise ValueError(fault.replace("this row", "an item"))
        yield Pupil(name, _tidied(keys.get("group", "")))


def _pupils(value: Any, info: ValidationInfo) -> tuple[Pupil, ...]:
    if not isinstance(value, list):
        return read_pupils(existing_file(value, info))
    if not 0 < len(value) <= limits.PUPILS:
        raise ValueError(f"should be 1 to {limits.PUPILS:,} names")
    return tuple(_typed(value))


Pupils = Annotated[
    tuple[Pupil, ...], PlainValidator(_pupils), WithJsonSchema({"type": ["string", "array"]})
]
