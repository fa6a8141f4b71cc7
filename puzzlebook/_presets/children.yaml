# A children's book: 32 pages of mazes and picture puzzles, for ages 5 to 7.
# `puzzlebook build` makes a PDF in output/, with a puzzle on each page.
title: Find the Way!
subtitle: Mazes and picture puzzles for ages 5 to 7
# blurb: Help the cat find the fish, fly a rocket and take a dragon home!  # a paperback's back
audience: children    # simple words, large type and cells, pictures, and a child's cover
language: en          # the rules follow it; translate the names and tasks below yourself
seed: 1               # another seed gives other puzzles

layouts:
  - base: a4          # or letter; a4-booklet is for folding, and kdp-8.5x11 is a paperback
    colour: true      # false prints in grey

# `pictures` takes built-in names, or your own files, such as [rex.png, ball].
sections:
  - title: First steps
    order: none       # as they stand here
    level: easy
    mix:
      - {name: Dinner time, kind: maze, size: 5,
         task: Help the cat find the fish., pictures: [cat, fish]}
      - {name: Find the friends, kind: numberlink, size: 4,
         task: "Which animals look the same?", pictures: [dog, frog, butterfly, owl, crab]}
      - {name: Home again, kind: maze, size: 8, shape: house,
         task: Drive the car to the house., pictures: [car, house]}
      - {name: "Hop, hop, hop", kind: zip, size: 4, walls: 0,
         task: Hop with the rabbit to the carrot., pictures: [rabbit, carrot]}
      - {name: Busy bee, kind: maze, size: 6, grid: hex,
         task: Fly the bee to the flower., pictures: [bee, flower]}
      - {name: Count to nine, kind: numbrix, size: 3,
         task: "Which numbers are hiding?"}
      - {name: Best friends, kind: maze, size: 9, shape: heart,
         task: Help the dog fetch the ball., pictures: [dog, ball]}
      - {name: Picnic time, kind: numberlink, size: 4,
         task: Find two of each for the basket., pictures: [apple, banana, carrot, cheese, mushroom]}
      - {name: Blast off!, kind: maze, size: 9, shape: circle,
         task: Fly the rocket to the planet., pictures: [rocket, planet]}
  - title: Off we go
    order: none
    level: easy
    mix:
      - {name: Honey hunt, kind: zip, size: 4, grid: hex, walls: 0,
         task: Lead the bear to the honey., pictures: [bear, honey]}
      - {name: Time for bed, kind: maze, size: 9, shape: tree,
         task: Help the owl fly home to its tree., pictures: [owl, tree]}
      - {name: On the move, kind: numberlink, size: 5,
         task: Match the things that go., pictures: [car, boat, rocket, horse, snail, bee]}
      - {name: Squeak!, kind: maze, size: 7x8,
         task: Help the mouse sniff out the cheese., pictures: [mouse, cheese]}
      - {name: Number trail, kind: numbrix, size: 4,
         task: "Can you count all the way to 16?"}
      - {name: The frog prince, kind: maze, size: 9, shape: diamond,
         task: Help the frog find his crown., pictures: [frog, crown]}
      - {name: Monkey business, kind: zip, size: 5,
         task: Swing the monkey to the banana., pictures: [monkey, banana]}
      - {name: Snow day, kind: maze, size: 9, grid: hex, shape: hexagon,
         task: Slide the penguin to the snowman., pictures: [penguin, snowman]}
      - {name: In the garden, kind: numberlink, size: 5, grid: hex,
         task: Find the garden twins., pictures: [flower, snail, butterfly, mushroom, bee, hedgehog]}
  - title: Big adventures
    order: none
    level: medium
    mix:
      - {name: Cat nap, kind: maze, size: 15, shape: cat,
         task: Shh! Tiptoe the mouse home., pictures: [mouse, house]}
      - {name: Land ahoy!, kind: zip, size: 5, level: easy,
         task: Sail the boat to the island., pictures: [boat, island]}
      - {name: Make a wish, kind: maze, size: 16, shape: star,
         task: Lead the unicorn to the rainbow., pictures: [unicorn, rainbow]}
      - {name: At the seaside, kind: numberlink, size: 6, level: easy,
         task: Match what you find by the sea., pictures: [crab, fish, shell, boat, star, ball, island]}
      - {name: Moonlight snack, kind: maze, size: 16, shape: moon,
         task: Help the snail reach the strawberry., pictures: [snail, strawberry]}
      - {name: The big count, kind: numbrix, size: 5, level: easy,
         task: "Can you count all the way to 25?"}
      - {name: "Stomp, stomp", kind: maze, size: 11, grid: hex,
         task: Find the dinosaur a leaf for lunch., pictures: [dinosaur, leaf]}
      - {name: The dragon’s castle, kind: maze, size: 16, shape: house,
         task: Take the dragon home to the castle., pictures: [dragon, castle]}
