"""Finds the JSON records in a file: one a line, or as an editor or spreadsheet left them."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._formats.jsonl import Record
from puzzlebook._messages import quoted
from puzzlebook.errors import InputError, Problem

_START = re.compile(r'(?m)^[ \t\xa0]*+\[?[ \t]*+"?\{')
_BETWEEN = re.compile(r"(?:[\s,;\[\]]++|(?:#|//).*+)*+")
_ON_THE_SAME_LINE = re.compile(r"\}[ \t,]*+\{")


def holds_records(text: str) -> bool:
    return _START.search(text, 0, 10_000) is not None or text[:1_000_000].lstrip().startswith("{")


def records(text: str, name: str) -> Iterator[tuple[int, Record | str]]:
    """Each record's line, with the record or with why it is none."""
    _check_count(text, name)
    position, line, begun = 0, 1, False
    while between := _BETWEEN.match(text, position):
        line += text.count("\n", position, between.end())
        start = between.end()
        if start == len(text):
            return
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        if end - start > limits.RECORD_CHARACTERS:
            cause = f"the line is over the limit of {limits.RECORD_CHARACTERS:,} characters"
            raise InputError(Problem(cause, name, line))
        if begun or re.search(r'[{}]|":', text[start:end]):
            begun = True
            found, end = _record(text, start, end, name, line)
            yield line, found
        line += text.count("\n", start, end)
        position = end


def _check_count(text: str, name: str) -> None:
    """Before any record is read, so that a huge file is refused at once."""
    if text.count("{") <= limits.PUZZLES:
        return
    for starts in (_START, _ON_THE_SAME_LINE):
        if extra := next(islice(starts.finditer(text), limits.PUZZLES, None), None):
            line = text.count("\n", 0, extra.start()) + 1
            raise InputError(Problem(f"over the limit of {limits.PUZZLES:,} puzzles", name, line))


def _record(text: str, start: int, end: int, name: str, line: int) -> tuple[Record | str, int]:
    """What begins at `start`, and where it ends. `end` is the end of its first line."""
    source = text[start:end]
    in_quotes, spread_out = source.startswith('"{'), source.strip() == "{"
    if in_quotes:
        source = source[1:].replace('""', '"')
    elif spread_out:
        source = text[start : start + limits.RECORD_CHARACTERS]
    try:
        value, length = _DECODER.raw_decode(source)
    except json.JSONDecodeError as error:
        cause = f"this is not valid JSON: {error.msg.lower()} (column {error.colno})"
        if spread_out:
            raise InputError(Problem(cause, name, line + error.lineno - 1)) from None
        if error.pos >= len(source.rstrip()):
            return "the record is cut short; each must be whole on one line", end
        return cause, end
    except RecursionError:
        return "the record is nested too deeply", end
    except _RepeatedKeyError as error:
        return f"the key {quoted(error)} is repeated", end
    except ValueError:
        return "the record holds a number that is far too long", end
    if not isinstance(value, dict):
        return 'expected a record, such as {"kind": ..., "rows": ...}', end
    return value, end if in_quotes else start + length


class _RepeatedKeyError(Exception):
    pass


def _unique_keys(pairs: list[tuple[str, Any]]) -> Record:
    record = dict(pairs)
    for key, value in pairs if len(record) < len(pairs) else ():
        if record[key] != value:
            raise _RepeatedKeyError(key)
    return record


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys)
