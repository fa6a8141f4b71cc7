"""The file that a translator is given, and how it is read back."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from puzzlebook._formats.document import Document, Places, read_document
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._phrases import AMERICAN, LANGUAGES, is_shipped
from puzzlebook.errors import InputError

SAME = "same"
"""In place of a text: the English one is meant."""
_HEAD = f"""\
# Translate the text between each pair of quotes, and leave the key before it as it is.
# Keep each {{word in braces}}: a number, a name or a cell is put there. You may move it.
# For a quotation mark inside a text, use curved ones or write \\".
# Where your language uses the English word, write: {SAME}
# Worksheets need only part 1. If a book prints a phrase that is still English, it is named.
# Save this file beside book.yaml, and write there:
#   language: CODE
#   phrases: this file's name"""
_PARTS = {
    "Worksheets and their answer key. Kinds that you do not use can wait": (
        r"(children\.|pictured\.)*(sheet|level|kind|mark|rules|labels|puzzle|solutions)\."
        r"|how-to\.hex|child\.done|picture\.brief-credit"
    ),
    "A book's cover, contents and rules in full": (
        r"(children\.|pictured\.)*(cover|contents|copyright|opener|how-to|button|reference|child)\."
    ),
    "Hints, and the reasons for steps. {a} to {d}, {p} and {q} are cells, {x} to {z} clues, "
    "and {n}, {m} and {k} counts": r"(?!(children\.|pictured\.)*web\.)",
    "The web page": "",
}
"""Only the order of the file. What a book needs is found from its pages."""
_TOPICS = {
    "sheet": "At the top of a sheet",
    "level": "How hard a puzzle is",
    "kind": "A puzzle's name and its short rules",
    "mark": "One letter each, for the start and the end on a board",
    "rules": "Sentences that some boards add to the rule",
    "labels": "For counting in steps, or with letters and words",
    "children": "Simpler words, for `audience: children`",
    "pictured": "For puzzles with pictures",
}


def file_to_translate(language: str) -> str:
    """Every phrase: in that language if it is shipped, and otherwise in English."""
    phrases = {**shipped_phrases("en"), **shipped_phrases(language)}
    lines = [_HEAD.replace("CODE", language)]
    for number, (title, pattern) in enumerate(_PARTS.items(), 1):
        lines.append(f"\n# ===== Part {number}. {title} =====")
        topics: dict[str, list[str]] = {topic: [] for topic in _TOPICS if number == 1}
        for key in [key for key in phrases if re.match(pattern, key)]:
            line = f"{key}: {json.dumps(phrases.pop(key), ensure_ascii=False)}"
            topics.setdefault(key.partition(".")[0], []).append(line)
        for topic, some in topics.items():
            lines += [f"\n# {_TOPICS[topic]}" if topic in _TOPICS else "", *some]
    return "\n".join(lines) + "\n"


def read_phrase_file(path: Path, language: str) -> Document:
    """Without the phrases that were left as they were printed."""
    document = read_document(path)
    if not isinstance(document.data, dict):
        cause = 'phrases are keys with texts, such as `sheet.name: "Name"`'
        raise InputError(document.places.problem((), cause))
    english = shipped_phrases("en")
    own = {
        key: english.get(key, text) if text == SAME else text
        for key, text in document.data.items()
        if text not in _untouched(key, language)
    }
    known = {("phrases", *key): place for key, place in document.places.known.items() if key}
    return Document(own, Places(known), document.problems)


def _untouched(key: str, language: str) -> Iterator[str | None]:
    yield from (None, "", shipped_phrases(language).get(key))
    english = shipped_phrases("en").get(key)
    alike = sum(shipped_phrases(other).get(key) == english for other in LANGUAGES)
    # What most languages leave as it is, such as ISBN, is no English.
    has_words = re.search(r"(?<![{\w])[A-Za-z]", english or "")
    if is_shipped(language) or (has_words and 2 * alike < len(LANGUAGES)):
        yield from (english, shipped_phrases(AMERICAN).get(key))
