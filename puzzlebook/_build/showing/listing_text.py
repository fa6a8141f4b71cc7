"""The facts that a shop's form asks for. Each is counted in the book, or is the author's own."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from puzzlebook._book import Book
from puzzlebook._build.printing import Printing
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.values import INCH
from puzzlebook._phrases import is_model_translated
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS

_NAMES = {
    "Title": "title",
    "Subtitle": "subtitle",
    "Volume": "volume",
    "Author": "author",
    "Publisher": "publisher",
    "ISBN": "isbn",
    "Language": "language",
    "Web page": "web_url",
}
_LARGE_PRINT = 16
_SOLUTIONS = {"back": "At the back", "separate": "In a separate file", "none": "Not included"}


def listing_text(printing: Printing, puzzles: Sequence[Puzzle]) -> str:
    """Markdown. `puzzles` are those of one copy."""
    book = printing.book
    names = ((name, getattr(book, key)) for name, key in _NAMES.items())
    blurb = "\n\n".join(filter(None, (each.text for each in book.blurb.passages(book.language))))
    parts = {
        "The book": _verbatim("\n".join(f"{name}: {value}" for name, value in names if value)),
        "Blurb": _verbatim(blurb) if blurb else "The spec has no `blurb`.",
        "Puzzles": "\n".join(_counts(puzzles)),
        "Format": "\n".join(f"- {name}: {value}" for name, value in _format(printing)),
        "To declare": "\n".join(f"- {line}" for line in _declarations(book)),
    }
    return "# Listing\n\n" + "".join(f"## {title}\n\n{text}\n\n" for title, text in parts.items())


def print_options(layout: Layout, pages: int) -> Iterator[tuple[str, str]]:
    """What a printer's form asks."""
    if layout.printer:
        yield "Trim size", " × ".join(f"{round(side / INCH, 3):g}" for side in layout.trim) + " in"
        stock = layout.stock
        yield "Ink and paper", f"Black {stock}" if not layout.colour else stock[3:].capitalize()
        yield "Bleed", "Bleed" if layout.bleed else "No bleed"
        if pages:
            yield "Spine", f"{layout.spine(pages) / INCH:.3f} in"


def _format(printing: Printing) -> Iterator[tuple[str, object]]:
    layout, pages = printing.layout, printing.documents[""].count
    yield "Pages", pages
    if layout.printer:
        yield "Binding", f"{layout.printer.binding.capitalize()}, at {layout.printer.name}"
        yield from print_options(layout, pages)
    else:
        yield "Page size", " × ".join(f"{round(side / INCH, 2):g}" for side in layout.trim) + " in"
        yield "Ink", "Colour" if layout.colour else "Black and grey"
    if layout.min_text >= _LARGE_PRINT:
        yield "Large print", f"No text on the inside pages is under {layout.min_text:g} pt"
    yield "Solutions", _SOLUTIONS[layout.solutions or "back"]
    yield "Hints", "Yes" if layout.hints and any(p.hints for p in printing.book.puzzles) else "No"


def _counts(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    words, counts = shipped_phrases("en"), Counter((p.kind, p.level) for p in puzzles)
    levels = [level for level in LEVELS if any(p.level == level for p in puzzles)]
    kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
    rows = [(words[f"kind.{kind}.name"], [kind]) for kind in kinds]
    yield f"| Kind | {' | '.join(words[f'level.{level}'] for level in levels)} | All |"
    yield "|---" + "|--:" * (len(levels) + 1) + "|"
    for name, some in rows + [("All", kinds)] * (len(kinds) > 1):
        cells = [sum(counts[kind, level] for kind in some) for level in levels]
        yield f"| {name} | {' | '.join(map(str, cells))} | {sum(cells)} |"
    unique = sum(bool(p.count_exact) and p.solution_count == 1 for p in puzzles)
    yield f"\nPuzzles that are proved to have exactly one solution: {unique} of {len(puzzles)}."


def _declarations(book: Book) -> Iterator[str]:
    if is_model_translated(book.language):
        yield (
            "The rules and headings that come with puzzlebook are model-translated from English. "
            "KDP asks you to declare that, even if you have edited them."
        )
    if book.credit:
        yield (
            "The built-in pictures ask for a credit, which the book and the sample print. "
            f"Where you show the front alone, add it to the description: {book.credit}"
        )
    yield (
        "The puzzles that puzzlebook makes, their solutions and its line art are computed by a "
        "search program, and not by a generative model."
    )
    yield (
        "Only you know how your own texts, pictures, translations and imported puzzles were made, "
        "and whether you may sell them. KDP asks about any that an AI tool generated."
    )


def _verbatim(text: str) -> str:
    """In a block from which it can be copied as it is, whatever marks it holds."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
