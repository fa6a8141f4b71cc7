"""The keys of a book's theme and cover. The text under each is its description."""

from pathlib import Path

from puzzlebook._model.values import (
    File,
)
from puzzlebook._spec.validation import Placed


class Look(Placed):
    cover_image: File | None = None
    """A picture for the front cover, in place of the watermark."""

    @property
    def look_files(self) -> list[Path]:
        return [self.cover_image] if self.cover_image else []
