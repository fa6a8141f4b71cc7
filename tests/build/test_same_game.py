"""Kinds that are one game: a puzzle is known under each of its ids."""

import json
from dataclasses import replace

import pytest

from puzzlebook._formats.jsonl import dumps, from_record, to_record
from tests.support.cli import puzzlebook
from tests.support.pages import snake
from tests.support.specs import ZIP, ids, puzzles_and_notices, puzzles_of, records_in, write_spec

HEX = {"kind": "hidato", "grid": "hex", "size": 4, "level": "easy", "effort": "quick", "count": 2}
TWINS = [(HEX, "numbrix"), (ZIP, "gated")]


def as_released(puzzle, **keys):
    return json.dumps(to_record(puzzle) | {"id": puzzle.ids[puzzle.kind], **keys}) + "\n"


def test_hidato_and_numbrix_share_an_id_on_hexagons_alone():
    assert snake("hidato", 4, grid="hex").id == snake("numbrix", 4, grid="hex").id
    assert not snake("hidato", 4).is_among({snake("numbrix", 4).id})


def test_a_saved_puzzle_keeps_the_id_that_it_was_printed_with():
    clues = [[3, 1, 1], [0, 0, 5], [1, 1, 7], [2, 1, 8], [2, 2, 9], [1, 2, 10], [0, 2, 11]]
    posed = {"kind": "hidato", "grid": "hex", "rows": 4, "cols": 4, "clues": [*clues, [3, 3, 16]]}
    assert from_record(posed).is_among({"he969302111"}) and from_record(posed).id[0] == "n"
    assert from_record(posed | {"id": "he969302111"}).id == "he969302111"


@pytest.mark.parametrize("section, twin", TWINS)
def test_a_puzzle_is_neither_printed_again_nor_missed_as_the_other_kind(section, twin, tmp_path):
    first, *rest = puzzles_of(section)
    path = tmp_path / "twin.jsonl"
    path.write_text(dumps([replace(first, kind=twin)]), "utf-8")
    assert first.id not in ids(puzzles_of(section, exclude=str(path)))
    assert first.id not in ids(puzzles_of({"from": str(path)}, section)[1:])
    path.write_text(dumps([first, replace(first, kind=twin), *rest]), "utf-8")
    assert ids(puzzles_of({"from": str(path)})) == ids([first, *rest])


def test_a_stored_id_is_still_skipped_and_avoided_in_a_series(tmp_path):
    first, second = puzzles_of(HEX)
    left, notices = puzzles_and_notices(HEX | {"skip": first.ids["hidato"]})
    assert first.id not in ids(left) and second.id in ids(left) and not notices
    (tmp_path / "0.jsonl").write_text(as_released(first, seed="0", series_number=1), "utf-8")
    assert first.id not in ids(puzzles_of(HEX, series=str(tmp_path)))


def test_an_edition_that_printed_one_puzzle_as_both_kinds_still_builds(tmp_path):
    first, _ = puzzles_of(HEX)
    twin = replace(first, kind="numbrix", number=2)
    (tmp_path / "old.jsonl").write_text(as_released(first) + as_released(twin), "utf-8")
    assert puzzlebook("build", write_spec(tmp_path, edition="old.jsonl"), "--jobs", 1).status == 0
    printed = [record["id"] for record in records_in(tmp_path / "output" / "book.jsonl")]
    assert printed == [first.ids["hidato"], twin.id]
