"""The most that any reader takes in. Each is far above real use."""

MIB = 1024 * 1024

SPEC_BYTES = 1 * MIB
NESTING = 20
ALIASES = 1_000
VALUES = 20_000
"""In one YAML file, counting an alias as all that it stands for."""
SECTIONS = 1_000
PUZZLE_FILE_BYTES = 128 * MIB
RECORD_CHARACTERS = 2 * MIB
GRID_FILE_CHARACTERS = 1 * MIB
GRID_FILE_LINES = 50_000
PUZZLES = 100_000
BOARD_SIDE = 60
"""Of any kind. Each may have a lower limit of its own."""
SOLUTIONS = 1_000_000
IMAGE_PIXELS = 40_000_000
"""Of a PNG that is written."""
PICTURE_PIXELS = 65_000_000
DRAWING_BYTES = 100_000
FONT_BYTES = 128 * MIB
OWN_PAGES_BYTES = 512 * MIB
REPORTED_PROBLEMS = 50
CLASS_LIST_BYTES = 4 * MIB
MARKDOWN_BYTES = 32 * MIB
"""With the pictures that are embedded in it."""
INTRO_BYTES = 1 * MIB
"""An edition holds an intro's text in one record."""
PUPILS = 1_000
BUDGET = 1_000
