"""Small specs, and the puzzles that they give."""

import json
from pathlib import Path

import yaml

from puzzlebook._build.book import make_book
from puzzlebook._build.sections import make_puzzles
from puzzlebook._formats.document import parse_document
from puzzlebook._formats.text import tidy
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._spec.keys.look import Look
from puzzlebook._spec.planning import plan_of

ZIP = {"kind": "zip", "size": 6, "level": "easy", "effort": "quick", "count": 4}
GATED = {"kind": "gated", "size": 8, "count": 4}


def parse_spec(text, name="book.yaml", folder=Path()):
    return plan_of(parse_document(tidy(text, name), name), folder / name)


def spec_text(*sections, **book):
    listed = {"sections": list(sections)} if sections else {}
    return yaml.safe_dump({"title": "Test", **book, **listed}, sort_keys=False)


def write_spec(folder, *sections, **book):
    path = folder / "book.yaml"
    path.write_text(spec_text(*sections, **book), "utf-8")
    return path


def make_quick(spec):
    """The same book, with less polished puzzles. .ci/try-wheel builds the presets as they are."""
    keys = yaml.safe_load(spec.read_text("utf-8"))
    keys["sections"] = [section | {"effort": "quick"} for section in keys["sections"]]
    spec.write_text(yaml.safe_dump(keys, sort_keys=False), "utf-8")


def puzzles_of(*sections, run=None, **book):
    return make_puzzles(parse_spec(spec_text(*sections, **book)), run or Run(jobs=1, cache=False))


def ids(puzzles):
    return [puzzle.id for puzzle in puzzles]


def records_in(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def contents_of(folder):
    """Hidden files too, so that a draft left behind shows."""
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def puzzles_and_notices(*sections, **book):
    notices = []
    return puzzles_of(
        *sections,
        run=Run(jobs=1, cache=False, notify=lambda notice: notices.append(str(notice))),
        **book,
    ), notices


def load_theme(name):
    return Look.model_validate({"theme": name}).theme


def load_book(plan, layouts=(), run=None):
    with open_context(run or Run()) as context:
        return make_book(plan, layouts, context)
