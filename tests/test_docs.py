"""The manual's examples run, its messages and labels are the real ones, and its links lead on."""

import json
import re
import shlex

import pytest
import yaml
from jsonschema import Draft202012Validator
from PIL import Image

from docs.reference.make import pages
from puzzlebook import __all__ as public_names
from puzzlebook._kinds.registry import KINDS, shipped_phrases
from puzzlebook._spec.schema import schemas
from tests.support.cli import puzzlebook
from tests.support.manual import PAGES, ROOT, Reader, holds, parse, prose

ZIPS = "sections: [{kind: zip, count: 2, size: 5, effort: quick}]"
CLASS = "layouts: a4-worksheet\npupils: class.csv\n"
MAZE = "audience: children\nsections:\n  - {kind: maze, count: 1, %s}"
MISTAKES = {
    "tablet": [
        ("layouts: boox-note", {}),
        ("layouts: remarkable-paper-pro-move\nsections: [{kind: hidato, size: 12}]", {}),
        ("", {"output/book-a4.pdf": "my notes"}),
    ],
    "teacher": [
        (CLASS, {"class.csv": "Ada,Ng,Otters,Blue\nSam,Lee,Foxes,Red\n"}),
        (CLASS, {"class.csv": "Name\nAda Ng\nMrs Smith\nSam Lee\n"}),
        (CLASS, {"class.csv": "Name\nAda Ng\nPawe? Nowak\n"}),
        (CLASS + "groups: {Otters: {}}", {"class.csv": "Name,Group\nAda,Otters\nSam,Badgers\n"}),
        ("layouts: {base: a4-worksheet, per_page: 12}\nsections: [{kind: hidato, size: 9}]", {}),
    ],
    "author": [
        ("layouts: kdp-6x9", {}),
        (
            "layouts: kdp-6x9\ncover: {front: small.png}\n"
            "sections: [{kind: zip, count: 16, size: 5, level: easy, effort: quick}]",
            {},
        ),
        ("layouts: kdp-6x9\nisbn: 978-0-306-40615-8", {}),
        ("front_pages: introduction.md", {"introduction.md": "# Hi\n\na | b\n--|--\n1 | 2\n"}),
        ("edition: editions/proof.jsonl\n" + ZIPS.replace("2", "5"), {}),
    ],
    "child": [
        (MAZE % "pictures: [puppy, ball]", {}),
        (MAZE % "pictures: [IMG_2041.jpg, ball]", {}),
        (MAZE % "size: 30, level: easy", {}),
        (MAZE % "size: 5, level: medium", {}),
        (MAZE % "task: Run, rabbit, run!", {}),
        ("subtitle: For Mia 🎂", {}),
    ],
}
"""For each quotation on a page, in order, the keys and the files that bring that message about."""


def each_page(where=lambda text: True):
    chosen = [page for page in PAGES if where(page.read_text("utf-8"))]
    assert chosen
    return pytest.mark.parametrize("page", chosen, ids=lambda page: str(page.relative_to(ROOT)))


@each_page(lambda text: "```" in text or "~~~" in text)
def test_a_page_can_be_followed(page, tmp_path, monkeypatch):
    assert not re.search("^ *(```|~~~)", prose(page), re.M), "a block is not fenced as usual"
    monkeypatch.chdir(tmp_path)
    Reader().follow(page)


