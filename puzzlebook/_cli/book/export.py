"""`puzzlebook export`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened
from puzzlebook._cli.book.preview import Span, read_spans
from puzzlebook._messages import several

_FORMATS = ("svg", "png", "pdf")
_CELL_MM = (3, 100)


def _formats(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...]
) -> list[str]:
    names = [name.strip(" .").lower() for text in texts for name in text.split(",")]
    for name in names:
        if name not in _FORMATS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(_FORMATS)}")
    return list(dict.fromkeys(names))


def _cell(_context: click.Context, _option: click.Parameter, text: str) -> float:
    from pydantic import TypeAdapter, ValidationError

    from puzzlebook._model.values import MM, Length

    try:
        cell: float = TypeAdapter(Length).validate_python(text)
    except ValidationError:
        cell = 0
    if not _CELL_MM[0] <= round(cell / MM, 6) <= _CELL_MM[1]:
        raise click.BadParameter(
            f"{text!r} is not a length from {_CELL_MM[0]} to {_CELL_MM[1]} mm, such as 8mm or 0.4in"
        )
    return cell


@click.command("export")
@_options.spec_argument
@_options.output_option
@click.option(
    "--format",
    "formats",
    multiple=True,
    default=["svg"],
    callback=_formats,
    metavar="LIST",
    help="Any of svg, png and pdf, with commas.  [default: svg]",
)
@click.option(
    "--puzzles",
    "spans",
    callback=read_spans,
    metavar="LIST",
    help="Their numbers, such as 1,5-8 or 20-.  [default: all]",
)
@click.option(
    "--cell",
    default="8mm",
    callback=_cell,
    metavar="LENGTH",
    help="A cell's width.  [default: 8mm]",
)
@click.option(
    "--dpi", type=click.IntRange(20, 2400), default=300, metavar="N", help="Of PNG.  [default: 300]"
)
@click.option("--grey", "--gray", is_flag=True, help="Use black and grey, not the theme's colours.")
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
def command(
    spec: Path,
    output: Path | None,
    formats: list[str],
    spans: list[Span],
    cell: float,
    dpi: int,
    grey: bool,
    seed: str | None,
    jobs: int | None,
    no_cache: bool,
) -> None:
    """Write each puzzle of SPEC (default: book.yaml) and its solution as files of their own."""
    from puzzlebook._build.showing.pictures import Export, write_exports

    with opened(spec, seed, jobs, not no_cache) as book:
        paths = book.write(write_exports, output, Export(formats, spans, cell, dpi, grey))
    click.echo(f"Wrote {several(len(paths), 'file')} to {paths[0].parent}")
