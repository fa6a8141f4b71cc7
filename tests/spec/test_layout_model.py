import pytest
from pydantic import ValidationError

from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.values import INCH, MM
from puzzlebook._spec.layout_files import load_layout
from puzzlebook.errors import InputError
from tests.support.pages import layout


@pytest.mark.parametrize(
    ("trim", "size"),
    [
        ("6x9", (432, 648)),
        ("5.5 × 8.5 in", (396, 612)),
        ([6, "9"], (432, 648)),
        ("148x210", (148 * MM, 210 * MM)),
        ("14,8x21 cm", (148 * MM, 210 * MM)),
        ("A5", (148 * MM, 210 * MM)),
        ("1500x3000 at 300 ppi", (360, 720)),
    ],
)
def test_trims_are_read_as_people_write_them(trim, size):
    assert Layout(name="x", trim=trim).trim == pytest.approx(size)


def test_bare_lengths_are_millimetres_but_type_is_points():
    made = Layout(name="x", trim="a4", min_cell="9", margin="0.5in", text_size=12)
    assert (made.min_cell, made.margin, made.text_size) == pytest.approx((9 * MM, 36, 12))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"trim": "big"}, "should be a page size"),
        ({"trim": "1x1"}, "should have sides from"),
        ({"margin": "-3"}, "should be a length"),
        ({"margin": "100"}, "too small for its `margin`"),
        ({"style": "paperback"}, "`printer` go together"),
        ({"style": "screen", "booklet": True}, "a booklet needs"),
        ({"name": "../up"}, "pattern"),
    ],
)
def test_bad_layouts_are_refused(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        Layout(**{"name": "x", "trim": "a4", **keys})


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("remarkable-2", (447.3, 596.4)),
        ("remarkable-paper-pro", (509.3, 679.1)),
        ("remarkable-paper-pro-move", (260.2, 462.5)),
        ("kindle-scribe", (446.4, 595.2)),
        ("supernote-nomad", (337.0, 449.3)),
        ("supernote-manta", (460.8, 614.4)),
        ("boox-go-10", (446.4, 595.2)),
        ("kobo-elipsa", (445.3, 593.8)),
        ("lulu-6x9", (450, 666)),
        ("letter-booklet", (792, 612)),
    ],
)
def test_sheet_sizes(name, size):
    assert layout(name).sheet_size == pytest.approx(size, abs=0.06)


def test_the_gutter_follows_the_page_count_and_changes_sides():
    kdp, lulu = layout("kdp-6x9"), layout("lulu-6x9")
    assert [kdp.gutter(n) / INCH for n in (150, 151, 500, 828)] == [0.375, 0.5, 0.625, 0.875]
    assert [lulu.gutter(n) / INCH for n in (60, 61, 400, 601)] == [0.5, 0.625, 1, 1.25]
    assert kdp.least_margins(1, 200).left == kdp.least_margins(2, 200).right == 36


def test_spines_and_page_limits_follow_paper_and_trim():
    assert layout("kdp-6x9", paper="cream").cover_size(100) == pytest.approx((12.5 * 72, 9.25 * 72))
    assert layout("lulu-6x9").spine(444) == pytest.approx(1.06 * INCH, abs=0.001)
    assert layout("kdp-6x9").page_limits == (24, 828)
    assert layout("kdp-6x9", trim=(612, 792), paper="cream").page_limits == (24, 550)


@pytest.fixture
def based(tmp_path):
    def load(keys, base="kdp-6x9"):
        (tmp_path / "mine.yaml").write_text(f"{{base: {base}, {keys}}}")
        return load_layout("mine.yaml", tmp_path)

    return load


@pytest.mark.parametrize(
    ("keys", "colour", "limits", "page"),
    [
        ("ink: black", False, (24, 828), 0.002252),
        ("trim: 8.25x8.25, paper: cream", False, (24, 750), 0.0025),
        ("trim: 8.25x6", False, (24, 800), 0.002252),
        ("trim: 8.27x11.69", False, (24, 780), 0.002252),
        ("trim: a4, paper: cream", False, (24, 730), 0.0025),
        ("colour: true", True, (72, 600), 0.002252),
        ("ink: standard, trim: 8.5x11", True, (72, 600), 0.002252),
        ("ink: Premium", True, (24, 828), 0.002347),
        ("ink: premium, trim: 8.25x6", True, (24, 800), 0.002347),
        ("ink: premium, trim: 8.5x11", True, (24, 590), 0.002347),
        ("colour: true, trim: a4", True, (24, 590), 0.002347),
        ("colour: true, printer: {spine_per_page: {white: 0.003 in}}", True, (72, 600), 0.003),
    ],
)
def test_kdps_limits_and_spine_follow_the_ink(based, keys, colour, limits, page):
    made = based(keys)
    assert (made.colour, made.page_limits) == (colour, limits)
    assert made.spine(100) == pytest.approx(100 * page * INCH)


@pytest.mark.parametrize(
    ("base", "keys", "cause"),
    [
        ("kdp-6x9", "colour: true, paper: cream", "KDP prints colour only on white paper"),
        ("kdp-6x9", "ink: premium, paper: cream", "KDP prints colour only on white paper"),
        ("kdp-6x9", "ink: standard, trim: a4", "no standard colour at this size"),
        ("kdp-6x9", "ink: black, colour: true", "`ink: black` needs `colour: false`"),
        ("kdp-6x9", "ink: premium, color: no", "`ink: premium` needs `colour: true`"),
        ("kdp-6x9", "ink: premum", "did you mean 'premium'"),
        ("lulu-6x9", "ink: premium", "Lulu has no premium ink"),
        ("a4", "ink: standard", "`ink` is for a paperback"),
    ],
)
def test_what_a_printer_does_not_print_is_refused(based, base, keys, cause):
    with pytest.raises(InputError, match=cause):
        based(keys, base)


def test_a_printer_without_inks_prints_colour_by_its_one_set_of_rules(based):
    made = based("colour: true, paper: cream", "lulu-6x9")
    assert (made.page_limits, made.spine(99)) == ((32, 800), layout("lulu-6x9").spine(99))


def test_a_layouts_own_settings_win_and_worksheets_keep_their_key_apart():
    own = Layout(name="x", trim="a4", hints=False, solutions="None")
    settled = own.within(hints=True, solutions="back")
    assert (settled.hints, settled.solutions) == (False, "none")
    assert layout("a4-worksheet").solutions == "separate"
    assert layout("a4-worksheet", solutions="none").solutions == "none"


def test_bleed_and_barcode_follow_the_printer():
    kdp, lulu = layout("kdp-6x9", bleed=9), layout("lulu-6x9")
    assert kdp.page_size == (6.125 * INCH, 9.25 * INCH)
    assert (kdp.bleeds(1), kdp.bleeds(2)) == ((0, 9, 9, 9), (9, 9, 0, 9))
    assert lulu.bleeds(1) == (9, 9, 9, 9)
    assert kdp.barcode_area[2:] == pytest.approx((2 * INCH, 1.2 * INCH))
    assert lulu.barcode_area[2:] == pytest.approx((3.622 * INCH, 1.26 * INCH))
