"""The command as a real process, stopped in the ways that users and systems stop it."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.cli import puzzlebook
from tests.support.specs import GATED, ZIP, contents_of, records_in, spec_text, write_spec

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds workers in /proc")

COMMAND = [sys.executable, "-m", "puzzlebook"]
ENDLESS = ZIP | {"size": 10, "count": 50_000}


@contextmanager
def started(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    line = [*COMMAND, *map(str, arguments)]
    with subprocess.Popen(line, text=True, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def others_in_group(process):
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, group = path.read_text().rpartition(")")[2].split()[:3]
            if int(group) == process.pid != int(path.parent.name) and state != "Z":
                found.append(int(path.parent.name))
    return sorted(found)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [
        (lambda p: os.killpg(p.pid, signal.SIGINT), 130, "Interrupted.\n"),
        (lambda p: p.terminate(), 130, "Interrupted.\n"),
        (lambda p: os.kill(others_in_group(p)[-1], signal.SIGKILL), 1, "A worker process"),
        (lambda p: p.kill(), -signal.SIGKILL, ""),
    ],
    ids=["ctrl-c", "terminated", "worker killed", "itself killed"],
)
def test_a_stopped_build_leaves_no_process_and_the_last_output(tmp_path, stop, status, message):
    puzzlebook("build", write_spec(tmp_path, ZIP))
    before = contents_of(tmp_path / "output")
    with started("build", write_spec(tmp_path, ENDLESS), "--jobs", 3, "--no-cache") as process:
        wait_until(lambda: len(others_in_group(process)) >= 3)
        stop(process)
        _, err = process.communicate(timeout=120)
        wait_until(lambda: not others_in_group(process))
    assert process.returncode == status
    assert err.startswith(message)
    assert "Traceback" not in err
    assert contents_of(tmp_path / "output") == before


def test_a_closed_pipe_ends_quietly():
    with started("generate", "gated") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_full_standard_output_is_a_plain_failure():
    with Path("/dev/full").open("w") as full, started("generate", "gated", stdout=full) as process:
        assert (process.stderr.read(), process.wait()) == ("No space left on device\n", 1)


def test_a_disk_that_fills_leaves_the_last_output(tmp_path):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

    puzzlebook("build", write_spec(tmp_path, ZIP))
    before = contents_of(tmp_path / "output")
    with started("build", write_spec(tmp_path, GATED), preexec_fn=limit_files) as process:
        assert process.stderr.read().startswith("Cannot write ")
        assert process.wait() == 1
    assert contents_of(tmp_path / "output") == before


def test_two_builds_at_once_do_no_harm(tmp_path):
    spec = write_spec(tmp_path, GATED, ZIP, seed="two at once")
    with started("build", spec) as one, started("build", spec) as other:
        assert (one.wait(), other.wait()) == (0, 0)
    puzzlebook("build", spec, "-o", tmp_path / "alone", "--no-cache")
    assert contents_of(tmp_path / "output") == contents_of(tmp_path / "alone")


def test_a_terminal_gets_a_progress_bar():
    import pty

    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with started("generate", "gated", "--count", 9000, stderr=theirs, env=environment) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while b"Making puzzles" not in shown and (chunk := os.read(ours, 4096)):
                shown += chunk
        process.terminate()
        process.wait()
        os.close(ours)
    assert b"Making puzzles" in shown


def test_watch_survives_a_broken_spec_and_a_save_by_renaming(tmp_path):
    def messages_of_a_build():
        lines = []
        while not (line := process.stderr.readline()).startswith("Watching"):
            assert line, "the command ended"
            lines.append(line)
        return "".join(lines)

    def puzzle_count():
        return len(records_in(tmp_path / "output" / "book.jsonl"))

    spec = write_spec(tmp_path, ZIP)
    with started("build", spec, "--watch") as process:
        signal.signal(signal.SIGALRM, lambda *_: process.kill())
        signal.alarm(240)
        assert (messages_of_a_build(), puzzle_count()) == ("", 4)
        spec.write_text(spec_text(ZIP | {"cuont": 2}))
        assert ("cuont" in messages_of_a_build(), puzzle_count()) == (True, 4)
        for count in (2, 3):
            draft = tmp_path / ".book.yaml.swp"
            draft.write_text(spec_text(ZIP | {"count": count}))
            draft.replace(spec)
            assert (messages_of_a_build(), puzzle_count()) == ("", count)
        signal.alarm(0)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=120)[1] == "Interrupted.\n"


def test_watch_sees_a_missing_file_arrive_in_another_folder(tmp_path):
    (tmp_path / "typed").mkdir()
    spec = write_spec(tmp_path, {"from": "typed/one.txt", "kind": "numbrix"})
    with started("build", spec, "--watch") as process:
        signal.signal(signal.SIGALRM, lambda *_: process.kill())
        signal.alarm(240)
        assert "is missing" in process.stderr.readline()
        assert process.stderr.readline().startswith("Watching")
        (tmp_path / "typed" / "draft").write_text("1 2 .\n. . .\n7 . 9\n")
        (tmp_path / "typed" / "draft").replace(tmp_path / "typed" / "one.txt")
        assert "book.jsonl" in process.stdout.readline()
        signal.alarm(0)
        process.send_signal(signal.SIGINT)
