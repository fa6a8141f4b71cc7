kind.maze.name: Laberinto
kind.maze.rule: Encuentra el camino de la entrada a la salida sin cruzar ninguna pared.
kind.maze.brief: Encuentra la salida.
how-to.maze: Entra por donde la flecha apunta hacia dentro y traza una línea hasta la salida. No cruces ninguna pared. Si llegas a un callejón sin salida, vuelve al último cruce y prueba otro desvío.
rule.maze-passage.name: Seguir el pasillo
rule.maze-passage.why: Donde solo hay una forma de seguir, tómala.
rule.maze-dead-end.name: Callejón sin salida
rule.maze-dead-end.why: En un cruce, mira más allá. Un desvío que acaba en una pared no es el camino.
rule.maze-wrong-turn.name: Desvío equivocado
rule.maze-wrong-turn.why: Sigue un desvío con la vista antes de trazar. Si todas sus ramas se acaban, toma otro.
rule.maze-long-turn.name: Desvío largo
rule.maze-long-turn.why: Un desvío que apunta a la salida también puede engañar. Marca el cruce para volver a encontrarlo.
rule.maze-false-way.name: Camino falso
rule.maze-false-way.why: Algunos desvíos recorren toda una zona del laberinto. Avanza también desde la salida, hasta unir las dos líneas.
because.maze-passage: Desde {a} solo hay un camino, hasta {b}.
because.maze-fork: En {a}, solo el desvío hacia {b} lleva al final. Los demás no tienen salida.
look.maze-fork: ¿Por dónde seguir en {a}?
look.maze-passage: Sigue el pasillo desde {a}.
walk.maze-passage: Sigue el pasillo mientras no haya que elegir.
walk.maze-dead-end: El desvío sombreado no tiene salida, así que toma el otro.
walk.maze.last: Continúa hasta la salida.
look.maze-hint: ¿Puedes llegar a {c}?
move.maze-hint: En {a}, sigue hacia {b}.
walk.maze-again: Mira más allá en cada cruce y evita el callejón sin salida.
