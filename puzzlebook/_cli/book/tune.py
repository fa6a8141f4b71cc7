"""`puzzlebook tune`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli.book.tuning_text import tuning_text
from puzzlebook._open_book import OpenBook
from puzzlebook._tune.tuning import tune


@click.command("tune")
@_options.on_the_open_book
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON document.")
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
def command(book: OpenBook, as_json: bool, output: Path | None) -> str:
    """Show what each filter of SPEC (default: book.yaml) lets through, and draw a contact sheet."""
    tuning = book.write(tune, output)
    if as_json:
        return json.dumps(asdict(tuning), ensure_ascii=False, indent=2)
    return tuning_text(tuning)
