import pickle
import shutil
from contextlib import nullcontext
from pathlib import Path

import pypdfium2
import pytest
import reportlab
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.text.typesetter import TextError, printable
from puzzlebook._model.scripts import script_runs
from puzzlebook._phrases import LANGUAGES
from puzzlebook._render.canvas import BookCanvas
from puzzlebook._render.typefaces import families
from puzzlebook._render.typefaces.faces import load_face
from puzzlebook._render.typefaces.fonts import load_fonts
from puzzlebook.errors import InputError
from tests.support.pages import AWKWARD, fonts, read

VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "fonts").mkdir()
    shutil.copy(VERA, tmp_path / "fonts" / "Mine.ttf")
    return tmp_path


def printed(text, loaded, weight="regular", tracking=0):
    canvas = BookCanvas((600, 80), loaded, None)
    canvas.draw(f"BT 1 0 0 1 10 25 Tm {loaded.placeholder(text, weight, 40, tracking)} ET")
    canvas.end_page()
    return canvas.finished()


def clusters(text, weight):
    return [cluster for stretch in fonts().shape(text, weight) for _, cluster in stretch.clusters]


def copied(data):
    return read(data).pages[0].extract_text().strip()


def ink(data):
    """The page's darkness in pixels, and the box around it."""
    with pypdfium2.PdfDocument(data) as pdf:
        dark = pdf[0].render(2).to_pil().convert("L").point(lambda level: 255 - level)
    return sum(dark.tobytes()) / 255, dark.getbbox()


def name_of(loaded, weight):
    return load_face(loaded.faces[weight][0]).name


@pytest.mark.parametrize("font", [["Mine.ttf"], ["fonts/Mine.ttf", "Mine.ttf"], ["Bitstream Vera"]])
def test_the_users_font_is_used_and_falls_back_for_what_it_lacks(folder, font):
    data = printed(AWKWARD, load_fonts(font, folder))
    assert copied(data) == AWKWARD
    assert b"BitstreamVeraSans" in data
    assert b"SourceSans3" in data


def test_a_family_beside_the_spec_with_fallbacks_that_loop(folder):
    (folder / "fonts" / "mine.yaml").write_text(
        "regular: Mine.ttf\nfallbacks: [mine, bitstream-vera]"
    )
    names = [face.path.name for face in load_fonts(["mine"], folder).faces["heavy"]]
    assert names[:3] == ["Mine.ttf", "VeraBd.ttf", "SourceSans3[wght].ttf"]


def test_a_changed_font_of_the_same_name_is_not_mistaken_for_the_old(folder):
    """It maps a character beyond U+FFFF, which must also copy out."""
    load_fonts(["Mine.ttf"], folder)
    with TTFont(VERA) as font:
        table = type(font["cmap"].tables[0]).newSubtable(12)
        table.platformID, table.platEncID, table.language = 3, 10, 0
        table.cmap = {**font.getBestCmap(), 0x1F9E9: "asterisk"}
        font["cmap"].tables = [table]
        font.save(folder / "fonts" / "Mine.ttf")
    assert copied(printed("A 🧩", load_fonts(["Mine.ttf"], folder))) == "A 🧩"


SERIF_THEME = dict.fromkeys(("titles", "prose", "italic"), ("source-serif-4",))


@pytest.mark.parametrize(
    ("font", "theme", "expected"),
    [
        ((), {}, "Sans3-Roman-400 Sans3-Roman-900 Sans3-Roman-600 Serif4Roman Serif4Italic"),
        ((), SERIF_THEME, "Sans3 Serif4Roman-Regular-700 Sans3 Serif4Roman Serif4Italic"),
        ("Mine.ttf", SERIF_THEME, "Vera Vera Vera Vera Vera"),
        ({"italic": "Mine.ttf"}, {}, "Sans3 Sans3 Sans3 Serif4 Vera"),
        ({"clues": "Mine.ttf"}, {}, "Sans3 Sans3 Vera Serif4 Serif4"),
        (
            {"text": "Mine.ttf", "italic": str(VERA.with_stem("VeraIt"))},
            SERIF_THEME,
            "Vera Serif4 Vera Vera Oblique",
        ),
    ],
)
def test_each_role_takes_the_specs_font_or_else_the_themes(folder, font, theme, expected):
    loaded = load_fonts(font, folder, theme=theme)
    weights = ("regular", "title", "clue", "prose", "prose-italic")
    for weight, part in zip(weights, expected.split(), strict=True):
        assert part in name_of(loaded, weight)


