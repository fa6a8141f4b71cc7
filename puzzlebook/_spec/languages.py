"""A language's code, from any way of writing it."""

import re
from contextlib import suppress

from puzzlebook._messages import suggestion
from puzzlebook._model.values import folded
from puzzlebook._phrases import AMERICAN, LANGUAGES

_LANGUAGE_NAMES = {
    "en": ("english",),
    "de": ("german", "deutsch"),
    "fr": ("french", "français"),
    "es": ("spanish", "español"),
    "it": ("italian", "italiano"),
    "pt": ("portuguese", "português"),
    "nl": ("dutch", "nederlands"),
    "ja": ("japanese", "日本語"),
    "ar": ("arabic", "العربية"),
}


def language_code(value: str) -> str:
    if re.fullmatch(r"en[-_]us(\..*)?|american( english)?", folded(value)):
        return AMERICAN
    for code in LANGUAGES:
        if re.split("[-_]", folded(value))[0] in (code, *_LANGUAGE_NAMES.get(code, ())):
            return code
    from babel import Locale, UnknownLocaleError

    codes = {folded(name): code for code, name in Locale("en").languages.items()}
    with suppress(UnknownLocaleError, ValueError):
        locale = Locale.parse(codes.get(folded(value), folded(value)).replace("-", "_"))
        return locale.language if locale.language in LANGUAGES else str(locale).replace("_", "-")
    raise ValueError(f"is no known language; {suggestion(value, LANGUAGES)}")


def region_of(value: str) -> str:
    """The country in a code such as fr-CA, which `language_code` drops from a shipped language."""
    found = re.fullmatch(r"[a-z]+[-_]([a-z]{2})(\..*)?", folded(value))
    return found[1].upper() if found else ""
