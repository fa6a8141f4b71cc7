"""A dated book: from its spec to the links of its PDF, and through editions."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from pypdf import PdfReader

from puzzlebook._build.checks.printability import check_printable, fonts_of
from puzzlebook._layout.boxes import Link, Text
from puzzlebook._layout.documents import lay_out
from puzzlebook._model.dates import WEEKDAYS, date_names
from puzzlebook._presets import _start_of_year, presets
from puzzlebook._spec.layout_files import available_layouts, load_layout
from puzzlebook.errors import InputError
from tests.support.cli import puzzlebook
from tests.support.specs import (
    ZIP,
    ids,
    load_book,
    parse_spec,
    puzzles_of,
    records_in,
    spec_text,
    write_spec,
)

WEEK = dict.fromkeys(WEEKDAYS, "easy") | {"tue": "medium", "sat": "medium", "sun": "medium"}
DAYS = ZIP | {"size": 5, "count": 7, "level": WEEK}
TABLETS = [n for n in available_layouts(Path()) if load_layout(n, Path()).page_style.on_screen]


@pytest.fixture
def build(tmp_path, monkeypatch):
    def build(*sections, **keys):
        write_spec(tmp_path, *sections, **keys)
        outcome = puzzlebook("build", "--jobs", "1")
        assert outcome.status == 0, outcome.err
        return records_in(tmp_path / "output/book.jsonl"), outcome.err

    monkeypatch.chdir(tmp_path)
    return build


def days_from(first, count):
    return [first + timedelta(n) for n in range(count)]


def follows_week(puzzles):
    return all(each.level == WEEK[WEEKDAYS[each.date.weekday()]] for each in puzzles)


def test_a_leap_week_in_german_has_calendars_whose_links_lead_where_they_say(build):
    keys = {"language": "de", "theme": "classic", "layouts": "kobo-libra-colour"}
    records, notices = build(DAYS, dates="2028-02-26", **keys)
    assert [each["date"] for each in records] == list(map(str, days_from(date(2028, 2, 26), 7)))
    assert not notices
    pdf = PdfReader("output/book-kobo-libra-colour.pdf")
    places = {page.indirect_reference.idnum: n for n, page in enumerate(pdf.pages)}
    texts = [page.extract_text() for page in pdf.pages]

    def targets(place):
        return [places[link.get_object()["/Dest"][0].idnum] for link in pdf.pages[place]["/Annots"]]

    (contents,) = targets(0)
    february, march = targets(contents)[:2]
    *days, other, back = targets(february)
    assert "Februar" in texts[february] and "März" in texts[march]
    assert (other, back) == (march, contents)
    names = ["Samstag, 26.", "Sonntag, 27.", "Montag, 28.", "Dienstag, 29."]
    for name, place in zip(names, days, strict=True):
        assert f"{name} Februar 2028" in texts[place] and targets(place)[0] == february
    month = next(n for n, item in enumerate(pdf.outline) if "März 2028" in str(item))
    assert [item.title for item in pdf.outline[month + 1]] == [
        f"{name}. März 2028" for name in ("Mittwoch, 1", "Donnerstag, 2", "Freitag, 3")
    ]
    checked = puzzlebook(
        "check", "output/book-kobo-libra-colour.pdf", "--layout", "kobo-libra-colour"
    )
    assert checked.status == 0, checked.out


@pytest.fixture(scope="module")
def one_puzzle():
    plan = parse_spec(spec_text(ZIP | {"size": 5, "count": 1}, dedication="For you"))
    return load_book(plan), fonts_of(plan)


@pytest.mark.parametrize(
    ("tablet", "count", "step"),
    [*((name, 53, 7) for name in TABLETS), ("remarkable-paper-pro-move", 144, 30)],
)
def test_any_day_is_three_taps_from_the_first_page(one_puzzle, tablet, count, step):
    book, fonts = one_puzzle
    days = [date(2027, 1, 15) + timedelta(n * step) for n in range(count)]
    puzzles = [replace(book.puzzles[0], number=n, date=day) for n, day in enumerate(days, 1)]
    book = replace(book, sections=(replace(book.sections[0], puzzles=tuple(puzzles)),))
    document = lay_out(book, load_layout(tablet, Path()), fonts, {})[""]
    reached = {1}
    for _ in range(3):
        links = [box for n in reached for box in document.page(n).boxes if isinstance(box, Link)]
        assert min(min(link.frame[2:]) for link in links) >= 28
        reached = {link.page for link in links}
    assert reached >= {page for *_, page in document.puzzle_pages}


def test_no_page_has_puzzles_of_two_months():
    layouts = [{"base": "remarkable-paper-pro", "per_page": 2}]
    plan = parse_spec(spec_text(ZIP | {"size": 5}, dates="2027-01-31", layouts=layouts))
    document = lay_out(load_book(plan), plan.layouts[0], fonts_of(plan), {})[""]
    first, second, third, _ = (page for *_, page in document.puzzle_pages)
    assert first + 2 == second == third
    words = [box.text for box in document.page(first + 1).boxes if isinstance(box, Text)]
    assert words[:3] == ["February", "2027", "Mon"]


@pytest.mark.parametrize(
    ("language", "column", "text"),
    [
        ("en", 4, "Friday, 1 January 2027"),
        ("en-US", 5, "Friday, January 1, 2027"),
        ("fr", 4, "Vendredi 1er janvier 2027"),
        ("no", 4, "Fredag 1. januar 2027"),
        ("ja", 5, "2027年1月1日金曜日"),
        ("ar", 6, "الجمعة، 1 يناير 2027"),
    ],
)
def test_names_and_the_first_day_of_the_week_are_the_languages(language, column, text):
    names, day = date_names(language), date(2027, 1, 1)
    assert (names.column(day), names.full(day)) == (column, text)


def test_dates_are_refused_in_a_language_whose_months_have_no_names():
    keys = {"language": "ht", "phrases": {"sheet.name": "Non"}}
    parse_spec(spec_text(ZIP, **keys))
    with pytest.raises(InputError, match="dates: the months and days have no known names"):
        parse_spec(spec_text(ZIP, dates="2027-01-01", **keys))


@pytest.mark.parametrize("order", ["difficulty", "alternate", "solutions", "none"])
def test_levels_follow_the_week_in_a_mix_after_another_section_in_any_order(order):
    mix = [{"kind": "zip", "count": 5}, {"kind": "numbrix", "count": 3}]
    section = {"mix": mix, "size": 5, "effort": "quick", "level": WEEK, "order": order}
    puzzles = puzzles_of(ZIP | {"count": 2}, section, dates="2027-01-01")
    assert [each.date for each in puzzles] == days_from(date(2027, 1, 1), 10)
    assert follows_week(puzzles[2:])
    kinds = "".join(each.kind[0] for each in puzzles[2:])
    assert kinds == ("zzzzznnn" if order == "none" else "znznznzz")


def test_a_skipped_puzzles_successor_has_its_day_and_level():
    before = puzzles_of(DAYS, dates="2027-01-01")
    after = puzzles_of(DAYS | {"skip": before[1].id}, dates="2027-01-01")
    assert [a == b for a, b in zip(ids(before), ids(after), strict=True)].count(False) == 1
    assert [each.date for each in after] == [each.date for each in before] and follows_week(after)


def test_a_files_puzzles_take_new_dates_at_the_levels_of_their_days(build):
    build(DAYS, dates="2027-01-01")
    taken = {"from": "output/book.jsonl", "count": 3, "level": WEEK}
    puzzles = puzzles_of(taken, dates="2030-01-06")
    assert [each.date for each in puzzles] == days_from(date(2030, 1, 6), 3)
    assert follows_week(puzzles)


def test_editions_keep_their_dates_and_revising_leaves_no_day_empty(build):
    frozen, _ = build(ZIP, dates={"first": "2027-12-20", "every": "week"})
    dates = ["2027-12-20", "2027-12-27", "2028-01-03", "2028-01-10"]
    assert puzzlebook("freeze", "one").status == 0
    told = puzzlebook("revise", "one", "two", "--replace", "1", "--drop", "2", "--jobs", "1")
    assert "The date has changed for 2 puzzles" in told.out, told.err
    revised, _ = build(edition="editions/two.jsonl")
    assert [each["date"] for each in revised] == dates[:3]
    assert revised[1]["id"] == frozen[2]["id"]
    again, notices = build(edition="editions/one.jsonl", dates="2029-01-01")
    assert again[3]["date"] == "2029-01-04" and "another day of the week" in notices
    path = Path("editions/one.jsonl")
    path.write_text(path.read_text("utf-8").replace(dates[1], "27 December"), "utf-8")
    assert "one.jsonl:2: this puzzle needs a date" in puzzlebook("build").err


@pytest.mark.parametrize(
    ("section", "keys", "message"),
    [
        (DAYS, {}, "level: days of the week need `dates`"),
        (DAYS, {"dates": "01/02/2027"}, "year first"),
        (DAYS, {"dates": "2027-02-29"}, "is not a day of the calendar"),
        (DAYS, {"dates": {"first": "2027-01-01", "evry": "day"}}, "did you mean 'every'"),
        (DAYS, {"dates": {"first": "2027-01-01", "every": "week"}}, "one day of the week"),
        (DAYS, {"dates": "2027-01-01", "daily": "2027-01-01"}, "daily: with `dates`"),
        (DAYS | {"level": {"Friday": "easy"}}, {"dates": "2027-01-01"}, "has none for sat"),
        (DAYS | {"level": {"thr": "easy"}}, {"dates": "2027-01-01"}, "no day of the week"),
        (DAYS | {"level": {"mon": "eazy"}}, {"dates": "2027-01-01"}, "mon: 'eazy'"),
    ],
)
def test_a_mistake_is_named_with_its_line(section, keys, message):
    with pytest.raises(InputError, match=rf"book\.yaml:\d+: .*{message}"):
        parse_spec(spec_text(section, **keys))


def test_the_year_preset_fits_every_tablet_and_has_every_kind_on_every_day_of_the_week():
    plan = parse_spec(presets()["year"].path.read_text("utf-8"))
    check_printable(plan, [load_layout(name, Path()) for name in TABLETS])
    (version,) = plan.copies[0].versions
    assert len(version.days) == 365
    assert len({(part, n % 7) for n, (part, _) in enumerate(version.days)}) == 6 * 7
    assert _start_of_year(date(2027, 12, 5)) == date(2028, 1, 1)
    assert _start_of_year(date(2027, 3, 9)) == date(2027, 3, 1)


@pytest.mark.parametrize("tablet", TABLETS)
def test_each_tablet_says_how_the_book_gets_there(tablet):
    steps = puzzlebook("layouts", tablet).out
    assert "\n1. " in steps and ("Send to Kindle" in steps) == tablet.startswith("kindle")


def pages_of(name):
    return [" ".join(p.extract_text().split()) for p in PdfReader(f"output/book-{name}.pdf").pages]


@pytest.mark.parametrize(
    ("language", "week", "day"),
    [
        ("fr-CA", "Dim. Lun.", "Lundi 1er mars"),
        ("fr-ZZ", "Sam. Dim.", "Lundi 1er mars"),
        ("en_CA", "Sun Mon", "Monday, March 1"),
    ],
)
def test_dates_follow_the_country_of_a_shipped_language(build, language, week, day):
    build(ZIP | {"count": 1}, dates="2027-03-01", language=language, layouts="remarkable-2")
    text = " ".join(pages_of("remarkable-2")).casefold()
    assert week.casefold() in text
    assert day.casefold() in text


def test_the_contents_have_no_row_for_a_lone_section(build):
    build(ZIP | {"count": 1}, dates="2027-03-01", layouts="remarkable-2")
    assert "Contents" in (contents := pages_of("remarkable-2")[1])
    assert "Line" not in contents


def test_answers_name_their_pupil_and_their_day(build):
    names = ["Ada", "Maximiliana Featherstonehaugh-Cholmondeley"]
    layouts = ["remarkable-2", "a4-worksheet"]
    build(ZIP | {"count": 1}, dates="2027-03-01", pupils=names, layouts=layouts)
    assert all(n in page for n, page in zip(names, pages_of("remarkable-2")[-2:], strict=True))
    assert pages_of("a4-worksheet-solutions")[0].count("1 Mar") == 2
