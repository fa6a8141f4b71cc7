"""A verdict is about the puzzle that was meant. What could mean two things is refused."""

from pathlib import Path

import pytest

import puzzlebook
from puzzlebook._formats.reader import parse_puzzles
from puzzlebook._kinds.reading import Reading
from puzzlebook._kinds.registry import kind_named
from puzzlebook.errors import InputError

INPUTS = Path(__file__).parent / "inputs"
NUMBRIX = "1 . .\n. . .\n. . 9"
FLOW = "R.G.Y\n..B.O\n.....\n.G.Y.\n.RBO."
MASYU = "B....\n..W..\n..B..\n.W..."
LOOSE = "3/3/g112g23g3"
"""It has an answer only if cells may stay empty."""
LOOSE_FILE = "pzprv3\narukone\n3\n3\n{}\n. A A \nB . B \nC . C \n0 0 \n"


def read(text, kind=None):
    return [entry.puzzle for entry in parse_puzzles(text, "p", kind)]


def stored(name):
    return (INPUTS / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "kind", "plain"),
    [
        (
            "minus-one-blank",
            "zip",
            "9 . . . . .\n. . 10 11 . .\n. 1 . 4 8 .\n. 3 . . 7 .\n. . 2 5 . .\n. . . . . 6",
        ),
        ("stated-size-ignored", "zip", ".....\n3.51.\n.....\n.64.2\n....."),
        ("bullet-pearls", None, "....w.\n.b.w..\n....w.\n.w..b.\n....w."),
    ],
)
def test_files_that_were_said_to_have_no_solution(name, kind, plain):
    (puzzle,) = read(stored(name), kind)
    assert [puzzle] == read(plain, kind)
    assert puzzlebook.solve(puzzle).solution_count == 1


@pytest.mark.parametrize("comment", [" # last, I hope", "  #note", " // 3", "\t# 2 is hard"])
@pytest.mark.parametrize(
    ("plain", "kind"),
    [
        (NUMBRIX, "numbrix"),
        (FLOW, None),
        ("1 . .\n. . .\n7 # #", "hidato"),
        ("# 1 .\n. . .\n. . 8", "hidato"),
        ("1,,\n,,\n,,9", "numbrix"),
        ("|1| | |\n| | | |\n| | |9|", "numbrix"),
        ("RGB\n...\nRGB", None),
    ],
)
def test_a_comment_after_any_row_changes_nothing(plain, kind, comment):
    rows = plain.split("\n")
    for chosen in ({0}, {1}, {len(rows) - 1}, range(len(rows))):
        text = "\n".join(row + comment * (n in chosen) for n, row in enumerate(rows))
        assert read(text, kind) == read(plain, kind)


@pytest.mark.parametrize(
    "title", ["Level #3", "12 # hard", "## Easy ##", "Level 3 of 9", "Set A - 5 x 5"]
)
def test_a_title_is_not_taken_for_a_row_with_a_comment(title):
    assert read(f"{title}\n{FLOW}\n{title}\n{FLOW}") == read(FLOW) * 2


