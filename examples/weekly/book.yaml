# A new tablet book each week, with no puzzle from an earlier one:
#   puzzlebook build --seed "week 2"
# An old seed gives its own book again.
title: This Week's Paths
volume: auto
seed: week 1
series: weeks/
hints: true
front_pages: week.md
layouts: remarkable-paper-pro-move

sections:
  - title: Weekdays
    size: 6x8
    level: [easy, medium]
    mix:
      - {kind: gated, method: composed, count: 3}
      - {kind: zip, count: 3}
      - {kind: hidato, count: 2}
      - {kind: masyu, count: 2}
  - title: The Weekend
    size: 7x10
    level: hard
    mix:
      - {kind: zip, count: 1}
      - {kind: numbrix, count: 1}
      - {kind: numberlink, count: 1}
      - {kind: masyu, count: 1}
