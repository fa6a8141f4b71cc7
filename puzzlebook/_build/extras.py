"""What a book prints besides its puzzles: examples, cover art, hints and walkthroughs."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzlebook._book import Section, solve_key
from puzzlebook._build.teaching_boards import kept_boards
from puzzlebook._generate.packing import pack, unpack
from puzzlebook._kinds.cover_art import cover_art, cover_tasks
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.grouping import grouped
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.pictures import with_pictures
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Step
from puzzlebook._runtime.context import BuildContext
from puzzlebook._teach.examples import example, ideas_needed, lesson, plain_examples
from puzzlebook._teach.hints import hints_for
from puzzlebook._teach.solves import shown_steps
from puzzlebook._teach.walkthroughs import walkthroughs

_LABELLED_EXAMPLE_CELLS = 9
_SAMPLED = 3


def examples(context: BuildContext, games: Iterable[tuple[str, Grid]]) -> list[Puzzle]:
    tasks = [json.dumps(game) for game in dict.fromkeys(games)]
    return [unpack(record) for record in context.remembered("Examples", _example, tasks, "")]


def worked_examples(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """One for each kind, grid and sort of labels, with only features that those puzzles have."""
    groups = grouped(puzzles, lambda p: (p.kind, p.board.grid, kind_named(p.kind).counting(p)))
    return [_example_for(context, group) for group in groups.values()]


def _example_for(context: BuildContext, puzzles: Sequence[Puzzle]) -> Puzzle:
    kind, grid = puzzles[0].kind, puzzles[0].board.grid
    (usual,) = examples(context, [(kind, grid)])
    labels = max((puzzle.labels for puzzle in puzzles), key=len)
    cells = max(len(puzzle.board.cells) for puzzle in puzzles)
    # Labels need wide cells, and a beginner's example should count no further than the puzzles do.
    most = min(cells, _LABELLED_EXAMPLE_CELLS) if labels else cells
    too_large = usual.traits.written and len(usual.board.cells) > most
    walled = usual.board.walls and not any(puzzle.board.walls for puzzle in puzzles)
    holed = usual.board.holes and not any(puzzle.board.holes for puzzle in puzzles)
    if too_large or walled or holed:
        task = json.dumps([kind, grid, most if too_large else len(usual.board.cells)])
        (records,) = context.remembered("Examples", _plain_examples, [task], "")
        choices = list(map(unpack, json.loads(records))) or [usual]
        alike = [p for p in puzzles if len(p.board.cells) == len(choices[0].board.cells)]
        used, answers = {p.id for p in alike}, set(map(_answer_id, alike))
        usual = min(choices, key=lambda p: (p.is_among(used), _answer_id(p) in answers))
    pictured = with_pictures(usual, puzzles[0].pictures)
    return replace(pictured, labels=labels[: len(usual.board.cells)])


def cover_puzzles(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Seeded by the puzzles alone, so that an edition keeps its cover under any title or seed."""
    records = context.remembered("Cover", _cover_art, cover_tasks(puzzles), "")
    return [unpack(record) for record in records if record]


def hinted(
    context: BuildContext, sections: Sequence[Section], group: str, usually: bool
) -> list[Section]:
    """The sections with hints where they are wanted. An edition's own are kept."""

    def lacks(puzzle: Puzzle) -> bool:
        return puzzle.wants_hints(usually) and not puzzle.hints

    # Bare, so that a new order, title or label finds it in the cache.
    tasks = [pack(p.bare) for section in sections for p in section.puzzles if lacks(p)]
    found = map(unpack, context.remembered("Finding hints", _hints, tasks, group))

    def completed(puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, hints=next(found).hints) if lacks(puzzle) else puzzle

    return [replace(each, puzzles=tuple(map(completed, each.puzzles))) for each in sections]


def solves_for(
    context: BuildContext, puzzles: Sequence[Puzzle], group: str
) -> dict[str, tuple[Step, ...]]:
    tasks = {solve_key(puzzle): pack(puzzle.bare) for puzzle in puzzles if puzzle.solution}
    found = context.remembered("Finding steps", _solve, list(tasks.values()), group)
    return {key: unpack(record).hints for key, record in zip(tasks, found, strict=True)}


