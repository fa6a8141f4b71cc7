import pytest
from pyphen import Pyphen

from puzzlebook._layout.boxes import Rect
from puzzlebook._layout.text.hyphens import hyphen_places
from puzzlebook._layout.text.prose import set_prose
from puzzlebook._layout.text.typesetter import Typesetter
from puzzlebook._model.prose import Prose
from tests.support.pages import EvenMetrics

# Model-labelled: each word with every break that a reader would accept.
RIGHT = {
    "de": """Fort-schritt Nach-bar-fel-der Ur-instinkt Zah-len-rät-sel Schwie-rig-keits-grad
        Pfad-rät-sel Blu-men-topf-er-de be-inhal-ten Staats-exa-men Alt-bau-er-hal-tung Fens-ter
        Spar-gel-der Anal-pha-bet Ge-burts-tags-ge-schenk Rand-an-fang Sack-gas-sen Sechs-ecke
        Zwi-schen-schritt Ar-beits-blät-ter auf-ein-an-der-fol-gen-de aus-schlie-ßen""",
    "en": """de-duc-tion neigh-bour-ing ho-ri-zon-tal-ly in-tro-duc-tion through-out work-sheet
        straight-for-ward con-tra-dic-tion grand-chil-dren them-selves ther-a-pist""",
    "fr": """ho-ri-zon-ta-le-ment dif-fi-cul-té ex-tra-or-di-naire con-sé-cu-tifs dia-go-nale
        ap-prendre mon-tagne ins-truc-tions tra-vail-ler bi-blio-thèque com-mencent""",
    "es": """rom-pe-ca-be-zas ca-si-llas re-co-rri-do ins-truc-cio-nes mu-cha-cho de-sa-rro-llo
        cons-truir trans-por-te si-guien-te ave-ri-guar pa-sa-tiem-pos""",
    "it": """oriz-zon-tal-men-te dif-fi-col-tà istru-zio-ni ac-qua-rio fa-mi-glia mon-ta-gna
        co-no-sce-re que-sto co-stru-zio-ne at-tra-ver-sa-re""",
    "pt": """so-lu-ções ca-mi-nha-da ins-tru-ções tra-ba-lho car-ro-ça pas-sa-tem-po se-guin-te
        nas-ci-men-to qua-dra-di-nho pers-pec-ti-va con-se-quên-cia""",
    "nl": """moei-lijk-heids-graad op-een-vol-gen-de puz-zel-boek buur-vak-jes te-gen-spraak
        voor-uit-gang waar-schijn-lijk ko-nin-gin huis-arts in-houds-op-ga-ve""",
}


def lines(text, letters, language="en", markdown=True):
    setter, room = Typesetter(EvenMetrics(), 8, language, 10, "prose"), Rect(0, 0, 5 * letters, 300)
    return [box.text for box in set_prose(setter, Prose(text, markdown), *room[2:]).at(room)]


@pytest.mark.parametrize("language", RIGHT)
def test_words_break_only_where_they_may_and_most_do(language):
    words, unbroken = RIGHT[language].split(), 0
    for marked in words:
        word = marked.replace("-", "")
        right = {n - marked[:n].count("-") for n, letter in enumerate(marked) if letter == "-"}
        found = set(hyphen_places(word, language))
        assert found <= right, marked
        unbroken += not found
    assert unbroken <= len(words) / 4


@pytest.mark.parametrize("start", ["Stift", "Bleistift", "Ziel", "Kreis", "Zeit", "Spiel", "Rand"])
@pytest.mark.parametrize("end", ["spur", "ecke", "stück", "seite", "schritt", "eingang", "engel"])
def test_a_german_compound_that_is_not_listed_never_breaks_beside_its_seam(start, end):
    assert not {len(start) - 1, len(start) + 1} & set(hyphen_places(start + end, "de"))


@pytest.mark.parametrize("dictionary", ["en_GB", "fr", "es", "it_IT", "pt_PT", "nl_NL"])
def test_a_dictionary_of_one_level_is_read_as_pyphen_reads_it(dictionary):
    theirs = Pyphen(lang=dictionary, left=3, right=3)
    for word in " ".join(RIGHT.values()).replace("-", "").split():
        assert list(hyphen_places(word, dictionary[:2], guess=True)) == theirs.positions(word)


@pytest.mark.parametrize(
    ("language", "text", "first"),
    [
        ("en", "a slow deduction at last", "a slow deduc-"),
        ("en", "a big (deduction) at last", "a big (deduc-"),
        ("en", "to Mr Deduction at last", "to Mr"),
        ("en", "or at deduction.org at last", "or at"),
        ("de", "ein Zahlenrätsel für dich", "ein Zahlen-"),
        ("de", "und ein Fortschritt für dich", "und ein Fort-"),
    ],
)
def test_running_text_is_hyphenated_in_the_books_language(language, text, first):
    assert lines(text, 13, language)[0] == first
    assert not lines(text, 13, language, markdown=False)[0].endswith("-")


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "„Schwierigkeitsgrad“", ["„Schwierig-", "keitsgrad“"]),
        ("de", "Donaudampfschifffahrtsamt", ["Donaudampf-", "schiff-", "fahrtsamt"]),
        ("de", "Fortgeschrittene", ["Fortge-", "schrittene"]),
        ("fr", "l’extraordinaire", ["l’extraordi-", "naire"]),
        ("en", "Featherstonehaugh", ["Feather-", "stonehaugh"]),
        ("en", "Достопримечательность", ["Достопримеч-", "ательность"]),
        ("en", "anne@featherstone.org", ["anne@feather", "stone.org"]),
        ("en", "12345678901234", ["123456789012", "34"]),
    ],
)
def test_a_word_wider_than_its_line_gets_a_hyphen_in_any_text(language, text, expected):
    assert lines(text, 12, language, markdown=False) == expected
    title = Typesetter(EvenMetrics(), 10, language, 10, "title").fitted(text, 60, 100)
    assert [line.text for line in title.lines] == expected
