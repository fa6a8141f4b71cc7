import multiprocessing
import os
import time
from contextlib import closing
from functools import partial

import pytest

from puzzlebook import build
from puzzlebook._formats.jsonl import dumps
from puzzlebook._runtime import workers
from puzzlebook._runtime.context import Run
from puzzlebook._runtime.workers import Workers
from puzzlebook.errors import BuildError
from tests.support.specs import GATED, ZIP, contents_of, puzzles_of, write_spec

LONG = 60


def results_of(tasks, seconds_ahead):
    with closing(Workers(2)) as pool:
        results = dict(pool.as_done(tasks, seconds_ahead))
    return [results[place] for place in range(len(tasks))]


def test_a_small_job_starts_no_process():
    assert results_of([os.getpid] * 5, 0) == [os.getpid()] * 5


def test_a_large_job_uses_every_worker_and_leaves_none():
    assert len(set(results_of([os.getpid] * 5, LONG)) - {os.getpid()}) == 2
    assert multiprocessing.active_children() == []


def test_results_can_be_had_in_order_though_a_later_task_ends_first(monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_A_POOL_SECONDS", -1)
    tasks = [partial(time.sleep, 0.2), *(partial(abs, -n) for n in range(5))]
    with closing(Workers(2)) as pool:
        assert list(pool.in_order(tasks)) == [None, 0, 1, 2, 3, 4]


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(ValueError, match="invalid literal"):
        results_of([partial(int, "x"), os.getpid], LONG)


def test_a_worker_that_dies_is_a_plain_failure():
    with pytest.raises(BuildError, match="A worker process stopped"):
        results_of([partial(os._exit, 3), os.getpid], LONG)
    assert multiprocessing.active_children() == []


@pytest.fixture(
    params=[m for m in ("fork", "spawn") if m in multiprocessing.get_all_start_methods()]
)
def start_method(request, monkeypatch):
    monkeypatch.setattr(workers, "_WORTH_A_POOL_SECONDS", -1)
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(before, force=True)


@pytest.mark.usefixtures("start_method")
def test_the_bytes_are_the_same_for_any_number_of_workers():
    tight = GATED | {"filters": {"max_solutions": 2}}
    book = (GATED, ZIP | {"size": [4, 6], "count": 12}, tight, ZIP)
    most_children = [0]

    def progress(*_):
        most_children.append(len(multiprocessing.active_children()))

    parallel = puzzles_of(*book, variants=2, run=Run(jobs=3, cache=False, progress=progress))
    assert dumps(parallel) == dumps(puzzles_of(*book, variants=2))
    assert max(most_children) == 3


@pytest.mark.usefixtures("start_method")
@pytest.mark.parametrize("layouts", [["remarkable-2"], ["a4", "letter"]])
def test_the_pdfs_are_the_same_whoever_paints_their_boards(layouts, tmp_path):
    keys = {"layouts": layouts, "hints": True, "web_url": "https://example.org"}
    spec = write_spec(tmp_path, GATED, ZIP | {"count": 12}, **keys)
    children_while_drawing = [0]

    def progress(stage, *_):
        if stage == "Drawing layouts":
            children_while_drawing.append(len(multiprocessing.active_children()))

    build(spec, tmp_path / "alone", jobs=1)
    # The cache now has the puzzles, so only the drawing can start a worker.
    build(spec, tmp_path / "shared", jobs=2, progress=progress)
    assert contents_of(tmp_path / "shared") == contents_of(tmp_path / "alone")
    assert (children_while_drawing[1], max(children_while_drawing)) == (0, 2)


def test_tasks_are_drawn_only_just_before_they_are_needed():
    tasks = iter([os.getpid] * 10)
    with closing(Workers(1)) as pool:
        next(pool.in_order(tasks))
    assert len(list(tasks)) == 8
