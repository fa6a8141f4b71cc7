children.kind.maze.rule: Finde den Weg. Geh durch keine Wand.
pictured.how-to.maze: Male eine Linie von einem Bild zum anderen. Geh durch keine Wand. Geht es nicht weiter, kehr um und probiere einen anderen Weg.
