rules.first-picture: Empieza en el dibujo {start}.
rules.pictured-line: Traza una línea por todas las casillas hasta el otro dibujo. Sigue los números en orden.
children.kind.gated.rule: &children-gated-rule Traza una línea de {start} a {end}. Pasa una vez por cada casilla. Sigue los números en orden.
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule Traza una línea del 1 al número más grande. Pasa una vez por cada casilla. Sigue los números en orden.
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
