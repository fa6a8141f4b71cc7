"""`puzzlebook complete`."""

from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial
from textwrap import fill

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import Bar
from puzzlebook._cli.solve import entries_in, grid_option, kind_option, show
from puzzlebook._cli.solve.drawing import draft_drawing
from puzzlebook._cli.solve.verdict import heading
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import parse_puzzles
from puzzlebook._generate.completing import Completion, completed
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Dress
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level
from puzzlebook._runtime.workers import Workers
from puzzlebook.errors import BuildError, InputError, Problem


@click.command("complete")
@click.argument("source", metavar="FILE|URL|-")
@kind_option
@grid_option
@click.option(
    "--level",
    type=click.Choice(DEDUCTION_LEVELS, case_sensitive=False),
    help="The level to aim for.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a record for each puzzle, in order.")
@_options.jobs_option
def command(
    source: str, kind: str | None, grid: Grid, level: Level | None, as_json: bool, jobs: int | None
) -> None:
    """Add clues or walls to each draft until it has one solution."""
    entries = entries_in(source, kind, grid)
    done, problems = [], []
    with Bar() as bar, closing(Workers(jobs)) as workers:
        results = workers.in_order([partial(_attempt, entry, level) for entry in entries])
        for count, (entry, found) in enumerate(zip(entries, results, strict=True), 1):
            bar.show("Completing", count, len(entries))
            if isinstance(found, Problem):
                problems.append(found)
            else:
                done.append((entry, found))
    # A file is all records or all boards.
    boards = [None] if as_json else [_board(*each) for each in done]
    if boards and all(boards):
        show("\n\n".join(filter(None, boards)))
    else:
        for entry, found in done:
            click.echo(entry.problem(" ".join(found.sentences())), err=True)
            click.echo(dumps([found.puzzle]).encode(), nl=False)
    if problems:
        raise BuildError(*problems)


def _attempt(entry: Entry, level: Level | None) -> Completion | Problem:
    try:
        return completed(entry.puzzle, level)
    except BuildError as error:
        return entry.problem(str(error))


def _board(entry: Entry, found: Completion) -> str | None:
    """None if a drawing would lose something, such as a name."""
    puzzle = found.puzzle
    names = _with_new_names(entry.pair_names, max(puzzle.clues.values(), default=0))
    notes = fill(" ".join(found.sentences()), 88, initial_indent="# ", subsequent_indent="# ")
    text = f"{heading(entry, puzzle)}\n{draft_drawing(puzzle, names, found.added)}\n{notes}"
    with suppress(InputError):
        read = [each.puzzle.id for each in parse_puzzles(click.unstyle(text), "")]
        return text if read == [puzzle.id] and puzzle == puzzle.without(Dress) else None
    return None


def _with_new_names(names: Sequence[str], pairs: int) -> Sequence[str]:
    """Letters go on where the draft had letters, as far as they last."""
    every = list(dict.fromkeys([*names, *"ABCDEFGHIJKLMNPQRSTUVWYZ"]))
    return every if names and len(every) >= pairs else ()
