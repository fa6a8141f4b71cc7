children.kind.maze.rule: Busca el camino. No cruces las paredes.
pictured.how-to.maze: Traza una línea de un dibujo al otro. No cruces las paredes. Si no puedes seguir, vuelve y prueba otro camino.
