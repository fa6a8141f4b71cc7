"""A spec on disk: its versions, safe saving, and undo.

Undo goes back over every change, whoever made it, as far as the two limits allow. It lasts for
one run, and deletes no file that was added.
"""

import os
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from puzzlebook import _limits as limits
from puzzlebook._formats.text import read_bytes
from puzzlebook._runtime.files import rewrite
from puzzlebook._studio.spec_file import encoding
from puzzlebook._studio.spec_file.conflicts import Conflict, check_still_meant
from puzzlebook._studio.spec_file.editing import data_of, edited
from puzzlebook._studio.spec_file.edits import Edit
from puzzlebook.errors import InputError, Problem

UNDO_STEPS = 500
UNDO_BYTES = 16 * limits.MIB

_MISSING, _UNREADABLE = "missing", "unreadable"
_CHANGED = "The file was changed elsewhere meanwhile."
# One for all, so that two objects for one file cannot both pass the last check.
_LOCK = threading.RLock()


class Snapshot(NamedTuple):
    text: str
    """With plain newlines. If the file is gone or cannot be read, the last text that it had."""
    version: str
    """A hash of the file's bytes, or `missing` or `unreadable`."""
    encoding: str
    """It changes only to `utf-8`, and only to hold a character that it could not."""
    problem: Problem | None
    """Why the file cannot be read as text. Faults in its YAML are not looked for."""
    can_undo: bool
    can_redo: bool


class SpecFile:
    """Each change names the version that it was made on, and returns the new snapshot.

    It raises Conflict if that would overwrite another change, InputError if it cannot be made,
    and BuildError if the file cannot be written. The file is then as it was.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._history: list[bytes] = []
        self._at = -1
        self._version = _MISSING
        self._problem: Problem | None = None

    def load(self) -> Snapshot:
        """The file as it is now. Call it on each outside save, to make that a step of undo."""
        with _LOCK:
            self._version, content, self._problem = self._read()
            return self._snapshot() if self._problem else self._record(content)

    def edit(self, version: str, *edits: Edit) -> Snapshot:
        """Make all the edits or none, as one step of undo.

        An older version will do if what the edits are about has not changed since.
        """
        with _LOCK:
            if (now := self.load()).problem:
                raise InputError(now.problem)
            try:
                data_of(text := now.text)
            except InputError as error:
                found = (Problem(p.message, str(self.path), p.line) for p in error.problems)
                raise InputError(*found) from None
            then = text if version == now.version else self._text_of(version)
            for edit in edits:
                if then == text:
                    then = text = edited(text, edit)
                else:
                    check_still_meant(edit, data_of(then), data_of(text))
                    text = edited(text, edit)
                    then = then if edit is edits[-1] else edited(then, edit)
            return now if text == now.text else self._save(text)

    def save(self, version: str, text: str) -> Snapshot:
        """Replace the whole text, whether or not it parses. A missing file is made again."""
        with _LOCK:
            now, text = self.load(), encoding.plain(text)
            if text == now.text and not self._problem:
                return now
            # Whatever version was seen, making a file where there is none overwrites nothing.
            if now.version not in (version, _MISSING):
                raise Conflict(_CHANGED)
            return self._save(text)

    def travel(self, version: str, step: int) -> Snapshot:
        """Undo a change with -1, which also brings a deleted file back, or redo one with 1."""
        with _LOCK:
            if version != self.load().version:
                raise Conflict(_CHANGED)
            to = self._at if step < 0 and self._version == _MISSING else self._at + step
            if 0 <= to < len(self._history):
                self._write(self._history[to])
                self._at = to
            return self._snapshot()

    def _read(self) -> tuple[str, bytes, Problem | None]:
        try:
            content = read_bytes(self.path, limits.SPEC_BYTES)
        except InputError as error:
            # Unlike Path.exists, it does not raise in a folder that may not be entered.
            is_there = os.access(self.path, os.F_OK)
            return _UNREADABLE if is_there else _MISSING, b"", error.problems[0]
        return _version_of(content), content, None

    def _record(self, content: bytes) -> Snapshot:
        history = self._history
        if not history or content != self._content():
            history[self._at + 1 :] = [content]
            while len(history) > UNDO_STEPS + 1 or sum(map(len, history)) > UNDO_BYTES:
                del history[0]
            self._at = len(history) - 1
        return self._snapshot()

    def _content(self) -> bytes:
        return self._history[self._at] if self._history else b""

    def _text_of(self, version: str) -> str:
        for content in (each for each in self._history[::-1] if _version_of(each) == version):
            with suppress(InputError):
                data_of(text := encoding.plain(encoding.read(content, str(self.path))[0]))
                return text
        raise Conflict(_CHANGED)

    def _save(self, text: str) -> Snapshot:
        content = encoding.encoded(text, self._content(), str(self.path))
        if len(content) > limits.SPEC_BYTES:
            cause = f"the text is over the limit of {limits.SPEC_BYTES // limits.MIB} MiB"
            raise InputError(Problem(cause, str(self.path)))
        self._write(content)
        return self._record(content)

    def _write(self, content: bytes) -> None:
        # What could not be read could not be brought back.
        if self._problem and self._version == _UNREADABLE:
            raise InputError(self._problem)

        def last_check() -> None:
            if self._read()[0] != self._version:
                raise Conflict(_CHANGED)

        rewrite(self.path, content, last_check)
        self._version, self._problem = _version_of(content), None

    def _snapshot(self) -> Snapshot:
        text, codec, problem = encoding.read(self._content(), str(self.path))
        return Snapshot(
            encoding.plain(text),
            self._version,
            codec,
            self._problem or problem,
            can_undo=self._at >= (0 if self._version == _MISSING else 1),
            can_redo=self._at < len(self._history) - 1,
        )


def _version_of(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]
