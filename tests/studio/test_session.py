"""The state that tabs are shown, as the spec and its files change."""

import threading
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from puzzlebook._presets import presets
from puzzlebook._render.raster import page_image
from puzzlebook._runtime.context import Cancelled
from puzzlebook._studio.worker import Rank, Worker
from tests.support.cli import puzzlebook
from tests.support.studio import SMALL, until

PAGE = {"layout": "a4", "file": "", "number": 3}


def test_opening_changes_nothing_and_a_page_is_that_of_the_build(studio):
    client = studio(SMALL.replace("\n", "\r\n"))
    saved = client.spec.stat().st_mtime_ns
    width = client.settled()["printed"]["a4"]["files"][""]["size"][0]
    shown = Image.open(BytesIO(client.ask("page", **PAGE, width=width)))
    assert list(client.spec.parent.iterdir()) == [client.spec]
    assert client.spec.stat().st_mtime_ns == saved
    assert puzzlebook("build", client.spec, "--jobs", 1).status == 0
    built = page_image((client.spec.parent / "output/book-a4.pdf").read_bytes(), 3, 72)
    assert ImageChops.difference(shown, built).getbbox() is None


def test_the_last_good_pages_stay_while_there_is_a_problem(studio):
    client = studio()
    client.settled()
    good = client.ask("page", **PAGE, width=200)
    client.edit({"set": ["sections", 0, "size"], "value": "999"})
    state = client.settled()
    assert [(p["key"][:3], p["line"]) for p in state["problems"]] == [(["sections", 0, "size"], 5)]
    assert state["printed"]["a4"]["reading"] < state["reading"]
    assert client.ask("page", **PAGE, width=200) == good


def test_a_layout_out_of_view_is_checked_too(studio):
    client = studio(SMALL.replace("layouts: a4", "layouts: [a4, kdp-6x9]"))
    (problem,) = until(lambda: client.ask("state")["problems"])
    assert "needs at least 24" in problem["message"]
    assert list(client.ask("state")["printed"]) == ["a4"]


def test_a_change_to_a_named_file_is_shown(studio):
    client = studio(SMALL + "front_pages: preface.md\n")
    assert "preface.md" in client.settled()["problems"][0]["message"]
    client.spec.with_name("preface.md").write_text("# Preface\n\nWelcome.")
    until(lambda: client.ask("state")["printed"])
    assert client.settled()["problems"] == []


def test_a_newer_edit_cancels_older_work_and_pages_are_drawn_meanwhile(studio):
    client = studio()
    client.settled()
    count = ["sections", 0, "count"]
    client.edit({"set": count, "value": 90_000})
    until(lambda: client.ask("state")["progress"])
    assert client.ask("page", **PAGE, width=50).startswith(b"\x89PNG")
    assert client.ask("state")["is_working"]
    client.edit({"set": count, "value": 2})
    assert client.settled()["printed"]["a4"]["sections"][0]["count"] == 2


def test_a_change_of_encoding_is_told(studio, tmp_path):
    (tmp_path / "book").mkdir()
    text = SMALL.replace("Small", "Rätsel für Größere")
    (tmp_path / "book/book.yaml").write_bytes(text.encode("cp1252"))
    client = studio(None)
    client.edit({"set": ["author"], "value": "Łukasz"})
    assert any("now saved as utf-8" in each["message"] for each in client.settled()["notices"])


@pytest.mark.parametrize("name", presets())
def test_every_preset_has_a_title_and_two_pictures(studio, name):
    client = studio(None)
    assert presets()[name].path.read_text().startswith(f"# {presets()[name].title}: ")
    assert len(set(client.ask("preset_pictures", name=name)["pages"])) == 2


def test_starting_overwrites_no_spec(studio):
    client = studio()
    assert "problems" in client.act("start_from", name="tablet", version="missing")
    assert client.spec.read_text() == SMALL


def test_an_edit_cancels_all_work_but_writing_and_drawing():
    worker, gate = Worker(lambda: None), threading.Event()
    worker.submit(gate.wait, Rank.GLANCE)
    jobs = {rank: worker.submit(lambda: "done", rank) for rank in Rank}
    worker.cancel_outdated()
    gate.set()
    cancelled = {rank for rank, job in jobs.items() if isinstance(job.exception(60), Cancelled)}
    worker.close()
    assert cancelled == {Rank.REREAD, Rank.USUAL, Rank.SPARE}
