# One Line: the book that `make book` builds. Change a number, then run `puzzlebook tune`
# to see what it does to the puzzles, or `puzzlebook build --watch` to see the pages.
title: One Line
subtitle: 120 path puzzles, easy to expert
seed: 1                     # another seed, another book; the saved .jsonl is what fixes an edition
layouts:
  - remarkable-paper-pro-move
  - a4
  - letter

sections:
  # A random walk makes each board, so most are poor. Filters only reject, cheapest first.
  - title: Gates
    kind: gated
    count: 24
    size: 10x10             # the field that is walked; the board is what the walk covered
    gate_every: 5           # or a range such as [3, 7]; wider gaps leave more solutions
    level: [easy, medium, hard]   # steers the walk; without it, most boards are easy
    order: difficulty       # or `solutions`: fewest cells for each solution first
    filters:
      min_cells: 35         # most walks are stuck sooner than this
      # A chain is a run of cells with just two neighbours each: a corridor that solves itself.
      max_chain_length: 3   # the cells in the longest chain
      max_chains_per_cell: 0.08   # chains of two or more cells, over all cells
      max_solutions: 20     # 1 keeps only unique boards, about one in seven

  # Sizes and levels are taken in rotation. From here on, every puzzle has one solution.
  - kind: zip
    count: 36
    size: [6, 7, 8]
    level: [easy, medium, hard, expert]
    walls: auto             # or a number, or a range
    # Any filter works on any kind. This one would keep out crowded boards:
    # filters: {max_clues: 16}

  - kind: numbrix
    count: 16
    size: [7, 8]

  - kind: hidato
    count: 16
    size: [7, 8]

  - title: Honeycomb
    kind: hidato
    count: 8
    grid: hex
    shape: hexagon
    size: 7

  - kind: numberlink
    count: 20
    size: [8, 9]
