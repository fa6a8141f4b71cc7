kind.gated.name: Portes
kind.zip.name: Ligne
kind.gated.rule: Tracez une ligne de {start} à {end} qui passe une fois par chaque case. Suivez les nombres dans l’ordre.
kind.zip.rule: Tracez une ligne de 1 à {last} qui passe une fois par chaque case. Suivez les nombres dans l’ordre.
mark.start: D
mark.end: A
how-to.gated: Tracez une seule ligne de {start} à {end} qui passe une fois et une seule par chaque case. Allez d’une case à une voisine qui a un côté commun avec elle, et franchissez les portes numérotées dans l’ordre.
how-to.zip: Tracez une seule ligne du 1 au plus grand nombre, qui passe une fois et une seule par chaque case. Allez d’une case à une voisine qui a un côté commun avec elle, et passez par les nombres dans l’ordre.
rules.zip: Tracez une ligne du 1 au plus grand nombre qui passe une fois par chaque case. Suivez les nombres dans l’ordre.
rule.full-cell.name: Case pleine
rule.full-cell.why: La ligne est déjà passée par cette case, donc plus rien ne peut y entrer.
rule.two-exits.name: Dernières sorties
rule.two-exits.why: La case grisée n’a aucune sortie de trop, donc la ligne prend toutes celles qui restent.
rule.no-loop.name: Pas de boucle
rule.no-loop.why: Relier les cases grisées fermerait une boucle.
rule.early-finish.name: Pas trop tôt
rule.early-finish.why: Relier les cases grisées terminerait la ligne en laissant des cases vides.
rule.in-order.name: Dans l’ordre
rule.in-order.why: Relier les cases grisées ferait passer les nombres dans le désordre.
rule.dead-end.name: Pas d’impasse
rule.dead-end.why: Le pas marqué ferait de la case grisée une impasse.
rule.needed-exit.name: Sortie nécessaire
rule.needed-exit.why: Sans ce pas, les cases à ses bouts doivent prendre toutes leurs autres issues, ce qui bloque une case.
rule.last-door.name: Dernière porte
rule.last-door.why: Les bouts libres vont par deux. La zone grisée n’utilise sa dernière porte que s’il reste un bout seul.
rule.no-split.name: D’un seul tenant
rule.no-split.why: Sans le pas en gras, la ligne ne pourrait pas couvrir à la fois les cases grisées et le reste.
rule.walled-off.name: Sans issue
rule.walled-off.why: En entrant ici dans la zone grisée, la ligne n’atteindrait ni le nombre suivant ni le précédent.
rule.short-trial.name: Essai court
rule.short-trial.why: Supposez un pas pris, ou écarté. Si quelques pas forcés bloquent alors une case, c’est le contraire qui est vrai.
rule.colour-count.name: Compte du damier
rule.colour-count.why: La ligne alterne sombre et clair. Comptez les bouts de chaque couleur dans les cases grisées ; seul ceci les équilibre.
rule.long-trial.name: Essai long
rule.long-trial.why: Supposez un pas pris, ou écarté, et suivez-en toutes les conséquences. Si une case finit bloquée, c’est le contraire qui est vrai.
because.order: Relier {a} et {b} mènerait de {x} directement à {y}.
because.too-soon: Relier {a} et {b} finirait la ligne en laissant des cases.
because.out-of-order: Alors la ligne va de {x} directement à {y}.
because.finished: Alors la ligne est finie, mais il reste des cases.
because.odd-ends: "{a}–{b} est la dernière porte de la zone grisée. Les bouts libres vont par deux, et elle en a {n} : l’un doit sortir."
because.even-ends: "{a}–{b} est la dernière porte de la zone grisée. Les bouts libres vont par deux, et elle en a {n} : aucun ne peut sortir."
because.one-door: Seul {a}–{b} relie les cases grisées au reste.
because.two-doors: Seuls {a}–{b} et {c}–{d} relient les cases grisées au reste, et la ligne doit entrer et ressortir.
because.walled-off: La ligne en {a} vient de {x} et doit atteindre {y}. C’est impossible par {b} et la zone grisée.
because.walled-off-both: La ligne en {a} vient de {x} et doit atteindre {y} ou {z}. C’est impossible par {b} et la zone grisée.
