"""Every way that a command can end, as a plain message and an exit status."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress

import click

from puzzlebook.errors import InputError, PuzzlebookError

_DONE, _FAILED, _BAD_INPUT, _INTERRUPTED = 0, 1, 2, 130


def exit_status(action: Callable[[], object]) -> int:
    try:
        status = _reported(action)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()
        return _DONE
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _complain(f"{place}{error.strerror or error}")
        _drop_output()
        return _FAILED
    except (KeyboardInterrupt, click.Abort):
        _complain("Interrupted.")
        return _INTERRUPTED
    return status


def _reported(action: Callable[[], object]) -> int:
    try:
        action()
    except click.exceptions.Exit as end:
        return end.exit_code
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except PuzzlebookError as error:
        _complain(str(error))
        return _BAD_INPUT if isinstance(error, InputError) else _FAILED
    except MemoryError:
        _complain("Out of memory.")
        return _FAILED
    return _DONE


def _complain(message: str) -> None:
    with suppress(OSError):
        click.echo(message, err=True)


def _drop_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
