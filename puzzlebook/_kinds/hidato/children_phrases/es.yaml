children.kind.hidato.rule: &children-hidato-rule Cuenta desde el 1 y escribe los números que faltan. El siguiente siempre está en una casilla que toca, aunque sea por una esquina.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Cuenta desde el 1 y escribe los números que faltan. El siguiente siempre está en la casilla de al lado.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
