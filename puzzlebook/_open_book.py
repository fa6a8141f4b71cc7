"""A book that is being worked on. Every front end is a few calls on one of these.

It keeps the result of each stage under a key of all that decides it (`BuildContext.kept`). For the
puzzles that is `Plan.choice`, so a new key that changes which are chosen must reach it. One thread
at a time works on a book, and any may ask `has_changed`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from pathlib import Path
from threading import RLock
from time import sleep
from typing import TYPE_CHECKING, Concatenate, NoReturn, ParamSpec, Self, TypeVar

from puzzlebook._book import Book, Section
from puzzlebook._build.book import examples_for, make_book
from puzzlebook._build.checks.printability import check_printable
from puzzlebook._build.checks.texts import check_text
from puzzlebook._build.sections import make_sections
from puzzlebook._build.series import series_of
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.file_state import State, states
from puzzlebook._model.values import Inputs
from puzzlebook._runtime.context import BuildContext, Run
from puzzlebook._spec.loading import read_plan
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem, PuzzlebookError

if TYPE_CHECKING:
    from puzzlebook._build.building import Built
    from puzzlebook._build.printing import Printing

_More = ParamSpec("_More")
_Result = TypeVar("_Result")

_LOOK_AGAIN_SECONDS = 0.15
DRAWING = RLock()
"""ReportLab's fonts and settings are global, and PDFium may not be entered by two threads."""


class OpenBook:
    """It keeps its workers, and whatever a change to the spec did not touch.

    `run` has its progress and notices, and can cancel its work. `seed` and `layouts` stand in for
    the spec's own.
    """

    def __init__(
        self, path: Path, run: Run, *, seed: str | None = None, layouts: Sequence[str] = ()
    ) -> None:
        self.path, self._seed, self._layouts, self._notify = path, seed, layouts, run.notify
        self._context = BuildContext(replace(run, notify=self._note))
        self._inputs = Inputs(path.parent)
        self._is_building = False
        self.reread()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._context.workers.close()

    def reread(self) -> None:
        """Change to the spec as its file is now. If that is at fault, `plan` says how."""
        # Taken before they are read, so that a save meanwhile is not missed.
        before = states({self.path, *self._inputs.paths})
        self._inputs = inputs = Inputs(self.path.parent)
        self._plan: Plan | InputError
        try:
            self._plan = read_plan(self.path, seed=self._seed, layouts=self._layouts, inputs=inputs)
        except InputError as error:
            self._plan = error
        self._context.seen = states(inputs.paths) | before
        self._surroundings = self._surroundings_now()
        self._printings: dict[str, Printing] = {}
        self.notices: list[Problem] = []
        """Those of the present spec, so far."""

    @property
    def plan(self) -> Plan:
        if isinstance(self._plan, InputError):
            raise InputError(*self._plan.problems)
        return self._plan

    @property
    def has_changed(self) -> bool:
        """True if the spec, a file that it names, its series or the day is not as it was read."""
        seen = self._context.seen
        if states(seen) != seen:
            return True
        return self._surroundings_now() != self._surroundings and not self._is_building

    def problems(self) -> Sequence[Problem]:
        """All that can be found without making the puzzles."""
        try:
            with self.working() as context:
                check_printable(self.plan, self.plan.layouts)
                check_text(self.plan, self.plan.layouts, examples_for(self.plan, context))
                if self.plan.edition:
                    make_sections(self.plan, context, self.plan.layouts, (), series_of(self.plan))
        except PuzzlebookError as error:
            return error.problems
        return ()

    def book(self, layouts: Sequence[Layout] = ()) -> Book:
        """With all that those layouts print."""
        with self.working() as context:
            return make_book(self.plan, layouts, context)

    def section(self, number: int) -> Section:
        """From 0, with every copy's puzzles."""
        return self.book().sections[number]

    def printing(self, layout: Layout) -> "Printing":
        """The book laid out, until the next change."""
        from puzzlebook._build.printing import Printing, layout_notices

        known = self._printings.get(layout.name)
        if known is None or known.layout != layout:
            with self.working():
                known = self._printings[layout.name] = Printing(
                    self.plan, self.book([layout]), layout
                )
            for notice in [*layout_notices(known.book, layout), *known.cover_notices()]:
                self._note(notice)
        return known

    def page(self, layout: Layout, number: int, ending: str = "") -> bytes:
        """A PDF of that page alone, from 1. `ending` picks "-solutions" or "-cover"."""
        with self.working():
            return self.printing(layout).pages([number], ending)

    def build(self, output: Path | None = None) -> "Built":
        """Write the puzzle file and every layout's PDFs."""
        from puzzlebook._build.building import build

        self._is_building = True
        try:
            built = self.write(build, output)
            # Saving its own volume changes none of its puzzles.
            self._surroundings[1].update(self._context.saved)
            return built
        finally:
            self._is_building = False

    def write(
        self,
        job: Callable[Concatenate[Plan, Path | None, BuildContext, _More], _Result],
        output: Path | None,
        *more: _More.args,
        **named: _More.kwargs,
    ) -> _Result:
        """Have a job, such as `tune` or `write_web_page`, make its files in the output folder."""
        with self.working() as context:
            return job(self.plan, output, context, *more, **named)

    def watch(
        self, work: Callable[[], None], ended: Callable[[PuzzlebookError | None], None]
    ) -> NoReturn:
        """Work now and after every change, until interrupted. `ended` is told how it went."""
        while True:
            failure = None
            try:
                work()
            except PuzzlebookError as error:
                failure = error
                # Mending any file that it names, or adding a missing one, may cure it.
                named = (Path(problem.file) for problem in error.problems if problem.file)
                self._context.rests_on({self.path.parent, *named})
            ended(failure)
            self._wait_for_a_save()
            self.reread()

    def _wait_for_a_save(self) -> None:
        """Editors save in many ways and in several steps, so files are compared until they rest."""
        seen = before = self._context.seen
        while (now := states(seen)) == seen or now != before:
            before = now
            sleep(_LOOK_AGAIN_SECONDS)

    def _surroundings_now(self) -> tuple[date, dict[Path, State]]:
        """`watch` passes these by, as every build writes to the series."""
        series = plan.series if isinstance(plan := self._plan, Plan) else None
        return date.today(), states(series.glob("[!.]*.jsonl") if series else ())

    @contextmanager
    def working(self) -> Iterator[BuildContext]:
        """For any work on the book. Its faults are placed at the lines that the spec has now."""
        with DRAWING:
            plan = self.plan
            try:
                yield self._context
            except BaseException as error:
                # What they are busy with is no longer wanted.
                if self._context.workers.are_busy:
                    self._context.workers.close()
                if isinstance(error, PuzzlebookError):
                    error.problems = tuple(map(plan.located, error.problems))
                raise
            finally:
                self._context.cache.prune()

    def _note(self, notice: Problem) -> None:
        # What is kept from an earlier spec knows only the lines of that.
        if (notice := self.plan.located(notice)) not in self.notices:
            self.notices.append(notice)
            self._notify(notice)