def walkthroughs_for(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """One for each kind, on squares if the book has it so, unlike the book's own and the others."""
    tasks = [
        json.dumps([kind, max(p.board.grid for p in some), any(p.fill for p in some)])
        for kind, some in _by_kind(puzzles).items()
    ]
    used = {puzzle.id for puzzle in puzzles}
    chosen: list[Puzzle] = []

    def repeats(puzzle: Puzzle) -> tuple[bool, bool]:
        return puzzle.is_among(used), any(puzzle.solution == each.solution for each in chosen)

    choices = map(json.loads, context.remembered("Walkthroughs", _walkthroughs, tasks, ""))
    for records in filter(None, choices):
        # The first nearly always serves, so the others are not unpacked unless it fails.
        best = unpack(records[0])
        chosen.append(min(map(unpack, records), key=repeats) if any(repeats(best)) else best)
    return _pictured_like(chosen, puzzles)


def lessons_for(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """For each kind, the few ideas above easy that its puzzles need most."""
    kinds = _by_kind(puzzles)
    tasks = [json.dumps([kind, *_evidence(some)]) for kind, some in kinds.items()]
    wanted: dict[str, str] = {}
    for kind, rules in zip(kinds, context.remembered("Lessons", _ideas, tasks, ""), strict=True):
        wanted |= {rule: kind for rule in rules.split() if rule not in wanted}
    tasks = [json.dumps([kind, rule]) for rule, kind in wanted.items()]
    # A rule is left out if no small board shows it clearly, or if the book sets that very board.
    records = context.remembered("Lessons", _lesson, tasks, "")
    taught, used = map(unpack, filter(None, records)), {puzzle.id for puzzle in puzzles}
    return _pictured_like([each for each in taught if not each.is_among(used)], puzzles)


def _pictured_like(taught: Sequence[Puzzle], puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Each with the pictures of the book's first puzzle of its kind."""
    pictures = {puzzle.kind: puzzle.pictures for puzzle in reversed(puzzles)}
    return [with_pictures(each, pictures[each.kind]) for each in taught]


def _by_kind(puzzles: Sequence[Puzzle]) -> dict[str, list[Puzzle]]:
    return grouped(puzzles, lambda puzzle: puzzle.kind)


def _evidence(puzzles: Sequence[Puzzle]) -> tuple[list[str], list[str]]:
    """The smallest of each level above easy, as explaining all takes long; and the hints' rules."""
    by_size = sorted(puzzles, key=lambda puzzle: (len(puzzle.board.cells), puzzle.id))
    of_level = ([p for p in by_size if p.level == level] for level in DEDUCTION_LEVELS[1:])
    records = [pack(puzzle.bare) for some in of_level for puzzle in some[:_SAMPLED]]
    return records, sorted(hint.rule for puzzle in puzzles for hint in puzzle.hints[:1])


def _answer_id(puzzle: Puzzle) -> str:
    """The same for two puzzles whose first lines differ only by a turn or a mirror."""
    line = puzzle.solution[0] if puzzle.solution else ()
    return replace(puzzle, board=puzzle.graph, clues={cell: n for n, cell in enumerate(line, 1)}).id


def _example(task: str) -> str:
    return pack(example(*json.loads(task)))


def _plain_examples(task: str) -> str:
    return json.dumps([pack(puzzle) for puzzle in plain_examples(*json.loads(task))])


def _cover_art(task: str) -> str:
    found = cover_art(task)
    return pack(found) if found else ""


def _hints(record: str) -> str:
    puzzle = unpack(record)
    return pack(replace(puzzle, hints=hints_for(puzzle)))


def _solve(record: str) -> str:
    puzzle = unpack(record)
    return pack(replace(puzzle, hints=shown_steps(puzzle)))


def _walkthroughs(task: str) -> str:
    kind, grid, fill = json.loads(task)
    return json.dumps([pack(p) for p in walkthroughs(kind, grid, fill, kept_boards(kind, grid))])


def _ideas(task: str) -> str:
    kind, records, hinted_rules = json.loads(task)
    return " ".join(ideas_needed(kind, map(unpack, records), hinted_rules))


def _lesson(task: str) -> str:
    kind, rule = json.loads(task)
    found = lesson(kind, rule, kept_boards(kind, rule))
    return pack(found) if found else ""
