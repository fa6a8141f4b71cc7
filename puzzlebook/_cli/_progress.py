"""Progress and notices on standard error. The bar appears only on a terminal."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING

import click

from puzzlebook._runtime.context import Run

if TYPE_CHECKING:
    from rich.progress import Progress

_REFRESH_SECONDS = 0.1


@contextmanager
def terminal_run(jobs: int | None = None, cache: bool = True) -> Iterator[Run]:
    with closing(_Bar()) as bar:
        yield Run(jobs=jobs, cache=cache, progress=bar.show, notify=bar.note)


class _Bar:
    def __init__(self) -> None:
        self._is_wanted = sys.stderr.isatty()
        self._progress: Progress | None = None
        self._stage = ""
        self._due = 0.0

    def show(self, stage: str, done: int, total: int) -> None:
        if not self._is_wanted or (stage == self._stage and monotonic() < self._due):
            return
        progress = self._progress = self._progress or _started()
        task = progress.task_ids[0]
        progress.update(task, description=stage, completed=done, total=total, refresh=True)
        self._stage, self._due = stage, monotonic() + _REFRESH_SECONDS

    def note(self, message: str) -> None:
        if self._progress:
            self._progress.console.print(message, markup=False, highlight=False, soft_wrap=True)
        else:
            # A reader that has gone away is no reason to abandon the build.
            with suppress(BrokenPipeError):
                click.echo(message, err=True)

    def close(self) -> None:
        if self._progress:
            self._progress.stop()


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
