"""One spec in the studio: its file, its open book, and the state that every tab is shown.

A tab asks for the state again and again, and is answered when it changes.
"""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from puzzlebook._build.printing import Printing
from puzzlebook._model.file_state import State, states
from puzzlebook._open_book import OpenBook
from puzzlebook._runtime.context import Cancelled, Run
from puzzlebook._studio.describing import file_state, outline, plan_state, problem_state
from puzzlebook._studio.folder import Folder
from puzzlebook._studio.spec_file.file import Snapshot, SpecFile
from puzzlebook._studio.worker import Rank, Worker
from puzzlebook.errors import BuildError, InputError, Problem, PuzzlebookError

_Result = TypeVar("_Result")
FINISHING = "finishing"
"""The lane of the Finishing jobs."""
_WATCH_SECONDS = 0.2
_PROGRESS_SECONDS = 0.25


class Session:
    def __init__(self, path: Path, jobs: int | None = None) -> None:
        self.path, self.file, self.folder = path, SpecFile(path), Folder(path.parent)
        self.printings: dict[str, Printing] = {}
        """The last good pages, by their layout's name."""
        self.state: dict[str, Any] = {
            **{"serial": 0, "reading": 0, "problems": [], "notices": [], "progress": None},
            **{"plan": None, "printed": {}, "is_working": False},
        }
        """What `page/types.js` describes. It is replaced, never changed."""
        self.archives: dict[str, list[Path]] = {}
        """The files last written for each download that has several."""
        self.on_news: Callable[[], object] = lambda: None
        self._lock = threading.RLock()
        self._finishing, self._closing = threading.Lock(), threading.Event()
        self._in_view = ""
        self._is_due = False
        self._read = 1
        """The reading that the open book has, which lags behind the state's."""
        self._failure: Problem | None = None
        """Why it is left with an earlier spec."""
        self._built: dict[Path, State] = {}
        self._progress_due = 0.0
        self._snapshot: Snapshot | None = None
        self._remarks: list[Problem] = []
        self._out_of_view: Sequence[Problem] = ()
        """The problems of other layouts. They stand until those are looked at again."""
        self.worker = Worker(self._rest)
        run = Run(jobs=jobs, progress=self._progress, is_cancelled=self.worker.pause)
        self._seen = states([path])
        self.book = OpenBook(path, run)
        """For use on the worker's thread."""
        self._look()
        self._watcher = threading.Thread(target=self._watch, name="watch", daemon=True)
        self._watcher.start()

    def close(self) -> None:
        self._closing.set()
        self._watcher.join()
        self.worker.close()
        self.book.__exit__()

    def work(self, job: Callable[[], _Result], rank: Rank = Rank.USUAL, lane: str = "") -> _Result:
        """Wait for a job on the worker's thread. A newer job in its lane cancels it."""

        def work() -> _Result:
            if self._failure and rank != Rank.GLANCE:
                raise BuildError(self._failure)
            return job()

        return self.worker.submit(work, rank, lane).result()

    def finish(self, job: Callable[[], _Result]) -> _Result:
        """All tabs together have one Finishing job at a time, which any of them can stop."""
        if not self._finishing.acquire(blocking=False):
            raise InputError("Another job is still running, perhaps in another tab. Wait for it.")
        try:
            return self.work(job, Rank.WRITE, FINISHING)
        finally:
            self._finishing.release()

    def publish(self, **news: object) -> None:
        """Set these keys of the state, in every tab."""
        with self._lock:
            self.state = self.state | news | {"serial": self.state["serial"] + 1}
        self.on_news()

    def publish_build(self, built: dict[str, Any], files: Iterable[Path]) -> None:
        """It stands until one of its files is touched. For use on the worker's thread."""
        with self._lock:
            self._built = states(files)
            self.publish(built=built | {"reading": self._read})

    def change(self, make: Callable[[SpecFile], Snapshot]) -> dict[str, Any]:
        """Every change to the spec goes through here. It gives the state just after it."""
        with self._lock:
            self._look()
            before = self.state["file"]["version"]
            self._show(make(self.file))
            return self.state | {"made_on": before}

    def pages_of(self, layout: str) -> Printing:
        """The last good ones. For use on the worker's thread."""
        if layout not in self.printings:
            raise Cancelled
        return self.printings[layout]

    def look_at(self, layout: str) -> None:
        """Lay that one out now, and first after each change."""
        self._in_view = layout
        self.worker.submit(self._lay_out_in_turn, Rank.REREAD, "view")

    def _look(self) -> None:
        with self._lock:
            self._seen, snapshot = states([self.path]), self.file.load()
            if not self._snapshot or snapshot.version != self._snapshot.version:
                self.folder.trust(snapshot.text)
            self._show(snapshot)

    def _show(self, snapshot: Snapshot) -> None:
        before, self._snapshot = self._snapshot, snapshot
        if before and before.text and before.encoding != snapshot.encoding:
            cause = f"{self.path.name} is now saved as {snapshot.encoding}, not {before.encoding}"
            self._remarks = [Problem(cause)]
        if not before or before.version != snapshot.version:
            self._start_again(file=file_state(self.path, snapshot))

    def _start_again(self, **news: object) -> None:
        with self._lock:
            self._is_due = True
            self.worker.cancel_outdated()
            # Work that is soon done shows no progress.
            self._progress_due = monotonic() + _PROGRESS_SECONDS
            # In this order, whatever a tab asks on the news waits for the new spec.
            reading = self.state["reading"] + 1
            self.worker.submit(partial(self._reread, reading), Rank.REREAD)
            self.publish(**news, is_working=True, reading=reading)

    def _watch(self) -> None:
        while not self._closing.wait(_WATCH_SECONDS):
            with self._lock:
                if states([self.path]) != self._seen:
                    self._look()
                if not (self._is_due or self._failure) and self.book.has_changed:
                    self._start_again()
                if states(self._built) != self._built:
                    self._built = {}
                    self.publish(built=None)

    def _reread(self, reading: int) -> None:
        self._read = reading
        try:
            self._failure = None
            self.book.reread()
        except Exception as error:
            self._failure = _failed(error)
        with self._lock:
            if reading != self.state["reading"]:
                return
            self._is_due = False
        self._lay_out_in_turn()

    def _lay_out_in_turn(self) -> None:
        if self._lay_out(only_first=True):
            self.worker.submit(partial(self._lay_out, only_first=False), Rank.SPARE, "others")

    def _lay_out(self, *, only_first: bool) -> bool:
        """Publish the pages of the layout in view, or of all; or else the problems."""
        with self._lock:
            reading, printed, printings = self.state["reading"], self.state["printed"], {}
            if self._is_due:
                return False
        problems: Sequence[Problem] = ()
        try:
            if self._failure:
                raise BuildError(self._failure)
            plan = self.book.plan
            if (described := plan_state(plan)) != self.state["plan"]:
                self.publish(plan=described, problems=[])
            layouts = sorted(plan.layouts, key=lambda layout: layout.name != self._in_view)
            for layout in layouts[: 1 if only_first else None]:
                printing = printings[layout.name] = self.book.printing(layout)
                if printing is not self.printings.get(layout.name):
                    printed = printed | {layout.name: outline(printing, reading)}
            printed = {each.name: printed[each.name] for each in layouts if each.name in printed}
            if not only_first:
                problems = self.book.problems()
        except Cancelled:
            return False
        except PuzzlebookError as error:
            problems = error.problems
        except Exception as error:
            problems = [_failed(error)]
        with self._lock:
            if reading != self.state["reading"]:
                return False
            self.printings = {name: (self.printings | printings)[name] for name in printed}
            self._out_of_view = self._out_of_view if only_first else problems
            notices = [*self._remarks, *self.book.notices]
            self.publish(
                printed=printed,
                problems=[problem_state(each, self.path) for each in problems or self._out_of_view],
                notices=[problem_state(each, self.path) for each in notices],
                progress=None,
                is_working=False,
            )
        return not problems

    def _progress(self, stage: str, done: int, total: int) -> None:
        if monotonic() >= self._progress_due:
            self._progress_due = monotonic() + _PROGRESS_SECONDS
            # What was wrong before has not stopped this reading.
            mended: dict[str, object] = {"problems": []} if self.state["is_working"] else {}
            self.publish(**mended, progress={"stage": stage, "done": done, "total": total})

    def _rest(self) -> None:
        if self.state["progress"]:
            self.publish(progress=None)


def _failed(error: Exception) -> Problem:
    logging.getLogger(__name__).error("The book could not be made.", exc_info=error)
    return Problem(f"puzzlebook itself failed: {error!r}")
