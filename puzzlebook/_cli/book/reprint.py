"""`puzzlebook reprint`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened
from puzzlebook._messages import several


@click.command("reprint")
@_options.spec_argument
@_options.output_option
@click.option("--pupil", "pupils", multiple=True, metavar="NAME", help="Whose sheets. Repeatable.")
@click.option(
    "--section", "titles", multiple=True, metavar="TITLE", help="Such as Monday. Repeatable."
)
def command(
    spec: Path, output: Path | None, pupils: tuple[str, ...], titles: tuple[str, ...]
) -> None:
    """Print sheets of the last build of SPEC (default: book.yaml) again, with their answers."""
    from puzzlebook._build.showing.reprinting import reprint

    with opened(spec, None, None) as book:
        reprints = book.write(reprint, output, pupils, titles)
    for path, sheets in reprints.items():
        click.echo(f"{path}  {several(sheets, 'sheet')}, and then the answers")
