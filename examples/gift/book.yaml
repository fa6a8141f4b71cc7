# A booklet for one person: print it on both sides, fold it, and staple it.
title: Fifty!
subtitle: A few puzzles for your birthday
theme: playful
seed: birthday
dedication: For you, with love
front_pages: letter.md
layouts:
  - {base: a4-booklet, colour: true, per_page: 1}

# A part with a name is one puzzle, and the contents list it by that name.
sections:
  - title: For the Morning
    level: easy
    mix:
      - {kind: zip, name: The Big Number, size: 8, motif: {text: "50"}, message: HAPPY BIRTHDAY}
      - {kind: hidato, name: With All Our Heart, shape: heart, size: 9}
      - {kind: numbrix, name: Home, shape: house, size: 8}
      - {kind: hidato, name: The Cat, shape: cat, size: 9}
  - title: After the Cake
    intro: These take a little longer. *One* slice should do.
    level: medium
    mix:
      - {kind: hidato, name: Make a Wish, shape: star, size: 11}
      - {kind: numberlink, name: The Family Tree, shape: tree, size: 10}
      - {kind: masyu, name: A String of Pearls, shape: circle, size: 10}
      - {kind: hidato, name: Good Night, shape: moon, size: 9, message: SLEEP WELL}
