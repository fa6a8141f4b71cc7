"""The book as the page is told of it. `page/types.js` has the same shapes."""

import os
from pathlib import Path
from typing import Any

from puzzlebook._build.building import Built, pdf_path
from puzzlebook._build.printing import ROLES, Printing
from puzzlebook._build.showing.listing_text import print_options
from puzzlebook._kinds.registry import KINDS, shipped_phrases
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._phrases import is_right_to_left
from puzzlebook._spec.plan import Plan
from puzzlebook._studio.spec_file.editing import data_of
from puzzlebook._studio.spec_file.file import Snapshot
from puzzlebook.errors import InputError, Problem


def file_state(path: Path, snapshot: Snapshot) -> dict[str, Any]:
    try:
        data = None if snapshot.problem else data_of(snapshot.text)
    except InputError:
        data = None
    return {
        "name": path.name,
        "folder": path.absolute().parent.name,
        "version": snapshot.version,
        "text": snapshot.text,
        "data": data if isinstance(data, dict) else None,
        "can_undo": snapshot.can_undo,
        "can_redo": snapshot.can_redo,
    }


def problem_state(problem: Problem, spec: Path) -> dict[str, Any]:
    is_own, folder = problem.file == str(spec), f"{spec.absolute().parent}{os.sep}"
    return {
        "message": (problem.message if is_own else str(problem)).replace(folder, ""),
        "line": problem.line if is_own else None,
        "key": problem.key if is_own else (),
        "remedies": [vars(each) for each in problem.remedies],
    }


def plan_state(plan: Plan) -> dict[str, Any]:
    return {
        "kinds": {name: shipped_phrases("en")[f"kind.{name}.name"] for name in KINDS},
        "groups": list(dict.fromkeys(pupil.group for pupil in plan.pupils if pupil.group)),
        "finishing": [finished(each, None) for each in plan.layouts],
        "layouts": [
            {"name": each.name, "description": each.description, "style": each.style}
            for each in plan.layouts
        ],
    }


def finished(layout: Layout, built: Built | None) -> dict[str, Any]:
    """What a layout needs on its way out, and its files of a build."""
    pdfs = built.pdfs if built else {}
    paths = {r: pdf_path(built.puzzle_file, layout.name, e) for e, r in ROLES.items() if built}
    return {
        "name": layout.name,
        "description": layout.description or layout.name,
        "printer": layout.printer and layout.printer.name,
        "handed_out": layout.page_style.handed_out,
        "delivery": layout.delivery,
        "options": dict(print_options(layout, pdfs[paths["interior"]] if pdfs else 0)),
        "files": [
            described(path) | {"role": role, "pages": pdfs[path]}
            for role, path in paths.items()
            if path in pdfs
        ],
    }


def described(path: Path) -> dict[str, Any]:
    return {"name": path.name, "bytes": path.stat().st_size}


def outline(printing: Printing, reading: int) -> dict[str, Any]:
    book, layout, inside = printing.book, printing.layout, printing.documents[""]
    return {
        "reading": reading,
        "files": {
            ending: {"count": document.count, "size": document.size}
            for ending, document in printing.documents.items()
        },
        "is_bound": layout.page_style.wrap_cover or layout.booklet,
        "is_right_to_left": is_right_to_left(book.language),
        "copies": book.variants,
        "sections": [
            {
                "title": section.title,
                "count": sum((puzzle.variant or 1) == 1 for puzzle in section.puzzles),
                "page": next((page for n, _, page in inside.puzzle_pages if n == number), None),
            }
            for number, section in enumerate(book.sections)
        ],
    }
