"""The spec's folder, outside which no name from the browser may lead."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from puzzlebook import _limits as limits
from puzzlebook._formats.document import parse_document
from puzzlebook._formats.records import holds_records, records
from puzzlebook._formats.text import decode, legible
from puzzlebook._messages import quoted
from puzzlebook._model.markdown.passages import MarkdownError
from puzzlebook._model.prose import Prose
from puzzlebook._runtime.files import write_new
from puzzlebook.errors import InputError

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp", ".ppm")
UPLOADS = {
    "picture": (_PICTURES, 128 * limits.MIB),
    "drawing": ((".svg",), limits.DRAWING_BYTES),
    "font": ((".ttf", ".otf", ".ttc", ".otc"), limits.FONT_BYTES),
    "text": ((".md", ".markdown", ".txt"), limits.MARKDOWN_BYTES),
    "pdf": ((".pdf",), limits.OWN_PAGES_BYTES),
    "puzzles": ((".jsonl", ".json", ".txt"), limits.PUZZLE_FILE_BYTES),
    "phrases": ((".yaml", ".yml"), limits.SPEC_BYTES),
    "class": ((".csv", ".tsv", ".xlsx", ".xls", ".ods", ".txt"), limits.CLASS_LIST_BYTES),
}
"""Each sort of file that a spec can name, with its endings and its limit in bytes."""

_ENDINGS = tuple(ending for endings, _ in UPLOADS.values() for ending in endings)
_FOLDER_KEYS = ("series", "exclude")
_HAS_PICTURE = re.compile(r"(?i)!\[|<img")
_LONGEST_PATH = 4096


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._trusted: set[str] = set()

    def inside(self, name: str) -> Path:
        """The file of that name, which may be in a subfolder and need not exist."""
        if self._leads_outside(name):
            raise InputError(f"{quoted(name)} is outside the book's folder")
        return self.path / name

    def most_bytes(self, name: str) -> int:
        if fitting := [most for ends, most in UPLOADS.values() if name.lower().endswith(ends)]:
            return max(fitting)
        raise InputError(
            f"{quoted(name)} is not a file that a book can use. It takes pictures, fonts, "
            "Markdown, PDFs, puzzle files, class lists and phrases"
        )

    def add(self, name: str, content: bytes) -> str:
        """Save an upload under a name that overwrites nothing, and give that."""
        if not re.fullmatch(r'[^\x00-\x1f/\\:*?"<>|.~][^\x00-\x1f/\\:*?"<>|]{0,150}', name):
            raise InputError(f"{quoted(name)} cannot be a file's name")
        for prose in _prose_in(content, self.path / name):
            self._check_pictures(prose)
        if name.lower().endswith(UPLOADS["phrases"][0]):
            # Other YAML could be taken for a spec, a layout or a theme, whose names lead to files.
            keys = parse_document(legible(content, name).text, name).data
            if not (isinstance(keys, dict) and keys and all("." in key for key in keys)):
                raise InputError(f"{quoted(name)} is not a file of phrases, such as `sheet.name`")
        first = Path(name)
        for number in count(1):
            path = self.path / (name if number == 1 else f"{first.stem}-{number}{first.suffix}")
            if not os.path.lexists(path):
                write_new(path, content)
                break
            is_plain = path.is_file() and not path.is_symlink()
            if is_plain and path.stat().st_size == len(content) and path.read_bytes() == content:
                break
        return path.name

    def trust(self, text: str) -> None:
        """What an editor saved is the owner's word, wherever it leads."""
        self._trusted |= {line for line in text.splitlines() if re.search(r"[/\\~!]|\.\.", line)}

    def check_names(self, data: object, key: object = None) -> None:
        """Refuse values from the browser that would have the book read or write elsewhere."""
        if isinstance(data, dict):
            for inner, value in data.items():
                self.check_names(value, inner)
        elif isinstance(data, list):
            for value in data:
                self.check_names(value, key)
        elif isinstance(data, str):
            for name in _names_in(data):
                # Any text may look like a path, so it counts only if it has a file's ending or a
                # file is really there.
                is_named = key in _FOLDER_KEYS or name.lower().endswith(_ENDINGS)
                if is_named or os.path.isfile(self._real(name)):  # noqa: PTH113
                    is_folder = key in _FOLDER_KEYS and not name.lower().endswith(_ENDINGS)
                    self._check(name, name, is_folder)
            self._check_pictures(Prose(data, True, self.path))

    def _check_pictures(self, prose: Prose) -> None:
        """By the book's own reader, which finds a file under many spellings of its name."""
        with suppress(MarkdownError):
            passages = prose.passages() if _HAS_PICTURE.search(prose.text) else ()
            for figure in (each.figure for each in passages if each.figure):
                with suppress(ValueError):
                    if isinstance(source := prose.source_of(figure), Path):
                        self._check(figure.name, str(source.absolute()))

    def _check(self, typed: str, name: str, is_folder: bool = False) -> None:
        if self._leads_outside(name) and not any(map(self._is_trusted, (typed, unquote(typed)))):
            advice = (
                "name a folder inside it, or write this one in the spec with a text editor"
                if is_folder
                else "drop the file on the studio to copy it in"
            )
            raise InputError(f"{quoted(typed)} is outside the book's folder; {advice}")

    def _is_trusted(self, name: str) -> bool:
        whole = re.compile(rf"(?<![\w./\\~-]){re.escape(name)}(?![\w./\\-])")
        return any(whole.search(line.replace("\\\\", "\\")) for line in self._trusted)

    def _real(self, name: str) -> Path:
        with suppress(OSError, RuntimeError, ValueError):
            return Path(os.path.realpath(self.path / Path(name.replace("\\", "/")).expanduser()))
        return Path(self.path.absolute().anchor)

    def _leads_outside(self, name: str) -> bool:
        return not self._real(name).is_relative_to(self._real("."))


def _prose_in(content: bytes, path: Path) -> Iterator[Prose]:
    """As Markdown, and as a puzzle file with intros: a spec may name it as either, by any name."""
    if len(content) > max(limits.MARKDOWN_BYTES, limits.PUZZLE_FILE_BYTES):
        return
    # A fault is told when the book reads the file.
    with suppress(InputError, ValueError):
        text = decode(content, path.name).text
        if len(content) <= limits.MARKDOWN_BYTES:
            yield Prose(text, True, path.parent)
        for _, record in records(text, path.name) if holds_records(text) else ():
            if isinstance(record, dict) and record.get("intro"):
                yield Prose.restored(record["intro"], path.parent)


def _names_in(text: str) -> set[str]:
    """All in it that some reader might take for a file's name."""
    # A list may be written as words with commas.
    names = {text, *re.split("[,;]", text)} if len(text) < _LONGEST_PATH else set()
    # In a glob, ** may stand for no folder at all.
    return {name.strip(" \n[]").replace("**/", "") for name in names}
