"""A puzzle, with all that has been proved about it, and what makes two puzzles the same."""

import datetime
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from puzzlebook._model.values import ANY_CASE
from puzzlebook._puzzle.board import Board, Cell, Edge, Solution, edge
from puzzlebook._puzzle.steps import Level, Step
from puzzlebook._puzzle.symmetry import standard_views
from puzzlebook._puzzle.traits import Pairs, Traits, traits_of


@dataclass(frozen=True)
class Answer:
    """Links that are on, and values in cells. Lines that give the same are the same answer."""

    links: frozenset[Edge]
    values: Mapping[Cell, int]
    lines: Solution = field(compare=False)
    """The links end to end, as the puzzle file has them."""

    @cached_property
    def places(self) -> list[Cell]:
        return [place for line in self.lines for place in line]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Givens:
    """The problem: all that a solver starts from."""

    kind: str
    board: Board
    clues: Mapping[Cell, int]
    """What a value means is up to the kind: an order of visit, a number or a pair."""
    links: frozenset[Edge] = frozenset()
    fill: bool = True
    """False where cells may stay empty, in a kind that leaves this to each puzzle."""
    fill_assumed: bool = False
    """True if its source lets cells stay empty. Solving settles `fill`, and clears this."""


# The puzzle file has the fields of the next three as they stand here, and checks them by type.


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Proof:
    """What solving shows, beyond one solution. None stands for what has not been worked out."""

    other_solutions: tuple[Solution, ...] = ()
    solution_count: Annotated[int, Field(ge=0)] | None = None
    count_exact: bool = False
    """False where `solution_count` is only a lower bound."""
    level: Annotated[Level, ANY_CASE] | None = None
    score: Annotated[float, Field(allow_inf_nan=False)] | None = None
    hints: tuple[Step, ...] = ()
    """Where to look, and the move, where they were asked for."""
    steps: tuple[Step, ...] = ()
    """The whole solve, where it was asked for."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Placing:
    """Where it stands in one book."""

    number: int | None = None
    section: str | None = None
    variant: Annotated[int, Field(ge=1)] | None = None
    """Which copy of a worksheet this belongs to, from 1."""
    pupil: str | None = None
    group: str | None = None
    hinted: bool | None = None
    """Its section's `hints`, in place of the book's."""
    date: datetime.date | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Dress:
    """How it is printed, in whichever book."""

    name: str | None = None
    by: str | None = None
    task: str | None = None
    pictures: tuple[str, ...] = ()
    """For its two ends, or for each of its pairs. See pictures.py."""
    message: str | None = None
    letters: tuple[tuple[int, int, Annotated[str, Field(min_length=1)]], ...] = ()
    """A row, a column and a letter for each character of the message but its spaces."""
    labels: tuple[str, ...] = ()
    """The printed text of each value, from 1, where that is not the number itself."""
    upright: bool = False
    """True for a board from a shape or a motif, which a page never turns."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The section keys that made it, as typed, so that `revise` can make another like it."""


@dataclass(frozen=True, kw_only=True)
class Puzzle(Dress, Placing, Proof, Givens):
    """One record of a puzzle file."""

    solution: Solution | None = None
    """No part of the proof, as the checker can judge it alone."""
    keeps_first_id: bool = field(default=False, compare=False)
    """True if it was saved under an id of its own kind, which a reprint must therefore have."""

    @cached_property
    def id(self) -> str:
        """A short hash of board and clues, the same for a turned, mirrored or reversed copy."""
        shared = self.traits.plays_like(self.board.grid)
        return self.ids[self.kind if self.keeps_first_id else shared]

    @cached_property
    def ids(self) -> Mapping[str, str]:
        """What users may have stored for it: its hash as each kind that is the same game."""
        # So these must never change.
        board, marks = self.board, standard_form(self).marks
        outline = standard_views(board.cells, board.grid)[0]

        def hashed(kind: str) -> str:
            text = repr((kind, board.grid, self.fill, outline, marks))
            # A leading letter keeps YAML and spreadsheets from reading an id as a number.
            return kind[0] + blake2b(text.encode(), digest_size=5).hexdigest()

        return {kind: hashed(kind) for kind in self.traits.same_game(board.grid)}

    def is_among(self, ids: Set[str]) -> bool:
        """True if one of these names it, as whichever kind it was printed."""
        return bool(ids) and not ids.isdisjoint(self.ids.values())

    @property
    def traits(self) -> Traits:
        return traits_of(self.kind)

    @property
    def graph(self) -> Board:
        """The places that links join, as the cells of a board: its own, or its grid points."""
        return self.board.points if self.traits.on_points else self.board

    @property
    def overhang(self) -> float:
        """The cells that every page keeps free around its board, for marks that stand outside."""
        side = max(self.board.rows, self.board.cols)
        return self.traits.look.overhang(side, pictured=bool(self.pictures))

    def wants_hints(self, usually: bool) -> bool:
        return usually if self.hinted is None else self.hinted

    def answer(self, lines: Solution) -> Answer:
        return Answer(frozenset(answer_links(self, lines)), self.traits.values(lines), lines)

    def without(self, *parts: type[Proof | Placing | Dress]) -> "Puzzle":
        return replace(
            self, **{key: value for part in parts for key, value in vars(part()).items()}
        )

    @property
    def bare(self) -> "Puzzle":
        """Only its givens and its solution."""
        return self.without(Proof, Placing, Dress)

    def __hash__(self) -> int:
        return hash(self.id)


class StandardForm(NamedTuple):
    """A puzzle's marks in the one orientation and direction that all its copies share."""

    marks: tuple[Pairs, Pairs, Pairs]
    """Clues as (rank, value); walls and links as pairs of ranks."""
    rank: Mapping[Cell, int]

    @property
    def cells(self) -> list[Cell]:
        """In order of rank."""
        return sorted(self.rank, key=self.rank.__getitem__)


def standard_form(puzzle: Puzzle) -> StandardForm:
    board, kind = puzzle.board, puzzle.traits
    numbered = [
        (clues, rank)
        for rank in standard_views(board.cells, board.grid)[1]
        for clues in kind.numberings(board, sorted([(rank[c], n) for c, n in puzzle.clues.items()]))
    ]
    least = min(clues for clues, _ in numbered)
    forms = (
        StandardForm((least, _ranked(board.walls, rank), _ranked(puzzle.links, rank)), rank)
        for clues, rank in numbered
        if clues == least
    )
    return min(forms, key=lambda form: form.marks)


def answer_links(puzzle: Puzzle, answer: Solution) -> set[Edge]:
    """The links that an answer takes, with the one that closes a loop."""
    closed = puzzle.traits.closed
    return {edge(a, b) for line in answer for a, b in pairwise(line + line[:1] if closed else line)}


def _ranked(edges: Iterable[Edge], rank: Mapping[Cell, int]) -> Pairs:
    ends = [(rank[a], rank[b]) for a, b in edges if a in rank and b in rank]
    return sorted([(min(pair), max(pair)) for pair in ends])
