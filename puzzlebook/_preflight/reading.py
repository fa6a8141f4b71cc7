"""Opening a PDF, with a clean error for one that cannot be read."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

import pypdfium2
from pypdf import PdfReader
from pypdf.errors import DependencyError

from puzzlebook._formats.pdfs import DAMAGE, pypdf_warnings
from puzzlebook._formats.text import read_bytes
from puzzlebook._limits import MIB
from puzzlebook.errors import InputError, Problem

_MOST_BYTES = 1024 * MIB
_HEADER_WITHIN = 1024


class EncryptedError(Exception):
    pass


@contextmanager
def opened(source: Path | bytes) -> Iterator[tuple[PdfReader, pypdfium2.PdfDocument]]:
    """Both libraries' views of the file. Damage met within the block is an InputError."""
    name = str(source) if isinstance(source, Path) else None
    if isinstance(source, Path) and source.exists() and not source.is_file():
        raise InputError(Problem("this is not a file", name))
    data = read_bytes(source, _MOST_BYTES) if isinstance(source, Path) else source
    if b"%PDF-" not in data[:_HEADER_WITHIN]:
        raise InputError(Problem("this is not a PDF", name))
    try:
        with pypdf_warnings() as complaints:
            reader = _reader(data)
            with closing(pypdfium2.PdfDocument(data)) as document:
                if len(document) != len(reader.pages):
                    raise ValueError("its pages cannot all be found")
                for page in reader.pages:
                    # PDFium takes a stream that cannot be unpacked for a blank page.
                    page.get_contents()
                if any(record.name == "pypdf.filters" for record in complaints):
                    raise ValueError("a page's contents cannot be unpacked")
                yield reader, document
    except DAMAGE as error:
        raise InputError(Problem(f"this PDF is damaged: {error}", name)) from error


def _reader(data: bytes) -> PdfReader:
    try:
        reader = PdfReader(BytesIO(data))
    except DependencyError:
        raise EncryptedError from None
    if reader.is_encrypted:
        raise EncryptedError
    return reader
