from tests.support.specs import records_in
from tests.support.studio import until

DRAFT = "1 . .\n. . .\n. . 9\n"


def test_a_refused_draft_is_completed_in_a_new_file(studio, person):
    client = studio()
    folder = client.spec.parent
    (folder / "mine.txt").write_text(DRAFT)
    (folder / "mine-completed.jsonl").write_text("kept")
    client.edit({"set": ["sections"], "value": [{"from": "mine.txt", "kind": "numbrix"}]})
    person.open(client.address).sees("more than one solution")
    person.click("Complete it in a copy of the file")
    person.sees("Added")
    until(lambda: "mine-completed-2.jsonl" in client.spec.read_text())
    assert records_in(folder / "mine-completed-2.jsonl")[0]["solution_count"] == 1
    assert (folder / "mine.txt").read_text() == DRAFT
    assert (folder / "mine-completed.jsonl").read_text() == "kept"
