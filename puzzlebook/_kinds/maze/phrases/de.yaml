kind.maze.name: Labyrinth
kind.maze.rule: Finde den Weg vom Start zum Ziel, ohne eine Wand zu kreuzen.
kind.maze.brief: Finde den Weg hindurch.
how-to.maze: Geh hinein, wo der Pfeil nach innen zeigt, und zeichne eine Linie bis zum Ausgang. Kreuze nie eine Wand. Gerätst du in eine Sackgasse, geh zur letzten Gabelung zurück und versuche einen anderen Abzweig.
rule.maze-passage.name: Dem Gang folgen
rule.maze-passage.why: Wo es nur einen Weg weiter gibt, nimm ihn.
rule.maze-dead-end.name: Sackgasse
rule.maze-dead-end.why: Schau an einer Gabelung voraus. Ein Abzweig, der an einer Wand endet, ist nicht der Weg.
rule.maze-wrong-turn.name: Falscher Abzweig
rule.maze-wrong-turn.why: Folge einem Abzweig erst mit den Augen. Enden alle seine Äste, nimm einen anderen.
rule.maze-long-turn.name: Langer Irrweg
rule.maze-long-turn.why: Auch ein Abzweig, der zum Ziel weist, kann falsch sein. Markiere die Gabelung, damit du sie wiederfindest.
rule.maze-false-way.name: Falsche Fährte
rule.maze-false-way.why: Manche Irrwege ziehen durch einen ganzen Teil des Labyrinths. Arbeite auch vom Ziel aus, bis sich beide Linien treffen.
because.maze-passage: Von {a} gibt es bis {b} nur einen Weg.
because.maze-fork: Bei {a} führt nur der Abzweig nach {b} hindurch. Jeder andere ist eine Sackgasse.
look.maze-fork: Wo geht es bei {a} weiter?
look.maze-passage: Folge dem Gang ab {a}.
walk.maze-passage: Folge dem Gang, solange es keine Wahl gibt.
walk.maze-dead-end: Der getönte Abzweig ist eine Sackgasse, also nimm den anderen.
walk.maze.last: Geh weiter bis zum Ausgang.
look.maze-hint: Kommst du bis {c}?
move.maze-hint: Geh bei {a} nach {b} weiter.
walk.maze-again: Schau an jeder Gabelung voraus und lass die Sackgasse aus.
