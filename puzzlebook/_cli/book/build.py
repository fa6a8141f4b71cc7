"""`puzzlebook build`."""

from collections import Counter
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import Bar
from puzzlebook._messages import several
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook.errors import PuzzlebookError

if TYPE_CHECKING:
    from puzzlebook._build.building import Built


@click.command("build")
@_options.spec_argument
@_options.output_option
@click.option(
    "--layout", "layouts", multiple=True, metavar="NAME", help="Build this layout only. Repeatable."
)
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
@click.option("--watch", is_flag=True, help="Build again whenever the spec or its files are saved.")
def command(
    spec: Path,
    output: Path | None,
    layouts: tuple[str, ...],
    seed: str | None,
    jobs: int | None,
    no_cache: bool,
    watch: bool,
) -> None:
    """Make the puzzles and the PDFs of SPEC (default: book.yaml)."""
    from puzzlebook._open_book import OpenBook

    def build() -> None:
        start = monotonic()
        if summary := book.plan.pupils.summary:
            click.echo(summary)
        with bar:
            built = book.build(output)
        click.echo(_summary(built, monotonic() - start))

    def ended(failure: PuzzlebookError | None) -> None:
        if failure:
            click.echo(str(failure), err=True)
        click.echo(f"Watching {spec} for changes. Ctrl-C ends.", err=True)

    bar = Bar()
    with OpenBook(spec, bar.run(jobs, not no_cache), seed=seed, layouts=layouts) as book:
        if watch:
            book.watch(build, ended)
        else:
            build()


def _summary(built: "Built", seconds: float) -> str:
    puzzles = several(len(built.puzzles), "puzzle")
    files = {str(built.puzzle_file): puzzles}
    files |= {str(path): several(pages, "page") for path, pages in built.pdfs.items()}
    width = max(map(len, files))
    counts = Counter(puzzle.level for puzzle in built.puzzles)
    levels = ", ".join(f"{counts[level]:,} {level}" for level in LEVELS if counts[level])
    lines = [f"{name:<{width}}  {size}" for name, size in files.items()]
    return "\n".join([*lines, f"Built {puzzles} ({levels}) in {seconds:.1f} s."])
