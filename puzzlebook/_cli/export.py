"""`puzzlebook export`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import terminal_run
from puzzlebook._cli.preview import Span, chosen_numbers, read_spans
from puzzlebook._messages import several
from puzzlebook.errors import InputError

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
    from puzzlebook._build.last_build import book_as_built
    from puzzlebook._build.outputs import Outputs
    from puzzlebook._build.printability import fonts_of
    from puzzlebook._layout.palette import Palette, colour_palette
    from puzzlebook._render.singles import SingleBoards
    from puzzlebook._runtime.context import open_context
    from puzzlebook._spec.loading import load_spec

    loaded = load_spec(spec, seed=seed)
    outputs = Outputs(loaded, output)
    fonts = fonts_of(loaded)
    with terminal_run(jobs, not no_cache) as run, open_context(run) as context:
        book = book_as_built(loaded, (), context, outputs)
    numbered = [(puzzle.number or n, puzzle) for n, puzzle in enumerate(book.puzzles, 1)]
    last = max(number for number, _ in numbered)
    wanted = set(chosen_numbers(spans or [(1, None)], last, "puzzle"))
    palette = Palette(book.theme) if grey else colour_palette(book.theme)
    boards = SingleBoards(book, fonts, palette, cell, dpi)
    files: dict[Path, bytes] = {}
    for number, puzzle in numbered:
        if number not in wanted:
            continue
        # Each variant has its own puzzle 1.
        variant = f"set-{puzzle.variant or 1}-" if book.variants > 1 else ""
        name = f"{variant}{number:03}"
        for form, data in boards.files(puzzle, "puzzle", formats).items():
            files[_free(files, outputs.path(f"{name}.{form}"), number)] = data
        for form, data in boards.files(puzzle, "solution", formats).items():
            files[outputs.path(f"{name}-solution.{form}")] = data
    outputs.write(files, book.puzzles, run.notify)
    click.echo(f"Wrote {several(len(files), 'file')} to {outputs.folder}")


def _free(files: dict[Path, bytes], path: Path, number: int) -> Path:
    if path in files:
        raise InputError(f"two puzzles have the number {number}, so they would share {path.name}")
    return path
