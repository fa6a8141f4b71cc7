"""The author's own words: plain text, or Markdown from the spec or from a file."""

import os
from dataclasses import dataclass
from pathlib import Path

from puzzlebook._model.markdown import MarkdownError, Passage, Span, read_markdown


@dataclass(frozen=True)
class Prose:
    text: str = ""
    markdown: bool = False
    folder: Path = Path()
    """What the paths of its pictures are relative to."""
    file: Path | None = None
    """Where it was read from, if not from the spec."""

    def __bool__(self) -> bool:
        return bool(self.text.strip())

    def passages(self, language: str = "en") -> tuple[Passage, ...]:
        """Raises a MarkdownError for what cannot be set."""
        if self.markdown:
            return read_markdown(self.text, language)
        return (Passage("text", 1, (Span(self.text),)),) if self else ()

    @property
    def plain(self) -> str:
        """The words without their marks, a paragraph to a line."""
        try:
            return "\n".join(passage.text for passage in self.passages() if passage.text)
        except MarkdownError:
            return self.text

    @property
    def pictures(self) -> list[Path]:
        try:
            passages = self.passages() if "![" in self.text else ()
        except MarkdownError:
            return []
        return [self.folder / passage.path for passage in passages if passage.form == "picture"]

    @property
    def files(self) -> list[Path]:
        """All that it is made from."""
        return [*filter(None, [self.file]), *self.pictures]

    def stored(self, folder: Path) -> str | dict[str, str]:
        """Markdown as a JSON value, for a puzzle file in `folder`."""
        if not self.pictures:
            return self.text
        return {"text": self.text, "folder": Path(os.path.relpath(self.folder, folder)).as_posix()}

    @classmethod
    def restored(cls, value: object, folder: Path) -> "Prose":
        """Reads what `stored` gave."""
        match value:
            case str():
                return cls(value, True, folder)
            case {"text": str(text), "folder": str(relative)}:
                return cls(text, True, Path(os.path.normpath(folder / relative)))
        raise ValueError("should be a text, or a `text` and the `folder` of its pictures")
