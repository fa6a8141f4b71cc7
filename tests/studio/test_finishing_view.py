import json
import threading
import zipfile
from io import BytesIO
from urllib.parse import quote

import pytest
from PIL import Image

from puzzlebook._spec.layout_files import load_layout
from tests.support.cli import puzzlebook
from tests.support.specs import contents_of, records_in
from tests.support.studio import SMALL, until

TWO = SMALL + "  - {title: <i>Last</i>, kind: numbrix, count: 1, size: 4, level: easy}\n"


def built_by_command(client, tmp_path):
    assert puzzlebook("build", client.spec, "-o", tmp_path / "again", "--jobs", 1).status == 0
    return contents_of(tmp_path / "again")


def ids_in(client, name):
    return [record["id"] for record in records_in(client.spec.parent / name)]


def test_a_classs_sheets_from_an_empty_folder_are_those_of_build(studio, person, tmp_path):
    client = studio(None)
    with client.unprinted():
        person.open(client.address).click("Worksheets")
        person.on("Title", "", ".side")
        person.click("Class", "nav")
        person.fill("Or paste the names", "Name\tGroup\nZoë Day\tOtters\nLi Wei\tOwls")
        person.click("Use these names")
        person.sees("2 pupils", "main")
    sheets = person.download(client, "Download PDF")
    answers = person.download(client, "Download answers")
    files = built_by_command(client, tmp_path)
    assert sheets == files["book-a4-worksheet.pdf"]
    assert answers == files["book-a4-worksheet-solutions.pdf"]
    assert b"Li Wei" in files["book.jsonl"]


@pytest.mark.parametrize(
    ("keys", "start"),
    [("", ""), ("volume: 2\n", "volume-2-"), ("series: all\nvolume: auto\n", "volume-1-")],
)
def test_a_download_is_named_for_its_volume(studio, keys, start):
    client = studio(keys + SMALL)
    client.act("finishing_build")
    given = quote(json.dumps({"name": "book-a4.pdf"}))
    _, headers, body = client.request("GET", f"finishing_file?with={given}")
    assert headers["Content-Disposition"].endswith(f"''{start}book-a4.pdf")
    assert body == (client.spec.parent / "output/book-a4.pdf").read_bytes()


def test_a_class_is_not_advised_to_freeze(studio, person):
    client = studio("pupils: [Ann, Bo]\n" + SMALL.replace("a4", "a4-worksheet"))
    person.open(f"{client.address}#finishing").sees("need no freezing")
    assert "Freeze the puzzles before" not in person.text("main")


def test_a_photo_dropped_as_a_class_list_is_not_kept(studio, person):
    client = studio()
    person.open(f"{client.address}#class").sees("Choose a file")
    person.drop("IMG_2041.JPG", b"photo")
    person.sees("is not a class list")
    assert not (client.spec.parent / "IMG_2041.JPG").exists()


def test_a_size_error_names_the_forms_label(studio, person):
    layouts = "layouts: [{base: a4, min_cell: 30mm}]"
    client = studio(f"title: T\n{layouts}\nsections: [{{kind: hidato, count: 1, size: 12}}]\n")
    person.open(client.address).sees("“Smallest cell”")


def test_a_download_is_never_of_an_earlier_spec(studio, person, tmp_path):
    client = studio()
    person.open(f"{client.address}#finishing").sees("actual size")
    first = person.download(client, "Download book")
    client.edit({"set": ["title"], "value": "Other"})
    person.sees("has changed since")
    second = person.download(client, "Download book")
    assert first != second == built_by_command(client, tmp_path)["book-a4.pdf"]
    assert person.unlabelled() == []


def test_a_paperback_shows_its_preflight_and_the_printers_options(studio, person):
    client = studio(SMALL.replace("a4", "kdp-6x9").replace("count: 3", "count: 14"))
    person.open(f"{client.address}#finishing").click("Build the files")
    person.sees("Passed the print check")
    card = person.text("main section")
    assert all(words in card for words in ("Cover", "6 × 9 in", "white paper", "No bleed"))
    client.act("finishing_build")
    (wrong,) = client.act(
        "finishing_check", layout="kdp-6x9", names=["output/book-kdp-6x9-cover.pdf"], pages=400
    )
    assert wrong["faults"]


