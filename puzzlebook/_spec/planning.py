"""From a spec's data to its plan, or to all of its faults at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from itertools import islice
from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._book import Book
from puzzlebook._formats.document import Document, KeyPath, Place, Places
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.dates import Dates, date_names
from puzzlebook._model.prose import Prose
from puzzlebook._model.values import Inputs, folded
from puzzlebook._spec.copies import copies_of, group_problems, pupil_problem, ungrouped
from puzzlebook._spec.keys.spec import Spec
from puzzlebook._spec.layout_files import LayoutLoader
from puzzlebook._spec.phrases import all_phrases, with_phrases_read, wording_notices
from puzzlebook._spec.plan import (
    NEXT_IN_SERIES,
    TEXT_KEYS,
    Inherited,
    Plan,
    PlannedSection,
    UserText,
)
from puzzlebook._spec.section_reading import ReadSection, read_section
from puzzlebook._spec.sections import crossed_limits, planned_section, versions_in_use
from puzzlebook._spec.validation import is_misspelt, validated
from puzzlebook._spec.weekdays import on_their_days
from puzzlebook.errors import InputError, Problem

_MOST = limits.REPORTED_PROBLEMS + 1
_CHILDREN_FONT = dict.fromkeys(("text", "prose"), ("fredoka",))


def plan_of(
    document: Document,
    path: Path,
    *,
    seed: str | None = None,
    layouts: Sequence[str] | None = (),
    inputs: Inputs | None = None,
    needs_puzzles: bool = True,
) -> Plan:
    """`seed` and `layouts` stand in for the spec's. With `layouts` None, no layout is wanted."""
    typed, places, inputs = document.data, document.places, inputs or Inputs(path.parent)
    if not isinstance(typed, dict):
        cause = "a spec is keys with values, such as `title: My book`, with a space after the colon"
        raise InputError(places.problem((), cause))
    problems = list(document.problems)
    keys = {key: value for key, value in typed.items() if key not in ("sections", "layouts")}
    if seed is not None:
        keys["seed"], places = seed, Places(places.known | {("seed",): Place("--seed")})
    spec, bad_keys = validated(Spec, keys, places, inputs, problems)
    if spec is None:
        sound = {key: value for key, value in keys.items() if key not in bad_keys}
        spec = Spec.model_validate(sound | {"title": "?"}, context=inputs)
    spec, places = with_phrases_read(for_audience(spec, inputs), places, inputs, problems)
    problems += _book_problems(spec, places, bad_keys)
    problems += _source_problems(document) if needs_puzzles else ()
    sections = _sections(spec, document, inputs, problems)
    loaded = [] if layouts is None else _layouts(LayoutLoader(inputs), document, layouts, problems)
    book = _book(spec)
    loaded = [each.for_children() if book.for_children else each for each in loaded]
    inputs.paths.update(_looked_up(spec, book, sections, inputs.folder))
    if problems:
        raise InputError(*_in_order(problems))
    of_class = [] if spec.edition else [*spec.pupils.notices, *ungrouped(spec, places, sections)]
    filled, chapters = ([], sections) if spec.edition else (sections, [])
    return Plan(
        places=places,
        path=path,
        typed=typed,
        seed=spec.seed,
        seed_is_given=seed is not None,
        sections=tuple(filled),
        chapters=tuple(chapters),
        copies=tuple(copies_of(spec, filled)),
        pupils=spec.pupils,
        edition=spec.edition,
        exclude=spec.exclude,
        series=spec.series,
        layouts=tuple(each.within(hints=spec.hints, solutions=spec.solutions) for each in loaded),
        hints=spec.hints,
        font=spec.font,
        reworded=spec.phrases,
        book=book,
        texts=tuple(_texts(spec, places, sections)),
        files=frozenset(inputs.paths),
        notices=(*of_class, *wording_notices(spec, places, typed.get("phrases"))),
    )


