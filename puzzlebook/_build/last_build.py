"""The book that was last built, for the commands that show it in another form."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path

from puzzlebook._book import Book, Section
from puzzlebook._build.book import make_book
from puzzlebook._build.editions import read_edition, records_of
from puzzlebook._build.outputs import Outputs, is_build
from puzzlebook._layout.model import Layout
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.files import output_folder
from puzzlebook._spec.models import Spec
from puzzlebook.errors import InputError


@dataclass(frozen=True)
class LastBuild:
    path: Path
    seed: str
    """The spec's own, where the file does not say or the spec has another by now."""
    is_current: bool
    """True if nothing in the spec that chooses or names its puzzles has changed since."""

    def sections(self, spec: Spec) -> list[Section]:
        """Without hints, as the spec may no longer want them."""
        return [
            replace(each, puzzles=tuple(replace(puzzle, hints=()) for puzzle in each.puzzles))
            for each in read_edition(self.path, spec.folder)
        ]


def built_from(spec: Spec) -> object:
    """What a puzzle file says of its making. An edition passes on what it says itself."""
    if spec.edition is not None:
        return _stated_origin(spec.edition)
    return {"seed": spec.seed, "spec_seed": spec.typed_seed, "contents": _contents(spec)}


def last_build(spec: Spec, folder: Path) -> LastBuild | None:
    """That in the folder, or else in the usual one."""
    paths = (each / f"{spec.path.stem}.jsonl" for each in (folder, output_folder(spec.path, None)))
    if (path := next(filter(is_build, paths), None)) is None:
        return None
    match _stated_origin(path):
        case {"seed": str(seed), "spec_seed": typed, "contents": contents} if not spec.edition:
            if typed == spec.typed_seed:
                return LastBuild(path, seed, contents == _contents(spec))
    return LastBuild(path, spec.seed, is_current=False)


def book_as_built(
    spec: Spec,
    layouts: Sequence[Layout],
    context: BuildContext,
    outputs: Outputs,
    *,
    is_draft: bool = False,
) -> Book:
    """The last build's puzzles, in the spec's present words and theme.

    Where the spec or `--seed` now gives other puzzles, that is said, and a draft shows those.
    """
    if (built := last_build(spec, outputs.folder)) is None:
        if spec.web_url and not spec.edition:
            cause = "web_url: no build was found, so these puzzles may not be the printed ones"
            advice = "build first, or name the build's folder with -o"
            context.notify(str(spec.problem("web_url", f"{cause}; {advice}")))
        return make_book(spec, layouts, context)
    as_built = spec.model_copy(update={"seed": built.seed})
    has_other_seed = spec.seed_is_given and spec.seed != built.seed
    if built.is_current and not has_other_seed:
        return make_book(as_built, layouts, context, built.sections(spec))
    book = make_book(spec if has_other_seed else as_built, layouts, context)
    sections = built.sections(spec)
    if _printed(book.sections) == _printed(sections):
        return book
    cause = f"{'--seed' if spec.seed_is_given else spec.path} gives other puzzles than {built.path}"
    if is_draft or (spec.seed_is_given and built.path != outputs.puzzle_file):
        context.notify(f"{cause}, so this is not the book that was built.")
        return book
    if spec.seed_is_given:
        raise InputError(f"{cause}; build with that seed first, or name another folder with -o")
    context.notify(f"{cause}. These are the ones that were built; build again for the new ones.")
    return make_book(as_built, layouts, context, sections)


def _printed(sections: Sequence[Section]) -> list[tuple[object, ...]]:
    return [(p.id, p.number, p.variant, p.pupil) for each in sections for p in each.puzzles]


def _stated_origin(path: Path) -> object:
    with path.open("rb") as file:
        return next((record.get("built_from") for record in records_of(file.readline())), None)


def _contents(spec: Spec) -> str:
    """A hash of the keys and files that the puzzle file is made from, but for what it avoids."""
    pupils = [(pupil.name, pupil.group) for pupil in spec.pupils]
    digest = blake2b(ascii((spec.typed_contents, pupils)).encode(), digest_size=8)
    for path in (path for section in spec.sections for path in section.files):
        digest.update(path.read_bytes())
    return digest.hexdigest()
