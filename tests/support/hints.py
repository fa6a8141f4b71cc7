from dataclasses import replace

from puzzlebook._teach.hints import hints_for


def with_hints(puzzle):
    return replace(puzzle, hints=hints_for(puzzle))


def in_full(words, step):
    """The argument, with a reason for each forced step."""
    return " ".join(words.sentences(step))
