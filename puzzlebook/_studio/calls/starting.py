"""The start screen: each preset as a picture, and a first spec."""

from base64 import b64encode
from dataclasses import replace
from functools import cache

from puzzlebook._build.book import make_book
from puzzlebook._formats.document import read_document
from puzzlebook._messages import quoted
from puzzlebook._presets import Preset, presets, start
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._spec.planning import plan_of
from puzzlebook._studio.calls import action, drawing, query
from puzzlebook._studio.pictures import boards_on, page_picture, sample
from puzzlebook._studio.session import Session
from puzzlebook._studio.spec_file.file import Snapshot, SpecFile
from puzzlebook.errors import InputError

_WIDTH = 440
_PUZZLES = 4


@query
def preset_list(_: Session) -> object:
    return [
        {"name": name, "title": each.title, "summary": each.summary}
        for name, each in presets().items()
    ]


@drawing
def preset_pictures(_: Session, name: str) -> object:
    return _pictures(_preset(name))


@action
def start_from(session: Session, name: str, version: str) -> object:
    def write(file: SpecFile) -> Snapshot:
        start(_preset(name), session.path)
        return file.load()

    return session.change(write)


def _preset(name: str) -> Preset:
    if name not in presets():
        raise InputError(f"There is no preset {quoted(name)}.")
    return presets()[name]


@cache
def _pictures(preset: Preset) -> object:
    """Its front, and a page of its puzzles. Only those few puzzles are made."""
    document = read_document(preset.path)
    first = document.data["sections"][0] | {"effort": "quick"}
    if "mix" in first:
        first["mix"] = [part | {"count": "1"} for part in first["mix"][:_PUZZLES]]
    else:
        first["count"] = str(_PUZZLES)
    data = document.data | {"sections": [first], "hints": "false"}
    plan = plan_of(replace(document, data=data), preset.path)
    plan, layout = replace(plan, copies=plan.copies[:2]), plan.layouts[0]
    with open_context(Run(jobs=1)) as context:
        printing = sample(plan, make_book(plan, (), context), layout)
    inside, cover = printing.documents[""], printing.documents.get("-cover")
    fullest = max(
        range(2, inside.count + 1), key=lambda n: len(boards_on(inside.page(n))), default=1
    )
    pictures = [
        page_picture(printing, cover or inside, 1, _WIDTH * (2 if cover else 1), front=True),
        page_picture(printing, inside, fullest, _WIDTH),
    ]
    return {
        "style": layout.style,
        "pages": [f"data:image/png;base64,{b64encode(each).decode()}" for each in pictures],
    }
