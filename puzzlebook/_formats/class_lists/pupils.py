"""From a reading to its pupils. No row is passed over, or made a pupil, in silence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from puzzlebook import _limits as limits
from puzzlebook._formats.class_lists.class_list import ClassList, Pupil, tidied
from puzzlebook._formats.class_lists.headings import (
    TEACHER,
    heading,
    is_also_a_name,
    is_sum,
    is_title,
    says,
    speaks_of_names,
    starts_like_a_teacher,
)
from puzzlebook._formats.class_lists.names import (
    SAVE_AGAIN,
    doubtful_names,
    is_garbled,
    is_wordy,
    mostly,
    name_fault,
)
from puzzlebook._formats.class_lists.reading import (
    Choice,
    Reading,
    line_to_add,
    reading_of,
    span_text,
)
from puzzlebook._formats.class_lists.tables import Row, Table, read_tables
from puzzlebook._messages import listed, quoted, several, suggestion
from puzzlebook._model.values import folded
from puzzlebook.errors import InputError, Problem

_MOST_SHOWN = 8
_ROLE = ("role", "rolle", "rôle")
_Names = Mapping[Row, str]
"""The rows that are to be pupils, with their names."""


def read_class(path: Path, choice: Choice) -> ClassList:
    """In the file's order. Raises InputError with the row at fault."""
    return pupils_of(reading_of(chosen_table(read_tables(path), choice), choice))


def chosen_table(tables: Sequence[Table], choice: Choice) -> Table:
    """The worksheet that was named, or the only one that may hold a class."""
    names = [table.worksheet for table in tables]
    if choice.worksheet:
        for table in tables:
            if folded(table.worksheet) == folded(choice.worksheet):
                return table
        advice = suggestion(choice.worksheet, names) if any(names) else "this is not a workbook"
        cause = f"there is no worksheet {quoted(choice.worksheet)}; {advice}"
        raise InputError(Problem(cause, str(tables[0].path)))
    filled = [table for table in tables if table.rows and not table.is_hidden] or tables[:1]
    # If no sheet has the chosen columns, the likeliest one says what is wrong with them.
    for each in (choice, Choice()):
        if len(filled) > 1:
            filled = [table for table in filled if _may_hold_a_class(table, each)] or filled
    if len(filled) == 1:
        return filled[0]
    sheets = listed((quoted(table.worksheet) for table in filled), "and")
    line = line_to_add(filled[0], choice)
    cause = f"the class may be on any of the worksheets {sheets}; name one, as in {line}"
    raise InputError(Problem(cause, str(tables[0].path)))


def _may_hold_a_class(table: Table, choice: Choice) -> bool:
    with suppress(InputError):
        reading = reading_of(table, choice)
        names = map(reading.name_in, reading.rows)
        return mostly(not name_fault(name) and not is_title(name) for name in names)
    # Its columns are unclear, which does not make it a cover sheet.
    return not choice.name and sum(any(map(is_wordy, row.cells)) for row in table.rows) > 2


def pupils_of(reading: Reading) -> ClassList:
    """Raises InputError with each row that is neither a pupil's nor plainly something else."""
    table, group = reading.table, reading.group
    rows = _pupil_rows(reading)
    if not rows:
        raise InputError(table.problem(reading.header, "the class list has no names"))
    if len(rows) > limits.PUPILS:
        cause = f"over the limit of {limits.PUPILS:,} pupils"
        raise InputError(table.problem(rows[limits.PUPILS], cause))
    names = {row: reading.name_in(row) for row in rows}
    _check(reading, names)
    pupils = ClassList(
        Pupil(name, "" if group is None else tidied(row.cell(group)), table.path, row.number)
        for row, name in names.items()
    )
    pupils.summary, pupils.notices = _summary(reading, pupils), tuple(_notices(reading, names))
    return pupils


def _pupil_rows(reading: Reading) -> list[Row]:
    rows = [row for row in reading.rows if not _is_no_pupil(row, reading)]
    if reading.has_chosen_rows:
        return rows
    are_titles = _are_titles(map(reading.name_in, rows))

    def is_margin(row: Row) -> bool:
        if len(row.filled) == 1 and is_title(row.first) and not are_titles:
            return True
        return not reading.name_in(row) and not any(map(str.isalpha, "".join(row.cells)))

    inner = [at for at, row in enumerate(rows) if not is_margin(row)]
    return rows[inner[0] : inner[-1] + 1] if inner else rows


