"""`puzzlebook solve`."""

import os
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from puzzlebook import _limits as limits
from puzzlebook._cli import _options
from puzzlebook.errors import InputError

if TYPE_CHECKING:
    from puzzlebook._cli._solve_verdict import Verdict
    from puzzlebook._formats.entry import Entry


@click.command("solve")
@click.argument("source", metavar="FILE|URL|-")
@click.option("--kind", metavar="K", help="The kind of a text grid that could be several.")
@click.option(
    "--grid",
    type=click.Choice(["square", "hex"], case_sensitive=False),
    default="square",
    help="The cells of a text grid. On hex, every second row sits half a cell to the right.",
)
@click.option("--no-fill", is_flag=True, help="Let cells stay empty, where the kind allows it.")
@click.option(
    "--limit",
    type=click.IntRange(1, limits.SOLUTIONS),
    default=2,
    show_default=True,
    metavar="N",
    help="Count solutions up to N.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a record for each puzzle, in order.")
@click.option("--explain", is_flag=True, help="Tell the solve step by step.")
@_options.jobs_option
def command(
    source: str,
    kind: str | None,
    grid: str,
    no_fill: bool,
    limit: int,
    as_json: bool,
    explain: bool,
    jobs: int | None,
) -> None:
    """Solve, count and grade puzzles: JSON Lines, text grids or puzz.link addresses."""
    from puzzlebook._cli._solve_verdict import verdict
    from puzzlebook._formats.jsonl import dumps
    from puzzlebook._runtime.workers import Workers

    entries = _entries(source, kind, grid == "hex")
    tasks = [partial(verdict, entry, limit, not no_fill, explain) for entry in entries]
    with closing(Workers(jobs)) as workers:
        for index, found in enumerate(workers.in_order(tasks)):
            for notice in found.notices():
                click.echo(found.entry.problem(notice), err=True)
            if as_json:
                click.echo(dumps([found.puzzle]).encode(), nl=False)
            else:
                _show("\n" * (index > 0) + _report(found))


def _entries(source: str, kind_name: str | None, hexagons: bool) -> "list[Entry]":
    from puzzlebook._formats.puzzlink import is_address
    from puzzlebook._formats.reader import parse_puzzles, read_puzzles
    from puzzlebook._formats.text import read_stream
    from puzzlebook._kinds.registry import kind_named

    try:
        kind = None if kind_name is None else kind_named(kind_name).name
    except ValueError as error:
        raise InputError(f"--kind: {error}") from None
    if source == "-":
        text = read_stream(sys.stdin.buffer, "<stdin>", limits.PUZZLE_FILE_BYTES)
        return parse_puzzles(text, "<stdin>", kind, "hex" if hexagons else "square")
    if is_address(source.strip()):
        return parse_puzzles(source, "<address>", kind)
    return read_puzzles(Path(source), kind, "hex" if hexagons else "square")


def _report(found: "Verdict") -> str:
    from puzzlebook._cli._solve_drawing import solution_drawing
    from puzzlebook._cli._solve_story import story

    names = found.entry.pair_names
    heading = click.style(found.heading(), bold=True)
    ending = f"{solution_drawing(found.puzzle, names)}\n{found.result()}"
    if paragraphs := list(story(found.puzzle, names) if found.puzzle.steps else ()):
        return "\n\n".join([heading, *paragraphs, ending])
    return f"{heading}\n{ending}"


def _show(text: str) -> None:
    from puzzlebook._cli._solve_drawing import in_ascii

    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        text = in_ascii(text)
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)
