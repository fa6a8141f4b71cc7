kind.maze.name: Labirinto
kind.maze.rule: Trova la strada dalla partenza all’arrivo senza attraversare i muri.
kind.maze.brief: Trova l’uscita.
how-to.maze: Entra dove la freccia punta verso l’interno e traccia una linea fino all’uscita. Non attraversare mai un muro. Se finisci in un vicolo cieco, torna all’ultimo bivio e prova un’altra svolta.
rule.maze-passage.name: Segui il corridoio
rule.maze-passage.why: Dove c’è un solo modo di proseguire, prendilo.
rule.maze-dead-end.name: Vicolo cieco
rule.maze-dead-end.why: A un bivio, guarda avanti. Una svolta che finisce contro un muro non è la strada.
rule.maze-wrong-turn.name: Svolta sbagliata
rule.maze-wrong-turn.why: Segui una svolta con gli occhi prima di tracciare. Se tutti i suoi rami finiscono, prendine un’altra.
rule.maze-long-turn.name: Lungo vicolo cieco
rule.maze-long-turn.why: Anche una svolta che punta all’uscita può ingannare. Segna il bivio, per ritrovarlo.
rule.maze-false-way.name: Falsa pista
rule.maze-false-way.why: Certe svolte sbagliate percorrono un’intera zona del labirinto. Parti anche dall’uscita, finché le due linee si incontrano.
because.maze-passage: Da {a} c’è una sola strada, fino a {b}.
because.maze-fork: In {a} solo la svolta verso {b} porta in fondo. Ogni altra è un vicolo cieco.
look.maze-fork: Dove si prosegue in {a}?
look.maze-passage: Segui il corridoio da {a}.
walk.maze-passage: Segui il corridoio finché non c’è da scegliere.
walk.maze-dead-end: La svolta ombreggiata è un vicolo cieco, quindi prendi l’altra.
walk.maze.last: Prosegui fino all’uscita.
look.maze-hint: Riesci ad arrivare a {c}?
move.maze-hint: In {a}, prosegui verso {b}.
walk.maze-again: A ogni bivio guarda avanti, e lascia stare il vicolo cieco.
