child.done: J’ai réussi !
child.owner: Ce livre appartient à
child.well-done: Bravo !
child.stars: Colorie une étoile pour chaque jeu terminé.
children.rules.walls: Ne traverse pas les gros murs.
children.rules.no-diagonals: Ne va pas en biais.
children.rules.links: Passe par chaque losange.
pictured.web.stop.start: Pars d’une image ou d’un nombre.
picture.credit: 'Images adaptées de Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'Images: Twemoji © Twitter, CC BY 4.0'
picture.built-in: « {name} »
picture.own: « {name} »
picture.cat: chat
picture.fish: poisson
picture.rabbit: lapin
picture.carrot: carotte
picture.rocket: fusée
picture.planet: planète
picture.bee: abeille
picture.flower: fleur
picture.dog: chien
picture.ball: ballon
picture.monkey: singe
picture.banana: banane
picture.car: voiture
picture.house: maison
picture.mouse: souris
picture.cheese: fromage
picture.boat: bateau
picture.island: île
picture.horse: cheval
picture.apple: pomme
picture.owl: hibou
picture.tree: arbre
picture.unicorn: licorne
picture.rainbow: arc-en-ciel
picture.snail: escargot
picture.strawberry: fraise
picture.dragon: dragon
picture.castle: château
picture.penguin: manchot
picture.snowman: bonhomme de neige
picture.bear: ours
picture.honey: miel
picture.crab: crabe
picture.shell: coquillage
picture.dinosaur: dinosaure
picture.leaf: feuille
picture.frog: grenouille
picture.crown: couronne
picture.hedgehog: hérisson
picture.mushroom: champignon
picture.butterfly: papillon
picture.star: étoile
