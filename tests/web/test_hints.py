"""Hints, Watch and the checkerboard count, in the browser."""

import json
import re
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._kinds.samples import unique_puzzles
from puzzlebook._kinds.solving import graded
from puzzlebook._puzzle.board import edge
from puzzlebook._puzzle.steps import Facts
from puzzlebook._web.page import render_page
from puzzlebook._web.solves import solve_data
from tests.support.hinting import take_hint
from tests.support.web_books import GATED, NUMBRIX, PAIRS, ZIP, book_of, cells

BOARDS_OF_A_KIND = 8
HINTS_ON_A_BOARD = 4
REASONED = [name for name, kind in KINDS.items() if kind.look.grid != "walls"]


def generated(kind, level):
    generator = kind_named(kind).generator
    return next(unique_puzzles(generator.small_recipe(kind, 6, level), "web"))


@pytest.fixture(scope="module")
def hard():
    return {kind: graded(generated(kind, "hard" if kind in REASONED else "easy")) for kind in KINDS}


@pytest.fixture(scope="module")
def solves(hard):
    puzzles = (ZIP, GATED, NUMBRIX, PAIRS, *hard.values())
    return {puzzle: solve_data(puzzle, shipped_phrases("en"), "en") for puzzle in puzzles}


@pytest.fixture(scope="module")
def site(solves, tmp_path_factory):
    path = tmp_path_factory.mktemp("site") / "index.html"
    packed = json.dumps({puzzle.id: steps for puzzle, steps in solves.items()})
    path.write_text(render_page(book_of(solves), solves=packed), "utf-8")
    return path.as_uri()


@pytest.fixture
def player(visit, site):
    return visit(site)


def answer_of(puzzle):
    if puzzle.traits.written:
        numbers = ((cell, n) for n, cell in enumerate(puzzle.solution[0], 1))
        return Facts(placed=tuple(each for each in numbers if each[0] not in puzzle.clues))
    lines = [line + line[: puzzle.traits.closed] for line in puzzle.solution]
    on = {edge(*link) for line in lines for link in pairwise(line)}
    links = {
        edge(cell, near) for cell in puzzle.graph.cells for near in puzzle.graph.neighbours(cell)
    }
    return Facts(tuple(sorted(on)), tuple(sorted(links - on)))


def marks_in(facts):
    return {(type_, mark) for type_ in ("on", "off", "placed") for mark in getattr(facts, type_)}


def facts_from(marks):
    types = ("on", "off", "placed")
    return Facts(*(tuple(sorted(mark for of, mark in marks if of == type_)) for type_ in types))


def right_board(puzzle, steps, random):
    """Some of the solve, often up to a harder step, and some lucky guesses."""
    while not (steps[-1].conclusion.on or steps[-1].conclusion.placed):
        steps = steps[:-1]
    stalls = [at for at, step in enumerate(steps) if step.level != "easy"]
    stop = random.choice(stalls if stalls and random.random() < 0.7 else range(len(steps)))
    made = marks_in(sum((step.conclusion for step in steps[:stop]), Facts()))
    crosses, luck = random.choice([0, 1, 1]), random.choice([0, 0.05, 0.15, 0.4])
    right = sorted(marks_in(answer_of(puzzle)))
    marks = [mark for mark in right if mark in made or random.random() < luck]
    kept = {mark for mark in marks if crosses or mark[0] != "off"}
    return kept - {random.choice([mark for mark in right if mark[0] != "off" and mark not in made])}


def with_a_mistake(puzzle, marks, random):
    answer = answer_of(puzzle)
    if puzzle.traits.written:
        (cell, _), (_, number) = random.sample(answer.placed, 2)
        wrong = ("placed", (cell, number))
        return {mark for mark in marks if mark[1][0] != cell}, wrong
    free = [link for link in answer.off if puzzle.traits.on_points or not {*link} & {*puzzle.clues}]
    wrong = random.choice([("off", random.choice(answer.on)), ("on", random.choice(free))])
    return {mark for mark in marks if not {*mark[1]} & {*wrong[1]}}, wrong


def check_claims(puzzle, board, why, move):
    """Counts for itself what a reason says of the board. Gives the claims that it met."""
    used, graph = Counter(board.cells[: 2 * len(board.on)]), puzzle.graph
    values = puzzle.clues | dict(board.placed)
    ends = {*(line[at] for line in puzzle.solution for at in (0, -1) if not puzzle.traits.closed)}
    room = {cell: 2 - (cell in ends) - used[cell] for cell in graph.cells}
    assert all(room[cell] for cell in (move.cells if not move.placed else ()))
    if re.search(r"only (one way on|two ways are|two exits)", why.words) and not why.tried:
        (cell,) = why.shaded
        ways = {edge(cell, near) for near in graph.neighbours(cell) if room[near]}
        assert ways - {*board.on, *board.off, *why.known.off} == set(move.on)
        assert len(move.on) == room[cell] == 1 + ("two" in why.words)
        yield "ways"
    if found := re.search(r"must touch (\d+) and (\d+), |touches both (\d+) and (\d+)", why.words):
        both = [cell for cell, n in values.items() if str(n) in found.groups()]
        between = set.intersection(*({*graph.neighbours(cell)} for cell in both)) - {*values}
        assert why.tried or (len(both) == 2 and between == {move.placed[0][0]})
        yield "touches"
    if found := re.search(r"the room has (\d+)", why.words):
        assert sum(room[cell] == 1 for cell in why.shaded) == int(found[1])
        yield "ends"
    if "Suppose" in why.words:
        assert why.tried and why.stuck
        yield "what-if"


