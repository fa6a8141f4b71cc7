"""The keys of a theme and of a cover. The text under each is its description in the schema."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
)

from puzzlebook._model.colours import contrast, hex_of, mix, rgb
from puzzlebook._model.typefaces import FontChoice
from puzzlebook._model.values import ANY_CASE, File, Keys, Many, Switch, Title, folded

_SHADES = {
    "accent": (1.0, 0.0),
    "dark accent": (0.0, 0.66),
    "light accent": (1.0, 0.55),
    "pale accent": (1.0, 0.82),
}
"""The grey that each mixes into the accent, and how much of it."""
_READABLE = 3.0
"""WCAG's least contrast for large type."""
_READABLE_CLUE = 7.0
_VISIBLE = 1.2
_MOST_COLOURS = 24


def _colour(value: Any, info: ValidationInfo) -> str:
    name = folded(value) if isinstance(value, str) else ""
    if name in _SHADES and info.field_name != "accent":
        # A faulty accent has been reported already.
        accent = info.data.get("accent", Theme.model_fields["accent"].default)
        return hex_of(mix(rgb(accent), *_SHADES[name]))
    try:
        return hex_of(rgb(name))
    except ValueError:
        raise ValueError('should be a colour, such as "#b3202c" in quotes, or navy') from None


def _seen_against(grey: float, least: float, fault: str) -> AfterValidator:
    def check(colour: str) -> str:
        if contrast(rgb(colour), grey) < least:
            raise ValueError(f"{fault}; choose a {'darker' if grey else 'paler'} colour")
        return colour

    return AfterValidator(check)


_Colour = Annotated[str, BeforeValidator(_colour)]
_ON_WHITE = _seen_against(1.0, _READABLE, "is too pale for headings and numbers on white")
_UNDER_BLACK = _seen_against(0.0, _READABLE_CLUE, "is too dark for black numbers to be read on it")
_LineColour = Annotated[
    _Colour,
    _seen_against(1.0, _VISIBLE, "is too pale for a line on white"),
    _seen_against(0.0, _READABLE, "is so dark that a line would look like a wall"),
]


class Theme(Keys):
    """Colours, fonts, the cover's design, and how clues and answers are drawn."""

    model_config = ConfigDict(validate_default=True)
    home = "in a theme, such as `theme: {base: bold, KEY: ...}`"

    base: str = "bold"
    """This theme starts from another, given by name or by path."""
    accent: Annotated[_Colour, _ON_WHITE] = "#1259b5"
    """It colours headings, numbers and rings."""
    tint: Annotated[_Colour, _UNDER_BLACK] = "pale accent"
    """It fills the ends of a line and shaded cells, behind black text."""
    answer: Many[_LineColour] = ("#7fbfff", "#b59cf5", "#ff99b8")
    """An answer's line runs through these colours from its start to its end."""
    series: Many[_LineColour] = (
        *("#7fb5ff", "#ff9a8a", "#ffd257", "#6fd3b0"),
        *("#bfa0f7", "#ffa9d4", "#b5dc6b", "#6fd6ee"),
    )
    """An answer with several lines takes its colours from these 4 to 24."""
    clues: Annotated[Literal["rings", "discs"], ANY_CASE] = "rings"
    """A clue stands in a ring, or on a disc of the tint."""
    answers: Annotated[Literal["ribbon", "line"], ANY_CASE] = "ribbon"
    """An answer is a broad ribbon or a slender line."""
    holes: Annotated[Literal["solid", "hatched"], ANY_CASE] = "solid"
    """The holes within a board are solid or hatched."""
    cover: Annotated[Literal["poster", "showcase", "label"], ANY_CASE] = "poster"
    """The title stands over the cover's art, under it, or on a label in front of it."""
    background: _Colour = "dark accent"
    """It colours the cover and the spine."""
    lettering: _Colour = "#ffffff"
    """It colours the cover's text, or its label, whose text then takes the background."""
    highlight: _Colour = "#ffd23f"
    """It colours the cover's badge, and a label's border."""
    art: Many[_Colour] = (*("#ffd23f", "#ff8c42", "#f43f7f", "#9b5de5", "#27b9dd"),)
    """They colour the cover's puzzle. Any that are too like the background are skipped."""
    font: FontChoice = Field(default_factory=dict)
    """It is written like the book's `font`, which wins over it."""
    _has_own_colours: bool = False

    @property
    def has_own_colours(self) -> bool:
        """True if the author chose them, so that every volume's cover keeps them."""
        return self._has_own_colours

    def as_own(self) -> Self:
        own = self.model_copy()
        own._has_own_colours = True
        return own

    @field_validator("answer", "art", "series")
    @classmethod
    def _has_enough(cls, colours: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        if info.field_name == "series" and len(set(colours)) < 4:
            raise ValueError("should have at least 4 colours, so that neighbouring lines differ")
        if len(colours) > _MOST_COLOURS:
            raise ValueError(f"is over the limit of {_MOST_COLOURS} colours")
        if not colours:
            raise ValueError("should have at least one colour")
        return colours

    @field_validator("lettering")
    @classmethod
    def _can_be_read(cls, colour: str, info: ValidationInfo) -> str:
        ground = info.data.get("background")
        if ground and contrast(rgb(colour), rgb(ground)) < _READABLE:
            raise ValueError(
                f"cannot be read against the background {ground}; "
                "make one of `lettering` and `background` darker, or the other paler"
            )
        return colour


class Cover(Keys):
    """What the cover shows, besides the book's title, subtitle, author and blurb."""

    home = "under `cover`, such as `cover: {KEY: ...}`"

    front: File | None = None
    """This picture fills the front, bleed included."""
    back: File | None = None
    """This picture fills the back, bleed included. Only the barcode goes over it."""
    text: Switch = True
    """The title is printed over the front. Turn it off for a designer's finished cover."""
    band: Annotated[Literal["top", "bottom"], ANY_CASE] = "top"
    """The words stand at this end of the front's picture. Choose the end that hides no face."""
    badge: Title | None = None
    """It replaces the count of puzzles, which is `{count}` here. `""` leaves the badge out."""
    spare_ink: Switch = False
    """The cover is black and grey on white, as it is on tablets without colour."""

    @field_validator("band")
    @classmethod
    def _has_a_picture(cls, band: str, info: ValidationInfo) -> str:
        if band != "top" and info.data.get("front", True) is None:
            raise ValueError("moves the words on a picture, so it needs `cover.front`")
        return band

    @field_validator("badge")
    @classmethod
    def _knows_its_placeholders(cls, badge: str | None) -> str | None:
        if badge and "{" in badge.replace("{count}", ""):
            raise ValueError("may have {count} in braces, and nothing else")
        return badge
