level.easy: Fácil
level.medium: Medio
level.hard: Difícil
level.expert: Experto
level.search: Más que experto
rule.free-choice.name: Libre elección
rule.free-choice.why: Desde aquí hay más de una solución, y este paso lleva a una de ellas.
