"""`puzzlebook freeze`."""

from pathlib import Path

import click

from puzzlebook._cli import _options


@click.command("freeze")
@click.argument("name")
@_options.spec_argument
@_options.output_option
def command(name: str, spec: Path, output: Path | None) -> None:
    """Save the puzzles of SPEC's last build as editions/NAME.jsonl. It never overwrites."""
    from puzzlebook._build.editions import freeze
    from puzzlebook._runtime.files import output_folder

    built = output_folder(spec, output) / f"{spec.stem}.jsonl"
    frozen = freeze(name, built, spec.parent)
    inside = frozen.relative_to(spec.parent).as_posix()
    click.echo(f"Saved {built} as {frozen}.", err=True)
    if spec.is_file() and spec.stat().st_mtime > built.stat().st_mtime:
        click.echo(f"{spec} has been saved since that build.", err=True)
    click.echo(f"To keep these puzzles out of a new volume, add `exclude: {inside}`.", err=True)
    click.echo(f"To change single puzzles, see `puzzlebook revise {frozen.stem} NEW`.", err=True)
    click.echo("To print them again, put this line in place of `sections`:", err=True)
    click.echo(f"edition: {inside}")
