"""`puzzlebook studio`."""

import multiprocessing
import threading
import webbrowser
from pathlib import Path

import click

from puzzlebook._cli import _options
from puzzlebook._studio.address import Address


@click.command("studio")
@_options.spec_argument
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: a free one]"
)
@click.option("--no-open", is_flag=True, help="Only print the address; open no browser.")
@_options.jobs_option
def command(spec: Path, port: int, no_open: bool, jobs: int | None) -> None:
    """Make the book of SPEC (default: book.yaml) in the browser, while looking at it.

    Where there is no spec yet, it asks what you would like to make. Ctrl+C stops it.
    """
    address = Address(port)
    click.echo(address)
    click.echo("The studio is open at that address. Ctrl+C stops it.", err=True)
    if not no_open:
        threading.Thread(target=webbrowser.open, args=(address.with_ticket(),), daemon=True).start()
    # A fork would copy locks that the server's other threads hold.
    if "forkserver" in multiprocessing.get_all_start_methods():
        multiprocessing.set_start_method("forkserver", force=True)
        multiprocessing.set_forkserver_preload(["puzzlebook._open_book"])
    # Only now, as the browser takes as long to start.
    from puzzlebook._studio.server import Studio

    Studio(address, spec, jobs).open()
