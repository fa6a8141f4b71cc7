child.done: Ce l’ho fatta!
child.owner: Questo libro è di
child.well-done: Ottimo lavoro!
child.stars: Colora una stella per ogni gioco che finisci.
children.rules.walls: Non attraversare i muri spessi.
children.rules.no-diagonals: Non andare in diagonale.
children.rules.links: Passa per ogni rombo.
pictured.web.stop.start: Parti da una figura o da un numero.
picture.credit: 'Figure adattate da Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Figure: Twemoji © Twitter, CC BY 4.0'
picture.built-in: «{name}»
picture.own: «{name}»
picture.cat: gatto
picture.fish: pesce
picture.rabbit: coniglio
picture.carrot: carota
picture.rocket: razzo
picture.planet: pianeta
picture.bee: ape
picture.flower: fiore
picture.dog: cane
picture.ball: palla
picture.monkey: scimmia
picture.banana: banana
picture.car: auto
picture.house: casa
picture.mouse: topo
picture.cheese: formaggio
picture.boat: barca
picture.island: isola
picture.horse: cavallo
picture.apple: mela
picture.owl: gufo
picture.tree: albero
picture.unicorn: unicorno
picture.rainbow: arcobaleno
picture.snail: lumaca
picture.strawberry: fragola
picture.dragon: drago
picture.castle: castello
picture.penguin: pinguino
picture.snowman: pupazzo di neve
picture.bear: orso
picture.honey: miele
picture.crab: granchio
picture.shell: conchiglia
picture.dinosaur: dinosauro
picture.leaf: foglia
picture.frog: rana
picture.crown: corona
picture.hedgehog: riccio
picture.mushroom: fungo
picture.butterfly: farfalla
picture.star: stella
