"""`web`: the built book as one page to play in a browser."""

import json
from dataclasses import replace
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._build.checks.untranslated import check_translated
from puzzlebook._build.last_build import book_as_built
from puzzlebook._build.outputs import Outputs
from puzzlebook._formats.jsonl import from_record, to_record
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._render.typefaces.faces import load_face
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Plan
from puzzlebook._web.data import daily_fault
from puzzlebook._web.page import render_page
from puzzlebook._web.solves import solve_data
from puzzlebook.errors import InputError


def write_web_page(plan: Plan, output: Path | None, context: BuildContext) -> tuple[Path, Book]:
    outputs = Outputs(plan, output)
    path = outputs.folder / "index.html"
    outputs.check([path])
    # The page explains every step, and has no use for the few hints that are printed.
    book = book_as_built(replace(plan, hints=False), (), context, outputs)
    outputs.write({path: web_page(plan, book, context).encode()}, book.puzzles, context.notify)
    return path, book


def web_page(plan: Plan, book: Book, context: BuildContext) -> str:
    if fault := daily_fault(book):
        raise InputError(plan.problem("daily", fault))
    fonts = fonts_of(plan).faces
    files = {w: [(f.path, load_face(f).index, f.weight) for f in some] for w, some in fonts.items()}
    page = render_page(book, files, _solves(book, context, plan))
    check_translated(plan, [page], "the web page")
    return page


def _solves(book: Book, context: BuildContext, plan: Plan) -> str:
    """The solve of each puzzle with hints, by its id, as JSON. Empty if there is none."""
    if not (hinted := [p for p in book.puzzles if p.solution and p.wants_hints(plan.hints)]):
        return ""
    reworded = dict(sorted(book.phrases.items() - shipped_phrases(book.language).items()))
    puzzles = {p.id: replace(p.bare, labels=p.labels) for p in hinted}
    tasks = [json.dumps([to_record(p), book.language, reworded]) for p in puzzles.values()]
    solves = context.remembered("Explaining", _solve, tasks, plan.seed)
    members = (f'"{key}":{text}' for key, text in zip(puzzles, solves, strict=True))
    return "{" + ",".join(members) + "}"


def _solve(task: str) -> str:
    record, language, reworded = json.loads(task)
    steps = solve_data(from_record(record), {**shipped_phrases(language), **reworded}, language)
    return json.dumps(steps, ensure_ascii=False, separators=(",", ":"))
