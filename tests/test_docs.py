"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.support.cli import puzzlebook

ROOT = Path(__file__).parent.parent
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])


def blocks(language, opening=""):
    pattern = re.compile(rf"^```{language}\n({opening}.*?)^```", re.M | re.S)
    found = [
        pytest.param(text, id=f"{page.stem}-{n}")
        for page in PAGES
        for n, text in enumerate(pattern.findall(page.read_text("utf-8")), 1)
    ]
    assert found
    return found


@pytest.mark.parametrize("spec", blocks("yaml", r"# book\.yaml"))
def test_a_whole_spec_builds(spec, tmp_path):
    (tmp_path / "book.yaml").write_text(spec, "utf-8")
    status, _, messages = puzzlebook("build", tmp_path / "book.yaml")
    assert status == 0, messages
    assert list((tmp_path / "output").glob("*.pdf"))


@pytest.mark.parametrize("code", blocks("python"))
def test_a_program_runs(code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(code, {"__name__": "__main__"})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
