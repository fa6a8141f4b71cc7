"""From a reading to its pupils. No row is passed over, or made a pupil, in silence."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from puzzlebook import _limits as limits
from puzzlebook._formats.class_lists.class_list import ClassList, Pupil, tidied
from puzzlebook._formats.class_lists.headings import (
    heading,
    is_also_a_name,
    is_sum,
    is_title,
    says_teacher,
    speaks_of_names,
    starts_like_a_teacher,
)
from puzzlebook._formats.class_lists.names import (
    SAVE_AGAIN,
    as_printed,
    doubtful_names,
    is_garbled,
    is_wordy,
    mostly,
    name_fault,
)
from puzzlebook._formats.class_lists.reading import Choice, Reading, line_to_add, reading_of
from puzzlebook._formats.class_lists.tables import Row, Table, letter_of, read_tables
from puzzlebook._messages import listed, quoted, several, suggestion
from puzzlebook._model.values import folded
from puzzlebook.errors import InputError, Problem

_MOST_SHOWN = 8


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
        names = (_name(row, reading) for row in reading.rows)
        return mostly(not name_fault(name) and not is_title(name) for name in names)
    # Its columns are unclear, which does not make it a cover sheet.
    return not choice.name and sum(any(map(is_wordy, row.cells)) for row in table.rows) > 2


def pupils_of(reading: Reading) -> ClassList:
    """Raises InputError with each row that is neither a pupil's nor plainly something else."""
    table = reading.table
    rows = _pupil_rows(reading)
    if not rows:
        raise InputError(table.problem(reading.header, "the class list has no names"))
    if len(rows) > limits.PUPILS:
        cause = f"over the limit of {limits.PUPILS:,} pupils"
        raise InputError(table.problem(rows[limits.PUPILS], cause))
    _check(reading, rows)
    group = reading.group
    pupils = ClassList(
        Pupil(
            _name(row, reading),
            "" if group is None else tidied(row.cell(group)),
            table.path,
            row.number,
        )
        for row in rows
    )
    return pupils.told(_summary(reading, pupils), _notices(reading, rows))


def _name(row: Row, reading: Reading) -> str:
    return as_printed(map(row.cell, reading.name))


def _pupil_rows(reading: Reading) -> list[Row]:
    rows = [row for row in reading.rows if not _is_no_pupil(row, reading)]
    if reading.has_chosen_rows:
        return rows
    are_titles = _titles_are_names(rows, reading)

    def is_margin(row: Row) -> bool:
        first = row.cell(row.filled[0])
        if len(row.filled) == 1 and is_title(first) and not are_titles:
            return True
        return not _name(row, reading) and not any(map(str.isalpha, "".join(row.cells)))

    inner = [at for at, row in enumerate(rows) if not is_margin(row)]
    return rows[inner[0] : inner[-1] + 1] if inner else rows


def _is_no_pupil(row: Row, reading: Reading) -> bool:
    """A comment, a sum, the header again, a spare row, a teacher or a merged name's foot."""
    name, first = _name(row, reading), row.cell(row.filled[0])
    is_spare = len(row.filled) == 1 and first.rstrip(".)").isdecimal() and len(first) < 4
    is_header = reading.header is not None and name == _name(reading.header, reading)
    headings = reading.header.cells if reading.header else ()
    roles = (c for c, cell in enumerate(headings) if cell.casefold() in ("role", "rolle", "rôle"))
    return (
        first.startswith("# ")
        or is_sum(" ".join(map(row.cell, reading.name)) if name else first)
        or (not reading.has_chosen_rows and any(says_teacher(row.cell(c)) for c in roles))
        or (len(row.filled) > 1 and is_sum(first) and not is_wordy(name))
        or (bool(name) and is_header and not is_also_a_name(name))
        or (not name and is_spare)
        or row.merged.issuperset(reading.name)
    )


def _titles_are_names(rows: Sequence[Row], reading: Reading) -> bool:
    """Sheets may be meant for `Group 1` to `Group 6`."""
    return mostly(is_title(_name(row, reading)) for row in rows)


