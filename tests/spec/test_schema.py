import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from docs.schema.make import FOLDER, schemas

ROOT = FOLDER.parents[1]


def validator(name):
    return Draft202012Validator(json.loads((FOLDER / f"{name}.schema.json").read_text("utf-8")))


def test_the_committed_schemas_are_current():
    for name, text in schemas().items():
        Draft202012Validator.check_schema(json.loads(text))
        assert (FOLDER / name).read_text("utf-8") == text, "run python -m docs.schema.make"


def test_the_shipped_layouts_pass():
    paths = list((ROOT / "layouts").glob("*.yaml"))
    assert paths
    for path in paths:
        validator("layout").validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))))


def test_lenient_forms_are_not_flagged():
    text = """
    title: 1984
    layouts: [A4, {base: a4, name: big, per_page: 1}]
    sections:
      - {kind: Zip, count: "4", size: 6 × 6, level: HARD, walls: auto}
      - {kind: flow, size: [6, 7x8], pairs: [6, 8], shape: ["##", "##"]}
      - {from: a.jsonl, filters: {max_chains_per_cell: 8%, min_cells: none}}
    """
    validator("book").validate(yaml.safe_load(text))


@pytest.mark.parametrize("section", [{"kidn": "zip"}, {"level": "tough"}, {"count": "many"}])
def test_mistakes_are_flagged(section):
    assert not validator("book").is_valid({"title": "T", "sections": [section]})


def test_every_key_that_the_manual_lists_is_described():
    schema = validator("book").schema
    names = ("SectionKeys", "Filters", "Layout", "Printer", "Case", "Theme", "Cover")
    for keys in (schema, *(schema["$defs"][name] for name in names)):
        assert all(key["description"].endswith(".") for key in keys["properties"].values())
