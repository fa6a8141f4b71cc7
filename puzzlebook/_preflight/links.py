"""Rules about links: none for a printer; on a tablet, easy to tap and hard to tap by accident."""

from collections.abc import Iterator, Set
from itertools import combinations
from typing import Any

from pypdf import PageObject
from pypdf.generic import ArrayObject, IndirectObject

from puzzlebook._formats.pdfs import entry
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._preflight.faults import Fault
from puzzlebook._preflight.ink import live_area
from puzzlebook._preflight.marks import Box, Page

_LEAST_TARGET = 28
_HEADER = 0.1
"""The share of a screen's height in which a tap may open the tablet's own menu."""
_SLACK = 0.05


def link_faults(
    source: PageObject, page: Page, layout: Layout, page_ids: Set[int]
) -> Iterator[Fault]:
    annotations = [item.get_object() for item in entry(source, "/Annots", ())]
    if layout.for_press:
        messages = ["a link or note, which a printer's file may not have"] if annotations else []
    else:
        links = [item for item in annotations if entry(item, "/Subtype") == "/Link"]
        messages = [text for link in links if (text := _misdirection(link, layout, page_ids))]
        if layout.page_style.on_screen:
            boxes = [page.box(*map(float, link["/Rect"])) for link in links]
            messages += _misplacements(boxes, page, layout, len(page_ids))
    return (Fault("link", message, page.number) for message in dict.fromkeys(messages))


def _misdirection(link: Any, layout: Layout, page_ids: Set[int]) -> str | None:
    action = entry(link, "/A")
    if entry(action, "/S", "/GoTo") != "/GoTo":
        return None
    target = entry(link, "/Dest", entry(action, "/D"))
    if isinstance(target, str | bytes):
        named = "a link to a named destination, which tablets may not follow"
        return named if layout.page_style.on_screen else None
    first = target[0] if isinstance(target, ArrayObject) and target else None
    if isinstance(first, IndirectObject) and first.idnum in page_ids:
        return None
    return "a link that leads to no page of the file"


def _misplacements(links: list[Box], page: Page, layout: Layout, pages: int) -> Iterator[str]:
    live = live_area(layout, page, pages).grown(_SLACK)
    for link in links:
        if min(link.width, link.height) < _LEAST_TARGET - _SLACK:
            size = f"{link.width:.0f}×{link.height:.0f} pt"
            yield f"a target of {size}; the least is {_LEAST_TARGET} pt each way"
        if not live.holds(link):
            yield "a link at the screen's edge or under the toolbar"
        elif link.top < _HEADER * page.size[1]:
            yield "a link in the header"
        if any(_is_board_under(link, drawing) for drawing in _drawings(page, link)):
            yield "a link on a board, where the pen would set it off"
    if any(a.grown(-_SLACK).meets(b) for a, b in combinations(links, 2)):
        yield "two links overlap"


def _drawings(page: Page, link: Box) -> Iterator[Box]:
    """The strokes that may show at the link, which those under a band across the page do not."""
    for mark in reversed(page.marks):
        if mark.sort == "line":
            yield mark.box
        elif mark.sort == "fill" and mark.box.holds(link) and mark.box.width > page.size[0] - 1:
            return


def _is_board_under(link: Box, drawing: Box) -> bool:
    """A board's outline is a stroke far larger, both ways, than any button."""
    return min(drawing.width, drawing.height) > 3 * _LEAST_TARGET and link.grown(-2).meets(drawing)
