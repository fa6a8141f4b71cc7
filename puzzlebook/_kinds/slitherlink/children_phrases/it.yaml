children.kind.slitherlink.rule: &children-slitherlink-rule Unisci i puntini per fare un solo recinto chiuso, che non si tocca mai. Un numero ti dice quanti lati della sua casella hanno il recinto.
children.how-to.slitherlink: *children-slitherlink-rule
