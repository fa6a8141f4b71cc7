"""Rules about what a PDF holds, seen or not: fonts, transparency, bookmarks and metadata."""

from collections.abc import Iterator
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.generic import DictionaryObject

from puzzlebook._formats.pdfs import entry
from puzzlebook._preflight.faults import Fault

_FONT_FILES = {"/FontFile", "/FontFile2", "/FontFile3"}
_DESCRIPTIVE = ("/Title", "/Author", "/Subject", "/Keywords")
_OPAQUE_BLENDS = ("/Normal", "/Compatible")


def font_faults(page: PageObject, number: int) -> Iterator[Fault]:
    """Printers refuse a font that a page lists, even if no text is set in it."""
    for font in _resources(page, "/Font"):
        face = entry(font, "/DescendantFonts", [font])[0].get_object()
        embedded = _FONT_FILES & set(entry(face, "/FontDescriptor", ()))
        if not embedded and entry(font, "/Subtype") != "/Type3":
            name = str(entry(font, "/BaseFont", "a font")).removeprefix("/")
            yield Fault("font", f"{name} is not embedded", number)


def transparency_faults(page: PageObject, number: int) -> Iterator[Fault]:
    if any(_sees_through(state) for state in _resources(page, "/ExtGState")):
        yield Fault("transparency", "see-through ink, a blend or a soft mask", number)
    images = _resources(page, "/XObject")
    if any(
        "/SMask" in image or "/Mask" in image or entry(image, "/SMaskInData") for image in images
    ):
        yield Fault("transparency", "an image with transparent parts", number)


def has_patterns(page: PageObject) -> bool:
    return any(_resources(page, "/Pattern"))


def is_right_to_left(reader: PdfReader) -> bool:
    return bool(entry(entry(reader.root_object, "/ViewerPreferences"), "/Direction") == "/R2L")


def press_faults(reader: PdfReader) -> Iterator[Fault]:
    root = reader.root_object
    if entry(entry(root, "/Outlines"), "/First") is not None:
        yield Fault("bookmarks", "a printer's file may have none")
    held = [key[1:].lower() for key in _DESCRIPTIVE if entry(reader.metadata, key)]
    if "/Metadata" in root:
        held.append("XMP")
    if held:
        yield Fault("metadata", f"a printer's file may have none, and this has {', '.join(held)}")


def _sees_through(state: DictionaryObject) -> bool:
    return (
        min(entry(state, "/CA", 1), entry(state, "/ca", 1)) < 1
        or entry(state, "/BM", "/Normal") not in _OPAQUE_BLENDS
        or entry(state, "/SMask", "/None") != "/None"
    )


def _resources(page: PageObject, category: str) -> Iterator[DictionaryObject]:
    """Those of the page, and of the forms and patterns within it."""
    waiting: list[DictionaryObject] = [page]
    seen: set[int] = set()
    while waiting:
        resources = entry(waiting.pop(), "/Resources")
        if id(resources) not in seen:
            seen.add(id(resources))
            yield from _listed(resources, category)
            waiting += _listed(resources, "/XObject") + _listed(resources, "/Pattern")


def _listed(resources: Any, category: str) -> list[DictionaryObject]:
    items = [item.get_object() for item in entry(resources, category, {}).values()]
    return [item for item in items if isinstance(item, DictionaryObject)]
