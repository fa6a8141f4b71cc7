children.kind.hidato.rule: &children-hidato-rule 1から かぞえて、たりない すうじを かこう。つぎの すうじは、となりか ななめの マスに あるよ。
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule 1から かぞえて、たりない すうじを かこう。つぎの すうじは、となりの マスに あるよ。
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
