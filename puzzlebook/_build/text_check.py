"""Finds the texts that cannot be printed, before any puzzle is made, and names their lines.

No list says which layout prints which text. A trial book, with the spec's words and an example in
place of each puzzle, is laid out by the code that lays out the real one.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlebook._book import Book, Section
from puzzlebook._build.printability import fonts_of
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.model import Layout
from puzzlebook._layout.typesetter import TextError, printable
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import listed, quoted
from puzzlebook._model.prose import Prose
from puzzlebook._spec.models import Spec
from puzzlebook._teach.migration import RETIRED_PHRASES
from puzzlebook.errors import InputError, Problem

if TYPE_CHECKING:
    from puzzlebook._render.fonts import Fonts

_PLACEHOLDER = re.compile(r"\{\w+\}")
_BOOK_KEYS = ("title", "subtitle", "author", "web_url", "dedication", "copyright", "blurb")


class _Source(NamedTuple):
    """A text of the user's, and where it was written."""

    key: str
    text: str
    problem: Callable[[str], Problem]


def check_text(spec: Spec, layouts: Sequence[Layout], examples: Sequence[Puzzle]) -> None:
    """Without examples nothing is to be generated, and the real pages are soon laid out."""
    if not (layouts and examples):
        return
    fonts = fonts_of(spec)
    found = [*_board_problems(spec, fonts)]
    for layout in layouts:
        found += _page_problems(spec, layout, examples, fonts)
    if found:
        raise InputError(*sorted(dict.fromkeys(found), key=lambda problem: problem.line or 0))


@contextmanager
def locating_text(spec: Spec, layout: Layout) -> Iterator[None]:
    """Gives its key and line to a text that fails on the real pages."""
    try:
        yield
    except TextError as error:
        raise InputError(_problem(spec, layout, error, _source_of(spec, error))) from None


def phrase_notices(spec: Spec, sections: Sequence[Section]) -> Iterator[str]:
    """Names retired phrases, and those printed in place of a rule that the spec rewords."""
    for retired in sorted(spec.phrases.keys() & RETIRED_PHRASES):
        yield str(spec.problem(("phrases", retired), f"{retired}: is no longer printed; remove it"))
    if not spec.phrases:
        return
    from puzzlebook._layout.rules import by_sort

    found: dict[str, set[str]] = {}
    for section in sections:
        for puzzles in by_sort(section.puzzles).values():
            kind = kind_named(puzzles[0].kind)
            rules = {"kind.{}.rule": kind.short_rule, "how-to.{}": kind.full_rule}
            for pattern, rule in rules.items():
                names = (kind.plays_like(puzzles[0].board.grid), kind.name)
                key = next((k for k in map(pattern.format, names) if k in spec.phrases), None)
                phrases = _Watched(spec.all_phrases)
                if key and not _holds(rule(puzzles, phrases), spec.phrases[key]):
                    found.setdefault(key, set()).update(phrases.read - spec.phrases.keys())
    for key, others in found.items():
        if others:
            instead = listed(sorted(others), "and")
            cause = f"{key}: some puzzles print {instead} in its place; reword those too"
            yield str(spec.problem(("phrases", key), cause))


class _Watched(dict[str, str]):
    """Phrases that note which of them are read."""

    def __init__(self, phrases: Mapping[str, str]) -> None:
        super().__init__(phrases)
        self.read: set[str] = set()

    def __getitem__(self, key: str) -> str:
        self.read.add(key)
        return super().__getitem__(key)


def _holds(text: str, phrase: str) -> bool:
    return all(part in text for part in _PLACEHOLDER.split(phrase))


def _board_problems(spec: Spec, fonts: "Fonts") -> Iterator[Problem]:
    """A kind's own texts, such as labels, are painted in the cells in every layout."""
    for part in (part for section in spec.sections for part in section.all_parts):
        for key, value in part.options.items():
            try:
                fonts.width(printable(" ".join(_strings(value))), "clue")
            except TextError as error:
                yield part.problem(key, f"{key}: {error.reason}")


def _strings(value: object) -> list[str]:
    if isinstance(value, list | tuple):
        return [text for item in value for text in _strings(item)]
    return [value] if isinstance(value, str) else []


