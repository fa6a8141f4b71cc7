import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlebook import _limits as limits
from puzzlebook._formats.jsonl import dumps, from_record, to_record
from puzzlebook._formats.reader import parse_puzzles, read_puzzles
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Facts, Step
from puzzlebook.errors import InputError

SEEDED = settings(derandomize=True, max_examples=150, deadline=None, database=None)
RECORD = {"kind": "zip", "rows": 2, "cols": 3, "clues": [[0, 0, 1], [1, 0, 2]]}
LINE = json.dumps(RECORD)
SPREADSHEET_LINE = '"' + LINE.replace('"', '""') + '"'
HIDATO = Puzzle(
    kind="hidato",
    board=Board(3, 4, holes=frozenset({(2, 2)}), diagonals=True),
    clues={(0, 0): 1, (0, 3): 4, (2, 0): 11},
)


def puzzles(text, kind=None):
    return [entry.puzzle for entry in parse_puzzles(text, "p", kind)]


def refusal(text, kind=None):
    with pytest.raises(InputError) as caught:
        parse_puzzles(text, "p", kind)
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "1 . . 4\n. . . .\n11 . # .",
        " 1 __ __  4  \r\n__ __ __ __\r\n11 __ xx __\r\n",
        "1,,,4\n,,,\n11,,x,\n",
        "1;0;0;4\n0;0;0;0\n11;0;X;0",
        "1\t\t\t4\n\t\t\t\n11\t\t#\t\n",
        '"1","","","4"\n"","","",""\n"11","","#",""',
        "Monday's puzzle,,,\n,,,\n1,.,.,4,\n.,.,.,.,\n11,.,#,.,\n,,,\n",
        "Title,,,\n,,,\n1,,,4\n,,,\n11,,x,\n,,,\n",
        "Title,,,\n,,,\n1,,,4\n,,,\n11,,x,\n",
        "Puzzle 12\n\n1 . . 4\n\n. . . .\n\n11 . # .\n\n",
        "Easy\n1 . . 4\n# a comment\n. . . .\n11 . # .",
        "```\n1E+00,,,4.0\n,,,\n1.1E+01,,x,\n```",
        "4 3\n1 . . 4\n. . . .\n11 . # .",
        "+---+\n| 1 | | | 4 |\n| | | | |\n| 11 | | # | |\n+---+",
    ],
)
def test_a_number_grid_however_it_is_typed(text):
    assert puzzles(text, "hidato") == [HIDATO]


@pytest.mark.parametrize("title", ["", "Flow\n", "Level 3\n\n", "4x2\n", "EASY\n"])
def test_every_letter_of_a_letter_grid_is_a_pair(title):
    (entry,) = parse_puzzles(f"{title}xA.A\nx#aa\n", "p")
    assert entry.pair_names == ("x", "A", "a")
    assert entry.puzzle.board == Board(2, 4, holes=frozenset({(1, 1)}))


def test_a_full_first_row_is_not_taken_for_a_title():
    assert puzzles("RGB\n...\nRGB")[0].board.rows == 3


def test_blank_lines_part_grids_that_are_each_whole():
    entries = parse_puzzles("A.A\nB..\n..B\n\nA..\n.B.\nA.B\n", "p")
    assert [entry.line for entry in entries] == [1, 5]


def test_a_gap_that_could_be_either_is_not_guessed():
    assert refusal("A.A\n...\n\nB.B\n...").startswith("p:4: this could start a new grid")


