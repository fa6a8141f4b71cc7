"""Finds the texts that cannot be printed, before any puzzle is made, and names their lines.

No list says which layout prints which text. A trial book, with the spec's words and an example in
place of each puzzle, is laid out by the code that lays out the real one.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from puzzlebook._book import Book, Section
from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.text.typesetter import TextError, printable
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import listed, quoted
from puzzlebook._model.grouping import grouped
from puzzlebook._model.prose import Prose
from puzzlebook._phrases import is_shipped
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._spec.plan import TEXT_KEYS, Plan, UserText
from puzzlebook.errors import InputError, Problem

if TYPE_CHECKING:
    from puzzlebook._render.typefaces.fonts import Fonts

_PLACEHOLDER = re.compile(r"\{\w+\}")


def check_text(plan: Plan, layouts: Sequence[Layout], examples: Sequence[Puzzle]) -> None:
    """Without examples nothing is to be generated, and the real pages are soon laid out."""
    if not (layouts and examples):
        return
    fonts = fonts_of(plan)
    found = [*_board_problems(plan, fonts)]
    for layout in layouts:
        found += _page_problems(plan, layout, examples, fonts)
    if found:
        raise InputError(*sorted(dict.fromkeys(found), key=lambda problem: problem.line or 0))


@contextmanager
def locating_text(plan: Plan, layout: Layout) -> Iterator[None]:
    """Gives its key and line to a text that fails on the real pages."""
    try:
        yield
    except TextError as error:
        raise InputError(*_problems(plan, layout, error, _source_of(plan, error))) from None


def phrase_notices(plan: Plan, sections: Sequence[Section]) -> Iterator[Problem]:
    """Names the phrases that some puzzles print in place of a rule that the spec rewords."""
    if not (plan.reworded and is_shipped(plan.book.language)):
        return
    from puzzlebook._layout.pages.paging import game_of

    found: dict[str, set[str]] = {}
    for section in sections:
        for puzzles in grouped(section.puzzles, game_of).values():
            kind = kind_named(puzzles[0].kind)
            rules = {"kind.{}.rule": kind.short_rule, "how-to.{}": kind.full_rule}
            names = (kind.plays_like(puzzles[0].board.grid), kind.name)
            for pattern, rule in rules.items():
                key = next((k for k in map(pattern.format, names) if k in plan.reworded), None)
                phrases = _Watched(plan.book.phrases)
                if key and not _holds(rule(puzzles, phrases), plan.reworded[key]):
                    found.setdefault(key, set()).update(phrases.read - plan.reworded.keys())
    for key, others in found.items():
        if others:
            instead = listed(sorted(others), "and")
            cause = f"{key}: some puzzles print {instead} in its place; reword those too"
            yield plan.problem(("phrases", key), cause)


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


def _board_problems(plan: Plan, fonts: "Fonts") -> Iterator[Problem]:
    """A kind's own texts, such as labels, are painted in the cells in every layout."""
    for each in plan.texts:
        try:
            fonts.width(printable(each.text) if each.is_in_cells else "", "clue")
        except TextError as error:
            yield each.problem(error.reason)


def _page_problems(
    plan: Plan, layout: Layout, examples: Sequence[Puzzle], fonts: "Fonts"
) -> Iterator[Problem]:
    """Each text that fails is left out of the next trial, so that all are named at once."""
    from puzzlebook._layout.documents import lay_out

    failed: set[str] = set()
    while len(failed) < REPORTED_PROBLEMS:
        book = _trial_book(plan, examples, fonts, failed)
        try:
            for document in lay_out(book, layout, fonts, {}, any_length=True).values():
                for _ in document.pages():
                    pass
        except TextError as error:
            source = _source_of(plan, error)
            if error.character or source:
                yield from _problems(plan, layout, error, source)
            if source and source.text not in failed:
                failed.add(source.text)
                continue
        except InputError as error:
            # What has no file may be the fault of the examples, and is left to the real pages.
            yield from (problem for problem in error.problems if problem.file)
        return


def _trial_book(
    plan: Plan, examples: Sequence[Puzzle], fonts: "Fonts", failed: Collection[str]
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

    pupil = max((kept(each.name) for each in plan.pupils), key=width, default=None)
    group = max((kept(each.group) for each in plan.pupils if each.group), key=width, default=None)
    by_game = {(example.kind, example.board.grid): example for example in examples}
    sections, numbers = [], count(1)
    for section in plan.sections:
        puzzles: list[Puzzle] = []
        for part in section.parts:
            example = by_game.get((part.kind or "", part.grid), examples[0])
            variant, by = 1 if part.inherited.has_copies else None, kept(part.by or None)
            own = replace(example, variant=variant, by=by, pupil=pupil, group=pupil and group)
            names = map(kept, part.names or [None])
            puzzles += (replace(own, number=next(numbers), name=name) for name in names)
        title = kept(section.title) or plan.book.phrases[f"kind.{puzzles[0].kind}.name"]
        sections.append(Section(title, tuple(puzzles), kept(section.intro)))
    phrases = {**plan.book.phrases, **{key: kept(text) for key, text in plan.reworded.items()}}
    pages: dict[str, Any] = {
        key: tuple(item for item in getattr(plan.book, key) if not isinstance(item, Path))
        for key in ("front_pages", "back_pages")
    }
    return replace(
        plan.book,
        **{key: kept(getattr(plan.book, key)) for key in TEXT_KEYS},
        **pages,
        cover=plan.book.cover.model_copy(update={"badge": kept(plan.book.cover.badge)}),
        phrases=phrases,
        sections=tuple(sections),
        examples=tuple(examples),
        watermarks=tuple(examples[:1]),
    )


def _source_of(plan: Plan, error: TextError) -> UserText | None:
    """The user's text that makes up most of the one that failed, which may be in capitals."""
    shown, character = _folded(error.text), _folded(error.character)

    def share(source: UserText) -> int:
        text = _folded(source.text)
        return len(_PLACEHOLDER.sub("", text)) if character in text and _holds(shown, text) else 0

    best = max(plan.texts, key=share)
    return best if share(best) >= (1 if character else max(1, len(shown) / 3)) else None


def _folded(text: str) -> str:
    return unicodedata.normalize("NFD", printable(text).upper().casefold())


def _problems(
    plan: Plan, layout: Layout, error: TextError, source: UserText | None
) -> list[Problem]:
    reason = error.reason.replace("does not fit", f"does not fit {layout.name}", 1)
    if source:
        # Keys with the same words lack the same character, and it may be any of them that failed.
        same = [each for each in plan.texts if each.text == source.text and error.character]
        problems = dict.fromkeys(each.problem(reason) for each in same or [source])
        return list(problems)[:REPORTED_PROBLEMS]
    if error.character and any(error.character in text for text in plan.book.phrases.values()):
        return [plan.problem("language", f"language: {reason}")]
    return [Problem(f"{quoted(error.text)}: {reason}")]
