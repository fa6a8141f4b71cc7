"""From a table to a reading of it, or to the reason why it has no single one."""

import json
import re
from typing import NamedTuple

from puzzlebook._formats.class_lists.class_list import tidied
from puzzlebook._formats.class_lists.columns import Columns, UnclearError
from puzzlebook._formats.class_lists.header import MOST_ROWS_ABOVE, find_header
from puzzlebook._formats.class_lists.headings import heading, is_title
from puzzlebook._formats.class_lists.names import as_printed
from puzzlebook._formats.class_lists.tables import NO_HEADER, Row, Table, column_of, letter_of
from puzzlebook._messages import quoted, suggestion
from puzzlebook._model.values import folded
from puzzlebook.errors import InputError

NO_GROUP = "none"
_LETTERS = re.compile(r"[A-Za-z]|[A-Z]{2}")
_SHOWN_ROWS, _SHOWN_COLUMNS, _SHOWN_CHARACTERS = 5, 10, 24


class Choice(NamedTuple):
    """What the spec says of the file. Columns are named by heading or by letter."""

    name: tuple[str, ...] = ()
    group: str = ""
    worksheet: str = ""
    rows: tuple[range, ...] = ()


class Reading(NamedTuple):
    table: Table
    header: Row
    name: tuple[int, ...]
    """The columns, from 0, in printed order."""
    group: int | None
    rows: tuple[Row, ...]
    """Those below the header, or those that were chosen."""
    choice: Choice

    @property
    def has_chosen_rows(self) -> bool:
        return bool(self.choice.rows)

    def name_in(self, row: Row) -> str:
        return as_printed(map(row.cell, self.name))


def reading_of(table: Table, choice: Choice) -> Reading:
    """Raises InputError, with the first rows and the line to add."""
    header = _header(table, choice)
    rows = [row for row in table.rows if _is_chosen(row, header, choice)]
    if not rows:
        where = " in the `rows` that were chosen" if choice.rows else ""
        raise InputError(table.problem(header, f"the class list has no names{where}"))
    columns = Columns(header, [row for row in rows if not _is_caption(row)] or rows)
    try:
        name = [_column(word, table, header) for word in choice.name] or columns.names()
    except UnclearError as error:
        likely = [_key_for(column, header) for column in error.likely or columns.wordy[:1] or [0]]
        raise _refusal(table, header, choice, error, name=f"[{', '.join(likely)}]") from None
    try:
        group = None if choice.group else columns.group()
        if choice.group and folded(choice.group) != NO_GROUP:
            group = _column(choice.group, table, header)
    except UnclearError as error:
        group_key = _key_for(error.likely[0], header) if error.likely else "LETTER"
        raise _refusal(table, header, choice, error, group=group_key) from None
    return Reading(table, header, tuple(name), group, tuple(rows), choice)


def line_to_add(table: Table, choice: Choice, **new: str) -> str:
    """With what was chosen already, as the line replaces the user's own."""
    last = table.rows[-1].number
    spans = [span_text(s.start, s[-1]) if s[-1] < last else f"{s.start}-" for s in choice.rows]
    keys = {
        "file": _as_yaml(table.path.name),
        "worksheet": table.worksheet and _as_yaml(table.worksheet),
        "name": choice.name and f"[{', '.join(map(_as_yaml, choice.name))}]",
        "group": choice.group and _as_yaml(choice.group),
        "rows": spans and f"[{', '.join(spans)}]",
    }
    typed = ", ".join(f"{key}: {value}" for key, value in (keys | new).items() if value)
    return f"`pupils: {{{typed}}}`"


def span_text(first: int, last: int) -> str:
    return f"{first}-{last}" if first < last else str(first)


def _first_rows(table: Table, start: int) -> str:
    """As a spreadsheet shows them, under the columns' letters."""
    rows = [row for row in table.rows if row.number >= start][:_SHOWN_ROWS]
    columns = sorted({column for row in rows for column in row.filled})[:_SHOWN_COLUMNS]
    lines = [["", *map(letter_of, columns)]]
    lines += [
        [str(row.number), *(tidied(row.cell(c))[:_SHOWN_CHARACTERS] for c in columns)]
        for row in rows
    ]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    return "\n".join(f"  {'  '.join(map(str.ljust, line, widths))}".rstrip() for line in lines)


def _header(table: Table, choice: Choice) -> Row:
    """The row with the headings that were asked for, or else the one that looks like a header."""
    asked = {_plain(w) for w in (*choice.name, choice.group) if w and not _LETTERS.fullmatch(w)}
    asked.discard(NO_GROUP)
    start = min((span.start for span in choice.rows), default=0)
    # A table may stand below another, with a header of its own.
    above = [row for row in table.rows if row.number <= start][::-1]
    for row in [*above, *table.rows[:MOST_ROWS_ABOVE]] if asked else ():
        if asked <= set(map(_plain, row.cells)):
            return row
    header = find_header(table.rows)
    # Among the chosen rows, only known headings make a header.
    is_known = any(heading(cell).is_name for cell in header.cells)
    return NO_HEADER if choice.rows and header.number >= start and not is_known else header


def _is_chosen(row: Row, header: Row, choice: Choice) -> bool:
    if choice.rows:
        return row.number != header.number and any(row.number in span for span in choice.rows)
    return row.number > header.number


def _is_caption(row: Row) -> bool:
    return row.first.startswith("# ") or (len(row.filled) == 1 and is_title(row.first))


def _column(word: str, table: Table, header: Row) -> int:
    found = _headed(word, header)
    if len(found) > 1:
        raise UnclearError(f"{len(found)} columns are headed {quoted(word)}", found[:1])
    if found:
        return found[0]
    if _LETTERS.fullmatch(word) and column_of(word) < table.width:
        return column_of(word)
    known = [tidied(cell) for cell in header.cells or table.rows[0].cells if cell]
    raise UnclearError(f"there is no column {quoted(word)}; {suggestion(word, known)}")


def _headed(word: str, header: Row) -> list[int]:
    return [column for column, cell in enumerate(header.cells) if _plain(cell) == _plain(word)]


def _plain(cell: str) -> str:
    return str(folded(tidied(cell))).strip("*: ")


def _key_for(column: int, header: Row) -> str:
    cell = tidied(header.cell(column))
    return _as_yaml(cell) if cell and len(_headed(cell, header)) == 1 else letter_of(column)


def _as_yaml(text: str) -> str:
    return text if re.fullmatch(r"\w[\w .-]*", text) else json.dumps(text, ensure_ascii=False)


def _refusal(table: Table, header: Row, choice: Choice, cause: object, **keys: str) -> InputError:
    start = header if header.cells else table.rows[0]
    advice = f"Name the columns by heading or by letter, as in {line_to_add(table, choice, **keys)}"
    if not header.cells:
        advice += ", or add a header row such as `first name,last name,group`"
    shown = _first_rows(table, start.number)
    return InputError(table.problem(start, f"{cause}\n{shown}\n{advice}."))
