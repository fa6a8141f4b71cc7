"""`puzzlebook layouts`."""

from pathlib import Path

import click

from puzzlebook._model.values import INCH, MM
from puzzlebook._spec.layout_files import available_layouts, load_layout
from puzzlebook.errors import InputError, Problem


@click.command("layouts")
@click.argument("layout_name", metavar="[NAME]", required=False)
def command(layout_name: str | None) -> None:
    """List the layouts with their page sizes, yours in ./layouts/ included.

    With a NAME, say how to get its PDF onto the tablet, or to the printer.
    """
    if layout_name:
        layout = load_layout(layout_name, Path())
        steps = (f"{n}. {step}" for n, step in enumerate(layout.delivery, 1))
        click.echo("\n".join([layout.description or layout.name, *steps]))
        return
    rows = [("Layout", "Page (mm)", "Page (in)", "For")]
    problems: list[Problem] = []
    for name in available_layouts(Path()):
        try:
            layout = load_layout(name, Path())
        except InputError as error:
            problems += error.problems
            continue
        millimetres = "×".join(f"{round(side / MM, 1):g}" for side in layout.trim)
        inches = "×".join(f"{round(side / INCH, 2):g}" for side in layout.trim)
        rows.append((name, millimetres, inches, layout.description))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    if problems:
        raise InputError(*dict.fromkeys(problems))
