"""What the player is told of the book, as plain JSON values."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import groupby
from typing import Any

from puzzlebook._book import Book
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.geometry import enclosed_holes
from puzzlebook._model.steps import Level
from puzzlebook._phrases import say

_DAILY_LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
_PHRASE_TOPICS = ("web.", "kind.", "level.", "mark.", "rules.")
_MOST_ANSWERS = 100
"""For each puzzle. Beyond it the page knows that there are more, and its hints allow for them."""


def book_data(book: Book) -> dict[str, Any]:
    return {
        "title": book.title,
        "subtitle": book.subtitle,
        "author": book.author,
        "language": book.language,
        "url": book.web_url,
        "phrases": {k: text for k, text in book.phrases.items() if k.startswith(_PHRASE_TOPICS)},
        "sections": list(_sections(book)),
        "daily": _daily(book),
        "watermark": book.watermark and _record(book.watermark),
        "examples": [_record(example) for example in book.examples],
        "puzzles": {puzzle.id: _record(puzzle) for puzzle in book.puzzles},
    }


def daily_fault(book: Book) -> str | None:
    """Why the book cannot have the daily puzzles that it asks for, or None."""
    levels = {puzzle.level for puzzle in book.puzzles}
    missing = [level for level in _DAILY_LEVELS if level not in levels]
    if book.daily is None or not missing:
        return None
    return (
        "each day has an easy, a medium and a hard puzzle, but the book has no "
        f"{' and no '.join(missing)} one; give a section `level: [easy, medium, hard]`"
    )


def _sections(book: Book) -> Iterator[dict[str, Any]]:
    for section in book.sections:
        for variant, puzzles in groupby(section.puzzles, lambda puzzle: puzzle.variant):
            title = section.title
            if variant and book.variants > 1:
                title += f" · {say(book.phrases, 'sheet.variant', number=variant)}"
            yield {"title": title, "ids": [puzzle.id for puzzle in puzzles]}


def _daily(book: Book) -> dict[str, Any] | None:
    if book.daily is None:
        return None
    # Shuffled by a hash of the id, so that no edit to titles or order changes a day's puzzles.
    bank = sorted(book.puzzles, key=lambda puzzle: blake2b(puzzle.id.encode()).digest())
    order = {level: [p.id for p in bank if p.level == level] for level in _DAILY_LEVELS}
    return {"first": book.daily.isoformat(), "order": order}


def _record(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle file's keys, leaving out all that is empty or the default."""
    board = puzzle.board
    others = puzzle.other_solutions[: _MOST_ANSWERS - 1]
    all_listed = puzzle.count_exact and puzzle.solution_count == len(others) + 1
    record = {
        "kind": puzzle.kind,
        "grid": board.grid if board.grid != "square" else None,
        "rows": board.rows,
        "cols": board.cols,
        "holes": sorted(board.holes),
        "enclosed": sorted(enclosed_holes(board)),
        "walls": sorted(board.walls),
        "links": sorted(puzzle.links),
        "clues": sorted((*cell, value) for cell, value in puzzle.clues.items()),
        "solution": puzzle.solution,
        "other_solutions": others,
        "more_solutions": not all_listed,
        "level": puzzle.level,
        "number": puzzle.number,
    }
    kept = {key: value for key, value in record.items() if value or key == "clues"}
    return kept if puzzle.fill else kept | {"fill": False}
