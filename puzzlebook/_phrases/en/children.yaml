child.done: I did it!
child.owner: This book belongs to
child.well-done: Well done!
child.stars: Colour a star for each puzzle that you finish.
children.rules.walls: Do not cross a thick wall.
children.rules.no-diagonals: Do not go corner to corner.
children.rules.links: Go through every diamond.
pictured.web.stop.start: Start on a picture or a number.
picture.credit: 'Pictures adapted from Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Pictures: Twemoji © Twitter, CC BY 4.0'
picture.built-in: the {name}
picture.own: “{name}”
picture.cat: cat
picture.fish: fish
picture.rabbit: rabbit
picture.carrot: carrot
picture.rocket: rocket
picture.planet: planet
picture.bee: bee
picture.flower: flower
picture.dog: dog
picture.ball: ball
picture.monkey: monkey
picture.banana: banana
picture.car: car
picture.house: house
picture.mouse: mouse
picture.cheese: cheese
picture.boat: boat
picture.island: island
picture.horse: horse
picture.apple: apple
picture.owl: owl
picture.tree: tree
picture.unicorn: unicorn
picture.rainbow: rainbow
picture.snail: snail
picture.strawberry: strawberry
picture.dragon: dragon
picture.castle: castle
picture.penguin: penguin
picture.snowman: snowman
picture.bear: bear
picture.honey: honey
picture.crab: crab
picture.shell: shell
picture.dinosaur: dinosaur
picture.leaf: leaf
picture.frog: frog
picture.crown: crown
picture.hedgehog: hedgehog
picture.mushroom: mushroom
picture.butterfly: butterfly
picture.star: star
