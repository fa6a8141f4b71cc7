rules.first-picture: Pars de l’image {start}.
rules.pictured-line: Trace une ligne qui passe par toutes les cases jusqu’à l’autre image. Suis les nombres dans l’ordre.
children.kind.gated.rule: &children-gated-rule Trace une ligne de {start} à {end}. Passe une fois par chaque case. Suis les nombres dans l’ordre.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Trace une ligne du 1 au plus grand nombre. Passe une fois par chaque case. Suis les nombres dans l’ordre.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
