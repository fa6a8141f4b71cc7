# A 6×9 paperback in four chapters, each a mix of kinds at one level.
title: The Long Way Round
subtitle: Path puzzles, from a stroll to a climb
author: Your Name
theme: classic
seed: 2027
hints: true
dedication: For everyone who checks the corners first
blurb: {file: blurb.md}
front_pages: [introduction.md, tips.md]
layouts: kdp-6x9

sections:
  - title: A Gentle Stroll
    intro: Nothing here needs more than *one look* at a time. Start in a corner.
    level: easy
    size: 6x7
    mix: &kinds
      - {kind: gated, method: composed, count: 4}
      - {kind: zip, count: 4}
      - {kind: numbrix, count: 4}
      - {kind: hidato, count: 4}
      - {kind: numberlink, count: 4}
      - {kind: masyu, count: 4}
  - title: Over the Fields
    intro: Now a step can be wrong because of what it would leave behind.
    level: medium
    size: 7x8
    mix: *kinds
  - title: Into the Hills
    intro: Each of these has a place where you must try a step, and see it fail.
    level: hard
    size: 7x9
    mix: *kinds
  - title: The Last Climb
    intro: Take a pencil, and take your time. **No puzzle needs a guess.**
    level: expert
    size: 8x10
    mix: *kinds
