"""The command line: arguments, progress, messages and exit status, and nothing else."""

import gc
import os
import shlex
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn

import click

from puzzlebook.errors import InputError, PuzzlebookError

_DONE, _FAILED, _BAD_INPUT, _INTERRUPTED = 0, 1, 2, 130
_OBJECTS_BETWEEN_COLLECTIONS = 200_000

# Each is a module with a `command` of its name. Listed here so that `--help` imports none.
_SUMMARIES = {
    "studio": "Make a book in the browser, while looking at it.",
    "book.init": "Start a spec from a preset.",
    "book.build": "Make the puzzles and the PDFs of a spec.",
    "book.tune": "Show what each filter of a spec lets through.",
    "book.preview": "Draw a book's pages as PNG.",
    "book.reprint": "Print a lost sheet of the last build again.",
    "book.web": "Make a book playable in a browser.",
    "book.freeze": "Save the last build's puzzles as an edition.",
    "book.revise": "Replace, move or drop puzzles of an edition.",
    "book.export": "Write each puzzle as an SVG, PNG or PDF file.",
    "book.listing": "Write a front cover, a sample and the facts for a shop.",
    "check": "Test a PDF against a layout's printing rules.",
    "layouts": "List the layouts.",
    "phrases": "Print every phrase as a file to translate.",
    "generate": "Print new puzzles of one kind as JSON Lines.",
    "solve": "Solve, count and grade puzzles.",
    "complete": "Add clues to a draft until it has one solution.",
}
_MODULES = {module.rpartition(".")[2]: module for module in _SUMMARIES}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            for near in get_close_matches(cmd_name, _MODULES, n=1):
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {near!r}?")
            return None
        found: click.Command = import_module(f"{__name__}.{_MODULES[cmd_name]}").command
        return found

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        if command:
            _check_repeats(click.Context(command, ctx, name), words)
        return name, command, words

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(zip(_MODULES, _SUMMARIES.values(), strict=True)))


def _check_repeats(context: click.Context, words: list[str]) -> None:
    """A second value after a repeatable flag would be taken for SPEC, or be left over."""
    given, strays, used = context.command.make_parser(context).parse_args(list(words))
    spec = given.get("spec")
    if isinstance(spec, str) and not spec.lower().endswith((".yaml", ".yml")):
        strays += [] if os.path.lexists(spec) else [spec]
    repeatable = {flag for option in used if option.multiple for flag in option.opts}
    words = [part for word in words for part in word.split("=", word.startswith("--"))]
    for flag, first, second in zip(words, words[1:], words[2:], strict=False):
        if flag in repeatable and second in strays:
            repeated = shlex.join([flag, first, flag, second])
            quotes = " A name with spaces goes in quotes." * (first + second).isalpha()
            context.fail(f"{flag} takes one value. For more, repeat it: {repeated}.{quotes}")


def _show_version(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if not asked:
        return
    from puzzlebook import __version__
    from puzzlebook._engine import COMPILED

    click.echo(f"puzzlebook {__version__} ({'compiled' if COMPILED else 'interpreted'} engine)")
    context.exit()


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and whether the engine is compiled.",
)
def _group() -> None:
    """Turn one book.yaml into a finished PDF book of path puzzles."""


def run(arguments: Sequence[str]) -> int:
    """Carry out one command line, and return its exit status."""

    def invoke() -> None:
        # Group.main would turn Ctrl-C and a closed pipe into failures of its own.
        with _group.make_context("puzzlebook", list(arguments)) as context:
            _group.invoke(context)

    return _exit_status(invoke)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            # Puzzle files are UTF-8 everywhere; a terminal keeps its own encoding.
            reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    # A request to terminate gets the same clean end as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Imports, puzzles and pages make many objects, and almost no garbage that needs collecting.
    # Older objects are searched all the sooner, so that a studio that runs for hours does not grow.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)
    status = run(sys.argv[1:])
    # Or Python would search all of a large book for garbage before it ends.
    gc.freeze()
    sys.exit(status)


def _exit_status(action: Callable[[], object]) -> int:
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
