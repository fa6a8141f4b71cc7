"""Writes the reference's tables afresh: python -m docs.reference.make

A line such as <!--book--> in a page is followed by that table, up to the next blank line.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import TypeAdapter

from puzzlebook._kinds.registry import KINDS
from puzzlebook._model.values import INCH, MM, Keys
from puzzlebook._spec.layout_files import available_layouts, load_layout
from puzzlebook._spec.schema import schemas
from tests.support.cli import puzzlebook

FOLDER = Path(__file__).parent
LEVELS = ("easy", "medium", "hard", "expert")
FIRST = ("title", "subtitle", "author", "sections", "layouts", "kind", "count", "size", "level")
MOST_VALUES = 10
"""A key with more values has them listed apart from its table."""
PLACE = re.compile(r"^<!--([\w-]+)-->\n(?:.+\n)*", re.M)


@cache
def schema(name):
    book = json.loads(schemas()["book.schema.json"])
    return book if name == "Spec" else book["$defs"][name]


def fields(*models):
    return {f.alias or name: f for model in models for name, f in model.model_fields.items()}


def model_named(name):
    schema(name)  # This imports every model.
    found = [Keys]
    for model in found:
        found += model.__subclasses__()
    return next(model for model in found if model.__name__ == name)


def code(words):
    return ", ".join(f"`{word}`" for word in words)


def table(heads, rows):
    lines = [f"| {' | '.join(row)} |".replace("|  |", "| |") for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def forms(key):
    """The key's schema, and each of its alternatives."""
    return [key, *(form for each in key.get("anyOf", ()) for form in forms(each))]


def choices(key):
    return list(dict.fromkeys(word for form in forms(key) for word in form.get("enum", ())))


def values(key):
    if words := choices(key):
        return code(words) if len(words) <= MOST_VALUES else ""
    for form in forms(key):
        if form.get("type") == "boolean":
            return "`true`, `false`"
        if form.get("minimum") and "maximum" in form:
            return f"{form['minimum']:,g} to {form['maximum']:,.0f}"
    return ""


def default(field):
    if field is None or field.is_required():
        return ""
    usual = field.default
    if isinstance(usual, bool):
        return f"`{str(usual).lower()}`"
    if isinstance(usual, tuple) and usual:
        return f"{len(usual)} colours"
    if not isinstance(usual, str | int | float) or usual == "":
        return ""
    if isinstance(usual, str):
        return f"`{usual}`"
    unit, points = unit_of(field, usual)
    return f"`{usual / points:g}{unit}`"


def unit_of(field, usual):
    """A length is held in points. This gives the unit that a user would type, and its size."""
    read = TypeAdapter(Annotated[field.annotation, field]).validate_python
    try:
        read("9 pt")
    except ValueError:
        return "", 1
    if read("9") == 9:
        return "pt", 1
    return ("mm", MM) if round(usual / MM, 6).is_integer() else ("in", INCH)


def place(key):
    """The keys that everyone needs come first, and then the others, each limit beside its twin."""
    return (*FIRST, key).index(key), re.sub("^(min|max)_", "", key), key.startswith("max")


def keys_table(keys, models):
    known, rows = fields(*models), []
    for name in sorted(keys, key=place):
        usual = default(known.get(name))
        allowed = "" if usual in ("`true`", "`false`") else values(keys[name])
        meaning = keys[name]["description"] + (allowed and f" Values: {allowed}.")
        rows.append((f"`{name}`", meaning, usual))
    if any(usual for *_, usual in rows):
        return table(("Key", "Meaning", "Default"), rows)
    return table(("Key", "Meaning"), [row[:2] for row in rows])


def keys_of(name):
    return keys_table(schema(name)["properties"], [model_named(name)])


def section_tables():
    keys, options = schema("SectionKeys")["properties"], [kind.options for kind in KINDS.values()]
    of_kinds = {name: keys[name] for name in fields(*options)}
    common = {name: key for name, key in keys.items() if name not in of_kinds}
    names = {
        key: [word for word in choices(keys[key]) if word not in ("auto", "none")]
        for key in ("shape", "motif", "pictures")
    }
    return {
        "section": keys_table(common, [model_named("SectionKeys")]),
        "kind-keys": keys_table(of_kinds, options),
        "shapes": f"The built-in shapes are {code(sorted(names['shape']))}.",
        "motifs": f"The built-in motifs are {code(sorted(names['motif']))}.",
        "pictures": f"The built-in pictures are {code(sorted(names['pictures']))}.",
    }


def layouts_table():
    styles = {}
    for name in sorted(available_layouts(FOLDER)):
        styles.setdefault(load_layout(name, FOLDER).style, []).append(name)
    return table(("Style", "Layouts"), [(f"`{s}`", code(names)) for s, names in styles.items()])


def commands_table():
    listed = puzzlebook("--help").out.partition("Commands:")[2]
    rows = re.findall(r"^  (\w+) +(.+)$", listed, re.M)
    return table(("Command", "What it does"), [(f"`{name}`", does) for name, does in rows])


def rules_table():
    families = {}
    for kind in KINDS.values():
        families.setdefault(kind.solver.rules, []).append(kind.name)
    rows = [
        (code(kinds), *(code(r.name for r in rules if r.level == level) for level in LEVELS))
        for rules, kinds in families.items()
        if len({rule.level for rule in rules}) > 1
    ]
    return table(("Kind", *map(str.capitalize, LEVELS)), rows)


def pages():
    """The text that each page of the reference should have, by its path."""
    tables = {
        "book": keys_of("Spec"),
        **section_tables(),
        **{name.lower(): keys_of(name) for name in ("Filters", "Layout", "Theme", "Cover")},
        **{name.lower(): keys_of(name) for name in ("Printer", "Case")},
        "pupils": keys_table(schema("Spec")["properties"]["pupils"]["properties"], []),
        "layouts": layouts_table(),
        "commands": commands_table(),
        "rules": rules_table(),
    }
    texts = {
        page: PLACE.sub(
            lambda at: f"<!--{at[1]}-->\n{tables.pop(at[1])}\n", page.read_text("utf-8")
        )
        for page in FOLDER.glob("*.md")
    }
    assert not tables, f"no page has a place for {list(tables)}"
    return texts


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
