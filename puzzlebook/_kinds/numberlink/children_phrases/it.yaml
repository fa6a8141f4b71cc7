children.kind.numberlink.rule: &children-numberlink-rule Unisci i numeri uguali. Usa tutte le caselle. Le linee non si incrociano.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Unisci i numeri uguali. Le linee non si incrociano.
children.rules.no-fill: Unisci i numeri uguali. Le linee non si incrociano. Alcune caselle possono restare vuote.
children.kind.numberlink.brief: Unisci i numeri uguali. Usa tutte le caselle.
children.rules.brief-no-fill: Unisci i numeri uguali.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Unisci le figure uguali. Usa tutte le caselle. Le linee non si incrociano.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Unisci le figure uguali. Le linee non si incrociano.
pictured.rules.no-fill: Unisci le figure uguali. Le linee non si incrociano. Alcune caselle possono restare vuote.
pictured.kind.numberlink.brief: Unisci le figure uguali. Usa tutte le caselle.
pictured.rules.brief-no-fill: Unisci le figure uguali.
children.puzzle.no-fill: Alcune caselle possono restare vuote.
children.how-to.no-fill: Usa tutte le caselle, a meno che il gioco dica che possono restare vuote.
children.how-to.taut: Una linea non passa mai accanto a se stessa.
pictured.web.stop.pair: Quella figura è di un’altra coppia.
pictured.rule.corner-diagonal.why: Poiché nessuna linea costeggia se stessa, la casella interna a una curva contiene una figura o la stessa curva. Una linea curva solo dove la diagonale interna raggiunge una figura.
pictured.because.nested-bends: In questi schemi una linea non costeggia mai se stessa, quindi ogni curva racchiude la stessa curva o una figura.
pictured.because.blocked-number: Una curva in {a} aperta verso {b} avvolgerebbe la figura che sta lì e ne chiuderebbe la linea.
