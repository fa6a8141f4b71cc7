"""Covers and title pages: what they say, how large, and in what colours."""

from dataclasses import replace
from functools import cache

import pypdfium2
import pytest
from PIL import Image

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.cover_art import cover_art, cover_tasks
from puzzlebook._kinds.registry import KINDS
from puzzlebook._layout.boxes import Barcode, Diagram, Page, Picture, Rect, Text
from puzzlebook._layout.covers.pages import back_page, cover_page, wrap_cover
from puzzlebook._layout.covers.title_pages import copyright_page
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._model.prose import Prose
from puzzlebook._model.theme import Cover, Theme
from puzzlebook._preflight import check_pdf, report
from puzzlebook._render.drawing import Drawing
from puzzlebook._render.painting.pen import Limits
from puzzlebook._render.raster import page_image
from puzzlebook._render.typefaces.fonts import load_fonts
from puzzlebook.errors import InputError
from tests.support.pages import TABLET, book, boxes_of, layout, render_book, snake, snakes, words
from tests.support.specs import load_theme

THEMES = ("bold", "playful", "classic")
ISBN = "978-0-306-40615-7"
LONG_TITLE = (
    "The Very Large and Rather Wonderful Book of Path Puzzles for Long Train Journeys "
    "Rainy Sundays and Sleepless Winter Nights"
)
LONG_SUBTITLE = " ".join(["more words here"] * 9)[:135].strip()
PARTS = {"": "interior", "-solutions": "solutions", "-cover": "cover"}
GREEN = (60, 150, 90)


@cache
def theme_fonts(theme):
    return load_fonts(theme=load_theme(theme).font)


def dressed(theme="bold", total=4, **fields):
    fields = {"author": "Author Name", "volume": 2, "subtitle": "For a quiet hour"} | fields
    return book({"A": snakes(total, size=4)}, theme=load_theme(theme), **fields)


def page_of(role, made, setting):
    job = Paging(made, setting, theme_fonts(made.theme.base))
    if role == "wrap":
        return wrap_cover(job, 200)
    plan = {"cover": cover_page, "back": back_page, "copyright": copyright_page}[role](job)
    return Page(role, tuple(plan.draw(job.body, {})))


def cover_pdf(made, setting):
    """The cover alone, as drawing the whole book would take far longer."""
    page = page_of("wrap" if setting.for_press else "cover", made, setting)
    size = setting.cover_size(200) if setting.for_press else setting.page_size
    fonts = theme_fonts(made.theme.base)
    return Drawing(size, fonts, Limits(setting.min_line, setting.min_text, 0), made.phrases).pdf(
        [page]
    )


def cover_image(made, setting):
    return page_image(cover_pdf(made, setting), 1, 36)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", [TABLET, "a4", "remarkable-2", "kdp-6x9"])
def test_title_count_levels_and_volume_can_be_read_in_a_thumbnail(theme, name):
    setting = layout(name)
    page = page_of("wrap" if setting.for_press else "cover", dressed(theme), setting)
    for wanted in ("one line", "4", "easy to expert", "volume 2"):
        found = [t.size for t in boxes_of(page, Text) if t.text.lower().startswith(wanted)]
        assert max(found) * 160 / setting.trim[1] >= 4.9, wanted


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("title", ["Zip", LONG_TITLE])
@pytest.mark.parametrize(
    ("name", "role"),
    [(TABLET, "cover"), ("a4-large-print", "cover"), ("a4-booklet", "cover"), ("lulu-6x9", "wrap")],
)
def test_long_words_are_all_there_and_keep_apart(theme, title, name, role):
    setting = layout(name)
    page = page_of(role, dressed(theme, title=title, subtitle=LONG_SUBTITLE), setting)
    assert title in words(page) and LONG_SUBTITLE in words(page)
    boards = [box for box in boxes_of(page, Diagram) if not box.art.repeats]
    frames = [box.frame for box in boxes_of(page, Text) + boards]
    assert not any(overlap(a, b) for n, a in enumerate(frames) for b in frames[:n])
    assert all(frame.y > 0 and frame.bottom < setting.page_size[1] for frame in frames)


