# `puzzlebook build` makes a week of worksheets in output/, and their answer key.
title: Path Puzzles
language: en          # en, de, fr, es, it, pt or nl

# For next week's sheets, change the seed: week 2, week 3, and so on.
# The same seed gives the same sheets again, should you lose the key.
seed: week 1

variants: 28          # pupils: each gets different puzzles of the same sizes and levels
collate: day          # day: a pile for each day; pupil: each pupil's week together

layouts:
  - base: a4-worksheet  # or letter-worksheet
    per_page: 4

# A section is a day, and starts a new sheet. `effort: quick` suits so many puzzles.
sections:
  - {title: Monday, kind: zip, count: 4, size: [4, 5], level: easy, effort: quick}
  - {title: Tuesday, kind: numbrix, count: 4, size: [4, 5], level: easy, effort: quick}
  - {title: Wednesday, kind: numberlink, count: 4, size: 6, level: easy, effort: quick}
  - {title: Thursday, kind: hidato, count: 4, size: 5, level: easy, effort: quick}
  - {title: Friday, kind: zip, count: 4, size: 6, level: [easy, medium], effort: quick}
