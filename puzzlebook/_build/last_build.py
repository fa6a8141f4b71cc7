"""The book that was last built, for the commands that show it in another form."""

import os
from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from puzzlebook._book import Book, Section
from puzzlebook._build.book import make_book
from puzzlebook._build.chapters import asked_of
from puzzlebook._build.editions import EDITIONS, read_edition, stated_origin
from puzzlebook._build.outputs import Outputs, is_build
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.files import output_folder
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem


class LastBuild(NamedTuple):
    path: Path
    seed: str
    """The spec's own, where the file does not say or the spec has another by now."""
    is_current: bool
    """True if nothing in the spec that chooses or names its puzzles has changed since."""

    def sections(self, plan: Plan) -> list[Section]:
        """Without hints, as the spec may no longer want them."""
        return [
            replace(each, puzzles=tuple(replace(puzzle, hints=()) for puzzle in each.puzzles))
            for each in read_edition(self.path, plan.folder)
        ]


def built_from(plan: Plan) -> dict[str, object]:
    """What a puzzle file says of its making. An edition passes on what it says itself."""
    if plan.edition is not None:
        origin = stated_origin(plan.edition)
    else:
        origin = {"seed": plan.seed, "spec_seed": _typed_seed(plan), "contents": _contents(plan)}
        origin["sections"] = [asked_of(section) for section in plan.sections]
        origin |= {"spec": plan.path.name, "volume": plan.book.volume or 1}
    # A series keeps its own account of these.
    if plan.book.isbn and not plan.series:
        origin |= {"isbn": plan.book.isbn, "volume": plan.book.volume or 1}
    return origin


def last_build(plan: Plan, folder: Path) -> LastBuild | None:
    """That in the folder. Or else the newest of the usual folder's and this spec's beside it."""
    own = folder / f"{plan.path.stem}.jsonl"
    if is_build(own):
        return _read(plan, own)
    usual = output_folder(plan.path, None) / own.name
    others = (each / own.name for each in (plan.folder, *plan.folder.glob("*/")))
    paths = [p for p in others if p.parent.name != EDITIONS and os.access(p, os.R_OK)]
    builds = (_read(plan, path) for path in dict.fromkeys([usual, *paths]) if is_build(path))
    known = (each for each in builds if each.is_current or each.path == usual)
    return max(known, key=lambda each: each.path.stat().st_mtime_ns, default=None)


def _read(plan: Plan, path: Path) -> LastBuild:
    match stated_origin(path):
        case {"seed": str(seed), "spec_seed": typed, "contents": contents} if not plan.edition:
            if typed == _typed_seed(plan):
                return LastBuild(path, seed, contents == _contents(plan))
    return LastBuild(path, plan.seed, is_current=False)


def book_as_built(
    plan: Plan,
    layouts: Sequence[Layout],
    context: BuildContext,
    outputs: Outputs,
    *,
    is_draft: bool = False,
) -> Book:
    """The last build's puzzles, in the spec's present words and theme.

    Where the spec or `--seed` now gives other puzzles, that is said, and a draft shows those.
    """
    if (built := last_build(plan, outputs.folder)) is None:
        if plan.book.web_url and not plan.edition:
            cause = "web_url: no build was found, so these puzzles may not be the printed ones"
            advice = "build first, or name the build's folder with -o"
            context.notify(plan.problem("web_url", f"{cause}; {advice}"))
        return make_book(plan, layouts, context)
    as_built = replace(plan, seed=built.seed)
    has_other_seed = plan.seed_is_given and plan.seed != built.seed
    if built.is_current and not has_other_seed:
        return make_book(as_built, layouts, context, built.sections(plan))
    book = make_book(plan if has_other_seed else as_built, layouts, context)
    sections = built.sections(plan)
    if _printed(book.sections) == _printed(sections):
        return book
    cause = f"{'--seed' if plan.seed_is_given else plan.path} gives other puzzles than {built.path}"
    if is_draft or (plan.seed_is_given and built.path != outputs.puzzle_file):
        context.notify(Problem(f"{cause}, so this is not the book that was built."))
        return book
    if plan.seed_is_given:
        raise InputError(f"{cause}; build with that seed first, or name another folder with -o")
    advice = "These are the ones that were built; build again for the new ones."
    context.notify(Problem(f"{cause}. {advice}"))
    return make_book(as_built, layouts, context, sections)


def _printed(sections: Sequence[Section]) -> list[tuple[object, ...]]:
    return [(p.id, p.number, p.variant, p.pupil) for each in sections for p in each.puzzles]


def _typed_seed(plan: Plan) -> str:
    return str(plan.typed.get("seed"))


def _contents(plan: Plan) -> str:
    """A hash of the keys and files that the puzzle file is made from, but for what it avoids."""
    typed = [plan.typed.get(key) for key in ("exclude", "series", "language")]
    typed.append(plan.reworded or None)
    headings = [(section.title, section.intro.text) for section in plan.sections]
    return blake2b(ascii((plan.choice, typed, headings)).encode(), digest_size=8).hexdigest()
