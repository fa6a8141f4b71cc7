kind.maze.name: Labyrinthe
kind.maze.rule: Trouvez le chemin du départ à l’arrivée sans traverser de mur.
kind.maze.brief: Trouvez la sortie.
how-to.maze: Entrez là où la flèche pointe vers l’intérieur et tracez une ligne jusqu’à la sortie. Ne traversez aucun mur. Dans une impasse, revenez au dernier carrefour et essayez une autre voie.
rule.maze-passage.name: Suivre le couloir
rule.maze-passage.why: Là où une seule voie continue, prenez-la.
rule.maze-dead-end.name: Impasse
rule.maze-dead-end.why: À un carrefour, regardez plus loin. Une voie qui finit sur un mur n’est pas la bonne.
rule.maze-wrong-turn.name: Mauvaise voie
rule.maze-wrong-turn.why: Suivez une voie des yeux avant de tracer. Si toutes ses branches s’arrêtent, prenez-en une autre.
rule.maze-long-turn.name: Longue impasse
rule.maze-long-turn.why: Une voie qui part vers la sortie peut tromper. Marquez le carrefour pour le retrouver.
rule.maze-false-way.name: Fausse piste
rule.maze-false-way.why: Certaines impasses parcourent toute une partie du labyrinthe. Partez aussi de la sortie, jusqu’à joindre les deux lignes.
because.maze-passage: Depuis {a}, une seule voie continue, jusqu’à {b}.
because.maze-fork: En {a}, seule la voie vers {b} mène au bout. Toute autre est une impasse.
look.maze-fork: Par où continuer en {a} ?
look.maze-passage: Suivez le couloir depuis {a}.
walk.maze-passage: Suivez le couloir tant qu’il n’y a pas de choix.
walk.maze-dead-end: La voie grisée est une impasse, prenez donc l’autre.
walk.maze.last: Continuez jusqu’à la sortie.
look.maze-hint: Comment atteindre {c} ?
move.maze-hint: En {a}, continuez vers {b}.
walk.maze-again: À chaque carrefour, regardez plus loin et laissez l’impasse.
