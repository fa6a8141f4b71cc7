import random

import pytest

from puzzlebook._preflight import check_pdf
from puzzlebook.errors import InputError
from tests.support.handmade_pdf import handmade, shipped

A4 = shipped("a4")
PDF = handmade(A4.sheet_size, 2, lambda canvas: canvas.linkAbsolute("", "page1"), invariant=True)


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"", "not a PDF"), (b"title: Mine", "not a PDF"), (PDF[: len(PDF) // 2], "damaged")],
    ids=["empty", "text", "cut short"],
)
def test_what_cannot_be_read_is_bad_input(data, words):
    with pytest.raises(InputError, match=words):
        check_pdf(data, A4)


def test_a_page_that_cannot_be_unpacked_is_not_taken_for_blank():
    start = PDF.rindex(b"\nstream\n") + 8
    with pytest.raises(InputError, match="damaged"):
        check_pdf(PDF[:start] + b"0" * 30 + PDF[start + 30 :], A4)


def test_any_damage_gives_faults_or_a_clean_error(capfd):
    chance = random.Random(1)
    names = [at for at, byte in enumerate(PDF) if byte == ord("/") and PDF[at - 1] in b" \n"]
    refused = 0
    for _ in range(150):
        at = chance.choice(names) + chance.randrange(12)
        try:
            check_pdf(PDF[:at] + chance.choice([b"0", b"[", b"/", b" ", b"("]) + PDF[at + 1 :], A4)
        except InputError:
            refused += 1
    assert 0 < refused < 150
    assert capfd.readouterr() == ("", "")
