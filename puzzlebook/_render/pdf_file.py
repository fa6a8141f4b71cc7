"""The objects of one PDF: its pages, pictures, links, bookmarks and fonts."""

import zlib
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

from pydyf import PDF, Array, Dictionary, Stream, String

from puzzlebook._layout.boxes import Bookmark, Link, Rect
from puzzlebook._phrases import is_right_to_left
from puzzlebook._render.typefaces.embedding import Encoder, Subset
from puzzlebook._render.typefaces.fonts import Fonts
from puzzlebook._render.typefaces.truetype import ASCENT, DESCENT

_SYMBOLIC, _ITALIC = 4, 64
"""Flags of a font descriptor."""


class Description(NamedTuple):
    """The metadata of a PDF."""

    title: str
    author: str
    subject: str
    language: str


class Pixels(NamedTuple):
    """An opaque picture, packed."""

    size: tuple[int, int]
    is_grey: bool
    is_jpeg: bool
    data: bytes


class PdfFile:
    """Without a description it has no metadata and no bookmarks, as printers ask."""

    def __init__(self, size: tuple[float, float], fonts: Fonts, about: Description | None) -> None:
        self._size, self._about, self._language = size, about, fonts.language
        self._pdf, self._encoder = PDF(), Encoder(fonts)
        self._fonts = Dictionary()
        self._pdf.add_object(self._fonts)
        self._pictures: dict[Pixels, bytes] = {}
        self._on_this_page = Dictionary()
        self._links: list[tuple[Dictionary, int]] = []
        self._outline = Dictionary({"Type": "/Outlines"})
        self._open_bookmarks = [self._outline]

    def picture(self, pixels: Pixels, frame: Rect) -> str:
        """The operators that show it on the next page. The file holds each picture once."""
        if pixels not in self._pictures:
            self._pictures[pixels] = self._stream(
                pixels.data,
                Filter="/DCTDecode" if pixels.is_jpeg else "/FlateDecode",
                Type="/XObject",
                Subtype="/Image",
                Width=pixels.size[0],
                Height=pixels.size[1],
                ColorSpace="/DeviceGray" if pixels.is_grey else "/DeviceRGB",
                BitsPerComponent=8,
            )
        name = f"P{len(self._on_this_page)}"
        self._on_this_page[name] = self._pictures[pixels]
        left, bottom = self._area(frame)[:2]
        return f"q {frame.width:.4f} 0 0 {frame.height:.4f} {left} {bottom} cm /{name} Do Q"

    def add_page(
        self,
        operators: str,
        trim: Rect | None = None,
        links: Sequence[Link] = (),
        bookmarks: Sequence[Bookmark] = (),
    ) -> None:
        """Glyphs are numbered only here, so the bytes do not depend on who painted what."""
        page = Dictionary(
            {
                "Type": "/Page",
                "Parent": self._pdf.pages.reference,
                "MediaBox": self._area(Rect(0, 0, *self._size)),
                "Resources": Dictionary({"Font": self._fonts.reference}),
                "Contents": self._packed(self._encoder.encoded(operators).encode()),
            }
        )
        self._pdf.add_page(page)
        if self._on_this_page:
            page["Resources"]["XObject"], self._on_this_page = self._on_this_page, Dictionary()
        if trim:
            page["TrimBox"] = self._area(trim)
        if links:
            page["Annots"] = Array(list(map(self._link, links)))
        for bookmark in bookmarks if self._about else ():
            self._bookmark(bookmark, page)

    def finished(self, *, is_booklet: bool = False) -> bytes:
        pdf, preferences, output = self._pdf, Dictionary(), BytesIO()
        pages = pdf.page_references
        for link, number in self._links:
            link["Dest"] = b"[%b /Fit]" % pages[number - 1]
        for subset in self._encoder.subsets.values():
            self._fonts[subset.key] = self._font(subset)
        if about := self._about:
            texts = {"Title": about.title, "Author": about.author, "Subject": about.subject}
            pdf.info.update({key: String(text) for key, text in texts.items()})
            pdf.info["Creator"] = String("puzzlebook")
            pdf.catalog["Lang"] = String(about.language)
        if is_right_to_left(self._language):
            preferences["Direction"] = "/R2L"
        if is_booklet:
            preferences["Duplex"] = "/DuplexFlipShortEdge"
        if preferences:
            pdf.catalog["ViewerPreferences"] = preferences
        # The identifier follows the content. Viewers remember by it the page that was open.
        pdf.write(output, "1.7" if is_booklet else "1.3", identifier=True)
        return output.getvalue()

    def _area(self, frame: Rect) -> Array:
        height = self._size[1]
        sides = (frame.x, height - frame.bottom, frame.right, height - frame.y)
        return Array([round(side, 4) for side in sides])

    def _link(self, link: Link) -> bytes:
        """Its destination is set at the end, when every page has an object."""
        note = Dictionary({"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]"})
        note["Rect"] = self._area(link.frame)
        self._links.append((note, link.page))
        return self._reference(note)

    def _bookmark(self, bookmark: Bookmark, page: Dictionary) -> None:
        if "First" not in self._outline:
            self._pdf.catalog["Outlines"] = self._reference(self._outline)
        parent, *earlier = self._open_bookmarks[bookmark.depth :]
        entry = Dictionary({"Parent": parent.reference, "Dest": Array([page.reference, "/Fit"])})
        entry["Title"] = String(" ".join(bookmark.title.split()) or "…")
        parent["Last"] = self._reference(entry)
        if earlier:
            entry["Prev"], earlier[0]["Next"] = earlier[0].reference, entry.reference
        else:
            parent["First"] = entry.reference
        # A count below zero folds an entry's children away.
        parent["Count"] = parent.get("Count", 0) + (-1 if bookmark.depth else 1)
        self._open_bookmarks[bookmark.depth + 1 :] = [entry]

    def _font(self, subset: Subset) -> bytes:
        name, program, bounds = subset.program()
        descriptor = self._object(
            Type="/FontDescriptor",
            FontName=f"/{name}",
            Flags=_SYMBOLIC + _ITALIC * subset.face.is_italic,
            FontBBox=Array(bounds),
            ItalicAngle=-11 * subset.face.is_italic,
            Ascent=ASCENT,
            Descent=DESCENT,
            CapHeight=700,
            StemV=80,
            FontFile2=self._packed(program, Length1=len(program)),
        )
        glyphs = self._object(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=f"/{name}",
            CIDSystemInfo="<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
            CIDToGIDMap="/Identity",
            FontDescriptor=descriptor,
            W=Array([0, Array([cluster.width for cluster in subset.codes])]),
        )
        return self._object(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=f"/{name}",
            Encoding="/Identity-H",
            DescendantFonts=Array([glyphs]),
            ToUnicode=self._packed(subset.to_unicode()),
        )

    def _packed(self, data: bytes, **entries: object) -> bytes:
        return self._stream(zlib.compress(data), Filter="/FlateDecode", **entries)

    def _stream(self, data: bytes, **entries: object) -> bytes:
        return self._reference(Stream([data], entries))

    def _object(self, **entries: object) -> bytes:
        return self._reference(Dictionary(entries))

    def _reference(self, item: Any) -> bytes:
        self._pdf.add_object(item)
        return bytes(item.reference)
