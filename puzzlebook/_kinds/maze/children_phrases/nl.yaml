children.kind.maze.rule: Zoek de weg. Ga niet door een muur.
pictured.how-to.maze: Teken een lijn van het ene plaatje naar het andere. Ga niet door een muur. Loop je vast? Ga terug en probeer een andere weg.
