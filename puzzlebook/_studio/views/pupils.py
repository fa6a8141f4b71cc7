"""The Class view: a class list as a sheet of cells, how it is read, and the next week."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from puzzlebook._build.last_build import last_build
from puzzlebook._build.series import Series
from puzzlebook._formats.class_lists.header import find_header
from puzzlebook._formats.class_lists.pupils import chosen_table, pupils_of
from puzzlebook._formats.class_lists.reading import Choice, reading_of
from puzzlebook._formats.class_lists.tables import Table, letter_of
from puzzlebook._runtime.files import locked, output_folder, write_files
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

_COLUMNS, _ROWS, _CHARACTERS = 60, 1_100, 60
SERIES = "weeks/"


def reading(tables: Sequence[Table], choice: Choice) -> dict[str, Any]:
    """As far as it can be read: the worksheet, then its columns and rows, then the pupils."""
    table = next((each for each in tables if each.rows and not each.is_hidden), tables[0])
    found: dict[str, Any] = {"name": [], "group": None, "pupils": [], "problems": [], "notices": []}
    header, rows = find_header(table.rows) if table.rows else None, None
    try:
        table = chosen_table(tables, choice)
        header = find_header(table.rows) if table.rows else None
        read = reading_of(table, choice)
        header, rows = read.header, [row.number for row in read.rows]
        found |= {"name": read.name, "group": read.group}
        pupils = pupils_of(read)
        rows = [pupil.line or 0 for pupil in pupils]
        found["pupils"] = [{"name": each.name, "group": each.group} for each in pupils]
        found["notices"] = list(_by_sight(pupils.notices))
    except InputError as error:
        found["problems"] = list(_by_sight(error.problems))
    below = [row.number for row in table.rows if not header or row.number > header.number]
    chosen = [n for n in below if not choice.rows or any(n in span for span in choice.rows)]
    return found | {
        "worksheets": [each.worksheet for each in tables if each.worksheet and each.rows],
        "worksheet": table.worksheet,
        "letters": list(map(letter_of, range(min(table.width, _COLUMNS)))),
        "header": header and header.number,
        "rows": chosen if rows is None else rows,
        "cells": [
            [row.number, [cell[:_CHARACTERS] for cell in row.cells[:_COLUMNS]]]
            for row in table.rows[:_ROWS]
        ],
    }


def _by_sight(problems: Sequence[Problem]) -> Iterator[dict[str, Any]]:
    """Without the advice to type keys, as here the sheet itself is clicked."""
    for problem in problems:
        cause = re.sub(r"(^|; )[^;]*`.*", "", problem.message.partition("\n")[0])
        if cause:
            yield {"row": problem.line, "message": cause}


def next_week(plan: Plan, folder: Path) -> dict[str, str]:
    """The keys that start it. A series that begins now is first given the week last built."""
    keys = {}
    if plan.series is None:
        keys["series"] = SERIES
        if built := last_build(plan, output_folder(plan.path, None)):
            with locked(folder):
                series = Series(replace(plan, seed=built.seed), folder)
                write_files(series.saving(built.path.read_bytes())[0])
    taken, seed = Series(plan, folder).volumes, seed_after(plan.seed)
    while seed in taken:
        seed = seed_after(seed)
    return keys | {"seed": seed}


def seed_after(seed: str) -> str:
    with suppress(ValueError, OverflowError):
        if "-" in seed:
            return str(date.fromisoformat(seed) + timedelta(weeks=1))
    # A bare number is a random one, which the next book's could meet; and it names no week.
    if found := re.fullmatch(r"(.*\D)([0-9]{1,9})", seed):
        return f"{found[1]}{int(found[2]) + 1}"
    return f"{seed} week 2"
