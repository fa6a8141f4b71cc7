"""Progress and notices on standard error. The bar appears only on a terminal."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from puzzlebook._runtime.context import Run
from puzzlebook.errors import Problem

if TYPE_CHECKING:
    from rich.progress import Progress

    from puzzlebook._open_book import OpenBook

_REFRESH_SECONDS = 0.1


@contextmanager
def terminal_run(jobs: int | None = None, cache: bool = True) -> Iterator[Run]:
    with closing(Bar()) as bar:
        yield bar.run(jobs, cache)


@contextmanager
def opened(
    spec: Path, seed: str | None, jobs: int | None, cache: bool = True, layouts: Sequence[str] = ()
) -> Iterator["OpenBook"]:
    from puzzlebook._open_book import OpenBook

    with terminal_run(jobs, cache) as run, OpenBook(spec, run, seed=seed, layouts=layouts) as book:
        yield book


class Bar:
    """Once closed, it comes back with the next progress."""

    def __init__(self) -> None:
        self._is_wanted = sys.stderr.isatty()
        self._progress: Progress | None = None
        self._stage = ""
        self._due = 0.0

    def run(self, jobs: int | None, cache: bool) -> Run:
        return Run(jobs=jobs, cache=cache, progress=self.show, notify=self.note)

    def show(self, stage: str, done: int, total: int) -> None:
        if not self._is_wanted or (stage == self._stage and monotonic() < self._due):
            return
        progress = self._progress = self._progress or _started()
        task = progress.task_ids[0]
        progress.update(task, description=stage, completed=done, total=total, refresh=True)
        self._stage, self._due = stage, monotonic() + _REFRESH_SECONDS

    def note(self, notice: Problem) -> None:
        message = str(notice)
        if self._progress:
            self._progress.console.print(message, markup=False, highlight=False, soft_wrap=True)
        else:
            # A reader that has gone away is no reason to abandon the build.
            with suppress(BrokenPipeError):
                click.echo(message, err=True)

    def close(self) -> None:
        if self._progress:
            self._progress.stop()
            self._progress = None


def _started() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TextColumn

    progress = Progress(
        SpinnerColumn(finished_text=" "),
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        # Its refreshing thread would make it unsafe to fork workers.
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    progress.add_task("")
    progress.start()
    return progress
