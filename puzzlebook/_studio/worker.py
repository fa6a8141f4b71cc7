"""The one thread that works on the book. Drawing and the cache cannot be shared between threads."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from time import monotonic
from typing import Any, TypeVar

from puzzlebook._runtime.context import Cancelled

_Result = TypeVar("_Result")
_QUIET_SECONDS = 0.4


class Rank(IntEnum):
    """The lowest goes first."""

    GLANCE = 0
    """It only draws what is already laid out, so it may run in a pause of another job."""
    REREAD = 1
    USUAL = 2
    WRITE = 3
    """It makes files: no edit cancels it."""
    SPARE = 4
    """It waits until nothing else has been asked for a moment."""


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    rank: Rank
    lane: str
    result: Future[Any] = field(default_factory=Future)
    is_cancelled: bool = False


class Worker:
    def __init__(self, rest: Callable[[], None]) -> None:
        """`rest` is called whenever a job has ended that may have shown progress."""
        self._rest = rest
        self._waiting: list[_Job] = []
        self._running: _Job | None = None
        self._changed = threading.Condition()
        self._is_closed = False
        self._thread = threading.Thread(target=self._serve, name="book", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[], _Result], rank: Rank, lane: str = "") -> Future[_Result]:
        """A job cancels the older ones in its lane. A cancelled job ends in `Cancelled`."""
        with self._changed:
            if lane:
                self.cancel(lane)
            self._waiting.append(job := _Job(work, rank, lane))
            if self._is_closed:
                self._cancel(lambda _: True)
            self._changed.notify()
        return job.result

    def cancel(self, lane: str) -> None:
        self._cancel(lambda job: job.lane == lane)

    def cancel_outdated(self) -> None:
        self._cancel(lambda job: job.rank not in (Rank.GLANCE, Rank.WRITE))

    def pause(self) -> bool:
        """For the running job to call often. True if it should stop."""
        job = self._running
        if job is None or threading.current_thread() is not self._thread:
            return False
        while not job.is_cancelled and (glance := self._take(Rank.GLANCE)):
            _run(glance)
        return job.is_cancelled

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._cancel(lambda _: True)
            self._changed.notify()
        self._thread.join()

    def _cancel(self, is_meant: Callable[[_Job], bool]) -> None:
        with self._changed:
            if self._running and is_meant(self._running):
                self._running.is_cancelled = True
            for job in list(filter(is_meant, self._waiting)):
                self._waiting.remove(job)
                job.result.set_exception(Cancelled())

    def _take(self, last: Rank) -> _Job | None:
        """The job whose turn it is, unless its rank is after this one."""
        with self._changed:
            job = min(self._waiting, key=lambda job: job.rank, default=None)
            if job is None or job.rank > last:
                return None
            self._waiting.remove(job)
            return job

    def _next(self) -> _Job | None:
        quiet = monotonic() + _QUIET_SECONDS
        with self._changed:
            self._running = None
            while not (self._is_closed or self._running):
                wait = quiet - monotonic()
                self._running = self._take(Rank.WRITE if wait > 0 else Rank.SPARE)
                if not self._running:
                    self._changed.wait(wait if self._waiting else None)
            return self._running

    def _serve(self) -> None:
        while job := self._next():
            _run(job)
            self._rest()


def _run(job: _Job) -> None:
    try:
        job.result.set_result(job.work())
    except Exception as error:
        job.result.set_exception(error)
