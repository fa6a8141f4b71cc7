# A spec as users could write it in format 1. Never edit the files in this folder.
title: Stored
subtitle: One of everything
author: puzzlebook
language: de
seed: 2027-01-31
layouts:
  - pocket
  - {base: a4, name: a4-big, per_page: 1, solutions: separate}
solutions: back
hints: true
variants: 2
collate: day
web_url: https://example.org/puzzles
phrases: {solutions.title: Antworten}
filters: {max_solutions: 4}
sections:
  - title: Gates
    kind: gated
    count: 1
    size: 6x7
    gate_every: [3, 6]
    holes: 0.05
    order: solutions
    filters: {min_cells: 15, max_chain_length: 3, max_chains_per_cell: 0.1, min_solutions: 2}
  - {kind: zip, count: 1, size: [5], level: [medium], walls: 4, symmetry: rotate, effort: quick}
  - {kind: hidoku, count: 1, size: 6, level: medium, grid: hex, shape: heart, effort: quick}
  - {kind: numbrix, count: 1, size: 4, level: easy}
  - {kind: numberlink, count: 1, size: 5, level: medium, pairs: [3, 4]}
