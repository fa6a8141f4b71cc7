"""Puts pages of other PDFs into a drawn one."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    EncodedStreamObject,
    FloatObject,
    NameObject,
)

from puzzlebook._layout.boxes import Insert, Rect
from puzzlebook._render.own_pages import own_pages, seen_size

_TURNS = {0: (1, 0, 0, 1), 90: (0, -1, 1, 0), 180: (-1, 0, 0, -1), 270: (0, 1, -1, 0)}


def with_own_pages(data: bytes, inserts: Sequence[tuple[int, float, Insert]]) -> bytes:
    """Each insert comes after the index of its page in the PDF, and how far right it is moved.

    It is drawn as a form, which keeps its resources apart and its links behind. pypdf's own
    merging would parse and rewrite every operator, which is five times slower.
    """
    writer = PdfWriter(clone_from=BytesIO(data))
    writer.pdf_header = "%PDF-1.7"
    for n, (index, right, insert) in enumerate(inserts):
        page, source = writer.pages[index], own_pages(insert.path)[insert.index]
        matrix = _placing(source, insert.frame.less(right, 0, -right), float(page.mediabox.height))
        shown = f"\nq {' '.join(f'{value:.5f}' for value in matrix)} cm /Own{n} Do Q"
        contents = _stream(_contents(page) + shown.encode())
        resources: Any = page["/Resources"]
        forms = resources.setdefault(NameObject("/XObject"), DictionaryObject())
        # A stream needs an object number, and only as a page's contents can it ask for one.
        page.replace_contents(_form(writer, source))
        forms[NameObject(f"/Own{n}")] = page.pop("/Contents")
        page.replace_contents(contents)
    return _written(writer)


def joined(files: Sequence[bytes]) -> bytes:
    """The pages of these PDFs as one."""
    writer = PdfWriter()
    for data in files:
        writer.append(BytesIO(data), import_outline=False)
    return _written(writer)


def _written(writer: PdfWriter) -> bytes:
    """With an ID made from its content, where pypdf's is random."""
    writer.generate_file_identifiers()
    writer.write(output := BytesIO())
    body, word, trailer = output.getvalue().rpartition(b"trailer")
    digest = blake2b(body, digest_size=16).hexdigest().encode()
    return body + word + re.sub(rb"(?s)/ID \[.*\]", b"/ID [<%b> <%b>]" % (digest, digest), trailer)


def _contents(page: PageObject) -> bytes:
    contents = page.get_contents()
    return b"" if contents is None else contents.get_data()


def _stream(data: bytes) -> EncodedStreamObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    return stream.flate_encode()


def _form(writer: PdfWriter, source: PageObject) -> EncodedStreamObject:
    form = _stream(_contents(source))
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(map(FloatObject, source.cropbox))
    form[NameObject("/Resources")] = source.get("/Resources", DictionaryObject()).clone(writer)
    if "/Group" in source:
        form[NameObject("/Group")] = source["/Group"].clone(writer)
    return form


def _placing(source: PageObject, frame: Rect, height: float) -> list[float]:
    """The matrix that turns a page upright and lays its middle on the frame's."""
    zoom = frame.width / seen_size(source)[0]
    a, b, c, d = (zoom * value for value in _TURNS.get(source.rotation % 360, _TURNS[0]))
    left, bottom, right, top = map(float, source.cropbox)
    x, y = (left + right) / 2, (bottom + top) / 2
    return [a, b, c, d, frame.middle[0] - a * x - c * y, height - frame.middle[1] - b * x - d * y]
