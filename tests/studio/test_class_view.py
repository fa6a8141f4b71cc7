from pathlib import Path

import pytest

from puzzlebook._studio.calls.pupils import seed_after
from tests.support.cli import puzzlebook
from tests.support.specs import parse_spec, records_in
from tests.support.studio import until

WORKBOOKS = Path(__file__).parents[1] / "formats" / "workbooks"
SHEETS = """\
title: Sheets
layouts: a4-worksheet
sections:
  - {kind: zip, count: 1, size: 5, level: easy, effort: quick}
"""
GROUPED = f"""\
{SHEETS}pupils: class.csv   # from the office
groups:
  Otters: {{size: 4}}
  Foxes: {{level: medium}}
"""
LIST = b"Name,Group\r\nAda Ng,Otters\r\nSam Lee,foxes\r\n"


def pupils_in(client):
    """Once the spec can be read."""
    assert client.settled()["problems"] == []
    plan = parse_spec(client.spec.read_text("utf-8"), folder=client.spec.parent)
    return [(pupil.name, pupil.group) for pupil in plan.pupils]


def changing(client, do, *given):
    before = client.spec.read_bytes()
    do(*given)
    until(lambda: client.spec.read_bytes() != before)
    return pupils_in(client)


@pytest.fixture
def grouped(studio, person, tmp_path):
    (tmp_path / "book").mkdir()
    (tmp_path / "book" / "class.csv").write_bytes(LIST)
    client = studio(GROUPED)
    person.open(f"{client.address}#class").sees("2 pupils")
    yield client
    assert (tmp_path / "book" / "class.csv").read_bytes() == LIST


def test_pupils_are_added_moved_renamed_and_removed(grouped, person):
    ada, sam = ("Ada Ng", "Otters"), ("Sam Lee", "foxes")
    noor = ("<img src=x> & Noor", "Foxes")
    assert changing(grouped, person.fill, "Add a pupil to Foxes", noor[0]) == [ada, sam, noor]
    assert changing(grouped, person.fill, "Group of Sam Lee", "Otters")[1] == ("Sam Lee", "Otters")
    assert changing(grouped, person.fill, "Name of Ada Ng", "Ada N.")[0] == ("Ada N.", "Otters")
    assert changing(grouped, person.click, "Remove Sam Lee") == [("Ada N.", "Otters"), noor]
    assert person.tab.evaluate("document.querySelectorAll('.groups img').length") == 0
    assert person.unlabelled() == []


def test_groups_are_set_renamed_and_removed(grouped, person):
    changing(grouped, person.fill, "Board size for Foxes", "5×6")
    assert grouped.spec.read_text() == GROUPED.replace("medium}", "medium, size: 5x6}")
    assert changing(grouped, person.fill, "Name of the group Foxes", "Owls")[1][1] == "Owls"
    assert "  Otters: {size: 4}\n" in grouped.spec.read_text()
    assert grouped.settled()["file"]["data"]["groups"]["Owls"] == {"level": "medium", "size": "5x6"}
    assert changing(grouped, person.click, "Remove the group Otters")[0] == ("Ada Ng", "")
    assert changing(grouped, person.click, "Remove the group Owls")[1] == ("Sam Lee", "")
    assert "groups" not in grouped.spec.read_text()


def test_pasted_names_replace_the_class_and_its_groups_wait_for_them(grouped, person):
    person.click("Another list")
    person.fill("Or paste the names", "1. Zoë  Day\n2. Li Wei\n")
    assert changing(grouped, person.click, "Use these names") == [("Zoë Day", ""), ("Li Wei", "")]
    assert changing(grouped, person.fill, "Group of Li Wei", "Otters")[1] == ("Li Wei", "Otters")
    assert grouped.settled()["file"]["data"]["groups"]["Otters"] == {"size": "4"}


def test_a_dropped_list_brings_its_own_groups_and_overwrites_nothing(grouped, person):
    other = b"Name;Group\nJo Park;Red\nAl Diaz;Foxes\n"
    expected = [("Jo Park", "Red"), ("Al Diaz", "Foxes")]
    assert changing(grouped, person.drop, "class.csv", other) == expected
    data = grouped.settled()["file"]["data"]
    assert (data["pupils"], set(data["groups"])) == ("class-2.csv", {"Foxes", "Red"})
    person.sees("a different class.csv, which is kept", ".toast")


def test_groups_under_an_unknown_heading_are_asked_for(grouped, person):
    person.drop("sets.csv", b"Name,Maths set\nJo Park,Red\nAl Diaz,Blue\n")
    person.click("Mark that column")
    person.click("Groups in column B")
    expected = [("Jo Park", "Red"), ("Al Diaz", "Blue")]
    assert changing(grouped, person.click, "Use 2 names") == expected
    person.sees("From sets.csv")
    again = b"Name,Maths set\nJo Park,Red\nAl Diaz,Blue\nJo Park,Blue\n"
    assert changing(grouped, person.drop, "sets.csv", again) == [*expected, ("Jo Park", "Blue")]
    person.sees("2 pupils are called Jo Park")
    assert changing(grouped, person.drop, "b.csv", LIST)[0] == ("Ada Ng", "Otters")


def test_an_unclear_list_is_chosen_by_sight(studio, person):
    client = studio(SHEETS)
    person.open(f"{client.address}#class").sees("Who is in the class?")
    rows = "Ng,Ada,Mia Ng,Red\nLee,Sam,Tom Lee,Blue\nKhan,Noor,Zia Khan,Red\n"
    person.drop("export.csv", rows.encode())
    person.sees("Where are the names?")
    assert client.spec.read_text() == SHEETS and "`" not in person.text("main")
    for words in ("Names in column B", "Names in column A", "Groups in column D", "Row 2 is"):
        person.click(words)
    assert person.unlabelled() == []
    assert changing(client, person.click, "Use 2 names") == [
        ("Ada Ng", "Red"),
        ("Noor Khan", "Red"),
    ]


