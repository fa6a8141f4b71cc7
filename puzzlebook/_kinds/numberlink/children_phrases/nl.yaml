children.kind.numberlink.rule: &children-numberlink-rule Verbind dezelfde getallen. Gebruik elk vakje. Lijnen kruisen elkaar niet.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: Verbind dezelfde getallen. Lijnen kruisen elkaar niet.
children.rules.no-fill: Verbind dezelfde getallen. Lijnen kruisen elkaar niet. Er mogen vakjes leeg blijven.
children.kind.numberlink.brief: Verbind dezelfde getallen. Gebruik elk vakje.
children.rules.brief-no-fill: Verbind dezelfde getallen.
pictured.kind.numberlink.rule: &pictured-numberlink-rule Verbind dezelfde plaatjes. Gebruik elk vakje. Lijnen kruisen elkaar niet.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: Verbind dezelfde plaatjes. Lijnen kruisen elkaar niet.
pictured.rules.no-fill: Verbind dezelfde plaatjes. Lijnen kruisen elkaar niet. Er mogen vakjes leeg blijven.
pictured.kind.numberlink.brief: Verbind dezelfde plaatjes. Gebruik elk vakje.
pictured.rules.brief-no-fill: Verbind dezelfde plaatjes.
children.puzzle.no-fill: Er mogen vakjes leeg blijven.
children.how-to.no-fill: Gebruik elk vakje, behalve als de puzzel zegt dat er vakjes leeg mogen blijven.
children.how-to.taut: Een lijn loopt nooit vlak langs zichzelf.
pictured.web.stop.pair: Dat plaatje hoort bij een ander paar.
pictured.rule.corner-diagonal.why: Omdat geen lijn langs zichzelf loopt, bevat het vakje binnen een bocht een plaatje of dezelfde bocht. Een lijn buigt dus alleen waar de diagonaal naar binnen een plaatje bereikt.
pictured.because.nested-bends: In deze puzzels loopt een lijn nooit langs zichzelf, dus binnen een bocht ligt dezelfde bocht of een plaatje.
pictured.because.blocked-number: Een bocht in {a} die naar {b} opent, zou om het plaatje daar liggen en zijn lijn insluiten.
