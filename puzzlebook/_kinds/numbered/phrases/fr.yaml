kind.hidato.name: Hidoku
kind.numbrix.name: Chemin de nombres
kind.hidato.rule: Écrivez de 1 à {last} pour que chaque nombre touche le suivant, par un côté ou un coin.
kind.numbrix.rule: Écrivez de 1 à {last} pour que chaque nombre partage un côté avec le suivant.
how-to.hidato: Écrivez un nombre dans chaque case vide pour former une chaîne continue du 1 au plus grand nombre. Chaque nombre touche le suivant par un côté ou par un coin.
how-to.numbrix: Écrivez un nombre dans chaque case vide pour former une chaîne continue du 1 au plus grand nombre. Chaque nombre touche le suivant par un côté.
rules.hidato: Complétez les nombres pour que chacun touche le suivant par un côté ou un coin.
rules.numbrix: Complétez les nombres pour que chacun touche le suivant par un côté.
rule.given-link.name: Lien donné
rule.given-link.why: Le lien marqué unit deux nombres consécutifs, donc le {number} va à son autre bout.
rule.gap-of-one.name: Un seul manquant
rule.gap-of-one.why: Une seule case vide touche à la fois le nombre qui précède {number} et celui qui le suit.
rule.last-free-cell.name: Dernière case libre
rule.last-free-cell.why: Le nombre grisé n’a plus qu’une voisine vide, donc le {number} y va.
rule.taut-run.name: Suite tendue
rule.taut-run.why: Les nombres grisés sont si éloignés qu’aucun pas ne peut être perdu, ce qui laisse une seule case pour le {number}.
rule.one-cell.name: Une case pour un nombre
rule.one-cell.why: Comptez les pas depuis les nombres grisés. Une seule case vide est assez proche pour le {number}.
rule.cornered-cell.name: Case coincée
rule.cornered-cell.why: Cette case n’a que deux accès. Le chemin prend donc les deux, et le {number} va ici.
rule.detour.name: Détour
rule.detour.why: Le chemin doit contourner les cases remplies, et une seule case est alors à la bonne distance pour le {number}.
rule.one-number.name: Un nombre pour une case
rule.one-number.why: La case grisée doit être remplie, et de tous les nombres manquants seul le {number} peut l’atteindre.
rule.both-sides.name: Entrer et sortir
rule.both-sides.why: Le chemin ne peut pas quitter une case par où il est entré. Vérifiez-le dans les cases grisées, et le {number} doit aller ici.
rule.corridor.name: Couloir
rule.corridor.why: Une case qui n’a que deux voisines utilisables les relie toutes deux. Suivez cela dans les cases grisées, et le {number} doit aller ici.
rule.number-pair.name: Deux nombres, deux cases
rule.number-pair.why: Deux nombres manquants ont besoin des deux mêmes cases parmi les grisées. Aucun autre ne peut les prendre, donc le {number} doit aller ici.
rule.number-what-if.name: Et si ?
rule.number-what-if.why: Il y a deux cases pour le {number}. Essayez celle en pointillé, et vous restez bloqué dans les cases grisées.
rule.number-long-what-if.name: Un essai plus long
rule.number-long-what-if.why: Essayez le {number} là où il est en pointillé et continuez dans les cases grisées. Vous restez bloqué, donc il va dans la case qui reste.
