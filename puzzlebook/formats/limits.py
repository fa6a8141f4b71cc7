"""The most that any reader takes in. Each is far above real use."""

MIB = 1024 * 1024

SPEC_BYTES = 1 * MIB
NESTING = 20
ALIASES = 1_000
VALUES = 50_000
"""In one YAML file, counting an alias as all that it stands for."""
SECTIONS = 1_000
PUZZLE_FILE_BYTES = 128 * MIB
LINE_CHARACTERS = 2 * MIB
PUZZLES = 100_000
BOARD_SIDE = 50
SOLUTIONS = 1_000_000
IMAGE_PIXELS = 40_000_000
REPORTED_PROBLEMS = 50
