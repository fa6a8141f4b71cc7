"""Editions in the Finishing view: those that there are, and one laid out for revising."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from puzzlebook._book import Section
from puzzlebook._build.editions import EDITIONS, read_edition
from puzzlebook._build.revising import Changes, revise
from puzzlebook._build.series import series_of
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.files import is_same_file
from puzzlebook._spec.plan import Plan
from puzzlebook._studio.views.boards import Painter

_AT_ONCE = 48


def editions(plan: Plan) -> list[dict[str, Any]]:
    """The frozen ones, newest first, and then the series' volumes."""
    frozen = sorted((plan.folder / EDITIONS).glob("[!.]*.jsonl"), key=lambda p: -p.stat().st_mtime)
    series = series_of(plan)
    names = {path: path.stem for path in frozen}
    names |= (
        {path: seed for seed, path in reversed(series.volumes.items()) if path} if series else {}
    )
    return [
        {
            "name": name,
            "path": path.relative_to(plan.folder).as_posix(),
            "saved": path.stat().st_mtime,
            "puzzles": path.read_bytes().count(b"\n"),
            "is_frozen": path in frozen,
            "is_printed": is_same_file(plan.edition, path),
        }
        for path, name in names.items()
        if path.is_relative_to(plan.folder)
    ]


def boards(plan: Plan, sections: Sequence[Section], start: int) -> dict[str, Any]:
    """Some of the first copy's. A number means that puzzle in every copy."""
    first, painter = sections[0].puzzles[0].variant, Painter(plan)
    puzzles = [p for section in sections for p in section.puzzles if p.variant == first]
    return {
        "count": len(puzzles),
        "copies": len({p.variant for section in sections for p in section.puzzles}),
        "step": _AT_ONCE,
        "boards": [
            {"number": p.number, "section": p.section, "level": p.level, "svg": painter.svg(p)}
            for p in islice(puzzles, start, start + _AT_ONCE)
        ],
    }


def revised(
    plan: Plan, _: Path | None, context: BuildContext, old: str, new: str, changes: Changes
) -> dict[str, Any]:
    """With the places, from 0, of the sections that were emptied and are gone."""
    path, lines = revise(plan, old, new, changes, context)
    before, after = (read_edition(each, plan.folder) for each in (path.with_name(old), path))
    titles, gone = [section.title for section in after], []
    for place, section in enumerate(before):
        is_dropped = {puzzle.number for puzzle in section.puzzles} <= set(changes.dropped)
        if len(before) - place > len(titles) and (is_dropped or titles[:1] != [section.title]):
            gone.append(place)
        else:
            titles.pop(0)
    return {"path": path.relative_to(plan.folder).as_posix(), "lines": lines, "gone": gone}
