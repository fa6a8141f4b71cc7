"""The rules of a puzzle in the book's words."""

from collections.abc import Iterable, Sequence

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.plan import Job
from puzzlebook._model.board import Grid


def rule_of(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """A sentence for puzzles of one kind and grid, and another for any walls or links."""
    rule = kind_named(puzzles[0].kind).short_rule(puzzles, job.book.phrases)
    return " ".join([rule, *_extras(job, puzzles)])


def rules_of(job: Job, puzzles: Iterable[Puzzle]) -> str:
    """The same for any puzzles: with several kinds, a named line for each."""
    groups = by_kind(puzzles)
    if len(groups) == 1:
        return rule_of(job, *groups.values())
    named = (f"{kind_name(job, kind)}: {rule_of(job, some)}" for (kind, _), some in groups.items())
    return "\n".join(dict.fromkeys(named))


def how_to_play(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """The rules in full, for puzzles of one kind and grid."""
    rule = kind_named(puzzles[0].kind).full_rule(puzzles, job.book.phrases)
    sentences = [rule, *_extras(job, puzzles)]
    if any((puzzle.solution_count or 1) > 1 for puzzle in puzzles):
        sentences.append(job.say("how-to.several"))
    return " ".join(sentences)


def kind_name(job: Job, kind: str) -> str:
    return job.say(f"kind.{kind}.name")


def by_kind(puzzles: Iterable[Puzzle]) -> dict[tuple[str, Grid], list[Puzzle]]:
    groups: dict[tuple[str, Grid], list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault((puzzle.kind, puzzle.board.grid), []).append(puzzle)
    return groups


def _extras(job: Job, puzzles: Sequence[Puzzle]) -> list[str]:
    present = {
        "rules.walls": any(puzzle.board.walls for puzzle in puzzles),
        "rules.links": any(puzzle.links for puzzle in puzzles),
    }
    return [job.say(key) for key, is_present in present.items() if is_present]