def test_the_kind_is_inferred_only_where_one_is_possible():
    assert puzzles("1 . 1\n2 . 2")[0].kind == "numberlink"
    assert puzzles("S . 1\nE . .")[0].clues == {(0, 0): 1, (0, 2): 2, (1, 0): 3}
    assert puzzles("Numbrix, Sunday\n1 . 3\n6 . .")[0].kind == "numbrix"
    assert "--kind" in refusal("1 . 3\n6 . .")


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("1 . .\n. .\n. . 9", "hidato", "p:2: ragged rows"),
        ("1 .\n. . .\n. . 9", "hidato", "p:1: ragged rows"),
        ("1,2,\nNotes,,\n,,\n,,4\n,,9", "numbrix", "p:1: this row stands alone"),
        ("Title\n1 . .\n. . .\n. . 1", "hidato", "p:4: the number 1 is repeated"),
        ("1 . .\n. 10 .\n. . .", "numbrix", "p:2: the number 10 is out of range"),
        ("1 . .\n. 4 .\n. . 2", "zip", "p:2: the number 4 is out of range 1 to 3: there is no 3"),
        ("1 . .\n. 4o .\n. . 9", "hidato", "p:2: '4o' in column 2"),
        ("1 2! .\n. 4 .\n. . 9", "hidato", "p:1: '2!' in column 2"),
        ("1,,\n,4,\n,#REF!,9", "hidato", "p:3: '#REF!' in column 2"),
        ("one . 3\n. 4 .\n. . 9", "hidato", "p:1: 'one' in column 1"),
        ("A.A\n.B.\n...", None, "p:2: 'B' is a lone end"),
        ("A.A\n...\n.A.", None, "p:3: 'A' has 3 ends"),
        ("A.A\n.!.\nB.B", None, "p:2: '!' in column 2"),
        ("", None, "p:1: the file is empty"),
        ("Just some words\n", None, "p:1: there is no puzzle"),
        (". " * 51 + "\n" + "1 " * 51, "zip", "over the limit of 50×50"),
        (f"{LINE}\n\n{LINE[:-9]}\n{LINE}", None, "p:3: the record is cut short"),
        (LINE[1:] + "\n" + LINE, None, "p:1: expected a record"),
        (LINE, "hidato", "p:1: this puzzle is a zip"),
        ('{"a":' + "[" * 100_000, None, "nested too deeply"),
        ('{"rows":' + "9" * 5000 + "}", None, "far too long"),
        ("https://example.invalid/p.txt", None, "nothing is downloaded"),
        ("https://puzz.link/p?sudoku/4/4/g1", None, "'sudoku'"),
        ("https://puzz.link/p?numlin/2/2/1h12", None, "more cells"),
        ("https://puzz.link/p?numlin/4/2/1h1", None, "cut short: it has 4 of 8 cells"),
        ("https://puzz.link/p?masyu/5/4/j0012", None, "cut short: it has 15 of 20 cells"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_puzzle_names_its_line_and_cause(text, kind, expected):
    assert expected in refusal(text, kind)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"kind": "zpi"}, "did you mean 'zip'"),
        ({"rows": None}, "has no 'rows'"),
        ({"rows": 10**9}, "over the limit"),
        ({"format": 2}, "newer version"),
        ({"clues": [[0, 0]]}, "[row, col, value]"),
        ({"clues": [[0, 0, 1], [5, 0, 2]]}, "off the board"),
        ({"clues": [[0, 0, 1], [0, 0, 2]]}, "two clues"),
        ({"clues": [[0, 0, 1]]}, "a first and a last"),
        ({"holes": [[0, 0]]}, "in a hole"),
        ({"walls": [[[0, 0], [1, 2]]]}, "do not touch"),
        ({"links": [[[0, 0], [1, 2]]]}, "not neighbours"),
    ],
)
def test_a_malformed_record(change, expected):
    assert expected in refusal(json.dumps(RECORD | change))


@pytest.mark.parametrize(
    "text",
    [
        f"Volume 1\n\n{LINE}  \r\n\r\n{LINE}",
        f"{SPREADSHEET_LINE}\n{SPREADSHEET_LINE}\n",
        json.dumps([RECORD, RECORD | {"note": 1, "kind": "Zip"}], indent=1),
        json.dumps([RECORD, RECORD]),
    ],
)
def test_records_as_other_programs_leave_them(text):
    assert puzzles(text) == [from_record(RECORD)] * 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "p.txt"
    path.write_bytes("Café €\r\nA.A\r\nB.B\r\n".encode(encoding))
    assert [(entry.title, entry.line) for entry in read_puzzles(path)] == [("Café €", 2)]


