"""`puzzlebook check`."""

from pathlib import Path

import click

from puzzlebook._messages import several
from puzzlebook._preflight import Fault, FileRole, check_pdf, page_count, report
from puzzlebook._spec.layout_files import load_layout
from puzzlebook._spec.loading import read_plan


@click.command("check")
@click.argument("pdf", type=click.Path(path_type=Path))
@click.option("--layout", "name", required=True, metavar="NAME", help="Whose rules to test.")
@click.option(
    "--spec",
    type=click.Path(path_type=Path),
    metavar="SPEC",
    help="Take the layout as this spec changes it.",
)
@click.option(
    "--pages",
    type=click.IntRange(1, 100_000),
    metavar="N",
    help="For a cover, the book's page count.  [default: that of the interior beside it]",
)
def command(pdf: Path, name: str, spec: Path | None, pages: int | None) -> None:
    """Test an interior or a cover against a layout's printing rules.

    Each fault is listed with its pages, and the exit status is then 1.
    """
    layout = read_plan(spec, layouts=[name]).layouts[0] if spec else load_layout(name, Path())
    if pages is None and pdf.stem.endswith("-cover"):
        interior = pdf.with_name(pdf.stem.removesuffix("-cover") + pdf.suffix)
        pages = page_count(interior) if interior.is_file() else None
    role: FileRole | None = "solutions" if pdf.stem.endswith(f"{layout.name}-solutions") else None
    notices: list[Fault] = []
    lines = report(check_pdf(pdf, layout, role=role, interior_pages=pages, notify=notices.append))
    for line in report(notices):
        click.echo(f"{pdf}: {line}", err=True)
    for line in lines:
        click.echo(f"{pdf}: {line}")
    if lines:
        faults = several(len(lines), "fault")
        click.echo(f"{pdf} fails the check for {layout.name}, with {faults}.", err=True)
        click.get_current_context().exit(1)
    click.echo(f"{pdf} passes the check for {layout.name}.")
