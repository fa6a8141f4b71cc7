import errno
import subprocess
import sys

import pytest

from puzzlebook._cli import _MODULES, _exit_status
from puzzlebook._engine import COMPILED
from puzzlebook.errors import BuildError, InputError
from tests.support.cli import puzzlebook


def test_version_says_which_engine_runs():
    status, out, _ = puzzlebook("--version")
    assert status == 0
    assert ("compiled" in out, "interpreted" in out) == (COMPILED, not COMPILED)


@pytest.mark.parametrize("name", _MODULES)
def test_every_listed_command_has_help(name):
    assert name in puzzlebook("--help").out
    assert puzzlebook(name, "--help").out.startswith(f"Usage: puzzlebook {name}")


def test_help_loads_no_heavy_library():
    script = "import sys, puzzlebook._cli as c; c.run(['build', '--help']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pydantic", "reportlab", "networkx", "rich", "yaml", "PIL"} & set(loaded)


def test_a_misspelt_command_gets_the_nearest():
    status, _, err = puzzlebook("biuld")
    assert status == 2
    assert "Did you mean 'build'?" in err


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (InputError("one", "two"), 2, "one\ntwo\n"),
        (BuildError("unmet"), 1, "unmet\n"),
        (KeyboardInterrupt(), 130, "Interrupted.\n"),
        (OSError(errno.ENOSPC, "No space left", "a.pdf"), 1, "a.pdf: No space left\n"),
        (BrokenPipeError(), 0, ""),
    ],
)
def test_every_failure_is_a_message_and_a_status(capsys, error, status, message):
    def fail():
        raise error

    assert _exit_status(fail) == status
    assert capsys.readouterr().err == message


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("revise a b --replace 2 3", "repeat it: --replace 2 --replace 3."),
        ("revise a b --drop=2 3 4 second.yaml", "--drop 2 --drop 3."),
        ("revise a b second.yaml --move 1:2 3:4", "--move 1:2 --move 3:4."),
        ("reprint --pupil Ada Ben", "--pupil Ada --pupil Ben. A name with spaces goes in quotes."),
        ("reprint --pupil Ada --section Monday Friday", "--section Monday --section Friday."),
        ("build --layout a4 letter", "--layout a4 --layout letter."),
        ("export --format svg png", "--format svg --format png."),
        ("generate zip --set walls=2 effort=quick", "--set walls=2 --set effort=quick."),
        ("generate zip --exclude a.jsonl b.jsonl", "--exclude a.jsonl --exclude b.jsonl."),
        # These are no second values.
        ("build --layout a4 boook.yaml", "boook.yaml: no such file"),
        ("build --seed 1 2", "2: no such file"),
        ("revise --replace 2 a b", "book.yaml: no such file"),
    ],
)
def test_a_second_value_is_told_to_repeat_its_flag(tmp_path, monkeypatch, line, advice):
    monkeypatch.chdir(tmp_path)
    status, _, err = puzzlebook(*line.split())
    assert status == 2 and advice in err
