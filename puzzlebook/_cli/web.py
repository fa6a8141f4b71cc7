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
    from puzzlebook._build.book import make_book
    from puzzlebook._build.printability import fonts_of
    from puzzlebook._render.faces import load_face
    from puzzlebook._runtime.context import open_context
    from puzzlebook._runtime.files import check_writable, output_folder, write_files
    from puzzlebook._spec.loading import load_spec
    from puzzlebook._web.data import daily_fault
    from puzzlebook._web.page import render_page

    loaded = load_spec(spec, seed=seed)
    path = output_folder(spec, output) / "index.html"
    check_writable(path.parent)
    fonts = fonts_of(loaded).faces
    files = {weight: [(f.path, load_face(f).index) for f in some] for weight, some in fonts.items()}
    with terminal_run(jobs, not no_cache) as run, open_context(run) as context:
        # The page explains every step, and has no use for the few hints that are printed.
        book = make_book(loaded.model_copy(update={"hints": False}), (), context)
        if fault := daily_fault(book):
            raise InputError(loaded.problem("daily", fault))
        solves = ""
    page = render_page(book, files, solves).encode()
    write_files({path: page})
    click.echo(f"{path}  {several(len(book.puzzles), 'puzzle')}, {len(page) / 1000:,.0f} KB")
