"""`puzzlebook revise`."""

import re
from pathlib import Path
from typing import Any

import click

from puzzlebook._build.revising import Changes, revise
from puzzlebook._cli import _options
from puzzlebook._cli._progress import Bar
from puzzlebook._runtime.context import open_context
from puzzlebook._spec.loading import plan_for_revising


def _moves(_context: object, _option: object, values: tuple[str, ...]) -> list[tuple[int, int]]:
    moves = []
    for value in values:
        if not (found := re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", value.strip())):
            raise click.BadParameter(f"{value!r} should be two numbers, such as 17:3")
        moves.append((int(found[1]), int(found[2])))
    return moves


@click.command("revise")
@click.argument("old")
@click.argument("new")
@_options.spec_argument
@click.option(
    "--replace",
    "replaced",
    type=int,
    multiple=True,
    metavar="N",
    help="Put a fresh puzzle of the same kind, board and level at N. Repeatable.",
)
@click.option(
    "--move",
    "moved",
    multiple=True,
    callback=_moves,
    metavar="N:M",
    help="Make puzzle N number M of the new edition. Repeatable.",
)
@click.option(
    "--drop", "dropped", type=int, multiple=True, metavar="N", help="Leave out N. Repeatable."
)
@_options.jobs_option
def command(old: str, new: str, spec: Path, jobs: int | None, **changes: Any) -> None:
    """Write editions/NEW.jsonl from editions/OLD.jsonl. N is a number as printed in OLD."""
    plan = plan_for_revising(spec)
    with Bar() as bar, open_context(bar.run(jobs)) as context:
        path, lines = revise(plan, old, new, Changes(**changes), context)
    click.echo("\n".join(lines))
    click.echo(f"Saved {path}. To print it, put this line in the spec:", err=True)
    click.echo(f"edition: {path.relative_to(spec.parent).as_posix()}")
