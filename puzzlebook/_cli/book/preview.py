"""`puzzlebook preview`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened
from puzzlebook.errors import InputError

Span = tuple[int, int | None]


def read_spans(_context: click.Context, _option: click.Parameter, text: str | None) -> list[Span]:
    from puzzlebook._build.showing.pictures import spans_in

    try:
        return [] if text is None else spans_in(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from None


@click.command("preview")
@_options.spec_argument
@_options.output_option
@click.option("--layout", "name", metavar="NAME", help="[default: the spec's first]")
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
def command(
    spec: Path,
    output: Path | None,
    name: str | None,
    spans: list[Span],
    sheet: bool,
    dpi: int,
    seed: str | None,
    jobs: int | None,
) -> None:
    """Draw pages of SPEC (default: book.yaml) as PNG.

    Without --pages, a paperback's cover and any separate solutions are drawn too.
    """
    from puzzlebook._build.showing.pictures import write_previews

    with opened(spec, seed, jobs, layouts=[name] if name else ()) as book:
        paths = book.write(write_previews, output, spans, None if sheet else dpi)
    click.echo("\n".join(map(str, paths)))