@pytest.mark.parametrize("weight", ["italic", "bold-italic", "prose-italic", "prose-bold-italic"])
def test_greek_and_cyrillic_have_true_italics(weight):
    (face,) = {each.face for each in fonts().shape("Жук λόγος Zip", weight)}
    assert "Italic" in face.name


@pytest.mark.parametrize(
    ("old", "new"), [("source-sans-pro", "source-sans-3"), ("Source Serif Pro", "source-serif-4")]
)
def test_a_family_answers_to_its_earlier_name(folder, old, new):
    assert load_fonts([old]).faces == load_fonts([new]).faces
    (folder / "fonts" / f"{old}.yaml").write_text("regular: Mine.ttf")
    assert "Vera" in name_of(load_fonts([old], folder), "regular")


def test_a_stored_family_needs_no_retired_package(folder):
    (folder / "fonts").mkdir(exist_ok=True)
    (folder / "fonts" / "mine.yaml").write_text(
        "package: font_source_sans_pro\n"
        "regular: files/SourceSansPro-Light.ttf\n"
        "italic: files/SourceSansPro-It.otf\n"
        "heavy: font_source_serif_pro:files/SourceSerifPro-Bold.ttf\n"
    )
    files = families.font_files({"text": ["mine"]}, {}, folder)
    found = {key: (files[key][0].path.name, files[key][0].weight) for key in files}
    assert found["regular"] == found["bold"] == ("SourceSans3[wght].ttf", 300)
    assert found["italic"] == ("SourceSans3-Italic[wght].ttf", 400)
    assert found["heavy"] == ("SourceSerif4[opsz,wght].ttf", 700)


def test_code_has_a_fixed_width_whatever_the_specs_font(folder):
    width = load_fonts(["Mine.ttf"], folder).width
    assert width("il.", "code") == width("WЖm", "code")


def test_emphasis_shows_in_a_font_of_one_style(folder):
    loaded = load_fonts(["Mine.ttf"], folder)
    plain, bold, italic = (ink(printed("l", loaded, f"prose{w}")) for w in ("", "-bold", "-italic"))
    assert bold[0] > 1.2 * plain[0]
    assert italic[1][2] > plain[1][2] + 8


