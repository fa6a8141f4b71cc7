"""No edit is lost or overwritten unseen, and nothing stale passes for current."""

import threading
import zipfile
from io import BytesIO

import pytest

from tests.support.cli import puzzlebook
from tests.support.studio import SMALL, until


def saved(client, key):
    return client.ask("state")["file"]["data"].get(key)


def typing(person, label, text):
    person.on(label, f"it.value = {text!r}; it.dispatchEvent(new Event('input'))")


def test_typing_that_is_taken_back_is_taken_out_of_the_spec(studio, person):
    client = studio()
    person.open(client.address).click("Small")
    typing(person, "Author", "Ada")
    until(lambda: saved(client, "author") == "Ada")
    typing(person, "Author", "")
    # A field that is left as it was found makes no change event.
    person.on("Author", "it.dispatchEvent(new Event('blur'))")
    until(lambda: client.spec.read_text() == SMALL)


def test_unsaved_yaml_is_told_in_every_view_and_overwrites_no_later_edit(studio, person):
    client = studio()
    person.open(f"{client.address}#yaml")
    typing(person, "book.yaml", SMALL + "series: ../weeks\n")
    person.sees("outside the book")
    person.click("Pages", "nav")
    person.click("Small")
    person.fill("Author", "Ada")
    until(lambda: saved(client, "author") == "Ada")
    person.sees("not saved", ".bar")
    person.click("YAML", "nav")
    typing(person, "book.yaml", SMALL + "series: weeks\n")
    person.sees("Keep mine")
    assert saved(client, "author") == "Ada"
    person.click("Discard mine")


def test_an_edit_that_joins_an_editors_does_not_let_the_next_overwrite_it(studio, person):
    client = studio()
    person.open(client.address).click("Small")
    person.tab.evaluate("void (window.setTimeout = () => 0)")
    typing(person, "Shuffle code", "mine")
    typing(person, "Author", "Ada")
    client.spec.write_text(SMALL + "seed: theirs\n")
    for label in ("Author", "Shuffle code"):
        person.on(label, "it.dispatchEvent(new Event('change'))")
    until(lambda: "Keep mine" in person.text() or saved(client, "seed") == "mine")
    assert (saved(client, "author"), saved(client, "seed")) == ("Ada", "theirs")
    person.click("Discard mine")


def test_a_file_is_not_given_to_a_section_that_moved_in_during_its_upload(
    studio, person, monkeypatch
):
    client = studio()
    moved = SMALL.replace("sections:\n", "sections:\n  - {title: New, kind: numbrix, count: 1}\n")

    def add(name, _content):
        client.spec.write_text(moved)
        until(lambda: client.ask("state")["file"]["text"] == moved)
        person_has_seen.wait(60)
        return name

    person_has_seen = threading.Event()
    monkeypatch.setattr(client.session.folder, "add", add)
    person.open(client.address).sees("3 puzzles")
    person.drop("own.svg", b"<svg/>")
    person.click("A picture in the puzzles")
    person.sees("New", ".side")
    person_has_seen.set()
    until(lambda: "changed elsewhere" in person.text() or client.spec.read_text() != moved)
    assert client.spec.read_text() == moved


def test_a_group_without_pupils_outlasts_a_reload(studio, person):
    client = studio(SMALL.replace("a4", "a4-worksheet") + "pupils: [Ada, Sam]\n")
    person.open(f"{client.address}#class").click("Add a group")
    person.on("Name of the group Group 1", "")
    person.tab.load("about:blank")
    person.open(f"{client.address}#class").on("Name of the group Group 1", "")


def test_pages_that_wait_behind_another_tabs_layout_are_marked(studio, person, monkeypatch):
    client = studio(SMALL.replace("a4", "[a4, letter]"))
    person.open(client.address).wait("Boolean(document.querySelector('.leaf img'))")
    monkeypatch.setattr("puzzlebook._studio.worker._QUIET_SECONDS", 600)
    client.act("look_at", layout="letter")
    client.edit({"set": ["title"], "value": "Other"})
    person.wait("Boolean(document.querySelector('.pages.stale'))")


