"""What all code may know of a page style. Which pages it has is a matter for `Style`."""

from functools import cache
from importlib import import_module

from puzzlebook._model.values import MM


class StyleTraits:
    on_screen = False
    """Pages are tapped: they have buttons, and the cover may run to the edges."""
    spares_ink = False
    """Pages are photocopied, so large dark areas are avoided."""
    handed_out = False
    """Each section is a sheet of its own, and by default solutions go in a separate file."""
    wrap_cover = False
    """The cover is a file of its own, made to a printer's rules."""
    folds = False
    """It can be a booklet."""
    turns_boards = False
    """`posed` may turn a wide board upright."""
    room_for_rules = True
    """It has pages that teach, even in a book without hints."""
    shows_steps = False
    """Its hints are each puzzle's whole solve."""
    running_head = False
    page_numbers = False
    cell_allowance = 3 * MM
    """How much wider than their least the cells stay when a page takes more puzzles."""
    key_text: float | None = None
    """The least size of text in a separate file of solutions, if not the layout's own."""
    solutions_title = "solutions.title"
    solutions_per_page: int | None = None
    """Where the layout leaves it open."""


@cache
def style_named(name: str) -> StyleTraits:
    style: StyleTraits = import_module(f"puzzlebook._layout.styles.{name}").STYLE
    return style
