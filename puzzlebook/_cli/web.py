"""`puzzlebook web`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import terminal_run
from puzzlebook._messages import several
from puzzlebook.errors import InputError

if TYPE_CHECKING:
    from puzzlebook._book import Book
    from puzzlebook._runtime.context import BuildContext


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
    from puzzlebook._build.last_build import book_as_built
    from puzzlebook._build.outputs import Outputs
    from puzzlebook._build.printability import fonts_of
    from puzzlebook._render.faces import load_face
    from puzzlebook._runtime.context import open_context
    from puzzlebook._spec.loading import load_spec
    from puzzlebook._web.data import daily_fault
    from puzzlebook._web.page import render_page

    loaded = load_spec(spec, seed=seed)
    outputs = Outputs(loaded, output)
    path = outputs.folder / "index.html"
    outputs.check([path])
    fonts = fonts_of(loaded).faces
    files = {w: [(f.path, load_face(f).index, f.weight) for f in some] for w, some in fonts.items()}
    with terminal_run(jobs, not no_cache) as run, open_context(run) as context:
        # The page explains every step, and has no use for the few hints that are printed.
        book = book_as_built(loaded.model_copy(update={"hints": False}), (), context, outputs)
        if fault := daily_fault(book):
            raise InputError(loaded.problem("daily", fault))
        solves = _solves(book, context, loaded.seed) if loaded.hints else ""
    page = render_page(book, files, solves).encode()
    outputs.write({path: page}, book.puzzles, run.notify)
    click.echo(f"{path}  {several(len(book.puzzles), 'puzzle')}, {len(page) / 1000:,.0f} KB")


def _solves(book: "Book", context: "BuildContext", group: str) -> str:
    """Each puzzle's solve by its id, as JSON."""
    from dataclasses import replace

    from puzzlebook._formats.jsonl import to_record
    from puzzlebook._kinds.registry import shipped_phrases

    reworded = dict(sorted(book.phrases.items() - shipped_phrases(book.language).items()))
    puzzles = {p.id: replace(p.bare, labels=p.labels) for p in book.puzzles if p.solution}
    tasks = [json.dumps([to_record(p), book.language, reworded]) for p in puzzles.values()]
    solves = context.remembered("Explaining", _solve, tasks, group)
    return (
        "{" + ",".join(f'"{key}":{text}' for key, text in zip(puzzles, solves, strict=True)) + "}"
    )


def _solve(task: str) -> str:
    from puzzlebook._formats.jsonl import from_record
    from puzzlebook._kinds.registry import shipped_phrases
    from puzzlebook._web.data import solve_data

    record, language, reworded = json.loads(task)
    steps = solve_data(from_record(record), {**shipped_phrases(language), **reworded}, language)
    return json.dumps(steps, ensure_ascii=False, separators=(",", ":"))
