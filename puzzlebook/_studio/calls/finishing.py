"""The Finishing view: the jobs that write files, and their downloads."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from puzzlebook._build.editions import edition_path, freeze, read_edition
from puzzlebook._build.revising import Changes
from puzzlebook._build.showing.listing import write_listing
from puzzlebook._build.showing.pictures import Export, spans_in, write_exports, write_previews
from puzzlebook._build.showing.reprinting import reprint
from puzzlebook._build.showing.web_page import write_web_page
from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.values import MM
from puzzlebook._open_book import OpenBook
from puzzlebook._runtime.files import output_folder
from puzzlebook._studio.calls import Content, action, query
from puzzlebook._studio.describing import problem_state
from puzzlebook._studio.session import Session
from puzzlebook._studio.views import editions, finishing, solving
from puzzlebook._studio.worker import Rank
from puzzlebook.errors import InputError

_Result = TypeVar("_Result")
_LANE = "finishing"


@action
def finishing_build(session: Session) -> object:
    """Every tab is told of the files, in the state's `built`."""

    def build(book: OpenBook) -> None:
        built = book.build()
        told = {
            "layouts": finishing.layouts(book.plan, built),
            "puzzle_file": finishing.described(built.puzzle_file),
            "folder": str(built.puzzle_file.parent.absolute()),
            "notices": [problem_state(each, session.path) for each in book.notices],
        }
        session.publish_build(told, [built.puzzle_file, *built.pdfs])

    _write(session, build)
    return session.state


@action
def finishing_stop(session: Session) -> None:
    session.worker.cancel(_LANE)


@action
def finishing_web(session: Session) -> object:
    return _write(session, lambda book: book.write(write_web_page, None))[0].name


@action
def finishing_export(
    session: Session, form: str, puzzles: str, cell: float, dpi: int, grey: bool
) -> object:
    if form not in ("svg", "png", "pdf") or not (3 <= cell <= 100 and 20 <= dpi <= 2400):
        raise InputError("A cell is from 3 to 100 mm wide, and a picture has 20 to 2,400 dpi.")
    export = Export([form], spans_in(puzzles.strip() or "1-"), cell * MM, dpi, grey)
    return _packed(session, "puzzles.zip", lambda book: book.write(write_exports, None, export))


@action
def finishing_pictures(session: Session, layout: str, pages: str) -> object:
    def draw(book: OpenBook) -> list[Path]:
        spans, chosen = spans_in(pages.strip() or "1-"), (_layout(book, layout),)
        return book.write(
            lambda plan, to, by: write_previews(replace(plan, layouts=chosen), to, by, spans, 150),
            None,
        )

    return _packed(session, "pages.zip", draw)


@action
def finishing_reprint(session: Session, layout: str, pupil: str, title: str) -> object:
    chosen = [[name] if name else [] for name in (pupil, title)]
    paths = _write(session, lambda book: book.write(reprint, None, chosen[0], chosen[1]))
    return max(paths, key=lambda path: path.stem.endswith(f"-{layout}-reprint")).name


@action
def finishing_listing(session: Session) -> object:
    return _packed(session, "listing.zip", lambda book: book.write(write_listing, None))


@action
def finishing_check(session: Session, layout: str, names: list[str], pages: int | None) -> object:
    paths = list(map(session.folder.inside, names))
    return _write(
        session, lambda book: [finishing.checked(p, _layout(book, layout), pages) for p in paths]
    )


@query
def finishing_file(session: Session, name: str) -> Path | Content:
    """One of the output folder's, or a set of them as one archive."""
    if name in session.archives:
        data = finishing.zipped([_output(session, p.name) for p in session.archives[name]])
        return Content(data, "application/zip", {"Content-Disposition": "attachment"})
    return _output(session, name)


@query
def edition_list(session: Session) -> object:
    return session.work(lambda book: editions.editions(book.plan))


@query
def edition_boards(session: Session, name: str, start: int) -> object:
    path = _edition(session, name)
    return session.work(
        lambda book: editions.boards(book.plan, read_edition(path, book.plan.folder), start)
    )


@action
def edition_freeze(session: Session, name: str) -> object:
    built, path = _output(session, f"{session.path.stem}.jsonl"), _edition(session, name)
    return freeze(path.name, built, session.folder.path).relative_to(session.folder.path).as_posix()


@action
def edition_revise(
    session: Session,
    old: str,
    new: str,
    replaced: list[int],
    moved: list[tuple[int, int]],
    dropped: list[int],
) -> object:
    names = _edition(session, old).name, _edition(session, new).name
    changes = Changes(replaced, moved, dropped)
    return _write(session, lambda book: book.write(editions.revised, None, *names, changes))


@query
def finishing_kinds(_: Session) -> object:
    return [(kind, kind.capitalize()) for kind in KINDS]


@action
def finishing_solve(session: Session, text: str, kind: str) -> object:
    return _write(session, lambda book: book.write(solving.solutions, None, text, kind))


@action
def finishing_complete(session: Session, place: list[str | int]) -> object:
    name, text, words = _write(session, lambda book: book.write(solving.completions, None, place))
    name = session.folder.add(name, text.encode())
    return {"name": name, "words": f"{words} Saved as {name}."}


def _write(session: Session, job: Callable[[OpenBook], _Result]) -> _Result:
    if not session.writing.acquire(blocking=False):
        raise InputError("Another job is still running, perhaps in another tab. Wait for it.")
    try:
        return session.work(job, _LANE, Rank.WRITE)
    finally:
        session.writing.release()


def _output(session: Session, name: str) -> Path:
    folder = output_folder(session.path, None).name
    if Path(name).name != name or not (path := session.folder.inside(f"{folder}/{name}")).is_file():
        raise InputError("That file is not in the output folder. Build the book again.")
    return path


def _edition(session: Session, name: str) -> Path:
    return session.folder.inside(str(edition_path(name, Path())))


def _packed(session: Session, name: str, write: Callable[[OpenBook], list[Path]]) -> str:
    session.archives[name] = _write(session, write)
    return name


def _layout(book: OpenBook, name: str) -> Layout:
    return next((each for each in book.plan.layouts if each.name == name), book.plan.layouts[0])
