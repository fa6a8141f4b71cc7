# A year of puzzles: one for each day, with a calendar to tap, for an e-ink tablet.
# `puzzlebook build` makes a PDF in output/: copy it to your tablet.
title: A Year of Paths
subtitle: A puzzle for every day
theme: bold           # or playful, classic
language: en          # also names the months and days: en, de, fr, es, it, pt, nl, ja or ar
seed: 1               # change it for another year's puzzles
dates: 2027-01-01     # the first puzzle's day
hints: true           # each puzzle links to its hints, its solution and its month

layouts:
  # `puzzlebook layouts` lists the other tablets.
  - base: remarkable-2

sections:
  - title: Day by day
    level: {mon: easy, tue: easy, wed: medium, thu: medium, fri: hard, sat: hard, sun: expert}
    # Six kinds take turns, so each comes round to every day of the week.
    # The counts add up to 365. Add one if your year has a 29 February.
    mix:
      - {kind: zip, count: 61, size: 6x7}
      - {kind: slitherlink, count: 61, size: 6x7}
      - {kind: numberlink, count: 61, size: 7x8}
      - {kind: masyu, count: 61, size: 7x8}
      - {kind: hidato, count: 61, size: 6x7}
      - {kind: numbrix, count: 60, size: 6x7, grid: hex}