def for_audience(spec: Spec, inputs: Inputs) -> Spec:
    """Children get toy colours and round letters, unless the spec or its theme chooses others."""
    if spec.audience != "children":
        return spec
    playful = {"title": "?", "theme": "playful"}
    theme = spec.theme
    if "theme" not in spec.model_fields_set:
        theme = Spec.model_validate(playful, context=inputs).theme
    if "text" not in theme.font:
        theme = theme.model_copy(update={"font": {**theme.font, **_CHILDREN_FONT}})
    return spec.model_copy(update={"theme": theme})


def _book(spec: Spec) -> Book:
    """Its fields are the keys of the same name."""
    keys = {f.name: getattr(spec, f.name) for f in fields(Book) if f.name in Spec.model_fields}
    keys.update(phrases=all_phrases(spec), variants=_variants(spec))
    keys.update(dates=_dates(spec), region=spec.region)
    return Book(**keys)


def _dates(spec: Spec) -> Dates | None:
    return spec.dates.planned() if spec.dates else None


def _variants(spec: Spec) -> int:
    return len(spec.pupils) or spec.variants


def _looked_up(
    spec: Spec, book: Book, sections: Sequence[PlannedSection], folder: Path
) -> Iterator[Path]:
    """The files that are opened only when pages are drawn, and the user's own folders."""
    yield from (folder / name for name in ("fonts", "layouts", "themes"))
    yield from (folder / "fonts").glob("*")
    for font in (spec.font, book.theme.font):
        yield from (folder / name for names in font.values() for name in names)
    items = [*vars(book).values(), *book.front_pages, *book.back_pages]
    for item in (*items, *(section.intro for section in sections)):
        yield from item.files if isinstance(item, Prose) else ()


def _texts(spec: Spec, places: Places, sections: Sequence[PlannedSection]) -> Iterator[UserText]:
    def text(at: Places, path: KeyPath, words: str | Prose | None) -> UserText:
        typed = words.text if isinstance(words, Prose) else words or ""
        return UserText(str(path[-1]), typed, at.problem(path, ""))

    yield from (text(places, (key,), getattr(spec, key)) for key in TEXT_KEYS)
    yield text(places, ("cover", "badge"), spec.cover.badge)
    yield from (text(places, ("phrases", key), words) for key, words in spec.phrases.items())
    for pupil in spec.pupils:
        place = pupil_problem(pupil, places, "")
        yield from (UserText("pupils", words, place) for words in (pupil.name, pupil.group))
    for section in sections:
        yield text(section.places, ("title",), section.title)
        yield text(section.places, ("intro",), section.intro)
        yield from (each for part in section.parts for each in part.texts)


def _book_problems(spec: Spec, places: Places, bad_keys: set[str]) -> Iterator[Problem]:
    if spec.pupils and "variants" in spec.model_fields_set and spec.variants != len(spec.pupils):
        cause = f"variants: `pupils` already makes {len(spec.pupils):,}, one each; remove this key"
        yield places.problem("variants", cause)
    if spec.groups and not spec.pupils and "pupils" not in bad_keys:
        cause = "groups: needs `pupils`, a class list with a `group` column"
        yield places.problem("groups", cause)
    if spec.dates and not date_names(spec.language).are_known:
        cause = f"dates: the months and days have no known names in `language: {spec.language}`"
        yield places.problem("dates", f"{cause}; remove this key")
    if spec.dates and spec.daily:
        cause = "daily: with `dates`, the web page has each puzzle on its own date; remove this key"
        yield places.problem("daily", cause)
    if spec.volume == NEXT_IN_SERIES and spec.series is None and "series" not in bad_keys:
        cause = "volume: auto needs `series`, a folder for the volumes; or write the number"
        yield places.problem("volume", cause)
    for key, cause in crossed_limits(spec.filters.stated()):
        yield places.problem(("filters", key), cause)


def _source_problems(document: Document) -> Iterator[Problem]:
    data: Mapping[str, Any] = document.data
    has_sections, has_edition = bool(_items(document, "sections")), data.get("edition") is not None
    if folded(data.get("sheets")) == "group" and not data.get("pupils"):
        cause = "sheets: group needs `pupils`; without them, everyone gets the same sheet already"
        yield document.places.problem("sheets", cause)
    misspelt = any(is_misspelt(key, document.data, Spec) for key in ("sections", "edition"))
    if not (has_sections or has_edition or misspelt):
        cause = "the book needs `sections`, at least one with a `kind`; or an `edition`"
        yield document.places.problem("sections", cause)


