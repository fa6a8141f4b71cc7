"""`puzzlebook web`."""

from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import terminal_run
from puzzlebook._messages import several
from puzzlebook.errors import InputError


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
    from puzzlebook._build.book import load_book
    from puzzlebook._render.fonts import load_fonts
    from puzzlebook._runtime.files import check_writable, output_folder, write_files
    from puzzlebook._spec.loading import load_spec
    from puzzlebook._web.data import daily_fault
    from puzzlebook._web.page import render_page

    loaded = load_spec(spec, seed=seed)
    path = output_folder(spec, output) / "index.html"
    check_writable(path.parent)
    fonts = load_fonts(loaded.font, loaded.folder)
    with terminal_run(jobs, not no_cache) as run:
        book = load_book(loaded, run=run)
    if fault := daily_fault(book):
        raise InputError(loaded.problem("daily", fault))
    page = render_page(book, [faces[0].path for faces in fonts.faces.values()]).encode()
    write_files({path: page})
    click.echo(f"{path}  {several(len(book.puzzles), 'puzzle')}, {len(page) / 1000:,.0f} KB")
