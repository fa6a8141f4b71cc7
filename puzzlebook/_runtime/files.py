"""Writing files so that a failure or an interruption leaves the last good ones whole."""

import errno
import os
import re
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time

from puzzlebook.errors import BuildError, InputError, Problem

_DRAFT = re.compile(r"\..{1,40}\.(?P<writer>[0-9]{1,9})-[0-9a-f]{8}\.(?:new|old)")
_LONGEST_WRITE_SECONDS = 600
_RESERVED = re.compile(r"(?is)(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?")


def output_folder(spec_path: Path, chosen: Path | None) -> Path:
    return spec_path.parent / "output" if chosen is None else chosen


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Replace all the files or none. Each is written beside its place, and then all are renamed."""
    drafts = {path: _beside(path, "new") for path in contents}
    try:
        for path, draft in drafts.items():
            with _explained(path):
                _write_draft(path, draft, contents[path])
        with _uninterrupted():
            _swap_in(drafts)
    finally:
        for draft in drafts.values():
            _remove(draft)


def write_new(path: Path, content: bytes) -> None:
    """Write a file that must not exist yet."""
    check_name(path)
    _remove_abandoned(path.parent)
    draft = _beside(path, "new")
    try:
        with _explained(path), _uninterrupted():
            if os.path.lexists(path):
                raise InputError(f"{path} already exists, and is left as it is")
            _write_draft(path, draft, content)
            # Claiming the name first keeps two writers at once from overwriting each other.
            path.touch(exist_ok=False)
            draft.replace(path)
    finally:
        _remove(draft)


def rewrite(path: Path, content: bytes, last_check: Callable[[], None]) -> None:
    """Replace a user's own file, keeping its permissions and any symbolic link to it.

    `last_check` runs when only the rename is left, and raises to leave the file as it is.
    """
    real = Path(os.path.realpath(path))
    draft = _beside(real, "new")
    try:
        with _explained(path):
            before = real.stat() if real.exists() else None
            if before:
                if not os.access(real, os.W_OK):
                    raise PermissionError(errno.EACCES, "it is read-only")
                draft.touch(0o600)
            _write_draft(real, draft, content)
            if before:
                if os.name == "posix":
                    with suppress(OSError):
                        os.chown(draft, before.st_uid if os.getuid() == 0 else -1, before.st_gid)
                draft.chmod(before.st_mode)
            last_check()
            draft.replace(real)
    finally:
        _remove(draft)


def check_writable(folder: Path) -> None:
    """Fail now, rather than after the work, if the folder cannot take a file; and tidy it."""
    check_name(folder)
    _remove_abandoned(folder)
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    probe = _beside(existing / "probe", "new")
    with _explained(folder):
        probe.touch()
        probe.unlink()


def is_same_file(given: Path | None, path: Path) -> bool:
    return given is not None and given.exists() and path.exists() and given.samefile(path)


def is_reserved(name: str) -> bool:
    """True if Windows takes the name for a device's, as it does `con` and `nul.txt`."""
    return bool(_RESERVED.fullmatch(name))


def check_name(path: Path) -> None:
    """Refuse to make a file or folder that could not be copied to Windows."""
    for each in (path, *path.parents):
        if is_reserved(each.name) and not (os.name == "posix" and os.path.lexists(each)):
            cause = f"Windows reserves the name {each.name.partition('.')[0]}; choose another"
            raise InputError(Problem(cause, str(path)))


@contextmanager
def locked(folder: Path, waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """One run at a time in a folder. `waiting` is called if another has it."""
    from filelock import FileLock, Timeout

    path = folder / ".puzzlebook.lock"
    lock = FileLock(path)
    with _explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            waiting()
            lock.acquire()
    try:
        yield
    finally:
        # While it is still held, so that a run that waits for this file starts again on a new one.
        _remove(path)
        lock.release()


def _beside(path: Path, ending: str) -> Path:
    return path.parent / f".{path.name[:40]}.{os.getpid()}-{os.urandom(4).hex()}.{ending}"


def _remove_abandoned(folder: Path) -> None:
    """Delete the drafts that killed runs left here, but not those of a run still at work."""
    with suppress(OSError):
        for path in folder.glob(".*"):
            if (draft := _DRAFT.fullmatch(path.name)) and not _is_in_use(path, draft["writer"]):
                _remove(path)


def _is_in_use(draft: Path, writer: str) -> bool:
    try:
        if time() - draft.stat().st_ctime > _LONGEST_WRITE_SECONDS:
            return False
        # On Windows this call would end the process, so there only the draft's age counts.
        if os.name == "posix":
            os.kill(int(writer), 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True


def _write_draft(path: Path, draft: Path, content: bytes) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "a folder has that name")
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        # Some file systems report a full disk only now.
        os.fsync(file.fileno())


def _swap_in(drafts: Mapping[Path, Path]) -> None:
    """A rename can fail too, as on a PDF that is open in Windows: then put the old files back."""
    olds = {path: _beside(path, "old") for path in drafts if path.exists()}
    swapped: list[Path] = []
    try:
        for path, draft in drafts.items():
            with _explained(path):
                if path in olds:
                    _second_name(path, olds[path])
                draft.replace(path)
            swapped.append(path)
    except BuildError:
        for path in swapped:
            if path in olds:
                olds.pop(path).replace(path)
            else:
                path.unlink()
        raise
    finally:
        for old in olds.values():
            _remove(old)


def _second_name(path: Path, name: Path) -> None:
    try:
        name.hardlink_to(path)
    except (OSError, NotImplementedError):
        name.write_bytes(path.read_bytes())


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BuildError(f"Cannot write {path}: {error.strerror or error}.") from error


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a request to terminate until the block has ended."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _frame: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
