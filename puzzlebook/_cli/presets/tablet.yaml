# `puzzlebook build` makes a PDF in output/: copy it to your tablet.
title: Pen Paths
subtitle: 60 puzzles, easy to expert
language: en          # en, de, fr, es, it, pt or nl
seed: 1               # change it when you have solved them all
hints: true           # each puzzle links to its hint, its solution and the contents

layouts:
  # Or remarkable-paper-pro, remarkable-paper-pro-move, kindle-scribe,
  # supernote-nomad, supernote-manta, boox-go-10, kobo-elipsa.
  - base: remarkable-2
    toolbar: left     # the edge to keep clear: left, right, top, bottom or none

sections:
  - kind: gated
    count: 12
  - kind: zip
    count: 16
    size: 7
    level: [easy, medium, hard, expert]
  - kind: numberlink
    count: 12
    size: 8
    level: [easy, medium, hard]
  - kind: hidato
    count: 12
    size: 7
    level: [easy, medium, hard]
  - kind: numbrix
    count: 8
    size: 7
    grid: hex         # any kind works on hexagons
    level: [easy, medium]
