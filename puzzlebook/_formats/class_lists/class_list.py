"""What a class list is read into. A book without one loads none of the reader."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from puzzlebook.errors import Problem

LONGEST_NAME = 100


class Pupil(NamedTuple):
    name: str
    group: str = ""
    file: Path | None = None
    line: int | None = None

    def problem(self, message: str) -> Problem:
        return Problem(message, str(self.file) if self.file else None, self.line)


class ClassList(tuple[Pupil, ...]):
    summary = ""
    """What was read from the file, in a sentence."""
    notices: tuple[Problem, ...] = ()


def tidied(cell: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"[ \t\n\xa0]+", " ", cell).strip())
