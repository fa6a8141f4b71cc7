"""`puzzlebook preview`."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import terminal_run
from puzzlebook.errors import InputError

_SPAN = re.compile(r"(\d{1,6})(?:\s*([-–])\s*(\d{1,6})?)?")
_USUAL_PAGES = 8
_PAGES_ON_A_SHEET = 96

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
    help=f"Such as 1,5-8 or 20-.  [default: the first {_USUAL_PAGES}; on a sheet, all]",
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
    from puzzlebook._build.last_build import book_as_built
    from puzzlebook._build.outputs import Outputs
    from puzzlebook._build.printing import render_layout
    from puzzlebook._runtime.context import open_context
    from puzzlebook._spec.loading import load_spec

    loaded = load_spec(spec, seed=seed, layouts=[name] if name else ())
    # A proof shows ids, which `skip` takes.
    layout = loaded.layouts[0].model_copy(update={"ids": True})
    outputs = Outputs(loaded, output)
    with terminal_run(jobs) as run:
        with open_context(run) as context:
            book = book_as_built(loaded, [layout], context, outputs, is_draft=True)
        pdfs = render_layout(loaded, book, layout)
    pictures = {}
    for suffix in [""] if spans else pdfs:
        pdf = pdfs[suffix]
        usual = range(1, (pdf.pages if sheet else min(pdf.pages, _USUAL_PAGES)) + 1)
        pages = chosen_numbers(spans, pdf.pages, "page") or usual
        drawn = _sheets(pdf.data, pages) if sheet else _singles(pdf.data, pages, dpi)
        for ending, png in drawn.items():
            pictures[outputs.path(f"{layout.name}{suffix}-{ending}.png")] = png
    outputs.write(pictures, book.puzzles, run.notify)
    click.echo("\n".join(map(str, pictures)))


def chosen_numbers(spans: list[Span], count: int, thing: str) -> list[int]:
    if (last := max((end or start for start, end in spans), default=0)) > count:
        raise InputError(f"--{thing}s: there is no {thing} {last}; the book has {count}")
    return sorted({page for start, end in spans for page in range(start, (end or count) + 1)})


def _singles(pdf: bytes, pages: Sequence[int], dpi: int) -> dict[str, bytes]:
    from puzzlebook._render.raster import page_png

    return {f"page-{page:03}": page_png(pdf, page, dpi) for page in pages}


def _sheets(pdf: bytes, pages: Sequence[int]) -> dict[str, bytes]:
    from puzzlebook._render.raster import sheet_png

    starts = range(0, len(pages), _PAGES_ON_A_SHEET)
    return {
        f"sheet-{n}" if n > 1 else "sheet": sheet_png(pdf, pages[at : at + _PAGES_ON_A_SHEET])
        for n, at in enumerate(starts, 1)
    }