def _page_problems(
    spec: Spec, layout: Layout, examples: Sequence[Puzzle], fonts: "Fonts"
) -> Iterator[Problem]:
    """Each text that fails is left out of the next trial, so that all are named at once."""
    from puzzlebook._layout.documents import lay_out

    failed: set[str] = set()
    while len(failed) < REPORTED_PROBLEMS:
        book = _trial_book(spec, examples, fonts, failed)
        try:
            for document in lay_out(book, layout, fonts, {}, any_length=True).values():
                for _ in document.pages():
                    pass
        except TextError as error:
            source = _source_of(spec, error)
            if error.character or source:
                yield _problem(spec, layout, error, source)
            if source and source.text not in failed:
                failed.add(source.text)
                continue
        except InputError as error:
            # What has no file may be the fault of the examples, and is left to the real pages.
            yield from (problem for problem in error.problems if problem.file)
        return


def _trial_book(
    spec: Spec, examples: Sequence[Puzzle], fonts: "Fonts", failed: Collection[str]
) -> Book:
    def kept(words: Any) -> Any:
        if isinstance(words, Prose):
            return Prose() if words.text in failed else words
        return "-" if words in failed else words

    def width(name: str) -> float:
        try:
            return fonts.width(printable(name), "bold")
        except TextError:
            return float("inf")

    pupil = max((kept(each.name) for each in spec.pupils), key=width, default=None)
    group = max((kept(name) for name in spec.groups), key=width, default=None)
    by_sort = {(example.kind, example.board.grid): example for example in examples}
    sections, number = [], 0
    for section in spec.sections:
        puzzles = []
        for part in section.all_parts:
            example = by_sort.get((part.kind or "", part.grid), examples[0])
            for name in map(kept, part.name or [None]):
                number += 1
                labels = {"name": name, "pupil": pupil, "group": pupil and group}
                variant = 1 if spec.pupils or spec.variants > 1 else None
                puzzles.append(replace(example, number=number, variant=variant, **labels))
        title = kept(section.title) or spec.all_phrases[f"kind.{puzzles[0].kind}.name"]
        sections.append(Section(title, tuple(puzzles), kept(section.intro)))
    phrases = spec.all_phrases | {key: kept(text) for key, text in spec.phrases.items()}
    pages = {
        key: tuple(item for item in getattr(spec, key) if not isinstance(item, Path))
        for key in ("front_pages", "back_pages")
    }
    return spec.book(
        **{key: kept(getattr(spec, key)) for key in _BOOK_KEYS},
        **pages,
        cover=spec.cover.model_copy(update={"badge": kept(spec.cover.badge)}),
        phrases=phrases,
        sections=tuple(sections),
        examples=tuple(examples),
        watermarks=tuple(examples[:1]),
        variants=len(spec.pupils) or spec.variants,
    )


def _sources(spec: Spec) -> Iterator[_Source]:
    def source(holder: Any, path: Any, words: str | Prose | None) -> _Source:
        key = path if isinstance(path, str) else path[-1]
        text = words.text if isinstance(words, Prose) else words or ""
        return _Source(key, text, partial(holder.problem, path))

    yield from (source(spec, key, getattr(spec, key)) for key in _BOOK_KEYS)
    yield source(spec, ("cover", "badge"), spec.cover.badge)
    yield from (source(spec, ("phrases", key), text) for key, text in spec.phrases.items())
    yield from (source(spec, "groups", name) for name in spec.groups)
    for pupil in spec.pupils:
        place = pupil.problem if pupil.file else partial(spec.problem, "pupils")
        yield _Source("pupils", pupil.name, place)
    for section in spec.sections:
        yield from (source(section, key, getattr(section, key)) for key in ("title", "intro"))
        for part in section.all_parts:
            yield from (source(part, "name", name) for name in part.name)
            for key, value in part.options.items():
                yield from (source(part, key, text) for text in _strings(value))


def _source_of(spec: Spec, error: TextError) -> _Source | None:
    """The user's text that makes up most of the one that failed, which may be in capitals."""
    shown, character = _folded(error.text), _folded(error.character)

    def share(source: _Source) -> int:
        text = _folded(source.text)
        return len(_PLACEHOLDER.sub("", text)) if character in text and _holds(shown, text) else 0

    best = max(_sources(spec), key=share)
    return best if share(best) >= (1 if character else max(1, len(shown) / 3)) else None


def _folded(text: str) -> str:
    return unicodedata.normalize("NFD", printable(text).upper().casefold())


def _problem(spec: Spec, layout: Layout, error: TextError, source: _Source | None) -> Problem:
    reason = error.reason.replace("does not fit", f"does not fit {layout.name}", 1)
    if source:
        return source.problem(f"{source.key}: {reason}")
    if error.character and any(error.character in text for text in spec.all_phrases.values()):
        return spec.problem("language", f"language: {reason}")
    return Problem(f"{quoted(error.text)}: {reason}")
