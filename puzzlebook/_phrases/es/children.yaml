child.done: ¡Lo logré!
child.owner: Este libro es de
child.well-done: ¡Muy bien!
child.stars: Colorea una estrella por cada juego que termines.
children.rules.walls: No cruces las paredes gruesas.
children.rules.no-diagonals: No vayas en diagonal.
children.rules.links: Pasa por todos los rombos.
pictured.web.stop.start: Empieza en un dibujo o en un número.
picture.credit: 'Dibujos adaptados de Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Dibujos: Twemoji © Twitter, CC BY 4.0'
picture.built-in: «{name}»
picture.own: «{name}»
picture.cat: gato
picture.fish: pez
picture.rabbit: conejo
picture.carrot: zanahoria
picture.rocket: cohete
picture.planet: planeta
picture.bee: abeja
picture.flower: flor
picture.dog: perro
picture.ball: pelota
picture.monkey: mono
picture.banana: plátano
picture.car: coche
picture.house: casa
picture.mouse: ratón
picture.cheese: queso
picture.boat: barco
picture.island: isla
picture.horse: caballo
picture.apple: manzana
picture.owl: búho
picture.tree: árbol
picture.unicorn: unicornio
picture.rainbow: arcoíris
picture.snail: caracol
picture.strawberry: fresa
picture.dragon: dragón
picture.castle: castillo
picture.penguin: pingüino
picture.snowman: muñeco de nieve
picture.bear: oso
picture.honey: miel
picture.crab: cangrejo
picture.shell: caracola
picture.dinosaur: dinosaurio
picture.leaf: hoja
picture.frog: rana
picture.crown: corona
picture.hedgehog: erizo
picture.mushroom: seta
picture.butterfly: mariposa
picture.star: estrella
