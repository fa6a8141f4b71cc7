"""Every kind of puzzle, by name."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import product
from types import MappingProxyType

from puzzlebook._kinds.kind import Kind, Solver
from puzzlebook._messages import quoted, suggestion
from puzzlebook._phrases import AMERICAN, LANGUAGES, common_phrases, in_american
from puzzlebook._puzzle.marks import GapMark, Mark, RingMark
from puzzlebook._puzzle.pictures import pictures_by_value
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.traits import TRAITS
from puzzlebook.errors import InputError

KINDS: dict[str, Kind] = {}


class UnknownKindError(InputError, ValueError):
    """Also a ValueError, which is what pydantic takes from a validator."""


def register(*kinds: Kind) -> None:
    KINDS.update({kind.name: kind for kind in kinds})
    TRAITS.update(KINDS)
    shipped_phrases.cache_clear()


def kind_named(name: str) -> Kind:
    """The kind with this name, alias or printed name, in any case."""
    if name in KINDS:
        return KINDS[name]
    folded = _letters(name)
    for kind in KINDS.values():
        if folded in (kind.name, *kind.aliases):
            return kind
    for language, kind in product(LANGUAGES, KINDS.values()):
        if folded == _letters(kind.phrases(language).get(f"kind.{kind.name}.name", kind.name)):
            return kind
    raise UnknownKindError(f"unknown kind {quoted(name)}; {suggestion(folded, KINDS)}")


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def kinds_by_key() -> dict[str, list[Kind]]:
    """Each section key that only some kinds take, with those kinds."""
    owners: dict[str, list[Kind]] = {}
    for kind in KINDS.values():
        for key in kind.options.model_fields:
            owners.setdefault(key, []).append(kind)
    return owners


@cache
def shipped_phrases(language: str) -> Mapping[str, str]:
    """The text for each phrase's key: those of every book, and each kind's own."""
    if language == AMERICAN:
        return MappingProxyType({key: in_american(t) for key, t in shipped_phrases("en").items()})
    texts = dict(common_phrases(language))
    for kind in KINDS.values():
        texts |= kind.phrases(language)
    return MappingProxyType(texts)


def marks_of(puzzle: Puzzle, phrases: Mapping[str, str], *, solved: bool = False) -> list[Mark]:
    """What every painter shows on the board: the clues, and then any solution."""
    kind = kind_named(puzzle.kind)
    answer = kind.answer_marks(puzzle, puzzle.solution) if solved and puzzle.solution else []
    clues = kind.clue_marks(puzzle, phrases)
    if pictures := pictures_by_value(puzzle):
        for n, mark in enumerate(clues):
            if isinstance(mark, RingMark | GapMark):
                clues[n] = mark._replace(picture=pictures.get(puzzle.clues[mark.cell], ""))
    return [*clues, *answer]


def solver_of(puzzle: Puzzle) -> Solver:
    return kind_named(puzzle.kind).solver
