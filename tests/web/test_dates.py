"""The daily puzzle of a book with dates is the book's own."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.support.web_books import NUMBRIX, ZIP, book_of


@pytest.mark.parametrize(("step", "heading"), [(1, "Daily puzzle"), (7, "Weekly puzzle")])
def test_the_page_offers_the_puzzle_of_the_date_and_none_after_the_last(
    visit, publish, step, heading
):
    days = [date(2028, 2, 28) + timedelta(n * step) for n in range(3)]
    puzzles = [replace(ZIP, date=days[0]), replace(NUMBRIX, date=days[1])]
    player = visit(publish(book_of(puzzles)))
    player.set_date(f"{days[2] - timedelta(1)}T12:00Z")
    player.reload()
    assert player.each(".daily .card", "e.hash") == [f"#{NUMBRIX.id}@{days[1]}"]
    assert player.text(".daily h2") == heading
    player.set_date(f"{days[2]}T12:00Z")
    player.reload()
    assert player.each(".daily", "e.className") == []
