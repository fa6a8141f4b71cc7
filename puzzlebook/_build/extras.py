"""What a book prints besides its puzzles: worked examples, cover art, hints and lessons."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from puzzlebook._book import Section
from puzzlebook._generate.filters import pack, unpack
from puzzlebook._kinds.cover_art import cover_art, cover_tasks
from puzzlebook._kinds.examples import example, lesson, lesson_in
from puzzlebook._kinds.hints import rules_needed, with_hints
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.board import Grid
from puzzlebook._runtime.context import BuildContext


def examples(context: BuildContext, sorts: Iterable[tuple[str, Grid]]) -> list[Puzzle]:
    tasks = [json.dumps(sort) for sort in dict.fromkeys(sorts)]
    return [unpack(record) for record in context.remembered("Examples", _example, tasks, "")]


def cover_puzzle(context: BuildContext, puzzles: Sequence[Puzzle]) -> Puzzle:
    return cover_puzzles(context, puzzles)[0]


def cover_puzzles(context: BuildContext, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Seeded by the puzzles alone, so that an edition keeps its cover under any title or seed."""
    records = context.remembered("Cover", _cover_art, cover_tasks(puzzles), "")
    return [unpack(record) for record in records if record]


def hinted(
    context: BuildContext, sections: Sequence[Section], phrases: Mapping[str, str], group: str
) -> tuple[list[Section], list[Puzzle]]:
    """The sections with hints, and a lesson for each rule that their puzzles need."""
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    # Without its place in the book, so that a new order or title finds it in the cache.
    tasks = [pack(replace(p, number=None, section=None, variant=None, hints=())) for p in puzzles]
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
    return lesson_in(replace(smallest, number=None, section=None, variant=None), rule)


def _example(task: str) -> str:
    return pack(example(*json.loads(task)))


def _cover_art(task: str) -> str:
    found = cover_art(task)
    return pack(found) if found else ""


def _hints(record: str) -> str:
    puzzle = unpack(record)
    return json.dumps([pack(with_hints(puzzle)), sorted(rules_needed(puzzle))])


def _lesson(task: str) -> str:
    found = lesson(*json.loads(task))
    return pack(found) if found else ""
