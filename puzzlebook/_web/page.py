"""Puts the player, the book's data and its fonts into one HTML file."""

import json
import re
import string
import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path

import uharfbuzz as hb
from fontTools.ttLib import TTFont

from puzzlebook._book import Book
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.typefaces import Weight
from puzzlebook._phrases import is_right_to_left
from puzzlebook._web.data import book_data

_PLAYER = Path(__file__).parent / "player"
FontFiles = Mapping[Weight, Sequence[tuple[Path, int, int]]]
"""For each weight, the fonts to try in turn: a file, a place in a collection, and a boldness."""

_FAMILIES: dict[str, dict[int, Weight]] = {
    "Text": {400: "regular", 600: "bold", 900: "heavy"},
    "Titles": {900: "title"},
    "Clues": {400: "clue-regular", 600: "clue"},
    "Prose": {400: "prose", 600: "prose-bold"},
}
"""As the style sheets name them. Each falls back to Text."""
_MADE_BY_THE_PLAYER = string.ascii_letters + string.digits + string.punctuation + "×−–·…"
_IN_DATES = {"ja": "年月日", "ar": "ابتثحرزسشطغفقكلمنهويآأ"}
_IN_LATIN_DATES = "äéûç"
_NOTICES, _NAMES = (0, 7, 13, 14), (1, 3, 4, 6)
"""A font's records of its copyright, trademark and licence; and those that name it."""
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|class) (\w+))", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def render_page(book: Book, fonts: FontFiles | None = None, solves: str = "") -> str:
    """The whole page. `solves` is the JSON of each puzzle's `solve_data`, by its id."""
    # The sentences repeat each other, and pack to a tenth.
    packed = solves and b64encode(zlib.compress(solves.encode(), 9)).decode()
    values = book_data(book) | {"solves": packed}
    data = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
    script = player_script({name: kind_named(name).player for name in values["kinds"]})
    text = data + solves + _MADE_BY_THE_PLAYER + _IN_DATES.get(book.language, _IN_LATIN_DATES)
    faces = _font_faces(fonts, text, any(s.intro for s in book.sections)) if fonts else []
    return string.Template((_PLAYER / "index.html").read_text("utf-8")).substitute(
        language=escape(book.language),
        direction="rtl" if is_right_to_left(book.language) else "ltr",
        title=escape(book.title),
        subtitle=escape(book.subtitle),
        no_script=escape(book.phrases["web.no_script"]),
        style="".join([*faces, *map(_without_comments, sorted(_PLAYER.glob("*.css")))]),
        # Inside a script element, only a "<" can end it early.
        data=data.replace("<", "\\u003c"),
        script=script,
        script_hash=f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
    )


def player_script(rules: Mapping[str, Path]) -> str:
    """Joins the player and each kind's rules, since a page opened as a file cannot import.

    It understands `import { a, b } from "./file.js"`, and `export` before `const`, `function` or
    `class`. Imports may not run in a circle. A kind's player.js exports `game(board)`.
    """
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


def _font_faces(fonts: FontFiles, text: str, has_prose: bool) -> Iterator[str]:
    """CSS that embeds each font that the page needs, cut down to the characters of a text."""
    for family, weights in _FAMILIES.items():
        is_text = all(fonts[own] == fonts[_FAMILIES["Text"][n]] for n, own in weights.items())
        if family != "Text" and (is_text or (family == "Prose" and not has_prose)):
            continue
        for number, weight in weights.items():
            wanted = set(map(ord, text))
            for path, index, boldness in fonts[weight]:
                face = hb.Face(hb.Blob.from_file_path(path), index)
                if found := wanted.intersection(face.unicodes):
                    wanted -= found
                    ranges = ",".join(f"U+{code:X}" for code in sorted(found))
                    source = _subset(face, found, boldness, f"{family}{number}")
                    yield (
                        f"@font-face {{ font-family: {family}; font-weight: {number}; "
                        f"unicode-range: {ranges}; src: url({source}); }}\n"
                    )


def _subset(face: hb.Face, characters: set[int], weight: int, name: str) -> str:
    """A font's address, which holds these characters and all that shaping makes of them."""
    choice = hb.SubsetInput()
    choice.unicode_set.update(characters)
    choice.name_id_set.update(_NOTICES)
    choice.flags = hb.SubsetFlags.NO_HINTING
    # A variable font is fixed at one weight. Others have no axes, and are left as they are.
    choice.pin_all_axes_to_default(face)
    choice.pin_axis_location(face, "wght", weight)
    packed = BytesIO()
    cut = BytesIO(choice.subset(face).blob.data)
    with TTFont(cut, recalcBBoxes=False, recalcTimestamp=False) as font:
        _rename(font, name)
        font.flavor = "woff"
        font.save(packed)
    return f"data:font/woff;base64,{b64encode(packed.getvalue()).decode()}"


def _rename(font: TTFont, name: str) -> None:
    """A subset is a changed font, to which the Open Font License denies a reserved name."""
    table = font["name"]
    table.names = [record for record in table.names if record.nameID in _NOTICES]
    for number in _NAMES:
        table.setName(name, number, platformID=3, platEncID=1, langID=0x409)
    # It names the weights of a variable font, and Firefox complains once those names are gone.
    if "STAT" in font:
        del font["STAT"]
    if "CFF " in font:
        outlines = font["CFF "].cff
        outlines.fontNames = [name]
        for part in (outlines[0], *getattr(outlines[0], "FDArray", ())):
            for key in {"FontName", "FullName", "FamilyName"}.intersection(part.rawDict):
                setattr(part, key, name)
