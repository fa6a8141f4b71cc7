"""`puzzlebook init`."""

import os
import re
import shlex
from pathlib import Path
from secrets import randbelow

import click

from puzzlebook.errors import InputError

_FOLDER = Path(__file__).parent / "presets"
_PRESETS = ("book", "tablet", "classroom", "paperback")
_USUAL_SPEC = Path("book.yaml")
_SEED = re.compile(r"(?m)^seed: 1 {0,5}")
_PUPILS = re.compile(r"(?m)^pupils: (\S+)")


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
    book       every kind, for a home printer (the default)
    tablet     a linked PDF for an e-ink tablet
    classroom  a week of worksheets, different for each pupil, and a class list
    paperback  an interior and a cover for print on demand
    """
    from puzzlebook._runtime.files import write_new

    if os.path.lexists(path):
        raise InputError(f"{path} already exists, and is left as it is; name another file with -o")
    text = (_FOLDER / f"{preset}.yaml").read_text("utf-8")
    # With one seed for all, unrelated books would share puzzles.
    write_new(path, _SEED.sub(f"seed: {100_000 + randbelow(900_000)}", text).encode())
    for name in _PUPILS.findall(text):
        if os.path.lexists(beside := path.with_name(name)):
            click.echo(f"{beside} already exists, and is used as it is.")
        else:
            write_new(beside, (_FOLDER / name).read_bytes())
            click.echo(f"Wrote {beside}. Replace its names with those of your class.")
    argument = "" if path == _USUAL_SPEC else f" {shlex.quote(str(path))}"
    click.echo(f"Wrote {path}. To make its PDFs: puzzlebook build{argument}")
