"""Progress and notices on standard error. The bar appears only on a terminal."""

import sys
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Self

import click

from puzzlebook._runtime.context import Run
from puzzlebook.errors import Problem

if TYPE_CHECKING:
    from rich.progress import Progress

_QUIET_SECONDS = 0.4
_REFRESH_SECONDS = 0.1


class Bar:
    """Within its context it appears during a long wait. Leave that, or `clear`, before printing."""

    def __init__(self) -> None:
        self._progress: Progress | None = None
        self._stage, self._due = "", 0.0

    def __enter__(self) -> Self:
        self.clear()
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def run(self, jobs: int | None, cache: bool = True) -> Run:
        return Run(jobs=jobs, cache=cache, progress=self.show, notify=self.note)

    def show(self, stage: str, done: int, total: int) -> None:
        # A new stage may be one long task, so a bar that is up names it at once.
        is_due = monotonic() >= self._due or (self._progress and stage != self._stage)
        if not (is_due and sys.stderr.isatty()):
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

    def clear(self) -> None:
        if self._progress:
            self._progress.stop()
        self._progress, self._due = None, monotonic() + _QUIET_SECONDS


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
