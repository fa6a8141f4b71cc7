"""The book's phrases: those of its language, and the ones that the spec rewords."""

import re
from collections.abc import Iterator

from puzzlebook._formats.document import Places
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._messages import listed, quoted, suggestion
from puzzlebook._phrases import variant_of
from puzzlebook._spec.keys.words import Words
from puzzlebook._teach.migration import RETIRED_PHRASES, current_phrases
from puzzlebook.errors import Problem

_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


def all_phrases(spec: Words) -> dict[str, str]:
    shipped = {**shipped_phrases("en"), **shipped_phrases(spec.language)}
    if spec.audience == "children":
        shipped |= variant_of(shipped | spec.phrases, "children")
    return {**shipped, **current_phrases(spec.phrases)}


def retired_phrases(spec: Words, places: Places) -> Iterator[Problem]:
    for key in sorted(spec.phrases.keys() & RETIRED_PHRASES):
        yield places.problem(("phrases", key), f"{key}: is no longer printed; remove it")


def phrase_problems(spec: Words, places: Places) -> Iterator[Problem]:
    if not spec.phrases:
        return
    shipped = shipped_phrases("en")
    for key, text in list(spec.phrases.items())[: len(shipped) + len(RETIRED_PHRASES) + 1]:
        if key in RETIRED_PHRASES:
            continue
        if key not in shipped:
            cause = f"unknown phrase {quoted(key)}; {suggestion(key, shipped)}"
            yield places.problem(("phrases", key), cause)
            continue
        offered = _PLACEHOLDER.findall(shipped[key])
        for name in dict.fromkeys(_PLACEHOLDER.findall(text)):
            if offered and name not in offered:
                choices = listed(f"{{{other}}}" for other in dict.fromkeys(offered))
                yield places.problem(("phrases", key), f"{key}: has no {{{name}}}; use {choices}")
