"""The book's phrases: those of its language, and the ones that the spec rewords."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from puzzlebook._formats.document import Places
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._messages import listed, quoted, suggestion
from puzzlebook._model.values import Inputs
from puzzlebook._phrases import gap, is_shipped, variant_of
from puzzlebook._spec.keys.words import Words
from puzzlebook._spec.phrase_files import read_phrase_file
from puzzlebook._spec.validation import validated
from puzzlebook._teach.migration import RETIRED_PHRASES, current_phrases
from puzzlebook.errors import InputError, Problem

_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_IN_BRACES = re.compile(r"\{([^{}]*)\}")
_Spec = TypeVar("_Spec", bound=Words)


def with_phrases_read(
    spec: _Spec, places: Places, inputs: Inputs, problems: list[Problem]
) -> tuple[_Spec, Places]:
    """As if the phrases of its file stood in the spec, each with the place that it has there."""
    path: object = spec.phrases
    if not (path or is_shipped(spec.language) or any(p.key == ("phrases",) for p in problems)):
        cause = (
            f"language: {quoted(spec.language)} has no translation; to make one, run `puzzlebook "
            f"phrases {spec.language} > {spec.language}.yaml`, translate that file, and name it "
            "in `phrases`"
        )
        problems.append(places.problem("language", cause))
    if not isinstance(path, Path):
        problems += _problems(spec, places, is_strict=not is_shipped(spec.language))
        return spec, places
    try:
        file = read_phrase_file(path, spec.language)
    except InputError as error:
        problems += error.problems
        return spec.model_copy(update={"phrases": {}}), places
    places = Places(places.known | file.places.known)
    problems += file.problems
    words, _ = validated(Words, {"phrases": file.data}, places, inputs, problems)
    spec = spec.model_copy(update={"phrases": words.phrases if words else {}})
    problems += _problems(spec, places, is_strict=True)
    return spec, places


def all_phrases(spec: Words) -> dict[str, str]:
    """A language that is not shipped has a `gap` for each phrase that is not given."""
    english = shipped_phrases("en")
    if is_shipped(spec.language):
        base, own = {**english, **shipped_phrases(spec.language)}, current_phrases(spec.phrases)
    else:
        base, own = {key: gap(n, english[key]) for n, key in enumerate(english)}, spec.phrases
    if spec.audience == "children":
        return base | variant_of(base, "children") | own | variant_of(own, "children")
    return base | own


def wording_notices(spec: Words, places: Places, typed: object) -> Iterator[Problem]:
    """`typed` is the value of `phrases` in the spec."""
    if isinstance(typed, str) and "language" not in spec.model_fields_set:
        cause = "phrases: without `language`, whatever the file lacks is printed in English"
        yield places.problem("phrases", f"{cause}; write its code, such as `language: pl`, or en")
    for key in sorted(spec.phrases.keys() & RETIRED_PHRASES):
        yield places.problem(("phrases", key), f"{key}: is no longer printed; remove it")


def _problems(spec: Words, places: Places, *, is_strict: bool) -> Iterator[Problem]:
    """Only a rewording in the spec may leave a placeholder out, or have braces of its own."""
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
        used = (_IN_BRACES if is_strict else _PLACEHOLDER).findall(text)
        wrong = [name for name in used if name not in offered and (offered or is_strict)]
        for name in dict.fromkeys(wrong):
            advice = f"use {_braced(offered, 'or')}" if offered else "take it out"
            yield places.problem(("phrases", key), f"{key}: has no {{{name}}}; {advice}")
        if is_strict and not wrong and (lost := [name for name in offered if name not in used]):
            cause = f"{key}: lacks {_braced(lost, 'and')}, as in {quoted(shipped[key])}"
            yield places.problem(("phrases", key), cause)


def _braced(names: list[str], word: str) -> str:
    return listed([f"{{{name}}}" for name in dict.fromkeys(names)], word)
