rules.first-picture: Begin bij het plaatje {start}.
rules.pictured-line: Teken één lijn door alle vakjes naar het andere plaatje. Volg de getallen op volgorde.
children.kind.gated.rule: &children-gated-rule Teken één lijn van {start} naar {end}. Ga één keer door elk vakje. Volg de getallen op volgorde.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Teken één lijn van 1 naar het grootste getal. Ga één keer door elk vakje. Volg de getallen op volgorde.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
