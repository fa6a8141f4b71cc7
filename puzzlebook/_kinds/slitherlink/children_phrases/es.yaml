children.kind.slitherlink.rule: &children-slitherlink-rule Une puntos para hacer una sola valla cerrada, que nunca se toca. Cada número te dice cuántos lados de su casilla tienen valla.
children.how-to.slitherlink: *children-slitherlink-rule
