"""Tells the product's own pages and pictures from a user's files, by a line hidden in each.

The line has a mark of the book's puzzles and a checksum of the rest. It travels with the file, so
an output folder needs no list of its contents, and may be copied, published or emptied freely.
"""

import re
import zlib
from hashlib import blake2b, shake_128
from pathlib import Path

_SEAL = re.compile(rb"puzzlebook ([0-9a-f]{8}) [0-9a-f]{8}")
_SEAL_WITHIN = 200
"""The bytes at a file's end that hold its seal."""
_TEXTS = (".html", ".svg", ".md")
_PNG_START = re.compile(rb"(?s)\x89PNG.{8}IHDR.{8}\x08\x02.{7}(.{4}pHYs.{13})?.{4}IDAT(..)")


def sealed(data: bytes, ending: str, book: str) -> bytes:
    words = f"puzzlebook {book} {blake2b(data, digest_size=4).hexdigest()}".encode()
    at = _place(data, ending)
    return data[:at] + _wrapped(words, ending) + data[at:]


def book_of(path: Path) -> str | None:
    """The mark in a file's seal, which is not checked. None if it has no seal."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _SEAL_WITHIN))
        found = _SEAL.search(file.read())
    return found[1].decode() if found else None


def is_as_written(path: Path) -> bool:
    """True for a file that the product wrote, and that nobody has changed since."""
    data, ending = path.read_bytes(), path.suffix
    if ending in _TEXTS:
        # Git and some uploads change the ends of lines.
        data = data.replace(b"\r\n", b"\n")
    if found := _SEAL.search(data[-_SEAL_WITHIN:]):
        bare = data.replace(_wrapped(found[0], ending), b"")
        return sealed(bare, ending, found[1].decode()) == data
    return _is_from_before_seals(path, data)


def _place(data: bytes, ending: str) -> int:
    if ending == ".pdf":
        return data.rfind(b"startxref")
    if ending == ".jpg":
        return data.rfind(b"\xff\xd9")
    return data.rfind(b"IEND") - 4 if ending == ".png" else len(data)


def _wrapped(words: bytes, ending: str) -> bytes:
    """As a comment in that format."""
    if ending == ".png":
        chunk = b"tEXtSoftware\0" + words
        return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    if ending == ".jpg":
        return b"\xff\xfe" + (len(words) + 2).to_bytes(2) + words
    return b"% " + words + b"\n" if ending == ".pdf" else b"<!-- " + words + b" -->\n"


def _is_from_before_seals(path: Path, data: bytes) -> bool:
    """The first release's files are known by how it wrote them."""
    match path.suffix:
        case ".pdf":
            # Its ID is a hash of all that stands before the trailer.
            body, _, trailer = data.rpartition(b"trailer")
            found = re.search(rb"/ID\s*\[\s*<(\w+)>", trailer)
            digest = found and shake_128(body).hexdigest(len(found[1]) // 2).encode()
            return bool(found and digest == found[1] and data.rstrip().endswith(b"%%EOF"))
        case ".html":
            book = b'</noscript></main>\n<script type="application/json" id="book">'
            return book in data and data.endswith(b"</script>\n</body>\n</html>\n")
        case ".svg":
            start = b'<svg xmlns="http://www.w3.org/2000/svg" role="img" xml:lang="'
            return data.startswith(start) and b'</title>\n<rect width="' in data
        case ".png" if found := _PNG_START.match(data):
            if not found[1]:
                # Pages are packed at a level that is no program's default.
                return found[2] == b"\x78\x5e"
            board = path.stem.removesuffix("-solution")
            return all(path.with_stem(stem).exists() for stem in (board, f"{board}-solution"))
    return False
