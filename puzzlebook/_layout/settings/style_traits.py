"""What all code may know of a page style, without loading the pages that its `Style` has."""

from typing import NamedTuple

from puzzlebook._model.values import MM


class StyleTraits(NamedTuple):
    on_screen: bool = False
    """Pages are tapped: they have buttons, and the cover may run to the edges. A wide board may
    be turned upright."""
    handed_out: bool = False
    """Each section is a sheet of its own, and by default solutions go in a separate file."""
    spares_ink: bool = False
    """Pages are photocopied, so large dark areas are avoided."""
    wrap_cover: bool = False
    """The cover is a file of its own, made to a printer's rules."""
    folds: bool = False
    """It can be a booklet."""
    room_for_rules: bool = True
    """It has pages that teach, even in a book without hints."""
    shows_steps: bool = False
    """Its hints are each puzzle's whole solve."""
    running_head: bool = False
    page_numbers: bool = False
    cell_allowance: float = 3 * MM
    """How much wider than their least the cells stay when a page takes more puzzles."""
    key_text: float | None = None
    """The least size of text in a separate file of solutions, if not the layout's own."""


STYLE_TRAITS = {
    "screen": StyleTraits(on_screen=True),
    "sheet": StyleTraits(folds=True, page_numbers=True),
    "worksheet": StyleTraits(handed_out=True, spares_ink=True, room_for_rules=False, key_text=7),
    "paperback": StyleTraits(
        wrap_cover=True, running_head=True, page_numbers=True, cell_allowance=2 * MM
    ),
    "slides": StyleTraits(room_for_rules=False, shows_steps=True),
}
