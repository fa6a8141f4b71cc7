rules.first-picture: Comece na figura {start}.
rules.pictured-line: Trace uma linha por todas as casas até à outra figura. Siga os números por ordem.
children.kind.gated.rule: &children-gated-rule Trace uma linha de {start} a {end}. Passe uma vez por cada casa. Siga os números por ordem.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Trace uma linha do 1 ao número maior. Passe uma vez por cada casa. Siga os números por ordem.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
