children.kind.slitherlink.rule: &children-slitherlink-rule Verbind stippen tot één hek dat helemaal rondloopt en zichzelf nergens raakt. Een getal zegt hoeveel kanten van zijn vakje een hek hebben.
children.how-to.slitherlink: *children-slitherlink-rule
