child.done: Gelukt!
child.owner: Dit boek is van
child.well-done: Goed gedaan!
child.stars: Kleur een ster voor elke puzzel die je af hebt.
children.rules.walls: Ga niet door een dikke muur.
children.rules.no-diagonals: Ga niet schuin.
children.rules.links: Ga door elke ruit.
pictured.web.stop.start: Begin bij een plaatje of een getal.
picture.credit: 'Plaatjes naar Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Plaatjes: Twemoji © Twitter, CC BY 4.0'
picture.built-in: ‘{name}’
picture.own: ‘{name}’
picture.cat: kat
picture.fish: vis
picture.rabbit: konijn
picture.carrot: wortel
picture.rocket: raket
picture.planet: planeet
picture.bee: bij
picture.flower: bloem
picture.dog: hond
picture.ball: bal
picture.monkey: aap
picture.banana: banaan
picture.car: auto
picture.house: huis
picture.mouse: muis
picture.cheese: kaas
picture.boat: boot
picture.island: eiland
picture.horse: paard
picture.apple: appel
picture.owl: uil
picture.tree: boom
picture.unicorn: eenhoorn
picture.rainbow: regenboog
picture.snail: slak
picture.strawberry: aardbei
picture.dragon: draak
picture.castle: kasteel
picture.penguin: pinguïn
picture.snowman: sneeuwpop
picture.bear: beer
picture.honey: honing
picture.crab: krab
picture.shell: schelp
picture.dinosaur: dinosaurus
picture.leaf: blad
picture.frog: kikker
picture.crown: kroon
picture.hedgehog: egel
picture.mushroom: paddenstoel
picture.butterfly: vlinder
picture.star: ster