def test_a_coarse_cover_picture_is_told_before_the_build_that_refuses_it(studio):
    client = studio(SMALL.replace("a4", "kdp-6x9").replace("count: 3", "count: 14"))

    def told(name, side):
        Image.new("RGB", (side, side), "teal").save(client.spec.parent / name)
        client.edit({"set": ["cover_image"], "value": name})
        return [each["message"] for each in client.settled()["notices"] if name in each["message"]]

    assert told("large.jpg", 1200) == []
    (notice,) = told("small.jpg", 600)
    refusal = client.act("finishing_build")["problems"][-1]["message"]
    assert refusal.endswith(notice.partition("small.jpg")[2])


def test_a_file_of_the_users_stops_the_build_with_the_cause(studio, person):
    client = studio()
    (client.spec.parent / "output").mkdir()
    (client.spec.parent / "output" / "book-a4.pdf").write_text("my notes")
    person.open(f"{client.address}#finishing").click("Download book")
    person.sees("did not write this file")
    assert "with -o" not in person.text()
    assert contents_of(client.spec.parent / "output") == {"book-a4.pdf": b"my notes"}


def test_stop_ends_a_build_and_writes_nothing(studio, person, monkeypatch):
    client, started = studio(), threading.Event()

    def endless(_plan, _outputs, context):
        started.set()
        while not threading.Event().wait(0.02):
            context.begin("Making puzzles", 3)

    monkeypatch.setattr("puzzlebook._build.building._build", endless)
    person.open(f"{client.address}#finishing").click("Build the files")
    started.wait()
    person.sees("0 of 3", "main")
    # A second tab's job does not take its place.
    assert "Another job" in client.act("finishing_web")["problems"][0]["message"]
    person.sees("0 of 3", "main")
    person.click("Stop")
    person.wait("!document.querySelector('main [role=progressbar]')")
    assert "built" not in client.settled() and not (client.spec.parent / "output").exists()


def test_an_edition_is_frozen_revised_and_left_by_sight(studio, person):
    client = studio(TWO)
    person.open(f"{client.address}#finishing").click("Freeze these puzzles")
    until(lambda: client.spec.read_text() != TWO)
    assert client.spec.read_text().replace("edition: editions/edition-1.jsonl\n", "") == TWO
    person.sees("FROZEN", ".side")
    person.tab.evaluate("document.querySelector('.sections .summary').click()")
    person.sees("These puzzles are frozen", ".side")
    assert "How many" not in person.text(".side")
    person.click("Revise edition-1")
    person.sees("<I>LAST</I>", "main")
    person.click("Replace 2")
    person.fill("Move 3 to", "1")
    assert person.unlabelled() == []
    person.click("Save 2 changes")
    person.sees("Moved 3 to 1")
    one, two, three, four = ids_in(client, "editions/edition-1.jsonl")
    new = ids_in(client, "editions/edition-2.jsonl")
    assert (new[0], new[1], new[3]) == (three, one, four) and new[2] != two
    person.click("Back to Finishing")
    person.click("Go back to making puzzles")
    until(lambda: client.spec.read_text() == TWO)
    person.click("Revise edition-2")
    person.click("Drop 4")
    person.click("Save 1 change")
    person.sees("is now empty")
    client.act("finishing_build")
    assert ids_in(client, "output/book.jsonl") == new[:3]


def test_leaving_a_revision_keeps_its_marks_and_says_so(studio, person):
    person.open(f"{studio().address}#finishing").click("Freeze these puzzles")
    person.click("Revise edition-1")
    person.click("Replace 2")
    unloading = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    for way, back in (("Finishing", "Go on revising"), ("Back to Finishing", "Revise edition-1")):
        person.click(way)
        person.sees("marked 1 change to edition-1")
        assert "not saved" in person.text(".bar") and person.tab.evaluate(unloading)
        person.click(back)
        person.sees("Save 1 change")
    person.click("Finishing")
    person.click("Discard")
    until(lambda: "marked" not in person.text())
    assert not person.tab.evaluate(unloading)


def test_another_volumes_edition_says_whose_it_is_and_asks_first(studio, person):
    client = studio(None)
    first = client.spec.with_name("first.yaml")
    first.write_text(SMALL)
    assert puzzlebook("build", first, "--jobs", 1).status == 0
    assert puzzlebook("freeze", "proof", first).status == 0
    client.spec.write_text(SMALL)
    until(lambda: client.settled()["plan"])
    person.open(f"{client.address}#finishing").sees("Made for volume 1 (first.yaml)")
    assert "Revise" not in person.text(".editions")
    person.click("Use proof")
    person.click("Keep this book’s puzzles")
    until(lambda: not person.text("dialog"))
    assert client.spec.read_text() == SMALL
    person.click("Use proof")
    person.click("Print the same puzzles again")
    until(lambda: "edition: editions/proof.jsonl" in client.spec.read_text())


