kind.hidato.name: Hidoku
kind.numbrix.name: Chemin de nombres
kind.hidato.rule: Remplissez toutes les cases avec les nombres de 1 à {last}. Chaque nombre touche le suivant, par un côté ou un coin.
kind.numbrix.rule: Remplissez toutes les cases avec les nombres de 1 à {last}. Chaque nombre touche le suivant par un côté.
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
labels.hidato: Remplissez toutes les cases vides pour que chacune touche la suivante, par un côté ou un coin.
labels.numbrix: Remplissez toutes les cases vides pour que chacune touche la suivante par un côté.
labels.count: "Comptez de {step} en {step} : {labels}"
labels.count-back: "Comptez à rebours de {step} en {step} : {labels}"
labels.alphabet: "Suivez l’alphabet : {labels}"
labels.list: "Suivez cet ordre : {labels}."
because.linked: "{a} est reliée à {x}."
because.between: Seule {a} touche à la fois {y} et {z}.
because.last-neighbour: "{a} est la dernière case vide à côté de {x}."
because.taut: De {y} à {z}, il y a {n} pas, sans aucun à perdre.
because.beside: "{x} doit toucher {y} et être à {n} pas au plus de {z}."
because.reach: "{x} doit être à {n} pas au plus de {y} et à {m} de {z}."
because.reach-one: Une seule case vide est assez proche de {y}.
because.cornered: Les seuls accès à {a} sont {b}, et l’un contient {x}.
because.way: Tout chemin de {y} à {z} en {n} pas, par des cases vides, met {x} dans la même case.
because.way-one: Tout chemin depuis {y}, par des cases vides, met {x} dans la même case.
because.only-cell: "{x} ne va que dans une case."
because.only-number: "{a} doit être remplie, et seul {x} peut l’atteindre."
because.options: Les seules cases possibles pour {x} sont {a}.
because.both-sides: Avec {x} en {a}, {y} et {z} auraient tous deux besoin de {b}.
because.no-return: Le chemin ne peut aller de {b} à {a} et revenir aussitôt.
because.corridor: "{a} ne peut être reliée qu’à {b}."
because.pair: "{x} et {y} se partagent {a} : rien d’autre n’y va."
because.last-cell: Il reste une case pour {x}.
because.last-number: Seul {x} peut désormais atteindre {a}.
because.no-cell: Alors il ne reste aucune case pour {x}, entre {y} et {z}.
because.no-way: Alors {x} ne peut rejoindre {y} en {n} pas.
because.run-stuck: Alors le chemin par {x}, en {a}, ne peut être achevé.
because.no-number: Alors rien ne peut atteindre {a}.
labels.letters: abcdefghijklmnopqrstuvwxyz
