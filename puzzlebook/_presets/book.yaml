# A book to print: six kinds of puzzle, for a home printer.
# `puzzlebook build` turns this file into a PDF in output/.
title: My Puzzle Book
subtitle: Six ways to find a path
theme: bold           # or playful, classic
language: en          # en, de, fr, es, it, pt, nl, ja or ar
seed: 1               # another seed gives other puzzles
layouts: a4           # or letter; `puzzlebook layouts` lists them all
hints: false          # true adds hints before the solutions

sections:
  - kind: gated       # one line from S to E, through the gates in order
    method: composed  # symmetric boards with one solution
    count: 8
    size: [7, 8]      # puzzles take the sizes and levels in turn
    level: [easy, medium, hard]
  - kind: zip         # one line through the numbers in order
    count: 8
    size: [6, 7]
    level: [easy, medium, hard]
  - kind: numbrix     # write the numbers, side by side
    count: 8
    size: 6
    level: [easy, medium]
  - kind: hidato      # the same, with diagonals
    count: 8
    size: 6
    level: [easy, medium]
  - kind: numberlink  # join the pairs
    count: 8
    size: 7
    level: [easy, medium]
  - kind: masyu       # one loop through black and white pearls
    count: 8
    size: 7
    level: [easy, medium]
