"""`puzzlebook solve`."""

import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from puzzlebook import _limits as limits
from puzzlebook._cli import _options
from puzzlebook._cli._progress import Bar
from puzzlebook._cli.solve.drawing import in_ascii, solution_drawing
from puzzlebook._cli.solve.story import story
from puzzlebook._cli.solve.verdict import Verdict, heading, verdict
from puzzlebook._formats.addresses import is_address
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import parse_puzzles, read_puzzles
from puzzlebook._formats.text import read_stream
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Grid
from puzzlebook._runtime.workers import Workers
from puzzlebook.errors import InputError

kind_option = click.option(
    "--kind", metavar="K", help="The kind of a text grid that could be several."
)
grid_option = click.option(
    "--grid",
    type=click.Choice(["square", "hex"], case_sensitive=False),
    default="square",
    help="The cells of a text grid. On hex, every second row sits half a cell to the right.",
)


@click.command("solve")
@click.argument("source", metavar="FILE|URL|-")
@kind_option
@grid_option
@click.option("--no-fill", is_flag=True, help="Let cells stay empty, where the kind allows it.")
@click.option(
    "--limit",
    type=click.IntRange(1, limits.SOLUTIONS),
    default=2,
    show_default=True,
    metavar="N",
    help="Count solutions up to N.",
)
@click.option(
    "--budget",
    type=click.IntRange(1, limits.BUDGET),
    default=1,
    metavar="N",
    help="Search up to N times as long as usual before giving up.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a record for each puzzle, in order.")
@click.option("--explain", is_flag=True, help="Tell the solve step by step.")
@_options.jobs_option
def command(
    source: str,
    kind: str | None,
    grid: Grid,
    no_fill: bool,
    limit: int,
    budget: int,
    as_json: bool,
    explain: bool,
    jobs: int | None,
) -> None:
    """Solve, count and grade puzzles: JSON Lines, text grids, addresses or game IDs."""
    entries = entries_in(source, kind, grid)
    bar, done = Bar(), 0

    def progress(share: float | None = None) -> None:
        """With the share of its budget that a search has used, or else the puzzles done."""
        if share is None:
            bar.show("Solving", done, len(entries))
        else:
            bar.show(f"Puzzle {done + 1} of {len(entries)}, % of its budget", int(100 * share), 100)

    allowed = Budget(budget, progress)
    tasks = [partial(verdict, entry, limit, allowed, not no_fill, explain) for entry in entries]
    with bar, closing(Workers(jobs, progress)) as workers:
        for done, found in enumerate(workers.in_order(tasks), 1):
            if (notices := list(found.notices())) or sys.stdout.isatty():
                bar.clear()
            for notice in notices:
                click.echo(found.entry.problem(notice), err=True)
            if as_json:
                click.echo(dumps([found.puzzle]).encode(), nl=False)
            else:
                show("\n" * (done > 1) + _report(found))


def entries_in(source: str, kind_name: str | None, grid: Grid) -> list[Entry]:
    try:
        kind = None if kind_name is None else kind_named(kind_name).name
    except ValueError as error:
        raise InputError(f"--kind: {error}") from None
    if source == "-":
        text = read_stream(sys.stdin.buffer, "<stdin>", limits.PUZZLE_FILE_BYTES)
        return parse_puzzles(text, "<stdin>", kind, grid)
    if is_address(source.strip()):
        return parse_puzzles(source, "<address>", kind)
    return read_puzzles(Path(source), kind, grid)


def _report(found: Verdict) -> str:
    names = found.entry.pair_names
    title = click.style(heading(found.entry, found.puzzle), bold=True)
    ending = f"{solution_drawing(found.puzzle, names)}\n{found.result()}"
    if found.puzzle.steps:
        return "\n\n".join([title, *story(found.puzzle, names), ending])
    return f"{title}\n{ending}"


def show(text: str) -> None:
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        text = in_ascii(text)
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)
