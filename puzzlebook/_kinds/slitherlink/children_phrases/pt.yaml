children.kind.slitherlink.rule: &children-slitherlink-rule Ligue pontos para fazer uma só cerca fechada, que nunca se toca. Cada número diz quantos lados da sua casa têm cerca.
children.how-to.slitherlink: *children-slitherlink-rule
