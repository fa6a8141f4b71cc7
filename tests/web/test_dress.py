"""Themes, names, labels, messages and languages, in the browser."""

from dataclasses import replace

import pytest
from PIL import Image

from puzzlebook._book import Section
from puzzlebook._model.prose import Prose
from puzzlebook._model.theme import Theme
from tests.support.web_books import GATED, NUMBRIX, PAIRS, UNCOUNTED, ZIP, book_of, cells, snake

FIVES = snake("numbrix", 3, labels=("10", "5", "0", "-5", "-10", "-15", "-20", "-25", "-30"))
HALVES = snake("hidato", 2, labels=("1/2", "1", "1 1/2", "2"))
DAYS = snake("numbrix", 2, labels=("Tuesday", "Wednesday", "Thursday", "Friday"))
SECRET = replace(
    ZIP, message="GO ÉH", letters=((0, 1, "G"), (1, 2, "O"), (2, 1, "É"), (3, 2, "H")), name="Spy"
)
COUNTED = replace(NUMBRIX, message="NO", letters=((0, 2, "N"), (2, 1, "O")))
INTRO = "Start *here*, \\<b>now\\</b>.\n\n1. one\n2. two\n\n![](cake.png 'A cake')"
THEME = Theme(accent="#aa0000", series=["#ffaa00", "#00aaff", "#aaff00", "#ffaaff"], answers="line")


@pytest.fixture(scope="module")
def site(publish, tmp_path_factory):
    folder = tmp_path_factory.mktemp("intro")
    Image.new("RGB", (30, 20), "red").save(folder / "cake.png")
    sections = (
        Section("Gifts", (SECRET, COUNTED), intro=Prose(INTRO, True, folder)),
        Section("Counting", (FIVES, HALVES, DAYS, PAIRS)),
    )
    return publish(book_of(sections=sections, theme=THEME))


@pytest.fixture
def reader(visit, site):
    return visit(site)


def test_the_theme_colours_headings_and_lines(reader):
    assert set(reader.each("h2", "getComputedStyle(e).color")) == {"rgb(170, 0, 0)"}
    reader.open(PAIRS)
    reader.solve()
    assert reader.each(".line", "getComputedStyle(e).strokeWidth") == ["22px"] * 3
    styles = reader.each(".line", "e.getAttribute('style')")
    assert all(colour in style for colour, style in zip(THEME.series, styles, strict=False))


def test_the_contents_show_names_kinds_and_the_intro(reader):
    assert reader.each(".tile bdi")[:2] == ["Spy", "Number Path"]
    assert reader.each(".intro p") == ["Start here, <b>now</b>.", "one", "two"]
    assert reader.each(".intro em") == ["here"] and not reader.each(".intro b")
    assert reader.each(".intro p", "e.dataset.marker") == ["", "1.", "2."]
    assert reader.text(".intro figcaption") == "A cake"
    reader.until("document.querySelector('img').naturalWidth === 30")
    reader.open(SECRET)
    assert reader.text(".about bdi") == "Spy" and "Spy" in reader.evaluate("document.title")


def test_a_message_is_spelled_as_the_line_passes_its_letters(reader):
    reader.open(SECRET)
    assert reader.each(".letter") == list("GOÉH")
    assert reader.each(".word", "e.children.length") == [2, 2]
    reader.drag(*cells("00 03 13 12"))
    assert reader.each(".blank") == ["G", "O", "", ""]
    reader.solve()
    assert reader.text(".message") == "GO ÉH"
    reader.open(COUNTED)
    reader.drag(*cells("20 21"))
    assert reader.each(".blank") == ["", ""]
    reader.drag(*cells("00 02"))
    assert reader.each(".blank") == ["N", ""]


