children.kind.hidato.rule: &children-hidato-rule Zähle ab 1 und schreibe die fehlenden Zahlen. Die nächste Zahl steht immer nebenan, auch schräg.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Zähle ab 1 und schreibe die fehlenden Zahlen. Die nächste Zahl steht immer im Kästchen nebenan.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