@pytest.mark.parametrize(
    "block",
    [
        "```toml\na = 1\n```",
        "```\npuzzlebook build\n```",
        "```sh\nrm book.yaml\n```",
        "```sh\npuzzlebook build\n```",
        "```yaml\n# book.yaml\ntitle: No sections\n```",
        "```console\n$ puzzlebook layouts a4\nOther words\n```",
        "```text unused.txt\nNothing reads this.\n```",
    ],
)
def test_a_wrong_or_idle_block_fails(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (page := tmp_path / "page.md").write_text(block, "utf-8")
    with pytest.raises(AssertionError):
        Reader().follow(page)


@each_page(lambda text: "\n> " in text)
def test_quoted_messages_are_the_real_ones(page, tmp_path, monkeypatch):
    quotations = re.findall("^> (.*)", prose(page), re.M)
    for n, (quoted, (keys, files)) in enumerate(zip(quotations, MISTAKES[page.stem], strict=True)):
        (folder := tmp_path / str(n)).mkdir()
        monkeypatch.chdir(folder)
        reader = Reader()
        for name in re.findall(r"\w+\.(?:png|jpg)", keys):
            Image.new("L", (600, 900)).save(name)
        for name, text in files.items():
            reader.save(name, text)
        if "edition" in keys:
            reader.save("book.yaml", f"title: T\n{ZIPS}")
            reader.on_sh("puzzlebook build\npuzzlebook freeze proof")
        reader.save("book.yaml", f"title: T\n{keys}\n{ZIPS * ('sections' not in keys)}")
        status, _, message = puzzlebook("build", "--jobs", 1)
        assert status != 0 and holds(message, quoted), message


def test_commands_within_sentences_are_real():
    lines = {line for page in PAGES for line in re.findall("`puzzlebook ([a-z].*?)`", prose(page))}
    assert lines
    for line in lines:
        parse(shlex.split(line))


def test_keys_within_sentences_fit_the_schema():
    book = json.loads(schemas()["book.schema.json"])
    holders = [book, *(book["$defs"][name] for name in ("SectionKeys", "Layout", "Theme"))]
    checks = [
        Draft202012Validator(keys | {"$defs": book["$defs"], "required": []}) for keys in holders
    ]
    for_users = (page for page in PAGES if page.parent.name != "contributing")
    spans = {span for page in for_users for span in re.findall("`(.*?)`", prose(page))}
    keyed = (span for span in spans if re.match(r"\{?\w+: \S", span))
    # By way of JSON, a date becomes text.
    examples = {s: json.loads(json.dumps(yaml.safe_load(s), default=str)) for s in keyed}
    assert examples
    assert [s for s, keys in examples.items() if not any(c.is_valid(keys) for c in checks)] == []


def test_bold_words_are_the_studios_labels():
    package = ROOT / "puzzlebook"
    sources = [*package.glob("_studio/page/**/*.js"), *package.glob("_presets/*.yaml")]
    text = "".join(path.read_text("utf-8") for path in sources)
    # A key without a label goes by its own name.
    keys = re.findall(r'"(\w+)": {', schemas()["book.schema.json"])
    own_names = {key.replace("_", " ").capitalize() for key in keys}
    guides = [page for page in PAGES if page.parent.name in ("guides", "reference")]
    spans = (re.sub("`.*?`", "", prose(page)) for page in guides)
    labels = {label for each in spans for label in re.findall(r"\*\*(.+?)\*\*", each)}
    missing = [w for w in labels - own_names if not re.search(rf'["`#] ?{re.escape(w)}["`:]', text)]
    assert labels and missing == []


def test_the_tables_are_current():
    for path, text in pages().items():
        assert path.read_text("utf-8") == text, "run python -m docs.reference.make"


def links(page):
    """Each link's file, and its anchor."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub("`.*?`", "", prose(page)))
    return [((page.parent / name).resolve() if name else page, at) for name, at in targets]


def anchors(page):
    headings = re.findall("^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page()
def test_links_lead_to_files_and_headings(page):
    for path, anchor in links(page):
        assert path.exists() and (not anchor or anchor in anchors(path)), (path, anchor)


def test_every_page_and_picture_is_linked():
    linked = {path for page in PAGES for path, _ in links(page)}
    assert {*PAGES[1:], *(ROOT / "docs/images").glob("*.png")} - linked == set()


def test_the_contributors_pages_name_real_files_and_code():
    text = "".join(prose(page) for page in PAGES if page.parent.name == "contributing")
    spans = set(re.findall("`(.*?)`", text))
    paths = {span for span in spans if re.fullmatch(r"[\w.-]+(/[\w./-]*|\.py)", span)} - {
        "./file.js"
    }
    assert paths
    assert [
        p for p in paths if not any((at / p).exists() for at in (ROOT, ROOT / "puzzlebook"))
    ] == []
    sources = [*(ROOT / "puzzlebook").rglob("*.py"), ROOT / "tests/kinds/test_conformance.py"]
    words = set(re.findall(r"\w+", "".join(path.read_text("utf-8") for path in sources)))
    names = {
        name for span in spans if re.fullmatch(r"\w+(\.choice)?", span) for name in span.split(".")
    }
    assert names - words - {"Makefile", "PATH"} == set()


def test_the_reference_has_every_kind_preset_and_public_name():
    kinds, commands, api = (
        prose(ROOT / f"docs/reference/{name}.md") for name in ("puzzles", "commands", "python")
    )
    for name in KINDS:
        printed = shipped_phrases("en")[f"kind.{name}.name"]
        (side,) = re.findall(rf"^\| `{name}` \| {printed} \|.*×(\d+) \|$", kinds, re.M)
        status, _, message = puzzlebook("generate", name, "--size", int(side) + 1)
        assert status == 2 and side in message, message
    assert all(f"`{path.stem}`" in commands for path in ROOT.glob("puzzlebook/_presets/*.yaml"))
    assert all(re.search(rf"`{name}[`(]", api) for name in public_names)


def test_code_names_only_pages_that_exist():
    folders = ("puzzlebook", "tests", "examples", "layouts", "themes", "fonts", "benchmarks")
    files = [
        p
        for name in folders
        for end in ("py", "js", "yaml")
        for p in (ROOT / name).rglob(f"*.{end}")
    ]
    named = {
        name for path in files for name in re.findall(r"docs/[\w/-]+\.md", path.read_text("utf-8"))
    }
    assert [name for name in named if not (ROOT / name).exists()] == []
