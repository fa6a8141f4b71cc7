children.kind.hidato.rule: &children-hidato-rule Conte a partir do 1 e escreva os números que faltam. O seguinte está sempre numa casa vizinha, mesmo que só toque num canto.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Conte a partir do 1 e escreva os números que faltam. O seguinte está sempre na casa ao lado.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
