"""Worker processes, started only when a job proves large enough to pay for them.

The standard pools cannot be stopped in mid-task, and can wait for ever on a worker that was killed
while it replied. Here each worker has a pipe of its own, whose end is seen at once.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from time import monotonic
from traceback import format_exc
from typing import Any, TypeVar

from puzzlebook.errors import BuildError

_Result = TypeVar("_Result")
_Task = Callable[[], _Result]

_WORTH_A_POOL_SECONDS = 0.25
_TICK_SECONDS = 0.2
_MOST_PIPES_ON_WINDOWS = 60


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _most_workers() -> int:
    # A daemon, such as another pool's worker, may have no children.
    if multiprocessing.current_process().daemon:
        return 1
    return _MOST_PIPES_ON_WINDOWS if os.name == "nt" else sys.maxsize


class Workers:
    """Tasks are picklable functions of no arguments. A worker has one at a time."""

    def __init__(self, jobs: int | None, tick: Callable[[], None] = lambda: None) -> None:
        self.jobs = min(jobs or _core_count(), _most_workers())
        self._tick = tick
        self._seconds_alone = 0.0
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, Callable[[Any], None]] = {}

    def worth_using(self, seconds_ahead: Callable[[], float]) -> bool:
        """Whether to hand out tasks rather than run them here."""
        if self._processes or self.jobs == 1:
            return bool(self._processes)
        return self._seconds_alone + seconds_ahead() > _WORTH_A_POOL_SECONDS

    def run_here(self, task: _Task[_Result]) -> _Result:
        start = monotonic()
        result = task()
        self._seconds_alone += monotonic() - start
        self._tick()
        return result

    @property
    def are_busy(self) -> bool:
        return bool(self._busy)

    @property
    def has_room(self) -> bool:
        return len(self._busy) < self.jobs

    def submit(self, task: _Task[_Result], done: Callable[[_Result], None]) -> None:
        """Give the task to a free worker. `collect` will pass its result to `done`."""
        pipe = next((pipe for pipe in self._processes if pipe not in self._busy), None)
        pipe = pipe or self._start()
        with self._watching(pipe):
            pipe.send(task)
        self._busy[pipe] = done

    def collect(self, timeout: float = _TICK_SECONDS) -> None:
        """Deliver the results that are ready, after a short wait for one."""
        ready = wait(list(self._processes), timeout)
        for pipe in [pipe for pipe in self._processes if pipe in ready]:
            with self._watching(pipe):
                result, error = pipe.recv()
            done = self._busy.pop(pipe)
            if error is not None:
                raise error
            done(result)
        self._tick()

    def as_done(
        self, tasks: Iterable[_Task[_Result]], seconds_ahead: float = 0
    ) -> Iterator[tuple[int, _Result]]:
        """Each task's place and result, in any order. Tasks are drawn only just before need."""
        coming = enumerate(tasks)
        waiting = deque(islice(coming, 2))
        ready: dict[int, _Result] = {}
        running = 0
        while waiting or running:
            is_alone = len(waiting) == 1 and not running
            if waiting and (is_alone or not self.worth_using(lambda: seconds_ahead)):
                place, task = waiting.popleft()
                yield place, self.run_here(task)
            elif waiting and self.has_room:
                place, task = waiting.popleft()
                self.submit(task, partial(ready.__setitem__, place))
                running += 1
            elif ready:
                # Only now, so that no worker is idle while the caller deals with a result.
                running -= 1
                yield ready.popitem()
            else:
                self.collect()
            waiting.extend(islice(coming, 2 - len(waiting)))

    def in_order(
        self, tasks: Iterable[_Task[_Result]], seconds_ahead: float = 0
    ) -> Iterator[_Result]:
        """Each task's result, as soon as those before it are known too."""
        early: dict[int, _Result] = {}
        due = 0
        for place, result in self.as_done(tasks, seconds_ahead):
            early[place] = result
            while due in early:
                yield early.pop(due)
                due += 1

    def close(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            process.close()
            pipe.close()
        self._processes.clear()
        self._busy.clear()

    def _start(self) -> Connection:
        try:
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs, _interrupts_held():
                process.start()
                self._processes[ours] = process
        except OSError as error:
            raise BuildError(
                f"Cannot start a worker process: {error.strerror}. Try fewer --jobs."
            ) from error
        return ours

    @contextmanager
    def _watching(self, pipe: Connection) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            process = self._processes[pipe]
            process.join(1)
            code = process.exitcode or 0
            fate = f"was killed by signal {-code}" if code < 0 else "stopped unexpectedly"
            raise BuildError(
                f"A worker process {fate}, so no file was changed. "
                "If memory ran out, try fewer --jobs."
            ) from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A new worker inherits this, so Ctrl-C cannot reach it before it has set that aside."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection) -> None:
    # Ctrl-C reaches the whole process group, and is the parent's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # Collecting garbage would touch, and so copy, all the memory that a fork shares.
    gc.freeze()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(task: _Task[object]) -> tuple[object, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        error.add_note(f"In a worker process:\n{format_exc()}")
        return None, error


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
