"""The interface of a kind: every question that the rest of the package asks about one."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol

from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.puzzle import Pairs, Puzzle
from puzzlebook._kinds.reading import NUMBER, Reading, number_in
from puzzlebook._model.board import Board, Cell, Grid, Solution
from puzzlebook._model.marks import Mark
from puzzlebook._model.steps import Facts, Grade, Rule, Step
from puzzlebook._model.values import Keys, Size
from puzzlebook._phrases import read_phrases, say

if TYPE_CHECKING:
    from puzzlebook._kinds.generator import Generator


@dataclass(frozen=True)
class Count:
    """The solutions found, and whether it is proved that there are no more."""

    solutions: tuple[Solution, ...]
    exact: bool


class Counter(Protocol):
    def __call__(self, puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count: ...


@dataclass(frozen=True)
class Solver:
    """Counts, grades and explains well-formed puzzles."""

    rules: tuple[Rule, ...]
    """Cheapest first."""
    count: Counter
    """Finds up to so many solutions, within a budget of steps."""
    grade: Callable[[Puzzle], Grade]
    """Grades a puzzle that has a solution, from its board and clues alone."""
    steps: Callable[[Puzzle], tuple[Step, ...]]
    """Solves by the cheapest rule at each turn, as far as the rules reach."""
    follows: Callable[[Puzzle, Facts, Step], bool]
    """True if the step's rule reaches its conclusion from the clues and these facts alone."""


class Kind(ABC):
    name: ClassVar[str]
    """As specs and records have it."""
    aliases: ClassVar[tuple[str, ...]] = ()
    options: ClassVar[type[Keys]] = Keys
    """The section keys that it adds, with their defaults and limits."""
    finishing_keys: ClassVar[tuple[str, ...]] = ()
    """Those of them that only `Generator.finish` reads, and that therefore seed no candidate."""
    default_side: ClassVar[int] = 7
    smallest_side: ClassVar[int] = 3
    diagonals: ClassVar[bool] = False
    """True if squares that meet at a corner are neighbours."""
    written: ClassVar[bool]
    """True if the solver writes in the cells, and False if they draw lines."""
    closed: ClassVar[bool]
    """True if an answer's last cell joins its first."""
    covers: ClassVar[Literal["one line", "lines", "part"]]
    """What uses the board's cells: one line all of them; lines all of them, unless the puzzle's
    `fill` is off; or an answer only a part."""
    several_solutions: ClassVar[bool] = False
    """True if a book may print a puzzle with several solutions without being asked to."""
    puzzlink_names: ClassVar[tuple[str, ...]] = ()
    """What puzz.link's addresses call it."""

    # Solving and generating. Both import the engine, so drawing never asks for them.

    @property
    @abstractmethod
    def solver(self) -> Solver: ...

    @property
    @abstractmethod
    def generator(self) -> "Generator[Any]": ...

    def default_size(self, options: Mapping[str, Any]) -> Size:
        """The board of a section that names none, given those of the kind's keys that it sets."""
        return Size(self.default_side, self.default_side)

    # The rules.

    @abstractmethod
    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        """Raise MalformedError if the clues pose no puzzle. `names` are as in a Reading."""

    @abstractmethod
    def broken_rule(self, puzzle: Puzzle, answer: Solution) -> str | None:
        """Which of its own rules an answer breaks, worded to follow "the solution", or None.

        The lines are already known to keep to the board, pass every clue and never cross.
        """

    @abstractmethod
    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        """Simple proofs that there is no answer. Finding none proves nothing."""

    @abstractmethod
    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        """The lists of (place, value) that pose the same puzzle, and so share its id."""

    def unusable_cells(self, board: Board) -> dict[Cell, str]:
        """The cells of a shape that no answer could use, each with the reason."""
        return {}

    # Reading.

    def clues_like_blanks(self, marks: Set[str]) -> Set[str]:
        """Those of a grid's marks that are clues to it, though blanks to other kinds."""
        return frozenset()

    def claims(self, marks: Sequence[str]) -> bool:
        """True if a text grid with these marks, blanks and holes aside, can only be this kind."""
        return False

    @abstractmethod
    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        """The clues that a text grid's marks stand for, or MalformedError."""

    def read_values(self, values: Sequence[int | str]) -> Mapping[int | str, int]:
        """Numbers from 1 for a record's clue values, where those are only names."""
        return {}

    def read_puzzlink(self, cells: str, board: Board) -> dict[Cell, int]:
        """The clues in the last part of an address, for a kind with `puzzlink_names`."""
        raise NotImplementedError

    def read_pzprv3(self, mark: str) -> int | None:
        """The clue that a mark in a pzprv3 file stands for, or None if it is not one."""
        return number_in(mark) if NUMBER.fullmatch(mark) else None

    def under_puzzlink_rules(self, puzzle: Puzzle, name: str, flag: str) -> Puzzle | None:
        """The puzzle as one of `puzzlink_names` poses it, with a flag or with "".

        A flag that it does not know gives None. One for rules that it lacks is a MalformedError.
        """
        return None if flag else puzzle

    def read_game_id(self, params: str, description: str) -> Puzzle | None:
        """The puzzle in an ID from Simon Tatham's collection, or None if it is another kind's."""
        return None

    # The look and the words.

    @abstractmethod
    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        """In reading order."""

    @abstractmethod
    def answer_marks(self, puzzle: Puzzle, answer: Solution) -> list[Mark]:
        """What a solution adds to the clues."""

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        """One sentence for puzzles on one grid, to print beside them."""
        return say(phrases, f"kind.{self.plays_like(puzzles[0].board.grid)}.rule")

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        """How to play puzzles on one grid."""
        return say(phrases, f"how-to.{self.plays_like(puzzles[0].board.grid)}")

    def own_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        """What sets its rule apart from the kind's usual one, and so must be printed with it."""
        return ""

    def counting(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Equal for puzzles whose values are printed in a way that one sentence can give."""
        return ()

    def plays_like(self, grid: Grid) -> str:
        """The kind whose rules, in the same words, and whose ids it has on this grid."""
        return self.name

    def same_game(self, grid: Grid) -> tuple[str, ...]:
        """The kinds, itself among them, in which a board and its clues pose the same puzzle."""
        return (self.name,)

    def phrases(self, language: str) -> Mapping[str, str]:
        """Its name, its rules, and a name and sentence for each rule of deduction."""
        paths = sorted(self.folder.glob(f"*phrases/{language}.yaml"))
        return {key: text for path in paths for key, text in read_phrases(path).items()}

    @property
    def player(self) -> Path:
        """Its rules for the web player: a script that exports `game`, as in types.js."""
        return self.folder / "player.js"

    @property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent
