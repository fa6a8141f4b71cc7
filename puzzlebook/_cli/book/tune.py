"""`puzzlebook tune`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._cli._progress import opened


@click.command("tune")
@_options.spec_argument
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one JSON document.")
@_options.output_option
@_options.seed_option
@_options.jobs_option
@_options.no_cache_option
def command(
    spec: Path,
    as_json: bool,
    output: Path | None,
    seed: str | None,
    jobs: int | None,
    no_cache: bool,
) -> None:
    """Show what each filter of SPEC (default: book.yaml) lets through, and draw a contact sheet."""
    from puzzlebook._tune.tuning import tune

    with opened(spec, seed, jobs, not no_cache) as book:
        tuning = book.write(tune, output)
    if as_json:
        click.echo(json.dumps(asdict(tuning), ensure_ascii=False, indent=2))
    else:
        from puzzlebook._cli.book.tuning_text import tuning_text

        click.echo(tuning_text(tuning))
