"""The user's own PDF pages, with what a viewer shows made part of each page, and nothing else.

Filled fields and notes are drawn into the page, and hidden layers are taken out. Each page is
drawn before and after that, and refused if the two pictures differ.
"""

import zlib
from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops, ImageFilter
from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ContentStream, NameObject, StreamObject

from puzzlebook._formats.pdfs import DAMAGE, entry, pypdf_warnings
from puzzlebook._limits import MIB, OWN_PAGES_BYTES
from puzzlebook._model.file_state import State, state_of
from puzzlebook.errors import InputError, Problem

_MOST_PAGES = 1000
_PATH_PAINTING = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"}
_OTHER_PAINTING = {b"Do", b"sh", b"INLINE IMAGE", b"Tj", b"TJ", b"'", b'"'}
_UNDRAWN_NOTES = ("/Link", "/Popup")
_HIDDEN_FLAGS = 0b100010
_COMPARED_PIXELS = 500
_VISIBLE_DIFFERENCE = 48


class _UnusableError(Exception):
    """Why the file's pages cannot go into a book."""


def page_sizes(path: Path) -> list[tuple[float, float]]:
    return [seen_size(page) for page in own_pages(path)]


def seen_size(page: PageObject) -> tuple[float, float]:
    size = abs(float(page.cropbox.width)), abs(float(page.cropbox.height))
    return size[::-1] if page.rotation % 180 == 90 else size


def own_pages(path: Path) -> list[PageObject]:
    """Raises InputError for a file whose pages would not print as a viewer shows them."""
    try:
        if path.stat().st_size > OWN_PAGES_BYTES:
            raise _UnusableError(f"the file is over the limit of {OWN_PAGES_BYTES // MIB} MiB")
        return _prepared(path, state_of(path))
    except _UnusableError as error:
        raise InputError(Problem(str(error), str(path))) from None
    except (OSError, *DAMAGE):
        raise InputError(Problem("cannot read this as a PDF", str(path))) from None


@lru_cache(maxsize=8)
def _prepared(path: Path, _state: State) -> list[PageObject]:
    data = path.read_bytes()
    with pypdf_warnings() as warnings:
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise _UnusableError("this PDF is encrypted; save it without a password")
        if not 0 < len(reader.pages) <= _MOST_PAGES:
            raise _UnusableError(f"this PDF must have 1 to {_MOST_PAGES} pages")
        for number, page in enumerate(reader.pages, 1):
            warnings.clear()
            if min(seen_size(page)) < 1:
                raise _UnusableError(f"page {number} has no size")
            if not _is_whole(page) or warnings:
                raise _UnusableError(f"page {number} is damaged; export the PDF again")
        notes = [list(_shown_notes(page)) for page in reader.pages]
        if not any(notes) and "/OCProperties" not in reader.root_object:
            return list(reader.pages)
        _check_notes(notes)
        with closing(_opened(data)) as document:
            shown = [_picture(page) for page in document]
            plain = _without_layers(_flattened(document))
        _check_unchanged(shown, plain)
        return list(PdfReader(BytesIO(plain)).pages)


def _is_whole(page: PageObject) -> bool:
    """True if all that the page draws from is there and can be unpacked."""
    try:
        listed = entry(page, "/Contents", [])
        parts = [part.get_object() for part in listed] if isinstance(listed, list) else [listed]
        if not all(isinstance(part, StreamObject) for part in parts):
            return False
        objects = _resources(page, "/XObject")
        drawn = [operands[0] for operands, name in _operations(page) if name == b"Do"]
        return all(map(_unpacks, [*parts, *(objects[name] for name in drawn)]))
    except (zlib.error, *DAMAGE):
        return False


def _unpacks(stream: Any) -> bool:
    """pypdf returns what it can of a broken or shortened stream, often without a warning."""
    if entry(stream, "/Filter") not in ("/FlateDecode", ["/FlateDecode"]):
        return True
    unpacker = zlib.decompressobj()
    unpacker.decompress(StreamObject.get_data(stream), OWN_PAGES_BYTES)
    return unpacker.eof


def _operations(page: PageObject) -> list[tuple[Any, bytes]]:
    contents = page.get_contents()
    return [] if contents is None else contents.operations


def _resources(holder: Any, category: str) -> Any:
    return entry(entry(holder, "/Resources"), category, {})


def _shown_notes(page: PageObject) -> Iterator[Any]:
    for note in (each.get_object() for each in page.annotations or ()):
        if note.get("/Subtype") not in _UNDRAWN_NOTES and not note.get("/F", 0) & _HIDDEN_FLAGS:
            yield note


