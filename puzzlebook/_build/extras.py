"""What a book prints besides its puzzles: worked examples, cover art, hints and lessons."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from puzzlebook._book import Section
from puzzlebook._generate.filters import pack, unpack
from puzzlebook._kinds.cover_art import cover_art, cover_tasks
from puzzlebook._kinds.registry import kind_named, solver_of
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.context import BuildContext
from puzzlebook._teach.examples import example, lesson, lesson_in, plain_examples
from puzzlebook._teach.hints import hints_from, rules_needed

_LABELLED_EXAMPLE_CELLS = 9


def examples(context: BuildContext, games: Iterable[tuple[str, Grid]]) -> list[Puzzle]:
    tasks = [json.dumps(game) for game in dict.fromkeys(games)]
    return [unpack(record) for record in context.remembered("Examples", _example, tasks, "")]


def worked_examples(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """One for each kind, grid and sort of labels, with only features that those puzzles have."""
    groups: dict[object, list[Puzzle]] = {}
    for puzzle in puzzles:
        counting = kind_named(puzzle.kind).counting(puzzle)
        groups.setdefault((puzzle.kind, puzzle.board.grid, counting), []).append(puzzle)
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
        used = {puzzle.id for puzzle in puzzles}
        answers = {_answer_id(puzzle) for puzzle in puzzles}
        choices = map(unpack, json.loads(records))
        usual = min(
            choices, key=lambda p: (p.is_among(used), _answer_id(p) in answers), default=usual
        )
    return replace(usual, labels=labels[: len(usual.board.cells)])


def cover_puzzles(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Seeded by the puzzles alone, so that an edition keeps its cover under any title or seed."""
    records = context.remembered("Cover", _cover_art, cover_tasks(puzzles), "")
    return [unpack(record) for record in records if record]


def hinted(
    context: BuildContext, sections: Sequence[Section], phrases: Mapping[str, str], group: str
) -> tuple[list[Section], list[Puzzle]]:
    """The sections with hints, and a lesson for each rule that their puzzles need."""
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    # Bare, so that a new order, title or label finds it in the cache.
    tasks = [pack(p.bare) for p in puzzles]
    results = map(json.loads, context.remembered("Finding hints", _hints, tasks, group))
    needed: dict[str, list[Puzzle]] = {}

    def completed(puzzle: Puzzle) -> Puzzle:
        record, rules = next(results)
        for rule in rules:
            needed.setdefault(rule, []).append(puzzle)
        is_frozen = puzzle.hints and all(f"rule.{h.rule}.why" in phrases for h in puzzle.hints)
        return puzzle if is_frozen else replace(puzzle, hints=unpack(record).hints)

    done = [replace(each, puzzles=tuple(map(completed, each.puzzles))) for each in sections]
    return done, _lessons(context, needed, dict.fromkeys(p.kind for p in puzzles))


def _lessons(
    context: BuildContext, needed: Mapping[str, Sequence[Puzzle]], kinds: Iterable[str]
) -> list[Puzzle]:
    """`needed` has the puzzles that need each rule. Kinds share rules, and each is taught once."""
    in_order = dict.fromkeys(rule.name for kind in kinds for rule in kind_named(kind).solver.rules)
    rules = [name for name in in_order if name in needed]
    tasks = [json.dumps([needed[name][0].kind, name]) for name in rules]
    records = context.remembered("Lessons", _lesson, tasks, "")
    lessons = (
        unpack(record) if record else _lesson_from(needed[name], name)
        for name, record in zip(rules, records, strict=True)
    )
    return list(filter(None, lessons))


def _lesson_from(puzzles: Sequence[Puzzle], rule: str) -> Puzzle | None:
    """A rule too rare for a small board of its own is shown where the book needs it."""
    smallest = min(puzzles, key=lambda puzzle: len(puzzle.board.cells))
    return lesson_in(smallest.bare, rule)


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
    steps = solver_of(puzzle).steps(puzzle)
    hinted = replace(puzzle, hints=hints_from(puzzle, steps))
    return json.dumps([pack(hinted), sorted(rules_needed(puzzle, steps))])


def _lesson(task: str) -> str:
    found = lesson(*json.loads(task))
    return pack(found) if found else ""
