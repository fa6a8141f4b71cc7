"""The rules of a puzzle in the book's words."""

from collections.abc import Iterable, Sequence

from puzzlebook._layout.plan import Job
from puzzlebook._model.board import Grid
from puzzlebook._model.names import Kind
from puzzlebook._model.puzzle import Puzzle, last_number


def rule_of(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """A sentence for puzzles of one kind and grid, and another for any walls or links."""
    first = puzzles[0]
    key = f"kind.{_plays_like(first.kind, first.board.grid)}.rule"
    lasts = {last_number(puzzle) for puzzle in puzzles}
    if not all(puzzle.fill for puzzle in puzzles):
        key = "rules.no-fill"
    elif len(lasts) > 1 and "{last}" in job.book.phrases[key]:
        key = f"rules.{_plays_like(first.kind, first.board.grid)}"
    return " ".join([_say(job, key, max(lasts)), *_extras(job, puzzles)])


def rules_of(job: Job, puzzles: Iterable[Puzzle]) -> str:
    """The same for any puzzles: with several kinds, a named line for each."""
    groups = by_kind(puzzles)
    if len(groups) == 1:
        return rule_of(job, *groups.values())
    named = (f"{kind_name(job, kind)}: {rule_of(job, some)}" for (kind, _), some in groups.items())
    return "\n".join(dict.fromkeys(named))


def how_to_play(job: Job, puzzles: Sequence[Puzzle]) -> str:
    """The rules in full, for puzzles of one kind and grid."""
    first = puzzles[0]
    key = f"how-to.{_plays_like(first.kind, first.board.grid)}"
    sentences = [_say(job, key, last_number(first)), *_extras(job, puzzles)]
    if not all(puzzle.fill for puzzle in puzzles):
        sentences.append(job.say("how-to.no-fill"))
    if any((puzzle.solution_count or 1) > 1 for puzzle in puzzles):
        sentences.append(job.say("how-to.several"))
    return " ".join(sentences)


def kind_name(job: Job, kind: Kind) -> str:
    return job.say(f"kind.{kind}.name")


def by_kind(puzzles: Iterable[Puzzle]) -> dict[tuple[Kind, Grid], list[Puzzle]]:
    groups: dict[tuple[Kind, Grid], list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault((puzzle.kind, puzzle.board.grid), []).append(puzzle)
    return groups


def _plays_like(kind: Kind, grid: Grid) -> Kind:
    """Hexagons never meet at a corner alone."""
    return "numbrix" if kind == "hidato" and grid == "hex" else kind


def _say(job: Job, key: str, last: int) -> str:
    return job.say(key, start=job.say("mark.start"), end=job.say("mark.end"), last=last)


def _extras(job: Job, puzzles: Sequence[Puzzle]) -> list[str]:
    present = {
        "rules.walls": any(puzzle.board.walls for puzzle in puzzles),
        "rules.links": any(puzzle.links for puzzle in puzzles),
    }
    return [job.say(key) for key, is_present in present.items() if is_present]
