children.kind.masyu.rule: &children-masyu-rule Trace une boucle qui passe par tous les ronds. Sur un blanc, va tout droit, et tourne dans la case d’avant ou d’après. Sur un noir, tourne, et va tout droit dans les cases d’avant et d’après.
children.how-to.masyu: *children-masyu-rule
