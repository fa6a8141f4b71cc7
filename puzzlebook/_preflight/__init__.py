"""Reads a finished PDF and tests it against a layout's rules."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal

import pypdfium2
from pypdf import PageObject, PdfReader

from puzzlebook._layout.settings.layout import Layout
from puzzlebook._preflight import ink, objects
from puzzlebook._preflight.cover import cover_faults
from puzzlebook._preflight.faults import Fault, report, size_text
from puzzlebook._preflight.links import link_faults
from puzzlebook._preflight.marks import Page
from puzzlebook._preflight.pictures import picture_faults
from puzzlebook._preflight.reading import EncryptedError, opened

__all__ = ["Fault", "FileRole", "check_pdf", "page_count", "report"]

FileRole = Literal["interior", "solutions", "cover"]

_SIZE_TOLERANCE = 0.5
"""In points."""
_MOST_BLANK_PAGES = 2


def check_pdf(
    source: Path | bytes,
    layout: Layout,
    *,
    role: FileRole | None = None,
    interior_pages: int | None = None,
    notify: Callable[[Fault], None] = lambda _: None,
) -> list[Fault]:
    """Every fault, those of the whole file first. Raises InputError if it cannot be read.

    Without `role`, a paperback's file is its cover if it is one page about two pages wide.
    Separate solutions are not bound, so no page count is wrong for them. A cover's spine is
    measured against `interior_pages`. `notify` is told what passes but is worth knowing.
    """
    try:
        with opened(source) as (reader, document):
            role = role or ("cover" if _is_cover(reader, layout) else "interior")
            layout = layout.for_solutions() if role == "solutions" else layout
            layout = layout.for_cover() if role == "cover" else layout
            faults = [
                *_count_faults(len(document), layout, role),
                *(objects.press_faults(reader) if layout.for_press else ()),
                *_page_faults(reader, document, layout, role, interior_pages, notify),
            ]
    except EncryptedError:
        return [Fault("encryption", "the file is encrypted; save it without a password")]
    return list(dict.fromkeys(faults))


def page_count(source: Path) -> int | None:
    """None for an encrypted file."""
    try:
        with opened(source) as (_, document):
            return len(document)
    except EncryptedError:
        return None


def _is_cover(reader: PdfReader, layout: Layout) -> bool:
    single = layout.page_style.wrap_cover and len(reader.pages) == 1
    return single and reader.pages[0].mediabox.width > 1.5 * layout.page_size[0]


def _count_faults(pages: int, layout: Layout, role: FileRole) -> Iterator[Fault]:
    fewest, most = layout.page_limits
    if role == "cover" and pages != 1:
        yield Fault("page count", f"{pages} pages; a cover is one")
    if role == "interior" and pages < fewest:
        yield Fault("page count", f"{pages} is too few; the least is {fewest}")
    if role == "interior" and most is not None and pages > most:
        yield Fault("page count", f"{pages} is too many; the most is {most}")
    if pages % 2 and (layout.booklet or (role == "interior" and layout.for_press)):
        yield Fault("page count", f"{pages} is odd, and every sheet has two sides")


def _page_faults(
    reader: PdfReader,
    document: pypdfium2.PdfDocument,
    layout: Layout,
    role: FileRole,
    interior_pages: int | None,
    notify: Callable[[Fault], None],
) -> Iterator[Fault]:
    ids = {page.indirect_reference.idnum for page in reader.pages if page.indirect_reference}
    blanks, right_to_left = 0, objects.is_right_to_left(reader)
    for number, source in enumerate(reader.pages, 1):
        with closing(document[number - 1]) as drawn:
            page = Page(number, drawn, objects.has_patterns(source), right_to_left)
            if role == "cover" and layout.printer:
                yield from cover_faults(page, layout, layout.printer, interior_pages)
            else:
                yield from _inside_faults(source, page, layout, len(document))
            yield from ink.size_faults(page, layout)
            yield from objects.font_faults(source, number)
            yield from link_faults(source, page, layout, ids)
            if layout.for_press:
                yield from objects.transparency_faults(source, number)
                yield from picture_faults(page, notify)
                blanks = blanks + 1 if ink.is_blank(page) else 0
            if blanks > _MOST_BLANK_PAGES:
                yield Fault("blank pages", f"more than {_MOST_BLANK_PAGES} in a row", number)


def _inside_faults(source: PageObject, page: Page, layout: Layout, pages: int) -> Iterator[Fault]:
    # A crop box can make a page look right on screen, but a printer goes by the whole sheet.
    sheet = (float(source.mediabox.width), float(source.mediabox.height))
    for size in (page.size, sheet[::-1] if source.rotation % 180 else sheet):
        if any(abs(a - b) > _SIZE_TOLERANCE for a, b in zip(size, layout.sheet_size, strict=True)):
            message = f"it is {size_text(*size)}, not {size_text(*layout.sheet_size)}"
            yield Fault("page size", message, page.number)
            break
    else:
        yield from ink.margin_faults(page, layout, pages)
    yield from ink.grey_faults(page, layout)
    if layout.for_press and not layout.colour:
        yield from ink.colour_faults(page)
