"""How each kind of puzzle is generated, counted and graded."""

from functools import cache
from importlib import import_module

from puzzlebook._kinds.family import Family
from puzzlebook._model.names import Kind


@cache
def family(kind: Kind) -> Family:
    """A kind is the module of its name, with a `FAMILY`. It is loaded when first needed."""
    found: Family = import_module(f"{__name__}.{kind}").FAMILY
    return found
