"""The studio as people use it."""

import shutil
from io import BytesIO

import pytest
import yaml
from PIL import Image

from puzzlebook._kinds.registry import KINDS
from tests.support.cli import puzzlebook
from tests.support.studio import SMALL, Person, serving, until

DRAWN = "document.querySelector('.leaf[aria-busy=false] img')?.src"
SECTION = "  - {kind: zip, count: 3, size: 5, level: easy, effort: quick}\n"


def saved(client, *keys):
    """The spec's value there, or None."""
    value = yaml.safe_load(client.spec.read_text("utf-8"))
    for key in keys:
        is_there = key in (range(len(value)) if isinstance(value, list) else value or ())
        value = value[key] if is_there and not isinstance(value, str) else None
    return value


def becomes(client, text):
    until(lambda: client.spec.read_text("utf-8") == text)


def open_section(person, place):
    person.wait(f"!!document.querySelectorAll('.sections .summary')[{place}]")
    person.tab.evaluate(f"document.querySelectorAll('.sections .summary')[{place}].click()")


def keep_one_small_section(client, person, count):
    while (sections := len(saved(client, "sections"))) > 1:
        person.wait(f"document.querySelectorAll('.sections .panel').length === {sections}")
        open_section(person, 0)
        person.click("Remove", ".ends")
        until(lambda: len(saved(client, "sections")) < sections)
        person.wait("!document.querySelector('.sections .open')")
    person.wait("document.querySelectorAll('.sections .panel').length === 1")
    open_section(person, 0)
    person.click("Line", ".kinds")
    person.fill("How many", str(count))
    person.fill("Sizes", "6")
    until(lambda: saved(client, "sections", 0, "size") == 6)
    for level in saved(client, "sections", 0, "level")[1:]:
        person.click(level.capitalize())
    until(lambda: saved(client, "sections", 0, "level") == "easy")


def built_elsewhere(client, tmp_path):
    (other := tmp_path / "other").mkdir()
    assert puzzlebook("build", shutil.copy(client.spec, other), "--jobs", 1).status == 0
    return other / "output"


def test_a_tablet_book_from_an_empty_folder_is_that_of_build(studio, person, tmp_path):
    client = studio(None)
    with client.unprinted():
        person.open(client.address).click("A tablet book")
        person.fill("Title", "For the Train")
        keep_one_small_section(client, person, 2)
    person.fill("Layout in view", "")
    person.click("Kobo Elipsa", "dialog")
    until(lambda: saved(client, "layouts") == [{"base": "kobo-elipsa"}])
    pdf = person.download(client, "Download PDF")
    assert saved(client, "title") == "For the Train"
    assert pdf == (built_elsewhere(client, tmp_path) / "book-kobo-elipsa.pdf").read_bytes()


def test_a_paperback_from_an_empty_folder_is_that_of_build(studio, person, tmp_path):
    client = studio(None)
    with client.unprinted():
        person.open(client.address).click("A paperback")
        person.fill("Author", "A. Writer")
        person.click("Classic")
        keep_one_small_section(client, person, 16)
    files = [person.download(client, "Download PDF"), person.download(client, "Download cover")]
    assert (saved(client, "author"), saved(client, "theme")) == ("A. Writer", "classic")
    output = built_elsewhere(client, tmp_path)
    assert files == [(output / f"book-kdp-6x9{end}.pdf").read_bytes() for end in ("", "-cover")]


def test_an_edit_changes_its_value_alone_and_is_undone_and_redone(studio, person):
    client = studio()
    first = person.open(client.address).wait(DRAWN)
    person.click("Small")
    person.fill("Title", "Large")
    becomes(client, SMALL.replace("Small  ", "Large  "))
    person.wait(f"({DRAWN} ?? {first!r}) !== {first!r}")
    person.click("Undo")
    becomes(client, SMALL)
    person.on("Redo", "it.focus()")
    person.tab.key("y", "Control")
    until(lambda: saved(client, "title") == "Large")


