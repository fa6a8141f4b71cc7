"""The JSON Schemas of book.yaml and of layout files. Editors and the studio's form read them."""

import ast
import inspect
import json
import re
import sys
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema as core

from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.values import Keys, Many
from puzzlebook._spec.keys.section import OTHER_NAMES, SectionKeys
from puzzlebook._spec.keys.spec import Spec

_DIGITS = r"^\s*[0-9][0-9,_ ]*$"


class AsTyped(GenerateJsonSchema):
    """An editor's YAML parser guesses types that the reader never does: `title: 1984` is fine."""

    def str_schema(self, schema: core.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: core.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": _DIGITS}

    def bool_schema(self, schema: core.BoolSchema) -> JsonSchemaValue:
        words = ["true", "false", "yes", "no", "on", "off"]
        return {"anyOf": [{"type": "boolean"}, _in_any_case(words)]}

    def literal_schema(self, schema: core.LiteralSchema) -> JsonSchemaValue:
        words = list(schema["expected"])
        others = [name for name, usual in OTHER_NAMES.items() if usual in words]
        return {"anyOf": [{"enum": words}, _in_any_case(words + others)]}

    def tuple_schema(self, schema: core.TupleSchema) -> JsonSchemaValue:
        many = super().tuple_schema(schema)
        if "items" not in many:
            return many
        with_commas = {"type": "string", "pattern": "[,;]"}
        return {"anyOf": [many, many["items"], with_commas]}

    def default_schema(self, schema: core.WithDefaultSchema) -> JsonSchemaValue:
        # Lengths are held in points, so a stored default is not what a user would type.
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: core.ModelSchema) -> JsonSchemaValue:
        keys, model = super().model_schema(schema), schema["cls"]
        for name, text in _descriptions(model).items():
            keys["properties"][model.model_fields[name].alias or name]["description"] = text
        if model is SectionKeys:
            keys["properties"] |= _keys_of_kinds(type(self))
        return keys

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class _WholeSpec(Spec, title="Spec"):
    """A book of path puzzles."""

    # Planning checks these item by item, so a build need not compile them into Spec as well.
    sections: Many[SectionKeys] = ()
    layouts: tuple[Layout, ...] = ()


def book_and_layout(generator: type[AsTyped] = AsTyped) -> tuple[JsonSchemaValue, JsonSchemaValue]:
    models = (_WholeSpec, Layout)
    book, layout = (model.model_json_schema(schema_generator=generator) for model in models)
    for keys in (book["$defs"]["Layout"], layout):
        del keys["required"]
        keys["description"] = "A page design: another layout's, with the keys that differ."
        base = {"type": "string", "description": "The name or path of the layout to start from."}
        keys["properties"] = {"base": base} | keys["properties"]
    for whole in (book, layout):
        del whole["$defs"]["Printer"]["required"]
    one_layout = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/Layout"}]}
    book["properties"]["layouts"]["anyOf"] = [{"type": "array", "items": one_layout}, one_layout]
    for limit in book["$defs"]["Filters"]["properties"].values():
        limit["anyOf"].append(_in_any_case(["none", "off"]))
    return book, layout


def schemas() -> dict[str, str]:
    """Each file's text by its name."""
    book, layout = book_and_layout()
    return {
        f"{name}.schema.json": json.dumps(
            {"$schema": AsTyped.schema_dialect} | schema, indent=1, ensure_ascii=False
        )
        + "\n"
        for name, schema in (("book", book), ("layout", layout))
    }


def _keys_of_kinds(generator: type[AsTyped]) -> dict[str, Any]:
    names = [name for kind in KINDS.values() for name in (kind.name, *kind.aliases)]
    keys = {
        "kind": {
            "anyOf": [{"enum": list(KINDS)}, _in_any_case(names), {"type": "null"}],
            "description": _descriptions(SectionKeys)["kind"],
        }
    }
    for kind in KINDS.values():
        keys |= kind.options.model_json_schema(schema_generator=generator)["properties"]
    return keys


def _descriptions(model: type[Keys]) -> dict[str, str]:
    """The text under each of the model's keys, its bases' included."""
    own = (each for each in model.__mro__ if issubclass(each, Keys))
    return {
        key.target.id: inspect.cleandoc(ast.literal_eval(below.value))
        for each in own
        for key, below in pairwise(_classes(each.__module__)[each.__name__].body)
        if isinstance(key, ast.AnnAssign) and isinstance(below, ast.Expr)
        if isinstance(key.target, ast.Name) and key.target.id in model.model_fields
    }


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    nodes = ast.walk(ast.parse(inspect.getsource(sys.modules[module])))
    return {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}


def _in_any_case(words: list[str]) -> JsonSchemaValue:
    spellings = (re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", word) for word in words)
    return {"type": "string", "pattern": f"^(?:{'|'.join(spellings)})$"}
