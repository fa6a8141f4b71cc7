"""`puzzlebook listing`."""

from pathlib import Path

import click

from puzzlebook._build.showing.listing import write_listing
from puzzlebook._cli import _options
from puzzlebook._open_book import OpenBook


@click.command("listing")
@_options.on_the_open_book
@click.option("--layout", metavar="NAME", help="[default: the spec's first for a printer]")
@_options.jobs_option
def command(book: OpenBook, output: Path | None) -> str:
    """Write the front cover, a sample and the facts of SPEC (default: book.yaml) for a shop."""
    paths = book.write(write_listing, output)
    return "\n".join(map(str, paths))
