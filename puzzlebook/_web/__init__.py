"""The book as one playable page."""

from puzzlebook._web.data import daily_fault
from puzzlebook._web.page import render_page

__all__ = ["daily_fault", "render_page"]
