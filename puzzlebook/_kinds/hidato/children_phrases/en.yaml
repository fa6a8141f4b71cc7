children.kind.hidato.rule: &children-hidato-rule Count from 1, and write the missing numbers. The next number is always in a box that touches, even at a corner.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Count from 1, and write the missing numbers. The next number is always in the box next door.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
