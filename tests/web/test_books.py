"""Pages as the `web` command writes them, in the browser."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from threading import Thread

import pytest

from puzzlebook._kinds.registry import KINDS
from tests.support.cli import puzzlebook
from tests.support.web_books import puzzles_in

TITLE = "</script><i>Łódź & $title <!--"
PRESS_HINT_UNTIL_WON = """Array.from({length: 900}).some(() => (
    document.querySelector("[title=Hint]").click(), document.querySelector(".won")))"""
BOARDS = ("size: 5", "size: 5, grid: hex", "size: 7, shape: heart")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    sections = "".join(
        f"  - {{kind: {kind}, {board}, count: 1, effort: quick, title: '{TITLE}'}}\n"
        for board in BOARDS
        for kind in KINDS
        if "hex" not in board or not KINDS[kind].closed
    )
    (folder / "book.yaml").write_text(f"title: '{TITLE}'\nsections:\n{sections}", "utf-8")
    outcome = puzzlebook("web", folder / "book.yaml", "--jobs", 1)
    assert outcome.status == 0, outcome.err
    return folder / "output" / "index.html"


@pytest.fixture
def host(site):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site.parent)
    ) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_every_kind_is_solved_on_both_grids_and_a_shape(visit, site):
    player = visit(site.as_uri())
    puzzles = list(puzzles_in(site.read_text("utf-8")))
    assert {puzzle.kind for puzzle in puzzles} == KINDS.keys()
    for puzzle, device in zip(puzzles, cycle(["touch", "mouse", "pen"])):
        player.open(puzzle)
        if puzzle.board.grid == "hex":
            assert "corner" not in player.note
        player.solve(device)
        assert player.solved, (puzzle, device)
    player.home()
    assert f"{len(puzzles)} of {len(puzzles)} solved" in player.text(".onward")


def test_hints_alone_finish_every_puzzle(visit, site):
    player = visit(site.as_uri())
    player.resize(1280, 800)
    for puzzle in list(puzzles_in(site.read_text("utf-8")))[-len(KINDS) :]:
        player.open(puzzle)
        player.evaluate(PRESS_HINT_UNTIL_WON)
        assert player.solved, puzzle


def test_from_a_static_host_the_title_stays_text_in_the_books_type(visit, host):
    player = visit(host)
    assert player.evaluate("document.title") == player.text("h1") == TITLE
    assert player.each("h2")[-1] == TITLE
    loaded = "document.fonts.ready.then(fonts => [...fonts].map(face => face.status))"
    assert player.evaluate(loaded) == ["loaded"] * 3
    assert player.evaluate("document.documentElement.scrollWidth") <= 360
