"""What is done to a drawn PDF: the user's pages go in, a booklet is imposed, metadata comes off."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.errors import DependencyError, PyPdfError
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    EncodedStreamObject,
    FloatObject,
    NameObject,
)

from puzzlebook._layout.boxes import Insert, Rect
from puzzlebook._layout.model import Layout
from puzzlebook._limits import MIB
from puzzlebook.errors import InputError, Problem

_MOST_BYTES = 512 * MIB
_MOST_PAGES = 1000
_TURNS = {0: (1, 0, 0, 1), 90: (0, -1, 1, 0), 180: (-1, 0, 0, -1), 270: (0, 1, -1, 0)}


def page_sizes(path: Path) -> list[tuple[float, float]]:
    """Of the user's PDF, as a reader sees them."""
    with _reading(path):
        if path.stat().st_size > _MOST_BYTES:
            raise InputError(
                Problem(f"the file is over the limit of {_MOST_BYTES // MIB} MiB", str(path))
            )
        reader = PdfReader(path)
        if reader.is_encrypted:
            raise InputError(
                Problem("this PDF is encrypted; save it without a password", str(path))
            )
        if not 0 < len(reader.pages) <= _MOST_PAGES:
            raise InputError(Problem(f"this PDF must have 1 to {_MOST_PAGES} pages", str(path)))
        sizes = [_seen_size(page) for page in reader.pages]
        if min(map(min, sizes)) < 1:
            raise InputError(Problem("a page of this PDF has no size", str(path)))
        return sizes


def finish(data: bytes, layout: Layout, inserts: Sequence[tuple[int, Insert]]) -> bytes:
    writer = PdfWriter(clone_from=PdfReader(BytesIO(data)))
    readers: dict[Path, PdfReader] = {}
    for index, insert in inserts:
        with _reading(insert.path):
            if insert.path not in readers:
                readers[insert.path] = PdfReader(insert.path)
            source = readers[insert.path].pages[insert.index]
            _fill(writer, writer.pages[index], [(source, insert.frame)])
    if layout.booklet:
        writer = _imposed(writer, layout)
    if layout.for_press:
        writer.metadata = None
    output = BytesIO()
    writer.write(output)
    return output.getvalue()


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page on each side of each sheet, from 0."""
    sides = [(pages - 1 - n, n) for n in range(pages // 2)]
    return [side[::-1] if n % 2 else side for n, side in enumerate(sides)]


def _imposed(source: PdfWriter, layout: Layout) -> PdfWriter:
    writer = PdfWriter()
    writer.metadata = source.metadata
    left = Rect(0, 0, *layout.page_size)
    for pair in booklet_order(len(source.pages)):
        halves = zip(
            (source.pages[n] for n in pair), (left, left._replace(x=left.right)), strict=True
        )
        _fill(writer, writer.add_blank_page(*layout.sheet_size), list(halves))
    writer.create_viewer_preferences()[NameObject("/Duplex")] = NameObject("/DuplexFlipShortEdge")
    return writer


def _fill(writer: PdfWriter, page: PageObject, parts: Sequence[tuple[PageObject, Rect]]) -> None:
    """Each part is drawn as a form, which keeps its resources apart and its links behind.

    pypdf's own merging would parse and rewrite every operator, which is five times slower.
    """
    forms, content = DictionaryObject(), ""
    for n, (source, frame) in enumerate(parts):
        # A stream needs an object number, and only as a page's contents can it ask for one.
        page.replace_contents(_form(writer, source))
        forms[NameObject(f"/Part{n}")] = page.pop("/Contents")
        matrix = _placing(source, frame, float(page.mediabox.height))
        content += f"q {' '.join(f'{value:.5f}' for value in matrix)} cm /Part{n} Do Q\n"
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    page.replace_contents(_stream(content.encode()))


def _stream(data: bytes) -> EncodedStreamObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    return stream.flate_encode()


def _form(writer: PdfWriter, source: PageObject) -> EncodedStreamObject:
    contents = source.get_contents()
    form = _stream(b"" if contents is None else contents.get_data())
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(map(FloatObject, source.cropbox))
    form[NameObject("/Resources")] = source.get("/Resources", DictionaryObject()).clone(writer)
    return form


def _placing(source: PageObject, frame: Rect, height: float) -> list[float]:
    """The matrix that turns a page upright and lays its middle on the frame's."""
    zoom = frame.width / _seen_size(source)[0]
    a, b, c, d = (zoom * value for value in _TURNS.get(source.rotation % 360, _TURNS[0]))
    left, bottom, right, top = map(float, source.cropbox)
    x, y = (left + right) / 2, (bottom + top) / 2
    return [a, b, c, d, frame.middle[0] - a * x - c * y, height - frame.middle[1] - b * x - d * y]


def _seen_size(page: PageObject) -> tuple[float, float]:
    size = abs(float(page.cropbox.width)), abs(float(page.cropbox.height))
    return size[::-1] if page.rotation % 180 == 90 else size


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    """pypdf logs what it mends, and fails on damage in many ways."""
    logger = logging.getLogger("pypdf")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    except (
        PyPdfError,
        DependencyError,
        OSError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
    ):
        raise InputError(Problem("cannot read this as a PDF", str(path))) from None
    finally:
        logger.setLevel(level)
