# One Line: the book that `make book` builds. Change a number, then run `puzzlebook tune`
# to see what it does to the puzzles, or `puzzlebook build --watch` to see the pages.
title: One Line
subtitle: Path puzzles for a pen and a quiet hour
theme: bold                 # or playful, classic
seed: 1                     # another seed, another book; the saved .jsonl is what fixes an edition
layouts:
  - remarkable-paper-pro-move
  - a4
  - letter

# Sizes are WIDTHxHEIGHT. Tall boards fill a tablet's screen.
sections:
  # Sizes and levels are taken in rotation.
  - title: Gates
    kind: gated
    method: composed        # symmetric boards with one solution
    count: 14
    size: [7x9, 7x10]
    level: [easy, medium, hard]

  # A random walk makes each board, so most are poor. Filters only reject, cheapest first.
  - title: Wild Gates
    kind: gated
    count: 10
    size: 8x12              # the field that is walked; the board is what the walk covered
    gate_every: 5           # or a range such as [3, 7]; wider gaps leave more solutions
    level: [easy, medium, hard]   # steers the walk; without it, most boards are easy
    order: difficulty       # or `solutions`: fewest cells for each solution first
    filters:
      min_cells: 35         # most walks are stuck sooner than this
      min_fill: 0.6         # the board's share of its bounding box: no ragged strips
      # A chain is a run of cells with just two neighbours each: a corridor that solves itself.
      max_chain_length: 3   # the cells in the longest chain
      max_chains_per_cell: 0.08   # chains of two or more cells, over all cells
      max_solutions: 20     # 1 keeps only unique boards

  # From here on, every puzzle has one solution.
  - kind: zip
    count: 28
    size: [5x7, 6x8, 7x9]
    level: [easy, medium, hard, expert]
    motif: auto             # figures of walls and numbers; or a name, or {text: "50"}
    # Any filter works on any kind. This one would keep out crowded boards:
    # filters: {max_clues: 16}

  - kind: numbrix
    count: 14
    size: [6x8, 7x9]

  - kind: hidato
    count: 14
    size: [6x8, 7x9]

  - title: Honeycomb
    kind: hidato
    count: 8
    grid: hex
    shape: hexagon
    size: 7

  - kind: numberlink
    count: 16
    size: [7x9, 8x10]

  - kind: masyu
    count: 16
    size: [7x9, 8x10]