@pytest.mark.parametrize(
    ("text", "kind", "plain"),
    [
        ("[[1, -1, -1], [-1, -1, -1], [-1, -1, 9]]", "numbrix", NUMBRIX),
        ("1\t\t\n\t\t\n2\t\t", "zip", "1 . .\n. . .\n2 . ."),
        ("Level 3 - 5\n1 . .\n. . .\n. . 9", "numbrix", NUMBRIX),
        ("1 -1 #\n-1 -1 4", "hidato", "1 . #\n. . 4"),
        ("1 2 -1\n3 4 5", "hidato", "1 2 #\n3 4 5"),
        ("1 0 -1\n0 0 5", "hidato", "1 . #\n. . 5"),
        ("1 -1 1\n2 -1 2", None, "1 . 1\n2 . 2"),
        ("3 3 # size\n1 . .\n. . .\n\n. . 9", "numbrix", NUMBRIX),
        (f"3x3\n{NUMBRIX}\n1 2 3\n6 5 4\n7 8 9", "numbrix", f"{NUMBRIX}\n\n1 2 3\n6 5 4\n7 8 9"),
        (f"3 3\n{NUMBRIX}\n\n{NUMBRIX}", "numbrix", f"{NUMBRIX}\n\n{NUMBRIX}"),
        ("3\n1..\n...\n...\n..2", "zip", "1..\n...\n...\n..2"),
        ("•····\n··○··\n··•··\n·○···", "masyu", MASYU),
        ("●••••\n••○••\n••●••\n•○•••", "masyu", MASYU),
        ("20000\n00100\n00200\n01000", "masyu", MASYU),
    ],
)
def test_marks_and_sizes_as_other_programs_write_them(text, kind, plain):
    assert read(text, kind) == read(plain, kind)


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (stored("zero-is-black"), "masyu", "p:3: '0' could be a white circle, a black one"),
        ("x....\n..o..\n..x..\n.o...", "masyu", "'x' could be a hole or the other colour"),
        ("1....\n..2..\n..1..\n.2...", "masyu", "1 was taken for white"),
        (MASYU, None, r"suit several kinds; give its kind \(numberlink or masyu\)"),
        (MASYU.replace("B", "x").replace("W", "o"), None, "suit several kinds"),
        (MASYU.replace("W", "x"), None, "suit several kinds"),
        (f"R...R\nG...G\n\n{MASYU}", None, "p:4: these marks suit several kinds"),
        ("2....\n..1..\n..2..\n.1...", None, "no solution, but as a masyu it has one"),
        ("1 # #\n# # #\n# # 2", "zip", "'#' was taken for a hole"),
        ("1 -1 -1\n-1 -1 -1\n0 0 2", "zip", "'-1' was taken for a hole"),
        ("1 . .\n0 . .\n. 5 8", "numbrix", "'0' was taken for a hole"),
        ("3 2\n1 . .\n2 . .\n\n0 1 0\n0 0 0", "zip", "p:5: .* if these rows hold walls"),
        (f"3 3\n{NUMBRIX}\n. . .", "numbrix", "p:5: the stated size gives the grid 3 rows"),
        ("3,2,\n1,,\n6,,4", "numbrix", "its first row may be its size"),
        ("Day 1 (3x3)\n1 . 2\n. . .", "numbrix", "its title gives the size 3x3"),
        (f"{NUMBRIX}  <- the end", "numbrix", "p:3: this row has text beside it"),
        (f"Monday: {NUMBRIX}", "numbrix", "p:1: this row has text beside it"),
        (f"{FLOW} (done)", None, "p:5: this row has text beside it"),
        ("https://puzz.link/p?numlin/v:/3/2/1g12g2", None, "variant rules.* remove 'v:/'"),
        ("https://puzz.link/p?masyu/v:x/f/5/4/i030i30", None, "variant rules"),
        ("masyu/f/5/4/i030i30", None, "a loop through every cell"),
        ("pzprv3\nmashu\n1\n2\nf\n1 2\n", None, "p:5: .* a loop through every cell"),
        ("https://puzz.link/p?arukone/x/3/2/1g12g2", None, "the flag 'x' is not known"),
        ("pzprv3\nnumlin\n1\n2\n- -\n", None, r"p:5: column 1 has a '\?' clue"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_may_mean_something_else_is_refused_with_the_cause(text, kind, cause):
    with pytest.raises(InputError, match=cause):
        read(text, kind)


def test_two_b_and_two_w_are_the_kind_that_is_named():
    (puzzle,) = read(f"Masyu 1\n{MASYU}")
    assert (puzzle.kind, puzzlebook.solve(puzzle).solution_count) == ("masyu", 1)
    assert read(MASYU, "numberlink")[0].kind == "numberlink"


@pytest.mark.parametrize(
    ("text", "fill", "solutions"),
    [
        (f"https://puzz.link/p?arukone/{LOOSE}", True, 0),
        (f"https://puzz.link/p?arukone/e/{LOOSE}", False, 1),
        (f"https://puzz.link/p?numlin/{LOOSE}", False, 1),
        (LOOSE_FILE.format("passallcell"), True, 0),
        (LOOSE_FILE.format("allowempty"), False, 1),
        (LOOSE_FILE.format("dontpassallcell").replace("\n", "/"), False, 1),
    ],
)
def test_puzz_link_says_whether_a_board_is_filled(text, fill, solutions):
    found = puzzlebook.solve(*read(text))
    assert (found.fill, found.solution_count, found.count_exact) == (fill, solutions, True)
    assert found.clues == read(f"numlin/{LOOSE}")[0].clues


def test_pzprv3_files_joined_into_one_are_all_read():
    one = LOOSE_FILE.format("allowempty")
    assert [entry.line for entry in parse_puzzles(f"My puzzles\n{one}\n{one}", "p")] == [2, 12]


@pytest.mark.parametrize(
    "text", ["0 . 2\n0 3 .", "0,,2\n0,3,", "0 -1 2\n0 3 -1", "[[0, null, 2], [0, 3, null]]"]
)
def test_a_kind_may_take_zero_for_a_number(text, monkeypatch):
    kind = type(kind_named("masyu"))
    monkeypatch.setattr(kind, "clues_like_blanks", lambda self, marks: {"0"})
    monkeypatch.setattr(kind, "check_clues", lambda self, puzzle, names: None)
    monkeypatch.setattr(
        kind, "read_marks", lambda self, m: Reading({c: int(m[c]) for c in m}, frozenset())
    )
    (puzzle,) = read(text, "masyu")
    assert puzzle.clues == {(0, 0): 0, (0, 2): 2, (1, 0): 0, (1, 1): 3}
    assert not puzzle.board.holes
