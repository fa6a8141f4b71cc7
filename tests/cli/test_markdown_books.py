"""An author's Markdown, from the spec to each output."""

import json
import re

import pytest
from pypdf import PdfReader

from tests.support.cli import puzzlebook

TEXT = "---\ntags: [secret]\n---\nFirst.[^a] %%secret%%\n\n\\newpage\n\nSecond.\n\n[^a]: Noted.\n"


def spec(folder, text, intro="{file: a.md}"):
    (folder / "a.md").write_text(text)
    section = f"{{kind: numbrix, size: 4, count: 1, effort: quick, intro: {intro}}}"
    (folder / "b.yaml").write_text(f"title: T\nlayouts: [remarkable-2]\nsections: [{section}]")
    return folder / "b.yaml"


def test_an_intro_keeps_its_secrets_and_its_footnote_in_the_pdf_and_on_the_web(tmp_path):
    for command in ("build", "web"):
        assert puzzlebook(command, spec(tmp_path, TEXT), "--jobs", 1)[0] == 0
    pdf = PdfReader(tmp_path / "output/b-remarkable-2.pdf")
    pages = [page.extract_text() for page in pdf.pages]
    (first,) = (n for n, page in enumerate(pages) if "First." in page)
    assert "Noted." in pages[first] and "Second." in pages[first + 1]
    assert "secret" not in (tmp_path / "output/b.jsonl").read_text("utf-8")
    web = (tmp_path / "output/index.html").read_text("utf-8")
    intro, _ = json.JSONDecoder().raw_decode(web, web.index('"intro":') + len('"intro":'))
    assert [part["children"][0] for part in intro] == ["First.", "Second.", "Noted."]
    assert "secret" not in "".join(pages) + json.dumps(intro)


@pytest.mark.parametrize("command", ["build", "web"])
@pytest.mark.parametrize(
    ("text", "intro", "message"),
    [
        ("a\n\n<video>", "{file: a.md}", r"a\.md:3: '<video>' is markup"),
        ("", '"a\\n\\n<video>"', r"b\.yaml:3: .*at its line 3: '<video>' is markup"),
        ("<!-- a -->", "{file: a.md}", r"b\.yaml:3: .*only front matter and comments"),
    ],
)
def test_what_cannot_be_printed_is_named_with_its_place(tmp_path, command, text, intro, message):
    status, _, err = puzzlebook(command, spec(tmp_path, text, intro), "--jobs", 1)
    assert status == 2 and re.search(message, " ".join(err.split())), err
