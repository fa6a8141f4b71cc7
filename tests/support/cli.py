"""Running the command in this process, as a shell would see it."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from puzzlebook._cli import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def puzzlebook(*arguments, stdin=b""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    given, out, err = (
        io.TextIOWrapper(io.BytesIO(start), encoding="utf-8") for start in (data, b"", b"")
    )
    with redirect_stdout(out), redirect_stderr(err), mock.patch.object(sys, "stdin", given):
        status = run([str(argument) for argument in arguments])
    out.seek(0)
    err.seek(0)
    return Outcome(status, out.read(), err.read())
