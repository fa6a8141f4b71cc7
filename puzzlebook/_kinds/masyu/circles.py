"""What a puzzle's clues stand for."""

WHITE, BLACK = 1, 2
NO_HEXAGONS = "a Masyu needs square cells: its rules are about right angles"
