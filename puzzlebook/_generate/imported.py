"""A section read `from` a file: its puzzles checked, solved, graded and filtered."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.reader import read_puzzles
from puzzlebook._generate.filters import UNPROVED, Judge, measured, pack, unpack
from puzzlebook._generate.request import limits
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.solving import as_posed, solved
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import listed
from puzzlebook._model.steps import LEVELS
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Section
from puzzlebook.errors import BuildError, InputError, Problem


class ImportedSection:
    def __init__(self, spec: Spec, section: Section, path: Path) -> None:
        self.section = section
        entries = read_puzzles(path, section.kind, section.grid, mixed=True)
        self.entries = [entry for entry in entries if section.kind in (None, entry.puzzle.kind)]
        if not self.entries:
            kinds = listed(dict.fromkeys(entry.puzzle.kind for entry in entries), "and")
            cause = f"kind: {path.name} holds no {section.kind} puzzle, only {kinds}"
            raise InputError(section.problem("kind", cause))
        self.judges = {
            kind: Judge(limits(spec, section.model_copy(update={"kind": kind})), LEVELS)
            for kind in dict.fromkeys(entry.puzzle.kind for entry in self.entries)
        }
        self._of_other_kinds = len(entries) - len(self.entries)
        self._path = path

    def take(self, context: BuildContext, barred: set[str]) -> list[Puzzle]:
        """The file's first `count` puzzles that pass, or all that do. They are then barred."""
        wanted = self.section.stated_count
        puzzles: list[Puzzle] = []
        left_out = +Counter({"being of another kind": self._of_other_kinds})
        read = 0
        while read < len(self.entries) and len(puzzles) != wanted:
            # Enough at once to keep the workers busy, without solving all of a long file.
            size = len(self.entries) if wanted is None else max(wanted - len(puzzles), read // 4)
            batch = self.entries[read : read + size]
            read += size
            for puzzle in self.solve(context, batch):
                if len(puzzles) == wanted:
                    break
                reason = self._rejection(puzzle)
                if reason or puzzle.id in barred:
                    left_out[reason or "being repeated, excluded or skipped"] += 1
                else:
                    barred.add(puzzle.id)
                    puzzles.append(puzzle)
        self._account(context, len(puzzles), left_out)
        return puzzles

    def solve(self, context: BuildContext, entries: Sequence[Entry]) -> list[Puzzle]:
        """Raises InputError for all those that could not be printed."""
        tasks = [json.dumps([pack(as_posed(e.puzzle)), self._limit(e.puzzle)]) for e in entries]
        records = context.remembered(f"Solving {self._path.name}", _solve, tasks, self._path.name)
        puzzles = [unpack(record) for record in records]
        if problems := list(self._problems(entries, puzzles)):
            raise InputError(*problems[:REPORTED_PROBLEMS])
        return puzzles

    def _rejection(self, puzzle: Puzzle) -> str | None:
        return self.judges[puzzle.kind].rejection(measured(puzzle))

    def _limit(self, puzzle: Puzzle) -> int:
        return self.judges[puzzle.kind].count_to if self._may_have_several(puzzle) else 2

    def _may_have_several(self, puzzle: Puzzle) -> bool:
        allowed = kind_named(puzzle.kind).several_solutions
        return allowed or "max_solutions" in self.judges[puzzle.kind].limits

    def _problems(self, entries: Sequence[Entry], puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
        for entry, puzzle in zip(entries, puzzles, strict=True):
            found = puzzle.solution_count or 0
            if entry.fault:
                yield entry.problem(
                    f"its solution {entry.fault}; mend it, or remove it to have it solved"
                )
            elif not found and puzzle.count_exact:
                yield entry.problem("this puzzle has no solution; `puzzlebook solve` may say why")
            elif found > 1 and not self._may_have_several(puzzle):
                yield entry.problem(
                    "this puzzle has more than one solution; add a clue, "
                    "or allow it with `max_solutions` in the section's filters"
                )
            elif not found or self._rejection(puzzle) == UNPROVED:
                known = f"at least {found:,}" if found else "unknown"
                yield entry.problem(
                    f"this puzzle's number of solutions is {known}, "
                    "and a book prints only what is proved"
                )

    def _account(self, context: BuildContext, taken: int, left_out: Counter[str]) -> None:
        reasons = ", ".join(f"{count:,} for {why}" for why, count in left_out.most_common())
        note = f"left out {reasons}" if reasons else "it holds no more"
        wanted = self.section.stated_count
        if taken < (wanted or 1):
            of = f"{taken:,} of the {wanted:,} puzzles asked for" if wanted else "no puzzle"
            message = f"{self._path.name} gives {of}: {note}"
            raise BuildError(str(self.section.problem("count" if wanted else "from", message)))
        if left_out:
            context.notify(str(self.section.problem("from", f"{self._path.name}: {note}")))


def _solve(task: str) -> str:
    record, limit = json.loads(task)
    return pack(solved(unpack(record), limit))