def _sections(
    spec: Spec, document: Document, inputs: Inputs, problems: list[Problem]
) -> list[PlannedSection]:
    places = document.places
    has_copies = bool(spec.pupils) or spec.variants > 1
    inherited = Inherited(inputs, spec.filters.stated(), has_copies, spec.audience == "children")
    groups = Document(spec.groups, places.under("groups")) if spec.pupils else None
    read = [
        section
        for item, at in _items(document, "sections")
        if (section := read_section(item, at, inherited, groups, problems))
    ]
    # Planning a section mends its shapes, which a book over the limit should not wait for.
    if (total := _variants(spec) * sum(_count(spec, each) for each in read)) > limits.PUZZLES:
        key = "pupils" if spec.pupils else "variants" if spec.variants > 1 else "sections"
        cause = f"the book has {total:,} puzzles, over the limit of {limits.PUZZLES:,}"
        problems.append(places.problem(key, cause))
        return []
    sections = [
        planned_section(each, number, spec.pupils, problems)
        for number, each in enumerate(read)
        if len(problems) < _MOST
    ]
    if not problems and spec.edition is None:
        problems += islice(group_problems(spec, places, read), _MOST)
        sections = on_their_days(sections, _dates(spec), problems)
    return sections


def _count(spec: Spec, section: ReadSection) -> int:
    """The most puzzles that one copy of the book has here, taking a whole file as 12."""
    versions = versions_in_use(section, spec.pupils).values()
    return max(sum(part.keys.count for part in version.parts) for version in versions)


def _items(document: Document, key: str) -> list[tuple[Any, Places]]:
    """A list's items with their places. One value stands for a list of it."""
    value, places = document.data.get(key), document.places.under(key)
    if not isinstance(value, list):
        return [] if value is None else [(value, places)]
    if len(value) > limits.SECTIONS:
        cause = f"{key}: over the limit of {limits.SECTIONS:,}"
        raise InputError(places.problem((), cause))
    known: list[dict[KeyPath, Place]] = [{} for _ in value]
    for path, place in places.known.items():
        if path and isinstance(path[0], int) and path[0] < len(value):
            known[path[0]][path[1:]] = place
    start = {(): places.known[()]} if () in places.known else {}
    return [(item, Places(start | own)) for item, own in zip(value, known, strict=True)]


def _layouts(
    loader: LayoutLoader, document: Document, chosen: Sequence[str], problems: list[Problem]
) -> list[Layout]:
    items = _items(document, "layouts") or [("a4", Places())]
    if len(items) == 1 and isinstance(items[0][0], str):
        items = [(name.strip(), items[0][1]) for name in items[0][0].split(",")]
    own = _loaded(loader, items, problems)
    if not chosen:
        return list(own.values())
    picked = [own[folded(name)] for name in chosen if folded(name) in own]
    # A path on the command line is relative to where the command is run.
    names = [
        str(Path(n).resolve()) if Path(n).is_file() else n for n in chosen if folded(n) not in own
    ]
    flag = Places({(): Place("--layout")})
    picked += _loaded(loader, [(name, flag) for name in names], problems).values()
    return list({layout.name: layout for layout in picked}.values())


def _loaded(
    loader: LayoutLoader, items: list[tuple[Any, Places]], problems: list[Problem]
) -> dict[str, Layout]:
    layouts: dict[str, Layout] = {}
    for item, places in items:
        if len(problems) > limits.REPORTED_PROBLEMS:
            break
        try:
            layout = loader.load(item, places)
        except InputError as error:
            problems += error.problems
            continue
        if layouts.setdefault(folded(layout.name), layout) != layout:
            cause = f"two layouts are named '{layout.name}'; give one a `name` of its own"
            problems.append(places.problem((), cause))
    return layouts


def _in_order(problems: list[Problem]) -> list[Problem]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line or 0))
    if len(ordered) <= limits.REPORTED_PROBLEMS:
        return ordered
    return [*ordered[: limits.REPORTED_PROBLEMS], Problem("there are more; mend these first")]
