children.kind.maze.rule: Trouve le chemin. Ne traverse pas les murs.
pictured.how-to.maze: Trace une ligne d’une image à l’autre. Ne traverse pas les murs. Si le chemin est fermé, reviens en arrière et essaie ailleurs.
