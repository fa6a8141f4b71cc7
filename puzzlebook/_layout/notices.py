"""The old way to ask a style for its notices."""

from puzzlebook._book import Book
from puzzlebook._layout.model import Layout


def notices(book: Book, layout: Layout, _replaced: object = ()) -> list[str]:
    return layout.page_style.notices(book)
