"""A book of every kind, built and checked as its user would."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from puzzlebook._kinds.registry import KINDS
from puzzlebook._preflight import page_count
from puzzlebook._spec.layout_files import available_layouts
from tests.support.cli import puzzlebook

LAYOUTS = list(available_layouts(Path(__file__).parent))
# A paperback needs its pages.
_ENTRIES = [
    f"{{base: {name}, per_page: 1, solutions_per_page: {1 if 'hardcover' in name else 'null'}}}"
    if name.startswith(("kdp", "lulu"))
    else name
    for name in LAYOUTS
]
SPEC = f"""
title: R&D <b>Łódź</b> Задачи
author: A. Name
language: de
hints: true
isbn: 978-0-306-40615-7
web_url: https://example.org/book/
layouts: [{", ".join(_ENTRIES)}]
sections: [{", ".join(f"{{kind: {kind}, size: 7, count: 3, effort: quick}}" for kind in KINDS)}]
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The output folder, and the pages that the build reported for each PDF."""
    spec, pages = tmp_path_factory.mktemp("book") / "book.yaml", {}
    spec.write_text(SPEC, "utf-8")
    # One build may not put an ISBN on two bindings.
    for is_cased in (False, True):
        flags = [f"--layout={name}" for name in LAYOUTS if ("hardcover" in name) == is_cased]
        outcome = puzzlebook("build", spec, *flags)
        assert outcome.status == 0, outcome.err
        pages.update(re.findall(r"(book-\S+\.pdf) +(\d+) page", outcome.out))
    return spec.parent / "output", pages


def files_of(output, layout):
    others = (output / f"book-{layout}-{part}.pdf" for part in ("solutions", "cover"))
    return [output / f"book-{layout}.pdf", *filter(Path.exists, others)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_file_passes(built, layout):
    output, pages = built
    for pdf in files_of(output, layout):
        status, out, err = puzzlebook("check", pdf, "--layout", layout)
        assert status == 0, out + err
        assert page_count(pdf) == int(pages[pdf.name])


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_poppler_reads_every_file_without_a_warning(built, layout):
    for pdf in files_of(built[0], layout):
        for tool in (["pdftoppm", "-r", "8"], ["pdffonts"]):
            done = subprocess.run([*tool, pdf], capture_output=True, check=True)
            assert done.stdout and done.stderr == b""
        listed = done.stdout.decode().splitlines()[2:]
        assert listed and all("+Source" in line and "yes yes yes" in line for line in listed)


def test_a_tablets_file_fails_for_kdp(built):
    output, _ = built
    status, out, _ = puzzlebook("check", output / "book-remarkable-2.pdf", "--layout", "kdp-6x9")
    assert status == 1
    assert all(f": {rule}: " in out for rule in ("page size", "link", "bookmarks", "metadata"))
