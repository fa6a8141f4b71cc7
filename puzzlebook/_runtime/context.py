"""How a job is run, and the workers, cache and progress that it uses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from puzzlebook._model.file_state import State, states
from puzzlebook._runtime.cache import Cache, cache_folder
from puzzlebook._runtime.workers import Workers
from puzzlebook.errors import Problem


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Run:
    jobs: int | None = None
    """The most worker processes. None is one for each core."""
    cache: bool = True
    progress: Callable[[str, int, int], None] = _ignore
    """Told what is being made, how many are done, and of how many."""
    notify: Callable[[Problem], None] = _ignore
    """Told what the user should know, though it stops nothing."""
    is_cancelled: Callable[[], bool] = bool
    """Asked several times a second. Once it says so, the work ends in `Cancelled`."""


class Cancelled(Exception):
    """The work is no longer wanted. No file was changed."""


_Result = TypeVar("_Result")
_SPARE_RESULTS = 2000
"""How many results to remember beside those of the present build."""


class BuildContext:
    def __init__(self, run: Run) -> None:
        self.notify = run.notify
        self.workers = Workers(run.jobs, self._show)
        self.cache = Cache(cache_folder() if run.cache else None)
        self.seen: dict[Path, State] = {}
        """The files that the work rests on, as they were. Another thread may be reading it."""
        self.saved: dict[Path, State] = {}
        """The files of its series that the last build wrote."""
        self._run = run
        self._kept: dict[str, tuple[object, Any, list[Problem]]] = {}
        self._stage, self._done, self._total = "", 0, 0

    def begin(self, stage: str, total: int) -> None:
        self._stage, self._done, self._total = stage, 0, total
        self._show()

    def advance(self) -> None:
        self._done += 1
        self._show()

    def rests_on(self, paths: Iterable[Path]) -> None:
        self.seen = states(set(paths)) | self.seen

    def kept(
        self, name: str, key: object, make: Callable[[], _Result], uses_up: str = ""
    ) -> _Result:
        """What `make` gives, or gave last time under an equal key. Its notices are told again.

        `uses_up` names a result that `make` reads on in, and so spoils if it stops half way.
        """
        if name not in self._kept or self._kept[name][0] != key:
            notices: list[Problem] = []
            notify, self.notify = self.notify, notices.append
            try:
                self._kept[name] = key, make(), notices
            except BaseException:
                self._kept.pop(uses_up, None)
                raise
            finally:
                self.notify = notify
                for notice in notices:
                    notify(notice)
        else:
            for notice in self._kept[name][2]:
                self.notify(notice)
        result: _Result = self._kept[name][1]
        return result

    def remembered(
        self, stage: str, function: Callable[[str], str], texts: Sequence[str], group: str
    ) -> list[str]:
        """A pure function's result for each text. Those of one `group` are cached together."""
        key = f"{function.__module__}.{function.__name__} {group}"
        table = self.cache.load(key)
        names = [blake2b(ascii(text).encode(), digest_size=12).hexdigest() for text in texts]
        missing = [
            item for item in dict(zip(names, texts, strict=True)).items() if item[0] not in table
        ]
        if missing:
            self.begin(stage, len(missing))
            table = {name: table[name] for name in names if name in table} | dict(
                islice(reversed(table.items()), _SPARE_RESULTS)
            )
            tasks = [partial(function, text) for _, text in missing]
            try:
                for place, result in self.workers.as_done(tasks):
                    table[missing[place][0]] = result
                    self.advance()
            finally:
                self.cache.save(key, table)
        return [table[name] for name in names]

    def _show(self) -> None:
        if self._run.is_cancelled():
            raise Cancelled
        if self._total:
            self._run.progress(self._stage, self._done, self._total)


@contextmanager
def open_context(run: Run) -> Iterator[BuildContext]:
    context = BuildContext(run)
    try:
        yield context
    finally:
        context.workers.close()
        context.cache.prune()