def test_a_problem_is_at_its_field_and_the_pages_are_out_of_date(studio, person):
    person.open(studio().address).wait(DRAWN)
    open_section(person, 0)
    person.fill("Sizes", "999")
    person.sees("is over the limit", ".field:has([aria-invalid=true])")
    person.sees("out of date", ".banner")
    person.wait(DRAWN)
    person.fill("Sizes", "5")
    person.wait("!document.querySelector('.banner, .note')")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ('[diamond, "###/###"]', ["diamond", "###/###"]),
        ('[diamond, ["###", "###"]]', ["diamond", ["###", "###"]]),
        ('["###", "###"]', [["###", "###"]]),
    ],
)
def test_a_shapes_tile_keeps_the_typed_shapes(studio, person, typed, kept):
    client = studio(f"title: T\nsections:\n  - {{kind: zip, count: 1, shape: {typed}}}\n")
    person.open(client.address)
    open_section(person, 0)
    person.sees("Automatic, until", "[data-key=level]")
    if not person.text("[data-key=shape]"):
        person.click("More", ".sections")
    person.click("Heart", ".shapes")
    until(lambda: "heart" in saved(client, "sections", 0, "shape"))
    assert saved(client, "sections", 0, "shape") == [*kept, "heart"]


def test_a_theme_saved_in_another_window_is_offered_on_coming_back(studio, person):
    client = studio()
    person.open(client.address).click("Small")
    person.sees("Classic", ".themes")
    (client.spec.parent / "themes").mkdir()
    (client.spec.parent / "themes" / "mine.yaml").write_text("base: classic\n")
    person.tab.evaluate("dispatchEvent(new Event('focus'))")
    person.sees("Mine", ".themes")


def test_a_childrens_book_shows_its_theme_and_the_names_of_its_parts(studio, person):
    mix = "[{kind: maze, name: Dinner time}, {kind: zip, count: 1}]"
    client = studio(f"title: T\naudience: children\nvariants: 0\nsections:\n  - mix: {mix}\n")
    person.open(client.address).click("T", ".side")
    person.sees("Playful", ".themes [aria-pressed=true]")
    open_section(person, 0)
    person.sees("Dinner time", ".sections .fold")


def test_the_bar_has_the_whole_of_a_long_layouts_name(studio, person):
    person.open(studio(SMALL.replace("a4", "kdp-8.5x11-large-print")).address)
    room = """const { width } = it.getBoundingClientRect();
      it.style.maxWidth = "none";
      const [brand, tabs] = [".brand", ".tabs"].map((each) => document.querySelector(each));
      const isApart = brand.getBoundingClientRect().right <= tabs.getBoundingClientRect().left;
      const isWhole = it.getBoundingClientRect().width === width;
      it.style.maxWidth = "";
      return [it.selectedOptions[0].text, isWhole, isApart]"""
    person.on("Layout in view", "")
    person.wait("document.fonts.load('600 15px ' + getComputedStyle(document.body).fontFamily)")
    for width in (1280, 1100, 1000):
        person.tab.resize(width, 720)
        assert person.on("Layout in view", room) == ["Amazon KDP large print 8.5×11 in", True, True]


def test_a_broken_spec_opens_as_yaml_and_is_mended_there(studio, person):
    client = studio(SMALL.replace("layouts: a4", "layouts: [a4"))
    person.open(client.address).wait("!!document.querySelector('.lines .faulty')")
    worse = SMALL + "theme: [\n"
    person.fill("book.yaml", worse)
    becomes(client, worse)
    person.fill("book.yaml", SMALL)
    person.wait(DRAWN)
    assert person.text(".findings") == ""


@pytest.mark.parametrize(("view", "label"), [("Small", "Shuffle code"), ("YAML", "book.yaml")])
def test_typing_is_neither_lost_to_another_tab_nor_saved_over_it(studio, person, view, label):
    client, typed = studio(), {"Shuffle code": "mine", "book.yaml": SMALL + "seed: mine\n"}[label]
    person.open(client.address).click(view)
    # The pause after which typing is saved never ends, however slow the machine.
    person.tab.evaluate("void (window.setTimeout = () => 0)")
    person.on(label, f"it.value = {typed!r}; it.dispatchEvent(new Event('input'))")
    other = Person(type(person.tab)(person.tab.connection, first=False))
    try:
        other.open(client.address).click("Small")
        other.fill("Shuffle code", "theirs")
        other.fill("Author", "Them")
        until(lambda: saved(client, "author") == "Them")
    finally:
        other.tab.close()
    person.on(label, "for (const e of ['change', 'blur']) it.dispatchEvent(new Event(e))")
    person.sees("Keep mine")
    assert (saved(client, "seed"), person.on(label, "return it.value")) == ("theirs", typed)
    person.click("Keep mine")
    until(lambda: saved(client, "seed") == "mine")
    person.sees("· saved", ".bar")


