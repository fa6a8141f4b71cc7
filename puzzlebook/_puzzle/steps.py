"""Levels and deductions, as recorded for explanations and hints."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from puzzlebook._puzzle.board import Cell, Edge, corners_of, edge

Level = Literal["easy", "medium", "hard", "expert", "search"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""Easiest first. The engine knows a level by its place here."""
DEDUCTION_LEVELS = LEVELS[:-1]

FREE_CHOICE = "free-choice"
"""The rule of a step that picks among several solutions. No later step is true of them all."""


@dataclass(frozen=True)
class Rule:
    """A rule of deduction. Its name is unique across kinds, and stored in puzzle files."""

    name: str
    level: Level
    cost: float
    trivial: bool = False
    """Bookkeeping that a solver does without thought: grouped when explained, never a hint."""


@dataclass(frozen=True)
class Grade:
    level: Level
    score: float
    terms: Mapping[str, float] = field(default_factory=dict, compare=False)
    """What each weighted term adds to the score or its logarithm, for benchmarks/calibration.py."""


@dataclass(frozen=True)
class Facts:
    """Marks that a solver has made on a board."""

    on: tuple[Edge, ...] = ()
    """Links that a line takes."""
    off: tuple[Edge, ...] = ()
    """Links that no line takes."""
    placed: tuple[tuple[Cell, int], ...] = ()
    """Numbers written in cells."""
    barred: tuple[tuple[Cell, int], ...] = ()
    """Numbers that cannot stand in cells."""

    def __len__(self) -> int:
        return len(self.on) + len(self.off) + len(self.placed) + len(self.barred)

    def __add__(self, other: "Facts") -> "Facts":
        return Facts(
            self.on + other.on,
            self.off + other.off,
            self.placed + other.placed,
            self.barred + other.barred,
        )

    @property
    def cells(self) -> list[Cell]:
        """Those that the marks touch, with repeats."""
        linked = [cell for link in self.on + self.off for cell in link]
        return linked + [cell for cell, _ in self.placed + self.barred]

    def moved(self, place: Callable[[Cell], Cell]) -> "Facts":
        on, off = (tuple(edge(place(a), place(b)) for a, b in ls) for ls in (self.on, self.off))
        placed, barred = (tuple((place(c), n) for c, n in ns) for ns in (self.placed, self.barred))
        return Facts(on, off, placed, barred)


@dataclass(frozen=True)
class Reason:
    """A sentence about one board, in no language. Its text is the phrase `because.<key>`."""

    key: str
    cells: tuple[tuple[Cell, ...], ...] = ()
    """For `{a}`, `{b}`, `{c}` and `{d}`: each one cell, or a list."""
    values: tuple[int, ...] = ()
    """For `{x}`, `{y}` and `{z}`: clue values or numbers, printed as the board prints them."""
    counts: tuple[int, ...] = ()
    """For `{n}`, `{m}` and `{k}`."""
    squares: tuple[tuple[Cell, ...], ...] = ()
    """For `{p}` and `{q}`, as in a Step."""


@dataclass(frozen=True)
class Step:
    """One use of a rule of deduction. Its texts are the phrases `rule.<rule>.name` and `.why`.

    Its `cells` and links are places of the puzzle's graph, and so grid points in some kinds.
    """

    rule: str
    level: Level
    cells: tuple[Cell, ...]
    """The cells looked at."""
    conclusion: Facts
    supposed: Facts = Facts()
    """For a what-if, the assumption that failed."""
    known: Facts = Facts()
    """For a hint, the board as it stands by then."""
    reason: Reason | None = None
    """Why the conclusion holds here. For a what-if, what goes wrong in the end."""
    premises: tuple["Step", ...] = ()
    """What to notice first. These are true whatever is supposed."""
    chain: tuple["Step", ...] = ()
    """The forced steps that lead up to the reason. Those with a reason are numbered from 1."""
    marked: tuple[Cell, ...] = ()
    """The cells that stand out: where a what-if fails, or the dark ones of a checkerboard count."""
    pointer: bool = False
    """True for a hint that only says where to look. The next hint gives the move."""
    squares: tuple[Cell, ...] = ()
    """Where the places are grid points: the squares between them that are looked at."""

    @property
    def number(self) -> int | None:
        """The number that the step is about, for `{number}` in its sentence."""
        numbered = self.supposed.placed + self.conclusion.placed + self.conclusion.barred
        return numbered[0][1] if numbered else None

    @property
    def shaded(self) -> frozenset[Cell]:
        """The places to pick out. A square stands for its corners."""
        return frozenset(self.cells).difference(*map(corners_of, self.squares))

    def unfolded(self) -> Iterator["Step"]:
        """Itself, and all the steps within it."""
        yield self
        for inner in self.premises + self.chain:
            yield from inner.unfolded()

    def moved(self, place: Callable[[Cell], Cell]) -> "Step":
        """The same step on a turned board."""

        def square(cell: Cell) -> Cell:
            return min(map(place, corners_of(cell)))

        reason = self.reason and replace(
            self.reason,
            cells=tuple(tuple(map(place, some)) for some in self.reason.cells),
            squares=tuple(tuple(map(square, some)) for some in self.reason.squares),
        )
        return replace(
            self,
            cells=tuple(map(place, self.cells)),
            conclusion=self.conclusion.moved(place),
            supposed=self.supposed.moved(place),
            known=self.known.moved(place),
            reason=reason,
            premises=tuple(inner.moved(place) for inner in self.premises),
            chain=tuple(inner.moved(place) for inner in self.chain),
            marked=tuple(map(place, self.marked)),
            squares=tuple(map(square, self.squares)),
        )
