"""What sentences call a board's cells, grid points and links. Only cells have letters."""

from collections.abc import Callable, Mapping, Sequence

from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Cell, Edge, corners_of, edge, lines_of, sides_of
from puzzlebook._puzzle.labels import grid_name
from puzzlebook._puzzle.puzzle import Puzzle

_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
_SIDES = ("top", "left", "right", "bottom")


class Places:
    """A grid point is named as a corner of a square, and a link between two as a side of one.

    Of the squares that would do, it prefers one that the sentence is `about`, then a clue.
    """

    def __init__(
        self, puzzle: Puzzle, phrases: Mapping[str, str], square: Callable[[Cell], str] = grid_name
    ) -> None:
        self._puzzle, self._phrases, self.square = puzzle, phrases, square

    def place(self, place: Cell, about: Sequence[Cell] = ()) -> str:
        """A place of the puzzle's graph: "B2", or "the top left corner of B2"."""
        if not self._puzzle.traits.on_points:
            return self.square(place)
        square = self.square_at(place, about)
        corner = _CORNERS[corners_of(square).index(place)]
        return say(self._phrases, f"place.{corner}", a=self.square(square))

    def square_at(self, place: Cell, about: Sequence[Cell] = ()) -> Cell:
        """The cell itself, or one that has this grid point as a corner."""
        if not self._puzzle.traits.on_points:
            return place
        return max(self._around(place), key=lambda each: self._rank(each, about))

    def square_along(self, link: Edge, about: Sequence[Cell] = ()) -> Cell:
        """A square that has this link between grid points as a side."""
        return max(self._around(*link), key=lambda each: self._rank(each, about))

    def links(
        self, links: Sequence[Edge], about: Sequence[Cell] = (), *, joined: bool = True
    ) -> list[str]:
        """Items for a list: "B2–B3–C3", or "the top and left of B2"."""
        if not self._puzzle.traits.on_points:
            paths: Sequence[Sequence[Cell]] = lines_of(links) if joined else links
            return ["–".join(map(self.square, path)) for path in paths]
        left, items = {edge(*link) for link in links}, []
        while left:
            square = max(
                (each for link in sorted(left) for each in self._around(*link)),
                key=lambda s: (s in about, len(left & {*sides_of(s)}), self._rank(s, about)),
            )
            named = zip(_SIDES, sides_of(square), strict=True)
            sides = [self._phrases[f"place.{name}"] for name, side in named if side in left]
            key = "place.sides" if sides[1:] else "place.side"
            items.append(say(self._phrases, key, a=self.square(square), sides=self.listed(sides)))
            left -= set(sides_of(square))
        return items

    def listed(self, items: Sequence[str], word: str = "and") -> str:
        if len(items) < 2:
            return "".join(items)
        return say(self._phrases, f"step.{word}", a=", ".join(items[:-1]), b=items[-1])

    def _around(self, *points: Cell) -> list[Cell]:
        """The board's squares that have all these points as corners."""
        row, col = points[0]
        near = filter(self._puzzle.board.index.__contains__, corners_of((row - 1, col - 1)))
        return [square for square in near if set(points) <= set(corners_of(square))]

    def _rank(self, square: Cell, about: Sequence[Cell]) -> tuple[bool, bool, Cell]:
        return square in about, square in self._puzzle.clues, square
