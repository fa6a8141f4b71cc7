"""`puzzlebook preview`."""

from pathlib import Path

import click

from puzzlebook._build.showing.pictures import Span, spans_in, write_previews
from puzzlebook._cli import _options
from puzzlebook._open_book import OpenBook
from puzzlebook.errors import InputError


def read_spans(_context: object, _option: object, text: str | None) -> list[Span]:
    try:
        return [] if text is None else spans_in(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


@click.command("preview")
@_options.on_the_open_book
@click.option("--layout", metavar="NAME", help="[default: the spec's first]")
@click.option(
    "--pages",
    "spans",
    callback=read_spans,
    metavar="LIST",
    help="Such as 1,5-8 or 20-.  [default: the first 8; on a sheet, all]",
)
@click.option("--sheet", is_flag=True, help="Put the pages side by side on a contact sheet.")
@click.option("--dpi", type=click.IntRange(20, 600), default=110, metavar="N", help="Of each page.")
@_options.seed_option
@_options.jobs_option
def command(book: OpenBook, output: Path | None, spans: list[Span], sheet: bool, dpi: int) -> str:
    """Draw pages of SPEC (default: book.yaml) as PNG.

    Without --pages, a paperback's cover and any separate solutions are drawn too.
    """
    paths = book.write(write_previews, output, spans, None if sheet else dpi)
    return "\n".join(map(str, paths))