def test_files_past_a_limit_or_not_text(tmp_path):
    path = tmp_path / "p.jsonl"
    with path.open("wb") as stream:
        stream.truncate(limits.PUZZLE_FILE_BYTES + 1)
    with pytest.raises(InputError, match="over the limit"):
        read_puzzles(path)
    path.write_bytes("数字をつなぐ、線\nA.A\nB.B".encode("shift-jis"))
    with pytest.raises(InputError, match="not readable text; save it as UTF-8"):
        read_puzzles(path)
    for unmarked in ("utf-16-le", "utf-16-be"):
        path.write_bytes("A.A\nB.B".encode(unmarked))
        with pytest.raises(InputError, match="save it as UTF-8"):
            read_puzzles(path)
    assert "limit of 100,000 puzzles" in refusal("{}\n" * (limits.PUZZLES + 1))


def test_an_address_gives_width_first_and_long_numbers_after_a_dash():
    (puzzle,) = puzzles("https://puzz.link/p?numlin/4/2/-10h-10agag")
    assert puzzle.board == Board(2, 4)
    assert puzzle.clues == {(0, 0): 16, (0, 3): 16, (1, 0): 10, (1, 2): 10}


def test_a_wrong_stored_solution_is_dropped():
    (entry,) = parse_puzzles(json.dumps(RECORD | {"solution": [[[0, 0], [1, 0]]]}), "p")
    assert (entry.puzzle.solution, entry.fault) == (None, "leaves a cell empty")


@st.composite
def any_puzzle(draw):
    rows, cols = draw(st.integers(2, 5)), draw(st.integers(3, 5))
    kind = draw(st.sampled_from(["gated", "zip", "hidato", "numbrix", "numberlink"]))
    cells = draw(st.permutations(Board(rows, cols).cells))
    values = [1, 1, 2, 2] if kind == "numberlink" else [1, 2, 3]
    board = Board(rows, cols, holes=frozenset(cells[4:6]), diagonals=kind == "hidato")
    return Puzzle(kind=kind, board=board, clues=dict(zip(cells, values, strict=False)))


@SEEDED
@given(any_puzzle(), st.text(min_size=1), st.floats(0, 1e6))
def test_a_record_reads_back_the_same(puzzle, section, score):
    link = ((0, 0), (0, 1))
    facts = Facts(on=(link,), off=(link,), placed=(((0, 1), 2),), barred=(((1, 1), 3),))
    step = Step("a-rule", "hard", ((0, 0),), facts, facts, facts)
    puzzle = replace(puzzle, steps=(step,), hints=(step,), section=section, score=score)
    puzzle = replace(puzzle, solution_count=3, level="hard", number=4, variant=2)
    assert puzzles(dumps([puzzle, puzzle])) == [puzzle, puzzle]
    solved = replace(puzzle, solution=(link,), other_solutions=((link[::-1],),))
    assert from_record(to_record(solved)) == solved


@SEEDED
@given(any_puzzle(), st.sampled_from(["", " ", ",", ";", "\t"]), st.sampled_from("._0"))
def test_a_typed_grid_reads_back_the_same(puzzle, separator, blank):
    board = puzzle.board
    marks = dict.fromkeys(board.holes, "#") | {cell: str(n) for cell, n in puzzle.clues.items()}
    rows = [[marks.get((r, c), blank) for c in range(board.cols)] for r in range(board.rows)]
    assert puzzles("\n".join(map(separator.join, rows)), puzzle.kind) == [puzzle]


PIECES = [*'\n\n\n \t,;|"#.x0129ASE-{}[]:²', LINE, SPREADSHEET_LINE, "Title", "numlin/2/2/", "\x85"]


@SEEDED
@given(
    st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join),
    st.sampled_from([None, "gated", "hidato", "numberlink"]),
)
def test_any_text_gives_puzzles_or_a_clean_error(text, kind):
    try:
        assert puzzles(text, kind)
    except InputError as error:
        assert error.problems[0].file == "p"
