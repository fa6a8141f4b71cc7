"""From a spec's data to its plan, or to all of its faults at once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from itertools import islice
from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._book import Book
from puzzlebook._formats.document import Document, KeyPath, Place, Places
from puzzlebook._model.dates import Dates, date_names
from puzzlebook._model.prose import Prose
from puzzlebook._model.values import Inputs, folded
from puzzlebook._spec.copies import copies_of, group_problems, pupil_problem, ungrouped
from puzzlebook._spec.keys.look import theme_named
from puzzlebook._spec.keys.spec import Spec
from puzzlebook._spec.languages import region_of
from puzzlebook._spec.layout_files import layouts_of
from puzzlebook._spec.phrases import all_phrases, with_phrases_read, wording_notices
from puzzlebook._spec.plan import (
    NEXT_IN_SERIES,
    TEXT_KEYS,
    Inherited,
    Plan,
    PlannedSection,
    UserText,
)
from puzzlebook._spec.section_reading import ReadSection, items_of, read_section
from puzzlebook._spec.sections import crossed_limits, planned_section, versions_in_use
from puzzlebook._spec.validation import Faults, is_misspelt, key_problems, validated
from puzzlebook._spec.weekdays import on_their_days
from puzzlebook.errors import InputError, Problem

_MOST = limits.REPORTED_PROBLEMS + 1
_DAYS = {"day": 1, "week": 7}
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
    spec, places = with_phrases_read(_for_audience(spec, inputs), places, inputs, problems)
    problems += key_problems(places, _book_faults(spec, bad_keys))
    crossed = crossed_limits(spec.filters.stated())
    problems += (places.problem(("filters", key), cause) for key, cause in crossed)
    problems += _source_problems(document) if needs_puzzles else ()
    book = _book(spec, region_of(str(typed.get("language"))))
    sections = _sections(spec, book, document, inputs, problems)
    loaded = []
    if layouts is not None:
        loaded = layouts_of(_items(document, "layouts"), layouts, inputs, problems)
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


def _for_audience(spec: Spec, inputs: Inputs) -> Spec:
    """Children get toy colours and round letters, unless the spec or its theme chooses others."""
    if spec.audience != "children":
        return spec
    theme = spec.theme if "theme" in spec.model_fields_set else theme_named("playful", inputs)
    if "text" not in theme.font:
        theme = theme.model_copy(update={"font": {**theme.font, **_CHILDREN_FONT}})
    return spec.model_copy(update={"theme": theme})


def _book(spec: Spec, region: str) -> Book:
    """Its fields are the keys of the same name."""
    keys = {f.name: getattr(spec, f.name) for f in fields(Book) if f.name in Spec.model_fields}
    keys.update(phrases=all_phrases(spec), variants=len(spec.pupils) or spec.variants)
    keys.update(dates=spec.dates and Dates(spec.dates.first, _DAYS[spec.dates.every]))
    return Book(**keys, region=region)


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


def _book_faults(spec: Spec, bad_keys: set[str]) -> Faults:
    if spec.pupils and "variants" in spec.model_fields_set and spec.variants != len(spec.pupils):
        yield "variants", f"`pupils` already makes {len(spec.pupils):,}, one each; remove this key"
    if spec.groups and not spec.pupils and "pupils" not in bad_keys:
        yield "groups", "needs `pupils`, a class list with a `group` column"
    if spec.dates and not date_names(spec.language).are_known:
        cause = f"the months and days have no known names in `language: {spec.language}`"
        yield "dates", f"{cause}; remove this key"
    if spec.dates and spec.daily:
        yield "daily", "with `dates`, the web page has each puzzle on its own date; remove this key"
    if spec.volume == NEXT_IN_SERIES and spec.series is None and "series" not in bad_keys:
        yield "volume", "auto needs `series`, a folder for the volumes; or write the number"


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
    spec: Spec, book: Book, document: Document, inputs: Inputs, problems: list[Problem]
) -> list[PlannedSection]:
    places = document.places
    has_copies = bool(spec.pupils) or spec.variants > 1
    inherited = Inherited(inputs, spec.filters.stated(), has_copies, book.for_children)
    groups = Document(spec.groups, places.under("groups")) if spec.pupils else None
    read = [
        section
        for item, at in _items(document, "sections")
        if (section := read_section(item, at, inherited, groups, problems))
    ]
    # Planning a section mends its shapes, which a book over the limit should not wait for.
    if (total := book.variants * sum(_count(spec, each) for each in read)) > limits.PUZZLES:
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
        sections = on_their_days(sections, book.dates, problems)
    return sections


def _count(spec: Spec, section: ReadSection) -> int:
    """The most puzzles that one copy of the book has here, taking a whole file as 12."""
    versions = versions_in_use(section, spec.pupils).values()
    return max(sum(part.keys.count for part in version.parts) for version in versions)


def _items(document: Document, key: str) -> list[tuple[Any, Places]]:
    value, places = document.data.get(key), document.places.under(key)
    if isinstance(value, list) and len(value) > limits.SECTIONS:
        raise InputError(places.problem((), f"{key}: over the limit of {limits.SECTIONS:,}"))
    return items_of(value, places)


def _in_order(problems: list[Problem]) -> list[Problem]:
    files = list(dict.fromkeys(problem.file for problem in problems))
    ordered = sorted(dict.fromkeys(problems), key=lambda p: (files.index(p.file), p.line or 0))
    if len(ordered) <= limits.REPORTED_PROBLEMS:
        return ordered
    return [*ordered[: limits.REPORTED_PROBLEMS], Problem("there are more; mend these first")]