def _check(reading: Reading, rows: Sequence[Row]) -> None:
    table = reading.table
    trusts_titles = reading.has_chosen_rows or _titles_are_names(rows, reading)
    faults = {row: fault for row in rows if (fault := _fault(row, reading, trusts_titles))}
    names = [_name(row, reading) for row in rows]
    if not faults and (doubtful := doubtful_names(names, table.code_page)):
        cause = f"this is not UTF-8, so the letters of {quoted(doubtful[0])} are in doubt"
        raise InputError(table.problem(rows[names.index(doubtful[0])], f"{cause}; {SAVE_AGAIN}"))
    if not faults and _starts_with_a_title(reading, rows):
        cause = f"{quoted(_name(rows[0], reading))} may be a header or a pupil"
        line = line_to_add(table, reading.choice, rows=f"{rows[1].number}-")
        advice = f"if it is a header, write {line}, and otherwise `rows: {rows[0].number}-` there"
        raise InputError(table.problem(rows[0], f"{cause}; {advice}"))
    if not faults and not reading.has_chosen_rows and (strays := _above_the_header(reading)):
        cause = f"{quoted(_name(strays[0], reading))} stands above the header, and may be a pupil"
        line = line_to_add(table, reading.choice, rows=f"{rows[0].number}-")
        advice = f"move the header to the top, or leave such rows out with {line}"
        raise InputError(table.problem(strays[0], f"{cause}; {advice}"))
    if not reading.has_chosen_rows:
        faults = dict(sorted((dict(_odd_ones(table, rows, names)) | faults).items()))
    if not faults:
        return
    problems = [table.problem(*fault) for fault in list(faults.items())[: limits.REPORTED_PROBLEMS]]
    if not all(is_garbled(_name(row, reading)) for row in faults):
        runs = [list(run) for is_bad, run in groupby(rows, faults.__contains__) if not is_bad]
        spans = ", ".join(f"{run[0].number}-{run[-1].number}" for run in runs)
        keys = {"rows": f"[{spans}]"} if 2 * len(faults) <= len(rows) else {"name": "[LETTER]"}
        line = line_to_add(table, reading.choice, **keys)
        advice = f"mend the list, or say where the pupils are, as in {line}"
        problems.append(Problem(f"{advice}. If letters are wrong, {SAVE_AGAIN}", str(table.path)))
    raise InputError(*problems)


def _fault(row: Row, reading: Reading, trusts_titles: bool) -> str | None:
    name, cells = _name(row, reading), [row.cell(column) for column in reading.name]
    if not name:
        return f"this row has no name, but has {quoted(row.cell(row.filled[0]))}"
    lines = [line.split() for cell in cells if "\n" in cell for line in cell.split("\n")]
    if len(lines) > 2 or (lines and min(map(len, lines)) > 1):
        return f"{quoted(name)} is several lines in one cell, or has a quote that is not closed"
    if row.has_loose_comma and reading.header and len(row.cells) > len(reading.header.cells):
        return "this row has more cells than the header; put a cell with a comma in quotes"
    is_headings = all(heading(cell).is_name and not is_also_a_name(cell) for cell in cells)
    if is_headings or (speaks_of_names(name) and not trusts_titles):
        return f"{quoted(name)} looks like another header"
    # A heading does not fill both a first name's cell and a surname's.
    if is_title(cells[0] or name) and not trusts_titles and not (cells[1:] and all(cells)):
        return f"{quoted(name)} may be a heading or a pupil"
    return name_fault(name)


def _odd_ones(table: Table, rows: Sequence[Row], names: Sequence[str]) -> Iterator[tuple[Row, str]]:
    """Rows with a mark of something else than a pupil, unless most of the list has it too."""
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
        marked = [(row, name) for row, name in zip(rows, names, strict=True) if has_mark(name)]
        for row, name in marked if 2 * len(marked) < len(rows) else ():
            # Some people have one name, but a heading also stands alone, below an empty row.
            stands_apart = len(row.filled) == 1 and row.number - 1 not in filled
            if (has_mark is not is_word or stands_apart) and not all(map(str.islower, names)):
                yield row, f"{quoted(name)} may be {what} or a pupil"


