"""`puzzlebook preview`."""

import re
from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened

_SPAN = re.compile(r"(\d{1,6})(?:\s*([-–])\s*(\d{1,6})?)?")

Span = tuple[int, int | None]


def read_spans(_context: click.Context, _option: click.Parameter, text: str | None) -> list[Span]:
    spans: list[Span] = []
    for part in [] if text is None else text.split(","):
        found = _SPAN.fullmatch(part.strip())
        if not found or not 1 <= int(found[1]) <= int(found[3] or found[1]):
            raise click.BadParameter(f"{part.strip()!r} is not a number or a range, as in 1,5-8")
        is_open = found[2] and not found[3]
        spans.append((int(found[1]), None if is_open else int(found[3] or found[1])))
    return spans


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
    from puzzlebook._build.pictures import write_previews

    with opened(spec, seed, jobs, layouts=[name] if name else ()) as book:
        paths = book.write(write_previews, output, spans, None if sheet else dpi)
    click.echo("\n".join(map(str, paths)))
