import json
import re

import pytest

from puzzlebook._formats.jsonl import dumps
from tests.support.cli import puzzlebook
from tests.support.specs import GATED, puzzles_of


def test_flags_give_what_the_same_keys_give_in_a_spec():
    flags = ["--size", "8", "--count", "4", "--seed", "x", "--set", "filters.max_solutions=2"]
    expected = dumps(puzzles_of(GATED | {"filters": {"max_solutions": 2}}, seed="x"))
    assert puzzlebook("generate", "gated", *flags) == (0, expected, "")


@pytest.mark.parametrize("kind", ["gated", "zip", "hidato", "numbrix", "numberlink"])
def test_every_kind_gives_whole_records(kind):
    flags = ["--size", "5", "--level", "easy", "--count", "2", "--set", "effort=quick"]
    records = [json.loads(line) for line in puzzlebook("generate", kind, *flags).out.splitlines()]
    assert [(r["kind"], r["level"], r["count_exact"], r["number"]) for r in records] == [
        (kind, "easy", True, 1),
        (kind, "easy", True, 2),
    ]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["zap"], "zip"),
        (["zip", "--set", "efort=quick"], "effort"),
        (["zip", "--jobs", "0"], "jobs"),
    ],
)
def test_bad_flags_exit_with_2(flags, named):
    status, out, err = puzzlebook("generate", *flags)
    assert (status, out) == (2, "")
    assert named in err


def test_a_short_set_is_never_printed():
    flags = ["--size", "3", "--count", "500", "--set", "effort=quick"]
    status, out, err = puzzlebook("generate", "zip", *flags)
    assert (status, out) == (1, "")
    assert "too few different" in err


def test_a_count_too_low_for_a_level_asked_for_is_pointed_out():
    flags = ["--size", "5,6", "--level", "easy,medium", "--set", "effort=quick", "--count"]
    assert "2 is too few to reach level medium; 4" in puzzlebook("generate", "zip", *flags, 2).err
    assert puzzlebook("generate", "zip", *flags, 3).err == ""


def test_more_cells_than_the_field_has_are_not_searched_for():
    status, _, err = puzzlebook("generate", "gated", "--set", "filters.min_cells=101")
    assert status == 1
    assert int(re.search(r"in ([\d,]+) candidates", err)[1].replace(",", "")) < 2000
    assert re.search(r"min_cells: \d+ would work", err)
