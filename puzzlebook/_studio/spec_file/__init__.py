"""A spec's file as the studio's only state: small edits to its text, saved safely.

file = SpecFile(path)
seen = file.load()
seen = file.edit(seen.version, Set(("sections", 2, "filters", "max_clues"), 16))
seen = file.undo(seen.version)
"""

from puzzlebook._studio.spec_file.conflicts import Conflict
from puzzlebook._studio.spec_file.editing import edited
from puzzlebook._studio.spec_file.edits import Edit, Insert, Move, Refused, Remove, Set, Value
from puzzlebook._studio.spec_file.file import Snapshot, SpecFile
from puzzlebook._studio.spec_file.origins import Origin, origin

__all__ = [
    "Conflict",
    "Edit",
    "Insert",
    "Move",
    "Origin",
    "Refused",
    "Remove",
    "Set",
    "Snapshot",
    "SpecFile",
    "Value",
    "edited",
    "origin",
]