def _is_no_pupil(row: Row, reading: Reading) -> bool:
    """A comment, a sum, the header again, a spare row, a teacher or a merged name's foot."""
    name, first = reading.name_in(row), row.first
    is_spare = len(row.filled) == 1 and first.rstrip(".)").isdecimal() and len(first) < 4
    is_header = name == reading.name_in(reading.header)
    roles = (c for c, cell in enumerate(reading.header.cells) if cell.casefold() in _ROLE)
    return (
        first.startswith("# ")
        or is_sum(" ".join(map(row.cell, reading.name)) if name else first)
        or (not reading.has_chosen_rows and any(says(row.cell(c), TEACHER) for c in roles))
        or (len(row.filled) > 1 and is_sum(first) and not is_wordy(name))
        or (bool(name) and is_header and not is_also_a_name(name))
        or (not name and is_spare)
        or row.merged.issuperset(reading.name)
    )


def _are_titles(names: Iterable[str]) -> bool:
    """Sheets may be meant for `Group 1` to `Group 6`."""
    return mostly(map(is_title, names))


def _check(reading: Reading, names: _Names) -> None:
    table = reading.table
    trusts_titles = reading.has_chosen_rows or _are_titles(names.values())
    faults = {row: fault for row in names if (fault := _fault(row, reading, trusts_titles))}
    if not faults and (doubt := next(_doubts(reading, names), None)):
        raise InputError(table.problem(*doubt))
    if not reading.has_chosen_rows:
        faults = dict(sorted((dict(_odd_ones(table, names)) | faults).items()))
    if not faults:
        return
    problems = [table.problem(*fault) for fault in list(faults.items())[: limits.REPORTED_PROBLEMS]]
    if not all(is_garbled(names[row]) for row in faults):
        runs = [list(run) for is_bad, run in groupby(names, faults.__contains__) if not is_bad]
        spans = ", ".join(span_text(run[0].number, run[-1].number) for run in runs)
        keys = {"rows": f"[{spans}]"} if 2 * len(faults) <= len(names) else {"name": "[LETTER]"}
        line = line_to_add(table, reading.choice, **keys)
        advice = f"mend the list, or say where the pupils are, as in {line}"
        problems.append(Problem(f"{advice}. If letters are wrong, {SAVE_AGAIN}", str(table.path)))
    raise InputError(*problems)


def _doubts(reading: Reading, names: _Names) -> Iterator[tuple[Row, str]]:
    """Why a list may have been misread, though each of its rows could be a pupil."""
    table, header = reading.table, reading.header
    top, *below = names
    for name in doubtful_names(list(names.values()), table.code_page):
        cause = f"this is not UTF-8, so the letters of {quoted(name)} are in doubt"
        yield next(row for row in names if names[row] == name), f"{cause}; {SAVE_AGAIN}"
    if reading.has_chosen_rows:
        return
    # One word, above nothing but whole names.
    first, *others = (len(name.split()) for name in names.values())
    if not header.cells and first == 1 and len(others) > 1 and min(others) > 1:
        line = line_to_add(table, reading.choice, rows=f"{below[0].number}-")
        advice = f"if it is a header, write {line}, and otherwise `rows: {top.number}-` there"
        yield top, f"{quoted(names[top])} may be a header or a pupil; {advice}"
    # As when a list was sorted together with its header.
    strays = [
        row
        for row in table.rows
        if row.number < header.number
        and row.filled == header.filled
        and not name_fault(reading.name_in(row))
        and not any(is_title(row.cell(c)) or heading(row.cell(c)).role for c in reading.name)
    ]
    if strays and (strays[1:] or header.filled[1:]):
        cause = f"{quoted(reading.name_in(strays[0]))} stands above the header, and may be a pupil"
        line = line_to_add(table, reading.choice, rows=f"{top.number}-")
        yield strays[0], f"{cause}; move the header to the top, or leave such rows out with {line}"


