rules.no-diagonals: Niet schuin.
step.and: "{a} en {b}"
step.or: "{a} of {b}"
step.suppose-on: Stel dat de lijn via {links} loopt.
step.suppose-off: Stel dat de lijn niet via {links} loopt.
step.suppose-placed: Stel dat {x} in {a} staat.
step.forces: "Dat dwingt af: {steps}."
step.mark-on: "{links}"
step.mark-off: niet {links}
step.mark-placed: "{x} in {a}"
step.mark-barred: geen {x} in {a}
step.by-rule: "{marks} (‘{rule}’)"
step.so-on: Teken dus {links}.
step.so-off: Sluit {links} dus uit.
step.so-placed: Dus {x} komt in {a}.
step.so-barred: Dus {a} is niet {x}.
because.full: In {a} past geen lijn meer.
because.two-exits: "{a} heeft nog maar twee uitgangen."
because.one-exit: Vanaf {a} kan de lijn maar één kant op.
because.loop: "{a} en {b} verbinden zou een lus sluiten."
because.dead-end: Dan loopt {a} dood.
because.no-way-on: Dan kan de lijn vanaf {a} niet verder.
because.branch: Dan splitst de lijn in {a}.
because.closed: Dan sluit de lijn in {a} een lus.
because.colours: Kleur de gearceerde vakjes als een dambord. De donkere hebben nog {n} uitgangen nodig, de lichte {m}. Een stap binnenin dient van elk één, dus de donkere nemen al hun wegen naar buiten ({k}) en de lichte geen.
because.colours-even: Kleur de gearceerde vakjes als een dambord. De donkere hebben nog {n} uitgangen nodig, de lichte ook. De donkere kunnen niet naar buiten, dus gebruiken ze alle uitgangen van de lichte.
