"""These fail if the private parts of ReportLab that the canvas uses change."""

import subprocess
import sys
from io import BytesIO

from reportlab import rl_config

from puzzlebook._render.canvas import Description, new_canvas
from tests.support.pages import fonts, read


def test_pages_are_packed_once_and_their_text_reads_back():
    output, before = BytesIO(), rl_config.useA85
    with new_canvas(output, (200, 100), fonts(), Description("A title")) as canvas:
        for text in ("Łódź", "Задачи"):
            canvas.draw(f"BT 1 0 0 1 10 50 Tm {fonts().placeholder(text, 'bold', 12)} ET")
            canvas.showPage()
    pages = read(output.getvalue()).pages
    assert [page.extract_text() for page in pages] == ["Łódź", "Задачи"]
    assert [page["/Contents"]["/Filter"] for page in pages] == ["/FlateDecode"] * 2
    assert b"Helvetica" not in output.getvalue()
    assert rl_config.useA85 == before


def test_importing_the_canvas_changes_nothing_in_reportlab():
    script = """
from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, ttfonts
modules = rl_config, pdfdoc, pdfmetrics, ttfonts
before = [dict(vars(module)) for module in modules]
import puzzlebook._render.canvas
assert all(vars(m)[name] is value for m, old in zip(modules, before) for name, value in old.items())
"""
    subprocess.run([sys.executable, "-c", script], check=True)
