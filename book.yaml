title: One Line
subtitle: 120 path puzzles, easy to expert
seed: 1
layouts: [remarkable-paper-pro-move, a4, letter]
sections:
  - {kind: gated, count: 24}
  - {kind: zip, count: 24, size: [6, 7, 8]}
