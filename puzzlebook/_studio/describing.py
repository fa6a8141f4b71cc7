"""The book as the page is told of it. `page/types.js` has the same shapes."""

from pathlib import Path
from typing import Any

from puzzlebook._build.printing import Printing
from puzzlebook._spec.plan import Plan
from puzzlebook._studio.spec_file import Snapshot
from puzzlebook._studio.spec_file.editing import data_of
from puzzlebook.errors import InputError, Problem


def file_state(path: Path, snapshot: Snapshot) -> dict[str, Any]:
    try:
        data = None if snapshot.problem else data_of(snapshot.text)
    except InputError:
        data = None
    return {
        "name": path.name,
        "version": snapshot.version,
        "text": snapshot.text,
        "data": data if isinstance(data, dict) else None,
        "can_undo": snapshot.can_undo,
        "can_redo": snapshot.can_redo,
    }


def problem_state(problem: Problem, spec: Path) -> dict[str, Any]:
    is_own = problem.file == str(spec)
    return {
        "message": problem.message if is_own else str(problem),
        "line": problem.line if is_own else None,
        "key": problem.key if is_own else (),
        "remedies": [{"place": each.place, "keys": each.keys} for each in problem.remedies],
    }


def plan_state(plan: Plan) -> dict[str, Any]:
    return {
        "layouts": [
            {"name": each.name, "description": each.description, "style": each.style}
            for each in plan.layouts
        ],
    }


def outline(printing: Printing, reading: int) -> dict[str, Any]:
    return {
        "reading": reading,
        "files": {
            ending: {"count": document.count, "size": document.size}
            for ending, document in printing.documents.items()
        },
    }