def _check_notes(notes: list[list[Any]]) -> None:
    for number, found in enumerate(notes, 1):
        if any(note.get("/Subtype") == "/FreeText" and "/AP" not in note for note in found):
            cause = "has a typed note that each viewer draws in its own way"
            raise _UnusableError(
                f"page {number} {cause}; print the file to a new PDF, and use that"
            )


def _opened(data: bytes) -> pypdfium2.PdfDocument:
    document = pypdfium2.PdfDocument(data)
    document.init_forms()
    return document


def _picture(page: pypdfium2.PdfPage) -> Image.Image:
    if page.formenv:
        pdfium.FPDF_RemoveFormFieldHighlight(page.formenv)
    picture: Image.Image = page.render(scale=_COMPARED_PIXELS / max(page.get_size())).to_pil()
    # Blurred, as a note's edges move by a fraction of a pixel when it joins the page.
    return picture.convert("L").filter(ImageFilter.BoxBlur(2))


def _flattened(document: pypdfium2.PdfDocument) -> bytes:
    """With filled fields and notes drawn into the pages."""
    for page in document:
        pdfium.FPDFPage_Flatten(page, pdfium.FLAT_NORMALDISPLAY)
    output = BytesIO()
    document.save(output, flags=pdfium.FPDF_REMOVE_SECURITY)
    return output.getvalue()


def _without_layers(data: bytes) -> bytes:
    """A page loses its file's list of layers on the way into the book, so hidden ones must go."""
    writer = PdfWriter(clone_from=PdfReader(BytesIO(data)))
    layers: Any = writer.root_object.pop("/OCProperties", None)
    for page in writer.pages:
        page.pop("/Annots", None)
        if layers is not None and (contents := page.get_contents()) is not None:
            page.replace_contents(
                _shown(contents, page, _hidden_layers(layers.get_object()), set())
            )
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


def _hidden_layers(layers: Any) -> set[int]:
    start = layers["/D"]
    every, on, off = (
        {layer.idnum for layer in entry(holder, key, ())}
        for holder, key in ((layers, "/OCGs"), (start, "/ON"), (start, "/OFF"))
    )
    return (every - on if start.get("/BaseState") == "/OFF" else set()) | off


def _is_hidden(layer: Any, hidden: set[int]) -> bool:
    """For a layer, or for a set of them that shows while any is on."""
    members = entry(layer, "/OCGs", layer)
    layers = [each.get_object() for each in members] if isinstance(members, list) else [members]
    return all(each.indirect_reference.idnum in hidden for each in layers)


def _shown(content: ContentStream, holder: Any, hidden: set[int], done: set[int]) -> ContentStream:
    """Hidden content still moves the pen and sets colours, so only its painting is removed."""
    kept, is_off = [], [False]
    for operands, name in content.operations:
        if name == b"BDC" and operands[0] == "/OC":
            layer = _resources(holder, "/Properties")[operands[1]]
            is_off.append(is_off[-1] or _is_hidden(layer, hidden))
            operands, name = [NameObject("/Layer")], b"BMC"
        elif name in (b"BDC", b"BMC"):
            is_off.append(is_off[-1])
        elif name == b"EMC":
            is_off = is_off[:-1] or [False]
        elif is_off[-1] and name in _PATH_PAINTING:
            name = b"n"
        elif is_off[-1] and name in _OTHER_PAINTING:
            continue
        elif name == b"Do":
            drawn = _resources(holder, "/XObject")[operands[0]]
            if "/OC" in drawn and _is_hidden(drawn["/OC"], hidden):
                continue
            if drawn.get("/Subtype") == "/Form" and id(drawn) not in done:
                done.add(id(drawn))
                owner = drawn if "/Resources" in drawn else holder
                drawn.set_data(_shown(ContentStream(drawn, None), owner, hidden, done).get_data())
        kept.append((operands, name))
    content.operations = kept
    return content


def _check_unchanged(shown: list[Image.Image], plain: bytes) -> None:
    with closing(pypdfium2.PdfDocument(plain)) as document:
        for number, (before, page) in enumerate(zip(shown, document, strict=True), 1):
            after = _picture(page)
            if max(ImageChops.difference(before, after).tobytes()) > _VISIBLE_DIFFERENCE:
                cause = "has layers, fields or notes that cannot be copied as a viewer shows them"
                advice = "print the file to a new PDF, and use that"
                raise _UnusableError(f"page {number} {cause}; {advice}")
