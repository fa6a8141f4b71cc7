"""The Class view. Nothing here writes to a class list."""

from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._formats.class_lists.tables import read_tables, tables_of
from puzzlebook._formats.document import Places
from puzzlebook._model.values import Inputs
from puzzlebook._open_book import OpenBook
from puzzlebook._spec.keys.pupils import ClassFile
from puzzlebook._spec.validation import validated
from puzzlebook._studio.calls import action, query
from puzzlebook._studio.session import Session
from puzzlebook._studio.views import pupils
from puzzlebook._studio.worker import Rank
from puzzlebook.errors import InputError, Problem


@query
def class_file(session: Session, keys: dict[str, Any]) -> object:
    """How a file would be read under these keys of `pupils`."""
    # As for a folder, a name that leads outside is refused whether or not anything is there.
    session.folder.check_names(keys.get("file"), "exclude")
    chosen = _keys(session, keys)
    return pupils.reading(read_tables(chosen.file), chosen.choice)


@action
def class_paste(session: Session, text: str, keys: dict[str, Any]) -> object:
    """How pasted names would be read. Nothing is saved."""
    if len(data := text.encode(errors="replace")) > limits.CLASS_LIST_BYTES:
        raise InputError(f"The list is over the limit of {limits.PUPILS:,} pupils.")
    choice = _keys(session, keys | {"file": session.path.name}).choice
    return pupils.reading(tables_of(data, Path("The list")), choice)


@action
def class_next_week(session: Session) -> object:
    def start(book: OpenBook) -> object:
        return pupils.next_week(book.plan, book.plan.series or session.folder.inside(pupils.SERIES))

    return session.work(start, rank=Rank.WRITE)


def _keys(session: Session, keys: dict[str, Any]) -> ClassFile:
    problems: list[Problem] = []
    chosen, _ = validated(ClassFile, keys, Places(), Inputs(session.folder.path), problems)
    if chosen is None:
        raise InputError(*problems)
    return chosen
