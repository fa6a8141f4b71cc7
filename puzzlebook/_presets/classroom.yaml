# Worksheets: a week of sheets for a class, different for each pupil.
# `puzzlebook build` makes a week of worksheets in output/, and their answer key.
title: Path Puzzles
theme: playful
language: en          # en, de, fr, es, it, pt, nl, ja or ar

# For next week's sheets, change the seed. The same seed gives the same sheets again.
seed: 1
# series: weeks/      # remembers each week's puzzles, so that none comes twice

pupils: class.csv     # put your own class in it: a name and a group in each row
groups:               # each group's boards, in place of a section's own
  Otters: {size: 5, level: easy}
  Foxes: {size: 6, level: easy}
  Owls: {size: 6, level: medium}
collate: day          # day: a pile for each day; pupil: each pupil's week together

layouts:
  - base: a4-worksheet  # or letter-worksheet; whiteboard shows one puzzle at a time
    per_page: 4
    show_level: false   # keeps levels and groups off the sheets

# A section is a day, and starts a new sheet. `effort: quick` suits so many puzzles.
sections:
  - {title: Monday, kind: zip, count: 4, effort: quick}
  - {title: Tuesday, kind: numbrix, count: 4, count_by: 5, effort: quick}
  - {title: Wednesday, kind: numberlink, count: 4, effort: quick}
  - title: Thursday
    effort: quick
    mix:
      - {kind: hidato, count: 2}
      - {kind: zip, count: 2}
  - title: Friday
    kind: zip
    count: 4
    effort: quick
    message: [SUPER, BRAVO, GREAT, HOORAY]  # a 4×4 board holds six letters
