web.stop.pair: Ce nombre appartient à une autre paire.
web.checkerboard: Compte
web.checkerboard.title: Compte du damier
web.checkerboard.rule: Une ligne alterne cases sombres et claires. Avec deux bouts sombres, elle a une case sombre de plus ; avec deux bouts clairs, une claire.
web.checkerboard.cells: 'Cases sombres : {dark} ; claires : {light}.'
web.checkerboard.pairs: 'Paires sombres : {dark} ; claires : {light} ; mixtes : {mixed}.'
web.checkerboard.sum: 'Les lignes ne peuvent remplir la grille que parce que les écarts sont égaux : {sum}.'