def test_an_editors_save_is_shown_and_a_restart_loses_nothing(studio, person, tmp_path):
    spec = tmp_path / "book.yaml"
    spec.write_text(SMALL)
    with serving(spec) as first:
        person.open(first.address).click("Small")
        spec.write_text(SMALL + "author: An Editor\n")
        until(lambda: person.on("Author", "return it.value") == "An Editor")
        person.fill("Subtitle", "Kept")
        until(lambda: saved(first, "subtitle"))
    person.sees("The studio has stopped")
    with serving(spec) as second:
        assert second.request("GET", "/" + first.address.split("/", 3)[3])[0] == 403
        person.open(second.address).click("Small")
        assert person.on("Subtitle", "return it.value") == "Kept"


def test_a_puzzle_is_solved_played_and_replaced(studio, person):
    client = studio()
    page = {"layout": "a4", "file": ""}
    page["number"] = client.settled()["printed"]["a4"]["sections"][0]["page"]
    open_section(person.open(client.address), 0)
    person.click("Puzzle 1")
    ids = [each["id"] for each in client.ask("puzzles_on", **page)]
    drawn = DRAWN.replace(".leaf", ".leaf:has(.offer)")
    unsolved = person.wait(drawn)
    person.click("Solution")
    person.wait(f"({drawn} ?? {unsolved!r}) !== {unsolved!r}")
    person.click("Play")
    person.wait("!!document.querySelector('iframe')?.contentDocument?.querySelector('main svg')")
    person.wait("document.querySelector('iframe').contentDocument.fonts.ready.then(() => true)")
    person.click("Close")
    person.click("Another one")
    assert until(lambda: saved(client, "sections", 0, "skip")) == ids[:1]
    client.settled()
    now = [each["id"] for each in client.ask("puzzles_on", **page)]
    assert (len(now), set(ids) - set(now)) == (3, {ids[0]})


def test_sections_are_added_moved_and_removed(studio, person):
    client = studio()
    person.open(client.address).click("Add a section")
    person.click("Numberlink", "dialog")
    person.click("Move Numberlink up")
    until(lambda: saved(client, "sections", 0, "kind") == "numberlink")
    person.wait("!!document.querySelector('.sections .open:first-child')")
    person.click("Remove Numberlink")
    becomes(client, SMALL)


def test_a_dropped_file_is_saved_beside_the_spec_and_used(studio, person):
    client, picture = studio(), BytesIO()
    Image.new("RGB", (900, 900), "teal").save(picture, "PNG")
    client.spec.with_name("sea.png").write_bytes(b"mine")
    person.open(client.address).wait(DRAWN)
    person.drop("sea.png", picture.getvalue())
    person.click("A picture on the cover")
    assert until(lambda: saved(client, "cover_image")) == "sea-2.png"
    assert client.spec.with_name("sea.png").read_bytes() == b"mine"
    assert client.settled()["problems"] == []


def test_a_corrected_text_takes_the_place_of_the_old_one(studio, person):
    client = studio(f"{SMALL}front_pages: intro.md\n")
    client.spec.with_name("intro.md").write_text("# Draft", "utf-8")
    person.open(client.address).wait(DRAWN)
    for old, new in (("intro.md", "intro-2.md"), ("intro-2.md", "intro-3.md")):
        person.drop("intro.md", f"# Better than {old}".encode())
        person.click(f"In place of {old}")
        person.sees(f"saved as {new}")
        assert saved(client, "front_pages") == [new]


