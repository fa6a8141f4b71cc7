"""`puzzlebook export`."""

from pathlib import Path
from typing import Any

import click
from pydantic import TypeAdapter, ValidationError

from puzzlebook._build.showing.pictures import Export, write_exports
from puzzlebook._cli import _options
from puzzlebook._cli.book.preview import read_spans
from puzzlebook._messages import several
from puzzlebook._model.values import MM, Length
from puzzlebook._open_book import OpenBook

_FORMATS = ("svg", "png", "pdf")
_CELL_MM = (3, 100)


def _formats(_context: object, _option: object, texts: tuple[str, ...]) -> list[str]:
    names = [name.strip(" .").lower() for text in texts for name in text.split(",")]
    for name in names:
        if name not in _FORMATS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(_FORMATS)}")
    return list(dict.fromkeys(names))


def _cell(_context: object, _option: object, text: str) -> float:
    try:
        cell: float = TypeAdapter(Length).validate_python(text)
    except ValidationError:
        cell = 0
    if not _CELL_MM[0] <= round(cell / MM, 6) <= _CELL_MM[1]:
        span = f"from {_CELL_MM[0]} to {_CELL_MM[1]} mm"
        raise click.BadParameter(f"{text!r} is not a length {span}, such as 8mm or 0.4in")
    return cell


@click.command("export")
@_options.on_the_open_book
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
    help="A cell's width, from 3 to 100 mm.  [default: 8mm]",
)
@click.option(
    "--dpi", type=click.IntRange(20, 2400), default=300, metavar="N", help="Of PNG.  [default: 300]"
)
@click.option("--grey", "--gray", is_flag=True, help="Use black and grey, not the theme's colours.")
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
def command(book: OpenBook, output: Path | None, **options: Any) -> str:
    """Write each puzzle of SPEC (default: book.yaml) and its solution as files of their own."""
    paths = book.write(write_exports, output, Export(**options))
    return f"Wrote {several(len(paths), 'file')} to {paths[0].parent}"
