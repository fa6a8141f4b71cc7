# A paperback: an interior and a cover for print on demand.
# `puzzlebook build` makes an interior and a wrap cover in output/,
# and checks both against the printer's published rules.
title: One Line
subtitle: Path puzzles for a pencil and a quiet hour
author: Your Name
blurb: >
  Six kinds of path puzzle, from a gentle start to a real test.
  All you need is a pencil. Solutions are at the back.
theme: bold           # or playful, classic
language: en          # en, de, fr, es, it, pt, nl, ja or ar
seed: 1
# isbn: 978-...       # printed as a barcode; without it, the printer adds its own
# copyright: ...      # without it, the notice names the author
# dedication: For my father
# front_pages: [introduction.md]
# cover: {front: front.png, text: false}

layouts:
  - base: kdp-6x9     # or kdp-8.5x11, lulu-6x9
    paper: white      # or cream; it sets the width of the spine
    per_page: 1

# Before you order a proof, `puzzlebook freeze proof` saves these very puzzles.
# `puzzlebook revise` then replaces, moves or drops single ones.
sections:
  - {kind: gated, method: composed, count: 20, size: 8x10, level: [easy, medium, hard]}
  - {kind: zip, count: 20, size: 7, level: [easy, medium, hard, expert]}
  - {kind: numbrix, count: 20, size: 8, level: [easy, medium, hard, expert]}
  - {kind: hidato, count: 20, size: 8, level: [easy, medium, hard, expert]}
  - {kind: numberlink, count: 20, size: 8, level: [easy, medium, hard, expert]}
  - {kind: masyu, count: 20, size: 8, level: [easy, medium, hard, expert]}