def test_a_page_that_cannot_be_drawn_says_so(studio, person, monkeypatch):
    client = studio()
    person.open(client.address).wait("Boolean(document.querySelector('.leaf img'))")
    monkeypatch.setattr("puzzlebook._studio.calls.pages.page_picture", lambda *_: 1 / 0)
    client.edit({"set": ["title"], "value": "Other"})
    person.sees("could not be drawn", "main")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_build_counts_only_while_its_files_are_untouched(studio, is_deleted):
    client = studio()
    assert client.act("finishing_build")["built"]
    if is_deleted:
        (client.spec.parent / "output/book-a4.pdf").unlink()
    else:
        assert puzzlebook("build", client.spec, "--seed", "other", "--jobs", 1).status == 0
    until(lambda: not client.ask("state")["built"])


def test_each_archive_has_its_own_files(studio):
    client = studio()
    assert "problems" in client.ask("finishing_file", name="listing.zip")
    client.act("finishing_build")
    pages = client.act("finishing_pictures", layout="a4", pages="2")
    client.act("finishing_export", form="svg", puzzles="1", cell=8, dpi=72, grey=False)
    packed = zipfile.ZipFile(BytesIO(client.ask("finishing_file", name=pages)))
    assert packed.namelist() == ["book-a4-page-002.png"]


def test_a_failure_in_reading_the_spec_ends_the_work(studio, monkeypatch):
    client = studio()
    client.settled()
    with monkeypatch.context() as patch:
        patch.setattr("puzzlebook._open_book.read_plan", lambda *_, **__: 1 / 0)
        client.edit({"set": ["title"], "value": "Other"})
        assert "itself failed" in client.settled()["problems"][0]["message"]
    client.edit({"set": ["title"], "value": "Third"})
    assert client.settled()["problems"] == []


def test_pages_are_drawn_during_a_build_and_change_none_of_its_bytes(studio, monkeypatch, tmp_path):
    """Were they to wait, they would hold all of the browser's connections, and Stop with them."""
    client = studio()
    client.settled()
    worker, drawn = client.session.worker, []
    pause = worker.pause

    def page():
        drawn.append(client.ask("page", layout="a4", file="", number=len(drawn) % 3 + 1, width=50))

    def ask_and_pause():
        if worker._running.lane == "finishing":
            (asker := threading.Thread(target=page)).start()
            until(lambda: pause() or not asker.is_alive())
        return pause()

    context = client.session.book._context
    monkeypatch.setitem(vars(context._run), "is_cancelled", ask_and_pause)
    client.act("finishing_build")
    assert drawn and all(each.startswith(b"\x89PNG") for each in drawn)
    assert puzzlebook("build", client.spec, "-o", tmp_path / "again", "--jobs", 1).status == 0
    built = [
        folder / "book-a4.pdf" for folder in (client.spec.parent / "output", tmp_path / "again")
    ]
    assert built[0].read_bytes() == built[1].read_bytes()


@pytest.mark.parametrize(
    ("call", "given"),
    [
        ("save", {"version": "1", "text": None}),
        ("edit", {"version": "1", "edits": 3}),
        ("edit", {"version": None, "edits": [{"set": [None], "value": 1}]}),
        ("finishing_export", {"form": "svg", "puzzles": "", "cell": None, "dpi": 72, "grey": 0}),
    ],
)
def test_an_argument_of_the_wrong_type_is_told_so(studio, call, given):
    client = studio()
    given = (
        given | {"version": client.ask("state")["file"]["version"]} if "edits" in given else given
    )
    assert "not understood" in client.act(call, **given)["problems"][0]["message"]


def test_a_dropped_drawing_joins_the_sections_pictures(studio, person):
    client = studio(SMALL.replace("kind: zip,", "kind: zip, pictures: cat,"))
    person.open(client.address).sees("3 puzzles")
    person.drop("own.svg", b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>')
    person.click("A picture in the puzzles")
    until(lambda: saved(client, "sections")[0]["pictures"] == ["cat", "own.svg"])
    assert client.settled()["problems"] == []
