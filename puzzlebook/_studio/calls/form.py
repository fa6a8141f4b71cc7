"""What the form is made from: the schema, and all that its keys can name."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema as core

from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._build.extras import examples
from puzzlebook._formats.artwork import address_of
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import KINDS, shipped_phrases
from puzzlebook._layout.settings.palette import colour_palette
from puzzlebook._model.theme import Theme
from puzzlebook._model.values import Inputs
from puzzlebook._puzzle.pictures import BUILT_IN as PICTURES
from puzzlebook._render.singles import SingleBoards
from puzzlebook._resources import search_path
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._shapes.figures import BUILT_IN
from puzzlebook._spec.keys.look import theme_named
from puzzlebook._spec.languages import language_code
from puzzlebook._spec.layout_files import load_layout, sound_layouts
from puzzlebook._spec.loading import section_plan
from puzzlebook._spec.phrase_files import file_to_translate
from puzzlebook._spec.plan import Inherited
from puzzlebook._spec.schema import AsTyped, book_and_layout
from puzzlebook._spec.section_reading import GENERATING_KEYS, read_part
from puzzlebook._studio.calls import KEEP, Content, drawing, query
from puzzlebook._studio.folder import UPLOADS
from puzzlebook._studio.pictures import page_picture, sample
from puzzlebook._studio.session import Session
from puzzlebook._studio.spec_file.edits import ABSENT, value_at
from puzzlebook._studio.spec_file.tree import read_tree
from puzzlebook.errors import InputError

_HOLDS = {"Path": "file", "Prose": "prose", "date": "date"}
"""By a name in a key's annotation, what the JSON type of its text does not tell."""


class _ForForm(AsTyped):
    def model_schema(self, schema: core.ModelSchema) -> JsonSchemaValue:
        keys = super().model_schema(schema)
        for name, field in schema["cls"].model_fields.items():
            key, words = keys["properties"][field.alias or name], re.split(r"\W", repr(field))
            key["holds"] = [sort for word, sort in _HOLDS.items() if word in words]
            # A float is a length in points, which is not what a user would type.
            if isinstance(field.default, str | int):
                key["usual"] = str(field.default).lower()
        return keys


@query
def form(_: Session) -> object:
    return _form()


@cache
def _form() -> object:
    phrases = shipped_phrases("en")
    kinds = {
        name: {
            "title": phrases[f"kind.{name}.name"],
            "rule": phrases[f"how-to.{name}"].format(start="S", end="E"),
            "aliases": kind.aliases,
            "keys": kind.options.names(),
            "has_several_solutions": kind.several_solutions,
            "has_pictures": kind.pictured is not None,
            "has_hexagons": _takes({"kind": name, "grid": "hex"}),
            "size": kind.default_side,
        }
        for name, kind in KINDS.items()
    }
    return {
        "schema": book_and_layout(_ForForm)[0],
        "kinds": kinds,
        "generating": GENERATING_KEYS,
        "phrases": dict(phrases),
        "uploads": {sort: endings for sort, (endings, _) in UPLOADS.items()},
    }


@query
def phrases_file(_: Session, language: str = "en") -> Content:
    try:
        code = language_code(language)
    except ValueError:
        code = "en"
    saved = {"Content-Disposition": 'attachment; filename="phrases.yaml"'}
    return Content(file_to_translate(code).encode(), "application/yaml", saved)


def _takes(keys: dict[str, str]) -> bool:
    with suppress(RecipeError):
        return bool((part := read_part(keys, Inherited(Inputs()))) and part.rotations())
    return False


@query
def shipped(session: Session) -> object:
    """The layouts, themes and fonts that have names, the user's own among them."""
    folder, layouts, themes = session.folder.path, {}, {}
    for name, layout, keys in sound_layouts(folder):
        style = layout.page_style
        traits = [trait for trait in dir(style) if getattr(style, trait) is True]
        layouts[name] = {"keys": keys, "size": layout.trim, "style": layout.style, "traits": traits}
    for name in _stems(search_path("themes", folder)):
        with suppress(InputError, ValueError):
            themes[name] = theme_named(name, Inputs(folder)).model_dump()
    return {"layouts": layouts, "themes": themes, "fonts": _stems(search_path("fonts", folder))}


def _stems(folders: list[Path]) -> list[str]:
    return sorted({path.stem for folder in folders for path in folder.glob("*.y*ml")})


@query
def anchor(session: Session, path: tuple[str | int, ...]) -> object:
    """The one through which that key's value comes, if any."""
    with suppress(InputError):
        tree = read_tree(session.state["file"]["text"])
        if value_at(tree.document.data, path) is not ABSENT:
            return {"name": tree.find(path)[1] or None}
    return {}


@query
def shapes(_: Session) -> object:
    """The cells of each in a square of 15."""
    cells = list(product(range(15), repeat=2))
    return {
        name: [(y, x) for y, x in cells if covers((x - 7) / 7.5, (y - 7) / 7.5)]
        for name, covers in BUILT_IN.items()
    }


@query
def pictures(_: Session) -> object:
    """The address of each built-in one."""
    return {name: address_of(name) for name in PICTURES}


@drawing
def kind_picture(_: Session, kind: str) -> Content:
    if kind not in KINDS:
        raise InputError("There is no such kind.")
    return Content(_kind_picture(kind), headers=KEEP)


@cache
def _kind_picture(kind: str) -> bytes:
    plan = section_plan({"kind": kind})
    with open_context(Run(jobs=1)) as context:
        (puzzle,) = examples(context, [(kind, "square")])
    cell = 80 / max(puzzle.board.rows, puzzle.board.cols)
    boards = SingleBoards(plan.book, fonts_of(plan), colour_palette(Theme()), cell, 130)
    return boards.files(puzzle, "solution", ["png"])["png"]


@drawing
def theme_picture(session: Session, layout: str, theme: str) -> Content:
    """The book's own cover, in that theme."""
    folder = session.folder.path
    if theme not in _stems(search_path("themes", folder)):
        raise InputError("There is no such theme.")
    printing = session.pages_of(layout)
    book = replace(printing.book, theme=theme_named(theme, Inputs(folder)))
    plan, paper = replace(printing.plan, book=book), load_layout("a4", folder)
    cover = sample(plan, book, paper.model_copy(update={"colour": True}))
    return Content(page_picture(cover, cover.documents[""], 1, 170))
