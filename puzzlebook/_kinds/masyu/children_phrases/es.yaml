children.kind.masyu.rule: &children-masyu-rule Traza un camino cerrado por todos los círculos. En los blancos sigue recto, y gira en la casilla de antes o de después. En los negros gira, y sigue recto en las casillas de antes y de después.
children.how-to.masyu: *children-masyu-rule
