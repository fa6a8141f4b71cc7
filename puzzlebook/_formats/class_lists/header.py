"""Which row of a table is its header."""

from collections.abc import Sequence

from puzzlebook._formats.class_lists.headings import heading, is_also_a_name
from puzzlebook._formats.class_lists.names import is_wordy
from puzzlebook._formats.class_lists.tables import Row

MOST_ROWS_ABOVE = 40


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row that heads the most names. Of a header in two rows, the lower one, filled in."""
    top = rows[:MOST_ROWS_ABOVE]
    weights = [_weight(row, top[at + 1 :], at) for at, row in enumerate(top)]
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


def _weight(row: Row, below: Sequence[Row], at: int) -> tuple[int, int]:
    """How many of its cells head names, and how many are known headings."""
    known = [cell for cell in row.cells if cell and heading(cell).role]
    names = sum(heading(cell).is_name for cell in known)
    if len(known) == 1 and is_also_a_name(known[0]):
        is_alone = len(row.filled) == 1
        is_like_the_next = bool(below) and _pattern(row) == _pattern(below[0])
        if is_like_the_next and not (is_alone and at == 0):
            return 0, 0
    return names, len(known)


def _by_content(rows: Sequence[Row]) -> Row | None:
    """The first full row, if it has words where those below have numbers or addresses."""
    full = [row for row in rows[:MOST_ROWS_ABOVE] if len(row.filled) > 1]
    for column in full[0].filled if full[1:] else ():
        values = [row.cell(column) for row in full[1:] if row.cell(column)]
        cell = full[0].cell(column)

        if is_wordy(cell) and values and not any(map(is_wordy, values)):
            return full[0]
    known = (cell for cell in full[0].cells if not is_also_a_name(cell)) if full else ()
    return full[0] if any(heading(cell).role == "group" for cell in known) else None


def _pattern(row: Row) -> list[tuple[int, bool]]:
    return [(column, is_wordy(row.cells[column])) for column in row.filled]
