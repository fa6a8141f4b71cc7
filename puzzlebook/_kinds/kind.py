"""The interface of a kind: every question that the rest of the package asks about one.

A kind must give its `name`, `covers`, `constraints`, `generator_name`, `check_clues` and
`clue_marks`. All else has a default, here or among the traits in `_puzzle/traits.py`.
"""

import inspect
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar, NamedTuple, Protocol, cast

from puzzlebook._kinds.additions import Addition, walls_beside
from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.generator import Generated, Generator
from puzzlebook._kinds.reading import NUMBER, Reading, number_in, read_numbers
from puzzlebook._model.values import Size
from puzzlebook._phrases import read_phrases, say
from puzzlebook._puzzle.board import Board, Cell, Solution
from puzzlebook._puzzle.marks import LineMark, Mark
from puzzlebook._puzzle.pictures import phrases_for
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.steps import Facts, Grade, Level, Rule, Step


class Count(NamedTuple):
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
    """Finds up to so many solutions, within a budget."""
    grade: Callable[[Puzzle], Grade]
    """Grades a puzzle that has a solution, from its board and clues alone."""
    steps: Callable[[Puzzle], tuple[Step, ...]]
    """Solves by the cheapest rule at each turn, as far as the rules reach."""
    follows: Callable[[Puzzle, Facts, Step], bool]
    """True if the step's rule reaches its conclusion from the clues and these facts alone."""
    hint: Callable[[Puzzle], Step | None] | None = None
    """For a kind that people do not solve by deduction: a step that is true of every solution."""
    walkthrough: Callable[[Puzzle], Sequence[Step]] | None = None
    """For such a kind: a step for each of four to six pictures, which together give the answer."""
    rules_used: Callable[[Puzzle], Set[str]] | None = None
    """The names of the rules that a solve takes, for a kind whose `steps` are slow to explain."""


Constraint = Callable[[Puzzle, Answer], str | None]
"""Says how an answer breaks one rule of the game, worded to follow "the solution", or None."""


class Kind(Generated):
    aliases: ClassVar[tuple[str, ...]] = ()
    constraints: ClassVar[tuple[Constraint, ...]]
    """The rules of the game. Each may take those before it for granted."""
    puzzlink_names: ClassVar[tuple[str, ...]] = ()
    """What puzz.link's addresses call it."""
    solver_name: ClassVar[str] = "explain:SOLVER"
    generator_name: ClassVar[str]
    """A module in its folder, and a name there. They are imported only when first asked for."""

    @cached_property
    def solver(self) -> Solver:
        return cast(Solver, self._imported(self.solver_name))

    @cached_property
    def generator(self) -> Generator[Any]:
        return cast(Callable[[], Generator[Any]], self._imported(self.generator_name))()

    def default_size(self, options: Mapping[str, Any]) -> Size:
        """The board of a section that names none, given those of the kind's keys that it sets."""
        return Size(self.default_side, self.default_side)

    def level_sizes(self, fill: float | None = None) -> Mapping[Level, Size]:
        """In place of `default_size`, for a kind whose levels each suit another board.

        `fill` is the share of a square board that the section's shape takes, if it has one.
        """
        return {}

    # The rules.

    @abstractmethod
    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        """Raise MalformedError if the clues pose no puzzle. `names` are as in a Reading."""

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        """Simple proofs that there is no answer. Finding none proves nothing."""
        return iter(())

    def unusable_cells(self, board: Board) -> dict[Cell, str]:
        """The cells of a shape that no answer could use, each with the reason."""
        return {}

    def additions(self, puzzle: Puzzle, answer: Answer) -> Iterator[Addition]:
        """What `complete` may add to a draft that has this answer. By default, walls."""
        return walls_beside(puzzle, answer)

    # Reading.

    def clues_like_blanks(self, marks: Set[str]) -> Set[str]:
        """Those of a grid's marks that are clues to it, though blanks to other kinds."""
        return frozenset()

    def claims(self, marks: Sequence[str]) -> bool:
        """True if a text grid with these marks, blanks and holes aside, can only be this kind."""
        return False

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        """The clues that a text grid's marks stand for, or MalformedError."""
        return read_numbers(marks)

    def read_drawing(self, lines: Sequence[str], *, named: bool) -> Puzzle | None:
        """The puzzle that these lines draw with its walls, or None if they are no such drawing.

        `named` is true where the user gave this kind, and false where it must be beyond doubt.
        """
        return None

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

    def answer_marks(self, puzzle: Puzzle, answer: Solution) -> list[Mark]:
        """What a solution adds to the clues."""
        return [LineMark(line, closed=self.closed) for line in answer]

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        """One sentence for puzzles on one grid, to print beside them."""
        phrases = phrases_for(puzzles[0], phrases)
        return say(phrases, f"kind.{self.plays_like(puzzles[0].board.grid)}.rule")

    def brief_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        """A few words that tell it from other kinds."""
        key = f"kind.{self.plays_like(puzzle.board.grid)}.brief"
        return phrases[key] if key in phrases else self.short_rule([puzzle], phrases)

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        """How to play puzzles on one grid."""
        phrases = phrases_for(puzzles[0], phrases)
        return say(phrases, f"how-to.{self.plays_like(puzzles[0].board.grid)}")

    def own_rule(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> str:
        """What sets its rule apart from the kind's usual one, and so must be printed with it."""
        return ""

    def counting(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Equal for puzzles whose values are printed in a way that one sentence can give."""
        return ("pictures",) if puzzle.pictures else ()

    def phrases(self, language: str) -> Mapping[str, str]:
        """Its name, its rules, and a name and sentence for each rule of deduction."""
        return _phrases_in(self.folder, language)

    @property
    def split_phrases(self) -> Mapping[str, str]:
        """For each key of a newer variant of a released phrase, the key of that phrase."""
        return {}

    @property
    def player(self) -> Path:
        """Its rules for the web player: a script that exports `game`, as in types.js."""
        return self.folder / "player.js"

    @cached_property
    def folder(self) -> Path:
        return Path(inspect.getfile(type(self))).parent

    def _imported(self, name: str) -> object:
        return resolve_name(f"{type(self).__module__.rpartition('.')[0]}.{name}")


@cache
def _phrases_in(folder: Path, language: str) -> Mapping[str, str]:
    paths = sorted(folder.glob(f"*phrases/{language}.yaml"))
    return {key: text for path in paths for key, text in read_phrases(path).items()}
