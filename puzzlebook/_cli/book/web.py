"""`puzzlebook web`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened
from puzzlebook._messages import several


@click.command("web")
@_options.spec_argument
@_options.output_option
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
def command(
    spec: Path, output: Path | None, seed: str | None, jobs: int | None, no_cache: bool
) -> None:
    """Make SPEC (default: book.yaml) playable in a browser, as one index.html."""
    from puzzlebook._build.showing.web_page import write_web_page

    with opened(spec, seed, jobs, not no_cache) as book:
        path, shown = book.write(write_web_page, output)
    size = path.stat().st_size / 1000
    click.echo(f"{path}  {several(len(shown.puzzles), 'puzzle')}, {size:,.0f} KB")
