"""`puzzlebook listing`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened


@click.command("listing")
@_options.spec_argument
@_options.output_option
@click.option("--layout", "name", metavar="NAME", help="[default: the spec's first for a printer]")
@_options.jobs_option
def command(spec: Path, output: Path | None, name: str | None, jobs: int | None) -> None:
    """Write the front cover, a sample and the facts of SPEC (default: book.yaml) for a shop."""
    from puzzlebook._build.showing.listing import write_listing

    with opened(spec, None, jobs, layouts=[name] if name else ()) as book:
        paths = book.write(write_listing, output)
    click.echo("\n".join(map(str, paths)))
