child.done: Consegui!
child.owner: Este livro pertence a
child.well-done: Muito bem!
child.stars: Pinte uma estrela por cada jogo que terminar.
children.rules.walls: Não atravesse as paredes grossas.
children.rules.no-diagonals: Não vá na diagonal.
children.rules.links: Passe por todos os losangos.
pictured.web.stop.start: Comece numa figura ou num número.
picture.credit: 'Figuras adaptadas de Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Figuras: Twemoji © Twitter, CC BY 4.0'
picture.built-in: «{name}»
picture.own: «{name}»
picture.cat: gato
picture.fish: peixe
picture.rabbit: coelho
picture.carrot: cenoura
picture.rocket: foguete
picture.planet: planeta
picture.bee: abelha
picture.flower: flor
picture.dog: cão
picture.ball: bola
picture.monkey: macaco
picture.banana: banana
picture.car: carro
picture.house: casinha
picture.mouse: rato
picture.cheese: queijo
picture.boat: barco
picture.island: ilha
picture.horse: cavalo
picture.apple: maçã
picture.owl: coruja
picture.tree: árvore
picture.unicorn: unicórnio
picture.rainbow: arco-íris
picture.snail: caracol
picture.strawberry: morango
picture.dragon: dragão
picture.castle: castelo
picture.penguin: pinguim
picture.snowman: boneco de neve
picture.bear: urso
picture.honey: mel
picture.crab: caranguejo
picture.shell: concha
picture.dinosaur: dinossauro
picture.leaf: folha
picture.frog: sapo
picture.crown: coroa
picture.hedgehog: ouriço
picture.mushroom: cogumelo
picture.butterfly: borboleta
picture.star: estrela