def test_skipped_ids_that_replace_nothing_go_with_one_click(studio, person):
    client = studio()
    client.act("finishing_build")
    real = ids_in(client, "output/book.jsonl")[0]
    client.edit({"set": ["sections", 0, "skip"], "value": ["z0123456789", real, "z0123456788"]})
    person.open(client.address).click("1 note")
    person.sees("Another one", ".menu")
    person.click("Remove from the list")
    until(lambda: "z012345678" not in client.spec.read_text())
    assert real in client.spec.read_text() and client.settled()["notices"] == []


def test_a_dropped_txt_may_be_an_introduction(studio, person):
    client = studio()
    person.open(f"{client.address}#finishing").sees("Editions")
    person.drop("Foreword.txt", b"Take a pencil.\r\n")
    person.sees("The class list", "dialog")
    assert "these puzzles" in person.text("dialog")
    person.click("Pages before the puzzles")
    until(lambda: "Foreword.txt" in client.spec.read_text())
    assert client.settled()["problems"] == []
    assert client.session.folder.most_bytes("a.txt") >= client.session.folder.most_bytes("a.jsonl")


def test_the_other_forms_are_those_of_the_commands(studio, person, tmp_path):
    client, other = studio(), tmp_path / "other"
    person.open(f"{client.address}#finishing").sees("Web page")
    person.tab.evaluate("document.querySelectorAll('details').forEach((e) => e.open = true)")
    page = person.download(client, "Download the web page")
    with zipfile.ZipFile(BytesIO(person.download(client, "Download the listing"))) as listing:
        assert listing.namelist() == ["book-front.jpg", "book-sample.pdf", "book-listing.md"]
    person.fill("Puzzles", "2", "main")
    packed = zipfile.ZipFile(BytesIO(person.download(client, "Download the puzzles")))
    assert puzzlebook("web", client.spec, "-o", other, "--jobs", 1).status == 0
    assert puzzlebook("export", client.spec, "-o", other, "--puzzles", 2).status == 0
    files = {name: packed.read(name) for name in packed.namelist()}
    assert files | {"index.html": page} == contents_of(other)
    person.fill("Pages", "2", "main")
    proofs = zipfile.ZipFile(BytesIO(person.download(client, "Download the pages")))
    assert proofs.namelist() == ["book-a4-page-002.png"]
    person.click("Check the book")
    person.sees("book-a4.pdf passes")
    person.fill("A grid of numbers", "1 . .\n. . .\n. . 9")
    person.fill("Kind", "numbrix", "main")
    person.click("Solve")
    assert person.sees("2 solutions")


@pytest.mark.parametrize("name", ["../book.yaml", "../../secret.pdf", "/etc/hostname", "link.pdf"])
def test_no_name_leads_out_of_its_folder(studio, tmp_path, name):
    client, folder = studio(), tmp_path / "book"
    client.act("finishing_build")
    (tmp_path / "secret.pdf").write_text("secret")
    (folder / "output" / "link.pdf").symlink_to(tmp_path / "secret.pdf")
    (folder / "editions").symlink_to(tmp_path)
    before = set(tmp_path.rglob("*"))
    changes = {"replaced": [], "moved": [], "dropped": [1]}
    for reply in (
        client.ask("finishing_file", name=name),
        client.ask("edition_boards", name=name, start=0),
        client.act("edition_freeze", name=name),
        client.act("edition_revise", old=name, new=name, **changes),
        client.act("finishing_check", layout="a4", names=[f"output/{name}"], pages=None),
    ):
        assert list(reply) == ["problems"]
    assert set(tmp_path.rglob("*")) == before


def test_every_shipped_layout_says_how_its_file_is_delivered(request):
    paths = sorted((request.config.rootpath / "layouts").glob("*.yaml"))
    assert len(paths) > 20
    for path in paths:
        steps = " ".join(load_layout(path.stem, path.parent).delivery)
        assert steps and ("reMarkable" in steps) == path.stem.startswith("remarkable"), path
