"""What an author should hear about a book's pages, although they can be printed."""

import re
from collections.abc import Collection, Iterator

from puzzlebook._book import Book
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.model import Layout
from puzzlebook._layout.rules import by_sort
from puzzlebook._messages import several


def notices(book: Book, layout: Layout, replaced: Collection[str]) -> list[str]:
    """`replaced` has the keys of the spec's own `phrases`."""
    return list(dict.fromkeys([*_several_answers(book, layout), *_kept_rules(book, replaced)]))


def _several_answers(book: Book, layout: Layout) -> Iterator[str]:
    count = sum((puzzle.solution_count or 1) > 1 for puzzle in book.puzzles)
    if count and layout.page_style.handed_out:
        yield (
            f"the key shows only one of several right answers for {several(count, 'board')}: "
            "for boards with one answer, use `method: composed` or `filters: {max_solutions: 1}`"
        )


def _kept_rules(book: Book, replaced: Collection[str]) -> Iterator[str]:
    """Names the variants of a replaced rule that a section prints in the shipped words."""
    for section in book.sections if replaced else ():
        for (name, _, _), puzzles in by_sort(section.puzzles).items():
            kind = kind_named(name)
            if (own := f"kind.{name}.rule") not in replaced:
                continue
            printed = kind.short_rule(puzzles, book.phrases)
            used = [key for key, text in book.phrases.items() if _is_in(text, printed)]
            if kept := ", ".join(f"`{key}`" for key in used if key not in replaced):
                yield (
                    f"`phrases` replaces `{own}`, but some puzzles print a variant of it in the "
                    f"shipped words: replace {kept} too"
                )


def _is_in(phrase: str, printed: str) -> bool:
    """True for a sentence that is part of `printed`, whatever its placeholders hold."""
    pieces = re.split(r"\{\w+\}", phrase)
    opens = " " in pieces[0].strip() and printed.startswith(pieces[0])
    is_sentence = phrase.endswith((".", "。")) and any(map(str.isalpha, "".join(pieces)))
    return (opens or is_sentence) and bool(re.search(".*".join(map(re.escape, pieces)), printed))
