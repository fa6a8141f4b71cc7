"""A part read `from` a file: its puzzles checked, solved, graded and filtered."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import tee
from pathlib import Path

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.reader import read_puzzles
from puzzlebook._generate.filters import LEVEL, UNPROVED, Judge, measured
from puzzlebook._generate.packing import pack, unpack
from puzzlebook._kinds.solving import solved
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import listed
from puzzlebook._model.values import Size
from puzzlebook._puzzle.puzzle import Placing, Proof, Puzzle
from puzzlebook._puzzle.steps import LEVELS, Level
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Part
from puzzlebook.errors import BuildError, InputError, Problem, Remedy


class ImportedPart:
    """The puzzles of a part's file, solved as they are needed."""

    def __init__(
        self, part: Part, path: Path, context: BuildContext, group: str | None = None
    ) -> None:
        self.part, self._path, self._context = part, path, context
        self._name = f"{path.name} (for {group})" if group else path.name
        self.puzzles: list[Puzzle] = []
        """Those that `take` chose."""
        self._left_out: Counter[str] = Counter()
        self._held = read_puzzles(path, part.kind, part.grid, mixed=True)
        of_kind = self._only(self._held, "kind", [part.kind] if part.kind else [], lambda p: p.kind)
        self.entries = self._only(of_kind, "size", list(map(str, part.sizes)), _size)
        self.judges = {
            kind: Judge(part.limits[kind], part.levels or LEVELS)
            for kind in dict.fromkeys(entry.puzzle.kind for entry in self.entries)
        }
        self._passing = self._judged()

    def take(self, barred: Set[str], unwanted: Set[str]) -> list[Puzzle]:
        """The file's first `count` puzzles that pass, or all that do.

        With a `count`, `unwanted` ones are taken too, so that `another` can stand in their place.
        """
        wanted, taken = self.part.count, set[str]()
        while len(self.puzzles) != wanted and (puzzle := next(self._passing, None)):
            if any(map(puzzle.is_among, (barred, taken, set() if wanted else unwanted))):
                self._left_out["being repeated, excluded or skipped"] += 1
            elif self.part.day_levels and self._has_enough(puzzle.level):
                self._left_out["being of a level whose days are filled"] += 1
            else:
                taken.add(puzzle.id)
                self.puzzles.append(puzzle)
        self._account()
        return self.puzzles

    def _has_enough(self, level: Level | None) -> bool:
        taken = sum(each.level == level for each in self.puzzles)
        return taken >= self.part.day_levels.count(level)

    def another(self, old: Puzzle, used: set[str]) -> Puzzle:
        """In place of `old`, the next that passes and is not yet `used`, which it then is."""
        # Pupils who share the file each start from the same place in it.
        self._passing, spare = tee(self._passing)
        for puzzle in spare:
            suits = puzzle.level == old.level or not self.part.day_levels
            if suits and not puzzle.is_among(used):
                used.add(puzzle.id)
                return puzzle
        cause = f"{self._path.name} has no further puzzle to put in a skipped one's place"
        raise BuildError(self.part.problem("count", f"{cause}; lower `count`"))

    @cached_property
    def ids(self) -> frozenset[str]:
        """Of all the file's puzzles."""
        return frozenset(id_ for entry in self._held for id_ in entry.puzzle.ids.values())

    def solve(self, entries: Sequence[Entry]) -> list[Puzzle]:
        """Raises InputError for all those that could not be printed."""
        name, puzzles = self._path.name, [each.puzzle.without(Proof, Placing) for each in entries]
        tasks = [json.dumps([pack(puzzle), self._limit(puzzle)]) for puzzle in puzzles]
        puzzles = [*map(unpack, self._context.remembered(f"Solving {name}", _solve, tasks, name))]
        if problems := list(self._problems(entries, puzzles)):
            raise InputError(*problems[:REPORTED_PROBLEMS])
        return puzzles

    def _only(
        self, entries: list[Entry], key: str, allowed: list[str], value: Callable[[Puzzle], str]
    ) -> list[Entry]:
        """Those with one of the values asked for, if any is."""
        if not allowed:
            return entries
        kept = [entry for entry in entries if value(entry.puzzle) in allowed]
        if not kept:
            held = listed(list(dict.fromkeys(value(entry.puzzle) for entry in entries))[:12], "and")
            cause = f"{key}: {self._path.name} holds no {listed(allowed)} puzzle, only {held}"
            raise InputError(self.part.problem(key, cause))
        self._left_out += Counter({f"being of another {key}": len(entries) - len(kept)})
        return kept

    def _judged(self) -> Iterator[Puzzle]:
        read, wanted = 0, self.part.count or len(self.entries)
        while read < len(self.entries):
            # Enough at once to keep the workers busy, without solving all of a long file.
            batch = self.entries[read : read + max(1, wanted - len(self.puzzles), read // 4)]
            read += len(batch)
            for puzzle in self.solve(batch):
                if reason := self._rejection(puzzle):
                    self._left_out["being of another level" if reason == LEVEL else reason] += 1
                else:
                    yield puzzle

    def _rejection(self, puzzle: Puzzle) -> str | None:
        return self.judges[puzzle.kind].rejection(measured(puzzle))

    def _limit(self, puzzle: Puzzle) -> int:
        return self.judges[puzzle.kind].count_to if self._may_have_several(puzzle) else 2

    def _may_have_several(self, puzzle: Puzzle) -> bool:
        allowed = puzzle.traits.several_solutions
        return allowed or "max_solutions" in self.judges[puzzle.kind].limits

    def _problems(self, entries: Sequence[Entry], puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
        for entry, puzzle in zip(entries, puzzles, strict=True):
            found = puzzle.solution_count or 0
            if entry.fault:
                advice = "mend it, or remove it to have it solved"
                yield entry.problem(f"its solution {entry.fault}; {advice}")
            elif not found and puzzle.count_exact:
                yield entry.problem("this puzzle has no solution; `puzzlebook solve` may say why")
            elif found > 1 and not self._may_have_several(puzzle):
                given = "wall" if puzzle.traits.look.grid == "walls" else "clue"
                problem = entry.problem(
                    f"this puzzle has more than one solution; add a {given}, "
                    "which `puzzlebook complete` can do, "
                    "or allow it with `max_solutions` in the section's filters"
                )
                yield replace(problem, remedies=(Remedy(self.part.own_place, {}, completes=True),))
            elif not found or self._rejection(puzzle) == UNPROVED:
                known = f"at least {found:,}" if found else "unknown"
                cause = f"this puzzle's number of solutions is {known}"
                yield entry.problem(f"{cause}, and a book prints only what is proved")

    def _account(self) -> None:
        taken, wanted, left_out = len(self.puzzles), self.part.count, self._left_out
        reasons = ", ".join(f"{count:,} for {why}" for why, count in left_out.most_common())
        note = f"left out {reasons}" if reasons else "it holds no more"
        if taken < (wanted or 1):
            of = f"{taken:,} of the {wanted:,} puzzles asked for" if wanted else "no puzzle"
            message = f"{self._name} gives {of}: {note}"
            raise BuildError(self.part.problem("count" if wanted else "from", message))
        if left_out:
            self._context.notify(self.part.problem("from", f"{self._name}: {note}"))


def _size(puzzle: Puzzle) -> str:
    return str(Size(puzzle.board.cols, puzzle.board.rows))


def _solve(task: str) -> str:
    record, limit = json.loads(task)
    return pack(solved(unpack(record), limit))
