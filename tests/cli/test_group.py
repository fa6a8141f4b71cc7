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
