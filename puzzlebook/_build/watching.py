"""Waiting for a save. Editors save in many ways, so files are compared rather than events read."""

import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from puzzlebook._model.file_state import State, state_of

_SETTLE_SECONDS = 0.1
_RECHECK_MILLISECONDS = 500


def states(paths: Iterable[Path]) -> dict[Path, State]:
    return {path: state_of(path) for path in paths}


def wait_for_change(seen: dict[Path, State]) -> None:
    from watchfiles import watch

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
        while (now := states(seen)) == seen:
            if next(events, None) is None:
                time.sleep(_RECHECK_MILLISECONDS / 1000)
    while now != seen:
        time.sleep(_SETTLE_SECONDS)
        seen, now = now, states(now)