def test_an_otf_prints_as_its_ttf_does(folder):
    with TTFont(VERA) as vera:
        glyphs, names = vera.getGlyphSet(), {ord(c): vera.getBestCmap()[ord(c)] for c in "Quiz 52"}
        pens = {name: T2CharStringPen(None, glyphs) for name in (".notdef", *names.values())}
        for name, pen in pens.items():
            glyphs[name].draw(pen)
        builder = FontBuilder(vera["head"].unitsPerEm, isTTF=False)
        builder.setupGlyphOrder(list(pens))
        builder.setupCharacterMap(names)
        builder.setupCFF("Mine", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
        builder.setupHorizontalMetrics({name: vera["hmtx"][name] for name in pens})
        builder.setupHorizontalHeader()
        builder.save(folder / "Mine.otf")
    otf, ttf = (load_fonts([f"Mine.{end}"], folder) for end in ("otf", "ttf"))
    (one, box), (other, same_box) = ink(printed("Quiz 52", otf)), ink(printed("Quiz 52", ttf))
    assert one == pytest.approx(other, rel=0.02)
    assert box == pytest.approx(same_box, abs=1)


def test_a_variable_font_gives_each_weight():
    loaded = load_fonts(["noto-sans-arabic"])
    regular, bold, heavy = (ink(printed("لغز", loaded, w))[0] for w in ("regular", "bold", "heavy"))
    assert 1.15 * regular < bold < heavy / 1.15


def test_a_collection_gives_each_weight_its_own_font(folder):
    with TTCollection() as collection:
        collection.fonts = [TTFont(VERA.with_stem(name)) for name in ("VeraIt", "VeraBd", "Vera")]
        collection.save(folder / "All.ttc")
    loaded = load_fonts(["All.ttc"], folder)
    styles = [name_of(loaded, weight).split("-")[1] for weight in ("regular", "clue", "italic")]
    assert styles == ["Roman", "Bold", "Oblique"]


@pytest.mark.parametrize(
    ("font", "cause"),
    [
        ("source-sans", "did you mean 'source-sans-3'"),
        ("Gone.ttf", "there is no font file 'Gone.ttf'"),
        ("cut.ttf", "damaged, or not a TrueType"),
        ("empty.ttf", "damaged, or not a TrueType"),
        ("locked.ttf", "its licence forbids embedding"),
        ("odd", "`weights` gives styles a number"),
        ("odd", "unknown key 'regulr'; did you mean 'regular'"),
    ],
)
def test_a_font_that_cannot_be_used_says_why(folder, font, cause):
    (folder / "cut.ttf").write_bytes(VERA.read_bytes()[:30_000])
    (folder / "empty.ttf").touch()
    (folder / "fonts" / "odd.yaml").write_text("regulr: Mine.ttf\nweights: {bold: fat}")
    with TTFont(VERA) as locked:
        locked["OS/2"].fsType = 2
        locked.save(folder / "locked.ttf")
    with pytest.raises(InputError, match=cause):
        load_fonts([font], folder)


def test_letters_are_kerned_and_joined_and_accents_stand_on_their_letters():
    width = fonts().width
    assert width("To", "regular") < width("T", "regular") + width("o", "regular") - 0.03
    assert [each.text for each in clusters("fin", "prose")] == ["fi", "n"]
    with_accent, without = (ink(printed(text, fonts()))[1] for text in ("Ẹ̀", "Ẹ"))
    assert (with_accent[0], with_accent[2]) == (without[0], without[2])
    assert with_accent[1] < without[1] - 8


@pytest.mark.parametrize("tracking", [0, 0.15])
@pytest.mark.parametrize("text", ["Ẹ̀kọ́ Ọ̀nà", "An office’s AVATAR", "数字の道 1", "لغز جديد"])
def test_shaped_text_copies_out_as_typed_and_is_as_wide_as_measured(text, tracking):
    data = printed(text, fonts(), "prose", tracking)
    assert copied(data) == text
    right = ink(data)[1][2] / 2 - 10
    assert right == pytest.approx(40 * fonts().width(text, "prose", tracking), abs=4)


def test_each_script_of_a_line_is_shaped_by_its_own_rules():
    assert script_runs("1. Zip किताब, ok") == ["1. Zip ", "किताब, ", "ok"]


def test_a_word_stays_whole_after_its_font_has_left_the_shared_cache():
    loaded = load_fonts(language="fa")
    loaded.width("ل", "regular")
    load_face.cache_clear()
    assert len({each.face for each in loaded.shape("لغز", "regular")}) == 1


def test_arabic_letters_join():
    alone, joined = ({each.glyphs for each in clusters(t, "bold")} for t in ("ع", "ععع"))
    assert len(joined - alone) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("数独", r"no font has '数' \(U\+6570.*pip install noto-cjk-sans-jp-regular"),
        ("لغز", "pip install fontpkg-noto-sans-arabic"),
        ("a\x07", r"U\+0007"),
        ("a\0b", r"U\+0000"),
        ("पहेली", "DEVANAGARI LETTER PA.*set `font`"),
    ],
)
def test_a_missing_character_is_named_with_its_remedy(monkeypatch, text, cause):
    monkeypatch.setattr(families, "_EXTRAS", {})
    with pytest.raises(TextError, match=cause) as raised:
        load_fonts().placeholder(text, "regular", 10)
    assert pickle.loads(pickle.dumps(raised.value)).text == text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_type_has_every_shipped_phrase(language):
    texts = [text for key, text in shipped_phrases(language).items() if not key.startswith("web.")]
    assert fonts().width(printable(" ".join(texts)), "regular") > 0


@pytest.mark.parametrize("is_blank", [False, True])
def test_a_colour_font_is_refused_if_it_has_no_plain_outlines(folder, is_blank):
    font = TTFont(folder / "fonts" / "Mine.ttf")
    font["COLR"], font["CPAL"] = buildCOLR({"A": [("B", 0)]}), buildCPAL([[(1, 0, 0, 1)]])
    for name in font.getGlyphOrder() if is_blank else ():
        font["glyf"][name] = Glyph()
    font.save(folder / "fonts" / "Colour.ttf")
    refusal = pytest.raises(InputError, match="it holds pictures, not outlines")
    with refusal if is_blank else nullcontext():
        assert ink(printed("A", load_fonts(["Colour.ttf"], folder)))[0]
