# A tablet book: a linked PDF for an e-ink tablet.
# `puzzlebook build` makes a PDF in output/: copy it to your tablet.
title: Pen Paths
subtitle: Puzzles for your tablet
theme: bold           # or playful, classic
language: en          # en, de, fr, es, it, pt, nl, ja or ar
seed: 1               # change it when you have solved them all
# series: solved/     # remembers each book's puzzles, so that none comes twice
hints: true           # each puzzle links to its hints, its solution and the contents

layouts:
  # `puzzlebook layouts` lists the other tablets. If you have moved the toolbar,
  # name its edge under `base`, such as `toolbar: right`.
  - base: remarkable-2

# Boards are taller than wide, as the screen is.
sections:
  - kind: gated
    method: composed
    count: 10
    size: 7x9
    level: [easy, medium, hard]
  - kind: zip
    count: 12
    size: 6x8
    level: [easy, medium, hard, expert]
  - kind: numberlink
    count: 10
    size: 7x9
    level: [easy, medium, hard]
  - kind: masyu
    count: 10
    size: 7x9
    level: [easy, medium, hard]
  - kind: hidato
    count: 10
    size: 6x8
    level: [easy, medium, hard]
  - kind: numbrix
    count: 8
    size: 6x9
    grid: hex         # hexagons suit every kind but Pearls and Fences
    level: [easy, medium]
