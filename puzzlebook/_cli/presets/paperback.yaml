# `puzzlebook build` makes an interior and a wrap cover in output/,
# and checks both against the printer's published rules.
title: One Line
subtitle: 100 path puzzles, easy to expert
author: Your Name
copyright: © Your Name. All rights reserved.
blurb: >
  Five kinds of path puzzle, from a gentle start to a real test.
  All you need is a pencil. Solutions are at the back.
language: en          # en, de, fr, es, it, pt or nl
seed: 1
# isbn: 978-...       # printed as a barcode; without it, the printer adds its own
# cover_image: art.jpg
# front_pages: [dedication.pdf]

layouts:
  - base: kdp-6x9     # or kdp-8.5x11, lulu-6x9
    paper: white      # or cream; it sets the width of the spine
    per_page: 1

# Before you upload, `puzzlebook freeze first` saves these very puzzles for reprints.
sections:
  - {kind: gated, count: 20}
  - {kind: zip, count: 20, size: 7, level: [easy, medium, hard, expert]}
  - {kind: numbrix, count: 20, size: 8, level: [easy, medium, hard, expert]}
  - {kind: hidato, count: 20, size: 8, level: [easy, medium, hard, expert]}
  - {kind: numberlink, count: 20, size: 8, level: [easy, medium, hard, expert]}
