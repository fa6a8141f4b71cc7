"""The sizes of type and of the room around things. They follow the layout alone, not the font."""

from math import ceil

from puzzlebook._layout.boxes import COORDINATES, Rect
from puzzlebook._layout.settings.layout import Layout

LEADING = 1.32
CAP_HEIGHT = 0.72
LINE_HEIGHT = 0.95
"""From the top of the capitals to the foot of the descenders, in ems."""
TAP = 30.0
"""The side of a target that a finger or pen can hit."""


def buttons_across(width: float) -> int:
    return max(1, int(width // (1.45 * TAP)))


class Scale:
    def __init__(self, layout: Layout) -> None:
        self.layout, least = layout, layout.min_text
        self.text = max(layout.text_size, least)
        self.small = max(0.85 * self.text, least)
        self.tiny = max(0.68 * self.text, least)
        self.space = min(self.text, 13)
        """The unit of white space. Large type does not need more of it."""
        self.coordinates = COORDINATES * max(0.75 * self.text, least)
        """The room for the letters above a board, and for the numbers to its left."""
        self.subheading = self.text + 0.3 * self.space
        self.heading = self.text + self.space
        below = 1.5 if layout.page_style.on_screen else 2
        self.heading_room = CAP_HEIGHT * self.heading + below * self.space
        self.band = self.small + 1.3 * self.space
        """The height that a running head or a page number takes."""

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
        style = self.layout.page_style
        top, bottom = self.band * style.running_head, self.band * style.page_numbers
        return self.page(number, pages).less(top=top, bottom=bottom)
