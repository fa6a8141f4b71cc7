title: Weekly Paths
series: weeks/
volume: auto
seed: week 1
theme: house
font: house
layouts: [card]
sections:
  - {title: Small, kind: zip, count: 3, size: 4, level: easy, effort: quick, intro: Start *here*.}
  - {kind: numbrix, count: 1, size: 4, grid: hex, level: easy, effort: quick}
