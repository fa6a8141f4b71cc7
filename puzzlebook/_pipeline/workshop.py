"""The workers and the cache that one command shares."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from hashlib import blake2b
from itertools import islice

from puzzlebook._pipeline.cache import Cache, cache_folder
from puzzlebook._pipeline.run import Run
from puzzlebook._pipeline.supply import Supply
from puzzlebook._pipeline.workers import Workers

_SPARE_RESULTS = 2000
"""How many results to remember beside those of the present build."""


class Workshop:
    def __init__(self, run: Run) -> None:
        self.notify = run.notify
        self.workers = Workers(run.jobs, self._show)
        self.cache = Cache(cache_folder() if run.cache else None)
        self._progress = run.progress
        self._stage, self._done, self._total = "", 0, 0

    def begin(self, stage: str, total: int) -> None:
        self._stage, self._done, self._total = stage, 0, total
        self._show()

    def advance(self) -> None:
        self.reach(self._done + 1)

    def reach(self, done: int) -> None:
        self._done = done
        self._show()

    @contextmanager
    def supply(self, seed: str) -> Iterator[Supply]:
        """What was made is cached even if the command then fails or is interrupted."""
        supply = Supply(seed, self.workers, self.cache)
        try:
            yield supply
        finally:
            supply.save()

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
        if self._total:
            self._progress(self._stage, self._done, self._total)


@contextmanager
def open_workshop(run: Run) -> Iterator[Workshop]:
    workshop = Workshop(run)
    try:
        yield workshop
    finally:
        workshop.workers.close()
        workshop.cache.prune()
