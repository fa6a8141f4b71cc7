"""The studio is its owner's alone."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from puzzlebook import _limits as limits
from puzzlebook._formats.pictures import _FORMATS
from puzzlebook._studio.address import Address
from puzzlebook._studio.calls import all_calls
from tests.support.cli import puzzlebook
from tests.support.studio import Client, until

SMALL = "title: Small\nvariants: none, so no puzzle is made\nsections:\n  - {kind: zip, count: 3}\n"


@pytest.fixture
def studio(studio):
    return partial(studio, SMALL)


def test_every_request_needs_the_secret(studio):
    client = studio()
    secret = urlsplit(client.address).path.strip("/")
    requests = [("GET", ""), ("GET", "main.js"), ("GET", "state"), ("POST", "upload"), *all_calls()]
    for method, name in requests:
        for start in ("/", f"/{secret[:-1]}/", f"/{secret}x/", "/%C3%A9/"):
            status, _, body = client.request(method, start + name)
            assert (status, secret.encode() in body) == (403, False), (start, name)
    assert client.request("GET", "")[0] == 200


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "elsewhere.test"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_secret(studio, header):
    client = studio()
    assert client.request("GET", "state", headers=header)[0] == 403
    assert client.request("POST", "upload?name=a.md", b"A", header)[0] == 403
    assert not client.spec.with_name("a.md").exists()


@pytest.mark.skipif(os.name != "posix", reason="Its browser is a shell script.")
def test_a_browser_is_started_with_a_ticket_that_works_once(tmp_path):
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "$1"\n')
    browser.chmod(0o700)
    with running(tmp_path / "book.yaml", str(browser)) as (process, client):
        ticket = urlsplit(process.stdout.readline().strip()).path
        assert ticket not in client.address
        for header in ({"Host": "elsewhere.test"}, {"Origin": "null"}):
            assert client.request("GET", ticket, headers=header)[0] == 403
        status, headers, _ = client.request("GET", ticket)
        assert (status, headers["Location"]) == (303, client.address)
        assert client.request("GET", ticket)[0] == 403


def test_an_unused_ticket_lapses(monkeypatch):
    address = Address()
    address.socket.close()
    assert not address.takes_ticket("")
    monkeypatch.setattr("puzzlebook._studio.address._TICKET_SECONDS", 0)
    assert not address.takes_ticket(address.with_ticket().split("/")[-2])


def test_a_change_cannot_be_made_by_a_mere_link(studio):
    client = studio()
    for name in [name for method, name in all_calls() if method == "POST"]:
        assert client.request("GET", name)[0] == 404


def test_it_serves_no_file_by_its_path(studio):
    client = studio()
    for name in ("book.yaml", "../server.py", "%2e%2e/server.py", "styles/../../server.py"):
        assert client.request("GET", name)[0] == 404


def test_a_request_that_makes_no_sense_is_told_so(studio):
    client = studio()
    for body in (b"{", b"[]", b'{"version": "1"}'):
        assert client.request("POST", "edit", body)[0] == 422


@pytest.mark.parametrize(
    "name", ["../a.png", "..\\a.png", "sub/a.png", ".a.png", "~a.png", "book.yaml", "con.png"]
)
def test_an_uploads_name_cannot_lead_elsewhere(studio, tmp_path, name):
    assert "problems" in studio().upload(name, b"x")
    assert [path.name for path in tmp_path.rglob("*")] == ["book", "book.yaml"]


def test_an_upload_overwrites_nothing(studio, tmp_path):
    client = studio()
    client.spec.with_name("link.md").symlink_to(tmp_path / "outside.md")
    names = [client.upload("a.md", text) for text in (b"One", b"Two", b"One")]
    assert names == ["a.md", "a-2.md", "a.md"]
    assert client.spec.with_name("a.md").read_bytes() == b"One"
    assert client.upload("link.md", b"One") == "link-2.md"
    assert not (tmp_path / "outside.md").exists()


@pytest.mark.parametrize(
    ("name", "most"),
    [
        ("a.csv", limits.CLASS_LIST_BYTES),
        ("a.md", limits.MARKDOWN_BYTES),
        ("a.jsonl", limits.PUZZLE_FILE_BYTES),
    ],
)
def test_an_upload_over_its_files_limit_is_refused_unread(studio, name, most):
    client, length = studio(), {"Content-Length": str(most + 1)}
    status, _, body = client.request("POST", f"upload?name={name}", headers=length)
    assert (status, f"limit of {most // limits.MIB} MiB".encode() in body) == (422, True)
    assert not client.spec.with_name(name).exists()


def test_an_upload_that_hides_its_length_has_the_same_limit(studio):
    client = studio()
    chunks = iter([b"x" * limits.CLASS_LIST_BYTES, b"x"])
    assert b"over the limit" in client.request("POST", "upload?name=a.csv", chunks)[2]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["blurb"], {"file": "../private.md"}),
        (["front_pages", 0], "..\\private.md"),
        (["back_pages"], ["link.md"]),
        (["sections", 0, "intro"], "![](%2e%2e/private.md)"),
        (["sections", 0, "intro"], "![[../private.png]]"),
        (["sections", 0, "intro"], "![](../private.md?raw=true)"),
        (["sections", 0, "intro"], "![](/../private.md)"),
        (["sections", 0, "intro"], '<IMG SRC="../private.md">'),
        (["font"], "../../beside-the-folder-as-seen-from-fonts.ttf"),
        (["series"], "../weeks"),
        (["exclude", 0], "**/../*.jsonl"),
    ],
)
def test_a_value_cannot_name_what_is_outside_the_folder(studio, tmp_path, path, value):
    client = studio()
    for name in ("private.md", "private.png"):
        (tmp_path / name).write_text("Private")
    client.spec.with_name("link.md").symlink_to(tmp_path / "private.md")
    (problem,) = client.edit({"set": path, "value": value})["problems"]
    assert "outside the book's folder" in problem["message"]
    assert client.spec.read_text() == SMALL


@pytest.mark.parametrize(
    "intro", ["![](../private.png)", {"text": "![](private.png)", "folder": ".."}]
)
def test_a_puzzle_files_intro_cannot_name_what_is_outside_the_folder(studio, tmp_path, intro):
    client, record = studio(), json.dumps({"kind": "zip", "intro": intro}).encode()
    (tmp_path / "private.png").write_text("Private")
    assert "outside" in client.upload("a.jsonl", record)["problems"][0]["message"]


@pytest.mark.parametrize("name", ["a.md", "a.csv", "a.txt", "a.png"])
@pytest.mark.parametrize("text", ["![](../private.png)", '{"intro": "!\\u005b](../private.png)"}'])
def test_an_upload_is_checked_whatever_its_ending(studio, tmp_path, name, text):
    client = studio()
    (tmp_path / "private.png").write_text("Private")
    assert "outside" in client.upload(name, text.encode())["problems"][0]["message"]
    assert not client.spec.with_name(name).exists()


def test_every_sort_of_picture_that_a_book_reads_can_be_dropped(studio):
    client, endings = studio(), Image.registered_extensions()
    taken = {ending for each in client.ask("form")["uploads"].values() for ending in each}
    assert {endings.get(ending) for ending in taken} >= set(_FORMATS)
    assert client.upload("a.svg", b"<svg/>") == "a.svg"
    assert (
        "limit of 100,000 bytes" in client.upload("b.svg", b" " * 100_001)["problems"][0]["message"]
    )


def test_only_an_editor_may_name_a_file_elsewhere(studio, tmp_path):
    client, text = studio(), SMALL + "blurb: {file: ../shared.md}\n"
    (tmp_path / "shared.md").write_text("Shared")

    def save(text):
        return client.act("save", version=client.ask("state")["file"]["version"], text=text)

    assert "outside" in save(text)["problems"][0]["message"]
    assert "outside" in client.upload("a.md", b"![](../shared.md)")["problems"][0]["message"]
    client.spec.write_text(text)
    until(lambda: client.ask("state")["file"]["text"] == text)
    assert save(text + "author: ../A\n")["file"]["data"]["author"] == "../A"
    client.spec.write_text(text := text.replace("zip,", "zip, intro: '![](../shared.md)',"))
    until(lambda: client.ask("state")["file"]["text"] == text)
    assert "file" in client.edit(
        {"set": ["sections", 0, "intro"], "value": "Hi\n\n![](../shared.md)"}
    )


def test_the_page_may_load_nothing_from_elsewhere(studio):
    policy = studio().request("GET", "")[1]["Content-Security-Policy"]
    sources = {word for rule in policy.split("; ") for word in rule.split()[1:]}
    assert policy.startswith("default-src 'self'")
    assert sources == {"'self'", "'none'", "blob:", "data:"}


def test_a_port_in_use_is_a_clear_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = puzzlebook("studio", tmp_path / "book.yaml", "--port", port, "--no-open")
    assert (outcome.status, outcome.out) == (1, "")
    assert outcome.err.startswith(f"Cannot listen on port {port}: address already in use.")


@contextmanager
def running(spec, browser=None):
    command = [sys.executable, "-m", "puzzlebook", "studio", spec, "--jobs", "2"]
    command, env = command + ["--no-open"] * (not browser), os.environ | {"BROWSER": browser or ""}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, env=env, start_new_session=True) as process:
        try:
            yield process, Client(process.stdout.readline().strip(), spec)
        finally:
            process.kill()


def descendants(pid):
    listings = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for listing in listings for child in listing.read_text().split()]
    return [each for child in children for each in (child, *descendants(child))]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_it_listens_on_this_machine_only_and_ctrl_c_stops_it_and_its_workers(tmp_path):
    spec = tmp_path / "book.yaml"
    spec.write_text("title: Long\nsections: {kind: zip, count: 5000, size: 9}\n")
    with running(spec) as (process, client):
        port = urlsplit(client.address).port
        tables = [path.read_text() for path in Path("/proc/net").glob("tcp*")]
        rows = [line.split() for table in tables for line in table.splitlines()]
        own = [row[1] for row in rows if row[1].endswith(f":{port:04X}") and row[3] == "0A"]
        assert own == [f"0100007F:{port:04X}"]
        # The two workers, the server that forks them, and the tracker of its resources.
        helpers = until(lambda: len(found := descendants(process.pid)) == 4 and found)
        assert until(lambda: client.ask("state")["progress"])["total"] > 0
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == 130
        until(lambda: not any(map(is_alive, helpers)))
