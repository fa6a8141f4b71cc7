"""Arguments and options that several commands share."""

from pathlib import Path

import click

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
