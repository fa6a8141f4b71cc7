"""`puzzlebook web`."""

from pathlib import Path

import click

from puzzlebook._build.showing.web_page import write_web_page
from puzzlebook._cli import _options
from puzzlebook._messages import several
from puzzlebook._open_book import OpenBook


@click.command("web")
@_options.on_the_open_book
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
def command(book: OpenBook, output: Path | None) -> str:
    """Make SPEC (default: book.yaml) playable in a browser, as one index.html."""
    path, shown = book.write(write_web_page, output)
    size = path.stat().st_size / 1000
    return f"{path}  {several(len(shown.puzzles), 'puzzle')}, {size:,.0f} KB"
