"""Every text that a book or its web page prints, as one folder of YAML files for each language."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

import yaml

_FOLDER = Path(__file__).parent
LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")


@cache
def shipped_phrases(language: str) -> Mapping[str, str]:
    """The text for each phrase's key."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    texts: dict[str, str] = {}
    for path in sorted((_FOLDER / language).glob("*.yaml")):
        texts |= yaml.load(path.read_text("utf-8"), loader)
    return MappingProxyType(texts)


def say(phrases: Mapping[str, str], key: str, /, **values: object) -> str:
    """A phrase with each `{name}` filled in. Other braces are the user's text, and stay."""
    text = phrases[key]
    for name, value in values.items():
        text = text.replace(f"{{{name}}}", str(value))
    return text
