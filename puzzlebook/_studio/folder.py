"""The spec's folder, outside which no name from the browser may lead."""

import html
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from puzzlebook import _limits as limits
from puzzlebook._formats.document import parse_document
from puzzlebook._formats.text import legible
from puzzlebook._messages import quoted
from puzzlebook._runtime.files import write_new
from puzzlebook.errors import InputError

UPLOADS = {
    "picture": ((".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".bmp"), 128),
    "font": ((".ttf", ".otf", ".ttc"), 128),
    "text": ((".md", ".markdown"), limits.MARKDOWN_BYTES // limits.MIB),
    "pdf": ((".pdf",), 512),
    "puzzles": ((".jsonl", ".json", ".txt"), limits.PUZZLE_FILE_BYTES // limits.MIB),
    "phrases": ((".yaml", ".yml"), max(1, limits.SPEC_BYTES // limits.MIB)),
    "class": ((".csv", ".tsv", ".xlsx", ".xls", ".ods"), limits.CLASS_LIST_BYTES // limits.MIB),
}
"""Each sort of file that a spec can name, with its endings and its limit in MiB."""

_FOLDER_KEYS = ("series", "exclude")
_IN_MARKDOWN = re.compile(r"""(?:\]\(|\]:|src\s*=)\s*(?:<([^>]+)|"([^"]+)|'([^']+)|([^\s)>]+))""")
_IN_JSON = re.compile(r'"([^"\n/]{0,200}/[^"\n]{0,4000})"')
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
        for endings, most in UPLOADS.values():
            if name.lower().endswith(endings):
                return most * limits.MIB
        raise InputError(
            f"{quoted(name)} is not a file that a book can use. It takes pictures, fonts, "
            "Markdown, PDFs, puzzle files, class lists and phrases"
        )

    def add(self, name: str, content: bytes) -> str:
        """Save an upload under a name that overwrites nothing, and give that."""
        if not re.fullmatch(r'[^\x00-\x1f/\\:*?"<>|.~][^\x00-\x1f/\\:*?"<>|]{0,150}', name):
            raise InputError(f"{quoted(name)} cannot be a file's name")
        if name.lower().endswith(UPLOADS["text"][0] + UPLOADS["puzzles"][0]):
            self.check_names(content.replace(b"\0", b"").decode(errors="replace"))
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
        self._trusted |= {line for line in text.splitlines() if re.search(r"[/\\~]|\.\.", line)}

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
                # Any text may look like a path, so it counts only if a file is really there.
                is_used = key in _FOLDER_KEYS or os.path.isfile(self._real(name))  # noqa: PTH113
                if is_used and self._leads_outside(name) and not self._is_trusted(name):
                    raise InputError(
                        f"{quoted(name)} is outside the book's folder; "
                        "drop the file on the studio to copy it in"
                    )

    def _is_trusted(self, name: str) -> bool:
        whole = re.compile(rf"(?<![\w./\\~-]){re.escape(name)}(?![\w./\\-])")
        return any(whole.search(line.replace("\\\\", "\\")) for line in self._trusted)

    def _real(self, name: str) -> Path:
        with suppress(OSError, RuntimeError, ValueError):
            return Path(os.path.realpath(self.path / Path(name.replace("\\", "/")).expanduser()))
        return Path(self.path.absolute().anchor)

    def _leads_outside(self, name: str) -> bool:
        return not self._real(name).is_relative_to(self._real("."))


def _names_in(text: str) -> set[str]:
    """All in it that some reader might take for a file's name."""
    # A list may be written as words with commas.
    names = {text, *re.split("[,;]", text)} if len(text) < _LONGEST_PATH else set()
    for found in (*_IN_MARKDOWN.finditer(text), *_IN_JSON.finditer(text)):
        name = unquote(html.unescape(found[found.lastindex or 0])).removeprefix("file://")
        names |= {name, re.sub(r"\\(\W)", r"\1", name)}
    # In a glob, ** may stand for no folder at all.
    return {name.strip(" \n[]").replace("**/", "") for name in names}
