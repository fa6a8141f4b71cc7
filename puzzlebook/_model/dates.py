"""The days of a dated book, and their names in its language."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
"""As a spec has them, in the order of `date.weekday`."""
_PLAIN_ENGLISH = "en_GB"
"""The library takes `en` for American, and the book's own English is British."""
Width = Literal["wide", "abbreviated", "narrow"]


@dataclass(frozen=True)
class Dates:
    first: date
    step: int = 1
    """The days from one puzzle to the next."""

    def at(self, place: int) -> date:
        """Of the puzzle with so many before it."""
        return self.first + timedelta(place * self.step)


@dataclass(frozen=True)
class DateNames:
    """Each begins with a capital, as it stands alone."""

    locale: "Locale"

    @property
    def are_known(self) -> bool:
        """Where the library has no names for a language, it gives codes."""
        return self.month(date.min) != "M01"

    def full(self, day: date) -> str:
        from babel.dates import format_date

        return self._written(format_date(day, "full", self.locale))

    def brief(self, day: date) -> str:
        from babel.dates import format_skeleton

        return self._written(format_skeleton("MMMEd", day, locale=self.locale))

    def _written(self, text: str) -> str:
        """French has an ordinal for a month's first day, which the library leaves out."""
        return _capital(re.sub(r"\b1\b", "1er", text) if self.locale.language == "fr" else text)

    def month(self, day: date, width: Width = "wide") -> str:
        return _capital(self.locale.months["stand-alone"][width][day.month])

    def month_and_year(self, day: date) -> str:
        from babel.dates import format_skeleton

        return _capital(format_skeleton("yMMMM", day, locale=self.locale))

    def week(self, width: Width) -> list[str]:
        """From the day on which the language's weeks begin."""
        names, first = self.locale.days["stand-alone"][width], self.locale.first_week_day
        return [_capital(names[(first + n) % 7]) for n in range(7)]

    def column(self, day: date) -> int:
        return (day.weekday() - self.locale.first_week_day) % 7


@cache
def date_names(language: str, region: str = "") -> DateNames:
    from babel import Locale, UnknownLocaleError
    from babel.core import get_global

    if region:
        with suppress(UnknownLocaleError, ValueError):
            return DateNames(Locale(language, region))
    if language != "en":
        # The week's first day belongs to a country, so a bare language tries its likeliest first.
        for name in (get_global("likely_subtags").get(language, language), language):
            with suppress(UnknownLocaleError, ValueError):
                return DateNames(Locale.parse(name.replace("-", "_")))
    return DateNames(Locale.parse(_PLAIN_ENGLISH))


def _capital(text: str) -> str:
    return text[:1].title() + text[1:]
