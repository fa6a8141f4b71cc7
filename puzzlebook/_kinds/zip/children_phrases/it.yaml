rules.first-picture: Parti dalla figura {start}.
rules.pictured-line: Traccia una linea per tutte le caselle fino all’altra figura. Segui i numeri in ordine.
children.kind.gated.rule: &children-gated-rule Traccia una linea da {start} a {end}. Passa una volta per ogni casella. Segui i numeri in ordine.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Traccia una linea dall’1 al numero più grande. Passa una volta per ogni casella. Segui i numeri in ordine.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
