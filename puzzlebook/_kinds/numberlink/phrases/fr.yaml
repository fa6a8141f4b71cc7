kind.numberlink.name: Numberlink
kind.numberlink.rule: Reliez les nombres égaux par une ligne. Les lignes ne se croisent ni ne se divisent, et toutes les cases servent.
how-to.numberlink: Reliez chaque paire de nombres égaux par une ligne. Les lignes passent entre des cases qui ont un côté commun, sans jamais se croiser ni se diviser. À la fin, toutes les cases sont utilisées.
how-to.pairs: Reliez chaque paire de nombres égaux par une ligne. Les lignes passent entre des cases qui ont un côté commun, sans jamais se croiser ni se diviser.
how-to.no-fill: Toutes les cases sont utilisées, sauf si la grille indique que des cases peuvent rester vides.
puzzle.no-fill: Des cases peuvent rester vides.
rules.no-fill: Reliez les nombres égaux par une ligne. Les lignes ne se croisent ni ne se divisent, et des cases peuvent rester vides.
rule.no-branch.name: Pas d’embranchement
rule.no-branch.why: "La case grisée est pleine : rien d’autre n’y entre."
rule.wrong-join.name: Pas de mauvaise jonction
rule.wrong-join.why: "Les cases grisées appartiennent à des paires différentes : elles ne sont pas reliées."
rule.forced-exit.name: Sortie forcée
rule.forced-exit.why: "La case grisée n’a aucune sortie de trop : sa ligne prend toutes celles qui restent."
rule.no-ring.name: Pas d’anneau
rule.no-ring.why: Relier les cases grisées fermerait un anneau.
rule.ends-meet.name: Les bouts se rejoignent
rule.ends-meet.why: "Les deux moitiés d’une ligne se touchent dans les cases grisées : elles se rejoignent."
rule.no-u-turn.name: Pas de demi-tour
rule.no-u-turn.why: Dans ces grilles, une ligne ne se longe jamais elle-même. Excluez tout pas qui l’y obligerait.
rule.corner-diagonal.name: Diagonale des coudes
rule.corner-diagonal.why: Comme aucune ligne ne se longe, la case à l’intérieur d’un virage contient un nombre ou le même virage. Une ligne ne tourne donc que si la diagonale intérieure atteint un nombre.
rule.short-test.name: Essai court
rule.short-test.why: Supposez un pas pris, ou écarté. Si quelques pas forcés bloquent alors une case, c’est le contraire qui est vrai.
rule.blocked-diagonal.name: Diagonale barrée
rule.blocked-diagonal.why: Comme aucune ligne ne se longe, les virages s’emboîtent en diagonale. Si des traits ou des croix les gênent, la ligne ne peut pas tourner ainsi.
rule.long-test.name: Essai approfondi
rule.long-test.why: Supposez un pas pris, ou écarté, et suivez-en toutes les conséquences. Si une case finit bloquée, c’est le contraire qui est vrai.
how-to.taut: "Dans ces grilles, une ligne ne se longe jamais elle-même : deux de ses cases qui ont un côté commun sont toujours reliées."
because.other-pair: "{a} appartient à {x}, et {b} à {y}."
because.same-pair: "{a} et {b} appartiennent à {x}, et une ligne ne se longe jamais elle-même."
because.u-turn: Relier {a} et {b} mettrait {a} sur la même ligne que sa voisine {c}, or une ligne ne se longe jamais elle-même.
because.diagonal: Un virage en {a} ouvert vers {b} se répéterait jusqu’en {b}, où le bord ne lui laisse pas de place.
because.blocked-diagonal: Un virage en {a} ouvert vers {b} se répéterait jusqu’en {b}, où les traits et les croix l’interdisent.
because.sharp-bend: Un virage serré en {a} ferait se longer la ligne, ce qui n’arrive jamais dans ces grilles.
because.pairs-meet: Alors les lignes de {x} et de {y} se rejoignent en {a}.
because.alongside: Alors une ligne se longe elle-même, entre {a} et {b}.
because.bad-bend: Alors la ligne doit tourner en {a}, mais les virages qu’elle entourerait butent en {b}.
because.doubles-back: Alors la ligne doit se longer elle-même en {a}.
because.nested-bends: 'Dans ces grilles, une ligne ne se longe jamais : tout virage entoure donc le même virage ou un nombre.'
because.blocked-number: Un virage en {a} ouvert vers {b} entourerait le nombre qui s’y trouve et enfermerait sa ligne.
