"""What the player is told of the book, as the plain JSON values that player/types.js describes."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import groupby, pairwise
from math import gcd
from typing import Any

from puzzlebook._book import Book
from puzzlebook._formats.artwork import address_of
from puzzlebook._formats.jsonl import to_record
from puzzlebook._kinds.registry import kind_named, marks_of
from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.geometry import enclosed_holes
from puzzlebook._puzzle.labels import number_label
from puzzlebook._puzzle.marks import GapMark, LineMark, RingMark
from puzzlebook._puzzle.pictures import needs_credit, picture_name
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._web.prose import prose_elements
from puzzlebook._web.solves import without_empty

_DAILY_LEVELS = ("easy", "medium", "hard")
_PHRASE_TOPICS = (
    "web.",
    "pictured.web.",
    "kind.",
    "level.",
    "rules.",
    "how-to.message",
    "step.and",
    "hint.number",
    "puzzle.by",
)
_BOOK_KEYS = ("title", "subtitle", "author", "language", "web_url")
_KIND_KEYS = ("diagonals", "written", "closed", "covers")
_PUZZLE_KEYS = ("kind", "grid", "rows", "cols", "holes", "walls", "links", "level", "number")
_DRESS_KEYS = ("name", "by", "task", "message", "letters")
"""Only the keys named here reach the page, so never a pupil's name or group."""
_MOST_ANSWERS = 100
"""For each puzzle. Beyond it the page knows that there are more, and its hints allow for them."""


def book_data(book: Book) -> dict[str, Any]:
    shared: dict[object, int] = {}
    art = max(book.watermarks, key=lambda puzzle: puzzle.board.cols, default=None)
    kinds = [kind_named(p.kind) for p in (*book.puzzles, *book.examples, art) if p]
    # Shuffled by a hash of the id, so that no edit to titles or order changes a day's puzzles.
    bank = sorted(book.puzzles, key=lambda p: blake2b(_first_id(p).encode()).digest())
    order = {level: [p.id for p in bank if p.level == level] for level in _DAILY_LEVELS}
    dated, phrases = _dated(book), dict(book.phrases)
    if dated and dated["step"] > 1:
        phrases |= {"web.daily": phrases["web.weekly"], "web.streak": phrases["web.weeks"]}
    return {key: getattr(book, key) for key in _BOOK_KEYS} | {
        "phrases": {k: text for k, text in phrases.items() if k.startswith(_PHRASE_TOPICS)},
        "theme": book.theme.model_dump(exclude={"base", "font"}),
        "credit": book.credit if needs_credit(book.puzzles) else "",
        "sections": list(_sections(book)),
        "daily": dated or (book.daily and {"first": book.daily.isoformat(), "order": order}),
        "kinds": {kind.name: {key: getattr(kind, key) for key in _KIND_KEYS} for kind in kinds},
        "watermark": art and _record(art, book, shared),
        "examples": [_record(example, book, shared) for example in book.examples],
        "puzzles": {puzzle.id: _record(puzzle, book, shared) for puzzle in book.puzzles},
        "renamed": {_first_id(p): p.id for p in book.puzzles if _first_id(p) != p.id},
        "shared": list(shared),
    }


def _dated(book: Book) -> dict[str, Any] | None:
    """The daily puzzles of a book with dates, which are those of its first copy."""
    if not (ids := {p.date: p.id for p in reversed(book.puzzles) if p.date}):
        return None
    first = min(ids)
    # An edition has only its puzzles' dates to go by.
    step = book.dates.step if book.dates else gcd(*((day - first).days for day in ids)) or 1
    dated = {day.isoformat(): ids[day] for day in sorted(ids)}
    return {"first": first.isoformat(), "order": {}, "step": step, "dated": dated}


def _first_id(puzzle: Puzzle) -> str:
    """As QR codes and saved progress may have it, from before its kind shared another's ids."""
    return puzzle.id if puzzle.id[0] == puzzle.kind[0] else puzzle.ids[puzzle.kind]


def daily_fault(book: Book) -> str | None:
    """Why the book cannot have the daily puzzles that it asks for, or None."""
    missing = [level for level in _DAILY_LEVELS if all(p.level != level for p in book.puzzles)]
    if book.daily is None or not missing or _dated(book):
        return None
    return (
        "each day has an easy, a medium and a hard puzzle, but the book has no "
        f"{' and no '.join(missing)} one; give a section `level: [easy, medium, hard]`"
    )


def _sections(book: Book) -> Iterator[dict[str, Any]]:
    for section in book.sections:
        intro = prose_elements(section.intro, book.language)
        for variant, puzzles in groupby(section.puzzles, lambda puzzle: puzzle.variant):
            title = section.title
            if variant and book.variants > 1:
                title += f" · {say(book.phrases, 'sheet.variant', number=variant)}"
            yield {"title": title, "intro": intro, "ids": [puzzle.id for puzzle in puzzles]}
            intro = []


def _record(puzzle: Puzzle, book: Book, shared: dict[object, int]) -> dict[str, Any]:
    """Part of the puzzle file's record, and its look. What many repeat goes into `shared`."""
    kind, stored = kind_named(puzzle.kind), to_record(puzzle)
    answers = [puzzle.solution, *puzzle.other_solutions][:_MOST_ANSWERS] if puzzle.solution else []
    marks = []
    for mark in marks_of(puzzle, book.phrases):
        if not isinstance(mark, LineMark):
            if isinstance(mark, RingMark) and mark.picture:
                mark = mark._replace(text=picture_name(mark.picture, book.phrases))
            if isinstance(mark, RingMark | GapMark) and mark.picture:
                # The place of its address, as many looks may have one picture.
                mark = mark._replace(
                    picture=str(shared.setdefault(address_of(mark.picture), len(shared)))
                )
            look = (type(mark).__name__, *mark[1:])
            marks += [puzzle.board.index[mark.cell], shared.setdefault(look, len(shared))]
    record = {key: stored.get(key) for key in _PUZZLE_KEYS + _DRESS_KEYS} | {
        "points": kind.on_points and _graph(puzzle.graph),
        "look": kind.look.grid != "cells" and kind.look.grid,
        "overhang": kind.look.grid == "walls" and round(puzzle.overhang, 2),
        "enclosed": enclosed_holes(puzzle.board),
        "answers": [list(map(_walk, answer)) for answer in answers],
        "more_answers": not puzzle.count_exact or puzzle.solution_count != len(answers),
        "pictured": bool(puzzle.pictures),
        "loose": not puzzle.fill,
        "labels": [number_label(puzzle, n + 1) for n in range(len(puzzle.labels))],
    }
    rules = {
        key: shared.setdefault(text([puzzle], book.phrases), len(shared))
        for key, text in (("rule", kind.short_rule), ("full_rule", kind.full_rule))
    }
    return without_empty(record) | {"clues": stored["clues"], "marks": marks} | rules


def _walk(line: Sequence[Cell]) -> tuple[int, int, str]:
    """Its first place, and a digit for each step. A list of places would be twice as long."""
    steps = (3 * (b[0] - a[0] + 1) + b[1] - a[1] + 1 for a, b in pairwise(line))
    return *line[0], "".join(map(str, steps))


def _graph(graph: Board) -> dict[str, Any]:
    return {
        "rows": graph.rows,
        "cols": graph.cols,
        "holes": sorted(graph.holes),
        "walls": sorted(graph.walls),
    }
