"""On the whiteboard, `hints: true` shows each solve a step to a page."""

from itertools import groupby

from pypdf import PdfReader

from puzzlebook._build.book import make_book
from puzzlebook._build.printing import Printing
from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.boxes import Diagram
from puzzlebook._puzzle.puzzle import answer_links
from puzzlebook._runtime.context import Run, open_context
from tests.support.cli import puzzlebook
from tests.support.specs import parse_spec, spec_text, write_spec


def test_every_kind_is_solved_in_place_and_each_page_adds_to_the_last():
    sections = [{"kind": kind, "count": 1, "effort": "quick", "size": 6} for kind in KINDS]
    plan = parse_spec(spec_text(*sections, hints=True, layouts=["whiteboard"]))
    with open_context(Run(jobs=1, cache=False)) as context:
        book = make_book(plan, plan.layouts, context)
    pages = Printing(plan, book, plan.layouts[0]).documents[""].pages()
    boards = [box for page in pages for box in page.boxes if isinstance(box, Diagram)]
    solves = [list(some) for _, some in groupby(boards, lambda board: board.puzzle.kind)]
    assert len(solves) == len(KINDS)
    for posed, *steps, solved in solves:
        assert {board.frame for board in (*steps, solved)} == {posed.frame}
        made = set()
        for step in (board.step for board in steps):
            assert step.conclusion and made == {*step.known.on, *step.known.placed}
            made |= {*step.conclusion.on, *step.conclusion.placed}
        puzzle = posed.puzzle
        if puzzle.traits.written:
            assert len(made) + len(puzzle.clues) == len(puzzle.board.cells)
        else:
            assert made | puzzle.links == answer_links(puzzle, puzzle.solution)


def test_steps_have_reasons_and_puzzles_bookmarks_unless_the_layout_declines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    layouts = ["whiteboard", {"base": "whiteboard", "name": "plain", "hints": False}]
    section = {"kind": "numbrix", "size": 4, "count": 2}
    write_spec(tmp_path, section, section | {"hints": False}, hints=True, layouts=layouts)
    assert puzzlebook("build").status == 0
    assert len(PdfReader("output/book-plain.pdf").pages) == 8
    pdf = PdfReader("output/book-whiteboard.pdf")
    assert [mark.title for mark in pdf.outline[1]] == ["Puzzle 1", "Puzzle 2"]
    assert pdf.get_destination_page_number(pdf.outline[2]) == len(pdf.pages) - 4
    second = pdf.get_destination_page_number(pdf.outline[1][1])
    text = pdf.pages[second + 1].extract_text()
    assert "Puzzle 2 · 1/" in text and " goes in " in " ".join(text.split())
