"""An ISBN names one volume in one binding, and a copied spec brings its ISBN along."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from puzzlebook._build.editions import stated_origin
from puzzlebook._build.series import Series
from puzzlebook._model.isbn import ean13
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError


def check_isbn(plan: Plan, series: Series | None) -> None:
    if not plan.book.isbn:
        return
    for isbn, volume, path in (*(series.other_isbns if series else ()), *_of_excluded(plan)):
        if ean13(str(isbn)) == ean13(plan.book.isbn):
            cause = f"isbn: volume {volume} has this ISBN, and each volume needs its own"
            advice = f"change it or leave it empty (if that volume was only a draft, delete {path})"
            raise InputError(plan.problem("isbn", f"{cause}; {advice}"))
    if len({layout.printer.binding for layout in plan.layouts if layout.printer}) > 1:
        cause = "isbn: a hardcover needs another ISBN than the paperback, but both have this one"
        advice = "print one from a second spec, with an `edition`"
        raise InputError(plan.problem("isbn", f"{cause}; {advice}"))


def _of_excluded(plan: Plan) -> Iterator[tuple[str, int, Path]]:
    """Those of the other volumes among the frozen editions that the book avoids."""
    for path in (path for each in plan.exclude for path in each.files):
        # A file that cannot be read is reported with the puzzles.
        with suppress(OSError):
            match stated_origin(path):
                case {"isbn": str(isbn), "volume": int(volume)}:
                    if volume != (plan.book.volume or 1):
                        yield isbn, volume, path
