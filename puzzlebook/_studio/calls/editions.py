"""Editions in the Finishing view: those that there are, and one laid out for revising."""

from itertools import islice
from pathlib import Path

from puzzlebook._build.editions import EDITIONS, edition_path, freeze, other_owner, read_edition
from puzzlebook._build.revising import Changes, revise
from puzzlebook._build.series import series_of
from puzzlebook._runtime.files import is_same_file
from puzzlebook._studio.calls import action, book_query, job
from puzzlebook._studio.calls.finishing import output_file
from puzzlebook._studio.pictures import Painter
from puzzlebook._studio.session import Session

_AT_ONCE = 48


@book_query
def edition_list(session: Session) -> object:
    """The frozen ones, newest first, and then the series' volumes."""
    plan = session.book.plan
    frozen = sorted((plan.folder / EDITIONS).glob("[!.]*.jsonl"), key=lambda p: -p.stat().st_mtime)
    names = {path: path.stem for path in frozen}
    if series := series_of(plan):
        names |= {path: seed for seed, path in reversed(series.volumes.items()) if path}
    return [
        {
            "name": name,
            "path": path.relative_to(plan.folder).as_posix(),
            "saved": path.stat().st_mtime,
            "puzzles": path.read_bytes().count(b"\n"),
            "is_frozen": path in frozen,
            "other_owner": other_owner(path, plan),
            "is_printed": is_same_file(plan.edition, path),
        }
        for path, name in names.items()
        if path.is_relative_to(plan.folder)
    ]


@book_query
def edition_boards(session: Session, name: str, start: int) -> object:
    """Some of the first copy's. A number means that puzzle in every copy."""
    sections = read_edition(_edition(session, name), session.folder.path)
    first, painter = sections[0].puzzles[0].variant, Painter(session.book.plan)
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


@action
def edition_freeze(session: Session, name: str) -> object:
    built, path = output_file(session, f"{session.path.stem}.jsonl"), _edition(session, name)
    return freeze(path.name, built, session.folder.path).relative_to(session.folder.path).as_posix()


@job
def edition_revise(
    session: Session,
    old: str,
    new: str,
    replaced: list[int],
    moved: list[tuple[int, int]],
    dropped: list[int],
) -> object:
    """With the places, from 0, of the sections that were emptied and are gone."""
    plan, old, new = session.book.plan, _edition(session, old).name, _edition(session, new).name
    with session.book.working() as context:
        path, lines = revise(plan, old, new, Changes(replaced, moved, dropped), context)
    before, after = (read_edition(each, plan.folder) for each in (path.with_name(old), path))
    titles, gone = [section.title for section in after], []
    for place, section in enumerate(before):
        is_dropped = {puzzle.number for puzzle in section.puzzles} <= set(dropped)
        if len(before) - place > len(titles) and (is_dropped or titles[:1] != [section.title]):
            gone.append(place)
        else:
            titles.pop(0)
    return {"path": path.relative_to(plan.folder).as_posix(), "lines": lines, "gone": gone}


def _edition(session: Session, name: str) -> Path:
    return session.folder.inside(str(edition_path(name, Path())))
