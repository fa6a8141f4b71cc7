"""The author's own words: plain text, or Markdown from the spec or from a file."""

import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from glob import escape
from pathlib import Path
from urllib.parse import unquote

from puzzlebook._model.markdown.passages import Figure, MarkdownError, Passage, Span
from puzzlebook._model.values import find_file


@dataclass(frozen=True)
class Prose:
    text: str = ""
    markdown: bool = False
    folder: Path = Path()
    """What the paths of its pictures are relative to."""
    file: Path | None = None
    """Where it was read from, if not from the spec."""
    is_frozen: bool = False
    """It is from an edition, which may have printed as text what is now refused as markup."""

    def __bool__(self) -> bool:
        return bool(self.text.strip())

    def passages(self, language: str = "en") -> tuple[Passage, ...]:
        """Raises a MarkdownError for what cannot be set."""
        if not (self and self.markdown):
            return (Passage("text", 1, (Span(self.text),)),) if self else ()
        from puzzlebook._model.markdown.reader import read_markdown

        try:
            return read_markdown(self.text, language)
        except MarkdownError:
            if not self.is_frozen:
                raise
            return read_markdown(self.text, language, additions=False)

    def source_of(self, figure: Figure) -> Path | bytes:
        """Raises a ValueError, worded to follow its name, if there is no such file."""
        if figure.data:
            return figure.data
        typed = re.sub(r"(?i)^file://(?:/(?=[a-z]:))?", "", figure.name)
        # Editors write a name as an address, and a Mac may store its accents apart.
        decoded = unquote(re.sub(r"(?<=\w)[?#][^/.]*$", "", typed))
        names = [typed, *(unicodedata.normalize(form, decoded) for form in ("NFC", "NFD"))]
        for name in (*names, decoded.lstrip("/"), re.sub(r"\\(?=[\W_])", "", decoded)):
            with suppress(ValueError):
                return find_file(name, self.folder)
        return self._in_vault(decoded, figure.anywhere) or find_file(decoded, self.folder)

    def _in_vault(self, name: str, anywhere: bool) -> Path | None:
        """Obsidian names a picture by as little of its path as tells it from the others."""
        folder = self.folder.resolve()
        vaults = [each for each in (folder, *folder.parents) if (each / ".obsidian").is_dir()]
        if not (vaults or anywhere) or Path(name).anchor or ".." in Path(name).parts:
            return None
        vault = vaults[0] if vaults else folder
        if (vault / name).is_file():
            return vault / name
        found = [path.relative_to(vault) for path in sorted(vault.rglob(escape(name)))]
        found = [path for path in found if not any(part[0] == "." for part in path.parts)]
        if found[1:]:
            raise ValueError(f"may be {found[0]} or {found[1]}; write its folder too")
        return vault / found[0] if found else None

    @property
    def pictures(self) -> list[Path]:
        """Their files, and where those that are missing were looked for."""
        try:
            passages = self.passages() if re.search(r"(?i)!\[|<img", self.text) else ()
        except MarkdownError:
            return []
        sources = []
        for figure in (passage.figure for passage in passages if passage.figure):
            try:
                sources.append(self.source_of(figure))
            except ValueError:
                sources.append(self.folder / unquote(figure.name))
        return [source for source in sources if isinstance(source, Path)]

    @property
    def files(self) -> list[Path]:
        """All that it is made from."""
        return [*filter(None, [self.file]), *self.pictures]

    def stored(self, folder: Path) -> str | dict[str, str]:
        """Markdown as a JSON value, for a puzzle file in `folder`, which others may be given."""
        from puzzlebook._model.markdown.reader import without_notes

        text = without_notes(self.text)
        if not self.pictures:
            return text
        return {"text": text, "folder": Path(os.path.relpath(self.folder, folder)).as_posix()}

    @classmethod
    def restored(cls, value: object, folder: Path) -> "Prose":
        """Reads what `stored` gave."""
        match value:
            case str():
                return cls(value, True, folder, is_frozen=True)
            case {"text": str(text), "folder": str(relative)}:
                return cls(text, True, Path(os.path.normpath(folder / relative)), is_frozen=True)
        raise ValueError("should be a text, or a `text` and the `folder` of its pictures")
