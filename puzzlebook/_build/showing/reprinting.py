"""`reprint`: some sheets of the last build again, with their answers."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._build.book import make_book
from puzzlebook._build.building import pdf_path
from puzzlebook._build.last_build import LastBuild, last_build
from puzzlebook._build.outputs import Outputs
from puzzlebook._build.printing import Printing
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._messages import listed, quoted
from puzzlebook._model.values import folded
from puzzlebook._preflight import page_count
from puzzlebook._render.finishing import joined
from puzzlebook._render.raster import page_image
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.seals import is_as_written
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

_NEAREST = 3


def reprint(
    plan: Plan,
    output: Path | None,
    context: BuildContext,
    pupils: Sequence[str],
    titles: Sequence[str],
) -> dict[Path, int]:
    """Write these pupils' sheets of these sections. Returns each file, with how many it has."""
    outputs, layouts = Outputs(plan, output), _loose_layouts(plan)
    if not (pupils or titles):
        raise InputError("say which sheets: give --pupil NAME, --section TITLE, or both")
    if (built := last_build(plan, outputs.folder)) is None:
        cause = "there is no build to reprint; run `puzzlebook build`, or name its folder with -o"
        raise InputError(Problem(cause, str(outputs.puzzle_file)))
    book = make_book(replace(plan, seed=built.seed), layouts, context, built.sections(plan))
    wanted = _chosen(plan, book, pupils, titles)
    files, counts = {}, {}
    for layout in layouts:
        sheets, count = _as_built(Printing(plan, book, layout), wanted, built)
        keyed = layout.model_copy(update={"solutions": "separate", "hints": False})
        key = Printing(plan, wanted, keyed)
        answers = key.pages(range(1, key.documents["-solutions"].count + 1), "-solutions")
        path = outputs.path(f"{layout.name}-reprint.pdf")
        files[path], counts[path] = joined([sheets, answers]), count
    outputs.write(files, book.puzzles, context.notify)
    if not (built.is_current or plan.edition):
        cause = "has changed since the last build; these sheets are as they were built"
        context.notify(Problem(cause, str(plan.path)))
    return counts


def _loose_layouts(plan: Plan) -> list[Layout]:
    """The worksheets, or without any, whatever is not bound."""
    loose = [each for each in plan.layouts if not (each.for_press or each.booklet)]
    if not loose:
        cause = "layouts: all are bound, and have no loose sheets"
        raise InputError(plan.problem("layouts", cause))
    return [each for each in loose if each.page_style.handed_out] or loose


def _chosen(plan: Plan, book: Book, pupils: Sequence[str], titles: Sequence[str]) -> Book:
    """The book with only the puzzles that were asked for."""
    names = list(dict.fromkeys(puzzle.pupil for puzzle in book.puzzles if puzzle.pupil))
    had, joiners = set(map(_plain, names)), {_plain(each.name) for each in plan.pupils}
    late = "joined after the last build; build again, which changes nobody else's sheets"
    if plan.edition:
        advice = "to make some, build the spec without `edition`, with that week's seed"
        late = f"has no sheets in this edition; {advice}"
    causes = []
    for name in (name for name in pupils if _plain(name) not in had):
        cause = late if _plain(name) in joiners else _unknown(name, names, "pupil")
        causes.append(f"--pupil {quoted(name)}: {cause}")
    headings = [section.title for section in book.sections]
    causes += [
        f"--section {quoted(title)}: {_unknown(title, headings, 'section')}"
        for title in titles
        if _plain(title) not in map(_plain, headings)
    ]
    if causes:
        raise InputError(*causes)
    who, which = set(map(_plain, pupils)), set(map(_plain, titles))
    sections = (
        replace(s, puzzles=tuple(p for p in s.puzzles if not who or _plain(p.pupil or "") in who))
        for s in book.sections
        if not which or _plain(s.title) in which
    )
    return replace(book, sections=tuple(sections))


def _as_built(printing: Printing, wanted: Book, built: LastBuild) -> tuple[bytes, int]:
    """The pages with those puzzles, and their number. They are checked against the build's own."""
    places = {(puzzle.variant, puzzle.number) for puzzle in wanted.puzzles}
    document, path = printing.documents[""], pdf_path(built.path, printing.layout.name, "")
    pages = sorted({n for _, p, n in document.puzzle_pages if (p.variant, p.number) in places})
    if not (path.is_file() and is_as_written(path)):
        cause = "is missing or was changed, so a reprint cannot be checked against it; build again"
        raise InputError(Problem(cause, str(path)))
    old, new = path.read_bytes(), printing.pages(pages)
    if pages[-1] > (page_count(path) or 0) or any(
        page_image(old, page) != page_image(new, place) for place, page in enumerate(pages, 1)
    ):
        cause = "the spec or its files have changed since this was built"
        advice = "Nothing was written: print them from this file, or undo the change"
        raise InputError(Problem(f"{cause}, so the sheets would differ. {advice}", str(path)))
    return new, len(pages)


def _plain(name: str) -> str:
    return " ".join(folded(name).split())


def _unknown(typed: str, known: Sequence[str], thing: str) -> str:
    if not known:
        return f"the last build has no {thing}s"
    by_plain, words = {_plain(each): each for each in known}, _plain(typed)[:200]
    # A first name alone is far from the whole name, letter by letter.
    near = [each for each in by_plain if set(words.split()) & set(each.split())]
    near += get_close_matches(words, by_plain, _NEAREST, 0.5 if near else 0)
    offered = [quoted(by_plain[each]) for each in dict.fromkeys(near)][:_NEAREST]
    return f"the last build has no such {thing}; did you mean {listed(offered)}?"