def _starts_with_a_title(reading: Reading, rows: Sequence[Row]) -> bool:
    """One word, above nothing but whole names."""
    first, *others = (len(_name(row, reading).split()) for row in rows)
    is_open = reading.header is None and not reading.has_chosen_rows
    return is_open and first == 1 and len(others) > 1 and min(others) > 1


def _above_the_header(reading: Reading) -> list[Row]:
    """Rows that look like pupils', as when a list was sorted together with its header."""
    if (header := reading.header) is None:
        return []
    rows = [
        row
        for row in reading.table.rows
        if row.number < header.number
        and row.filled == header.filled
        and not name_fault(_name(row, reading))
        and not any(is_title(row.cell(c)) or heading(row.cell(c)).role for c in reading.name)
    ]
    return rows if len(rows) > 1 or len(header.filled) > 1 else []


def _summary(reading: Reading, pupils: Sequence[Pupil]) -> str:
    def label(column: int) -> str:
        cell = reading.header.cell(column) if reading.header else ""
        return quoted(cell) if cell else f"column {letter_of(column)}"

    table = reading.table
    source = table.path.name + (f", worksheet {quoted(table.worksheet)}" * bool(table.worksheet))
    groups = "" if reading.group is None else f", groups from {label(reading.group)}"
    columns = f"names from {listed(map(label, reading.name), 'and')}{groups}"
    ends = " to ".join(quoted(pupil.name) for pupil in (pupils[0], *pupils[1:][-1:]))
    return f"Read {several(len(pupils), 'pupil')} from {source} ({columns}): {ends}."


def _notices(reading: Reading, rows: Sequence[Row]) -> Iterator[Problem]:
    table, taken = reading.table, {reading.header and reading.header.number}
    taken |= {row.number for row in rows}
    looked_at = reading.rows if reading.has_chosen_rows else table.rows
    if passed := [row for row in looked_at if row.number not in taken]:
        shown = _some([f"{r.number} ({quoted(' '.join(r.cells))})" for r in passed])
        yield table.problem(passed[0], f"no sheet is made for row{'s' * bool(passed[1:])} {shown}")
    if (header := reading.header) and not reading.has_chosen_rows and not _is_known(header):
        cause = f"{quoted(_name(header, reading))} is taken for a header"
        yield table.problem(header, f"{cause}; `rows` says where the pupils start")
    lone = [row for row in rows if len(row.filled) == 1]
    is_wide = mostly(len(set(row.filled) - {reading.group}) > 1 for row in rows)
    if lone and is_wide and not reading.has_chosen_rows:
        shown = _some([quoted(_name(row, reading)) for row in lone])
        yield table.problem(lone[0], f"taken for a pupil, though alone in its row: {shown}")
    parts = [row for row in rows if sum(bool(row.cell(c)) for c in reading.name) == 1]
    if reading.name[1:] and (parts := [row for row in parts if not (is_wide and row in lone)]):
        shown = _some([quoted(_name(row, reading)) for row in parts])
        yield table.problem(parts[0], f"only a part of the name is filled in: {shown}")
    accented = [row for row in rows if not _name(row, reading).isascii()]
    if table.code_page and accented:
        shown = _some([quoted(_name(row, reading)) for row in accented])
        cause = f"this is not UTF-8, and was read as {table.code_page}; check {shown}"
        yield table.problem(accented[0], f"{cause}. If a letter is wrong, {SAVE_AGAIN}")


def _is_known(header: Row) -> bool:
    return any(heading(cell).role or speaks_of_names(cell) for cell in header.cells)


def _some(items: list[str]) -> str:
    more = [f"{len(items) - _MOST_SHOWN:,} more"] if items[_MOST_SHOWN:] else []
    return listed([*items[:_MOST_SHOWN], *more], "and")
