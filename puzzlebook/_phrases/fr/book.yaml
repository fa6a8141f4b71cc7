contents.title: Sommaire
contents.range: Grilles {first} à {last}
how-to.title: Règles du jeu
how-to.hex: '{kind} sur hexagones'
how-to.gated: Tracez une seule ligne de {start} à {end} qui passe une fois et une seule par chaque case. Allez d’une case à une voisine qui a un côté commun avec elle, et franchissez les portes numérotées dans l’ordre.
how-to.zip: Tracez une seule ligne du 1 au plus grand nombre, qui passe une fois et une seule par chaque case. Allez d’une case à une voisine qui a un côté commun avec elle, et passez par les nombres dans l’ordre.
how-to.hidato: Écrivez un nombre dans chaque case vide pour former une chaîne continue du 1 au plus grand nombre. Chaque nombre touche le suivant par un côté ou par un coin.
how-to.numbrix: Écrivez un nombre dans chaque case vide pour former une chaîne continue du 1 au plus grand nombre. Chaque nombre touche le suivant par un côté.
how-to.numberlink: Reliez chaque paire de nombres égaux par une ligne. Les lignes passent entre des cases qui ont un côté commun, sans jamais se croiser ni se diviser. À la fin, toutes les cases sont utilisées.
how-to.no-fill: Lorsque la grille l’indique, des cases peuvent rester vides.
how-to.several: Certaines grilles ont plusieurs solutions, toutes valables.
rules.zip: Une seule ligne par toutes les cases, du 1 au plus grand nombre, dans l’ordre.
rules.hidato: Complétez les nombres pour que chacun touche le suivant par un côté ou un coin.
rules.numbrix: Complétez les nombres pour que chacun touche le suivant par un côté.
rules.no-fill: Reliez chaque paire. Les lignes ne se croisent pas, et des cases peuvent rester vides.
rules.walls: Ne traversez aucun mur épais.
rules.links: Les cases reliées par un losange se suivent.
solutions.title: Solutions
solutions.one-of: une parmi {count}
solutions.one-of-at-least: une parmi au moins {count}
hints.title: Indices
hints.for: Indices pour {number}
hints.key: Regardez les cases grisées. Les marques grises sont déjà connues, celles en pointillé sont des essais qui échouent, et celles en gras s’en déduisent. Une croix exclut un passage.
hints.first: Pour commencer
hints.hardest: L’étape clé
hints.where: Lignes {rows}, colonnes {columns}
lessons.title: Techniques
button.hint: Indice
button.solution: Solution
button.puzzle: Grille {number}
button.back: ← {number}
reference.hint: Indice p. {page}
reference.solution: Solution p. {page}
sheet.name: Nom
sheet.date: Date
sheet.variant: Série {number}
sheet.key: Corrigé
copyright.notice: © {holder}. Tous droits réservés.
copyright.isbn: ISBN {isbn}
