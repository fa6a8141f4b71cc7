"""The section keys that Numberlink adds."""

from puzzlebook._model.values import Keys, Range


class NumberlinkOptions(Keys):
    pairs: Range | None = None
    """Numberlink: give a number of pairs, or a range. Unless set, it suits size and level."""
