rules.no-diagonals: Keine diagonalen Schritte.
step.and: "{a} und {b}"
step.or: "{a} oder {b}"
step.suppose-on: Angenommen, die Linie nimmt {links}.
step.suppose-off: Angenommen, die Linie nimmt {links} nicht.
step.suppose-placed: Angenommen, {x} steht in {a}.
step.forces: Das erzwingt {steps}.
step.mark-on: "{links}"
step.mark-off: nicht {links}
step.mark-placed: "{x} in {a}"
step.mark-barred: nicht {x} in {a}
step.by-rule: "{marks} („{rule}“)"
step.so-on: Zeichne also {links}.
step.so-off: Streiche also {links}.
step.so-placed: Also kommt {x} in {a}.
step.so-barred: Also ist {a} nicht {x}.
because.full: In {a} passt keine weitere Linie.
because.two-exits: "{a} hat nur noch zwei Ausgänge."
because.one-exit: Von {a} führt nur ein Weg weiter.
because.loop: "{a} und {b} zu verbinden, würde eine Schleife schließen."
because.dead-end: Dann ist {a} eine Sackgasse.
because.no-way-on: Dann führt von {a} kein Weg weiter.
because.branch: Dann verzweigt sich die Linie in {a}.
because.closed: Dann schließt die Linie in {a} eine Schleife.
because.colours: Färbe die markierten Felder wie ein Schachbrett. Die dunklen brauchen noch {n} Ausgänge, die hellen {m}. Ein Schritt im Inneren dient je einem, also nehmen die dunklen alle Wege hinaus ({k}) und die hellen keinen.
because.colours-even: Färbe die markierten Felder wie ein Schachbrett. Die dunklen brauchen noch {n} Ausgänge, die hellen ebenso. Die dunklen haben keinen Weg hinaus, also belegen sie alle Ausgänge der hellen.
