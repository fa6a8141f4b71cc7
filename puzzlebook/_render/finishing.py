"""What is done to a drawn PDF: the user's pages go in, a booklet is imposed, metadata comes off."""

from collections.abc import Sequence
from io import BytesIO

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    EncodedStreamObject,
    FloatObject,
    NameObject,
)

from puzzlebook._layout.boxes import Insert, Rect
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._render.file_id import with_own_id
from puzzlebook._render.own_pages import own_pages, seen_size

_TURNS = {0: (1, 0, 0, 1), 90: (0, -1, 1, 0), 180: (-1, 0, 0, -1), 270: (0, 1, -1, 0)}


def finish(
    data: bytes,
    layout: Layout,
    inserts: Sequence[tuple[int, Insert]],
    sides: Sequence[tuple[int, int]],
) -> bytes:
    """`sides` has the indices of the two pages on each side of a booklet's sheets."""
    drawn = PdfReader(BytesIO(data))
    # Viewers remember a file by its ID, which must now follow the finished content.
    drawn.trailer.pop("/ID", None)
    writer = PdfWriter(clone_from=drawn)
    for index, insert in inserts:
        source = own_pages(insert.path)[insert.index]
        _fill(writer, writer.pages[index], [(source, insert.frame)])
    if sides:
        writer = _imposed(writer, layout, sides)
    writer.pdf_header = "%PDF-1.7" if inserts or sides else drawn.pdf_header
    # pypdf would write each value as a string, and /Trapped must be a name.
    about = {key: text for key, text in (drawn.metadata or {}).items() if key != "/Trapped"}
    writer.metadata = None if layout.for_press else about
    return _written(writer)


def joined(files: Sequence[bytes]) -> bytes:
    """The pages of these PDFs as one."""
    writer = PdfWriter()
    for data in files:
        writer.append(BytesIO(data), import_outline=False)
    return _written(writer)


def _written(writer: PdfWriter) -> bytes:
    writer.generate_file_identifiers()
    output = BytesIO()
    writer.write(output)
    return with_own_id(output.getvalue())


def _imposed(source: PdfWriter, layout: Layout, sides: Sequence[tuple[int, int]]) -> PdfWriter:
    writer = PdfWriter()
    for key in filter(source.root_object.__contains__, ("/Lang", "/ViewerPreferences")):
        writer.root_object[NameObject(key)] = source.root_object[key].clone(writer)
    preferences = writer.viewer_preferences or writer.create_viewer_preferences()
    left = Rect(0, 0, *layout.page_size)
    halves = [left, left._replace(x=left.right)]
    if preferences.get("/Direction") == "/R2L":
        halves.reverse()
    for pair in sides:
        parts = [(source.pages[n], half) for n, half in zip(pair, halves, strict=True)]
        _fill(writer, writer.add_blank_page(*layout.sheet_size), parts)
    preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipShortEdge")
    writer.root_object[NameObject("/ViewerPreferences")] = preferences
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
