"""Changes to the spec. Each names the version that it was made on, and returns the new state."""

from contextlib import suppress
from typing import Any

from puzzlebook._studio.calls import action
from puzzlebook._studio.session import Session
from puzzlebook._studio.spec_file.editing import data_of
from puzzlebook._studio.spec_file.edits import Edit, Verb
from puzzlebook.errors import InputError

_NEEDS: dict[Verb, str] = {"set": "value", "insert": "value", "remove": "remove", "move": "to"}


@action
def edit(session: Session, version: str, edits: list[dict[str, Any]]) -> object:
    made = [_edit_of(each) for each in edits]
    for each in made:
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
    return session.change(lambda file: file.travel(version, -1))


@action
def redo(session: Session, version: str) -> object:
    return session.change(lambda file: file.travel(version, 1))


def _edit_of(sent: dict[str, Any]) -> Edit:
    """The page sends the path under its verb, as in `{set: ["title"], value: "Mine"}`."""
    for verb, needed in _NEEDS.items():
        path, to = sent.get(verb), sent.get("to", 0)
        is_path = isinstance(path, list) and all(type(part) in (str, int) for part in path)
        if is_path and needed in sent and isinstance(to, int):
            return Edit(verb, tuple(sent[verb]), sent.get("value"), to)
    raise InputError("The edit was not understood.")
