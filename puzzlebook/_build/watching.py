"""Waiting for a save. Editors save in many ways, so files are compared rather than events read."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from watchfiles import watch

from puzzlebook._formats.document import read_document
from puzzlebook._spec.models import Spec
from puzzlebook.errors import InputError, PuzzlebookError

_SETTLE_SECONDS = 0.1
_RECHECK_MILLISECONDS = 500
_PATH = re.compile(r"[\w ./\\-]{1,200}\.[A-Za-z]\w{1,4}")

_State = tuple[object, ...]


def rebuild_on_save(
    spec_path: Path,
    load: Callable[[], Spec],
    build: Callable[[Spec], None],
    ended: Callable[[PuzzlebookError | None], None],
) -> None:
    """Build now and after every change, until interrupted. `ended` is told how each one went."""
    inputs: set[Path] = set()
    while True:
        # Taken before they are read, so that a save during the build is not missed.
        seen = _states({spec_path, *inputs})
        failure = None
        try:
            spec = load()
            inputs = _inputs(spec)
            seen = _states(inputs) | seen
            build(spec)
        except PuzzlebookError as error:
            failure = error
            # Mending any file that it names, or adding a missing one, may cure it.
            suspects = {spec_path.parent, *_named_files(error), *_possible_paths(spec_path)}
            seen = _states(suspects) | seen
        ended(failure)
        _wait_for_change(seen)


def _inputs(spec: Spec) -> set[Path]:
    folders = [spec.folder / "fonts", spec.folder / "layouts", spec.folder / "themes"]
    fonts = [spec.folder / name for name in spec.font_names]
    return {*spec.files, *folders, *folders[0].glob("*"), *fonts}


def _named_files(error: PuzzlebookError) -> list[Path]:
    problems = error.problems if isinstance(error, InputError) else ()
    return [Path(problem.file) for problem in problems if problem.file]


def _possible_paths(spec_path: Path) -> list[Path]:
    """A spec that does not load cannot list its files, so take whatever looks like a path."""
    try:
        texts = set(_texts(read_document(spec_path).data))
    except InputError:
        return []
    return [spec_path.parent / text.replace("\\", "/") for text in texts if _PATH.fullmatch(text)]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _states(paths: Iterable[Path]) -> dict[Path, _State]:
    return {path: _state(path) for path in paths}


def _state(path: Path) -> _State:
    with suppress(OSError):
        if path.is_dir():
            return tuple(sorted(p.name for p in path.iterdir() if not p.name.startswith(".")))
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return ()


def _wait_for_change(seen: dict[Path, _State]) -> None:
    # A file's folder is watched, as a save by renaming leaves a watch on the file itself dead.
    folders = {path.resolve().parent for path in seen}
    events = watch(
        *filter(Path.is_dir, folders),
        recursive=False,
        watch_filter=None,
        rust_timeout=_RECHECK_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    with closing(events):
        while (now := _states(seen)) == seen:
            if next(events, None) is None:
                time.sleep(_RECHECK_MILLISECONDS / 1000)
    while now != seen:
        time.sleep(_SETTLE_SECONDS)
        seen, now = now, _states(now)
