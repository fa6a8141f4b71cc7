contents.title: Sommaire
contents.range: Grilles {first} à {last}
how-to.title: Règles du jeu
how-to.hex: '{kind} sur hexagones'
how-to.several: Certaines grilles ont plusieurs solutions, toutes valables.
rules.walls: Ne traversez aucun mur épais.
rules.links: Les cases reliées par un losange se suivent.
solutions.title: Solutions
solutions.one-of: une parmi {count}
solutions.one-of-at-least: une parmi au moins {count}
hints.title: Indices
hints.for: Indices pour {number}
lessons.title: Comment résoudre
button.hint: Indice
button.solution: Solution
button.puzzle: Grille {number}
button.back: ← {number}
reference.hint: Indices p. {page}
reference.solution: Solution p. {page}
sheet.name: Nom
sheet.date: Date
sheet.variant: Série {number}
sheet.key: Corrigé
copyright.notice: © {holder}. Tous droits réservés.
copyright.isbn: ISBN {isbn}
opener.chapter: Chapitre {number}
button.rules: Règles
button.next: Grille suivante
button.next-hint: Indice suivant
reference.rules: Règles p. {page}
solutions.for: Solution {number}
puzzle.by: Par {name}
puzzle.several: Plusieurs solutions
rules.message: Notez ensuite le contenu des petits cadres dans l’ordre du parcours. Ce ne sont pas des indices.
sheet.example: Exemple
how-to.message: "Si une grille contient de petits cadres, ce ne sont pas des indices. Ils forment un message dans l’ordre du parcours."