@pytest.mark.parametrize("theme", THEMES)
def test_a_long_blurb_is_whole_or_refused(theme):
    blurb = " ".join(f"we{n}" for n in range(450))
    back = page_of("back", dressed(theme, blurb=Prose(blurb)), layout("a4-booklet"))
    assert blurb in words(back)
    with pytest.raises(InputError):
        page_of("back", dressed(theme, blurb=Prose(5 * blurb)), layout("a4-booklet"))


def test_a_long_copyright_keeps_its_isbn_line():
    notice = " ".join(f"right{n}" for n in range(600))
    made = dressed(copyright=Prose(notice), isbn=ISBN)
    assert f"{notice} ISBN {ISBN}" in words(page_of("copyright", made, layout("kdp-6x9")))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("length", [30, 400])
def test_the_back_has_the_blurb_a_sample_and_the_barcode(theme, length):
    setting, blurb = layout("lulu-6x9"), " ".join(["quiet"] * length)
    page = page_of("wrap", dressed(theme, blurb=Prose(blurb), isbn=ISBN), setting)
    (sample,) = [box for box in boxes_of(page, Diagram) if box.view == "puzzle"]
    (bars,) = boxes_of(page, Barcode)
    area = Rect(*setting.barcode_area)
    assert blurb in words(page)
    assert sample.frame.right < setting.trim[0] and not overlap(sample.frame, area)
    assert area.x < bars.frame.x < bars.frame.right < area.right


@pytest.mark.parametrize(("badge", "shown"), [("{count} mazes", "4 mazes"), ("", "Line For")])
def test_the_badge_can_be_changed_or_left_out(badge, shown):
    text = words(page_of("cover", dressed(cover=Cover(badge=badge)), layout("a4")))
    assert shown in text and "puzzles" not in text


@pytest.mark.parametrize("theme", THEMES)
def test_a_mono_tablet_gets_a_pale_grey_cover_and_a_colour_tablet_colour(theme):
    def measures(image):
        saturation, lightness = image.convert("HSV").split()[1:]
        return saturation.getextrema()[1], sum(lightness.tobytes()) / image.width / image.height

    colour, lightness = measures(cover_image(dressed(theme), layout("remarkable-2")))
    assert colour == 0 and lightness > 180
    assert measures(cover_image(dressed(theme, cover=Cover(spare_ink=True)), layout("a4")))[0] == 0
    assert measures(cover_image(dressed(theme), layout(TABLET)))[0] > 100


@pytest.mark.parametrize("theme", THEMES)
def test_a_designers_sides_have_only_the_barcode_over_them(theme, tmp_path):
    for name, colour in (("front", "red"), ("back", "blue")):
        Image.new("RGB", (245, 370), colour).save(tmp_path / f"{name}.png")
    sides = {name: str(tmp_path / f"{name}.png") for name in ("front", "back")}
    made, setting = dressed(theme, cover=Cover(**sides, text=False)), layout("kdp-6x9")
    page = page_of("wrap", made, setting)
    assert all(text.downward for text in boxes_of(page, Text))
    assert [box.frame[2:] for box in boxes_of(page, Picture)] == [(441, 666)] * 2
    image = cover_image(made, setting)
    front = image.crop((image.width - 218, 0, image.width - 1, image.height - 1))
    assert front.getchannel("R").getextrema()[0] > 250 and image.getpixel((0, 0))[2] > 250
    assert "One Line" in words(page_of("cover", dressed(theme, cover=Cover(**sides)), layout("a4")))


def test_art_skips_a_colour_that_the_background_would_hide():
    theme = Theme(background="navy", art=["#000088", "gold"])
    (art,) = boxes_of(page_of("cover", replace(dressed(), theme=theme), layout("a4")), Diagram)
    assert art.art.colours == ((1, 215 / 255, 0),)


