"""Putting edited text back into the form in which its file was saved."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache

from puzzlebook._formats.text import legible
from puzzlebook.errors import InputError, Problem

_LINE_BREAK = re.compile(r"\r\r\n|\r\n|\r|\n")
_LINE = re.compile(rf"[^\r\n]*(?:{_LINE_BREAK.pattern})|[^\r\n]+")
# Codecs that leave the mark in the text, so that it is written back as it was.
_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


def plain(text: str) -> str:
    """With plain newlines and no byte order marks, as an editor shows it."""
    return re.sub("(?m)^\ufeff+", "", _LINE_BREAK.sub("\n", text.rstrip("\x1a\0")))


def with_line_ends(new: str, old: str) -> str:
    """Plain text with the old text's marks and line ends. A new line gets the commonest end."""
    if plain(old) == old:
        return new
    body = old.lstrip("\ufeff")
    mark, body = old[: len(old) - len(body)], body.rstrip("\x1a\0")
    tail = old[len(mark) + len(body) :]
    ends = Counter(_LINE_BREAK.findall(body))
    end = max(ends, key=ends.__getitem__, default="\n")
    if len(ends) < 2 and "\ufeff" not in body:
        return mark + new.replace("\n", end) + tail
    olds, news = _LINE.findall(body), _LINE.findall(new)
    lines = [line.replace("\n", end) for line in news]
    matcher = SequenceMatcher(None, list(map(plain, olds)), news)
    for _, start, stop, at, until in matcher.get_opcodes():
        for was, index in zip(olds[start:stop], range(at, until), strict=False):
            if plain(was) == news[index]:
                lines[index] = was
            elif found := _LINE_BREAK.search(was):
                lines[index] = news[index].replace("\n", found[0])
    # A lone return and a newline after it would read as one line break.
    kept = "".join(lines)
    return mark + (kept if plain(kept) == new else new.replace("\n", end)) + tail


@lru_cache(maxsize=4)
def read(content: bytes, name: str) -> tuple[str, str, Problem | None]:
    """The text as saved, its codec, and why the product cannot read it, if so."""
    codec = next((codec for mark, codec in _MARKED.items() if content.startswith(mark)), None)
    problem = None
    try:
        found = legible(content, name).encoding
    except InputError as error:
        found, problem = "utf-8", error.problems[0]
    codec = codec or found
    return content.decode(codec, "replace"), codec, problem


def encoded(text: str, old: bytes, name: str) -> bytes:
    """In the old content's form; or in UTF-8, if its encoding cannot hold the text."""
    saved, codec, problem = read(old, name)
    whole = text if problem else with_line_ends(text, saved)
    with suppress(UnicodeError):
        content = whole.encode(codec)
        if plain(read(content, name)[0]) == text:
            return content
    try:
        # With a mark, for the editor that saved it in a code page would assume that again.
        return whole.removeprefix("\ufeff").encode("utf-8-sig")
    except UnicodeEncodeError as error:
        line = plain(whole[: error.start]).count("\n") + 1
        cause = "half of a character stands here; retype it"
        raise InputError(Problem(cause, name, line)) from None
