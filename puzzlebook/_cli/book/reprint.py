"""`puzzlebook reprint`."""

from pathlib import Path

import click

from puzzlebook._build.showing.reprinting import reprint
from puzzlebook._cli import _options
from puzzlebook._messages import several
from puzzlebook._open_book import OpenBook


@click.command("reprint")
@_options.on_the_open_book
@click.option("--pupil", "pupils", multiple=True, metavar="NAME", help="Whose sheets. Repeatable.")
@click.option(
    "--section", "titles", multiple=True, metavar="TITLE", help="Such as Monday. Repeatable."
)
def command(
    book: OpenBook, output: Path | None, pupils: tuple[str, ...], titles: tuple[str, ...]
) -> str:
    """Print sheets of the last build of SPEC (default: book.yaml) again, with their answers."""
    reprints = book.write(reprint, output, pupils, titles)
    lines = (f"{path}  {several(n, 'sheet')}, and then the answers" for path, n in reprints.items())
    return "\n".join(lines)
