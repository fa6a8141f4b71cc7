"""Where a key path's value is written."""

from dataclasses import dataclass

from puzzlebook._formats.document import KeyPath
from puzzlebook._formats.text import tidy
from puzzlebook._studio.spec_file.editing import data_of
from puzzlebook._studio.spec_file.edits import ABSENT, value_at
from puzzlebook._studio.spec_file.tree import read_tree


@dataclass(frozen=True)
class Origin:
    line: int
    """Of the key or item that holds the value itself."""
    anchor: str | None = None
    """The anchor through which the value comes, or None if it is written in its own place."""
    anchor_line: int | None = None


def origin(text: str, path: KeyPath) -> Origin | None:
    """None if the spec gives no value there. Raises InputError if the text does not parse."""
    text = tidy(text, "the spec")
    if not (data := data_of(text)) or value_at(data, path) is ABSENT:
        return None
    tree = read_tree(text)
    node, at, through = tree.root, tree.root.start, None
    for part in path:
        if isinstance(part, str):
            entry, merged = node.by_key()[part]
        elif node.kind == "list":
            entry, merged = node.items[part], None
        else:
            continue
        node, through = entry.value.real, entry.value.target or merged or through
        at = node.start if entry.value.target else entry.start

    def line(at: int) -> int:
        return tree.text.count("\n", 0, at) + 1

    if through:
        return Origin(line(at), through.anchor, line(through.anchor_at))
    return Origin(line(at))
