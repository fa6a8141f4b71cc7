"""The book as one playable page."""

from puzzlebook.web.page import render_page

__all__ = ["render_page"]
