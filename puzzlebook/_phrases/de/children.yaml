child.done: Geschafft!
child.owner: Dieses Buch gehört
child.well-done: Gut gemacht!
child.stars: Male für jedes gelöste Rätsel einen Stern aus.
children.rules.walls: Geh nicht durch dicke Wände.
children.rules.no-diagonals: Geh nicht schräg.
children.rules.links: Geh durch jede Raute.
pictured.web.stop.start: Beginne bei einem Bild oder einer Zahl.
picture.credit: 'Bilder nach Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Bilder: Twemoji © Twitter, CC BY 4.0'
picture.built-in: „{name}“
picture.own: „{name}“
picture.cat: Katze
picture.fish: Fisch
picture.rabbit: Hase
picture.carrot: Möhre
picture.rocket: Rakete
picture.planet: Planet
picture.bee: Biene
picture.flower: Blume
picture.dog: Hund
picture.ball: Ball
picture.monkey: Affe
picture.banana: Banane
picture.car: Auto
picture.house: Haus
picture.mouse: Maus
picture.cheese: Käse
picture.boat: Boot
picture.island: Insel
picture.horse: Pferd
picture.apple: Apfel
picture.owl: Eule
picture.tree: Baum
picture.unicorn: Einhorn
picture.rainbow: Regenbogen
picture.snail: Schnecke
picture.strawberry: Erdbeere
picture.dragon: Drache
picture.castle: Burg
picture.penguin: Pinguin
picture.snowman: Schneemann
picture.bear: Bär
picture.honey: Honig
picture.crab: Krabbe
picture.shell: Muschel
picture.dinosaur: Dinosaurier
picture.leaf: Blatt
picture.frog: Frosch
picture.crown: Krone
picture.hedgehog: Igel
picture.mushroom: Pilz
picture.butterfly: Schmetterling
picture.star: Stern
