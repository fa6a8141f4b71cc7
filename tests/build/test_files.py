import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from puzzlebook._runtime.files import check_writable, write_files, write_new
from puzzlebook.errors import BuildError, InputError
from tests.support.specs import contents_of

OLD = {"a": b"old a", "c": b"old c"}


@pytest.fixture
def new(tmp_path):
    write_files({tmp_path / name: data for name, data in OLD.items()})
    return {tmp_path / name: b"new" for name in "abc"}


def on_third_call(function, action):
    calls = []

    def wrapped(*arguments):
        calls.append(arguments)
        if len(calls) == 3:
            action()
        return function(*arguments)

    return wrapped


def failing_with(code):
    def fail():
        raise OSError(code, os.strerror(code))

    return fail


def test_a_full_disk_leaves_every_old_file(tmp_path, new, monkeypatch):
    monkeypatch.setattr(os, "fsync", on_third_call(os.fsync, failing_with(errno.ENOSPC)))
    with pytest.raises(BuildError, match=r"Cannot write .*c: No space left"):
        write_files(new)
    assert contents_of(tmp_path) == OLD


def test_a_locked_file_undoes_the_renames_before_it(tmp_path, new, monkeypatch):
    monkeypatch.setattr(Path, "replace", on_third_call(Path.replace, failing_with(errno.EACCES)))
    with pytest.raises(BuildError, match="Permission denied"):
        write_files(new)
    assert contents_of(tmp_path) == OLD


def interrupt():
    signal.raise_signal(signal.SIGINT)


def test_ctrl_c_while_writing_leaves_the_old_set(tmp_path, new, monkeypatch):
    monkeypatch.setattr(os, "fsync", on_third_call(os.fsync, interrupt))
    with pytest.raises(KeyboardInterrupt):
        write_files(new)
    assert contents_of(tmp_path) == OLD


def test_ctrl_c_while_renaming_waits_for_the_new_set(tmp_path, new, monkeypatch):
    monkeypatch.setattr(Path, "replace", on_third_call(Path.replace, interrupt))
    with pytest.raises(KeyboardInterrupt):
        write_files(new)
    assert contents_of(tmp_path) == dict.fromkeys("abc", b"new")


def test_a_new_file_never_overwrites(tmp_path):
    write_new(tmp_path / "a", b"first")
    with pytest.raises(InputError, match="already exists"):
        write_new(tmp_path / "a", b"second")
    assert contents_of(tmp_path) == {"a": b"first"}


def test_checking_a_folder_leaves_nothing_behind(tmp_path):
    check_writable(tmp_path / "not" / "yet")
    assert contents_of(tmp_path) == {}
    (tmp_path / "file").touch()
    with pytest.raises(BuildError, match="Cannot write"):
        check_writable(tmp_path / "file" / "output")


@pytest.mark.skipif(os.name != "posix", reason="elsewhere a draft goes only when it is old")
def test_the_drafts_of_a_killed_run_are_removed_and_a_live_runs_are_not(tmp_path):
    kill = (
        "import os, sys, pathlib, puzzlebook._runtime.files as f; os.fsync = lambda _: os._exit(9)"
    )
    write = "f.write_files({pathlib.Path(sys.argv[1]): b'half'})"
    subprocess.run([sys.executable, "-c", f"{kill}; {write}", tmp_path / "a.pdf"], check=False)
    assert len(list(tmp_path.iterdir())) == 1
    kept = {f".b.pdf.{os.getpid()}-0123abcd.new", ".notes.new"}
    for name in kept:
        (tmp_path / name).touch()
    check_writable(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == kept
