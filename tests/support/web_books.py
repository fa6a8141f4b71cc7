"""Small puzzles with known answers, and books of them, for the web page's tests."""

import json
import re
from dataclasses import replace

from puzzlebook._book import Book, Section
from puzzlebook._formats.jsonl import from_record
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle

_POSED = {"kind", "grid", "rows", "cols", "holes", "walls", "links", "clues"}


def cells(text):
    """Row and column as two digits each: "00 01" is ((0, 0), (0, 1))."""
    return tuple((int(row), int(col)) for row, col in text.split())


def _puzzle(number, kind, board, clues, *lines, **rest):
    facts = {"solution_count": 1, "count_exact": True, "level": "easy"} | rest
    puzzle = Puzzle(
        kind=kind,
        board=board,
        clues=clues,
        solution=tuple(map(cells, lines)),
        number=number,
        **facts,
    )
    for answer in (puzzle.solution, *puzzle.other_solutions):
        assert broken_constraint(puzzle, answer) is None
    return puzzle


_BY_ROWS = "00 01 02 12 11 10 20 21 22"
BY_COLUMNS = cells("00 10 20 21 11 01 02 12 22")

ZIP = _puzzle(
    1,
    "zip",
    Board(4, 4, walls=frozenset([cells("01 11")])),
    {(0, 0): 1, (0, 3): 2, (1, 0): 3, (2, 3): 4, (3, 0): 5},
    "00 01 02 03 13 12 11 10 20 21 22 23 33 32 31 30",
)
GATED = _puzzle(
    2,
    "gated",
    Board(3, 3),
    {(0, 0): 1, (1, 1): 2, (2, 2): 3},
    _BY_ROWS,
    other_solutions=((BY_COLUMNS,),),
    solution_count=2,
    level="medium",
)
UNCOUNTED = _puzzle(3, "gated", Board(3, 3), {(0, 0): 1, (2, 2): 2}, _BY_ROWS, count_exact=False)
NUMBRIX = _puzzle(
    4,
    "numbrix",
    Board(3, 4),
    {(0, 0): 1, (1, 2): 6, (2, 0): 9},
    "00 01 02 03 13 12 11 10 20 21 22 23",
    level="hard",
)
HIDATO = _puzzle(
    5,
    "hidato",
    Board(3, 3, diagonals=True),
    {(0, 0): 1, (2, 2): 9},
    "00 11 02 01 10 20 21 12 22",
    links=frozenset([cells("00 11")]),
    count_exact=False,
)
PAIRS = _puzzle(
    6,
    "numberlink",
    Board(3, 4),
    {(0, 0): 1, (2, 3): 1, (1, 0): 2, (1, 2): 2, (2, 0): 3, (2, 2): 3},
    "00 01 02 03 13 23",
    "10 11 12",
    "20 21 22",
)
LOOSE = _puzzle(7, "numberlink", Board(3, 3), {(0, 0): 1, (0, 2): 1}, "00 01 02", fill=False)
PEARLS = _puzzle(
    8,
    "masyu",
    Board(4, 4),
    {(0, 0): 2, (1, 3): 1, (3, 1): 1},
    "00 01 02 03 13 23 33 32 31 30 20 10",
)
SMALL = (ZIP, GATED, UNCOUNTED, NUMBRIX, HIDATO, PAIRS, LOOSE)


def snake(kind, side, **keys):
    """A square board with its two ends given, and an answer that runs to and fro."""
    line = tuple((r, side - 1 - c if r % 2 else c) for r in range(side) for c in range(side))
    clues = {line[0]: 1, line[-1]: len(line) if kind_named(kind).written else 2}
    return Puzzle(kind=kind, board=Board(side, side), clues=clues, solution=(line,), **keys)


def book_of(puzzles=SMALL, language="en", **keys):
    numbered = tuple(replace(puzzle, number=n) for n, puzzle in enumerate(puzzles, 1))
    return Book(
        **{"title": "One Line", "sections": (Section("Paths", numbered),)} | keys,
        phrases=shipped_phrases(language),
        language=language,
    )


def walked(row, col, steps):
    line = [(row, col)]
    for down, across in (divmod(int(step), 3) for step in steps):
        line.append((line[-1][0] + down - 1, line[-1][1] + across - 1))
    return tuple(line)


def puzzles_in(page):
    """The page's puzzles, each with its first answer."""
    for record in data_in(page)["puzzles"].values():
        posed = {key: record[key] for key in record.keys() & _POSED}
        puzzle = from_record(posed)
        lines = (walked(*walk) for walk in record["answers"][0])
        yield replace(puzzle, solution=tuple(lines), number=record["number"])


def data_in(page):
    return json.loads(re.search(r'id="book">(.*?)</script>', page)[1])
