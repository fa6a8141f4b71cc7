"""Arguments and options that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path

import click

from puzzlebook._cli._progress import Bar

_PATH = click.Path(path_type=Path, readable=False)

spec_argument = click.argument("spec", type=_PATH, default="book.yaml")
output_option = click.option(
    "-o",
    "--output",
    type=_PATH,
    metavar="DIR",
    help="The output folder.  [default: output, beside the spec]",
)
seed_option = click.option("--seed", metavar="S", help="A number, any text, a date, or `today`.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="The most worker processes.  [default: one for each core]",
)
no_cache_option = click.option(
    "--no-cache", is_flag=True, help="Neither read the cache nor add to it."
)


def on_the_open_book(command: Callable[..., str]) -> Callable[..., None]:
    """Give a command SPEC and -o, and its `book` in place of the options that open that.

    What it returns is printed once the bar has gone.
    """

    @spec_argument
    @output_option
    @wraps(command)
    def opened(
        spec: Path,
        layout: str | None = None,
        seed: str | None = None,
        jobs: int | None = None,
        no_cache: bool = False,
        **own: object,
    ) -> None:
        from puzzlebook._open_book import OpenBook

        with Bar() as bar:
            run, layouts = bar.run(jobs, not no_cache), [layout] if layout else []
            with OpenBook(spec, run, seed=seed, layouts=layouts) as book:
                text = command(book, **own)
        click.echo(text)

    return opened
