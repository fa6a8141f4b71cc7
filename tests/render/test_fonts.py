import shutil
from pathlib import Path

import font_source_sans_pro
import pytest
import reportlab
from fontTools.ttLib import TTFont

from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._phrases import LANGUAGES
from puzzlebook._render.book import render_book
from puzzlebook._render.fonts import load_fonts, text_fault
from puzzlebook.errors import InputError
from tests.support.pages import AWKWARD, book, fonts, layout, read, snakes

VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "fonts").mkdir()
    shutil.copy(VERA, tmp_path / "fonts" / "Mine.ttf")
    return tmp_path


def first_page(title, loaded):
    data = render_book(book({"A": snakes(1)}, title=title), layout("a4"), loaded)[""].data
    return " ".join(read(data).pages[0].extract_text().split()), data


@pytest.mark.parametrize("font", [["Mine.ttf"], ["fonts/Mine.ttf", "Mine.ttf"], ["Bitstream Vera"]])
def test_the_users_font_is_used_and_falls_back_for_what_it_lacks(folder, font):
    text, data = first_page(AWKWARD, load_fonts(font, folder))
    assert AWKWARD in text
    assert b"BitstreamVeraSans" in data
    assert b"SourceSansPro" in data


def test_a_family_beside_the_spec_with_fallbacks_that_loop(folder):
    (folder / "fonts" / "mine.yaml").write_text(
        "regular: Mine.ttf\nfallbacks: [mine, bitstream-vera]"
    )
    names = [face.path.name for face in load_fonts(["mine"], folder).faces["heavy"]]
    assert names[:3] == ["Mine.ttf", "VeraBd.ttf", "SourceSansPro-Black.ttf"]


def test_a_changed_font_of_the_same_name_is_not_mistaken_for_the_old(folder):
    """It maps a character beyond U+FFFF, which must also copy out."""
    load_fonts(["Mine.ttf"], folder)
    with TTFont(VERA) as font:
        table = type(font["cmap"].tables[0]).newSubtable(12)
        table.platformID, table.platEncID, table.language = 3, 10, 0
        table.cmap = {**font.getBestCmap(), 0x1F9E9: "asterisk"}
        font["cmap"].tables = [table]
        font.save(folder / "Other.ttf")
    assert "A 🧩" in first_page("A 🧩", load_fonts(["Other.ttf"], folder))[0]


@pytest.mark.parametrize(
    ("font", "cause"),
    [
        ("source-sans", "did you mean 'source-sans-pro'"),
        ("Gone.ttf", "there is no font file 'Gone.ttf'"),
        ("cut.ttf", "damaged, or not a TrueType file"),
        ("empty.ttf", "damaged, or not a TrueType file"),
        (font_source_sans_pro.font_files_otf["SourceSansPro"], "PostScript"),
        ("odd", "unknown key 'regulr'; did you mean 'regular'"),
    ],
    ids=["family", "missing", "cut", "empty", "cff", "key"],
)
def test_a_font_that_cannot_be_used_says_why(folder, font, cause):
    (folder / "cut.ttf").write_bytes(VERA.read_bytes()[:3000])
    (folder / "empty.ttf").touch()
    (folder / "fonts" / "odd.yaml").write_text("regulr: Mine.ttf")
    with pytest.raises(InputError, match=cause):
        load_fonts([font], folder)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("数独", "no font has '数' (U+6570"),
        ("a\x07", "U+0007"),
        ("لغز", "right to left"),
        ("पहेली", "joined letters"),
    ],
)
def test_unprintable_text_names_its_character(text, cause):
    assert cause in text_fault(text, fonts())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_type_has_every_shipped_phrase(language):
    texts = [text for key, text in shipped_phrases(language).items() if not key.startswith("web.")]
    assert text_fault("\n".join([AWKWARD, *texts]), fonts()) is None
