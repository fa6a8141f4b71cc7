"""A puzzle as one text, for the cache and for passing between processes."""

import json
from dataclasses import replace

from puzzlebook._formats.jsonl import dumps, from_record
from puzzlebook._puzzle.puzzle import Puzzle


def pack(puzzle: Puzzle) -> str:
    """The only form in which puzzles reach a book, so a worker's and the cache's are the same."""
    # Sorted, so that the record does not depend on how far the count was allowed to go.
    if len(puzzle.other_solutions) > 1:
        puzzle = replace(puzzle, other_solutions=tuple(sorted(puzzle.other_solutions)))
    return dumps([puzzle], ids=puzzle.ids)


def unpack(record: str) -> Puzzle:
    fields = json.loads(record)
    puzzle = from_record(fields)
    # The ids are slow to work out again, and every worker waits on the process that unpacks.
    vars(puzzle)["ids"] = fields["ids"]
    return puzzle
