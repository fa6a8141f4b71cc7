"""Turns typed dashes, dots, quotes and apostrophes into printed ones."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from puzzlebook._model.scripts import JAPANESE

_QUOTES: dict[str, Sequence[str]] = {
    "de": "„“‚‘",
    "fr": ("«\u00a0", "\u00a0»", "“", "”"),
    "es": "«»“”",
    "it": "«»“”",
    "ja": "「」『』",
    "ar": "«»‹›",
    "ur": "”“’‘",
    "pl": "„”«»",
    "hu": "„”»«",
    "ro": "„”«»",
    "he": "””’’",
    **dict.fromkeys(("bg", "bs", "cs", "et", "hr", "is", "lt", "mk", "sk", "sl", "sr"), "„“‚‘"),
    **dict.fromkeys(("be", "ru", "uk"), "«»„“"),
    **dict.fromkeys(("ca", "el", "eu", "gl", "sq"), "«»“”"),
    **dict.fromkeys(("fa", "nb", "nn", "no"), "«»‹›"),
    **dict.fromkeys(("fi", "sv"), "””’’"),
}
_TYPED = re.compile(r"(?<!-)---?(?!-)|(?<!\.)\.\.\.(?!\.)")
_PRINTED = {"--": "–", "---": "—", "...": "…"}
_ELISION = re.compile(
    r"(?i)(?<!\w)(?:['‘](?=\d0'?s\b)"
    r"|'(?=\d\d(?:[,.;:!?)–-](?![\d'])|$))"
    r"|(?:(?<=\bof )|(?<=\bin )|(?<=\bsince ))'(?=\d\d )"
    r"|'(?=(?:em|tis|twas|twere|twill|till?|cos|bout|ne[mnr]?|[kmnst])[ ,.!?-](?!'))"
    r"|'(?=(?:tis|twas|em)$))"
)
"""An apostrophe that starts a word, and that the parser would take for an opening quote."""
_AND = re.compile(r"(?i)\b(\w+)([ -]?)['‘](n)['’](?=[ -]?\w)")
_BEFORE_A_LETTER = ("letter", "the", "an", "and", "or", "press", "type", "write", "for", "with")


def quotes_of(language: str) -> Sequence[str]:
    return _QUOTES.get(language.partition("-")[0], "“”‘’")


def before_quotes(state: Any) -> None:
    """The parser's own rule would also turn (c) into a copyright sign, and !!!! into !!!."""
    for child in _texts(state):
        if not re.search(r"://|@|www\.|-->", child.content):
            child.content = _TYPED.sub(lambda typed: _PRINTED[typed[0]], child.content)
        # Without spaces around them, the parser cannot tell opening quotes from closing ones.
        if JAPANESE.search(child.content):
            child.content = re.sub('"([^"]*)"', r"「\1」", child.content)
        child.content = _ELISION.sub("’", _AND.sub(_and, child.content))


def after_quotes(state: Any) -> None:
    """The parser leaves those without a partner, as in a speech of several paragraphs."""
    opening, closing, single, _ = state.md.options.quotes
    for child in _texts(state):
        text = re.sub(r"(?<![^\s(])'(?=[A-Z])", single, child.content)
        text = re.sub(r"(?<![^\s(])'(?=\w)", "’", text)
        text = re.sub(r'(?<![^\s(])"(?=\w)', opening, text)
        child.content = re.sub(r'(?<=[^\s\d])"(?!\w)', closing, text)


def _and(found: re.Match[str]) -> str:
    """As in rock ’n’ roll."""
    return found[0] if found[1].lower() in _BEFORE_A_LETTER else found.expand(r"\1\2’\3’")


def _texts(state: Any) -> Iterator[Any]:
    return (c for token in state.tokens for c in token.children or () if c.type == "text")