def test_a_finished_front_stays_whole_on_a_page_of_another_shape(tmp_path):
    front = Image.new("RGB", (200, 200), "blue")
    front.paste("red", (2, 90, 12, 110))
    front.save(tmp_path / "front.png")
    made = dressed(cover=Cover(front=str(tmp_path / "front.png"), text=False))
    image = cover_image(made, layout(TABLET))
    assert image.getpixel((4, image.height // 2))[0] > 200
    assert image.getpixel((4, 2))[2] > 240


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("name", ["remarkable-paper-pro", "kdp-6x9"])
def test_a_transparent_logo_stands_whole_on_the_ground(tmp_path, theme, name):
    logo = Image.new("RGBA", (1500, 1500))
    logo.paste("magenta", (0, 0, 1500, 300))
    logo.save(tmp_path / "a.png")
    made, setting = dressed(theme, cover_image=tmp_path / "a.png"), layout(name)
    data = cover_pdf(made, setting)
    page = pypdfium2.PdfDocument(data)[0]
    (picture,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, foot, right, top = picture.get_bounds()
    assert right - left == pytest.approx(top - foot, abs=0.5)
    shown, y = page.render().to_pil(), page.get_height() - (foot + top) / 2
    assert shown.getpixel((left + 3, y)) == pytest.approx(shown.getpixel((left - 3, y)), abs=1)
    assert b"/SMask" not in data


@pytest.mark.parametrize(
    ("theme", "colour", "plate"), [("bold", "black", 255), ("classic", "white", 0)]
)
def test_a_logo_that_would_vanish_gets_a_ground_of_its_own(tmp_path, theme, colour, plate):
    logo = Image.new("RGBA", (300, 300))
    logo.paste(colour, (0, 0, 300, 60))
    logo.save(tmp_path / "a.png")
    data = cover_pdf(dressed(theme, cover_image=tmp_path / "a.png"), layout("a4"))
    (picture,) = pypdfium2.PdfDocument(data)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    shown = picture.get_bitmap().to_pil().convert("L")
    assert (shown.getpixel((9, 9)), shown.getpixel((9, 200))) == (255 - plate, plate)


@pytest.mark.parametrize(("pixels", "rules"), [(120, ["resolution"]), (1000, [])])
def test_a_coarse_picture_fails_in_print(tmp_path, pixels, rules):
    Image.new("RGB", (pixels, pixels * 3 // 2), GREEN).save(tmp_path / "a.png")
    made, setting = dressed(cover_image=tmp_path / "a.png"), layout("kdp-6x9")
    assert [fault.rule for fault in check_pdf(cover_pdf(made, setting), setting)] == rules


@pytest.mark.parametrize("theme", THEMES[1:])
@pytest.mark.parametrize("name", ["a4-booklet", "lulu-6x9"])
def test_the_other_themes_pass_the_layouts_check(theme, name):
    setting = layout(name)
    made = dressed(theme, 36 if setting.for_press else 1, blurb=Prose("A blurb."), isbn=ISBN)
    files = render_book(made, setting, theme_fonts(theme))
    for ending, file in files.items():
        faults = check_pdf(file.data, setting, role=PARTS[ending], interior_pages=files[""].pages)
        assert report(faults) == []


@pytest.mark.parametrize("kind", KINDS)
def test_the_art_is_of_the_books_kind_and_none_of_its_puzzles(kind):
    first = replace(snake("zip"), kind=kind, clues={})
    task = cover_tasks([first])[0]
    art = cover_art(task)
    assert art.kind == kind and broken_constraint(art, art.solution) is None
    assert art.id in cover_tasks([first, art])[0]
    assert cover_art(task.replace(first.id + '"]', art.id + '"]')).id != art.id


@pytest.mark.parametrize("title", ["ألغاز", "ÅÉÎ"])
def test_a_short_title_with_tall_letters_keeps_clear_of_the_margin(title):
    setting = layout("kdp-6x9")
    page = page_of("wrap", dressed(title=title), setting)
    large = max(boxes_of(page, Text), key=lambda text: text.size)
    top = large.y - theme_fonts("bold").reach(large.text, large.weight)[1] * large.size
    assert top >= setting.cover_bleed + setting.min_margin
