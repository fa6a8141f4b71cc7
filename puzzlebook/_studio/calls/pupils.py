"""The Class view: a class list as a sheet of cells, how it is read, and the next week.

Nothing here writes to a class list.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._build.last_build import last_build
from puzzlebook._build.series import Series
from puzzlebook._formats.class_lists.header import find_header
from puzzlebook._formats.class_lists.names import SAVE_AGAIN
from puzzlebook._formats.class_lists.pupils import chosen_table, pupils_of
from puzzlebook._formats.class_lists.reading import Choice, reading_of
from puzzlebook._formats.class_lists.tables import Table, letter_of, read_tables, tables_of
from puzzlebook._formats.document import Places
from puzzlebook._model.values import Inputs
from puzzlebook._runtime.files import locked, output_folder, write_files
from puzzlebook._spec.keys.pupils import ClassFile
from puzzlebook._spec.validation import validated
from puzzlebook._studio.calls import action, query
from puzzlebook._studio.session import Session
from puzzlebook._studio.worker import Rank
from puzzlebook.errors import InputError, Problem

_COLUMNS, _ROWS, _CHARACTERS = 60, 1_100, 60
_SERIES = "weeks/"


@query
def class_file(session: Session, keys: dict[str, Any]) -> object:
    """How a file would be read under these keys of `pupils`."""
    # As for a folder, a name that leads outside is refused whether or not anything is there.
    session.folder.check_names(keys.get("file"), "exclude")
    chosen = _keys(session, keys)
    return _reading(read_tables(chosen.file), chosen.choice)


@action
def class_paste(session: Session, text: str, keys: dict[str, Any]) -> object:
    """How pasted names would be read. Nothing is saved."""
    if len(data := text.encode(errors="replace")) > limits.CLASS_LIST_BYTES:
        raise InputError(f"The list is over the limit of {limits.PUPILS:,} pupils.")
    choice = _keys(session, keys | {"file": session.path.name}).choice
    return _reading(tables_of(data, Path("The list")), choice)


@action
def class_next_week(session: Session) -> object:
    """The keys that start it. A series that begins now is first given the week last built."""

    def start() -> object:
        plan = session.book.plan
        folder = plan.series or session.folder.inside(_SERIES)
        if not plan.series and (built := last_build(plan, output_folder(plan.path, None))):
            with locked(folder):
                series = Series(replace(plan, seed=built.seed), folder)
                write_files(series.saving(built.path.read_bytes())[0])
        taken, seed = Series(plan, folder).volumes, seed_after(plan.seed)
        while seed in taken:
            seed = seed_after(seed)
        return {"seed": seed} if plan.series else {"series": _SERIES, "seed": seed}

    return session.work(start, Rank.WRITE)


def seed_after(seed: str) -> str:
    with suppress(ValueError, OverflowError):
        if "-" in seed:
            return str(date.fromisoformat(seed) + timedelta(weeks=1))
    # A bare number is a random one, which the next book's could meet; and it names no week.
    if found := re.fullmatch(r"(.*\D)([0-9]{1,9})", seed):
        return f"{found[1]}{int(found[2]) + 1}"
    return f"{seed} week 2"


def _keys(session: Session, keys: dict[str, Any]) -> ClassFile:
    problems: list[Problem] = []
    chosen, _ = validated(ClassFile, keys, Places(), Inputs(session.folder.path), problems)
    if chosen is None:
        raise InputError(*problems)
    return chosen


def _reading(tables: Sequence[Table], choice: Choice) -> dict[str, Any]:
    """As far as it can be read: the worksheet, then its columns and rows, then the pupils."""
    table = next((each for each in tables if each.rows and not each.is_hidden), tables[0])
    found: dict[str, Any] = {"name": [], "group": None, "pupils": [], "problems": [], "notices": []}
    header, rows = find_header(table.rows), None
    try:
        table = chosen_table(tables, choice)
        header = find_header(table.rows)
        read = reading_of(table, choice)
        header, rows = read.header, [row.number for row in read.rows]
        found |= {"name": read.name, "group": read.group}
        pupils = pupils_of(read)
        rows = [pupil.line or 0 for pupil in pupils]
        found["pupils"] = [{"name": each.name, "group": each.group} for each in pupils]
        found["notices"] = list(_by_sight(pupils.notices))
    except InputError as error:
        found["problems"] = list(_by_sight(error.problems))
    below = [row.number for row in table.rows if row.number > header.number]
    chosen = [n for n in below if not choice.rows or any(n in span for span in choice.rows)]
    return found | {
        "worksheets": [each.worksheet for each in tables if each.worksheet and each.rows],
        "worksheet": table.worksheet,
        "letters": list(map(letter_of, range(min(table.width, _COLUMNS)))),
        "header": header.number or None,
        "rows": chosen if rows is None else rows,
        "cells": [
            [row.number, [cell[:_CHARACTERS] for cell in row.cells[:_COLUMNS]]]
            for row in table.rows[:_ROWS]
        ],
    }


def _by_sight(problems: Sequence[Problem]) -> Iterator[dict[str, Any]]:
    """Without the advice to type keys, as here the sheet itself is clicked."""
    for problem in problems:
        told = problem.message.replace(SAVE_AGAIN, "save as CSV UTF-8, or use the workbook")
        cause = re.sub(r"(^|; )[^;]*`.*", "", told.partition("\n")[0])
        if cause:
            yield {"row": problem.line, "message": cause}
