children.kind.hidato.rule: &children-hidato-rule Conta da 1 e scrivi i numeri che mancano. Il numero dopo è sempre in una casella che tocca, anche solo con un angolo.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Conta da 1 e scrivi i numeri che mancano. Il numero dopo è sempre nella casella accanto.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
