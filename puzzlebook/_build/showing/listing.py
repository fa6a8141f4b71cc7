"""`listing`: the front cover, a sample and the facts of the built book, for a shop."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from puzzlebook._book import Section
from puzzlebook._build.last_build import book_as_built
from puzzlebook._build.outputs import Outputs
from puzzlebook._build.printing import Printing
from puzzlebook._build.showing.listing_text import listing_text
from puzzlebook._generate.ranking import level_rank
from puzzlebook._layout.covers.side import badge_text
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._model.prose import Prose
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._render.raster import front_of, page_image, srgb_jpeg
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError

_FRONT_WIDTH = 1_800
_SAMPLED = 6
_UNBOUND = {"style": "sheet", "printer": None, "ink": None, "bleed": 0, "booklet": False}


def write_listing(plan: Plan, output: Path | None, context: BuildContext) -> list[Path]:
    """Of the first layout that goes to a printer, or else of the first that is no handout."""
    layout = min(plan.layouts, key=lambda each: (not each.for_press, each.page_style.handed_out))
    outputs = Outputs(plan, output)
    paths = [outputs.path(name) for name in ("front.jpg", "sample.pdf", "listing.md")]
    outputs.check(paths)
    printing = Printing(plan, book_as_built(plan, [layout], context, outputs), layout)
    puzzles = [puzzle for puzzle in printing.book.puzzles if (puzzle.variant or 1) == 1]
    files = _front(printing), _sample(printing, puzzles), listing_text(printing, puzzles).encode()
    outputs.write(dict(zip(paths, files, strict=True)), printing.book.puzzles, context.notify)
    return paths


def _front(printing: Printing) -> bytes:
    layout, ending = printing.layout, "-cover" if "-cover" in printing.documents else ""
    document = printing.documents[ending]
    if not ending and document.page(1).role != "cover":
        cause = f"{layout.name} has no cover to show in a shop; add a layout such as kdp-6x9 or a4"
        raise InputError(printing.plan.problem("layouts", cause))
    image = page_image(printing.pages([1], ending), 1, 72 * _FRONT_WIDTH / layout.trim[0])
    return srgb_jpeg(front_of(image, document, printing.book.language))


def _sample(printing: Printing, puzzles: Sequence[Puzzle]) -> bytes:
    """A small book at the same size, whose puzzles keep their numbers."""
    book, chosen = printing.book, _chosen(puzzles)
    sections = [
        Section(each.title, tuple(replace(p, pupil=None, group=None, hints=()) for p in some))
        for each in book.sections
        if (some := [puzzle for puzzle in each.puzzles if puzzle in chosen])
    ]
    # Its cover is the whole book's, and so has that count.
    badge = badge_text(Paging(book, printing.layout, printing.fonts))
    sample = replace(
        book,
        sections=tuple(sections),
        cover=book.cover.model_copy(update={"badge": badge}),
        variants=1,
        is_sample=True,
        lessons=(),
        walkthroughs=(),
        dedication=Prose(),
        front_pages=(),
        back_pages=(),
    )
    keys = {"hints": False, "solutions": "back"}
    layout = printing.layout.model_copy(update=keys | _UNBOUND)
    return Printing(printing.plan, sample, layout).pdfs()[""].data


def _chosen(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The easiest and the hardest, and then those that are least like any chosen so far."""

    def novelty(puzzle: Puzzle) -> tuple[int, ...]:
        keys = ("kind", "level", "section")
        is_new = (all(getattr(puzzle, key) != getattr(p, key) for p in chosen) for key in keys)
        return *is_new, min(abs((puzzle.number or 0) - (p.number or 0)) for p in chosen)

    rising = sorted(puzzles, key=level_rank)
    chosen = [rising[0], *rising[1:][-1:]]
    # A sample must not give a short book away.
    while len(chosen) < min(_SAMPLED, len(puzzles) // 2):
        chosen.append(max(rising, key=novelty))
    return chosen
