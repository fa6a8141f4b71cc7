"""Puts the player, the book's data and its type into one HTML file."""

import json
import string
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._web.data import book_data
from puzzlebook._web.scripts import join_modules, without_comments
from puzzlebook._web.typeface import font_faces

_PLAYER = Path(__file__).parent / "player"
_STYLE_SHEETS = ("base.css", "board.css", "home.css", "play.css")
_MADE_BY_THE_PLAYER = string.ascii_letters + string.digits + string.punctuation + "×−–·äéûç"
"""Characters in no phrase: the player's own signs, and those of the months in all languages."""


def render_page(book: Book, font_files: Sequence[Path] = ()) -> str:
    """The whole page. `font_files` are regular, bold and heavy; without them, the browser's."""
    data = json.dumps(book_data(book), ensure_ascii=False, separators=(",", ":"))
    script = join_modules(_PLAYER / "main.js")
    sheets = "".join((_PLAYER / name).read_text("utf-8") for name in _STYLE_SHEETS)
    return string.Template((_PLAYER / "index.html").read_text("utf-8")).substitute(
        language=escape(book.language),
        title=escape(book.title),
        subtitle=escape(book.subtitle),
        no_script=escape(book.phrases["web.no_script"]),
        style=font_faces(data + _MADE_BY_THE_PLAYER, font_files) + without_comments(sheets),
        # Inside a script element, only a "<" can end it early.
        data=data.replace("<", "\\u003c"),
        script=script,
        script_hash=f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
    )
