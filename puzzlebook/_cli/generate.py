"""`puzzlebook generate`."""

import click

from puzzlebook._build.sections import make_puzzles
from puzzlebook._cli import _options
from puzzlebook._cli._progress import Bar
from puzzlebook._formats.jsonl import dumps
from puzzlebook._spec.loading import section_plan


@click.command("generate")
@click.argument("kind")
@click.option("--size", metavar="S", help="8, or WIDTHxHEIGHT, or several with commas.")
@click.option("--level", metavar="L", help="easy, medium, hard, expert, or several with commas.")
@click.option("--count", metavar="N", help="How many puzzles.  [default: 12]")
@_options.seed_option
@_options.jobs_option
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    help="Any key of a section, such as effort=quick or filters.max_solutions=20. Repeatable.",
)
@click.option(
    "--exclude",
    multiple=True,
    metavar="PATH",
    help="A puzzle file, a folder or a glob whose puzzles must not appear. Repeatable.",
)
def command(
    kind: str,
    size: str | None,
    level: str | None,
    count: str | None,
    seed: str | None,
    jobs: int | None,
    settings: tuple[str, ...],
    exclude: tuple[str, ...],
) -> None:
    """Print new puzzles as JSON Lines. KIND is a kind of puzzle, as in a spec."""
    keys = {"kind": kind, "size": size, "level": level, "count": count}
    plan = section_plan(keys, settings, seed, exclude)
    with Bar() as bar:
        puzzles = make_puzzles(plan, bar.run(jobs, cache=False))
    for puzzle in puzzles:
        click.echo(dumps([puzzle]).encode(), nl=False)
