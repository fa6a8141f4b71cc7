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
    if not any(key.endswith(".rule") for key in replaced):
        return
    # Each phrase starts with its key, so that a rule shows which phrases it was made from.
    tagged = {key: f"\0{key}\0{text}" for key, text in book.phrases.items()}
    for section in book.sections:
        for (name, grid, _), puzzles in by_sort(section.puzzles).items():
            kind = kind_named(name)
            own = [k for k in (name, kind.plays_like(grid)) if f"kind.{k}.rule" in replaced]
            used = re.findall("\0(.*?)\0", kind.short_rule(puzzles, tagged)) if own else []
            for key in used:
                if key not in replaced and not key.startswith("mark."):
                    yield (
                        f"`phrases` replaces `kind.{own[0]}.rule`, but some puzzles print "
                        f"`{key}`, which keeps its shipped words: replace that too"
                    )