def test_labels_are_dragged_tapped_and_typed(reader):
    reader.open(FIVES)
    assert reader.each(".clue") == ["10", "−30"]
    reader.drag(*cells("00 02"))
    reader.drag((1, 2))
    reader.press("−5")
    reader.keys("ArrowLeft", "-", "1")
    assert reader.written()[1, 1] == "-1…"
    reader.keys("0", "ArrowLeft", *"-15")
    assert reader.written() == {(0, 1): 5, (0, 2): 0, (1, 2): "−5", (1, 1): "−10", (1, 0): "−15"}
    reader.keys("Control+z")
    assert (1, 0) not in reader.written() and reader.written()[1, 1] == "−10"


def test_fractions_are_stacked_and_words_need_only_their_first_letters(reader):
    reader.open(HALVES)
    reader.keys("ArrowRight", "1", "ArrowDown", *"1 1/2")
    assert reader.solved and reader.each(".entry:has(.bar) text") == ["1", "1", "2"]
    reader.open(DAYS)
    reader.keys("ArrowRight", "w", "e", "d", "ArrowDown", "t", "h")
    assert reader.solved and reader.written() == {(0, 1): "Wednesday", (1, 1): "Thursday"}


def test_arabic_runs_right_to_left_and_the_board_does_not(visit, publish):
    reader = visit(publish(book_of([NUMBRIX, FIVES], language="ar")))
    reader.open(NUMBRIX)
    back, help_ = reader.each("nav .round", "e.getBoundingClientRect().x")
    one, six, _ = reader.each(".clue", "e.getBoundingClientRect().x")
    keys = reader.each(".keypad button", "e.getBoundingClientRect().x")
    assert back > help_ and one < six and keys[0] < keys[1]
    reader.keys("ArrowRight", "2")
    assert reader.written() == {(0, 1): 2}
    reader.open(FIVES)
    assert "\u206610\u2069" in reader.note


_PLACES = """(() => {
  const walker = document.createTreeWalker(document.querySelector(".play"), NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes("⁄"));
  const node = walker.currentNode, at = node.data.indexOf("⁄"), range = new Range();
  return [at - 1, at + 1].map((n) => {
    range.setStart(node, n);
    range.setEnd(node, n + 1);
    return range.getBoundingClientRect().x;
  });
})()"""


def test_a_fraction_in_an_arabic_rule_reads_from_the_left(visit, publish):
    quarters = snake("numbrix", 2, labels=("1/4", "1/2", "3/4", "1"))
    reader = visit(publish(book_of([quarters], language="ar")))
    reader.open(quarters)
    numerator, denominator = reader.evaluate(_PLACES)
    assert numerator < denominator


@pytest.mark.parametrize(
    ("language", "message", "from_the_left"), [("ar", "GO ÉH", True), ("en", "سر هو", False)]
)
def test_blanks_follow_the_message(visit, publish, language, message, from_the_left):
    letters = zip(SECRET.letters, message.replace(" ", ""), strict=True)
    puzzle = replace(SECRET, message=message, letters=tuple((*at[:2], c) for at, c in letters))
    reader = visit(publish(book_of([puzzle], language=language)))
    reader.open(puzzle)
    places = reader.each(".blank", "e.getBoundingClientRect().x")
    assert len(places) == 4 and places == sorted(places, reverse=not from_the_left)


def test_practice_deals_unsolved_puzzles_of_one_kind_and_level(visit, publish):
    alike = [UNCOUNTED, snake("gated", 5, level="easy")]
    player = visit(publish(book_of([ZIP, GATED, *alike])))
    player.evaluate("document.querySelector('select').focus()")
    player.keys("ArrowDown")
    assert player.each("select", "[e.value, e.length]") == [["gated", 2], ["easy", 2]]
    left = {f"#{puzzle.id}": puzzle for puzzle in alike}
    for button in ("Deal one", "Next unsolved"):
        player.follow(button)
        player.playing(left.pop(player.evaluate("location.hash")))
        player.reload()
        player.solve()
        player.reload()
    assert "That was the last one: Gates, Easy." in player.note
    assert player.each(".ending a") == ["Contents"]
    player.home()
    assert player.text(".practice [role=status]") == "Unsolved: 0"
