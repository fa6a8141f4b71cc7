"""The sizes of type and of the room around things. They follow the layout alone, not the font."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from puzzlebook._layout.boxes import COORDINATES, Rect
from puzzlebook._layout.settings.layout import Layout

LEADING = 1.32
CAP_HEIGHT = 0.72
TAP = 30.0
"""The side of a target that a finger or pen can hit."""


def buttons_across(width: float) -> int:
    return max(1, int(width // (1.45 * TAP)))


@dataclass(frozen=True)
class Scale:
    layout: Layout

    @cached_property
    def text(self) -> float:
        return max(self.layout.text_size, self.layout.min_text)

    @cached_property
    def small(self) -> float:
        return max(0.85 * self.text, self.layout.min_text)

    @cached_property
    def tiny(self) -> float:
        return max(0.68 * self.text, self.layout.min_text)

    @cached_property
    def space(self) -> float:
        """The unit of white space. Large type does not need more of it."""
        return min(self.text, 13)

    @property
    def coordinates(self) -> float:
        """The room for the letters above a board, and for the numbers to its left."""
        return COORDINATES * max(0.75 * self.text, self.layout.min_text)

    @property
    def subheading(self) -> float:
        return self.text + 0.3 * self.space

    @property
    def heading(self) -> float:
        return self.text + self.space

    @property
    def heading_room(self) -> float:
        return (
            CAP_HEIGHT * self.heading
            + (1.5 if self.layout.page_style.on_screen else 2) * self.space
        )

    def buttons_room(self, width: float, count: int) -> float:
        """What so many buttons take from the foot of a screen."""
        rows = ceil(count / buttons_across(width)) if self.layout.page_style.on_screen else 0
        return rows * (TAP + self.space)

    def solution_buttons_room(self, width: float, count: int) -> float:
        """Each of `count` solutions leads back to its puzzle, and the page on to the next."""
        return self.buttons_room(width, 2 + count if self.layout.solutions_at_back else 0)

    def page(self, number: int, pages: int) -> Rect:
        """All that lies within the margins."""
        return Rect(0, 0, *self.layout.page_size).less(*self.layout.margins(number, pages))

    def body(self, number: int, pages: int) -> Rect:
        """The same, less the running head and the page number."""
        band = self.small + 1.3 * self.space
        style = self.layout.page_style
        return self.page(number, pages).less(
            top=band if style.running_head else 0,
            bottom=band if style.page_numbers else 0,
        )
