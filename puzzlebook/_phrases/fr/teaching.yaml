hint.place: Regardez bien {a}.
hint.number: Où peut aller {x} ?
hint.try: Essayez chaque voie en {a}.
hint.try-first: Essayez {a}.
hint.try-watch: Essayez en {a} ; surveillez {b}.
hint.which-way: Où aller de {a} ? Surveillez {b}.
hint.try-number: Essayez chaque case pour {x}.
hint.try-number-watch: Placez {x} en surveillant {a}.
hint.goes-in: '{x} va en {a}.'
hint.holds: '{a} doit contenir {x}.'
hint.not-in: '{x} n’est pas en {a}.'
hint.join: Reliez {a} à {b}.
hint.instead: De {a}, allez en {b}, pas en {c}.
hint.turn: Tournez en {b}, de {a} à {c}.
hint.straight: Allez tout droit de {a} à {c}.
hint.draw: Tracez {links}.
hint.cross: Excluez {links}.
hints.first: Où regarder
hints.hardest: Un pas
hints.look-intro: Quand les coups évidents sont épuisés. Si cela ne suffit pas, « {title} » donne le coup.
hints.step-intro: Un coup sûr pour chaque grille. Jouez-le, puis repartez de là.
hints.cells: C4 est la case de la colonne C, ligne 4.
lessons.small: En voici une petite, résolue pas à pas.
lessons.harder: Quand cela ne suffit pas
hints.key: 'Les pointillés sont un essai : il part de ? et échoue en !'
look.two-exits: Comptez les issues de {a}.
look.one-exit: Par où continuer depuis {a} ?
look.loop: Une boucle guette en {a}.
look.dead-end: Gardez une issue à {a}.
look.no-way-on: N’enfermez pas la ligne en {a}.
look.branch: Gare à une fourche en {a}.
look.closed: Gare à une boucle en {a}.
walk.corner: 'Un coin n’a que deux issues : la ligne prend les deux.'
walk.two-exits: 'Une case grisée n’a plus que deux issues : la ligne prend les deux.'
walk.one-exit: D’une case grisée, il n’y a qu’une façon de continuer.
walk.not.loop: 'Relier {a} à {b} fermerait une boucle : la ligne passe ailleurs.'
walk.likewise: De même pour {x}.
walk.last: Le reste suit de la même façon.
