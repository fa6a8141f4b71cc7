"""What makes two puzzles the same. Users store ids, so the hash must never change."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import blake2b

from puzzlebook._model.board import Board, Cell, Edge
from puzzlebook._model.names import WRITTEN_KINDS, Kind
from puzzlebook._model.symmetry import standard_views

_Pairs = list[tuple[int, int]]


@dataclass(frozen=True)
class StandardForm:
    """A puzzle's marks in the one orientation and direction that all its copies share."""

    marks: tuple[_Pairs, _Pairs, _Pairs]
    """Clues as (rank, value); walls and links as pairs of ranks."""
    rank: Mapping[Cell, int]

    @property
    def cells(self) -> list[Cell]:
        """In order of rank."""
        return sorted(self.rank, key=self.rank.__getitem__)


def standard_form(
    kind: Kind, board: Board, clues: Mapping[Cell, int], links: Iterable[Edge]
) -> StandardForm:
    forms = []
    for rank in standard_views(board.cells, board.grid)[1]:
        walls, given = _ranked(board.walls, rank), _ranked(links, rank)
        ranked = sorted([(rank[cell], value) for cell, value in clues.items()])
        forms += [((reading, walls, given), rank) for reading in _readings(kind, board, ranked)]
    return StandardForm(*min(forms, key=lambda form: form[0]))


def identity(
    kind: Kind, board: Board, clues: Mapping[Cell, int], links: Iterable[Edge], fill: bool
) -> str:
    outline = standard_views(board.cells, board.grid)[0]
    marks = standard_form(kind, board, clues, links).marks
    text = repr((kind, board.grid, fill, outline, marks))
    # A leading letter keeps YAML and spreadsheets from reading an id as a number.
    return kind[0] + blake2b(text.encode(), digest_size=5).hexdigest()


def _ranked(edges: Iterable[Edge], rank: Mapping[Cell, int]) -> _Pairs:
    ends = [(rank[a], rank[b]) for a, b in edges if a in rank and b in rank]
    return sorted([(min(pair), max(pair)) for pair in ends])


def _readings(kind: Kind, board: Board, clues: _Pairs) -> list[_Pairs]:
    """The numberings of the clues that pose the same puzzle."""
    if kind == "numberlink":
        names: dict[int, int] = {}
        return [[(cell, names.setdefault(pair, len(names) + 1)) for cell, pair in clues]]
    last = len(board.cells) if kind in WRITTEN_KINDS else len(clues)
    return [clues, [(cell, last + 1 - value) for cell, value in clues]]