def check_hint(player, puzzle, marks):
    """Gives the marks after it, and the claims that it made."""
    right = marks_in(answer_of(puzzle))
    board = facts_from(marks)
    where, *reasons, last = scenes = take_hint(player, puzzle, board)
    move = facts_from(marks_in(last.board) - marks)
    assert move and marks < marks_in(last.board) <= right and last.hints == 1
    assert not marks_in(where.known + where.tried + where.follows)
    assert all(marks_in(scene.board) == marks for scene in (where, *reasons))
    filled = {*puzzle.clues, *dict(board.placed)} if move.placed else set()
    for scene in scenes:
        shown = scene.known + scene.tried + scene.follows
        assert not {*shown.off} & {*board.on} and not filled & {*dict(shown.placed)}
        assert marks_in(scene.follows) <= marks_in(move) and "{" not in scene.words
        assert marks_in(Facts(scene.known.on, scene.known.off)) <= right - marks
        assert not scene.known.on
    claims = {claim for why in reasons for claim in check_claims(puzzle, board, why, move)}
    return marks_in(last.board), claims


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_is_true_of_any_right_board_and_shows_only_its_move(player, hard, kind):
    puzzle, random, claims = hard[kind], Random(kind), set()
    steps = KINDS[kind].solver.steps(puzzle)
    whole = {mark for mark in marks_in(answer_of(puzzle)) if mark[0] != "off"}
    for _ in range(BOARDS_OF_A_KIND):
        marks = right_board(puzzle, steps, random)
        # The harder reasons come only once what the guesses force is used up.
        for _ in range(HINTS_ON_A_BOARD):
            if not whole <= marks:
                marks, made = check_hint(player, puzzle, marks)
                claims |= made
    assert claims or kind not in REASONED


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_points_out_a_mistake_first_and_takes_out_nothing_else(player, hard, kind):
    puzzle, random = hard[kind], Random(kind)
    steps = KINDS[kind].solver.steps(puzzle)
    for _ in range(BOARDS_OF_A_KIND // 2):
        marks, wrong = with_a_mistake(puzzle, right_board(puzzle, steps, random), random)
        pointed, mended = take_hint(player, puzzle, facts_from({*marks, wrong}))
        assert "mistake" in pointed.words and marks_in(pointed.board) == {*marks, wrong}
        assert marks_in(pointed.wrong) == {wrong} or pointed.stuck == {wrong[1][0]}
        assert marks_in(mended.board) == marks and mended.hints == 1


def test_the_first_mistake_is_the_one_pointed_out(player):
    player.open(ZIP)
    player.drag(*cells("22 32"))
    player.drag(*cells("00 02 12"))
    player.press("Hint")
    assert player.traced(".wrong .on") == [list(cells("22 32"))]


def test_a_move_counts_once_however_often_its_hint_is_begun(player):
    player.open(NUMBRIX)
    player.keys("h", "h")
    assert player.written() == {}
    player.keys("h", "Control+z", "h", "h", "h")
    assert len(player.written()) == player.stored["puzzles"][NUMBRIX.id]["hints"] == 1


def test_an_illegal_move_gives_its_reason_while_a_hint_shows(player):
    player.open(ZIP)
    player.press("Hint")
    player.drag(*cells("01 11"))
    assert player.note == "A wall is in the way."


_ALL_PRESSES = """Array.from({length: 900}, () => {
    if (!document.querySelector(".won")) document.querySelector("[title=Hint]").click();
    return document.querySelector("#note").textContent;
})"""


@pytest.mark.parametrize("kind", REASONED)
def test_hints_alone_solve_a_hard_puzzle_with_a_reason_for_each_move(player, hard, solves, kind):
    player.open(hard[kind])
    notes = player.evaluate(_ALL_PRESSES)
    reasons = sum("for the reason" in note for note in notes)
    assert player.solved and notes[-1].endswith(f"Hints: {reasons}")
    steps = [step for step in solves[hard[kind]] if step["level"] == 2]
    assert any(step["name"] in note for step in steps for note in notes)
    assert not any(re.search("Otherwise|in a row|an edge", note) for note in notes)


def test_help_states_the_convention_that_a_numberlinks_hints_use(player, hard):
    player.open(hard["numberlink"])
    player.press("How to play")
    assert "never runs alongside itself" in player.text("dialog")


def test_numbers_that_a_step_rules_out_of_one_cell_can_all_be_read(visit, tmp_path):
    chain = [{"barred": [[1, n], [1, n + 1]], "order": n // 2} for n in (2, 4)]
    step = {"level": 2, "placed": [[1, 10]], "text": "A", "move": "B", "chain": chain}
    path = tmp_path / "index.html"
    path.write_text(
        render_page(book_of([NUMBRIX]), solves=json.dumps({NUMBRIX.id: [step]})), "utf-8"
    )
    player = visit(path.as_uri())
    player.open(NUMBRIX)
    player.press("Watch")
    middle = "(({a, e: x, f: y}) => [x, y, a * e.getBBox().width])(e.getScreenCTM())"
    spots = player.each("dialog :is(.number, .order)", middle)
    assert len(spots) == 7
    for (x, y, width), (x2, y2, width2) in combinations(spots, 2):
        assert max(abs(x - x2), abs(y - y2)) >= (width + width2) / 2


@pytest.mark.parametrize(
    ("screen", "type_size"), [((720, 360), 16), ((720, 360), 28), ((360, 640), 28)]
)
def test_all_of_watch_is_in_view(player, hard, screen, type_size):
    player.resize(*screen)
    player.open(hard["masyu"])
    player.evaluate(f"document.documentElement.style.fontSize = '{type_size}px'")
    player.press("Watch")
    for box in player.each(
        "dialog :is(button, .words, .board)", "e.getBoundingClientRect().toJSON()"
    ):
        assert (
            0 <= box["left"] < box["right"] <= screen[0]
            and 0 <= box["top"] < box["bottom"] <= screen[1]
        )
    rows = "(r => (r.selectNodeContents(e), r.getClientRects().length))(new Range())"
    assert player.each("dialog .pill", rows) == [1, 1, 1]


def test_watch_is_limited_to_a_levels_rules_and_leaves_the_board_alone(player, hard, solves):
    puzzle = hard["hidato"]
    player.open(puzzle)
    player.press("Watch")
    assert "".join(sorted(player.each(".axis"))) == "123456ABCDEF"
    assert player.each("dialog [aria-pressed]") == ["Easy", "Medium", "Hard"]
    assert "100%" in player.text(".share")
    player.press("Medium")
    steps = solves[puzzle]
    within = steps[: next(at for at, step in enumerate(steps) if step["level"] == 2)]
    placed = sum(len(step.get("placed", ())) for step in within)
    blanks = len(puzzle.board.cells) - len(puzzle.clues)
    assert re.search(r"\d+", player.text(".share"))[0] == str(100 * placed // blanks)
    player.evaluate("document.querySelector('input').focus()")
    player.keys("End")
    assert "no further" in player.text(".words") and len(player.each(".known.number")) == placed
    player.press("Close")
    assert player.written() == {} and player.stored["puzzles"][puzzle.id]["hints"] == 1


def test_watch_plays_by_itself_until_it_is_paused(player, solves):
    player.fake("window.setTimeout = (next) => (window.next = next, 1); clearTimeout = () => 0;")
    player.open(PAIRS)
    player.press("Watch")
    for step in [step for step in solves[PAIRS] if "text" in step][:2]:
        assert step["text"] in player.text(".words")
        player.evaluate("next()")
    player.press("Pause")
    assert player.place_of("Play")


def test_a_numberlink_shows_its_checkerboard_count(player):
    player.open(PAIRS)
    player.press("Count")
    assert player.each("dialog p span")[1:3] == [
        "Cells: 6 dark, 6 light.",
        "Pairs: 1 dark, 1 light, 1 with one end of each.",
    ]
    assert player.each("dialog .dark", "e.getAttribute('d').split('Z').length - 1") == [6]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_cells_that_count_calls_dark_are_the_darker(player, scheme):
    player.set_colour_scheme(scheme)
    player.open(PAIRS)
    player.press("Count")
    dark, light = player.evaluate(
        """["dark", "light"].map((shade) => {
            const canvas = document.createElement("canvas").getContext("2d");
            for (const layer of ["paper", shade]) {
                const shape = document.querySelector(`dialog .${layer}`);
                canvas.fillStyle = getComputedStyle(shape).fill;
                canvas.fillRect(0, 0, 1, 1);
            }
            return canvas.getImageData(0, 0, 1, 1).data[1];
        })"""
    )
    assert dark + 40 < light


def test_a_book_without_hints_has_neither_watch_nor_count(visit, small_site):
    player = visit(small_site)
    player.open(PAIRS)
    assert player.each(".tool") == ["Cross", "Undo", "Redo", "Restart", "Hint"]


def test_the_solve_stops_where_answers_part(solves):
    (a,), (b,) = GATED.solution, GATED.other_solutions[0]
    index = GATED.board.index
    steps = [{frozenset(map(index.get, pair)) for pair in pairwise(line)} for line in (a, b)]
    drawn = {frozenset(link) for step in solves[GATED] for link in step.get("on", ())}
    assert drawn and drawn <= steps[0] & steps[1]
