"""Which row of a table is its header."""

from collections.abc import Sequence

from puzzlebook._formats.class_lists.headings import (
    PUPIL,
    heading,
    is_also_a_name,
    says,
    speaks_of_names,
)
from puzzlebook._formats.class_lists.names import is_wordy
from puzzlebook._formats.class_lists.tables import NO_HEADER, Row

MOST_ROWS_ABOVE = 40


def find_header(rows: Sequence[Row]) -> Row:
    """The row that heads the most names. Of a header in two rows, the lower one, filled in."""
    top = rows[:MOST_ROWS_ABOVE]
    weights = [_weight(top, at) for at in range(len(top))]
    if not any(names for names, _ in weights):
        return _by_content(rows)
    at = weights.index(max(weights))
    while weights[at + 1 : at + 2] == [weights[at]]:
        at += 1
    header = top[at]
    if at and len(top[at - 1].filled) > 1 and weights[at - 1][0]:
        width = max(len(header.cells), len(top[at - 1].cells))
        cells = (header.cell(column) or top[at - 1].cell(column) for column in range(width))
        return Row(header.number, tuple(cells))
    return header


def _weight(rows: Sequence[Row], at: int) -> tuple[int, int]:
    """How many of its cells head names, and how many are known headings."""
    row, below = rows[at], rows[at + 1 : at + 2]
    beside = [*rows[max(0, at - 1) : at], *below]
    known = [row.cells[c] for c in row.filled if _is_heading(row, c, beside)]
    names = sum(heading(cell).is_name for cell in known)
    if len(known) == 1 and is_also_a_name(known[0]):
        is_alone = len(row.filled) == 1
        is_like_the_next = bool(below) and _pattern(row) == _pattern(below[0])
        if is_like_the_next and not (is_alone and at == 0):
            return 0, 0
    return names, len(known)


def _is_heading(row: Row, column: int, beside: Sequence[Row]) -> bool:
    """Not the label of a field, as in `Name:`, nor a `Student` that each row has."""
    cell, after = row.cells[column], row.cell(column + 1)
    if cell.endswith(":") and after and not after.endswith(":") and not heading(after).role:
        return False
    is_value = says(cell, PUPIL) and any(
        other.cell(column) == cell
        and other.cells != row.cells
        and _pattern(other) == _pattern(row)
        and column not in other.merged | row.merged
        for other in beside
    )
    return bool(heading(cell).role) and not is_value


def _by_content(rows: Sequence[Row]) -> Row:
    """The first full row, if it speaks of names or groups, or has words above numbers."""
    full = [row for row in rows[:MOST_ROWS_ABOVE] if len(row.filled) > 1]
    full = [row for row in full if not row.first.endswith(":")]
    for column in full[0].filled if full[1:] else ():
        values = [row.cell(column) for row in full[1:] if row.cell(column)]
        cell = full[0].cell(column)
        if is_wordy(cell) and values and not any(map(is_wordy, values)):
            return full[0]
    known = (cell for cell in full[0].cells if not is_also_a_name(cell)) if full else ()
    is_header = any(heading(cell).role == "group" or speaks_of_names(cell) for cell in known)
    return full[0] if is_header else NO_HEADER


def _pattern(row: Row) -> list[tuple[int, bool]]:
    return [(column, is_wordy(row.cells[column])) for column in row.filled]
