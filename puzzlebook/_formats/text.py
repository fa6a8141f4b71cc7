"""Text from a file, however its editor saved it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from puzzlebook._formats.garbling import garbled_at
from puzzlebook._limits import MIB
from puzzlebook._messages import quoted, similar_file
from puzzlebook.errors import InputError, Problem

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
"""With one code page alone: a spec has too few accents to tell one from another."""

_OFFICE_FILE = "this is a spreadsheet, a document or an archive; save it as CSV or plain text"
_NOT_TEXT = {
    b"PK\x03\x04": _OFFICE_FILE,
    b"\xd0\xcf\x11\xe0": _OFFICE_FILE,
    b"{\\rtf": "this is rich text; save it as plain text",
    b"%PDF-": "this is a PDF, not text; a book's puzzles are in the .jsonl beside it",
}
_CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\f\r"]


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def code_page(self) -> str:
        """Empty for Unicode."""
        return "" if self.encoding.startswith("utf") else self.encoding


def read_text(path: Path, most_bytes: int) -> str:
    return legible(read_bytes(path, most_bytes), str(path)).text


def read_stream(stream: BinaryIO, name: str, most_bytes: int) -> str:
    return legible(_all_of(stream, name, most_bytes), name).text


def legible(data: bytes, name: str) -> Decoded:
    """Decoded, unless a word shows that it was saved in another code page."""
    text, _ = decoded = decode(data, name)
    if decoded.code_page and (at := garbled_at(text, is_western=True)) is not None:
        word = quoted(text[:at].rpartition("\n")[2].split(" ")[-1] + text[at:].split(None, 1)[0])
        cause = f"this is not UTF-8, and {word} seems to have wrong letters; save it as UTF-8"
        raise InputError(Problem(cause, name, text.count("\n", 0, at) + 1))
    return decoded


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return _all_of(stream, str(path), most_bytes, path.stat().st_size)
    except FileNotFoundError:
        cause = f"no such file{similar_file(path)}"
    except IsADirectoryError:
        cause = "this is a folder, not a file"
    except OSError as error:
        cause = f"cannot be read: {error.strerror}"
    raise InputError(Problem(cause, str(path)))


def _all_of(stream: BinaryIO, name: str, most_bytes: int, known_size: int = 0) -> bytes:
    if known_size > most_bytes or len(data := stream.read(most_bytes + 1)) > most_bytes:
        raise InputError(Problem(f"the file is over the limit of {most_bytes // MIB} MiB", name))
    return data


def decode(data: bytes, name: str, encodings: Sequence[str] = ENCODINGS) -> Decoded:
    """In whichever of the encodings fits best. Lines end in a plain newline."""
    for start, cause in _NOT_TEXT.items():
        if data.startswith(start):
            raise InputError(Problem(cause, name))
    # DOS ends a file with Ctrl-Z.
    data = data.removesuffix(b"\x1a")
    encoding = _encoding_of(data, encodings)
    try:
        return Decoded(tidy(data.decode(encoding), name), encoding)
    except (UnicodeError, LookupError):
        raise InputError(Problem("this is not readable text; save it as UTF-8", name)) from None


def _encoding_of(data: bytes, encodings: Sequence[str]) -> str:
    """UTF-8 needs no detecting, for which the library would spend 0.1 s on loading its models."""
    with suppress(UnicodeError):
        # UTF-16 without its mark can pass for UTF-8 with zeros in it.
        if "\0" not in data.decode():
            return "utf-8"
    import chardet

    found = chardet.detect(
        data, include_encodings=encodings, max_bytes=len(data) + 1, compat_names=False
    )
    return str(found["encoding"])


def tidy(text: str, name: str) -> str:
    text = text.rstrip("\x1a\x00")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "\ufeff" in text:  # Files joined end to end have byte-order marks in the middle.
        text = re.sub(r"(?m)^\ufeff+", "", text)
    # Far quicker on a large file than one pattern for them all.
    if found := [at for control in _CONTROLS if (at := text.find(control)) >= 0]:
        at = min(found)
        held = f"the control character U+{ord(text[at]):04X}"
        cause = f"this is not plain text (it holds {held}); save it as UTF-8"
        raise InputError(Problem(cause, name, text.count("\n", 0, at) + 1))
    return text


def without_fences(text: str) -> str:
    """A list or a puzzle pasted from a chat or a web page may come in a Markdown fence."""
    return re.sub(r"(?m)^```\w*$", "", text) if "`" in text else text
