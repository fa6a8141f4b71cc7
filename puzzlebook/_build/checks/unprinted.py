"""Finds the keys that no layout of a build prints.

No list says which layout prints what. A key is printed if the pages change with it.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import zip_longest
from pathlib import Path
from typing import Any

from puzzlebook._book import Book
from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._formats.document import KeyPath
from puzzlebook._layout.boxes import Page
from puzzlebook._layout.documents import lay_out
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.text.typesetter import Metrics
from puzzlebook._messages import listed
from puzzlebook._model.prose import Prose
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

_NOT_TRIED = ("daily", "dates", "sections")
"""The first is for the web page, and the others always print."""


def unprinted_keys(plan: Plan, book: Book) -> Iterator[Problem]:
    """A notice for each, with its line."""
    short = _shortened(book)
    unseen = dict(_trials(plan, book, short))
    for layout in plan.layouts:
        if not unseen:
            return
        fonts = fonts_of(plan)
        try:
            usual = list(_pages(short, layout, fonts))
        except InputError:
            # Without pages to compare, nothing is known.
            return
        unseen = {key: b for key, b in unseen.items() if _gives(usual, _pages(b, layout, fonts))}
    for key in unseen if plan.layouts else ():
        names = listed([layout.name for layout in plan.layouts])
        cause = f"is not printed, as this book has no place for it in {names}"
        yield plan.problem(key, f"{'.'.join(map(str, key))}: {cause}")


def _shortened(book: Book) -> Book:
    """Quick to lay out: one puzzle, and none of the author's long texts."""
    first = next(section for section in book.sections if section.puzzles)
    section = replace(first, puzzles=first.puzzles[:1], intro=Prose())
    return replace(book, sections=(section,), walkthroughs=(), front_pages=(), back_pages=())


def _trials(plan: Plan, book: Book, short: Book) -> Iterator[tuple[KeyPath, Book]]:
    """For each key that adds something to print, a book that differs from `short` in it alone."""
    bare = Book(title=book.title, phrases=book.phrases, sections=())
    for key in (each.name for each in fields(Book)):
        given, unset = getattr(book, key), getattr(bare, key)
        if plan.typed.get(key) and key not in _NOT_TRIED and _adds(given, unset):
            other = _other(given, unset) if getattr(short, key) else given
            yield (key,), replace(short, **{key: other})
    for key, unset in bare.cover:
        if _adds(given := getattr(book.cover, key), unset):
            cover = book.cover.model_copy(update={key: _other(given, unset)})
            yield ("cover", key), replace(short, cover=cover)


def _other(given: object, unset: Any) -> Any:
    """A text is changed and not left out, as it may be just what would be printed without it."""
    if isinstance(given, Prose):
        return Prose("Other words")
    return f"x{given}" if isinstance(given, str) else unset


def _adds(given: object, unset: object) -> bool:
    """A switch, or a choice in place of another, adds nothing of its own."""
    return bool(given) and not unset and not isinstance(given, bool)


def _pages(book: Book, layout: Layout, metrics: Metrics) -> Iterator[Page]:
    own = (*book.front_pages, *book.back_pages)
    inserts = {path: [layout.page_size] for path in own if isinstance(path, Path)}
    for document in lay_out(book, layout, metrics, inserts, any_length=True).values():
        yield from document.pages()


def _gives(usual: list[Page], pages: Iterator[Page]) -> bool:
    try:
        return all(one == other for one, other in zip_longest(usual, pages))
    except InputError:
        return False