def test_a_doubtful_row_is_left_out_and_new_groups_keep_a_childs_boards(studio, person):
    client = studio(
        GROUPED.replace(" size: 5,", "").replace("class.csv", "[{name: A, group: Otters}]")
    )
    person.open(f"{client.address}#class").sees("1 pupil")
    person.drop("4b.csv", b"Name,Group\nAda Ng,Red\nSam Lee,Red\nJo Park,Red\nMrs Smith,\n")
    person.click("Leave out row 5")
    assert len(changing(client, person.click, "Use 3 names")) == 3
    assert client.settled()["file"]["data"]["sections"][0]["size"] == "4"


def test_a_name_with_lost_letters_is_told_with_its_remedy(studio):
    read = studio(SHEETS).act("class_paste", text="Name\nAda Ng\nPawe? Nowak\n", keys={})
    assert read["problems"][0]["message"].endswith("as CSV UTF-8, or use the workbook")


def test_a_worksheet_is_chosen_by_sight(studio, person):
    client = studio(SHEETS)
    person.open(f"{client.address}#class").sees("Who is in the class?")
    person.drop("two.xlsx", (WORKBOOKS / "two-classes.xlsx").read_bytes())
    person.click("4B")
    assert changing(client, person.click, "Use ")
    assert client.settled()["file"]["data"]["pupils"] == {"file": "two.xlsx", "worksheet": "4B"}


def test_next_week_avoids_the_week_that_was_built_before_there_was_a_series(grouped, person):
    folder = grouped.spec.parent
    assert puzzlebook("build", grouped.spec, "--jobs", 1).status == 0
    first = {record["id"] for record in records_in(folder / "output" / "book.jsonl")}
    changing(grouped, person.click, "Next week")
    assert {record["id"] for record in records_in(folder / "weeks" / "1.jsonl")} == first
    assert "Ada" not in (folder / "weeks" / "1.jsonl").read_text()
    assert person.sees("Week 2")
    state = grouped.act("finishing_build")
    assert first.isdisjoint(r["id"] for r in records_in(folder / "output" / "book.jsonl"))
    # Saving the volume is no change to the book, so the build stays current.
    assert not grouped.session.work(lambda: grouped.session.book.has_changed)
    assert state["built"]["reading"] == grouped.settled()["reading"]


def test_a_group_may_share_its_puzzles(grouped, person):
    changing(grouped, person.fill, "Group of Sam Lee", "Otters")
    changing(grouped, person.click, "The same in a group", "main")
    ada, sam = grouped.session.work(grouped.session.book.book).puzzles
    assert (ada.pupil, sam.pupil) == ("Ada Ng", "Sam Lee") and ada.id == sam.id


def test_a_lost_sheet_is_that_of_reprint(grouped, person):
    person.click("Print a lost sheet")
    person.fill("Pupil", "Sam Lee", "dialog")
    person.click("Download the sheet")
    person.sees("No sheets have been downloaded yet")
    grouped.act("finishing_build")
    person.fill("Day", "Line", "dialog")
    sheet = person.download(grouped, "Download the sheet")
    (path := grouped.spec.parent / "output" / "book-a4-worksheet-reprint.pdf").unlink()
    assert (
        puzzlebook("reprint", grouped.spec, "--pupil", "Sam Lee", "--section", "Line").status == 0
    )
    assert sheet == path.read_bytes()


def test_a_sheet_of_an_earlier_week_leaves_this_week_as_the_last_build(grouped, person):
    def lost_sheet():
        person.click("Print a lost sheet")
        return person.download(grouped, "Download the sheet")

    grouped.act("finishing_build")
    first = lost_sheet()
    changing(grouped, person.click, "Next week")
    grouped.act("finishing_build")
    second = lost_sheet()
    grouped.edit({"set": ["edition"], "value": "weeks/1.jsonl"})
    person.sees("as they were saved")
    assert lost_sheet() == first != second
    grouped.edit({"remove": ["edition"]})
    person.sees("Week 2")
    assert lost_sheet() == second


@pytest.mark.parametrize(
    ("seed", "after"),
    [("week 9", "week 10"), ("2027-12-27", "2028-01-03"), ("48213", "48213 week 2")],
)
def test_the_next_seed_follows_the_last(seed, after):
    assert seed_after(seed) == after


def test_a_list_outside_the_folder_or_over_the_limit_is_refused(studio, tmp_path):
    client = studio(SHEETS)
    (tmp_path / "secret.csv").write_bytes(LIST)
    (client.spec.parent / "link.csv").symlink_to(tmp_path / "secret.csv")
    for name in ("../secret.csv", "..\\secret.csv", str(tmp_path / "secret.csv"), "link.csv"):
        assert "outside the book's folder" in str(client.ask("class_file", keys={"file": name}))
    for name in ("LINK.csv", ["../secret.csv"]):
        assert "Ada" not in str(client.ask("class_file", keys={"file": name}))
    assert "over the limit" in str(client.act("class_paste", text="Ada Ng\n" * 700_000, keys={}))
    many = client.act("class_paste", text="Name\n" + "Ada Ng\n" * 1001, keys={})
    assert many["pupils"] == [] and "1,000 pupils" in many["problems"][0]["message"]
