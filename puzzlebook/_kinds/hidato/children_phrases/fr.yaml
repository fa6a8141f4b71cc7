children.kind.hidato.rule: &children-hidato-rule Compte à partir de 1 et écris les nombres qui manquent. Le suivant est toujours dans une case qui touche, même par un coin.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Compte à partir de 1 et écris les nombres qui manquent. Le suivant est toujours dans la case d’à côté.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
