"""`puzzlebook init`."""

import os
import shlex
from pathlib import Path

import click

from puzzlebook._presets import presets, start
from puzzlebook.errors import InputError

_PRESETS = presets()
_USUAL_SPEC = Path("book.yaml")
_LIST = "\n".join(f"{name:10} {preset.summary}" for name, preset in _PRESETS.items())


@click.command("init", epilog=f"\b\n{_LIST}")
@click.argument("preset", type=click.Choice(_PRESETS, case_sensitive=False), default="book")
@click.option(
    "-o",
    "--output",
    "path",
    type=click.Path(path_type=Path),
    default=_USUAL_SPEC,
    show_default=True,
    metavar="FILE",
    help="The spec to write.",
)
def command(preset: str, path: Path) -> None:
    """Start a short, commented spec that builds at once. No file is ever overwritten.

    Unless another is named, the preset is `book`.
    """
    if os.path.lexists(path):
        raise InputError(f"{path} already exists, and is left as it is; name another file with -o")
    for beside, is_new in start(_PRESETS[preset], path).items():
        if is_new:
            click.echo(f"Wrote {beside}. Replace its names with those of your class.")
        else:
            click.echo(f"{beside} already exists, and is used as it is.")
    argument = "" if path == _USUAL_SPEC else f" {shlex.quote(str(path))}"
    click.echo(f"Wrote {path}. To make its PDFs: puzzlebook build{argument}")
