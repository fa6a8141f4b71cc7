title: Number Paths
series: weeks/
volume: auto
seed: week 1
pupils: class.csv
groups: {Otters: {size: 4}, Foxes: {size: 4x5}}
layouts: [a4-worksheet]
sections:
  - {title: Monday, kind: zip, count: 3, level: easy, effort: quick}
