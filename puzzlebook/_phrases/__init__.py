"""The texts that a book or its web page prints, as one folder of YAML files for each language."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

import yaml

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "ja", "ar")
AMERICAN = "en-US"
GAP = re.compile(r"@(\d{1,4})@")
_AMERICAN_SPELLINGS = {
    "colour": "color",
    "grey": "gray",
    "labelled": "labeled",
    "neighbour": "neighbor",
    "practise": "practice",
    "towards": "toward",
}
_BRITISH = re.compile(rf"(?i)(?<![{{\w])(?:{'|'.join(_AMERICAN_SPELLINGS)})")


def common_phrases(language: str) -> Mapping[str, str]:
    """The texts that belong to no kind."""
    paths = sorted((Path(__file__).parent / language).glob("*.yaml"))
    return {key: text for path in paths for key, text in read_phrases(path).items()}


@cache
def read_phrases(path: Path) -> Mapping[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return MappingProxyType(yaml.load(path.read_text("utf-8"), loader))


def say(phrases: Mapping[str, str], key: str, /, **values: object) -> str:
    """A phrase with each `{name}` filled in. Other braces are the user's text, and stay."""
    text = phrases[key]
    for name, value in values.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text


def variant_of(phrases: Mapping[str, str], name: str) -> dict[str, str]:
    """The phrases `NAME.KEY`, each under the KEY that it stands in for."""
    start = f"{name}."
    return {key.removeprefix(start): phrases[key] for key in phrases if key.startswith(start)}


def in_american(text: str) -> str:
    """A shipped English text in American spelling. Its placeholders keep their names."""
    return _BRITISH.sub(lambda word: word[0][0] + _AMERICAN_SPELLINGS[word[0].lower()][1:], text)


def gap(number: int, english: str) -> str:
    """Stands for a phrase that a translation lacks. What it would hold may be missing too."""
    return " ".join([f"@{number}@", *re.findall(r"\{\w+\}", english)])


def is_shipped(language: str) -> bool:
    return language in (*LANGUAGES, AMERICAN)


def is_model_translated(language: str) -> bool:
    return language in LANGUAGES[1:]


@cache
def is_right_to_left(language: str) -> bool:
    if is_shipped(language):
        return language == "ar"
    from babel import Locale

    return Locale.parse(language, sep="-").text_direction == "rtl"
