"""A text file or a workbook as rows of cells."""

import csv
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from puzzlebook import _limits as limits
from puzzlebook._formats.class_lists.headings import heading
from puzzlebook._formats.text import ENCODINGS, decode, read_bytes, without_fences
from puzzlebook._messages import quoted
from puzzlebook.errors import InputError, Problem

# A spreadsheet saves CSV in its computer's code page, and a class has letters enough to tell which.
_ENCODINGS = (
    *ENCODINGS,
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("mac-roman", "cp932", "gb18030", "cp949"),
)
_SEPARATORS = "\t;,|"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ODS_ERROR = b' office:string-value="" calcext:value-type="error"'
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_MOST_UNPACKED = 32 * limits.MIB
_MOST_CELLS = 2_000_000
_MOST_ROWS = 10 * limits.PUPILS
_MOST_COLUMNS = 1_000


class Row(NamedTuple):
    number: int
    """In its worksheet; or its first line in a text file."""
    cells: tuple[str, ...]
    merged: frozenset[int] = frozenset()
    """The columns whose cell reaches down from the row above."""
    has_loose_comma: bool = False
    """Whether one of its commas has a space after it, unlike the others."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @property
    def first(self) -> str:
        """The first cell that is not empty."""
        return next(filter(None, self.cells))

    def label(self, column: int) -> str:
        """What a message calls a column, if this is the header."""
        return quoted(cell) if (cell := self.cell(column)) else f"column {letter_of(column)}"


NO_HEADER = Row(0, ())


class Table(NamedTuple):
    path: Path
    rows: tuple[Row, ...]
    """Those that are not empty."""
    worksheet: str = ""
    is_hidden: bool = False
    code_page: str = ""
    """What its bytes were read as, unless they were Unicode."""

    @property
    def width(self) -> int:
        return max((row.filled[-1] + 1 for row in self.rows), default=0)

    def problem(self, row: Row, message: str) -> Problem:
        return Problem(message, str(self.path), row.number or 1)


def letter_of(column: int) -> str:
    return (letter_of(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_of(letters: str) -> int:
    return sum((ord(c) - ord("A") + 1) * 26**i for i, c in enumerate(letters.upper()[::-1])) - 1


def read_tables(path: Path) -> list[Table]:
    """One for each worksheet. A file is known by its content, as exports often misname theirs."""
    return tables_of(read_bytes(path, limits.CLASS_LIST_BYTES), path)


def tables_of(data: bytes, path: Path) -> list[Table]:
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _worksheets(data, path)
    decoded = decode(data, str(path), _ENCODINGS)
    if re.match(r"\s*<[!?a-zA-Z]", decoded.text):
        cause = "this is a web page or XML; open it in a spreadsheet, and save it as .xlsx"
        raise InputError(Problem(cause, str(path)))
    rows = _kept(_text_rows(without_fences(decoded.text), path), path)
    return [Table(path, rows, code_page=decoded.code_page)]


def _kept(rows: Iterable[Row], path: Path) -> tuple[Row, ...]:
    kept: list[Row] = []
    for row in rows:
        if "".join(row.cells).strip("-=_:+* "):
            kept.append(row)
            if len(kept) > _MOST_ROWS or row.filled[-1] >= _MOST_COLUMNS:
                cause = f"over the limit of {_MOST_ROWS:,} rows and {_MOST_COLUMNS:,} columns"
                raise InputError(Problem(cause, str(path), row.number))
    return tuple(kept)


def _text_rows(text: str, path: Path) -> Iterator[Row]:
    stated = re.match(r"(?i)\"?sep=(.)\"?\n", text)
    text = text[stated.end() - 1 :] if stated else text
    separator = stated[1] if stated else _separator(text)
    lines = [f"{line}\n" for line in text.split("\n")] + ["\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:
                # A quote that is left open swallows the rows below it.
                span = lines[start : reader.line_num]
                next(csv.reader(span, delimiter=separator, skipinitialspace=True, strict=True))
            # A spreadsheet writes ="..." to keep a cell as text.
            plain = (re.sub(r'^="(.*)"$', r"\1", cell.strip()) for cell in cells)
            if any(cells):
                is_loose = separator == "," and 0 < lines[start].count(", ") < len(cells) - 1
                yield Row(start + 1, tuple(plain), has_loose_comma=is_loose)
            start = reader.line_num
    except (csv.Error, ValueError):
        cause = 'a quote (") that opens in this row is not closed, or a cell is far too long'
        raise InputError(Problem(cause, str(path), start + 1)) from None


def _separator(text: str) -> str:
    """The one that most lines have."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip()]
    usual = max(_SEPARATORS, key=lambda mark: sum(mark in line.strip(" ") for line in lines))
    # Where semicolons separate, one column of `Lee, Sam` is saved without quotes.
    if usual == "," and lines[1:] and "," not in lines[0] and heading(lines[0]).is_name:
        is_header = any(heading(cell).is_name for cell in lines[1].split(","))
        if not is_header and all(re.fullmatch(r"[^,]+(, [^,]+)?", line) for line in lines):
            return ";"
    return usual


def _worksheets(data: bytes, path: Path) -> list[Table]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(_ZIP):
            archive = zipfile.ZipFile(BytesIO(data))
            if _is_too_large(archive):
                cause = "the workbook is too large, or has a cell far from the others"
                raise InputError(Problem(f"{cause}; copy the class into a new one", str(path)))
            data = _with_errors_as_text(archive)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        if not book.sheet_names:
            raise InputError(Problem("the workbook has no worksheet", str(path)))
        return [
            Table(
                path,
                _kept(_sheet_rows(book.get_sheet_by_name(sheet.name)), path),
                sheet.name,
                sheet.visible != SheetVisibleEnum.Visible,
            )
            for sheet in book.sheets_metadata
        ]
    except (CalamineError, *_DAMAGE):
        cause = "this is not an xlsx, xls or ods workbook, or it is damaged or has a password"
        raise InputError(Problem(f"{cause}; save the list as CSV UTF-8", str(path))) from None


def _is_too_large(archive: zipfile.ZipFile) -> bool:
    """The library holds every cell of the rectangle that a worksheet's values span."""
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED:
        return True
    for name in archive.namelist():
        xml = archive.read(name) if "worksheets/" in name else b""
        if found := re.findall(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>]*+(?<!/)>', xml):
            width = max(column_of(letters.decode()) for letters in {cell[0] for cell in found}) + 1
            if width * max(int(cell[1]) for cell in found) > _MOST_CELLS:
                return True
    return False


def _with_errors_as_text(archive: zipfile.ZipFile) -> bytes:
    """The library gives a cell such as #REF! as an empty one, which would drop its pupil."""
    with zipfile.ZipFile(packed := BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            xml = archive.read(name).replace(b' t="e"', b' t="str"')
            copy.writestr(name, xml.replace(_ODS_ERROR, b""))
    return packed.getvalue()


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    values = sheet.to_python(skip_empty_area=False)
    above: dict[int, dict[int, Any]] = {}
    for (top, column), (foot, _) in sheet.merged_cell_ranges or ():
        for index in range(top + 1, min(foot + 1, len(values), _MOST_ROWS)):
            if column < len(values[top]):
                above.setdefault(index, {})[column] = values[top][column]
    for index, row in enumerate(values):
        merged = above.get(index, {})
        if any(value != "" for value in row):
            cells = (_as_text(merged.get(column, value)) for column, value in enumerate(row))
            yield Row(index + 1, tuple(cells), frozenset(merged))


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
