children.kind.hidato.rule: &children-hidato-rule Tel vanaf 1 en schrijf de getallen op die er nog niet staan. Het volgende getal staat er altijd naast, ook schuin.
children.how-to.hidato: *children-hidato-rule
children.rules.hidato: *children-hidato-rule
children.kind.numbrix.rule: &children-numbrix-rule Tel vanaf 1 en schrijf de getallen op die er nog niet staan. Het volgende getal staat altijd in het vakje ernaast.
children.how-to.numbrix: *children-numbrix-rule
children.rules.numbrix: *children-numbrix-rule
