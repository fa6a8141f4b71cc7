children.kind.maze.rule: Trova la strada. Non attraversare i muri.
pictured.how-to.maze: Traccia una linea da una figura all’altra. Non attraversare i muri. Se la strada è chiusa, torna indietro e provane un’altra.
