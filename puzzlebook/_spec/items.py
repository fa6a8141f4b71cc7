"""The items of a list and the values of a map, each with its own places."""

from collections.abc import Iterable
from typing import Any

from puzzlebook._formats.document import KeyPath, Place, Places


def items_of(value: Any, places: Places) -> list[tuple[Any, Places]]:
    """One value stands for a list of it."""
    if not isinstance(value, list):
        return [] if value is None else [(value, places)]
    return list(zip(value, places_of(range(len(value)), places).values(), strict=True))


def places_of(keys: Iterable[str | int], places: Places) -> dict[str | int, Places]:
    """What was not written in a file, such as a flag's value, has the place of its holder."""
    start: dict[KeyPath, Place] = {(): places.known[()]} if () in places.known else {}
    found = {key: Places({**start}) for key in keys}
    for path, place in places.known.items():
        if path and path[0] in found:
            found[path[0]].known[path[1:]] = place
    return found