def test_phrases_are_downloaded_translated_and_dropped_in(studio, person):
    client = studio()
    person.open(client.address).wait(DRAWN)
    person.tab.evaluate("document.querySelector('.side .summary').click()")
    assert person.on("More", "return it.offsetHeight") < 36, "the word is broken over two lines"
    person.click("More")
    english = person.download(client, "Download a file to translate")
    person.drop("polish.yaml", english.replace(b'"Easy"', b'"Proste"'))
    person.click("The book’s fixed words, translated or reworded")
    assert until(lambda: saved(client, "phrases")) == "polish.yaml"
    person.wait("!!document.querySelector('input#language')")
    person.fill("Language", "pl")
    until(lambda: saved(client, "language") == "pl")


def test_values_show_where_they_come_from_and_change_only_there(studio, person):
    sections = "  - &usual {kind: zip, count: 1, size: 5, effort: quick}\n  - {<<: *usual}\n"
    sections += "  - {size: 6, effort: quick, mix: [{kind: zip, count: 1}]}\n"
    client = studio(SMALL.replace(SECTION, sections))
    open_section(person.open(client.address), 1)
    person.sees("shared through &usual", ".pair")
    person.fill("Sizes", "7")
    until(lambda: [each["size"] for each in saved(client, "sections")] == [5, 7, 6])
    open_section(person, 2)
    person.click("Line", ".fold")
    person.sees("from the mix", ".fold .pair")


def test_every_shape_of_value_is_edited_without_yaml(studio, person):
    client = studio(SMALL + "theme: classic\n")
    person.open(client.address).click("Small")
    person.click("Colours and details")
    person.fill("Accent", "navy")
    until(lambda: saved(client, "theme") == {"base": "classic", "accent": "navy"})
    person.click("Paper or tablet")
    person.fill("Puzzles on a page", "2")
    until(lambda: saved(client, "layouts") == {"base": "a4", "per_page": 2})
    open_section(person, 0)
    person.click("More")
    person.fill("Walls", "2-4")
    person.fill("Hidden message", "HI, YOU")
    person.click("Add to Hidden message")
    person.fill("Hidden message 2", "BYE")
    person.fill("How Motif is given", "1")
    person.fill("Text", "1")
    person.click("Filters", ".side")
    person.fill("Most clues", "20")
    expected = {"walls": "2-4", "message": ["HI, YOU", "BYE"], "motif": {"text": 1}}
    expected["filters"] = {"max_clues": 20}
    until(lambda: saved(client, "sections", 0).items() >= expected.items())
    person.click("Pearls")
    until(lambda: saved(client, "sections", 0, "kind") == "masyu")
    assert not saved(client, "sections", 0).keys() & {"walls", "motif"}
    person.click("Mix in another kind")
    person.click("Pearls", ".large")
    mix = until(lambda: saved(client, "sections", 0, "mix"))
    assert mix == [{"kind": "masyu", "count": 3}, {"kind": "masyu", "count": 4}]


UNFOLD = """(async () => {
  const closed = () => [...document.querySelectorAll(".fold > [aria-expanded=false]")];
  while (closed().length) await closed().forEach((it) => it.click());
  for (const it of document.querySelectorAll("select.small")) {
    Object.assign(it, { value: "1" }).dispatchEvent(new Event("change"));
  }
})()"""
UNNAMED = """[...document.querySelectorAll("button, input, select, textarea")]
  .filter((it) => !(it.ariaLabel || it.innerText || it.labels[0]?.innerText))
  .map((it) => it.outerHTML)"""


