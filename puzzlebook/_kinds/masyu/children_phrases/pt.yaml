children.kind.masyu.rule: &children-masyu-rule Trace uma volta fechada por todos os círculos. No branco siga em frente, e vire na casa antes ou depois. No preto vire, e siga em frente nas casas antes e depois.
children.how-to.masyu: *children-masyu-rule
