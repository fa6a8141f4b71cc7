"""Text from a file, however its editor saved it."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

from puzzlebook._limits import MIB
from puzzlebook._messages import similar_file
from puzzlebook.errors import InputError, Problem

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OFFICE_FILE = "this is a spreadsheet, a document or an archive; save it as CSV or plain text"
_NOT_TEXT = {
    b"PK\x03\x04": _OFFICE_FILE,
    b"\xd0\xcf\x11\xe0": _OFFICE_FILE,
    b"{\\rtf": "this is rich text; save it as plain text",
    b"%PDF-": "this is a PDF, not text; a book's puzzles are in the .jsonl beside it",
}
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\f\r"]
# Files joined end to end have byte-order marks in the middle; pasted ones, a Markdown fence.
_WRAPPING = re.compile(r"(?m)^(?:\ufeff+|```\w*$)")


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as stream:
            if path.stat().st_size > most_bytes:
                raise _too_large(str(path), most_bytes)
            return read_stream(stream, str(path), most_bytes)
    except FileNotFoundError:
        raise InputError(Problem(f"no such file{similar_file(path)}", str(path))) from None
    except IsADirectoryError:
        raise InputError(Problem("this is a folder, not a file", str(path))) from None
    except OSError as error:
        raise InputError(Problem(f"cannot be read: {error.strerror}", str(path))) from None


def read_stream(stream: BinaryIO, name: str, most_bytes: int) -> str:
    data = bytearray()
    while chunk := stream.read(MIB):
        data += chunk
        if len(data) > most_bytes:
            raise _too_large(name, most_bytes)
    return decode(data, name)


def decode(data: bytes | bytearray, name: str) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending in a plain newline."""
    for start, cause in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(Problem(cause, name))
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            Problem("this is not readable text; save it as UTF-8", name, line)
        ) from None
    return tidy(text, name)


def tidy(text: str, name: str) -> str:
    text = text.rstrip("\x1a\x00")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\ufeff" in text or "`" in text:
        text = _WRAPPING.sub("", _WRAPPING.sub("", text))
    # Far quicker on a large file than one pattern for them all.
    if found := [at for control in _CONTROLS if (at := text.find(control)) >= 0]:
        at = min(found)
        cause = f"this is not plain text (it holds the control character U+{ord(text[at]):04X})"
        raise InputError(Problem(cause, name, text.count("\n", 0, at) + 1))
    return text


def _encoding(data: bytes | bytearray) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:400]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if abs(even - odd) * 4 > len(start):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        if not data.isascii():
            data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _too_large(name: str, most_bytes: int) -> InputError:
    return InputError(Problem(f"the file is over the limit of {most_bytes // MIB} MiB", name))
