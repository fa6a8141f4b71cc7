import os
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from puzzlebook._formats.jsonl import dumps
from puzzlebook._kinds.generator import Recipe
from puzzlebook._runtime import cache
from puzzlebook._runtime.cache import Cache
from puzzlebook._runtime.context import Run
from tests.support.specs import GATED, ZIP, puzzles_of

CACHED = Run(jobs=1)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PUZZLEBOOK_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture
def draws(monkeypatch):
    drawn, draw = [], Recipe.generate
    monkeypatch.setattr(Recipe, "generate", lambda *key: drawn.append(key) or draw(*key))
    return drawn


def tables(folder):
    return sorted(folder.rglob("*.gz"))


def test_a_new_title_or_order_draws_nothing(draws):
    puzzles_of(GATED, ZIP, run=CACHED)
    draws.clear()
    puzzles_of(ZIP | {"title": "New"}, GATED | {"order": "solutions"}, title="New", run=CACHED)
    assert draws == []


def test_a_higher_count_draws_only_the_new(draws):
    puzzles_of(GATED, run=CACHED)
    before = set(draws)
    draws.clear()
    puzzles_of(GATED | {"count": 6}, run=CACHED)
    assert draws
    assert not before & set(draws)


def test_the_bytes_are_the_same_whatever_filters_filled_the_cache():
    for filters in (
        {"max_solutions": 2},
        {"max_solutions": 50, "min_cells": 20},
        {"min_solutions": 4, "max_chain_length": 9},
        {"max_solutions": 3, "min_cells": 10},
        {},
    ):
        section = GATED | {"count": 8, "filters": filters}
        assert dumps(puzzles_of(section, run=CACHED)) == dumps(puzzles_of(section))


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 4]) + data[middle + 1 :]


@pytest.mark.parametrize("damage", [flipped, lambda d: d[:-20], lambda d: b"", lambda d: b"{}"])
def test_a_damaged_cache_is_rebuilt(folder, draws, damage):
    whole = dumps(puzzles_of(GATED, ZIP, run=CACHED))
    for path in tables(folder):
        path.write_bytes(damage(path.read_bytes()))
    assert dumps(puzzles_of(GATED, ZIP, run=CACHED)) == whole
    draws.clear()
    puzzles_of(GATED, ZIP, run=CACHED)
    assert draws == []


def test_a_table_under_another_name_is_not_believed(folder):
    whole = dumps(puzzles_of(GATED, ZIP, run=CACHED))
    first, second = tables(folder)
    second.write_bytes(first.read_bytes())
    assert dumps(puzzles_of(GATED, ZIP, run=CACHED)) == whole


def test_another_generator_starts_afresh(draws, monkeypatch):
    puzzles_of(ZIP, run=CACHED)
    first = len(draws)
    monkeypatch.setattr(cache, "running_version", lambda: "next")
    puzzles_of(ZIP, run=CACHED)
    assert len(draws) == 2 * first


def test_without_the_cache_nothing_is_written(folder):
    puzzles_of(ZIP)
    assert list(folder.iterdir()) == []


def test_a_cache_that_cannot_be_written_stops_nothing(folder, monkeypatch):
    (folder / "file").touch()
    monkeypatch.setenv("PUZZLEBOOK_CACHE", str(folder / "file"))
    assert puzzles_of(ZIP, run=CACHED) == puzzles_of(ZIP)


def test_the_tables_used_longest_ago_go_first(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2 * 4096)
    (folder / "the user's own").write_bytes(bytes(10_000))
    store = Cache(folder)
    for key in "ab":
        store.save(key, {"value": key})
    for path in tables(folder):
        os.utime(path, (1, 1))
    store.load("a")
    store.save("c", {"value": "c"})
    store.prune()
    assert [store.load(key).get("value") for key in "abc"] == ["a", None, "c"]
    assert (folder / "the user's own").exists()


def test_an_extension_changes_the_caches_key_but_not_the_puzzle_files(folder, monkeypatch):
    def versions():
        return cache.generator_version.__wrapped__(), cache.running_version.__wrapped__()

    monkeypatch.setattr(cache, "_PACKAGE", folder)
    (folder / "_engine").mkdir()
    (folder / "_engine" / "rng.py").write_text("new = True")
    extension = folder / "_engine" / f"rng{EXTENSION_SUFFIXES[0]}"
    seen = [versions()]
    for content in (b"stale", b"fresh"):
        extension.write_bytes(content)
        seen.append(versions())
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [1, 3]


@pytest.mark.parametrize("package", ["_kinds", "_links", "_puzzle", "_teach", "_phrases", "_web"])
def test_an_upgrade_of_anything_that_is_cached_empties_the_cache(folder, monkeypatch, package):
    assert (cache._PACKAGE / package).is_dir()
    monkeypatch.setattr(cache, "_PACKAGE", folder)
    monkeypatch.setattr(cache, "generator_version", cache.generator_version.__wrapped__)
    before = cache.running_version.__wrapped__()
    (folder / package).mkdir()
    (folder / package / "new.py").write_text("new = True")
    assert cache.running_version.__wrapped__() != before
