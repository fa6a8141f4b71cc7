"""Books of pen-and-paper path puzzles.

The names in `__all__` are the public interface. Modules that start with an underscore are private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from puzzlebook.errors import BuildError, InputError, Problem, PuzzlebookError

__version__ = "0.1.0"
__all__ = [
    "Board",
    "BuildError",
    "Built",
    "Facts",
    "InputError",
    "Problem",
    "Puzzle",
    "PuzzlebookError",
    "Reason",
    "Step",
    "build",
    "generate",
    "parse_puzzles",
    "read_puzzles",
    "solve",
    "write_puzzles",
]

if TYPE_CHECKING:
    from puzzlebook._api import build, generate, parse_puzzles, read_puzzles, solve, write_puzzles
    from puzzlebook._build.building import Built
    from puzzlebook._puzzle.board import Board
    from puzzlebook._puzzle.puzzle import Puzzle
    from puzzlebook._puzzle.steps import Facts, Reason, Step
else:
    # Loaded on first use, so that the command's `--help` waits for none of it.
    _HOMES = {
        "Board": "_puzzle.board",
        "Puzzle": "_puzzle.puzzle",
        "Facts": "_puzzle.steps",
        "Reason": "_puzzle.steps",
        "Step": "_puzzle.steps",
        "Built": "_build.building",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES.get(name, '_api')}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
