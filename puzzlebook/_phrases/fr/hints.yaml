rules.no-diagonals: Pas de diagonale.
step.and: "{a} et {b}"
step.or: "{a} ou {b}"
step.suppose-on: Supposons que la ligne passe par {links}.
step.suppose-off: Supposons que la ligne ne passe pas par {links}.
step.suppose-placed: Supposons que {x} soit en {a}.
step.forces: Cela impose {steps}.
step.mark-on: "{links}"
step.mark-off: pas {links}
step.mark-placed: "{x} en {a}"
step.mark-barred: pas de {x} en {a}
step.by-rule: "{marks} (« {rule} »)"
step.so-on: Tracez donc {links}.
step.so-off: Excluez donc {links}.
step.so-placed: Donc {x} va en {a}.
step.so-barred: Donc {a} n’est pas {x}.
because.full: "{a} ne peut plus recevoir de ligne."
because.two-exits: "{a} n’a plus que deux issues."
because.one-exit: La ligne n’a qu’une issue depuis {a}.
because.loop: Relier {a} et {b} fermerait une boucle.
because.dead-end: Alors {a} est un cul-de-sac.
because.no-way-on: Alors la ligne n’a plus d’issue en {a}.
because.branch: Alors la ligne se divise en {a}.
because.closed: Alors la ligne ferme une boucle en {a}.
because.colours: "Coloriez les cases grisées en damier. Il faut encore {n} issues aux foncées et {m} aux claires. Un pas intérieur sert une de chaque : les foncées prennent donc toutes leurs sorties ({k}), et les claires aucune."
because.colours-even: "Coloriez les cases grisées en damier. Il faut encore {n} issues aux foncées, et autant aux claires. Les foncées n’ont aucune sortie : elles prennent donc toutes les issues des claires."
