kind.gated.name: Portes
kind.zip.name: Ligne
kind.hidato.name: Hidoku
kind.numbrix.name: Chemin de nombres
kind.numberlink.name: Numberlink
kind.gated.rule: Une seule ligne de {start} à {end} par toutes les cases, en passant les portes dans l’ordre.
kind.zip.rule: Une seule ligne par toutes les cases, de 1 à {last} dans l’ordre.
kind.hidato.rule: Écrivez de 1 à {last} pour que chaque nombre touche le suivant, par un côté ou un coin.
kind.numbrix.rule: Écrivez de 1 à {last} pour que chaque nombre partage un côté avec le suivant.
kind.numberlink.rule: Reliez chaque paire. Les lignes ne se croisent jamais et toutes les cases servent.
level.easy: Facile
level.medium: Moyen
level.hard: Difficile
level.expert: Expert
level.search: Au-delà d’expert
mark.start: D
mark.end: A
