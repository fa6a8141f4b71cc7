"""`puzzlebook init`."""

import os
import shlex
from pathlib import Path

import click

from puzzlebook.errors import InputError

_FOLDER = Path(__file__).parent / "presets"
_PRESETS = ("book", "tablet", "classroom", "paperback")
_USUAL_SPEC = Path("book.yaml")


@click.command("init")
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

    \b
    book       all five kinds, for a home printer (the default)
    tablet     a linked PDF for an e-ink tablet
    classroom  a week of worksheets, different for each pupil
    paperback  an interior and a cover for print on demand
    """
    from puzzlebook._runtime.files import write_new

    if os.path.lexists(path):
        raise InputError(f"{path} already exists, and is left as it is; name another file with -o")
    write_new(path, (_FOLDER / f"{preset}.yaml").read_bytes())
    argument = "" if path == _USUAL_SPEC else f" {shlex.quote(str(path))}"
    click.echo(f"Wrote {path}. To make its PDFs: puzzlebook build{argument}")
