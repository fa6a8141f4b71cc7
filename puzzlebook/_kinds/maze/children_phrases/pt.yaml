children.kind.maze.rule: Encontre o caminho. Não atravesse as paredes.
pictured.how-to.maze: Trace uma linha de uma figura à outra. Não atravesse as paredes. Se não der para seguir, volte e tente outro caminho.
