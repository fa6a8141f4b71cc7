"""Puts the player, the book's data and its fonts into one HTML file."""

import json
import logging
import re
import string
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from puzzlebook._book import Book
from puzzlebook._kinds.registry import kind_named
from puzzlebook._phrases import is_right_to_left
from puzzlebook._web.data import book_data

_PLAYER = Path(__file__).parent / "player"
_MADE_BY_THE_PLAYER = string.ascii_letters + string.digits + string.punctuation + "×−–·äéûç"
"""Characters in no phrase: the player's own signs, and those of the months in all languages."""
_COPYRIGHT_AND_LICENCE = [0, 13, 14]
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|class) (\w+))", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def render_page(book: Book, font_files: Sequence[Path] = ()) -> str:
    """The whole page. `font_files` are regular, bold and heavy; without them, the browser's."""
    values = book_data(book)
    data = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
    script = player_script({name: kind_named(name).player for name in values["kinds"]})
    faces = zip((400, 600, 900), font_files, strict=False)
    fonts = [_font_face(weight, path, data + _MADE_BY_THE_PLAYER) for weight, path in faces]
    return string.Template((_PLAYER / "index.html").read_text("utf-8")).substitute(
        language=escape(book.language),
        direction="rtl" if is_right_to_left(book.language) else "ltr",
        title=escape(book.title),
        subtitle=escape(book.subtitle),
        no_script=escape(book.phrases["web.no_script"]),
        style="".join([*fonts, *map(_without_comments, sorted(_PLAYER.glob("*.css")))]),
        # Inside a script element, only a "<" can end it early.
        data=data.replace("<", "\\u003c"),
        script=script,
        script_hash=f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
    )


def player_script(rules: Mapping[str, Path]) -> str:
    """Joins the player and each kind's rules, since a page opened as a file cannot import."""
    scopes: dict[Path, str] = {}

    def module(path: Path) -> str:
        """Adds a module after those that it imports, and returns the name of its exports."""
        if (path := path.resolve()) not in scopes:
            source = _without_comments(path)
            exports = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _IMPORT.sub(lambda i: f"const {i[1]} = {module(path.parent / i[2])};", source)
            body = _EXPORT.sub(r"\1", body)
            scopes[path] = f"{{\n{body}modules.push({{ {exports} }});\n}}\n"
        return f"modules[{list(scopes).index(path)}]"

    games = ", ".join(f"{json.dumps(name)}: {module(path)}.game" for name, path in rules.items())
    start = f"{module(_PLAYER / 'main.js')}.start({{ {games} }});\n"
    return f"\nconst modules = [];\n{''.join(scopes.values())}{start}"


def _without_comments(path: Path) -> str:
    """A script or style sheet less its blank lines, indents and whole-line comments."""
    lines = _COMMENT_LINES.sub("", path.read_text("utf-8")).splitlines()
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())


def _font_face(weight: int, path: Path, text: str) -> str:
    """CSS that embeds a font, cut down to the characters of a text."""
    # It warns of each vendor's table that it drops, which is nothing a user could act on.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = Options(hinting=False, name_IDs=_COPYRIGHT_AND_LICENCE)
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "BASE"]
    subsetter = Subsetter(options)
    subsetter.populate(text=text)
    packed = BytesIO()
    with TTFont(path, fontNumber=0, recalcBBoxes=False, recalcTimestamp=False, lazy=True) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(packed)
    source = f"url(data:font/woff;base64,{b64encode(packed.getvalue()).decode()})"
    return f"@font-face {{ font-family: Book; font-weight: {weight}; src: {source}; }}\n"
