"""Changes to the spec. Each names the version that it was made on, and returns the new state."""

from contextlib import suppress
from typing import Any

from puzzlebook._studio.calls import action
from puzzlebook._studio.session import Session
from puzzlebook._studio.spec_file import Edit, Insert, Move, Remove, Set
from puzzlebook._studio.spec_file.editing import data_of
from puzzlebook.errors import InputError


@action
def edit(session: Session, version: str, edits: list[dict[str, Any]]) -> object:
    made = [_edit_of(each) for each in edits]
    for each in made:
        if isinstance(each, Set | Insert):
            keys = [None, *(part for part in each.path if isinstance(part, str))]
            session.folder.check_names(each.value, keys[-1])
    return session.change(lambda file: file.edit(version, *made))


@action
def save(session: Session, version: str, text: str) -> object:
    data = None
    with suppress(InputError):  # Text that does not parse is saved too, and names nothing.
        data = data_of(text)
    session.folder.check_names(data)
    return session.change(lambda file: file.save(version, text))


@action
def undo(session: Session, version: str) -> object:
    return session.change(lambda file: file.undo(version))


@action
def redo(session: Session, version: str) -> object:
    return session.change(lambda file: file.redo(version))


def _edit_of(sent: dict[str, Any]) -> Edit:
    path = next((sent[verb] for verb in ("set", "insert", "remove", "move") if verb in sent), None)
    is_path = isinstance(path, list) and all(type(part) in (str, int) for part in path)
    match sent if is_path else None:
        case {"set": list(path), "value": value}:
            return Set(tuple(path), value)
        case {"insert": list(path), "value": value}:
            return Insert(tuple(path), value)
        case {"remove": list(path)}:
            return Remove(tuple(path))
        case {"move": list(path), "to": int(to)}:
            return Move(tuple(path), to)
    raise InputError("The edit was not understood.")