def _fault(row: Row, reading: Reading, trusts_titles: bool) -> str | None:
    name, cells = reading.name_in(row), [row.cell(column) for column in reading.name]
    if not name:
        return f"this row has no name, but has {quoted(row.first)}"
    lines = [line.split() for cell in cells if "\n" in cell for line in cell.split("\n")]
    if len(lines) > 2 or (lines and min(map(len, lines)) > 1):
        return f"{quoted(name)} is several lines in one cell, or has a quote that is not closed"
    if row.has_loose_comma and 0 < len(reading.header.cells) < len(row.cells):
        return "this row has more cells than the header; put a cell with a comma in quotes"
    is_headings = all(heading(cell).is_name and not is_also_a_name(cell) for cell in cells)
    if is_headings or (speaks_of_names(name) and not trusts_titles):
        return f"{quoted(name)} looks like another header"
    # A heading does not fill both a first name's cell and a surname's.
    if is_title(cells[0] or name) and not trusts_titles and not (cells[1:] and all(cells)):
        return f"{quoted(name)} may be a heading or a pupil"
    return name_fault(name)


def _odd_ones(table: Table, names: _Names) -> Iterator[tuple[Row, str]]:
    """Rows with a mark of something else than a pupil, unless most of the list has it too."""
    if all(map(str.islower, names.values())):
        return
    filled = {row.number for row in table.rows}

    def is_phrase(name: str) -> bool:
        return " " in name and name.split()[-1].islower() and not name.endswith(")")

    def is_word(name: str) -> bool:
        return len(name.split()) == 1

    for has_mark, what in (
        (starts_like_a_teacher, "a teacher"),
        (is_phrase, "a note"),
        (is_word, "a heading"),
    ):
        marked = [(row, name) for row, name in names.items() if has_mark(name)]
        for row, name in marked if 2 * len(marked) < len(names) else ():
            # Some people have one name, but a heading also stands alone, below an empty row.
            stands_apart = len(row.filled) == 1 and row.number - 1 not in filled
            if has_mark is not is_word or stands_apart:
                yield row, f"{quoted(name)} may be {what} or a pupil"


def _summary(reading: Reading, pupils: Sequence[Pupil]) -> str:
    table, label = reading.table, reading.header.label
    source = table.path.name + (f", worksheet {quoted(table.worksheet)}" * bool(table.worksheet))
    groups = "" if reading.group is None else f", groups from {label(reading.group)}"
    columns = f"names from {listed(map(label, reading.name), 'and')}{groups}"
    ends = " to ".join(quoted(pupil.name) for pupil in (pupils[0], *pupils[1:][-1:]))
    return f"Read {several(len(pupils), 'pupil')} from {source} ({columns}): {ends}."


def _notices(reading: Reading, names: _Names) -> Iterator[Problem]:
    table, header, is_free = reading.table, reading.header, not reading.has_chosen_rows

    def naming(rows: list[Row], message: str) -> list[Problem]:
        shown = [quoted(names[row]) for row in rows]
        return [table.problem(rows[0], message.format(_some(shown)))] if rows else []

    taken = {row.number for row in (header, *names)}
    if passed := [r for r in (table.rows if is_free else reading.rows) if r.number not in taken]:
        shown = _some([f"{r.number} ({quoted(' '.join(r.cells))})" for r in passed])
        yield table.problem(passed[0], f"no sheet is made for row{'s' * bool(passed[1:])} {shown}")
    is_known = any(heading(cell).role or speaks_of_names(cell) for cell in header.cells)
    if header.cells and is_free and not is_known:
        cause = f"{quoted(reading.name_in(header))} is taken for a header"
        yield table.problem(header, f"{cause}; `rows` says where the pupils start")
    is_wide = mostly(len(set(row.filled) - {reading.group}) > 1 for row in names)
    lone = [row for row in names if is_wide and len(row.filled) == 1]
    if is_free:
        yield from naming(lone, "taken for a pupil, though alone in its row: {}")
    if reading.name[1:]:
        parts = [row for row in names if sum(bool(row.cell(c)) for c in reading.name) == 1]
        parts = [row for row in parts if row not in lone]
        yield from naming(parts, "only a part of the name is filled in: {}")
    if table.code_page:
        accented = [row for row, name in names.items() if not name.isascii()]
        cause = f"this is not UTF-8, and was read as {table.code_page}"
        yield from naming(accented, f"{cause}; check {{}}. If a letter is wrong, {SAVE_AGAIN}")


def _some(items: list[str]) -> str:
    more = [f"{len(items) - _MOST_SHOWN:,} more"] if items[_MOST_SHOWN:] else []
    return listed([*items[:_MOST_SHOWN], *more], "and")
