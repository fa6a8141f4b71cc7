"""`puzzlebook freeze`."""

from pathlib import Path

import click
from click.core import ParameterSource

from puzzlebook._build.editions import freeze
from puzzlebook._cli import _options
from puzzlebook._runtime.files import output_folder
from puzzlebook.errors import InputError

_SPEC_ENDINGS = (".yaml", ".yml")


@click.command("freeze")
@click.argument("name")
@_options.spec_argument
@_options.output_option
def command(name: str, spec: Path, output: Path | None) -> None:
    """Save the puzzles of SPEC's last build as editions/NAME.jsonl. It never overwrites."""
    built = output_folder(spec, output) / f"{spec.stem}.jsonl"
    is_named = click.get_current_context().get_parameter_source("spec") != ParameterSource.DEFAULT
    if not is_named:
        _check_is_meant(name, spec, built)
    frozen = freeze(name, built, spec.parent)
    inside = frozen.relative_to(spec.parent).as_posix()
    click.echo(f"Saved {built} as {frozen}.", err=True)
    if spec.is_file() and spec.stat().st_mtime > built.stat().st_mtime:
        click.echo(f"{spec} has been saved since that build.", err=True)
    click.echo(f"To keep these puzzles out of a new volume, add `exclude: {inside}`.", err=True)
    # Revised under another volume's spec, it would not avoid what its own excludes.
    revise = f"puzzlebook revise {frozen.stem} NEW" + f" {spec}" * is_named
    click.echo(f"To change single puzzles, see `{revise}`.", err=True)
    click.echo("To print them again, add this line to the spec:", err=True)
    click.echo(f"edition: {inside}")


def _check_is_meant(name: str, default: Path, built: Path) -> None:
    """Freezing the wrong volume would leave the right one unsaved, and nobody would notice."""
    if name.lower().endswith(_SPEC_ENDINGS):
        raise InputError(f"the edition's name comes first, as in `puzzlebook freeze proof {name}`")
    specs = (path for path in default.parent.iterdir() if path.suffix.lower() in _SPEC_ENDINGS)
    builds = {spec: built.with_stem(spec.stem) for spec in (default, *specs)}
    times = {spec: path.stat().st_mtime_ns for spec, path in builds.items() if path.is_file()}
    if (last := max(times, key=times.__getitem__, default=default)) != default:
        raise InputError(
            f"the last build was of {last}, not of {default}; "
            f"name the spec to freeze, as in `puzzlebook freeze {name} {last}`"
        )
