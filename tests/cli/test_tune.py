import json

import pytest
from PIL import Image

from puzzlebook._formats.jsonl import dumps
from puzzlebook._generate.filters import Judge
from puzzlebook._puzzle.structure import chains
from puzzlebook._tune import tuning
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, puzzles_of, write_spec


def reports(folder, *sections, flags=()):
    status, out, err = puzzlebook("tune", write_spec(folder, *sections), "--json", *flags)
    assert (status, err) == (0, "")
    return json.loads(out)["sections"]


def test_it_states_its_samples_and_their_figures_add_up(tmp_path):
    gated, line = reports(tmp_path, GATED, ZIP | {"effort": "normal"})
    assert (gated["sample"], line["sample"], line["effort"]) == (1000, 50, "quick")
    assert gated["parts"][0]["filters"]["max_solutions"] == 20
    assert 1000 - sum(stage["rejected"] for stage in gated["funnel"]) == gated["accepted"] > 0
    bins = gated["histograms"]["cells"]["bins"]
    assert sum(each["count"] for each in bins) == 1000
    assert sum(each["accepted"] for each in bins) == gated["accepted"]
    assert line["expected_seconds"] > 0
    with Image.open(tmp_path / "output" / "book-tune.png") as sheet:
        assert sheet.convert("L").getextrema()[0] < 64


def test_a_clue_filter_is_sampled_at_the_sections_own_effort(tmp_path):
    section = ZIP | {"size": 4, "effort": "normal", "filters": {"max_clues": 6}}
    assert reports(tmp_path, section)[0]["effort"] == "normal"


def test_a_looser_value_yields_what_was_promised_without_new_draws(tmp_path, monkeypatch):
    step = reports(tmp_path, GATED)[0]["looser"][0]
    monkeypatch.delattr(Judge, "examine")
    (after,) = reports(tmp_path, GATED | {"filters": {step["filter"]: step["value"]}})
    assert after["accepted"] == step["accepted"]


def test_the_text_gives_the_same_figures(tmp_path):
    (report,) = reports(tmp_path, GATED)
    out = puzzlebook("tune", tmp_path / "book.yaml").out
    assert f"Accepted: {report['accepted']} of 1,000" in out
    assert "─ max_chain_length: 3 ─" in out
    assert f"{report['looser'][0]['filter']} rejects most" in out
    assert max(map(len, out.splitlines()[:-1])) <= 80


def test_it_reports_on_what_is_impossible(tmp_path):
    sections = GATED | {"filters": {"min_cells": 65}}, ZIP | {"size": 3, "level": "expert"}
    gated, line = reports(tmp_path, *sections)
    assert (gated["accepted"], gated["expected_seconds"]) == (0, None)
    assert gated["remedy"].keys() == {"min_cells"}
    assert line["sample"] == 0 < line["failed_draws"]
    assert "at expert 3x3" in puzzlebook("tune", tmp_path / "book.yaml").out


def test_a_file_is_its_own_sample(tmp_path):
    puzzles = puzzles_of(GATED | {"count": 8})
    (tmp_path / "saved.jsonl").write_text(dumps(puzzles))
    (report,) = reports(tmp_path, {"from": "saved.jsonl", "filters": {"max_solutions": 3}})
    assert report["sample"] == 8
    assert report["accepted"] == sum(puzzle.solution_count <= 3 for puzzle in puzzles)


@pytest.fixture
def tiles(monkeypatch):
    shown = []

    def record(title, groups, fonts):
        shown.extend(tile for _, group in groups for tile in group)
        return b""

    monkeypatch.setattr(tuning, "render_sheet", record)
    return shown


def test_a_near_miss_has_its_long_chain_marked(tmp_path, tiles):
    reports(tmp_path, GATED)
    stringy = [tile for tile in tiles if tile.caption == "max_chain_length: 4 > 3"]
    assert stringy
    for tile in stringy:
        longest = [chain for chain in chains(tile.puzzle.board) if len(chain) == 4]
        assert tile.marked == frozenset().union(*longest) != frozenset()


def test_a_mixed_file_has_the_limits_of_each_kind(tmp_path):
    (tmp_path / "saved.jsonl").write_text(dumps(puzzles_of(GATED, ZIP)))
    spec = write_spec(tmp_path, {"from": "saved.jsonl"}, filters={"max_solutions": 3})
    out = puzzlebook("tune", spec).out
    assert "Limits for gated: max_solutions: 3" in out
    assert "Limits for zip: none" in out


def test_a_rare_board_still_fills_the_sheet_and_gets_other_remedies(tmp_path, tiles):
    section = GATED | {"filters": {"min_cells": 50}}
    (report,) = reports(tmp_path, section)
    assert report["accepted"] < 12
    shown = {tile.puzzle for tile in tiles if "clues" in tile.caption}
    assert len(shown) == 12
    assert min(len(puzzle.board.cells) for puzzle in shown) >= 50
    changes = [each["keys"] for each in report["alternatives"]]
    assert {key for keys in changes for key in keys} >= {"method", "size"}
    for keys in changes:
        assert len(puzzles_of(section | keys | {"effort": "quick"})) == 4


def test_a_mix_is_one_report_with_every_part_and_group(tmp_path):
    section = {"mix": [ZIP | {"size": 4}, {"kind": "numbrix", "size": 4, "level": "easy"}]}
    (tmp_path / "class.csv").write_text("name,group\nAda,\nBen,Foxes")
    spec = write_spec(tmp_path, section, pupils="class.csv", groups={"Foxes": {"size": 5}})
    (report,) = json.loads(puzzlebook("tune", spec, "--json").out)["sections"]
    assert report["count"] == 16
    assert [(part["kind"], part["size"]) for part in report["parts"]] == [
        (kind, size) for size in ("4x4", "5x5") for kind in ("zip", "numbrix")
    ]