def test_every_key_and_kind_of_the_schema_is_offered_with_a_label(studio, person):
    sections = "".join(f"  - {{kind: {kind}, count: 1, effort: quick}}\n" for kind in KINDS)
    layouts = "[a4, a4-worksheet, kobo-elipsa, kdp-6x9]"
    text = SMALL.replace(SECTION, sections).replace("a4", layouts)
    client = studio(text + "pupils: [Ann]\nvariants: 1\ndates: none, so no puzzle is made\n")
    person.open(client.address).wait("!!document.querySelector('.sections .panel')")
    offered = set()
    for card in range(2 + len(KINDS)):
        person.tab.evaluate(f"document.querySelectorAll('.summary')[{card}].click()")
        person.wait("!!document.querySelector('.open .field, .open .picture')")
        person.tab.evaluate(UNFOLD)
        assert person.tab.evaluate(UNNAMED) == []
        assert "[object" not in person.tab.evaluate("document.querySelector('.side').outerHTML")
        keys = "[...document.querySelectorAll('[data-key]')].map((it) => it.dataset.key)"
        offered.update(person.tab.evaluate(keys))
    schema = client.ask("form")["schema"]
    keys = {key for model in (schema, *schema["$defs"].values()) for key in model["properties"]}
    # The first three have cards or pictures, and the others are in lists that are inherited whole.
    # The field of `dates` is its `first`.
    assert keys - offered <= {"sections", "layouts", "base", "pages", "width", "first"}


def test_users_text_stays_text(studio, person):
    words = "<img src=x onerror=alert(1)><b>"
    client = studio(SMALL.replace("Small  ", f"{words}  ").replace("size: 5", f"size: '{words}'"))
    person.open(client.address).sees(words, ".side")
    person.sees("<img src=x", ".note")
    person.click("YAML")
    person.sees(words, ".lines")
    assert not person.tab.evaluate("!!document.querySelector('img[src=x]')")


def test_it_works_by_keyboard_with_visible_focus(studio, person):
    person.open(studio().address).wait(DRAWN)
    focused = "(({ ariaLabel, innerText }) => ariaLabel ?? innerText)(document.activeElement)"

    def tab_to(words):
        for _ in range(40):
            person.tab.key("Tab", "")
            if person.tab.evaluate(focused).startswith(words):
                outline = "getComputedStyle(document.activeElement).outlineStyle"
                return person.tab.evaluate(outline)
        pytest.fail(f"{words} cannot be reached")

    assert tab_to("Pages in view") == "solid"
    person.tab.key("ArrowRight", "")
    person.on("Puzzle 1", "")
    assert tab_to("Puzzle 1") == "solid"
    person.tab.key("Enter", "")
    assert tab_to("Another one") == "solid"
    person.tab.key("Escape", "")
    person.wait("!document.querySelector('.offer')")
    assert person.tab.evaluate(focused) == "Puzzle 1"
    fits = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert person.tab.evaluate(fits) == [1280, 720]


def test_dates_and_a_level_for_each_day_are_set_in_the_form(studio, person):
    client = studio(f"title: Days\nlayouts: remarkable-2\nsections:\n{SECTION}")
    person.open(client.address).click("Days", "aside")
    person.fill("First puzzle’s date", "2027-01-04")
    until(lambda: str(saved(client, "dates")) == "2027-01-04")
    for every in ("week", "day"):
        person.click(every.capitalize(), "[data-key=every]")
        until(lambda every=every: f"every: {every}" in client.spec.read_text("utf-8"))
    open_section(person, 0)
    person.fill("How Levels is given", "1")
    for day, level in {"mon": "Easy", "tue": "Medium", "wed": "Easy"}.items():
        person.click(level, f"[data-key={day}]")
        until(lambda day=day: saved(client, "sections", 0, "level", day))
    assert saved(client, "sections", 0, "level") == {"mon": "easy", "tue": "medium", "wed": "easy"}


def test_a_refusal_is_shown_though_the_field_was_left_before_it_came(studio, person):
    client = studio()
    person.open(client.address).click("Small")
    person.click("More")
    person.on("Series folder", "it.focus()")
    for key in "../old":
        person.on("Series folder", f"document.execCommand('insertText', false, {key!r})")
    person.tab.key("Tab", "")
    person.sees("Not saved: '../old' is outside the book's folder; name a folder inside it")
    assert saved(client, "series") is None
    person.click("Discard mine")


def test_kinds_are_offered_by_their_known_names_too_and_with_whole_rules(studio, person):
    person.open(studio().address).click("Add a section")
    person.sees("Pearls\nMasyu", "dialog")
    rules = person.wait("[...document.querySelectorAll('dialog .tile')].map((it) => it.title)")
    assert len(rules) == len(KINDS) and "{" not in "".join(rules)
