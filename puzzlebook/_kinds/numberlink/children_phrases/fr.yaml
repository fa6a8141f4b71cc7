children.kind.numberlink.rule: &children-numberlink-rule Relie les nombres pareils. Utilise toutes les cases. Les lignes ne se croisent pas.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Relie les nombres pareils. Les lignes ne se croisent pas.
children.rules.no-fill: Relie les nombres pareils. Les lignes ne se croisent pas. Des cases peuvent rester vides.
children.kind.numberlink.brief: Relie les nombres pareils. Utilise toutes les cases.
children.rules.brief-no-fill: Relie les nombres pareils.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Relie les images pareilles. Utilise toutes les cases. Les lignes ne se croisent pas.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Relie les images pareilles. Les lignes ne se croisent pas.
pictured.rules.no-fill: Relie les images pareilles. Les lignes ne se croisent pas. Des cases peuvent rester vides.
pictured.kind.numberlink.brief: Relie les images pareilles. Utilise toutes les cases.
pictured.rules.brief-no-fill: Relie les images pareilles.
children.puzzle.no-fill: Des cases peuvent rester vides.
children.how-to.no-fill: Utilise toutes les cases, sauf si le jeu dit que certaines peuvent rester vides.
children.how-to.taut: Une ligne ne passe jamais juste à côté d’elle-même.
pictured.web.stop.pair: Cette image appartient à une autre paire.
pictured.rule.corner-diagonal.why: Comme aucune ligne ne se longe, la case à l’intérieur d’un virage contient une image ou le même virage. Une ligne ne tourne donc que si la diagonale intérieure atteint une image.
pictured.because.nested-bends: 'Dans ces grilles, une ligne ne se longe jamais : tout virage entoure donc le même virage ou une image.'
pictured.because.blocked-number: Un virage en {a} ouvert vers {b} entourerait l’image qui s’y trouve et enfermerait sa ligne.
